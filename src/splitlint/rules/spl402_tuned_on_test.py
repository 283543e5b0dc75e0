"""A search is fitted or scored on test rows.

A grid search that is fitted on the test rows, an objective that returns a test score, or blend weights that are
picked by one, fit the settings to the test set. Its score is then no longer an estimate for new data.
Where the library of a search is not known, a function that nothing calls and that is named like `fitness` or
`objective` is taken for its objective.

Search on the training side, with cross-validation or a validation set, and score the result on the test set once.

Where the scored model is a new one of the searched kind, whose settings may have been copied by hand, the finding is a
note. Rows that an objective splits off for itself, and that nothing else scores, are reported at low confidence. So is
a tool that only tunes a finished model, on a file that its user names.
"""

from __future__ import annotations

from collections.abc import Iterator

from splitlint.domain.branches import compatible
from splitlint.domain.events import Score, Search
from splitlint.domain.rows import cuts_of, overlaps, sources, within
from splitlint.domain.trace import Trace
from splitlint.domain.values import taints_of
from splitlint.findings import Leak
from splitlint.guesses.figures import best_in
from splitlint.guesses.sides import sides_of_a_path
from splitlint.rules.conditions import with_figure
from splitlint.rules.exemptions import Exemption, judge
from splitlint.rules.queries import consulted, decisions, held_out
from splitlint.rules.queries.consulted import Consulted
from splitlint.rules.queries.decisions import Followed
from splitlint.rules.queries.evaluations import figure_of
from splitlint.rules.queries.shared import call_steps, code, step
from splitlint.rules.rule import Rule


def _follows(trace: Trace, search: Search, score: Score) -> bool:
    """Whether the scored model is the search's own, or one of its kind whose settings may be copied from it."""
    prediction = score.predictions[-1]
    if not compatible(search.at.branch, prediction.at.branch):
        return False
    if prediction.trainings and prediction.trainings[-1].search is not None:
        return prediction.trainings[-1].search is search
    if not within(prediction.rows, search.rows) or (search.models and not search.models & prediction.model.classes()):
        return False
    return not any(
        search.at.time < other.at.time < score.at.time and other.subject == search.subject and other.rows != search.rows
        for other in trace.searches
    )


def _score_after(trace: Trace, search: Search, group: Consulted) -> Score | None:
    """The first score of the tuned model on these rows. A search of the test set alone gives its own figure."""
    later = [each for each in group.scores if each.at.time > search.at.time and _follows(trace, search, each)]
    if not later and trace.role(search.rows) == "test" and consulted.is_test_set(trace, group):
        later = [each for each in group.scores if each.at.site == search.at.site]
    return later[0] if later else None


def _is_another_model(trace: Trace, subject: tuple[Search, Score]) -> bool:
    search, score = subject
    prediction = score.predictions[-1]
    is_its_own = score.at.site == search.at.site or any(fit.search is search for fit in prediction.trainings)
    return not is_its_own and search not in taints_of(list(prediction.model.settings.values()))


EXEMPTIONS: list[Exemption[tuple[Search, Score]]] = [
    Exemption(
        "settings-copied-by-hand",
        "the scored model is only of the searched kind, and may not have its settings",
        _is_another_model,
        "minor",
    ),
]


def _is_split_off_for_the_search(trace: Trace, choice: Followed) -> bool:
    """Whether the objective itself holds the rows out, and nothing scores them after the search."""
    at = choice.decision.at
    splits = [held_out.split_of(trace, cut, at.time) for cut in cuts_of(choice.group.rows) if cut.declared]
    is_its_own = bool(splits) and all(split and at.site in split.at.calls for split in splits)
    return is_its_own and not decisions.later_scores(choice)


def _tunes_on_what_it_is_given(trace: Trace, choice: Followed) -> bool:
    """Whether a tool trains nothing, knows of one set alone, and leaves it to its user where that set is read from."""
    if trace.trainings or set(trace.roles.values()) != {"test"} or decisions.later_scores(choice):
        return False
    if any(map(consulted.is_guessed, choice.scores)):  # the training may be out of sight as well
        return False
    return all(source.tentative and not sides_of_a_path(source.path) for source in sources(choice.group.rows))


OF_AN_OBJECTIVE: list[Exemption[Followed]] = [
    Exemption(
        "tuner-of-given-rows",
        "a finished model is tuned on whichever file the user gives, which may be a validation set",
        _tunes_on_what_it_is_given,
    ),
    Exemption(
        "split-inside-objective",
        "the objective holds these rows out for the search alone, so they are its validation set",
        _is_split_off_for_the_search,
    ),
]


def query(trace: Trace) -> Iterator[Leak]:
    for search in trace.searches:
        for group in consulted.groups(trace):
            if overlaps(search.rows, group.rows) and (score := _score_after(trace, search, group)):
                for leak in consulted.if_test_set(trace, _fitted_on_test(trace, search, group, score), group):
                    yield from judge(trace, leak, EXEMPTIONS, (search, score))
    blends = [choice for choice in decisions.followed(trace, "choice") if _picks_blend_weights(trace, choice)]
    for choice in [*decisions.followed(trace, "search"), *blends]:
        for leak in consulted.if_test_set(trace, _scored_on_test(trace, choice), choice.group):
            yield from judge(trace, leak, OF_AN_OBJECTIVE, choice)


def _picks_blend_weights(trace: Trace, choice: Followed) -> bool:
    score = choice.scores[0]
    is_for_the_best = best_in(choice.decision.at.site.text) is not None and not decisions.is_between_epochs(choice)
    blends = decisions.tuned(score, "weight") is not None and (len(consulted.candidate(score)) > 1 or is_for_the_best)
    return blends and decisions.has_consequence(trace, choice)


def _fitted_on_test(trace: Trace, search: Search, group: Consulted, score: Score) -> Leak:
    site, subject, name = search.at.site, code(search.subject), group.name(trace, search.at.calls)
    message = f"{subject} is fitted on {code(search.data)}, which includes the test rows in {name}"
    if within(search.rows, group.rows) or trace.role(search.rows) == "test":
        message = f"{subject} is fitted on the test rows in {code(search.data)}"
    steps = (
        *call_steps(search.at.calls),
        *consulted.split_steps(trace, group),
        step("score", score.at.site, "scored on those rows here"),
    )
    label, advice = "tuned on test rows here", f"fit {subject} on the training side only"
    leak = Leak(RULE.code, RULE.severity, group.confidence(trace), site.place, message, label, advice, steps)
    return with_figure(leak, figure_of(trace, score))


def _scored_on_test(trace: Trace, choice: Followed) -> Leak:
    decision, group, (score, *_) = choice
    name = group.name(trace, score.at.calls)
    what = f"the search over {code(decision.subject)}" if decision.subject else "the choice of blend weights"
    steps = (
        *consulted.split_steps(trace, group),
        *call_steps(score.at.calls),
        step("choose", decision.at.site, "the score steers the search here"),
    )
    message, label = f"{what} follows the score on {name}", "scored on test rows here"
    advice = f"score on a validation set or by cross-validation, and keep {name} for the final figure"
    leak = Leak(RULE.code, RULE.severity, group.confidence(trace), score.at.site.place, message, label, advice, steps)
    return with_figure(leak, decisions.figure_after(trace, choice))


RULE = Rule("SPL402", "tuned-on-test", "warning", __doc__, query)
