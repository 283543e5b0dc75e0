"""Exposures where no training is in sight, so that the names of the sides must show what is held out."""

from __future__ import annotations

from collections import defaultdict
from collections.abc import Hashable, Iterator
from itertools import chain
from typing import NamedTuple

from splitlint.domain.branches import compatible
from splitlint.domain.columns import Table
from splitlint.domain.data import Data, RowState
from splitlint.domain.events import Moment, Prediction, Split, Training
from splitlint.domain.rows import (
    Overlap,
    Piece,
    Rows,
    cuts_of,
    disjoint,
    outside,
    overlap,
    overlaps,
    own_cut,
    sides_of,
    sources,
    within,
)
from splitlint.domain.site import Site
from splitlint.domain.taints import Influence, Learning, pick
from splitlint.domain.trace import Trace
from splitlint.domain.values import Iteration
from splitlint.guesses import names as guess
from splitlint.guesses.loops import counts_columns
from splitlint.guesses.measures import is_measure
from splitlint.guesses.names import Role
from splitlint.guesses.scaling import applies_a_model, is_a_spread, is_named_as_a_test
from splitlint.rules.queries.exposure import Exposure
from splitlint.rules.queries.held_out import split_of
from splitlint.rules.queries.shared import once

_SHAPING = ("scale", "transform", "fill", "select")


def before_named_sides(trace: Trace) -> Iterator[Exposure]:
    """What is learned before sides are cut by hand and called train and test, for a model that is not recognised."""
    modelled = {source for training in trace.trainings for source in sources(training.inputs.rows)}
    trains = frozenset(piece for piece, role in trace.roles.items() if role == "train" and piece.sides)
    for rows, data in trace.named_sides.items():
        cut = cuts_of(rows)[-1]
        if cut.declared or sources(rows) & modelled or trace.role(rows) == "train":
            continue
        if any(each.declared and side for each, side in sides_of(rows)):
            continue  # a part of rows that a library's split has held out already
        if all(trace.estimator_calls.intersection(calls) for calls in trace.aliases[rows].values()):
            continue  # the estimator's own validation rows, which give no figure
        others = outside(trains, rows)
        split = Split(Moment(cut.site, 0, (), (), ()), cut, [data], rows, "")
        for influence in pick(data.taints, Influence):
            if _is_among(rows, influence.learning.rows) and overlaps(influence.learning.rows, others):
                yield Exposure(influence, rows, split, None, None, data, None)


class _Shaped(NamedTuple):
    """A set that the code takes for one side, with a learning that shapes it."""

    role: Role
    data: Data
    influence: Influence
    at: Moment


def shaping_both_sides(trace: Trace) -> Iterator[Exposure]:
    """What saw held-out rows, and shapes both the training set and the held-out set.

    The sides may be cut, loaded or picked in any way, before the learning or after it. A model in sight has the last
    word on what it reads.
    """
    shaped: dict[Hashable, dict[tuple[Role, Rows], _Shaped]] = defaultdict(dict)
    for side in chain(_handed_on(trace), _prepared_sides(trace)):
        shaped[_what_is_learned(side.influence.learning)].setdefault((side.role, side.data.rows), side)
    modelled = {source for training in trace.trainings for source in sources(training.inputs.rows)}
    read = {each.learning for training in trace.trainings for each in pick(training.inputs.taints, Influence)}
    for sides in shaped.values():
        trains = [side for side in sides.values() if side.role == "train"]
        for held in sides.values() if trains else ():
            learning = held.influence.learning
            if learning in _plotted(trace) or (learning not in read and sources(learning.rows) & modelled):
                continue
            if _is_apart(trace, held, trains[0]) and _is_among(held.data.rows, learning.rows):
                is_alone = not any(_is_among(side.data.rows, learning.rows) for side in trains)
                yield _exposure_of(trace, held, trains[0].data.rows)._replace(is_alone=is_alone)


def _handed_on(trace: Trace) -> Iterator[_Shaped]:
    """The sets that leave under the name of a side, and those that a test of the side picks."""
    sets = [(side.role, side.data, side.at) for side in trace.sides.named]
    for choice in trace.sides.choices:
        for rows in (choice.training, *choice.others):
            if role := _asked_for(trace).get(rows):
                sets.append((role, Data(RowState(rows), Table.unknown(choice.shaped_by)), choice.at))
    for role, data, at in sets:
        for influence in pick(data.taints, Influence):
            if influence.how in _SHAPING:
                yield _Shaped(role, data, influence, at)


@once
def _prepared_sides(trace: Trace) -> list[_Shaped]:
    """What variables such as `X_train` and `X_test` hold in the end, wherever it goes from there."""
    found = []
    for (name, rows), table in trace.prepared.items():
        role, data = guess.role_of(name), Data(RowState(rows), table)
        if role is None or not _may_be_inputs(name, table) or role != _side_of(trace, rows):
            continue
        for influence in pick(data.taints, Influence):
            learning = influence.learning
            if influence.site and influence.how in _SHAPING and _prepares_a_set(trace, learning):
                at = Moment(influence.site, learning.time, learning.branch, learning.calls, ())
                found.append(_Shaped(role, data, influence, at))
    return found


