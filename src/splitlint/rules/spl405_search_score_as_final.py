"""A search's best score is the only estimate given.

`best_score_` is the highest of many noisy scores on the same folds, so it is higher than what the chosen settings will
reach on new data. Cross-validating the winner on the rows that picked it gives the same figure again.

For a small search on many rows, the effect is usually small. It grows with more settings and fewer rows.

Hold out a test set before the search, or cross-validate the search itself.

The finding is a note unless code compares or saves that figure. Where other cross-validated figures are given too, or
the final predictions go to an unlabelled file, it is reported at low confidence.
"""

from __future__ import annotations

from collections.abc import Iterator

from splitlint.domain.events import Moment, Search
from splitlint.domain.rows import overlaps, sources
from splitlint.domain.trace import Trace
from splitlint.findings import Leak
from splitlint.rules.exemptions import Exemption, judge
from splitlint.rules.queries import held_out
from splitlint.rules.queries.evaluations import stays_in_fit
from splitlint.rules.queries.held_out import Holdout
from splitlint.rules.queries.shared import call_steps, code, step
from splitlint.rules.rule import Rule


def _other_estimates(trace: Trace, search: Search) -> list[Holdout]:
    """The holdouts of models of the searched rows, but for the folds of searches and of this one's winner."""
    return [
        holdout
        for holdout in held_out.holdouts(trace)
        if overlaps(holdout.training.inputs.rows, search.rows)
        and not (holdout.split and (holdout.split.inner or holdout.split.at.site in search.repeated_at))
    ]


def _has_outer_estimate(trace: Trace, search: Search) -> bool:
    cuts = [cut for piece in search.rows for cut, _ in piece.sides]
    if any(cut.declared or (cut in trace.partitions and cut.kind != "equal") for cut in cuts):
        return True
    return any(
        holdout.training.search is not None if holdout.split and holdout.split.folds else _is_scored(holdout)
        for holdout in _other_estimates(trace, search)
    )


def _is_scored(holdout: Holdout) -> bool:
    return holdout.prediction is not None and holdout.prediction.scored


def _belongs_to_the_caller(trace: Trace, search: Search) -> bool:
    return any(source.kind == "parameter" for source in sources(search.rows)) or stays_in_fit(trace, search.at.time)


def _is_one_of_several(trace: Trace, search: Search) -> bool:
    return bool(_other_estimates(trace, search)) or trace.role(search.rows) == "train"


EXEMPTIONS: list[Exemption[Search]] = [
    Exemption("outer-estimate", "rows outside the search give an estimate too", _has_outer_estimate, "correct"),
    Exemption(
        "search-for-a-caller", "the caller gives the rows, and may keep others", _belongs_to_the_caller, "correct"
    ),
    Exemption("one-setting", "the search has nothing to choose from", lambda _, search: search.is_empty, "correct"),
    Exemption("other-figures", "other figures or a file of predictions are given too", _is_one_of_several),
    Exemption("score-only-shown", "no code compares or saves it", lambda _, search: not search.relied_on, "minor"),
]


def query(trace: Trace) -> Iterator[Leak]:
    by_time = sorted(trace.searches, key=lambda search: search.reported.time if search.reported else 0)
    for search in {search.at.site: search for search in by_time}.values():
        if search.reported:
            yield from judge(trace, _leak(search, search.reported), EXEMPTIONS, search)


def _leak(search: Search, read: Moment) -> Leak:
    subject = code(search.subject)
    message = f"the best score of {subject} is the only estimate, and the settings were picked to maximise it"
    if read.site in search.repeated_at:
        message = f"the winner of {subject} is cross-validated on the rows that picked it, and gives the only estimate"
    advice = f"hold out a test set before fitting {subject}, or pass {subject} to `cross_val_score`"
    steps = (
        step("cv", search.at.site, "searched on all the rows here"),
        *call_steps(read.calls),
        step("figure", search.relied_on or read.site, "the figure is relied on here"),
    )
    return Leak(RULE.code, RULE.severity, "high", read.site.place, message, "reported here", advice, steps)


RULE = Rule("SPL405", "search-score-as-final", "warning", __doc__, query)
