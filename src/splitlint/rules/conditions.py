"""What every leak needs, whichever rule finds it: a split, a figure that suffers, and proof to be an error."""

from __future__ import annotations

from collections import defaultdict
from collections.abc import Iterator
from typing import NamedTuple

from splitlint.domain.events import Split
from splitlint.domain.gaps import WIDENED
from splitlint.domain.rows import Cut, cuts_of, overlaps, sides_of, sources, union, within
from splitlint.domain.site import Site
from splitlint.domain.trace import Trace
from splitlint.findings import CONFIDENCES, Leak, Place, StepRole
from splitlint.guesses.names import Role
from splitlint.guesses.steps import may_train_or_score
from splitlint.guesses.unit_tests import is_test_code
from splitlint.rules.exemptions import Exemption, judge
from splitlint.rules.queries import held_out
from splitlint.rules.queries.evaluations import (
    Evaluation,
    Figure,
    evaluations,
    evaluations_of,
    is_built_in,
    is_put_to_use,
    main_figure,
    only_shards,
    stays_in_fit,
)
from splitlint.rules.queries.shared import once, step

_HELD_OUT = ("validation", "test")
_OF_SHARED_ROWS = ("SPL201", "SPL202", "SPL203", "SPL601")
_OF_COLUMNS = ("SPL501", "SPL502")


class Stake(NamedTuple):
    """The splits that a leak crosses, and the evaluations that it reaches. The rule may have named a figure itself."""

    splits: list[Split]
    evaluations: list[Evaluation]
    has_figure: bool = False
    is_of_rows: bool = False  # the leak is that rows cross over, and not that a column gives the answer away
    code: str = ""
    is_sure: bool = False  # its rule has high confidence
    files: frozenset[str] = frozenset()  # that its path leads through, without those that only call them


def _inside_a_fit(trace: Trace, stake: Stake) -> bool:
    times = [each.prediction.at.time for each in stake.evaluations] or [split.at.time for split in stake.splits]
    return bool(times) and all(stays_in_fit(trace, time) for time in times)


def _nothing_held_out_is_used(trace: Trace, stake: Stake) -> bool:
    if stake.has_figure or stake.evaluations:
        return False
    return bool(stake.splits) and not any(is_put_to_use(trace, s) for s in stake.splits)


def _folds_are_shards(trace: Trace, stake: Stake) -> bool:
    return bool(stake.splits) and not stake.evaluations and all(only_shards(trace, split) for split in stake.splits)


def _nothing_shows_a_split(trace: Trace, stake: Stake) -> bool:
    """Whether rows are only parted by hand, with no score on one part and no name that says it is held out."""
    if stake.has_figure or any(_is_of_held_out_rows(trace, each) for each in stake.evaluations):
        return False
    if not stake.splits:
        return bool(stake.evaluations) and stake.is_of_rows
    return not any(split.cut.declared or split.folds or _has_named_sides(trace, split.cut) for split in stake.splits)


def _is_of_held_out_rows(trace: Trace, evaluation: Evaluation) -> bool:
    """Whether the predicted rows are scored, named as held out, or loaded apart from the training rows."""
    rows = evaluation.scored_rows
    is_loaded_apart = len(sources(rows | evaluation.trained_rows)) > 1
    is_measured = evaluation.score or any(evaluation.prediction in each.predictions for each in trace.sides.averages)
    return bool(is_measured) or trace.role(rows) in _HELD_OUT or is_loaded_apart


def _has_named_sides(trace: Trace, cut: Cut) -> bool:
    """One filter that is applied to the training rows and to the test rows has both names, but on the same side."""
    named = _named_sides(trace)[cut]
    return any(role in _HELD_OUT and (side, "train") not in named for side, role in named)


@once
def _named_sides(trace: Trace) -> defaultdict[Cut, set[tuple[int, Role]]]:
    found: defaultdict[Cut, set[tuple[int, Role]]] = defaultdict(set)
    for piece, role in trace.roles.items():
        for cut, side in piece.sides:
            found[cut].add((side, role))
    return found


def _is_of_nameless_rows(trace: Trace, stake: Stake) -> bool:
    """Whether no split call, file or name stands behind the predicted rows, as with an agent's replay buffer."""
    splits = [*stake.splits, *(split for each in stake.evaluations for split in each.splits)]
    if not stake.evaluations or any(split.cut.declared for split in splits):
        return False
    rows = union(each.scored_rows for each in stake.evaluations)
    has_origin = any(source.name or source.kind != "unknown" for source in sources(rows))
    return not has_origin and not any(trace.role(each.scored_rows) for each in stake.evaluations)