def _may_be_inputs(name: str, table: Table) -> bool:
    """Labels and outputs are not, and one column of a table is as often only looked at."""
    if guess.is_label(name) or guess.is_output(name) or is_measure(name) or pick(table.taints, Prediction):
        return False
    return not (table.is_single and isinstance(table.name, str)) or guess.is_inputs(name)


def _what_is_learned(learning: Learning) -> Hashable:
    """A statistic that is written out again for each side is one."""
    return (learning.site.text, learning.rows) if learning.kind == "statistic" else learning


def _is_among(rows: Rows, seen: Rows) -> bool:
    return within(rows, seen) or overlaps(rows, seen)


def _is_apart(trace: Trace, held: _Shaped, trained: _Shaped) -> bool:
    """Whether one run has both sets, and flow does not gainsay their names."""
    rows = held.data.rows
    shared = overlap(rows, trained.data.rows)
    is_other = shared is Overlap.NO or (shared is Overlap.UNKNOWN and trace.role(rows) != "train")
    is_held_out = held.role != "train" and is_other
    is_for_an_estimator = not trace.estimator_calls.isdisjoint(held.at.calls)  # its own validation rows give no figure
    return is_held_out and not is_for_an_estimator and compatible(held.at.branch, trained.at.branch)


def _exposure_of(trace: Trace, held: _Shaped, trained: Rows) -> Exposure:
    rows = held.data.rows
    cut = own_cut(rows, trained) if sources(rows) & sources(trained) else None
    if cut is None:
        return Exposure(held.influence, rows, None, None, None, held.data, None, used_at=held.at.site)
    split = split_of(trace, cut, held.at.time) or Split(held.at._replace(site=cut.site), cut, [held.data], rows, "")
    return Exposure(held.influence, rows, split, None, None, held.data, None)


def before_a_loaded_model(trace: Trace) -> Iterator[Exposure]:
    """What is learned from a whole table, whose test part is then scored by a model that was trained elsewhere."""
    for prediction in trace.predictions:
        rows = prediction.rows
        if prediction.trainings or prediction.training or not prediction.scored or trace.role(rows) != "test":
            continue
        for influence in pick(prediction.inputs.taints, Influence):
            seen = influence.learning.rows
            if trace.role(seen) is None and overlaps(seen, rows) and not within(seen, rows):
                yield Exposure(influence, rows, None, None, prediction, prediction.inputs, prediction.truth)


def of_pooled_files(trace: Trace) -> Iterator[Exposure]:
    """What is learned from separately loaded training and test rows together, and then saved or applied to each."""
    plotted = _plotted(trace)
    uses = [(each, out.at.site) for out in trace.outputs if out.destination == "saved" for each in out.influences]
    modelled = {source for training in trace.trainings for source in sources(training.inputs.rows)}
    uses += [
        (Influence(each, "transform", at), at)
        for each, at in trace.reapplied.items()
        if each not in plotted and not (each.kind == "vocabulary" and sources(each.rows) & modelled)
    ]
    seen: dict[Hashable, set[Piece]] = defaultdict(set)
    for influence, site in uses:
        seen[_whole_of(influence.learning), site] |= influence.learning.rows
    for influence, site in uses:
        roles = {piece: trace.role(frozenset((piece,))) for piece in seen[_whole_of(influence.learning), site]}
        held = frozenset(piece for piece in influence.learning.rows if roles[piece] in ("test", "validation"))
        if held and "train" in roles.values():
            inputs = Data(RowState(influence.learning.rows), Table.unknown())
            yield Exposure(influence, held, None, None, None, inputs, None, used_at=site)


def _whole_of(learning: Learning) -> Hashable:
    """A vocabulary that is filled from several files is one, though each file is a learning of its own."""
    return learning.kind if learning.kind == "vocabulary" else learning


def _refitted_for_a_loaded_model(trace: Trace) -> Iterator[Exposure]:
    """A script that only evaluates fits a new transformer on the very rows that a saved model is scored on."""
    for prediction in () if trace.trainings or trace.splits else trace.predictions:
        rows, site = prediction.rows, prediction.at.site
        role = trace.role(rows)
        if prediction.scored and (role == "test" or (role is None and is_named_as_a_test(site.document.path))):
            for influence in pick(prediction.inputs.taints, Influence):
                learning = influence.learning
                if learning.kind == "fit" and learning.rows == rows and _prepares_a_set(trace, learning):
                    yield Exposure(influence, rows, None, None, prediction, prediction.inputs, None, is_alone=True)


