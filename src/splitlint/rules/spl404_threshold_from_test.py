"""A decision threshold is chosen by test results.

The cut-off that gives the best test F1, or the best point of the test set's ROC curve, is a parameter fitted to the
test set. So is a percentile or a mean of the test rows' own scores or reconstruction errors. The best point of each
test fold's own curve counts too.

It is one parameter, so the effect is usually small. It grows where the test set has few rows of the rare class.

Choose the threshold on a validation set or on out-of-fold predictions, and apply it to the test set unchanged.

Plotting a curve, marking its best point, printing the score at several thresholds, and measures that a point of the
curve defines, such as precision at k or the equal error rate, are not reported. A threshold that a helper works out,
and that no figure in sight depends on, has low confidence.
"""

from __future__ import annotations

from collections.abc import Iterator

from splitlint.domain.events import Decision, Score
from splitlint.domain.rows import overlaps, sources, union
from splitlint.domain.taints import Tuned, pick
from splitlint.domain.trace import Trace
from splitlint.findings import Leak
from splitlint.guesses.figures import assigned_name, is_ranking_metric, line_at
from splitlint.guesses.measures import defines_a_metric
from splitlint.rules.conditions import with_figure
from splitlint.rules.exemptions import Exemption, judge
from splitlint.rules.queries import consulted, decisions
from splitlint.rules.queries.consulted import Consulted
from splitlint.rules.queries.decisions import Followed
from splitlint.rules.queries.shared import call_steps, once, step
from splitlint.rules.rule import Rule


def _defines_a_metric(trace: Trace, choice: Followed) -> bool:
    at = choice.decision.at
    function = at.calls[-1].text.partition("(")[0] if at.calls else ""
    name = f"{function} {assigned_name(at.site.document.text, at.site.start) or ''}"
    line = line_at(at.site.document.text, at.site.start)
    return choice.decision.consequence == "takes" and defines_a_metric(name, line)


def _follows_such_a_metric(trace: Trace, choice: Followed) -> bool:
    """Whether the choice is of a point that defines a metric, or among what a helper that finds one gives back."""
    return _defines_a_metric(trace, choice) or any(
        score in _of_point_metrics(trace) and len(choice.decision.at.calls) < len(score.at.calls)
        for score in choice.scores
    )


@once
def _of_point_metrics(trace: Trace) -> set[Score]:
    """The curves on which a helper finds such a point."""
    found = (each for each in decisions.followed(trace, "choice") if _defines_a_metric(trace, each))
    return {score for each in found for score in each.scores if score.at.calls == each.decision.at.calls}


def _serves_other_rows(trace: Trace, group: Consulted) -> bool:
    """Not so where a fold that the code calls its test set is scored at the best point of its own curve."""
    is_applied_to_itself = any(choice.group is group for choice in _read_off_curves(trace))
    return consulted.is_fold(trace, group) and not (is_applied_to_itself and trace.role(group.rows) == "test")


ON_FOLDS: Exemption[Consulted] = Exemption(
    "threshold-from-folds", "a threshold may be chosen on folds for use on other rows", _serves_other_rows, "correct"
)
EXEMPTIONS: list[Exemption[Followed]] = [
    *decisions.DECIDES_NOTHING,
    Exemption(
        "point-defines-a-metric",
        "a metric such as the equal error rate is defined by this point of the curve",
        _follows_such_a_metric,
        "correct",
    ),
]


def query(trace: Trace) -> Iterator[Leak]:
    seen: set[object] = set()
    for choice in [*decisions.followed(trace, "choice"), *_read_off_curves(trace), *_quantiles(trace)]:
        score = choice.scores[0]
        tuned = decisions.tuned(score, "threshold")
        is_new = tuned is not None and seen.isdisjoint((tuned.site, score.predictions[-1]))
        if tuned and is_new and _cuts_the_scored_rows(score) and not decisions.only_lists(choice):
            for leak in judge(trace, _leak(trace, choice), EXEMPTIONS, choice):
                seen.update((tuned.site, score.predictions[-1]))
                yield from consulted.if_test_set(trace, leak, choice.group, ON_FOLDS)


def _cuts_the_scored_rows(score: Score) -> bool:
    """Not so where a loop compares two of its settings, one of which passes for data."""
    cut = [each.rows for each in pick(score.taints, Tuned) if each.kind == "threshold"]
    scored = sources(union(prediction.rows for prediction in score.predictions))
    return not score.predictions[-1].trainings or any(not rows or sources(rows) & scored for rows in cut)


@once
def _read_off_curves(trace: Trace) -> list[Followed]:
    """Thresholds that are taken from a curve, and then used on the same rows."""
    known = consulted.consulted(trace)
    return [
        Followed(Decision("choice", curve.at, [curve], consequence="picks"), group, [curve])
        for score, group in known.items()
        for curve in sorted(pick(score.taints, Score), key=lambda curve: curve.at.time)
        if known.get(curve) is group and set(pick(score.taints, Tuned)) - curve.taints
    ]


def _quantiles(trace: Trace) -> list[Followed]:
    """Thresholds that are a quantile, or the like, of the predictions for the rows that they then cut."""
    return [
        Followed(
            Decision("choice", score.at._replace(site=quantile.site), [score], "a statistic", None, "picks"),
            group,
            [score],
        )
        for score, group in consulted.consulted(trace).items()
        if (quantile := decisions.tuned(score, "quantile")) and _is_of_the_scored_rows(quantile, score, group)
        if not any(is_ranking_metric(site.text.partition("(")[0]) for site in (*score.at.calls, score.at.site))
    ]


def _is_of_the_scored_rows(quantile: Tuned, score: Score, group: Consulted) -> bool:
    cut = [tuned.rows for tuned in pick(score.taints, Tuned) if tuned.kind == "threshold"]
    return overlaps(quantile.rows, group.rows) or quantile.rows in cut


def _leak(trace: Trace, choice: Followed) -> Leak:
    decision, group, scores = choice
    name = group.name(trace, decision.at.calls)
    steps = (
        *consulted.split_steps(trace, group),
        *call_steps(decision.at.calls),
        step("score", scores[0].at.site, "thresholds are scored here"),
    )
    message = f"the decision threshold is chosen by the test results on {name}"
    if decision.subject:
        message = f"the decision threshold is {decision.subject} of the model's scores for the test rows in {name}"
    advice = f"choose it on a validation set or on out-of-fold predictions, and apply it to {name} unchanged"
    place = decision.at.site.place
    leak = Leak(RULE.code, RULE.severity, group.confidence(trace), place, message, "chosen here", advice, steps)
    return with_figure(leak, decisions.figure_after(trace, choice))


RULE = Rule("SPL404", "threshold-from-test", "warning", __doc__, query)