def _only_tunes_within_a_side(trace: Trace, stake: Stake) -> bool:
    """Whether the leak crosses only a model's own folds, on the training side of a split that it does not cross."""
    inner = [split for split in stake.splits if is_built_in(trace, split)]
    outer = {cut for split in inner for cut, side in sides_of(split.inputs[0].rows) if cut.declared and not side}
    return bool(outer) and all(split in inner for split in stake.splits)


def _own_folds_give_no_figure(trace: Trace, stake: Stake) -> bool:
    """Whether the leak crosses only a model's own folds, their scores are not read, and no other rows are held out."""
    if not stake.splits or not all(is_built_in(trace, split) for split in stake.splits):
        return False
    return _models_with_a_figure(trace).isdisjoint(split.origin for split in stake.splits)


@once
def _models_with_a_figure(trace: Trace) -> set[Site]:
    """Where the models are made that give out the scores of their own folds, or that other rows are held out from."""
    outer = (each for each in held_out.holdouts(trace) if each.split is None or not is_built_in(trace, each.split))
    return trace.read_results | {each.training.model.site for each in outer}


def _only_draws_toy_data(trace: Trace, stake: Stake) -> bool:
    """Whether data that a library generates or bundles goes into a picture, and into no score."""
    if stake.has_figure or any(each.score for each in stake.evaluations):
        return False
    origins = sources(union(split.held for split in stake.splits))
    is_toy = bool(origins) and all(source.kind == "dataset" and not source.name for source in origins)
    return is_toy and any(
        output.destination == "plotted" and origins & sources(output.rows) for output in trace.outputs
    )


def _nothing_bears_it_out(trace: Trace, stake: Stake) -> bool:
    """Whether a leak meets no library's split, and no model that is trained and scored in sight.

    Much code on arrays prepares no model's input.
    """
    is_modelled = any(each.score and each.training for each in stake.evaluations)
    is_an_idle_slip = stake.code == "SPL201" and not _may_train_or_score(trace)
    return not (is_modelled or _crosses_a_split_call(stake) or (_speaks_for_itself(stake) and not is_an_idle_slip))


@once
def _may_train_or_score(trace: Trace) -> bool:
    """Whether the flow shows a model or a score, or the names in a file with a slip suggest one."""
    files = {mixup.site.document for mixup in trace.sides.mixups}
    return bool(trace.trainings or trace.predictions or trace.scores) or any(may_train_or_score(f.text) for f in files)


def _has_no_figure_at_hand(trace: Trace, stake: Stake) -> bool:
    """Whether no score was followed from a split call, and that call makes folds or lies in another file.

    Folds serve many ends besides a score, and a step in another file may never run before this split.
    """
    if stake.has_figure or any(each.score for each in stake.evaluations) or _speaks_for_itself(stake):
        return False
    calls = [split for split in stake.splits if split.cut.declared and not is_built_in(trace, split)]
    return bool(calls) and (all(split.folds for split in calls) or len(stake.files) > 1)


def _speaks_for_itself(stake: Stake) -> bool:
    """A choice by a score that was traced to test rows, or the training set in the very place of another."""
    is_a_slip = stake.code == "SPL201" and not stake.splits and not stake.evaluations
    return stake.is_sure and (is_a_slip or stake.code.startswith("SPL4"))


def _sides_are_inferred(trace: Trace, stake: Stake) -> bool:
    """Whether rows seem to cross sides that are made by hand, or that a guess led to.

    They also seem to wherever one step that parts them was misread, and code has more ways to part rows than we know.
    """
    if stake.code not in _OF_SHARED_ROWS or _speaks_for_itself(stake) or any(map(_has_plain_sides, stake.evaluations)):
        return False
    is_guessed = bool(stake.evaluations) and all(map(_has_guessed_rows, stake.evaluations))
    return is_guessed or not _crosses_a_split_call(stake)


def _has_plain_sides(evaluation: Evaluation) -> bool:
    """Whether each selection on the way to a figure is understood. None is, of a value that may not be rows at all."""
    if evaluation.score is None or evaluation.training is None:
        return False
    cuts = cuts_of(evaluation.scored_rows | evaluation.trained_rows)
    if cuts and _has_guessed_rows(evaluation):
        return False
    return not any(cut.kind in ("part", "opaque") for cut in cuts)


def _arms_may_be_mixed(trace: Trace, stake: Stake) -> bool:
    """Whether the figure is that of only some runs, and which rows those hold was lost where alternatives were merged.

    A step in another file may then belong to other runs than the figure.
    """
    is_of_a_step = stake.code.startswith("SPL1") or stake.code in _OF_SHARED_ROWS
    if not is_of_a_step or len(stake.files) == 1 or not stake.evaluations:
        return False
    return all(_is_assumed(each) and _has_widened_rows(trace, each) for each in stake.evaluations)


