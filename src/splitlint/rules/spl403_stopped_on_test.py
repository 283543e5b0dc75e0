"""Early stopping, the best checkpoint or the learning rate follows the test set.

The epoch that does best on the test set is picked for that reason, so its test score is too good.

With a large test set and a smooth learning curve, the effect is usually small. It grows as the score gets noisier.

Take a validation set from the training side, and let that steer training.

A check that only raises, prints or marks a plot decides nothing. Nor does a best score that is never updated or never
shown, or a Keras callback whose patience outlasts the fit. Where the test set gives no figure but the log of the fit,
the finding is a note. So it is where a callback saves the best checkpoint, and the script scores the last epoch.
A test set that is only scored after each epoch is reported at low confidence, and so is
stopping on the fold that is scored, or on a validation set that also gives the only figure. Taking the best epoch by
hand on a fold that the code calls its test set is reported, where that best score is the fold's figure. It is a
note where that fold saves a checkpoint or stops training.

An inner fold of a nested cross-validation is a validation set, whatever it is called. So is a fold of a training file,
where a test file is scored too.

The best test score has low confidence too where it is only given beside that of the model which validation picked.
A test score that every epoch takes before that pick is no such figure.

A validation set that is loaded from the test split is the test set. So is one that a test loader serves again for the
final figure. A set that is only called `test`, and is read from a folder or setting such as `val`, is a validation set.

Where the model, the loader or the metric is out of sight, names such as `test_acc` show which side a figure is from.
So do a query set with its gallery, and a test loader of a target domain that is trained on without labels.
Such a finding has medium confidence.
"""

from __future__ import annotations

from collections.abc import Iterator

from splitlint.domain.branches import choices_needed
from splitlint.domain.events import Decision, Moment, Score
from splitlint.domain.rows import overlaps
from splitlint.domain.trace import Trace
from splitlint.findings import Leak
from splitlint.guesses.figures import names_an_upper_bound
from splitlint.guesses.names import role_of
from splitlint.guesses.sides import restores_a_model
from splitlint.rules.conditions import with_figure
from splitlint.rules.exemptions import Exemption, judge
from splitlint.rules.queries import consulted, decisions
from splitlint.rules.queries.consulted import Consulted
from splitlint.rules.queries.decisions import Followed
from splitlint.rules.queries.evaluations import evaluations, reports
from splitlint.rules.queries.shared import call_steps, flow_steps, step
from splitlint.rules.rule import Rule

MAX_SHOWN = 4  # other decisions by the same score on the path
_CHOICES = {"stops": "early stopping", "saves": "the choice of the checkpoint"}


def _gives_only_a_log(trace: Trace, choice: Followed) -> bool:
    if not all(map(consulted.is_monitored, choice.scores)) or any(score in reports(trace) for score in choice.scores):
        return False
    return not any(
        each.at.time > choice.decision.at.time and not each.monitored and overlaps(each.rows, choice.group.rows)
        for each in evaluations(trace)
    )


def _is_never_loaded(trace: Trace, choice: Followed) -> bool:
    """Whether a callback only writes the best weights to a file, and the script goes on to score the last ones."""
    stops = [each.decision for each in decisions.followed(trace, "stop") if each.group is choice.group]
    only_saves = choice.decision in stops and all("ModelCheckpoint" in each.subject for each in stops)
    later = decisions.later_scores(choice) if only_saves else []
    files = {each.site.document for score in later for each in (score.at, choice.decision.at)}
    files |= {call.document for score in later for call in score.at.calls}
    return bool(later) and not any(restores_a_model(file.text) for file in files)


def _is_part_of_an_unknown_whole(trace: Trace, choice: Followed) -> bool:
    """Whether validation rows are followed, and the test set seems to be all of the value that they are taken from."""
    is_whole = all(piece.source.tentative and not piece.sides for piece in choice.group.rows)
    followed = choice.scores[-1].predictions[-1].rows
    return is_whole and followed != choice.group.rows and trace.role(followed) == "validation"


