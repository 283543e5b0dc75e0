"""What the analysis of one entry gives, and its way through plain data and back."""

from __future__ import annotations

from collections.abc import Callable
from typing import Any, NamedTuple

from splitlint.findings import Edit, Finding, Fix, Leak, Place, Related, Span, Step
from splitlint.rules import get_rule
from splitlint.source import Source


class LocatedLeak(NamedTuple):
    """A leak with its rule's name, and the spans of its place and of each step."""

    leak: Leak
    name: str
    spans: list[Span]

    @property
    def finding(self) -> Finding:
        leak, name, (span, *stops) = self
        related = tuple(Related(stop, step.message) for stop, step in zip(stops, leak.steps, strict=True))
        return Finding(
            leak.code, name, leak.severity, leak.confidence, span, leak.message, leak.label, leak.help, related
        )


def locate(leak: Leak, source: Callable[[str], Source]) -> LocatedLeak:
    places = [leak.place, *(step.place for step in leak.steps)]
    spans = [source(path).span(start, end) for path, start, end in places]
    return LocatedLeak(leak._replace(repair=leak.repair is not None), get_rule(leak.code).name, spans)


def file_problem(leak: Leak) -> LocatedLeak:
    """For a leak about a whole file, which need not be readable."""
    return LocatedLeak(leak, get_rule(leak.code).name, [Span(leak.place.path, None, 1, 1, 1, 1)])


def internal_error(path: str, cause: str) -> LocatedLeak:
    message = f"This file was not checked, because splitlint failed on it: {cause}"
    advice = "please report this fault; `SPLITLINT_TRACEBACK=1` prints the details"
    return file_problem(Leak("SPL005", "error", "high", Place(path, 0, 0), message, "", advice))


def report_from(data: Any) -> LocatedLeak:
    (code, severity, confidence, place, message, label, advice, stops, repair), name, spans = data
    steps = tuple(Step(role, Place(*stop), text) for role, stop, text in stops)
    leak = Leak(code, severity, confidence, Place(*place), message, label, advice, steps, repair)
    return LocatedLeak(leak, name, [Span(*span) for span in spans])


def fix_from(data: Any) -> Fix | None:
    return Fix(data[0], tuple(Edit(Span(*span), old, new) for span, old, new in data[1])) if data else None
