"""Running rules over a trace."""

from __future__ import annotations

from collections.abc import Collection, Iterator

from splitlint.domain.trace import Trace
from splitlint.findings import CONFIDENCES, SEVERITIES, Leak, Step
from splitlint.rules import Rule, get_rule
from splitlint.rules.conditions import conditioned

_PASSING = ("flow", "option", "figure")


def _adds_to(step: Step, leak: Leak) -> bool:
    """A step that only says where rows, options or the figure passed is left out where another marks that code."""
    if step.role not in _PASSING:
        return step.place != leak.place
    path, start, end = step.place
    others = [leak.place, *(other.place for other in leak.steps if other.role not in _PASSING)]
    return not any(place.path == path and place.start < end and start < place.end for place in others)


def _strength(leak: Leak) -> tuple[int, int]:
    return CONFIDENCES.index(leak.confidence), SEVERITIES.index(leak.severity)


def _leaks_of(trace: Trace, rule: Rule) -> Iterator[Leak]:
    for leak in rule.query(trace) if rule.query else ():
        yield from conditioned(trace, leak) if rule.finds_leaks else [leak]


def find_leaks(trace: Trace, codes: Collection[str]) -> list[Leak]:
    """The leaks of these rules at every confidence: one per place and code, however many paths reach it."""
    found: dict[object, Leak] = {}
    for code in sorted(codes):
        for leak in _leaks_of(trace, get_rule(code)):
            known = found.get((leak.code, leak.place))
            if known is None or _strength(leak) > _strength(known):
                steps = {(step.role, step.place): step for step in leak.steps if _adds_to(step, leak)}
                found[leak.code, leak.place] = leak._replace(steps=tuple(steps.values()))
    return list(found.values())
