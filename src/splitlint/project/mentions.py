"""What a file's text says that it imports and does. Every answer errs towards yes."""

from __future__ import annotations

import re
from collections.abc import Iterator
from typing import NamedTuple

from splitlint.source import Source
from splitlint.source.magics import run_path
from splitlint.source.scan import comments_and_strings

_NAMES = r"(\([^()]*\)|(?:[^\n;\\]|\\\n)*)"
# Both start with a fixed word, which makes searching fast.
_FROM = re.compile(rf"from\b((?:[\w. \t]|\\\n){{1,300}}?)\bimport\b[ \t\\\n]*{_NAMES}")
_IMPORT = re.compile(rf"import(?:[ \t\\]+{_NAMES}|(?:_module|__)\(\s*['\"]([\w.]+))")
_FIRST_NAME = re.compile(r"(?:^|,)[\s(\\]*([\w.]+)")
_PATH_EDIT = r"sys\.path(?:\.(?:append|insert|extend)|\s*\+=).*"
_FOLDER_SOURCE = r"__file__|cwd|abspath|Path\(|\nsys\.path"
_EXPORTED_RUN = r"""(?:%|magic\(['"])run['", ]+([^'"\n]+)"""
_GLANCE = 3_000
_PIECE = 250_000
_LONGEST_WORD = 200
_WORD_BYTES = bytes(byte if byte > 127 or chr(byte).isalnum() or byte == 95 else 32 for byte in range(256))


class Mentions(NamedTuple):
    """`imports` are dotted names, with leading dots where relative. `runs` are the paths after `%run`."""

    imports: list[str]
    runs: list[str]
    signs: bool
    hints: bool
    saves: bool
    loads: bool


class Words(NamedTuple):
    """The identifiers that show a fit or a split, the use of one, a written data file and a read one."""

    signs: frozenset[str]
    hints: frozenset[str]
    saves: frozenset[str]
    loads: frozenset[str]


def live_text(source: Source) -> str:
    """The text without comments and prose. A string stays if it may hold code or a method's name."""
    text = source.text
    has_magics = "get_ipython" in text
    pieces = []
    done = 0
    for start, end, closed in comments_and_strings(text):
        is_prose = closed and not has_magics and text.find(" ", start, end) > 0 and text[start - 1] not in "fFtTrR"
        if is_prose or text[start] == "#":
            pieces.append(text[done:start])
            done = end
    pieces.append(text[done:])
    live = " ".join(pieces)
    return live.replace("\\n", "\n").replace("\\t", " ") if has_magics else live


def imports_a_sign(source: Source, words: Words) -> bool:
    """A glance, which for most ML code makes it needless to read the rest."""
    text = source.text if source.interactive else source.original
    call = text.rfind(".fit(")
    if call >= 0 and "#" not in text[text.rfind("\n", 0, call) + 1 : call]:
        return True
    return not words.signs.isdisjoint(re.findall(r"\n(?:import|from) (\w+)", "\n" + text[:_GLANCE]))


def mentions(source: Source, words: Words) -> Mentions:
    text = live_text(source)
    exported = re.findall(_EXPORTED_RUN, text) if "get_ipython" in text else []
    present = _among(text, frozenset().union(*words))
    present.update(word for word in words.hints if word[0] == "." and f"{word}(" in text)
    call = "()" if present.isdisjoint(words.hints) else "("
    present.update(word for word in words.signs if word[0] == "." and word + call in text)
    return Mentions(
        imports=sorted(set(_imports(text))),
        runs=[*source.runs.values(), *filter(None, map(run_path, exported))],
        signs=not present.isdisjoint(words.signs),
        hints=not present.isdisjoint(words.hints) or _edits_path(source.text),
        saves=not present.isdisjoint(words.saves),
        loads=not present.isdisjoint(words.loads),
    )


def _among(text: str, words: frozenset[str]) -> set[str]:
    """The `words` that occur in `text`. It is split a piece at a time, since a word costs far more than its letters."""
    spaced = text.encode("utf-8", "replace").translate(_WORD_BYTES).decode()
    pieces = (spaced[start : start + _PIECE + _LONGEST_WORD] for start in range(0, len(spaced), _PIECE))
    return {word for piece in pieces for word in words.intersection(piece.split())}


def _edits_path(text: str) -> bool:
    """After that, any file may be imported, unless nothing in the text could name the folder."""
    edits = re.findall(_PATH_EDIT, text)
    return bool(edits) and bool(re.search(r"""["']""", "".join(edits)) or re.search(_FOLDER_SOURCE, text))


def _imports(text: str) -> Iterator[str]:
    named = set()
    for match in _FROM.finditer(text):
        origin, names = "".join(match[1].replace("\\", "").split()), match[2]
        module = origin.lstrip(".")
        dots = origin.removesuffix(module)
        named.add(match.start(2))
        yield from _with_parents(dots, module)
        yield from (f"{dots}{module}{'.' if module else ''}{name}" for name in _FIRST_NAME.findall(names))
    for match in _IMPORT.finditer(text):
        if match.start(1) not in named:
            for name in _FIRST_NAME.findall(match[1] or match[2] or ""):
                yield from _with_parents("", name)


def _with_parents(dots: str, name: str) -> Iterator[str]:
    parts = name.split(".", 30)
    if dots:
        yield dots
    if name:
        yield from (dots + ".".join(parts[:count]) for count in range(1, len(parts) + 1))
