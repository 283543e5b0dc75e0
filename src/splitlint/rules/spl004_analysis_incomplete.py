"""The analysis stopped early, so part of the code was not checked.

splitlint follows the calls of your own functions within two budgets for each script: calls may nest 200 deep, and the
run may take 100,000 steps plus two for each character of the code that it loads. Real programs stay below both. A
function that Python accepts but LibCST cannot parse is reported too, where it is first needed.

Findings up to that point are still reported. If the file needs no checking, exclude it.
"""

from __future__ import annotations

from collections.abc import Iterator

from splitlint.domain.trace import Trace
from splitlint.findings import Leak
from splitlint.rules.rule import Rule


def query(trace: Trace) -> Iterator[Leak]:
    for site, cause in trace.incomplete[:1]:
        message = f"not fully checked: {cause}"
        yield Leak(
            RULE.code,
            RULE.severity,
            "high",
            site.place,
            message,
            "stopped within this code",
            "simplify these calls, or exclude the file",
        )


RULE = Rule("SPL004", "analysis-incomplete", "warning", __doc__, query)
