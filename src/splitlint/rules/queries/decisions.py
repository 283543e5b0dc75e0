"""Decisions that follow scores on held-out rows: what they choose between, and whether anything comes of them."""

from __future__ import annotations

from collections import defaultdict
from collections.abc import Iterator
from typing import Literal, NamedTuple

from splitlint.domain.branches import compatible
from splitlint.domain.events import Decision, Score
from splitlint.domain.rows import cuts_of, sources, union
from splitlint.domain.taints import Stored, Tuned, pick
from splitlint.domain.trace import Trace
from splitlint.domain.values import Iteration
from splitlint.guesses.figures import (
    assigned_name,
    best_in,
    counts_epochs,
    is_a_yardstick,
    line_at,
    picks_a_colour,
    takes_a_range,
    takes_the_top,
    takes_the_worst,
)
from splitlint.guesses.measures import (
    defined_at,
    is_given_only_test_rows,
    mounts_an_attack,
    names_a_figure,
    orders_by_another_field,
    picks_a_column,
    reads_a_validation_key,
    sides_in,
    speaks_of_a_figure,
    weighs_a_test_figure,
)
from splitlint.guesses.names import Role, role_of
from splitlint.rules.exemptions import Exemption, applying
from splitlint.rules.queries.consulted import (
    Consulted,
    candidate,
    consulted,
    groups,
    is_fold,
    is_guessed,
    is_monitored,
    is_of_a_hook,
    is_test_set,
    rivals,
)
from splitlint.rules.queries.doubles import double_of
from splitlint.rules.queries.evaluations import Figure, evaluations, figure_of, main_figure, main_score, reports
from splitlint.rules.queries.held_out import split_of
from splitlint.rules.queries.shared import code, once


class Followed(NamedTuple):
    """A decision, with one set of held-out rows and those of its scores that the decision follows."""

    decision: Decision
    group: Consulted
    scores: list[Score]


def followed(trace: Trace, kind: Literal["choice", "stop", "search"]) -> list[Followed]:
    return [each for each in _followed(trace) if each.decision.kind == kind]


@once
def _followed(trace: Trace) -> list[Followed]:
    known, found = consulted(trace), []
    for decision in trace.decisions:
        by_group: dict[int, list[Score]] = defaultdict(list)
        for score in decision.scores:
            if score in known:
                by_group[id(known[score])].append(score)
        found += [Followed(decision, known[scores[0]], scores) for scores in by_group.values()]
    return list(filter(_has_alternatives, _without_idle_remarks(trace, found)))


def _without_idle_remarks(trace: Trace, found: list[Followed]) -> Iterator[Followed]:
    """A best score that nothing reads is where the choice begins, if other code does choose by the same rows."""
    remarked = {id(each.group) for each in found if each.decision.consequence == "remarks"}
    others = (each for each in found if id(each.group) in remarked and each.decision.consequence != "remarks")
    chosen_by = {id(each.group) for each in others if _has_alternatives(each) and has_consequence(trace, each)}
    for each in found:
        if each.decision.consequence != "remarks":
            yield each
        elif id(each.group) in chosen_by:
            yield each._replace(decision=each.decision._replace(consequence="picks"))


def _has_alternatives(choice: Followed) -> bool:
    """A choice needs several models, epochs or thresholds. Weighing the cells of one confusion matrix is none."""
    decision, _, scores = choice
    if decision.consequence in ("stops", "saves") or len({(candidate(each), passes_of(each)) for each in scores}) > 1:
        return True
    if any(pick(score.taints, Tuned) or is_monitored(score) for score in scores):
        return True
    if decision.consequence == "picks" and best_in(decision.at.site.text):
        return True
    return any(each not in decision.at.iterations for score in scores for each in passes_of(score))


def passes_of(score: Score) -> tuple[Iteration, ...]:
    """The passes of the loops around a score, but for the one through the rows."""
    batch = score.predictions[-1].inputs.state.iteration
    return tuple(iteration for iteration in score.at.iterations if iteration is not batch)


def tuned(score: Score, kind: str) -> Tuned | None:
    found = [taint for taint in pick(score.taints, Tuned) if taint.kind == kind]
    return min(found, key=lambda taint: taint.site.place, default=None)


