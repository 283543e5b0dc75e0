"""What a file's text says that it imports and does. Every answer errs towards yes."""

from __future__ import annotations

import re
from collections.abc import Iterator
from typing import NamedTuple

from splitlint.guesses.mixups import may_mix_up_sides
from splitlint.guesses.splits import may_split_by_hand
from splitlint.guesses.unit_tests import is_named_as_tests
from splitlint.project.kinds import has_main, holds_only_tests, works_at_once
from splitlint.source import Source
from splitlint.source.magics import run_path
from splitlint.source.scan import without_prose

_NAMES = r"(\([^()]*\)|(?:[^\n;\\]|\\\n)*)"
# Both start with a fixed word, which makes searching fast.
_FROM = re.compile(rf"from\b((?:[\w. \t]|\\\n){{1,300}}?)\bimport\b[ \t\\\n]*{_NAMES}")
_IMPORT = re.compile(rf"import(?:[ \t\\]+{_NAMES}|(?:_module|__)\(\s*['\"]([\w.]+))")
_FIRST_NAME = re.compile(r"(?:^|,)[\s(\\]*([\w.]+)")
_EXPORTED_RUN = r"""(?:%|magic\(['"])run['", ]+([^'"\n]+)"""
_GLANCE = 3_000
_PIECE = 250_000
_LONGEST_WORD = 200
_WORD_BYTES = bytes(byte if byte > 127 or chr(byte).isalnum() or byte == 95 else 32 for byte in range(256))


class Mentions(NamedTuple):
    """`imports` are dotted names, with leading dots where relative. `runs` are the paths after `%run`.

    `starts` says that the file is meant to be run as a program, and `works` that it does more than define things. The
    other flags say which kinds of `Words` it has.
    """

    imports: list[str]
    runs: list[str]
    signs: bool = False
    hints: bool = False
    saves: bool = False
    loads: bool = False
    starts: bool = False
    works: bool = False
    importers: bool = False
    only_tests: bool = False


class Words(NamedTuple):
    """The identifiers of each kind that `[words]` in the library data lists."""

    signs: frozenset[str]
    hints: frozenset[str]
    saves: frozenset[str]
    loads: frozenset[str]
    starts: frozenset[str]
    importers: frozenset[str]


def live_text(source: Source) -> str:
    """The text without comments and prose. A string stays if it may hold code or a method's name."""
    text = source.text
    if "get_ipython" not in text:
        return without_prose(text)
    return without_prose(text, keep_strings=True).replace("\\n", "\n").replace("\\t", " ")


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
        signs=not present.isdisjoint(words.signs) or may_split_by_hand(source.text) or may_mix_up_sides(source.text),
        hints=not present.isdisjoint(words.hints),
        saves=not present.isdisjoint(words.saves),
        loads=not present.isdisjoint(words.loads),
        starts=source.interactive or not present.isdisjoint(words.starts) or has_main(text),
        works=works_at_once(text),
        importers=not present.isdisjoint(words.importers),
        only_tests=is_named_as_tests(source.path) and holds_only_tests(text, words.signs),
    )


def _among(text: str, words: frozenset[str]) -> set[str]:
    """The `words` that occur in `text`. It is split a piece at a time, since a word costs far more than its letters."""
    spaced = text.encode("utf-8", "replace").translate(_WORD_BYTES).decode()
    pieces = (spaced[start : start + _PIECE + _LONGEST_WORD] for start in range(0, len(spaced), _PIECE))
    return {word for piece in pieces for word in words.intersection(piece.split())}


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
