"""Several models or settings are scored on the same test set, and no untouched set remains.

The best of several test scores is partly luck, so it overstates what the chosen model will do on new data.

With a few candidates and a large test set, the effect is usually small. It grows with more candidates and fewer rows.

Compare on a validation set or by cross-validation, and score only the winner on the test set.

Where no code chooses by the scores, as when it only gives their range or counts who wins, the finding is a note. So it
is where settings are compared over many random splits.

Several metrics of one model are fine, and so are repeated runs with the same settings, models of different labels, the
members of an ensemble, the parts or stages of one network, and a set called `test` when another labelled set is scored
once at the end. A validation set that gives the only figure, a dummy baseline, and a competition whose real test file
has no labels are reported at low confidence.
"""

from __future__ import annotations

from collections.abc import Collection, Iterator
from itertools import takewhile
from typing import NamedTuple

from splitlint.domain.events import Score, Training
from splitlint.domain.models import Estimator
from splitlint.domain.trace import Trace
from splitlint.domain.values import Iteration
from splitlint.findings import Leak
from splitlint.guesses.figures import assigned_name, best_in, compares, counts_epochs, counts_runs
from splitlint.guesses.measures import reads_a_training_figure
from splitlint.guesses.tuners import goes_over_runs, loads_weights
from splitlint.rules.conditions import with_figure
from splitlint.rules.exemptions import Exemption, judge
from splitlint.rules.queries import consulted, decisions
from splitlint.rules.queries.consulted import Consulted, candidate
from splitlint.rules.queries.decisions import Followed
from splitlint.rules.queries.held_out import trained_rows
from splitlint.rules.queries.shared import call_steps, step
from splitlint.rules.rule import Rule

MAX_SHOWN = 8  # other scores on the path


class Contest(NamedTuple):
    """The first score of each rival model on one test set, and the code that picks among them."""

    scores: list[Score]
    choice: Followed | None


def _are_repeated_runs(trace: Trace, contest: Contest) -> bool:
    fits = [fit for score in contest.scores for fit in score.predictions[-1].trainings[-1:]]
    if contest.choice or len({(fit.at.site, fit.at.calls) for fit in fits}) > 1:
        return False
    runs = [
        fit.model.born or _run_of(score) for score in contest.scores for fit in score.predictions[-1].trainings[-1:]
    ]
    passes = {each for run in runs for each in run if each not in runs[0]}
    is_one_model = len({fit.model.site for fit in fits}) == 1
    return bool(passes) and all(_repeats(each, is_one_model) for each in passes) and "warm" in fits[0].model.traits


def _repeats(iteration: Iteration, is_one_model: bool) -> bool:
    """Whether a loop goes over seeds, runs or splits of the data, or only counts the runs of one model."""
    head = f"{iteration.subject} {iteration.code.source.text if iteration.code else ''}"
    is_named = counts_runs(iteration.subject) or goes_over_runs(head, iteration.text)
    return not iteration.tunes and ((is_one_model and iteration.counting is not None) or is_named)


def _are_members_of_an_ensemble(trace: Trace, contest: Contest) -> bool:
    members = [candidate(score) for score in contest.scores]
    blends = [each for each in members if len(each) > 1]
    return not contest.choice and len(blends) == 1 and all(each <= blends[0] for each in members)


def _are_parts_of_one_model(trace: Trace, contest: Contest) -> bool:
    """Whether every score is tied to the first, at once or by way of others, through a network that they share."""
    if contest.choice or any(
        "warm" not in fit.model.traits for score in contest.scores for fit in _fits(score).values()
    ):
        return False
    tied, apart = contest.scores[:1], contest.scores[1:]
    for score in tied:
        near = [other for other in apart if _go_together(score, other)]
        tied += near
        apart = [other for other in apart if other not in near]
    return not apart


def _fits(score: Score) -> dict[Estimator, Training]:
    """The last training of each model that the scored rows went through."""
    return {each.model: each.trainings[-1] for each in score.predictions if each.trainings}


