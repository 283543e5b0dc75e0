"""A random split has no seed.

The test rows change from run to run, so results cannot be repeated, and over many runs you get to see all the data.

Pass a fixed `random_state` or `seed`. A global seed that is set earlier counts too.
"""

from __future__ import annotations

from collections.abc import Iterator

from splitlint.domain.repairs import ChangeSplit
from splitlint.domain.trace import Trace
from splitlint.findings import Leak
from splitlint.rules.queries.shared import code
from splitlint.rules.rule import Rule


def query(trace: Trace) -> Iterator[Leak]:
    for split in trace.splits:
        if split.random and not split.seeded:
            message = f"{code(split.subject)} is split without a seed, so the held-out rows change from run to run"
            yield Leak(
                RULE.code,
                RULE.severity,
                "high",
                split.origin.place,
                message,
                "no seed",
                "pass a fixed `random_state` or `seed`",
                repair=ChangeSplit(split, "seed"),
            )


RULE = Rule("SPL901", "unseeded-split", "note", __doc__, query)
