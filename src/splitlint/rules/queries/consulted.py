"""Held-out rows with the scores on them, and whether they are a test set or may be consulted freely."""

from __future__ import annotations

from collections import Counter, defaultdict
from collections.abc import Iterator
from itertools import chain
from typing import NamedTuple

from splitlint.domain.branches import compatible
from splitlint.domain.events import Prediction, Score, Training
from splitlint.domain.rows import (
    Piece,
    Rows,
    Side,
    Source,
    are_nameless,
    cuts_of,
    disjoint,
    ordered,
    outside,
    overlaps,
    sides_of,
    sources,
    union,
    within,
)
from splitlint.domain.site import Site
from splitlint.domain.taints import Tuned, pick
from splitlint.domain.trace import Trace
from splitlint.domain.values import NONE, Iteration, key_of, text_of
from splitlint.findings import Confidence, Leak, Step
from splitlint.guesses.doubles import only_turns_training_off
from splitlint.guesses.figures import assigned_name
from splitlint.guesses.measures import (
    calls_what_validates,
    is_about_an_agent,
    is_measure,
    names_a_loader,
    picks_a_column,
    sides_in,
)
from splitlint.guesses.names import Role, role_of
from splitlint.guesses.sides import SIDE_WORDS, may_score_either_side, side_of_set, sides_of_a_path, sides_read_by
from splitlint.rules.exemptions import Exemption, applying, waive
from splitlint.rules.queries import held_out
from splitlint.rules.queries.doubles import double_of, is_read_again, validates_on_the_test_set
from splitlint.rules.queries.shared import code, once, rows_name

MAX_BRANCHES = 8  # in which the largest set of rivals is looked for


class Consulted(NamedTuple):
    """Held-out rows with the scores on them, in order."""

    rows: Rows
    scores: list[Score]

    def name(self, trace: Trace, calls: tuple[Site, ...]) -> str:
        """What the user calls them, as seen from a statement that these calls lead to."""
        if is_guessed(self.scores[0]):
            return f"the {trace.role(self.rows)} set"
        given = self.scores[0].predictions[-1].data.partition(", ")[0]
        is_visible = given.isidentifier() and self.scores[0].predictions[-1].at.calls == calls
        name = rows_name(trace, self.rows, code(given) if is_visible else "the held-out rows", calls)
        return "the test set" if trace.role(self.rows) == "test" and role_of(name) is None else name

    def confidence(self, trace: Trace) -> Confidence:
        return "high" if trace.role(self.rows) == "test" and not is_guessed(self.scores[0]) else "medium"


def candidate(score: Score) -> frozenset[object]:
    """Equal for two scores of the same model, or of the same blend."""
    return frozenset(prediction.trainings[-1].candidate for prediction in score.predictions if prediction.trainings)


def rivals(scores: list[Score]) -> list[Score]:
    """The first score of each model that one run of the program can score."""
    best: list[Score] = []
    for start in list({score.at.branch: score for score in scores}.values())[:MAX_BRANCHES]:
        chosen: dict[object, Score] = {}
        for score in scores:
            if all(compatible(score.at.branch, other.at.branch) for other in (start, *chosen.values())):
                chosen.setdefault(candidate(score), score)
        best = max(best, list(chosen.values()), key=len)
    return best


def is_baseline(score: Score) -> bool:
    return all("baseline" in prediction.model.traits for prediction in score.predictions)


def is_guessed(score: Score) -> bool:
    """Whether only names show that there is such a score, and on which side."""
    return score.predictions[-1].model.is_guessed


def is_of_a_hook(score: Score) -> bool:
    """Whether it was guessed where a method weighs it against its best, so that some caller runs it time and again."""
    return is_guessed(score) and score.compared and not score.at.iterations and "(" not in score.at.site.text


def is_monitored(score: Score) -> bool:
    return all(prediction.monitored for prediction in score.predictions)


@once
def consulted(trace: Trace) -> dict[Score, Consulted]:
    """For each score on held-out rows, those rows with all their scores."""
    trained = set(held_out.predictions_after_training(trace))
    by_rows: dict[tuple[Rows, object], list[Score]] = defaultdict(list)
    for score in trace.scores:
        predictions = [each for each in score.predictions if each in trained or _is_for_test_rows(trace, each)]
        if not predictions or score.is_output:
            continue
        rows = _base_rows(trace, predictions[-1])
        role = trace.role(rows)
        is_one_set = len({prediction.rows for prediction in predictions}) == 1
        if role == "test" or (is_one_set and role != "train" and outside(rows, held_out.trained_rows(predictions[-1]))):
            by_rows[rows, _task(trace, predictions[-1])].append(score)
    _fold_into_test_sets(trace, by_rows)
    groups = [Consulted(rows, scores) for (rows, _), scores in by_rows.items()]
    return {score: group for group in groups for score in group.scores}


