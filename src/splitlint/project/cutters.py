"""Finds, in a file's text, code that cuts a recording, video, volume or picture into pieces and keeps each."""

from __future__ import annotations

import re
from collections.abc import Iterator
from functools import lru_cache
from typing import NamedTuple

from splitlint.domain.cutters import Cutter
from splitlint.guesses.cutters import names_pieces, wholes_in
from splitlint.guesses.formats import format_in
from splitlint.guesses.loops import goes_over_batches, reads_frames, starts_with_a_frame
from splitlint.guesses.names import words
from splitlint.guesses.pieces import cuts_into_pieces, names_a_piece, shapes_into_pieces
from splitlint.source.scan import logical_lines, skeleton

_LONGEST_LINE = 2_000  # a longer statement holds data
_LINES_TO_LABEL = 8  # before and after the cutting

_NAME = re.compile(r"(?<![\w.])[^\W\d][\w.]*")
_LOOP = re.compile(r"\bfor ([\w. ,()]+?) in ")
_ASSIGNED = re.compile(r"([\w. ,()]+?) ?([-+]?)=(?!=)(.*)")
_SUBSCRIPT = re.compile(r"[\w\])]\[([^\[\]]*(?:\[[^\[\]]*\][^\[\]]*)*)\]")
_EXCERPT = re.compile(r"(?:\.crop|read_region|subclip|Window)\((.*)|\b(?:frame_)?offset ?=([^,)]*)")
_CUTTING_CALL = re.compile(
    r"\b(?:make_fixed_length_epochs|make_chunks|split_on_silence|view_as_windows|view_as_blocks|patchify"
    r"|extract_patches_2d|sliding_window_view|create_fixed_length_windows)\("
)
_PARTING_CALL = re.compile(r"\b(?:np\.(?:array_)?split|unfold|util\.frame|as_strided)\(")
_FRAMES_BY_FFMPEG = re.compile(r"""(?s)ffmpeg.*%0?\d?d\.(?:jpe?g|png)(?!.*(?:\.mp4|\.gif|codec|-c:v|pix_fmt))""")
_KEEPS = re.compile(r"\.(?:append|extend)\(|\byield\b|\] ?=(?!=)|vstack\(|concatenate\(|\+= ?\[")
_KEPT = re.compile(r"(?:\byield \(?|\.append\(+)(\w+)|(\w+)\.append\(")
_SAVES = re.compile(
    r"(?:\b(?:imwrite|imsave|savefig|savez|savez_compressed|savemat|savetxt|create_dataset|write_wav|to_csv|to_pickle"
    r"|to_parquet|to_hdf|TFRecordWriter)|\.(?:save|export|dump)|\b(?:sf|soundfile|wavfile|lmdb)\.(?:write|open))\("
)
_LABELS = re.compile(r"(?i)label|annotation|(?<![a-z])(?:ys?|targets?|class(?:es)?|genres?)(?![a-z])")
_ADDED_TO = re.compile(r"""[\w.\["'\]]+?(?:\.append\(|\.extend\(|\[\w+\] ?=(?!=))""")
_REPEATED_LABEL = re.compile(r"(?i)label.*(?:\] ?\* ?\w|repeat\(|tile\(|full\()|\[label\w*\] ?\*")
_FIXED_PATH = re.compile(r"""(?:write|save\w*|export)\(["'][\w./-]+["'][,)]""")
_USES_A_MODEL = re.compile(r"(?i)predict|\b(?:model|net|self)\(|\.(?:fit|backward|plot|show)\(")
_CUTTING = frozenset(
    ("divide", "segmentation", "segmenting", "slicer", "slicing", "cut", "chop", "epoching", "sliding")
)
_OTHER_WORK = re.compile(
    r"forward|^call|getitem|predict|infer|plot|show|draw|visuali|display|eval|detect|collate|batch|stft|loss|metric"
    r"|merge|stitch|reconstruct|^test|demo|stream|aug|encod|render|gif|mask|post_?process"
)
_EVENTS = frozenset(("trial", "trials", "event", "events", "cue", "cues", "marker", "markers", "stimulus", "stimuli"))
_NO_PIECES = frozenset(("fold", "folds", "kfold", "band", "bands", "channel", "ch", "worker", "workers", "shard"))


class _Line(NamedTuple):
    """A logical line. Its `code` has no comments, and only blanks in its strings."""

    start: int
    end: int
    indent: int
    code: str


def saves_something(text: str) -> bool:
    """Whether code writes a file, by a library or through ffmpeg."""
    return "ffmpeg" in text or _SAVES.search(text) is not None