def _is_assumed(evaluation: Evaluation) -> bool:
    """Whether the training rows or the scored rows are one of several alternatives."""
    return any(event.at.assumed for event in (evaluation.prediction, evaluation.training) if event)


def _has_widened_rows(trace: Trace, evaluation: Evaluation) -> bool:
    cuts = cuts_of(evaluation.scored_rows | evaluation.trained_rows)
    return any(cut.kind == "opaque" and cut.site in _widenings(trace) for cut in cuts)


@once
def _widenings(trace: Trace) -> set[Site]:
    return {gap.site for gap in trace.gaps if gap.subject == WIDENED}


def _columns_are_inferred(trace: Trace, stake: Stake) -> bool:
    """Whether a column gives the answer away in a value that may as well be a record of several tables."""
    return stake.code in _OF_COLUMNS and bool(stake.evaluations) and all(map(_may_be_a_record, stake.evaluations))


def _may_be_a_record(evaluation: Evaluation) -> bool:
    table = evaluation.prediction.inputs.table
    is_listed = table.rest is None and len(table.columns) > 1
    return not is_listed and any(source.kind in ("unknown", "parameter") for source in sources(evaluation.trained_rows))


def _crosses_a_split_call(stake: Stake) -> bool:
    return any(split.cut.declared for split in stake.splits)


def _is_in_a_unit_test(trace: Trace, stake: Stake) -> bool:
    """Whether test code makes the split or, where rows cross over without one, leads to their score."""
    ways: list[tuple[Site, ...]] = [(split.at.site,) for split in stake.splits]
    if not ways and stake.is_of_rows:
        ways = [(*each.prediction.at.calls, each.prediction.at.site) for each in stake.evaluations]
    files = [{site.document for site in way} for way in ways]
    return bool(ways) and all(any(is_test_code(file.path, file.text, trace.root) for file in each) for each in files)


NO_FIGURE: list[Exemption[Stake]] = [
    Exemption(
        "split-inside-fit",
        "the held-out rows stay inside an estimator's own `fit`, and no figure comes out",
        _inside_a_fit,
        "correct",
    ),
    Exemption(
        "held-out-side-unused",
        "the held-out side is thrown away or only shown",
        _nothing_held_out_is_used,
        "correct",
    ),
    Exemption(
        "folds-as-shards",
        "each fold is saved and the rows outside it are not used, as when a table is stored in parts",
        _folds_are_shards,
    ),
    Exemption(
        "no-sign-of-a-split",
        "the rows are parted by hand, and neither a score nor a name shows that some are held out",
        _nothing_shows_a_split,
        "unproven",
    ),
    Exemption(
        "nameless-rows",
        "nothing shows where the predicted rows come from, or that they are held out",
        _is_of_nameless_rows,
        "unproven",
    ),
    Exemption(
        "own-folds-within-a-side",
        "only the folds by which a model tunes itself are touched, and the rows that are held out from it are not",
        _only_tunes_within_a_side,
        "minor",
    ),
    Exemption(
        "own-folds-without-a-figure",
        "only the folds by which a model tunes itself are touched, and no figure comes out",
        _own_folds_give_no_figure,
        "minor",
    ),
    Exemption(
        "nothing-bears-it-out",
        "the data or the model is out of sight, and no score or split call shows harm",
        _nothing_bears_it_out,
        "minor",
    ),
    Exemption(
        "no-figure-at-hand",
        "no score was followed, and the folds or the other file may serve another end",
        _has_no_figure_at_hand,
        "minor",
    ),
    Exemption(
        "inferred-sides",
        "which rows each side holds is inferred, with no split call or fully followed figure to confirm it",
        _sides_are_inferred,
        "minor",
    ),
    Exemption(
        "mixed-arms",
        "the rows differ between too many branches to tell which of them gives the figure",
        _arms_may_be_mixed,
        "minor",
    ),
    Exemption(
        "inferred-columns",
        "the inputs were not followed from a table, so which columns they have is inferred",
        _columns_are_inferred,
        "minor",
    ),
    Exemption("unit-test", "the split is made to test code, and not to score a model", _is_in_a_unit_test, "minor"),
    Exemption("toy-data-for-a-picture", "toy data is drawn, and nothing is scored", _only_draws_toy_data, "minor"),
]