@once
def groups(trace: Trace) -> list[Consulted]:
    return list({id(group): group for group in consulted(trace).values()}.values())


def _fold_into_test_sets(trace: Trace, by_rows: dict[tuple[Rows, object], list[Score]]) -> None:
    """A validation set that is drawn from a test set is that test set, if the whole of it is scored too."""
    tests = [key for key in by_rows if trace.role(key[0]) == "test"]
    for rows, task in [key for key in by_rows if trace.role(key[0]) == "validation"]:
        if test := next((key for key in tests if key[1] == task and within(rows, key[0])), None):
            by_rows[test] = sorted(by_rows[test] + by_rows.pop((rows, task)), key=lambda score: score.at.time)


def _is_for_test_rows(trace: Trace, prediction: Prediction) -> bool:
    """Of a model that is loaded, or whose training was lost, only names can tell which rows are held out."""
    rows = prediction.rows
    return not prediction.training and (trace.role(rows) == "test" or rows in _made_of_the_test_set(trace))


@once
def _made_of_the_test_set(trace: Trace) -> set[Rows]:
    return {made.rows for made in trace.sides.derived if made.origin == "test" and not made.split_off}


def _base_rows(trace: Trace, prediction: Prediction) -> Rows:
    """The rows without the filters and bootstrap draws that were applied to them last, but for one that names them."""
    redrawn = ("filter", "opaque", "random") if prediction.inputs.state.has("copy") else ("filter", "opaque")
    pieces = set()
    for piece in prediction.rows:
        while piece.sides and not (cut := piece.sides[-1][0]).declared and cut.kind in redrawn:
            wider = piece._replace(sides=piece.sides[:-1])
            if trace.roles.get(piece) == "test" and trace.role(frozenset((wider,))) != "test":
                break
            piece = wider
        pieces.add(piece)
    base = frozenset(pieces)
    return prediction.rows if overlaps(base, held_out.trained_rows(prediction)) else base


def _task(trace: Trace, prediction: Prediction) -> object:
    """Models of different labels or quantiles do not compete. Labels differ by their names, or from pass to pass."""
    settings = prediction.model.settings
    if "quantile" in settings or "quantile" in map(text_of, settings.values()):
        return key_of(settings.get("quantile") or settings.get("alpha") or NONE)
    if not prediction.trainings:
        return None
    training = prediction.trainings[-1]
    return _passes_that_pick_the_label(training) or (None if None in _label_names(trace) else _label_name(training))


def _passes_that_pick_the_label(training: Training) -> tuple[Iteration, ...]:
    taken = training.labels.table.taken[:1] if training.labels else ()
    return tuple(each for site in taken for each in training.at.iterations if picks_a_column(site.text, each.subject))


def _label_name(training: Training) -> object:
    name = training.labels.table.name if training.labels else None
    return name if isinstance(name, (str, tuple)) else None


@once
def _label_names(trace: Trace) -> set[object]:
    return {_label_name(training) for training in trace.trainings}


def _has_untouched_set(trace: Trace, group: Consulted) -> bool:
    trained = held_out.trained_rows(group.scores[0].predictions[-1])
    return any(_is_untouched(trace, other, group, trained) for other in groups(trace))


def _is_untouched(trace: Trace, other: Consulted, group: Consulted, trained: Rows) -> bool:
    """Whether another labelled set scores one model of the same data, after the reuse has begun."""
    final = [score for score in other.scores if not is_baseline(score) and not _stands_in_for(group, score)]
    if other is group or not final or not disjoint(other.rows, group.rows) or overlaps(other.rows, trained):
        return False
    if is_fold(trace, other) or any(map(is_monitored, final)) or is_unknown_value(trace, other.rows):
        return False
    if is_read_again(trace, double_of(trace, group.rows, group.scores), other.rows):
        return False
    prediction = final[-1].predictions[-1]
    is_same_model = not is_guessed(final[-1]) and prediction.model is group.scores[0].predictions[-1].model
    same_data = overlaps(held_out.trained_rows(prediction), trained) if trained else is_same_model
    if trace.role(group.rows) == "validation" and trace.role(other.rows) != "validation":
        return same_data
    is_named = trace.role(other.rows) == "validation" or trace.role(group.rows) == "test"
    if is_named and not _deciding(trace).isdisjoint(final):
        return False
    if trace.role(other.rows) == trace.role(group.rows) == "test" and final[-1].at.time < group.scores[0].at.time:
        return False  # as when an earlier script has read the same test set
    last = final[-1].at.time > group.scores[-1].at.time or trace.role(other.rows) != "validation"
    return same_data and last and len(rivals(final)) == 1


