"""The findings for input that cannot be checked."""

from __future__ import annotations

from splitlint.findings import Leak, Place


def unreadable(path: str, cause: str, advice: str) -> Leak:
    return Leak("SPL001", "error", "high", Place(path, 0, 0), f"This file was not checked: {cause}", "", advice)


def syntax_error(place: Place, message: str, advice: str) -> Leak:
    return Leak("SPL002", "error", "high", place, message, "", advice)


def python2(place: Place, construct: str) -> Leak:
    """Only a note, since the code is checked all the same."""
    advice = "port this file to Python 3; its Python 2 code was still checked"
    return syntax_error(place, f"Syntax error: Python 2 {construct}", advice)._replace(severity="note")


def past_limit(place: Place, unit: str, cause: str) -> Leak:
    """`unit` is what was skipped: `file` or `cell`."""
    advice = "split it up or move its data to a data file; exclude it if it is generated"
    return Leak("SPL003", "error", "high", place, f"This {unit} was not checked: {cause}", "", advice)