def _epochs_around(score: Score) -> list[Iteration]:
    """The passes of loops in which the scored network is also trained further, as far as flow or names show."""
    prediction = score.predictions[-1]
    if prediction.monitored:
        return []
    model = prediction.trainings[-1].model if prediction.trainings else prediction.model  # weights may be loaded anew
    passes = [each for each in score.at.iterations if each not in model.born and not each.folds]
    if prediction.trainings and "warm" not in prediction.model.traits:
        goes_on = model.role == "duck" and "fit" not in prediction.trainings[-1].at.site.text.partition("(")[0]
        return [each for each in passes if goes_on and each.is_epoch]  # an unknown `train` keeps what it has learned
    if not prediction.trainings:
        epochs = [each for each in passes if each.is_epoch and each is not prediction.inputs.state.iteration]
        return [each for each in epochs if counts_epochs(each.subject) or not _trains_afresh(each, score)]
    trained_in = prediction.trainings[-1].at.iterations
    return [each for each in passes if each in trained_in or counts_epochs(each.subject)]


def _trains_afresh(iteration: Iteration, score: Score) -> bool:
    """Whether a loop goes over folds, or cross-validates in each pass, so that no network lasts from pass to pass."""
    return any(each.is_for_a_fold for each in score.at.iterations[score.at.iterations.index(iteration) :])


def is_of_an_epoch(score: Score) -> bool:
    return is_monitored(score) or bool(_epochs_around(score))


def is_between_epochs(choice: Followed) -> bool:
    """Whether the choice is among the states of one network: while it trains, or in the list of its scores."""
    decision, _, scores = choice
    if tuned(scores[-1], "stage") or is_of_a_hook(scores[-1]):
        return True
    if is_monitored(scores[-1]):  # the log of a fit holds the training scores too
        return decision.consequence == "takes" and role_of(decision.at.site.text) in ("validation", "test")
    if decision.consequence not in ("takes", "ranks"):
        return any(epoch in decision.at.iterations for epoch in _epochs_around(scores[-1]))
    earlier = [epoch for score in scores for epoch in _epochs_around(score) if epoch not in decision.at.iterations]
    has_earlier = any(
        not epoch.over_rows or candidate(scores[-1]) for epoch in earlier
    )  # or rows of a grid of settings
    is_one_model = len(rivals(scores)) == 1
    is_training = any(epoch in decision.at.iterations for epoch in _epochs_around(scores[-1]))
    return has_earlier and (is_one_model or is_training) and not tuned(scores[-1], "threshold")


def _later_destinations(trace: Trace, choice: Followed) -> set[str]:
    scores, time = set(choice.scores), choice.decision.at.time
    return {each.destination for each in trace.outputs if each.at.time > time and not scores.isdisjoint(each.scores)}


def _sets_up_a_later_score(trace: Trace, choice: Followed) -> bool:
    """Whether the chosen value becomes a threshold, or a setting of a model."""
    scores, time = set(choice.scores), choice.decision.at.time
    uses = [score.taints for score in trace.scores if score.at.time > time]
    uses += [value.taints for fit in trace.trainings if fit.at.time > time for value in fit.model.settings.values()]
    return any(not scores.isdisjoint(taints) for taints in uses)


def _only_marks_a_plot(trace: Trace, choice: Followed) -> bool:
    if choice.decision.consequence not in ("takes", "ranks"):
        site = choice.decision.at.site
        return choice.decision.consequence == "picks" and picks_a_colour(line_at(site.document.text, site.start))
    return _later_destinations(trace, choice) == {"plotted"} and not _sets_up_a_later_score(trace, choice)


def _is_never_read(trace: Trace, choice: Followed) -> bool:
    """Whether a helper takes a best value that comes to nothing, while other figures of the same rows do come out."""
    decision, group, own = choice
    if decision.consequence not in ("takes", "picks") or not decision.at.calls or decision.at.program:
        return False
    reached = set(own)
    for score in trace.scores:
        if not reached.isdisjoint(score.taints):
            reached.add(score)
    is_acted_on = any(
        each.consequence in ("stops", "saves") and not reached.isdisjoint(each.scores) for each in trace.decisions
    )
    shown = reports(trace).keys()
    others = (score for each in groups(trace) if each.rows == group.rows for score in each.scores)
    is_thresholded = bool(tuned(own[0], "threshold"))
    return is_thresholded and not is_acted_on and shown.isdisjoint(reached) and not shown.isdisjoint(others)


def _takes_a_range(trace: Trace, choice: Followed) -> bool:
    site, scores = choice.decision.at.site, set(choice.scores)
    if choice.decision.consequence != "takes":
        return False
    others = " ".join({each.at.site.text for each in trace.decisions if not scores.isdisjoint(each.scores)})
    is_used = _sets_up_a_later_score(trace, choice) or any(pick(score.taints, Tuned) for score in scores)
    return takes_a_range(line_at(site.document.text, site.start), "" if is_used else others)