@once
def _deciding(trace: Trace) -> set[Score]:
    return {score for decision in trace.decisions for score in decision.scores}


def _stands_in_for(group: Consulted, score: Score) -> bool:
    """Whether the same statement scores the group in another run, as when a missing validation set falls back on it."""
    pairs = ((own.at, score.at) for own in group.scores)
    made = ((own.predictions[-1].at, score.predictions[-1].at) for own in group.scores)
    return any(
        (own.site, own.calls) == (at.site, at.calls) and not compatible(own.assumed, at.assumed)
        for own, at in chain(pairs if score.at.assumed else (), made if score.predictions[-1].at.assumed else ())
    )


def is_unknown_value(trace: Trace, rows: Rows) -> bool:
    """Whether the rows are all of a value with no name or origin, which may be one made-up example or no data."""
    return are_nameless(rows) and not any(piece.sides for piece in rows) and trace.role(rows) is None


def _is_part_of_the_test_set(trace: Trace, group: Consulted) -> bool:
    """Whether the rows were split off a test set that is cross-validated, or is also used whole."""
    return any(_is_split_off_the_test_set(trace, group, piece) for piece in group.rows if piece.sides)


def _is_split_off_the_test_set(trace: Trace, group: Consulted, piece: Piece) -> bool:
    if not piece.sides[-1][0].declared:
        return False
    *outer, (cut, side) = piece.sides
    whole = frozenset((piece._replace(sides=tuple(outer)),))
    split = held_out.split_of(trace, cut, group.scores[0].at.time)
    if (trace.role(whole) or role_of(split.subject if split else "")) != "test":
        return False
    if cut.kind == "fold":
        return any(earlier.declared and is_held for earlier, is_held in outer)
    if overlaps(whole, held_out.trained_rows(group.scores[0].predictions[-1])):
        return False
    is_rest_discarded = trace.names.get(piece._replace(sides=(*outer, (cut, 1 - side)))) == "_"
    return is_rest_discarded or any(other.rows == whole for other in groups(trace))


def is_fold(trace: Trace, group: Consulted) -> bool:
    """Whether the rows are a fold, or are held out inside a fit or a search. Folds of the test set are none."""
    if _is_part_of_the_test_set(trace, group):
        return False
    for cut in cuts_of(group.rows):
        split = held_out.split_of(trace, cut, group.scores[0].at.time)
        if cut.kind == "fold" or (split and (split.folds or split.inner)):
            return True
    return False


def is_test_set(trace: Trace, group: Consulted) -> bool:
    """Whether names show that these are test rows."""
    return trace.role(group.rows) == "test" or _is_part_of_the_test_set(trace, group) or _is_a_double(trace, group)


def _is_a_double(trace: Trace, group: Consulted) -> bool:
    return double_of(trace, group.rows, group.scores) is not None


def _is_validation(trace: Trace, group: Consulted) -> bool:
    """By their own name, or because only a validation loader ever serves them."""
    scores = (score for each in groups(trace) if _holds_all_of(group, each) for score in each.scores)
    served = {role_of(score.predictions[-1].inputs.state.served_as) for score in scores}
    is_called_so = (
        trace.role(group.rows) == "validation" or served == {"validation"} or _is_only_called_validation(trace, group)
    )
    return is_called_so and not (_is_part_of_the_test_set(trace, group) or _is_a_double(trace, group))