def _has_borrowed_weights(fits: dict[Estimator, Training]) -> bool:
    """Whether each of these models was last trained as another one."""
    return all(fit.model is not model for model, fit in fits.items())


def _go_together(first: Score, second: Score) -> bool:
    """Whether one is of a stage of the other, or of its starting weights, or both are heads that train in one loop."""
    ours, theirs = _fits(first), _fits(second)
    if ours.keys() == theirs.keys():
        return _has_borrowed_weights(ours) != _has_borrowed_weights(theirs)
    if ours.keys().isdisjoint(theirs):
        return False
    heads = [fit for model, fit in (ours | theirs).items() if (model in ours) != (model in theirs)]
    loops = {frozenset(each.loop for each in fit.at.iterations if each not in fit.model.born) for fit in heads}
    return ours.keys() < theirs.keys() or theirs.keys() < ours.keys() or bool(frozenset.intersection(*loops))


def _has_one_real_model(trace: Trace, contest: Contest) -> bool:
    return sum(not consulted.is_baseline(score) for score in contest.scores) < 2


EXEMPTIONS: list[Exemption[Contest]] = [
    Exemption("repeated-runs", "one model is trained again with the same settings", _are_repeated_runs, "correct"),
    Exemption("ensemble-members", "the models are the members of one ensemble", _are_members_of_an_ensemble, "correct"),
    Exemption("parts-of-one-model", "these are parts or stages of one network", _are_parts_of_one_model, "correct"),
    Exemption("dummy-baseline", "the only rival is a dummy baseline", _has_one_real_model),
    Exemption("nothing-is-chosen", "no code chooses by the scores", lambda _, contest: not contest.choice, "minor"),
]


def query(trace: Trace) -> Iterator[Leak]:
    searched = {score for search in decisions.followed(trace, "search") for score in search.scores}
    made = decisions.followed(trace, "choice")
    of_epochs = {choice.decision.at.site for choice in made if decisions.is_between_epochs(choice)}
    choices = [choice for choice in made if choice.decision.at.site not in of_epochs and _picks_a_model(trace, choice)]
    for group in consulted.groups(trace):
        own = [choice for choice in choices if choice.group is group]
        rivals = consulted.rivals([score for score in group.scores if _competes(score) and score not in searched])
        contest = Contest(rivals if len(rivals) > 1 else _reruns(own), own[0] if own else None)
        if len(contest.scores) > 1:
            for leak in consulted.if_test_set(trace, _leak(trace, group, contest), group):
                yield from judge(trace, leak, EXEMPTIONS, contest)


def _picks_a_model(trace: Trace, choice: Followed) -> bool:
    if decisions.tuned(choice.scores[0], "threshold"):
        return False
    if choice.decision.consequence in ("stops", "picks") and not compares(choice.decision.at.site.text):
        return False
    if all(map(_is_on_its_own_rows, choice.scores)) or _follows_the_training_log(choice):
        return False
    fits = {score.predictions[-1].trainings[-1:] for score in choice.scores}
    is_within_one_fit = choice.decision.consequence in ("takes", "ranks") and len(fits) == 1 and () not in fits
    return not is_within_one_fit and decisions.has_consequence(trace, choice)


def _follows_the_training_log(choice: Followed) -> bool:
    """The log of a fit holds the training scores too, and `history["loss"]` is one of those."""
    return all(map(consulted.is_monitored, choice.scores)) and reads_a_training_figure(choice.decision.at.site.text)


def _competes(score: Score) -> bool:
    """Whether it is of a model whose training was seen, outside the log of its fit and on rows other than its own."""
    return bool(candidate(score)) and not consulted.is_monitored(score) and not _is_on_its_own_rows(score)


def _is_on_its_own_rows(score: Score) -> bool:
    prediction = score.predictions[-1]
    return prediction.rows == trained_rows(prediction)