def repeated_on_other_rows(trace: Trace) -> Iterator[Exposure]:
    """The code that scales a model's training rows learns anew from the rest of their table, for a loaded model."""
    for prediction in trace.predictions:
        if prediction.training or prediction.trainings:
            continue
        for influence in pick(prediction.inputs.taints, Influence):
            own = influence.learning
            if own.site not in _steps_before_training(trace) or disjoint(own.rows, prediction.rows):
                continue
            first, training = _steps_before_training(trace)[own.site]
            is_the_rest = sources(own.rows) == sources(first.rows) and disjoint(own.rows, first.rows)
            if is_the_rest and compatible(own.branch, first.branch):
                yield Exposure(influence, own.rows, None, training, prediction, prediction.inputs, None, is_alone=True)


@once
def _steps_before_training(trace: Trace) -> dict[Site, tuple[Learning, Training]]:
    return {
        each.learning.site: (each.learning, training)
        for training in trace.trainings
        for each in sorted(pick(training.inputs.taints, Influence), key=lambda each: each.learning.time)
        if each.how in ("scale", "transform", "fill") and not (each.learning.keys or _passes_for_items(each.learning))
    }


def scaled_apart(trace: Trace) -> Iterator[Exposure]:
    """Each side is scaled by its own statistics, for a model that was not followed."""
    yield from _refitted_for_a_loaded_model(trace)
    modelled = {source for each in trace.predictions if each.trainings for source in sources(each.rows)}
    named = {
        side.influence.learning: side.influence
        for side in _prepared_sides(trace)
        if side.influence.learning.rows == side.data.rows and side.influence.how in ("scale", "transform")
    }
    own = {each: used for each, used in (named | trace.self_scaled).items() if _may_prepare_a_side(trace, each)}
    steps = {each: _kind_of_step(each, is_named=each in named) for each in own}
    trained = {kind: each.rows for each, kind in steps.items() if _side_of(trace, each.rows) == "train"}
    for learning, influence in own.items():
        is_held_out = _side_of(trace, learning.rows) in ("test", "validation")
        is_out_of_sight = not sources(learning.rows) & modelled or any(
            applies_a_model(call.text) for call in learning.calls
        )
        has_a_twin = steps[learning] in trained and not within(trained[steps[learning]], learning.rows)
        if is_held_out and has_a_twin and is_out_of_sight:
            later = (each for each in trace.predictions if each.at.time > learning.time and each.scored)
            unseen = (each for each in later if not each.trainings and not each.training)
            prediction = next((each for each in unseen if compatible(learning.branch, each.at.branch)), None)
            inputs = Data(RowState(learning.rows), Table.unknown())
            used_at = None if prediction else influence.site
            yield Exposure(influence, learning.rows, None, None, prediction, inputs, None, used_at, is_alone=True)


def _prepares_a_set(trace: Trace, learning: Learning) -> bool:
    return _may_prepare_a_side(trace, learning) and not _passes_for_items(learning)


def _passes_for_items(learning: Learning) -> tuple[Iteration, ...]:
    """The passes around it that are each for one recording or entity."""
    loops = (each for each in learning.iterations if isinstance(each, Iteration) and each.symbolic and not each.folds)
    return tuple(each for each in loops if not (each.code and counts_columns(each.code.source.text)))


def _may_prepare_a_side(trace: Trace, learning: Learning) -> bool:
    """Not so for what is plotted, or for labels or scores."""
    is_label = guess.is_label(learning.data.partition(".drop(")[0]) or any(map(guess.is_output, learning.given_as))
    return not (learning.keys or learning in _plotted(trace) or is_label)


def _kind_of_step(learning: Learning, *, is_named: bool) -> Hashable:
    """Equal for two fits of transformers, for two spreads, and for two statistics that one helper computes.

    So it is for two calls of one function, where the result `is_named` as a side.
    In a loop they must be of one pass, which then has both sides of its subject. Otherwise each item is scaled alone.
    """
    function = learning.site.text.replace(learning.data, "").partition("(")[0]
    statistic = "spread" if is_a_spread(learning.site.text) else function if is_named else learning.site
    return statistic if learning.kind == "statistic" else learning.kind, _passes_for_items(learning)


def _side_of(trace: Trace, rows: Rows) -> Role | None:
    declared = [side for cut, side in sides_of(rows) if cut.declared and cut.kind != "fold"]
    return trace.role(rows) or (_asked_for(trace).get(rows) if not declared else "test" if declared[-1] else "train")


@once
def _asked_for(trace: Trace) -> dict[Rows, Role]:
    """The sides that a test such as `mode == "train"` picks, in code whose callers are out of sight."""
    found: dict[Rows, Role] = {}
    for choice in trace.sides.choices:
        if held := [rows for rows in choice.others if disjoint(rows, choice.training)]:
            found[choice.training] = "train"
            found.update(dict.fromkeys(held, "test"))
    return found


@once
def _plotted(trace: Trace) -> set[Learning]:
    return {each.learning for out in trace.outputs if out.destination == "plotted" for each in out.influences}
