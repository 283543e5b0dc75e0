"""Leaks that a rule suspects, and holds back only for want of proof."""

from __future__ import annotations

from collections import defaultdict
from collections.abc import Callable, Iterable, Iterator
from typing import Any

from splitlint.domain.trace import Trace
from splitlint.findings import Leak, Place, Span
from splitlint.maps import BlindSpot
from splitlint.rules.exemptions import Exemption, waivers


def unproven_spots(trace: Trace, leaks: Iterable[Leak], locate: Callable[[Place], Span]) -> Iterator[BlindSpot]:
    """One that would be in the grey zone even with its proof hides nothing."""
    exemptions: dict[tuple[str, Place], list[Exemption[Any]]] = defaultdict(list)
    for exemption, leak in waivers(trace):
        exemptions[leak.code, leak.place].append(exemption)
    for leak in leaks:
        applied = exemptions.get((leak.code, leak.place), []) if leak.confidence == "low" else []
        doubt = next((each for each in applied if each.verdict == "unproven"), None)
        if doubt and all(each.verdict != "grey" for each in applied):
            reaches = next((step.place for step in leak.steps if step.role in ("train", "score", "figure")), leak.place)
            reason = f"this may be a leak ({leak.code}), but {doubt.reason}"
            advice = "check it by hand; `--min-confidence low` shows the finding"
            yield BlindSpot(locate(leak.place), "unproven", reason, advice, locate(reaches), provisional=False)