def _takes_a_yardstick(trace: Trace, choice: Followed) -> bool:
    site = choice.decision.at.site
    if choice.decision.consequence in ("takes", "ranks") and orders_by_another_field(site.text):
        return True
    is_no_best = takes_the_worst(site.text) or is_a_yardstick(site.document.text, site.start, site.end)
    return choice.decision.consequence == "takes" and is_no_best


def only_lists(choice: Followed) -> bool:
    """Whether results are sorted into a table, and the first is not taken."""
    site = choice.decision.at.site
    return choice.decision.consequence == "ranks" and not takes_the_top(site.document.text, site.end)


def _is_loaded_as_validation(score: Score) -> bool:
    """One script may write the file of each side in turn, so the reader's name for the rows counts."""
    prediction = score.predictions[-1]
    return role_of(prediction.data) == "validation" and bool(pick(prediction.inputs.taints, Stored))


def _is_a_misnamed_test_figure(score: Score, decision: Decision) -> bool:
    """Whether the decision weighs the very `val_acc` of `val_acc = validate(test_loader)`."""
    site = score.at.site
    name = assigned_name(site.document.text, site.start)
    return name is not None and name in decision.at.site.text and is_given_only_test_rows(site.text)


def _may_follow_validation(trace: Trace, choice: Followed) -> bool:
    """In a table of validation and test scores, which column decides is not followed, unless the code names it."""
    decision, group, own = choice
    text, named = decision.at.site.text, sides_in(decision.at.site.text)
    if decision.kind != "choice" or named == {"test"}:
        return False
    if all(map(_is_loaded_as_validation, own)):
        return True
    names_another_side = bool(named - {"test"})
    is_mixed = decision.subject or any(trace.role(each.predictions[-1].rows) == "train" for each in decision.scores)
    if is_mixed and names_another_side and "test" not in named:
        return True  # it reads `train_errors`, which the flow has mixed up with those of the test rows
    if is_mixed and picks_a_column(text) and not named:
        return True
    if named == {"validation"} and trace.role(group.rows) is None:
        return not is_test_set(trace, group)
    is_of_the_test_side = weighs_a_test_figure(text) or _is_a_misnamed_test_figure(own[-1], decision)
    if is_guessed(own[-1]) and names_another_side and not is_of_the_test_side:
        return True
    is_in_doubt = not is_monitored(own[-1]) and not own[-1].predictions[-1].trainings
    if is_in_doubt and reads_a_validation_key(text):
        return True
    in_one_run = [s for s in decision.scores if any(compatible(s.at.assumed, each.at.assumed) for each in own)]
    others = [other for score in in_one_run if (other := consulted(trace).get(score)) and other is not group]
    unseen = [score.predictions[-1].rows for score in in_one_run if not score.predictions[-1].trainings]
    scored = [*(rows for rows in unseen if rows != group.rows), *(other.rows for other in others)]
    return "validation" in map(trace.role, scored) or any(is_fold(trace, other) for other in others)


def _pools_repeated_splits(trace: Trace, choice: Followed) -> bool:
    """Whether one loop tries settings and another draws the split anew, and the choice comes after all the draws."""
    decision, group, scores = choice
    passes = passes_of(scores[-1])
    if decision.kind != "choice" or len(passes) < 2:
        return False
    running = {each.loop for each in decision.at.iterations}
    weighed = cuts_of(union(score.predictions[-1].rows for score in decision.scores))
    for cut in cuts_of(group.rows):
        split = split_of(trace, cut, scores[-1].at.time)
        if split and split.random and split.at.iterations and split.at.iterations[-1].loop not in running:
            is_anew = not split.seeded or cut.unseeded_in is not None or sum(c.site == cut.site for c in weighed) > 1
            return is_anew and all(each in split.at.iterations for each in _epochs_around(scores[-1]))
    return False


def _weighs_no_figure(trace: Trace, choice: Followed) -> bool:
    """Whether another module than those that score takes the highest of something, and names no figure in doing so."""
    site = choice.decision.at.site
    scoring = {each.document for score in choice.scores for each in (score.at.site, *score.at.calls[-1:])}
    is_elsewhere = choice.decision.consequence in ("takes", "ranks") and site.document not in scoring
    is_in_a_helper = any(call.document is not site.document for call in choice.decision.at.calls)
    named = f"{assigned_name(site.document.text, site.start) or ''} {site.text}"
    return is_elsewhere and is_in_a_helper and not speaks_of_a_figure(named)