def _is_only_called_validation(trace: Trace, group: Consulted) -> bool:
    """Whether no word of the user's says `test`, but only a library's key or a flag such as `train=False`.

    Not so where other rows of the same data are scored as the validation set.
    """
    names = {name: role_of(name) for name in trace.aliases.get(group.rows, ())}
    if any(cut.declared for cut in cuts_of(group.rows)):
        names.pop("test", None)
    elif not all(source.name == "test" and only_turns_training_off(source.site.text) for source in sources(group.rows)):
        return False
    if set(names.values()) != {"validation"} or trace.role(group.rows) != "test":
        return False
    beside = (other.rows for other in groups(trace) if sources(other.rows) == sources(group.rows))
    return not any(trace.role(rows) == "validation" and disjoint(rows, group.rows) for rows in beside)


def _is_read_from_validation_files(trace: Trace, group: Consulted) -> bool:
    """Whether the rows are all that is kept under a name such as `val`, and so no test set, whatever holds them."""
    if any(cut.declared for cut in cuts_of(group.rows)) or _is_a_double(trace, group):
        return False
    is_filed_so = all(_sides_asked_for(source) == {"validation"} for source in sources(group.rows))
    return is_filed_so and not _has_both_loaders(trace)


@once
def _has_both_loaders(trace: Trace) -> bool:
    """Whether the code keeps a validation set beside its test set, so that the second is meant to be another."""
    names = (name for own in trace.aliases.values() for name in own)
    return {role_of(name) for name in names if names_a_loader(name)} >= {"validation", "test"}


def _sides_asked_for(source: Source) -> set[Role]:
    """Those that its path names, or else the nearest call that led to reading it and names any."""
    calls = (sides_read_by(call.text) for call in (source.site, *reversed(source.calls)))
    return sides_of_a_path(source.path) or next(filter(None, calls), set())


def _holds_all_of(group: Consulted, other: Consulted) -> bool:
    """As the sides of several datasets do, once a choice among them is widened, with the side of each one."""
    return other is group or other.rows < group.rows


def _sides_set_aside(trace: Trace, rows: Rows) -> list[Side]:
    """What earlier splits held out, before the rest was split again to give these rows. By hand, it takes a name."""
    return [
        (cut, 1 - side)
        for source, sides in rows
        for at, (cut, side) in enumerate(sides)
        if cut.kind != "fold" and any(later.declared for later, _ in sides[at + 1 :])
        if (side == 0 if cut.declared else trace.roles.get(Piece(source, (*sides[:at], (cut, 1 - side)))) == "test")
    ]


def _scored_on(trace: Trace, side: Side) -> list[Consulted]:
    return [group for group in groups(trace) if any(side in piece.sides for piece in group.rows)]


def _has_unscored_outer_side(trace: Trace, group: Consulted) -> bool:
    return any(not _scored_on(trace, side) for side in _sides_set_aside(trace, group.rows))


def _is_nested_in_a_fold(trace: Trace, group: Consulted) -> bool:
    """Whether the rows are an inner fold, or are taken from the training side of a fold whose scores decide nothing."""
    sides = sides_of(group.rows)
    outer = [cut for cut, side in sides[:-1] if cut.kind == "fold" and not side]
    if outer and any(cut.kind == "fold" and cut.declared and side and cut.site != outer[0].site for cut, side in sides):
        return True
    return any(_deciding(trace).isdisjoint(other.scores) for cut in outer for other in _scored_on(trace, (cut, 1)))


def _is_a_fold_of_the_training_file(trace: Trace, group: Consulted) -> bool:
    """Whether the rows are a fold of what is loaded as training data, and a test set that is loaded apart is scored."""
    origins = sources(group.rows)
    if not all(role_of(source.name) == "train" for source in origins) or not is_fold(trace, group):
        return False
    others = (other for other in groups(trace) if origins.isdisjoint(sources(other.rows)))
    return any(trace.role(other.rows) == "test" and not is_fold(trace, other) for other in others)


def _is_inner_validation(trace: Trace, group: Consulted) -> bool:
    if _is_nested_in_a_fold(trace, group) or _is_a_fold_of_the_training_file(trace, group):
        return True
    outer = [other for side in _sides_set_aside(trace, group.rows) for other in _scored_on(trace, side)]
    if any(trace.role(other.rows) == "test" for other in outer):
        return True
    return (_is_validation(trace, group) or is_fold(trace, group)) and _has_unscored_outer_side(trace, group)


