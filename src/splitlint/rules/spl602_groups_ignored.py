"""Groups are known, but the folds ignore them.

`KFold`, `StratifiedKFold` and an integer `cv` accept `groups=` and do nothing with it. Likewise, a search with plain
folds, inside or beside grouped ones, picks the settings that are best at recognising groups.

Use `GroupKFold` or `StratifiedGroupKFold`, and pass the groups to the inner search as well.

It is a note where the folds lie within a split by group whose held-out side is scored, since that figure stays honest.
A call that is also given a grouped splitter is reported at low confidence, or as a note where only an earlier call of
its function had one.
"""

from __future__ import annotations

from collections.abc import Iterator

from splitlint.domain.events import Split
from splitlint.domain.repairs import ChangeSplit
from splitlint.domain.trace import Trace
from splitlint.findings import Leak
from splitlint.rules.exemptions import Exemption, judge
from splitlint.rules.queries import held_out
from splitlint.rules.queries.grouping import (
    INSIDE_GROUPED_SIDES,
    grouped_around,
    grouped_beside,
    is_by_row,
    may_lie_in_no_groups,
)
from splitlint.rules.queries.shared import call_steps, code, option_steps, step
from splitlint.rules.rule import Rule


def _grouped_at_the_same_call(trace: Trace, split: Split) -> list[Split]:
    same = (other for other in trace.splits if other.cut.grouped and other.at.site == split.at.site)
    return list(same) if split.groups_ignored else []


def _is_one_of_several_splitters(trace: Trace, split: Split) -> bool:
    """Whether one statement tries both kinds, or the code goes on to show the right way."""
    others = _grouped_at_the_same_call(trace, split)
    return any(other.at.calls == split.at.calls or other.at.time > split.at.time for other in others)


EXEMPTIONS: list[Exemption[Split]] = [
    Exemption(
        "groups-for-any-splitter",
        "the same call is also given a splitter that uses the groups",
        _is_one_of_several_splitters,
    ),
    Exemption(
        "grouped-in-an-earlier-call",
        "an earlier call of the same function kept the groups together, so this one may be meant as a contrast",
        lambda trace, split: bool(_grouped_at_the_same_call(trace, split)),
        "minor",
    ),
    Exemption(
        "groups-only-by-a-test",
        "a test in a loop picks the rows, and nothing shows that it goes by groups",
        may_lie_in_no_groups,
        "unproven",
    ),
    INSIDE_GROUPED_SIDES,
]


def query(trace: Trace) -> Iterator[Leak]:
    for split in trace.splits:
        site, data = split.origin, code(split.subject)
        outer = grouped_around(trace, split)
        steps = (
            call_steps(split.at.calls)
            + option_steps(split)
            + ([held_out.split_step(split)] if site != split.at.site else [])
        )
        if split.groups_ignored:
            message = f"`{split.splitter}` ignores the `groups` that it is given, so {data} is split by row"
        elif outer and split.folds and split.splitter and not split.cut.grouped and not split.by_time:
            first = min((cut.site for cut in outer), key=lambda at: at.place)
            message = f"{data} comes from a grouped split {first.where(site)}, but its inner folds are by row"
            steps.insert(0, step("group", first, "split by group here"))
        elif split.inner and split.splitter and is_by_row(split) and (beside := grouped_beside(trace, split)):
            message = f"{data} is split by group {beside.at.site.where(site)}, but the folds of this search are by row"
            steps.insert(0, step("group", beside.at.site, "split by group here"))
        else:
            continue
        advice = "use `GroupKFold` or `StratifiedGroupKFold`, and pass it the groups"
        leak = Leak(
            RULE.code,
            RULE.severity,
            "high",
            site.place,
            message,
            "folds by row",
            advice,
            tuple(steps),
            ChangeSplit(split, "groups"),
        )
        yield from judge(trace, leak, EXEMPTIONS, split)


RULE = Rule("SPL602", "groups-ignored", "error", __doc__, query)
