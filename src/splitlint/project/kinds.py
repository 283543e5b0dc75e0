"""What a file is for, judged by its name and by the code at its top level."""

from __future__ import annotations

import re

_DEFINITION = re.compile(r"^(?:async def|def|class) .*\n(?:[ \t)].*\n|\n)*", re.MULTILINE)
_IMPORT_OR_DECORATOR = re.compile(r"(?m)^(?:(?:from|import) |.*\bimportorskip\(|@).*(?:\n[ )\]].*)*")
_MAIN = re.compile(r"^(?:if +__name__|def (?:main|cli)\()", re.MULTILINE)
_WORK = re.compile(r"^(?:for |with |print\(|\w.*\.fit\w*\()", re.MULTILINE)


def top_level(code: str) -> str:
    """The code without its functions and classes."""
    return _DEFINITION.sub("", code + "\n")


def holds_only_tests(code: str, signs: frozenset[str]) -> bool:
    """Whether a file that `is_named_as_tests` does nothing unless a test runner calls it.

    A script that evaluates a model is often called `test_model.py` too.
    """
    if not re.search(r"\b(?:import|from) (?:pytest|unittest)\b|\bdef test(?s:.*)assert", code):
        return False
    outside = _IMPORT_OR_DECORATOR.sub("", top_level(code))
    return signs.isdisjoint(re.findall(r"\w+", outside)) and not _calls_its_own(code, outside)


def has_main(code: str) -> bool:
    return _MAIN.search(code) is not None


def works_at_once(code: str) -> bool:
    """Whether a file does more than define things: it loops, prints, fits, or calls one of its own functions."""
    return _WORK.search(code) is not None or _calls_its_own(code, top_level(code))


def _calls_its_own(code: str, outside: str) -> bool:
    called = re.findall(r"(?m)^[ \t]*(\w+)\(", outside)
    return any(f"\ndef {name}(" in f"\n{code}" for name in set(called))