def _may_be_validation(trace: Trace, choice: Followed) -> bool:
    if consulted.is_unknown_value(trace, choice.group.rows):
        return True  # two sets that were both lost in it only look the same
    if _is_part_of_an_unknown_whole(trace, choice):
        return True
    return not consulted.is_test_set(trace, choice.group) and not decisions.later_scores(choice)


def _needs_two_choices(trace: Trace, choice: Followed) -> bool:
    """Whether the decision follows validation rows too, and test rows only if two unknown options fall one way."""
    here = [
        other
        for other in decisions.followed(trace, choice.decision.kind)
        if other.decision.at.site == choice.decision.at.site
    ]
    tested = [other for other in here if consulted.is_test_set(trace, other.group)]
    runs = [score.predictions[-1].at.assumed for other in tested for score in other.scores]
    are_all_called_test = all(role_of(trace.name(other.group.rows) or "") == "test" for other in here)
    return len(tested) < len(here) and not are_all_called_test and choices_needed(runs) > 1


def _is_beside_an_honest_figure(trace: Trace, choice: Followed) -> bool:
    """Whether validation rows pick the epoch, the test set is scored after that, and its best is only a remark."""
    decision = choice.decision
    captions = (each.at.site.text for each in trace.outputs if not set(choice.scores).isdisjoint(each.scores))
    later, is_a_bound = decisions.later_scores(choice), any(map(names_an_upper_bound, captions))
    if decision.consequence not in ("takes", "picks") or not (later or is_a_bound):
        return False
    loops = {each.loop for score in choice.scores for each in decisions.passes_of(score)}
    in_the_loop = (each for each in trace.decisions if not loops.isdisjoint(one.loop for one in each.at.iterations))
    picks = [each.at for each in in_the_loop if _follows_validation_rows(trace, each, choice.group)]
    if not picks or _saves_by_the_test_set(trace, choice):
        return False
    return is_a_bound or not all(_is_taken_before(score, picks) for score in later)


def _is_taken_before(score: Score, picks: list[Moment]) -> bool:
    """Whether an epoch takes the score before validation rows have their say in it, so that it is only a log."""
    own = [at.time for at in picks if score.at.iterations[: len(at.iterations)] == at.iterations]
    return bool(own) and score.at.time < min(own)


def _follows_validation_rows(trace: Trace, decision: Decision, tested: Consulted) -> bool:
    followed = {score.predictions[-1].rows for score in decision.scores}
    return any(trace.role(rows) == "validation" for rows in followed - {tested.rows})


def _saves_by_the_test_set(trace: Trace, choice: Followed) -> bool:
    made = [*decisions.followed(trace, "choice"), *decisions.followed(trace, "stop")]
    return any(each.group is choice.group and each.decision.consequence in ("saves", "stops") for each in made)


def _stops_on_a_fold(trace: Trace, group: Consulted) -> bool:
    """Not so where code takes the best epoch of a fold that it calls the test set: that maximum is its figure."""
    by_hand = [choice for choice in decisions.followed(trace, "choice") if choice.group is group]
    keeps_the_best = any(decisions.is_between_epochs(each) and not decisions.later_scores(each) for each in by_hand)
    return consulted.is_fold(trace, group) and not (keeps_the_best and trace.role(group.rows) == "test")


def _trains_by_its_own_fold(trace: Trace, choice: Followed) -> bool:
    return choice.decision.consequence in ("saves", "stops") and consulted.is_fold(trace, choice.group)


