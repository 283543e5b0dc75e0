"""Where the analysis lost sight of rows on their way to a model or a figure."""

from __future__ import annotations

from collections.abc import Iterator

from splitlint.domain.gaps import AT_A_MODEL, UNTRIED_SETTINGS
from splitlint.domain.rows import sources
from splitlint.domain.site import Site
from splitlint.domain.trace import Trace
from splitlint.rules.mapping import given_labels, learned_steps, on_the_way, on_trust
from splitlint.rules.mapping.dead_ends import dead_ends
from splitlint.rules.mapping.in_use import has_no_model, is_a_whole_experiment, scored_evaluations, trainings
from splitlint.rules.mapping.spot import Spot
from splitlint.rules.queries.evaluations import Evaluation
from splitlint.rules.queries.shared import code, once


def blind_spots(trace: Trace) -> list[Spot]:
    """One for each place, with the most telling reason."""
    found: dict[Site, Spot] = {}
    kinds = (_on_the_way, _cut_short, _untraced, dead_ends, learned_steps.lost_on_the_way)
    for spot in (spot for of_kind in kinds for spot in of_kind(trace)):
        known = found.get(spot.site)
        if spot.site.end > spot.site.start and (known is None or known.provisional > spot.provisional):
            found[spot.site] = spot
    return list(found.values())


def sites_behind(trace: Trace, evaluation: Evaluation) -> list[Site]:
    """Where the rows and columns of an evaluation were lost from sight on their way from their sources."""
    events = (*evaluation.prediction.trainings, evaluation.prediction)
    return [spot.site for event in events for spot in _behind(trace).get(event, ())]


@once
def _behind(trace: Trace) -> dict[object, list[Spot]]:
    """The blind spots of each training and each scored prediction. Those of shared rows are worked out once."""
    found: dict[object, list[Spot]] = {}
    for training in trainings(trace):
        rows = training.inputs.rows
        if rows not in found:
            found[rows] = list(on_the_way.of_rows(trace, rows, training.at.site))
        columns = sources(rows), training.inputs.table, training.labels and training.labels.table
        if columns not in found:
            found[columns] = list(on_the_way.of_columns(trace, training))
        found[training] = [*found[rows], *found[columns]]
    for evaluation in scored_evaluations(trace):
        rows = evaluation.scored_rows
        if rows not in found:
            found[rows] = list(on_the_way.of_rows(trace, rows, evaluation.prediction.at.site))
        if (sides := (evaluation.trained_rows, rows)) not in found:
            found[sides] = list(on_the_way.of_sides(trace, evaluation))
        for split in evaluation.splits:
            if split not in found:
                found[split] = list(on_trust.of_split(trace, split, evaluation.prediction.at.site))
        if (steps := (*sides, evaluation.prediction.inputs.taints)) not in found:
            found[steps] = list(learned_steps.of_evaluation(trace, evaluation))
        shared = [spot for key in (rows, sides, steps, *evaluation.splits) for spot in found[key]]
        found[evaluation.prediction] = [*shared, *given_labels.of_prediction(evaluation.prediction)]
    return found


def _on_the_way(trace: Trace) -> Iterator[Spot]:
    return (spot for spots in _behind(trace).values() for spot in spots)


def _cut_short(trace: Trace) -> Iterator[Spot]:
    for site, cause in trace.incomplete:
        yield Spot(site, "limit", f"the analysis stopped here: {cause}", "simplify these calls", site)
    yield from (Spot.of(gap, gap.site) for gap in trace.gaps if gap.reason in ("settings-file", "columns"))
    if trace.trainings:
        yield from (Spot.of(gap, gap.site) for gap in trace.gaps if gap.subject == UNTRIED_SETTINGS)


def _untraced(trace: Trace) -> Iterator[Spot]:
    """Metrics, choices and training steps with no model behind them, and figures of a model that was not seen to train.

    Where one call was followed, another that was not is most often a warm-up or an empty first pass.
    """
    followed = {score.at.site for score in trace.scores} | trace.gradient_steps
    followed |= {decision.at.site for decision in trace.decisions}
    for gap, is_in_the_script in trace.gaps.items():
        is_in_use = is_in_the_script or not is_a_whole_experiment(trace)
        if gap.reason in AT_A_MODEL and is_in_use and gap.site not in followed:
            yield Spot.of(gap, gap.site, provisional=True)
    trained = {each.prediction.at.site for each in scored_evaluations(trace) if each.training}
    for evaluation in scored_evaluations(trace):
        site, model = evaluation.prediction.at.site, code(evaluation.prediction.subject)
        if site in trained:
            continue
        if has_no_model(evaluation):
            reason = "the predictions behind this figure were not traced to a model"
            advice = "make sure that whatever makes them has learned nothing from these rows"
        else:
            reason = f"{model} is scored here, but its training was not seen"
            advice = "make sure that its training never sees these rows, or save and load it under one known path"
        yield Spot(site, "model", reason, advice, site, provisional=True)
