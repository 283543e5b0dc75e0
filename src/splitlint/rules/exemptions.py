"""Named reasons to drop or lower a finding. `splitlint trace` prints those that applied on a line."""

from __future__ import annotations

from collections.abc import Callable, Iterable, Iterator
from dataclasses import dataclass
from typing import Any, Generic, Literal, NamedTuple, TypeVar

from splitlint.domain.trace import Trace
from splitlint.findings import Leak
from splitlint.rules.queries.shared import once

Subject = TypeVar("Subject")

Verdict = Literal[
    "correct",  # the code is right, so nothing is reported
    "grey",  # reviewers disagree, so the finding has low confidence
    "unproven",  # it depends on what was not followed, so the finding has low confidence and the map has a blind spot
    "minor",  # little harm is done, so the finding is a note
]

LOWERING: frozenset[Verdict] = frozenset(["grey", "unproven"])

DECLARED: dict[str, Exemption[Any]] = {}
"""Every exemption of the rules that have been imported, by name."""


@dataclass(eq=False)
class Exemption(Generic[Subject]):
    """`applies` is asked about whatever the rule judges: an exposure, a test set, a split.

    `reason` completes "not reported, because ...". The case in `test_corpus/exempt/NAME/` shows why it is needed.
    """

    name: str
    reason: str
    applies: Callable[[Trace, Subject], bool]
    verdict: Verdict = "grey"

    def __post_init__(self) -> None:
        if DECLARED.setdefault(self.name, self) is not self:
            raise ValueError(f"two exemptions are named {self.name}")


class Waiver(NamedTuple):
    """An exemption, and the leak as it would have been reported without it."""

    exemption: Exemption[Any]
    leak: Leak


@once
def waivers(trace: Trace) -> list[Waiver]:
    """What the rules that have run so far dropped or lowered."""
    return []


def judge(trace: Trace, leak: Leak, exemptions: Iterable[Exemption[Subject]], subject: Subject) -> Iterator[Leak]:
    """The leak as the exemptions leave it, for `yield from` in a rule's query."""
    return waive(trace, leak, applying(trace, exemptions, subject))


def applying(trace: Trace, exemptions: Iterable[Exemption[Subject]], subject: Subject) -> list[Exemption[Subject]]:
    """The first exemption that shows the code to be correct, or else all that apply."""
    found = []
    for exemption in exemptions:
        if exemption.applies(trace, subject):
            if exemption.verdict == "correct":
                return [exemption]
            found.append(exemption)
    return found


def waive(trace: Trace, leak: Leak, exemptions: list[Exemption[Subject]]) -> Iterator[Leak]:
    """The leak as these exemptions, which are known to apply, leave it."""
    waivers(trace).extend(Waiver(exemption, leak) for exemption in exemptions)
    verdicts = {exemption.verdict for exemption in exemptions}
    if "correct" not in verdicts:
        yield leak._replace(
            confidence="low" if verdicts & LOWERING else leak.confidence,
            severity="note" if "minor" in verdicts else leak.severity,
        )