def _predicts_unlabelled(trace: Trace, group: Consulted) -> bool:
    """Whether the final predictions go to a separate file that is never scored, as in a competition."""
    rows, scored = group.rows, [other.rows for other in groups(trace)]
    for prediction in held_out.predictions_after_training(trace):
        final = prediction.rows
        if prediction.scored or not sources(held_out.trained_rows(prediction)) & sources(rows):
            continue
        loaded = all(source.kind != "unknown" or trace.role(final) == "test" for source in sources(final))
        apart = not sources(final) & sources(rows) or (len(sources(rows)) > 1 and not overlaps(final, rows))
        if loaded and apart and not any(within(final, other) for other in scored):
            return True
    return False


def _comes_from_the_caller(trace: Trace, group: Consulted) -> bool:
    """Of a guessed score, the test rows that the code names stand for those that were scored."""
    rows = _named_test_rows(trace) if is_guessed(group.scores[0]) and group.scores[0].at.program else group.rows
    return bool(rows) and all(piece.source.kind == "parameter" for piece in rows)


def _named_test_rows(trace: Trace) -> Rows:
    return frozenset(piece for piece, role in _named_sides(trace).items() if role == "test")


@once
def _named_sides(trace: Trace) -> dict[Piece, Role]:
    """The sides of the rows that the code names, without those that only stand in for the rows of a guessed score."""
    guessed = union(score.predictions[-1].rows for score in trace.scores if is_guessed(score))
    return {piece: role for piece, role in trace.roles.items() if piece not in guessed}


def _is_only_called_test(trace: Trace, group: Consulted) -> bool:
    """Whether a guess from names is in doubt: nothing trains around it, or a call hands in or reads validation rows."""
    if not is_guessed(group.scores[0]):
        return False
    handed_in = [sides_in(call.text) for score in group.scores for call in score.at.calls]
    is_training = bool(trace.trainings) or any(each.trains for score in group.scores for each in score.at.iterations)
    is_of_a_model = is_training or any(pick(score.taints, Tuned) or is_of_a_hook(score) for score in group.scores)
    site = group.scores[0].at.site
    if role_of(assigned_name(site.document.text, site.start) or "") is None and calls_what_validates(
        site.text, site.document.text
    ):
        return True
    is_given_validation = any("validation" in sides and "test" not in sides for sides in handed_in)
    return not is_of_a_model or (is_given_validation and not validates_on_the_test_set(trace))


def _has_no_test_rows(trace: Trace, group: Consulted) -> bool:
    """Whether a figure is called a test score in a program that names validation rows, and no test rows."""
    if not is_guessed(group.scores[0]) or "test" in sides_in(group.scores[0].at.site.text):
        return False
    sides = set(_named_sides(trace).values())
    return "validation" in sides and "test" not in sides and group.rows not in trace.aliases


def _is_named_test_in_passing(trace: Trace, group: Consulted) -> bool:
    """Whether the code that uses the rows calls them validation rows, and only a helper or a lost split differs."""
    rows = group.rows
    if trace.role(rows) != "test" or any(role_of(source.name) == "test" for source in sources(rows)):
        return False
    if _is_a_double(trace, group) or _is_part_of_the_test_set(trace, group):
        return False
    depths: dict[Role | None, list[int]] = defaultdict(list)
    aliases = trace.aliases.get(rows, {})
    stems = Counter(SIDE_WORDS.sub("", name) for name in aliases if not is_measure(name))  # `val_env` and `test_env`
    for name, calls in aliases.items():
        if (side_of_set(name) or stems[SIDE_WORDS.sub("", name)] > 1) and not may_score_either_side(name):
            depths[role_of(name)].append(len(calls))
    if depths["test"] and depths["validation"] and min(depths["validation"]) < min(depths["test"]):
        return True
    served = {role_of(score.predictions[-1].inputs.state.served_as) for score in group.scores}
    is_unclear = all(piece.sides and piece.sides[-1][0].kind in ("part", "opaque") for piece in rows)
    return is_unclear and "validation" in served and not depths["validation"]


def _has_lost_its_side(trace: Trace, group: Consulted) -> bool:
    """Whether `test` has stuck to an unknown value that also gives the other sides, or is read as validation data."""
    rows, origins = group.rows, sources(group.rows)
    if trace.role(rows) != "test" or not all(each.tentative and role_of(each.name) != "test" for each in origins):
        return False
    if any(cut.declared for cut in cuts_of(rows)) or _is_a_double(trace, group):
        return False
    if all(role_of(each.name) == "validation" for each in origins):
        is_called_test = any(
            not calls and role_of(name) == "test" for name, calls in trace.aliases.get(rows, {}).items()
        )
        tests = (piece for piece, role in trace.roles.items() if role == "test")
        return not is_called_test and any(role_of(piece.source.name) == "test" for piece in tests)
    named = frozenset(_named_around(trace, piece) for piece in rows)
    names = [name for some, own in trace.aliases.items() if within(some, named) for name in own]
    sides = set(map(role_of, names))
    if {role for piece, role in trace.roles.items() if within(frozenset((piece,)), named)} >= {"train", "validation"}:
        return True
    return "train" in sides and ("validation" in sides or ("test" in sides and "test" not in " ".join(names).lower()))


