"""What a rule is."""

from __future__ import annotations

from collections.abc import Callable, Iterable
from typing import TYPE_CHECKING, NamedTuple

from splitlint.findings import Leak, Severity

if TYPE_CHECKING:
    from splitlint.domain.trace import Trace

FAMILIES = {
    "0": "input",
    "1": "preprocess",
    "2": "overlap",
    "3": "time",
    "4": "reuse",
    "5": "target",
    "6": "group",
    "7": "audit",
    "9": "hygiene",
}


class Rule(NamedTuple):
    """A code with its explanation.

    `explanation` is the Markdown docstring of the rule's module; its first line is the summary. `query` is absent
    where the finding does not come from the analysis: input problems, unused suppressions and audits.
    """

    code: str
    name: str
    severity: Severity
    explanation: str
    query: Callable[[Trace], Iterable[Leak]] | None = None

    @property
    def summary(self) -> str:
        return self.explanation.partition("\n")[0]

    @property
    def family(self) -> str:
        return FAMILIES[self.code[3]]

    @property
    def finds_leaks(self) -> bool:
        return self.family not in ("input", "audit", "hygiene")

    @property
    def on_by_default(self) -> bool:
        return self.family != "hygiene"
