"""Overlapping windows of one series are split at random.

Neighbouring windows share nearly all their values. After a random split, almost every test window has a near-copy in
the training set. Dealing the windows out in turn, as `i % 5` does, or by a draw for each, has the same effect.

It is a warning where the overlap is likely but not proven: the stride is a setting whose value is not known, the
windows start at random places, an inner loop fills them, they slide along a later axis, or a function that is not
followed is given an `overlap` or a `stride`.

Cut the series by time first and make the windows of each part, or split the windows without shuffling.
"""

from __future__ import annotations

from collections.abc import Iterator

from splitlint.domain.trace import Trace
from splitlint.findings import Confidence, Leak
from splitlint.rules.queries import held_out
from splitlint.rules.queries.overlap import marked_splits
from splitlint.rules.queries.shared import call_steps, code, option_steps, step
from splitlint.rules.rule import Rule


def query(trace: Trace) -> Iterator[Leak]:
    for mark, split in marked_splits(trace, "window"):
        site = split.at.site if split.cut.declared else split.cut.shuffle or split.at.site
        data = code(split.subject)
        windows = "overlapping windows" if mark.sure else "windows that can overlap"
        message = f"{data} holds {windows}, made {mark.site.where(site)}, and is split at random"
        advice = "split the series by time before making the windows, or split them without shuffling"
        steps = [
            step("copy", mark.site, "the windows are made here"),
            *option_steps(split),
            *call_steps(split.at.calls),
        ]
        steps += [held_out.split_step(split)] if site != split.at.site else []
        confidence: Confidence = "high" if mark.sure else "medium"
        yield Leak(RULE.code, RULE.severity, confidence, site.place, message, "shuffled here", advice, tuple(steps))


RULE = Rule("SPL204", "windows-across-split", "error", __doc__, query)