def conditioned(trace: Trace, leak: Leak) -> Iterator[Leak]:
    """The leak with the figure that it inflates, unless there is none. What is not certain is no error."""
    stake = _stake(trace, leak)._replace(
        has_figure=bool(_places(leak, "figure")),
        code=leak.code,
        is_sure=leak.confidence == "high",
        files=frozenset((leak.place.path, *(stop.place.path for stop in leak.steps if stop.role != "call"))),
    )
    if leak.severity == "error":
        leak = _as_far_as_proven(leak, stake.evaluations)
        if _may_have_lost_the_column(trace, stake):
            leak = leak._replace(severity="warning")
    if not stake.has_figure:
        leak = with_figure(leak, main_figure(trace, stake.evaluations))
    return judge(trace, leak, NO_FIGURE, stake)


def _as_far_as_proven(error: Leak, reached: list[Evaluation]) -> Leak:
    """An error needs a figure whose model and rows were all followed. One that rests on a guess is less sure, too."""
    if reached and all(map(_rests_on_a_guess, reached)):
        error = error._replace(confidence=min(error.confidence, "medium", key=CONFIDENCES.index))
    is_proven = error.confidence == "high" and any(map(_is_proven, reached))
    return error if is_proven else error._replace(severity="warning")


def _may_have_lost_the_column(trace: Trace, stake: Stake) -> bool:
    """Whether the leak is in a column, and unknown code had the table first, which it may have changed in place."""
    if stake.splits or stake.is_of_rows:
        return False
    trained = union(each.trained_rows for each in stake.evaluations)
    return any(gap.reason == "call" and within(trained, gap.rows) and gap.rows != trained for gap in trace.gaps)


def _rests_on_a_guess(evaluation: Evaluation) -> bool:
    """Whether an unknown object is only taken for a model, or an unknown value for its rows."""
    return evaluation.prediction.model.role == "duck" or _has_guessed_rows(evaluation)


def _has_guessed_rows(evaluation: Evaluation) -> bool:
    return any(source.tentative for source in sources(evaluation.scored_rows | evaluation.trained_rows))


def _is_proven(evaluation: Evaluation) -> bool:
    if _rests_on_a_guess(evaluation) or not _has_plain_sides(evaluation):
        return False
    if overlaps(evaluation.scored_rows, evaluation.trained_rows) and _spans_files(evaluation):
        return False  # rows also overlap where a split was lost on the way
    return not evaluation.prediction.at.assumed


def _spans_files(evaluation: Evaluation) -> bool:
    rows = evaluation.scored_rows | evaluation.trained_rows
    files = {source.site.document for source in sources(rows)} | {cut.site.document for cut in cuts_of(rows)}
    return files != {evaluation.prediction.at.site.document}


def with_figure(leak: Leak, figure: Figure | None, harm: str = "inflates") -> Leak:
    """Name the figure in the message, and add it to the path."""
    if figure is None:
        return leak
    name, site, is_reported = figure
    where = site.where_in(leak.place.path)
    message = f"{leak.message}; this {harm} {name}{', reported' if is_reported else ''} {where}"
    note = "the figure is reported here" if is_reported else "the figure is computed here"
    return leak._replace(message=message, steps=(*leak.steps, step("figure", site, note)))


def _places(leak: Leak, *roles: StepRole) -> list[Place]:
    return [stop.place for stop in leak.steps if stop.role in roles]


def _stake(trace: Trace, leak: Leak) -> Stake:
    """Found by the places of the leak's path, so that a rule need only show that path."""
    splits_at, scored_at, trained_at = _events_by_place(trace)
    splits = [split for place in (leak.place, *_places(leak, "split", "cv")) for split in splits_at.get(place, ())]
    crossing = [each for split in dict.fromkeys(splits) for each in evaluations_of(trace, split)]
    if scored := [each for place in _places(leak, "score") for each in scored_at.get(place, ())]:
        named = {each.prediction for each in scored}
        return Stake(splits, [each for each in crossing if each.prediction in named] or scored, is_of_rows=True)
    if splits:
        return Stake(splits, crossing)
    trained = [each for place in (leak.place, *_places(leak, "train")) for each in trained_at.get(place, ())]
    return Stake([], [each for each in trained if each.splits] or trained)


class _Events(NamedTuple):
    splits: dict[Place, list[Split]]
    scored: dict[Place, list[Evaluation]]
    trained: dict[Place, list[Evaluation]]


@once
def _events_by_place(trace: Trace) -> _Events:
    events = _Events(defaultdict(list), defaultdict(list), defaultdict(list))
    for split in held_out.splits_in_use(trace):
        for site in {split.at.site, split.origin, split.cut.shuffle or split.origin}:
            events.splits[site.place].append(split)
    for evaluation in evaluations(trace).values():
        scored_at = evaluation.score.at.site if evaluation.score else evaluation.prediction.at.site
        for site in {evaluation.prediction.at.site, scored_at}:
            events.scored[site.place].append(evaluation)
        if evaluation.training:
            events.trained[evaluation.training.at.site.place].append(evaluation)
    return events