def _named_around(trace: Trace, piece: Piece) -> Piece:
    """The widest rows that it was taken from and that are called test rows."""
    around = (piece._replace(sides=piece.sides[:count]) for count in range(len(piece.sides)))
    return next((each for each in around if trace.roles.get(each) == "test"), piece)


def _is_other_data(trace: Trace, group: Consulted) -> bool:
    """Whether the rows are read apart from the training rows, and neither a name nor a split call holds them out."""
    trained = sources(held_out.trained_rows(group.scores[0].predictions[-1]))
    is_unsplit = not any(cut.declared for cut in cuts_of(group.rows))
    return is_unsplit and trace.role(group.rows) is None and trained.isdisjoint(sources(group.rows))


def _are_new_episodes(trace: Trace, group: Consulted) -> bool:
    return are_nameless(group.rows) and is_about_an_agent(trace.name(group.rows) or "")


CHOSEN_BY_FOLDS: Exemption[Consulted] = Exemption(
    "chosen-by-folds", "choosing by the folds of a cross-validation is what they are for", is_fold, "correct"
)
NOT_A_TEST_SET: list[Exemption[Consulted]] = [
    Exemption("untouched-set", "another labelled set is scored once at the end", _has_untouched_set, "correct"),
    Exemption(
        "inner-validation",
        "these rows come from the training side of an earlier split, which sets a test set aside",
        _is_inner_validation,
        "correct",
    ),
    Exemption("validation-set", "these rows are a validation set, though no test set follows", _is_validation),
    Exemption(
        "validation-files", "these rows are read from the files of a validation set", _is_read_from_validation_files
    ),
    Exemption(
        "outer-side-unscored", "an earlier split set rows aside that may be scored elsewhere", _has_unscored_outer_side
    ),
    Exemption("competition-file", "the final predictions go to a file without labels", _predicts_unlabelled),
    Exemption(
        "rows-from-caller",
        "the rows are a parameter, and the caller may keep others",
        _comes_from_the_caller,
        "unproven",
    ),
    Exemption("data-of-no-side", "nothing shows that this other data is a test set", _is_other_data, "unproven"),
    Exemption(
        "test-in-passing",
        "the code that uses these rows calls them a validation set, and only a helper calls them a test set",
        _is_named_test_in_passing,
    ),
    Exemption(
        "side-lost", "the rows were not followed, and may as well be the validation set", _has_lost_its_side, "unproven"
    ),
    Exemption("new-episodes", "an agent is tested on new episodes each time", _are_new_episodes),
    Exemption(
        "only-called-test",
        "only a name says that this is a test score, and may mislead",
        _is_only_called_test,
        "unproven",
    ),
    Exemption("no-test-rows", "the only held-out rows that the code names are a validation set", _has_no_test_rows),
]


def if_test_set(
    trace: Trace, leak: Leak, group: Consulted, on_folds: Exemption[Consulted] = CHOSEN_BY_FOLDS
) -> Iterator[Leak]:
    """The leak, as far as these rows give the final figure."""
    return waive(trace, leak, applying(trace, [on_folds, *NOT_A_TEST_SET], group))


def split_steps(trace: Trace, group: Consulted) -> list[Step]:
    if double := double_of(trace, group.rows, group.scores):
        return [Step("load", double.at.site.place, f"{code(double.name)} is made from the {double.origin} set here")]
    piece = ordered(group.rows)[0]
    trained = {side for each in held_out.trained_rows(group.scores[0].predictions[-1]) for side in each.sides}
    for cut, side in reversed(piece.sides):
        is_apart = cut.declared or (cut, side) not in trained
        if is_apart and (split := held_out.split_of(trace, cut, group.scores[0].at.time)) is not None:
            return [held_out.split_step(split)]
    return [Step("load", piece.source.site.place, "the test set comes from here")]