def _reruns(choices: list[Followed]) -> list[Score]:
    """Runs of one model with other seeds, or of models out of sight, compete only where code keeps the best."""
    for choice in choices:
        weighed = {score.at.site for score in choice.scores}
        scores = [score for score in choice.group.scores if score.at.site in weighed]
        fits = {fit: score for score in scores for fit in score.predictions[-1].trainings[-1:]}
        if _are_rivals(fits):
            return list(fits.values())
        passes = {_run_of(score): score for score in choice.scores if _is_predicted_anew(score)}
        are_models = bool(passes) and all(_may_try_a_model(each) for one in passes for each in one)
        if not fits and len(passes) > 1 and are_models and _is_for_the_best(choice):
            return list(passes.values())
        if not fits and are_models and _keeps_the_best_pass(choice):
            return choice.scores[-1:] * 2  # this pass, and another like it
    return []


def _may_try_a_model(iteration: Iteration) -> bool:
    """A loop over a list does if it loads weights, as one over saved checkpoints does."""
    return not iteration.is_for_a_fold and (not iteration.over_rows or loads_weights(iteration.text))


def _is_predicted_anew(score: Score) -> bool:
    """A loop that only goes through the columns of finished predictions tries no further model."""
    return all(each in score.predictions[-1].at.iterations for each in _run_of(score))


def _is_for_the_best(choice: Followed) -> bool:
    """Whether the code speaks of the best. The highest of some scores may as well be a range, or part of a metric."""
    site = choice.decision.at.site
    return best_in(f"{assigned_name(site.document.text, site.start) or ''} {site.text}") is not None


def _are_rivals(fits: Collection[Training]) -> bool:
    """Whether several models were trained, all on the same rows."""
    return len({fit.model for fit in fits}) > 1 and len({fit.inputs.rows for fit in fits}) == 1


def _run_of(score: Score) -> tuple[Iteration, ...]:
    """The passes around a score that lie outside its loop over epochs."""
    return tuple(takewhile(lambda each: not counts_epochs(each.subject), decisions.passes_of(score)))


def _keeps_the_best_pass(choice: Followed) -> bool:
    """Whether each pass of a loop over settings weighs the score of a whole training against the best so far."""
    decision, score = choice.decision, choice.scores[-1]
    run = _run_of(score)
    is_after_training = run == decision.at.iterations and run != decisions.passes_of(score)
    keeps_the_best = decision.consequence == "picks" and best_in(decision.at.site.text) is not None
    return is_after_training and keeps_the_best and any(each.symbolic for each in run)


def _leak(trace: Trace, group: Consulted, contest: Contest) -> Leak:
    scores, choice = contest
    real = [score for score in scores if not consulted.is_baseline(score)]
    sites = list(dict.fromkeys(score.at.site for score in (real if len(real) > 1 else scores)))
    site, name = sites[min(1, len(sites) - 1)], group.name(trace, scores[1].at.calls)
    count = "several models or settings" if len(sites) < len(scores) else f"{len(scores)} models"
    message = f"{count} are scored on {name}, and no untouched set remains"
    steps = [*consulted.split_steps(trace, group), *call_steps(scores[1].at.calls)]
    steps += [step("score", other, "also scored here") for other in sites[:MAX_SHOWN] if other != site]
    if choice:
        message = f"{count} are scored on {name}, and the best is picked {choice.decision.at.site.where(site)}"
        steps.append(step("choose", choice.decision.at.site, "the best is picked here"))
    advice = f"compare them on a validation set or by cross-validation, and score only the winner on {name}"
    label = "scored on the test set again"
    steps += [] if choice else [step("figure", site, "the figures are given here")]
    leak = Leak(RULE.code, RULE.severity, group.confidence(trace), site.place, message, label, advice, tuple(steps))
    return with_figure(leak, decisions.figure_after(trace, choice)) if choice else leak


RULE = Rule("SPL401", "repeated-test-scoring", "warning", __doc__, query)