ON_FOLDS: Exemption[Consulted] = Exemption(
    "stopped-on-scored-fold", "training follows the fold that is scored, which is common practice", _stops_on_a_fold
)
EXEMPTIONS: list[Exemption[Followed]] = [
    *decisions.DECIDES_NOTHING,
    Exemption(
        "beside-an-honest-figure",
        "validation rows pick the model that is scored last, and the best test score is only given beside that",
        _is_beside_an_honest_figure,
    ),
    Exemption("two-choices", "two options that are not known must both fall one way", _needs_two_choices, "unproven"),
    Exemption(
        "unnamed-and-not-scored-again", "nothing shows that these rows are the test set", _may_be_validation, "unproven"
    ),
    Exemption(
        "checkpoint-by-its-fold", "to keep a model by its own fold is common practice", _trains_by_its_own_fold, "minor"
    ),
    Exemption("only-a-training-log", "these rows give no figure but the log of the fit", _gives_only_a_log, "minor"),
    Exemption(
        "checkpoint-not-loaded", "the figure is of the last epoch, and not of the best", _is_never_loaded, "minor"
    ),
]


def query(trace: Trace) -> Iterator[Leak]:
    epochs = [choice for choice in decisions.followed(trace, "choice") if decisions.is_between_epochs(choice)]
    by_model: dict[object, list[Followed]] = {}
    for choice in [*decisions.followed(trace, "stop"), *epochs]:
        prediction = choice.scores[-1].predictions[-1]
        if not decisions.only_lists(choice):
            model = None if prediction.model.is_guessed else (prediction.model.site, prediction.at.site)
            by_model.setdefault((choice.group.rows, model), []).append(choice)
    for choices in by_model.values():
        first, *others = sorted(choices, key=lambda choice: not decisions.has_consequence(trace, choice))
        for leak in judge(trace, _leak(trace, first, others), EXEMPTIONS, first):
            yield from consulted.if_test_set(trace, leak, first.group, ON_FOLDS)
    steered = {first.group.rows for first, *_ in by_model.values()}
    for group in consulted.groups(trace):
        watched = next(filter(decisions.is_of_an_epoch, group.scores), None)
        if watched and group.rows not in steered and trace.role(group.rows) == "test":
            yield from consulted.if_test_set(trace, _watched(trace, group, watched), group)


def _leak(trace: Trace, choice: Followed, others: list[Followed]) -> Leak:
    decision, group, scores = choice
    name = group.name(trace, decision.at.calls)
    what = decision.subject or _CHOICES.get(decision.consequence, "the choice of the best epoch")
    site = decision.at.site
    if decision.given is not None and not site.holds(decision.given):
        site = decision.given
    steps = [
        step("train", decision.at.site, "trained here"),
        *consulted.split_steps(trace, group),
        *call_steps(decision.at.calls),
        *flow_steps(scores[-1].predictions[-1].inputs)[-1:],
    ]
    if decision.given is not None:
        steps.append(step("score", decision.given, "given as validation data here"))
    steps += [
        step("choose", other.decision.at.site, "also decided here")
        for other in others[:MAX_SHOWN]
        if other.decision.at.site != decision.at.site
    ]
    final = decisions.later_scores(choice)[-1:]
    steps += [step("score", each.at.site, "the same rows give the final figure") for each in final]
    is_named = consulted.is_test_set(trace, group) and not consulted.is_guessed(scores[-1])
    score = "the test score" if is_named else "the score"
    message, label = f"{what} follows {score} on {name}", "steered by test rows here"
    advice = f"take a validation set from the training side for this, and keep {name} for the final figure"
    leak = Leak(RULE.code, RULE.severity, group.confidence(trace), site.place, message, label, advice, tuple(steps))
    return with_figure(leak, decisions.figure_after(trace, choice))


def _watched(trace: Trace, group: Consulted, score: Score) -> Leak:
    """No code decides by the score, but whoever reads the log may."""
    name = group.name(trace, score.at.calls)
    message = f"{name} is scored after every epoch, so whoever reads the log can pick the epoch by it"
    advice = f"watch a validation set during training, and score {name} once at the end"
    steps = (*consulted.split_steps(trace, group), *call_steps(score.at.calls))
    return Leak(RULE.code, "note", "low", score.at.site.place, message, "scored in every epoch here", advice, steps)


RULE = Rule("SPL403", "stopped-on-test", "warning", __doc__, query)