@lru_cache(maxsize=64)
def cutters_in(text: str) -> tuple[Cutter, ...]:
    """The first of each function, and those of the top level."""
    if not (wholes := wholes_in(text)):
        return ()
    found: dict[object, Cutter] = {}
    for function, lines in _scopes(_lines(text)):
        if not _OTHER_WORK.search(function.lower()):
            for cutter in _cutters(text, function, lines, wholes):
                found.setdefault(function or cutter.start, cutter)
    return tuple(sorted(found.values()))


def _lines(text: str) -> list[_Line]:
    bones, lines = skeleton(text), []
    for start, end in logical_lines(bones):
        line = bones[start:end].rstrip()
        if len(line) <= _LONGEST_LINE and (code := " ".join(line.split())):
            indent = len(line) - len(line.lstrip())
            lines.append(_Line(start + indent, start + len(line), indent, code))
    return lines


def _scopes(lines: list[_Line]) -> list[tuple[str, list[_Line]]]:
    """The top level and each function, with the lines that are its own."""
    scopes: list[tuple[str, list[_Line]]] = [("", [])]
    around = [(-1, scopes[0][1])]
    for line in lines:
        while line.indent <= around[-1][0]:
            around.pop()
        if defined := re.match(r"(?:async )?def (\w+)", line.code):
            scopes.append((defined[1], []))
            around.append((line.indent, scopes[-1][1]))
        else:
            around[-1][1].append(line)
    return scopes


def _cutters(text: str, function: str, lines: list[_Line], wholes: tuple[str, ...]) -> Iterator[Cutter]:
    """The pieces are examples if each gets a file or a label, or is kept as it is by code that is named after that."""
    is_named = cuts_into_pieces(function) or names_pieces(function) or not _CUTTING.isdisjoint(words(function))
    for at, line in enumerate(lines):
        if _FRAMES_BY_FFMPEG.search(text, line.start, line.end) and "video" in wholes and line.code[0] not in "\"'":
            yield Cutter(line.start, line.end, "video", function, "pictures")
        elif _CUTTING_CALL.search(line.code) or ("recording" in wholes and _parts_an_array(line.code, is_named)):
            if is_named or _LABELS.search(_text_of(text, lines[at : at + _LINES_TO_LABEL])):
                yield Cutter(line.start, line.end, wholes[0], function, "")
        elif (loop := _loop_at(text, lines, at)) and not _USES_A_MODEL.search(_code_of(loop)):
            if (piece := _piece(loop, wholes, is_named=is_named)) is None:
                continue
            (cut, whole), around = piece, lines[max(at - _LINES_TO_LABEL, 0) : at + len(loop) + _LINES_TO_LABEL]
            files = _format_saved(text, loop)
            is_meant = is_named or _calls_them_pieces(loop) or "label" in (function + _text_of(text, around)).lower()
            is_meant &= whole != "video"  # the frames of one video are as often one example
            is_kept = _gets_labels(text, loop, around) or (
                is_meant and (_starts_a_loop(cut) or _is_kept_as_cut(cut, loop))
            )
            if files or (is_kept and (len(loop) == 1 or _KEEPS.search(_code_of(loop)))):
                yield Cutter(cut.start, cut.end, whole, function, files)


def _parts_an_array(code: str, is_in_a_cutter: bool) -> bool:
    return (shapes_into_pieces(code) and ".shape" not in code) or (
        is_in_a_cutter and _PARTING_CALL.search(code) is not None
    )


def _code_of(lines: list[_Line]) -> str:
    return " ".join(line.code for line in lines)


def _text_of(text: str, lines: list[_Line]) -> str:
    return "\n".join(text[line.start : line.end] for line in lines)


def _format_saved(text: str, loop: list[_Line]) -> str:
    """The format of the file that each pass writes, unless that has a fixed name."""
    saving = _text_of(text, [line for line in loop if saves_something(line.code)])
    return (format_in(saving) or "any") if saving and not _FIXED_PATH.search(saving) else ""


def _gets_labels(text: str, loop: list[_Line], around: list[_Line]) -> bool:
    """Whether each pass adds a label, or one label is repeated for all of them."""
    is_added = any(_LABELS.search(found[0]) for found in _ADDED_TO.finditer(_text_of(text, loop)))
    return is_added or _REPEATED_LABEL.search(_text_of(text, around)) is not None


def _calls_them_pieces(loop: list[_Line]) -> bool:
    kept = [found[1] or found[2] for found in _KEPT.finditer(_code_of(loop))]
    return any(map(names_pieces, [*kept, *_LOOP.findall(loop[0].code)]))


def _is_kept_as_cut(piece: _Line, loop: list[_Line]) -> bool:
    """Whether the piece itself goes into a list, and not some number that is computed from it."""
    if re.search(r"(?:\.append\(+|yield |[=n] \[)[\w.]+\[.*\](?![.\w])", piece.code):
        return True
    assigned = re.match(r"(\w+)(?:\[\w+\])? ?= ?[\w.]+\[.*\]$", piece.code)
    return bool(assigned and re.search(rf"(?:append\(+|yield ){assigned[1]}\b(?!\.)", _code_of(loop)))