def _has_sides_run_together(trace: Trace, choice: Followed) -> bool:
    """Whether a pass is given a validation set, which decides, and a test set, and no call, mask or file parts them.

    The first passes for test rows where the bounds that tell them apart were lost.
    """
    rows, own = choice.group.rows, choice.scores[-1]
    if sides_in(choice.decision.at.site.text) == {"validation"} and any(
        trace.roles_among(score.predictions[-1].rows) >= {"train", "validation"} for score in choice.decision.scores
    ):
        return True
    is_picked = any(cut.declared or cut.kind == "equal" for cut in cuts_of(rows))
    if is_picked or any(role_of(source.name) for source in sources(rows)):
        return False
    if any(_side_given(each) != "validation" for each in choice.scores) or double_of(trace, rows, choice.scores):
        return False
    return not _passes_given_test_rows(trace).isdisjoint(own.at.iterations)


@once
def _passes_given_test_rows(trace: Trace) -> set[Iteration]:
    return {each for score in trace.scores if _side_given(score) == "test" for each in score.at.iterations}


def _side_given(score: Score) -> Role | None:
    """The side that the outermost call which is given just one names."""
    return next((sides.pop() for call in score.at.calls if len(sides := sides_in(call.text)) == 1), None)


def _steers_an_attack(trace: Trace, choice: Followed) -> bool:
    """A function that nothing calls is entered at its definition, with no text of a call."""
    calls = choice.decision.at.calls
    return any(mounts_an_attack(call.text or defined_at(call.document.text, call.start)) for call in calls)


DECIDES_NOTHING: list[Exemption[Followed]] = [
    Exemption("marks-a-plot", "the best value is only drawn on a plot", _only_marks_a_plot, "correct"),
    Exemption("threshold-never-read", "no figure that comes out depends on the threshold", _is_never_read),
    Exemption("steers-an-attack", "the scores steer an attack on a model, and not its training", _steers_an_attack),
    Exemption(
        "repeated-splits", "settings are compared over many random splits, as over folds", _pools_repeated_splits
    ),
    Exemption(
        "highest-of-no-figure", "what a helper takes the highest of is not shown to be a score", _weighs_no_figure
    ),
    Exemption(
        "sides-run-together", "the rows that decide are given as a validation set", _has_sides_run_together, "unproven"
    ),
    Exemption("takes-a-range", "the lowest and the highest are taken together, as a range", _takes_a_range, "correct"),
    Exemption(
        "highest-as-a-yardstick",
        "the score that is taken is the worst, sets a scale or goes with the best of something else",
        _takes_a_yardstick,
    ),
    Exemption(
        "beside-validation",
        "validation scores go into the choice too, and may decide it",
        _may_follow_validation,
        "unproven",
    ),
]


def has_consequence(trace: Trace, choice: Followed) -> bool:
    return not only_lists(choice) and not applying(trace, DECIDES_NOTHING, choice)


def later_scores(choice: Followed) -> list[Score]:
    """The scores of the same rows after the decision, but for training logs and further passes of its loop."""
    at = choice.decision.at
    again = {score.at.calls for score in choice.scores}
    loops = {iteration.loop for iteration in at.iterations}
    return [
        score
        for score in choice.group.scores
        if score.at.time > at.time and not is_monitored(score)
        if score.at.calls not in again or loops.isdisjoint(iteration.loop for iteration in score.at.iterations)
    ]


def figure_after(trace: Trace, choice: Followed) -> Figure:
    """The figure that the decision inflates: a later score of the same rows, or else the best of those it follows."""
    known, site = evaluations(trace), choice.decision.at.site
    later = [known[each] for score in later_scores(choice) for each in score.predictions[-1:] if each in known]
    models = {prediction.model for score in choice.scores for prediction in score.predictions}
    own = [evaluation for evaluation in later if evaluation.prediction.model in models]
    sites = {score.at.site for score in choice.scores}
    again = [score for score in later_scores(choice) if score.at.site in sites or tuned(score, "threshold")]
    is_a_value = choice.decision.consequence == "takes"
    best = (assigned_name(site.document.text, site.start) or site.quote) if is_a_value else best_in(site.text)
    if best and not _sets_up_a_later_score(trace, choice) and choice.decision.consequence in ("takes", "ranks"):
        later = []  # other models, which owe nothing to this choice
    figure = main_score(trace, again) or main_figure(trace, own or later)
    if figure and (again or is_a_value or not best or names_a_figure(figure.name)):
        return figure
    if choice.decision.kind == "choice" and best:
        return Figure(code(best), site, is_reported=False)
    return figure_of(trace, choice.scores[-1], choice.decision.at)