def _loop_at(text: str, lines: list[_Line], at: int) -> list[_Line]:
    """The loop or comprehension that starts here, unless it goes over batches, folds, channels or separate trials."""
    head = lines[at]
    if not (head.code.startswith("while ") or _LOOP.search(head.code)) or _goes_over_no_pieces(head.code):
        return []
    if "range(" not in head.code and not _EVENTS.isdisjoint(words(_text_of(text, [head]))):
        return []
    return _block_at(lines, at) if _starts_a_loop(head) else [head]


def _starts_a_loop(line: _Line) -> bool:
    return line.code.startswith(("for ", "while "))


def _block_at(lines: list[_Line], at: int) -> list[_Line]:
    """A line with those that are indented under it."""
    end = next((later for later in range(at + 1, len(lines)) if lines[later].indent <= lines[at].indent), len(lines))
    return lines[at:end]


def _goes_over_no_pieces(code: str) -> bool:
    return goes_over_batches(code) or not _NO_PIECES.isdisjoint(words(" ".join(_LOOP.findall(code)) or code))


def _piece(loop: list[_Line], wholes: tuple[str, ...], *, is_named: bool) -> tuple[_Line, str] | None:
    """The statement that takes another piece in each pass, and what of."""
    head, moving = loop[0].code, _moving(loop)
    inner = {name for at in range(1, len(loop)) if "range(" in loop[at].code for name in _moving(_block_at(loop, at))}
    counts = "range(" in head or head.startswith("while ")
    for line in loop:
        if "video" in wholes and reads_frames(line.code) and starts_with_a_frame(_code_of(loop)):
            return line, "video"
        value = re.sub(r"^[^=]*\] ?=(?!=)", "", line.code)
        if _goes_over_no_pieces(value):
            continue
        for axes in (found[1].split(",") for found in _SUBSCRIPT.finditer(value)):
            spans = sum(_is_a_moving_span(axis, moving) for axis in axes)
            is_a_box = spans and sum(_is_a_moving_span(axis, moving | inner) for axis in axes) > 1
            if spans and not is_a_box and "recording" in wholes:
                return line, "recording"
            if counts and is_a_box and (boxed := [each for each in wholes if each in ("volume", "picture")]):
                return line, boxed[0]
            if counts and "volume" in wholes and _is_a_plane(axes, moving, head):
                return line, "volume"
        excerpt = _EXCERPT.search(value)
        if counts and excerpt and not moving.isdisjoint(_NAME.findall(excerpt[1] or excerpt[2] or "")):
            return line, wholes[0]
    if "volume" in wholes and ".shape[" in head and any(map(names_a_piece, _LOOP.findall(head))):
        return loop[0], "volume"
    yields_pieces = is_named and "yield" in _code_of(loop) and _calls_them_pieces(loop)
    return (loop[0], wholes[0]) if yields_pieces else None


def _moving(loop: list[_Line]) -> set[str]:
    """The variables that count the passes of a loop, and those that are computed from them by arithmetic."""
    moving = set(_NAME.findall(" ".join(_LOOP.findall(loop[0].code))))
    assignments = [found for line in loop[1:] if (found := _ASSIGNED.fullmatch(line.code))]
    if loop[0].code.startswith("while ") or "range(" in loop[0].code:
        nested = {line for at in range(1, len(loop)) if _starts_a_loop(loop[at]) for line in _block_at(loop, at)}
        own = [found for line in loop[1:] if line not in nested and (found := _ASSIGNED.fullmatch(line.code))]
        moving.update(found[1] for found in own if found[2] or found[1] in _NAME.findall(found[3]))
    for found in assignments:
        is_arithmetic = not re.search(r"(?<!\bint)(?<!\bmin)(?<!\bmax)(?<!\bround)(?<=\w)\(", found[3])
        if is_arithmetic and not moving.isdisjoint(_NAME.findall(found[3])):
            moving.update(_NAME.findall(found[1]))
    return moving


def _is_a_moving_span(axis: str, moving: set[str]) -> bool:
    lower, _, upper = axis.replace(" ", "").partition(":")
    return upper != f"{lower}+1" and not any(moving.isdisjoint(_NAME.findall(bound)) for bound in (lower, upper))


def _is_a_plane(axes: list[str], moving: set[str], head: str) -> bool:
    fixed = [axis.strip() for axis in axes if axis.strip() not in (":", "...")]
    is_of_a_volume = len(axes) > 2 or axes[0].strip() == "..." or (len(axes) == 1 and ".shape[0]" in head)
    return len(fixed) == 1 and fixed[0] in moving and is_of_a_volume
