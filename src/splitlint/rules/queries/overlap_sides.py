"""Sides that share rows, as the code that makes them shows by itself. The model and its score may be out of sight."""

from __future__ import annotations

from collections import defaultdict
from collections.abc import Hashable, Iterator
from itertools import product
from typing import Any, NamedTuple

from splitlint.domain.branches import compatible
from splitlint.domain.data import Data
from splitlint.domain.events import Prediction, Split
from splitlint.domain.rows import (
    Cut,
    Rows,
    are_independent,
    cuts_of,
    disjoint,
    is_past_the_end,
    overlaps,
    own_cut,
    sides_of,
    sources,
    within,
)
from splitlint.domain.sides import Altered, MixUp, NamedSide, SideChoice
from splitlint.domain.trace import Trace
from splitlint.domain.values import Items
from splitlint.findings import Step
from splitlint.guesses.loaders import is_a_bound, picking_arguments, serves_the_whole
from splitlint.guesses.mixups import serves_batches
from splitlint.guesses.names import Role, role_of, words
from splitlint.guesses.sides import makes_a_stand_in, may_score_either_side, only_evaluates, reads_training_side
from splitlint.rules.exemptions import Exemption
from splitlint.rules.queries import held_out
from splitlint.rules.queries.evaluations import evaluations_of
from splitlint.rules.queries.overlap import contaminations
from splitlint.rules.queries.shared import once, step

MAX_SIDES = 16  # the latest of one group, which are compared each with each
MAX_SIDE_STEPS = 3  # that the path of a finding shows


class SharedRows(NamedTuple):
    """A training side and a held-out side that go together and overlap. `draws` are two splits that made them."""

    training: NamedSide
    held: NamedSide
    draws: tuple[Cut, Cut] | None


@once
def overlapping_sides(trace: Trace) -> list[SharedRows]:
    """The pairs of sides that overlap, but for those whose model is seen to be scored on its training rows."""
    found: dict[Hashable, SharedRows] = {}
    for training, held in _pairs(trace):
        trained, rows = training.data.rows, held.data.rows
        if _share_rows(trace, training, held) and not _is_seen_with_its_model(trace, rows):
            first, second = own_cut(trained, rows), own_cut(rows, trained)
            draws = (first, second) if first and second and are_independent(second, first) else None
            cause = (first, second) if first and second else (trained, first and rows)
            found.setdefault(cause, SharedRows(training, held, draws))
    return [each for each in found.values() if not _may_be_parted_later(trace, each)]


def _pairs(trace: Trace) -> Iterator[tuple[NamedSide, NamedSide]]:
    groups: dict[Hashable, list[NamedSide]] = defaultdict(list)
    for side in trace.sides.named:
        kept = [other for other in groups[side.group][-MAX_SIDES:] if not _replaces(side, other)]
        groups[side.group] = [*kept, side]
    for sides in groups.values():
        for training, held in product(sides, sides):
            if training.role == "train" != held.role and compatible(training.at.branch, held.at.branch):
                yield training, held


def _replaces(later: NamedSide, earlier: NamedSide) -> bool:
    return later.name == earlier.name and compatible(later.at.branch, earlier.at.branch)


def _share_rows(trace: Trace, training: NamedSide, held: NamedSide) -> bool:
    """Sides with all the same rows may differ in columns, keys or modes, unless they are loaders of one dataset."""
    first, second = training.data.state, held.data.state
    if any(state.granularity != "table" or state.has("window") for state in (first, second)):
        return False
    if all(map(is_past_the_end, second.rows)) or _list_the_same_splits(training, held):
        return False
    if first.rows == second.rows and (_are_read_alike(training, held) or _are_saved_alike(training, held)):
        return True
    if first.rows == second.rows:
        serve_alike = first.batched and second.batched and first.served_by == second.served_by is not None
        is_plain = _is_plainly_the_same(held) and _is_called_a_side_itself(trace, first.rows)
        return serve_alike and (is_plain or _is_taken_back_whole(trace, first.rows))
    if second.rows < first.rows and _is_added_to_the_training_side(trace, training, held):
        return True
    cuts = (own_cut(first.rows, second.rows), own_cut(second.rows, first.rows))
    if not overlaps(first.rows, second.rows) or not any(cut and _places_rows(cut) for cut in cuts):
        return False
    is_altered = isinstance(first.served_by, Altered)
    return _are_of_one_table(training.data, held.data) and not is_altered and not _may_be_history(training, held)


def _list_the_same_splits(training: NamedSide, held: NamedSide) -> bool:
    """Whether two lists hold the two sides of each of several splits. Only the items of one split go together."""
    first, second = ({side for piece in each.data.rows for side in piece.sides} for each in (training, held))
    cuts = {cut for cut, _ in first - second}
    are_lists = isinstance(training.value, Items) and isinstance(held.value, Items)
    are_splits = bool(cuts) and all(cut.declared for cut in cuts)
    theirs = {cut for cut, _ in second - first}
    are_folds = sum(cut.kind == "fold" for cut in cuts & theirs) > 1
    return are_folds or (are_lists and are_splits and cuts == theirs)


def _is_added_to_the_training_side(trace: Trace, training: NamedSide, held: NamedSide) -> bool:
    """Whether a loader serves all of a held-out set after the training set, and no option decides that it does."""
    rows, rest = held.data.rows, training.data.rows - held.data.rows
    are_named = trace.role(rest) == "train" and trace.role(rows) in ("validation", "test")
    is_always_so = set(training.at.branch) <= set(held.at.branch)
    return are_named and is_always_so and training.data.state.batched and held.data.state.batched


def _are_of_one_table(a: Data, b: Data) -> bool:
    """Two keys, attributes or stretches of columns of one value may be two tables."""
    if a.table.rest is not None and b.table.rest is not None:
        return a.table.span == b.table.span
    first, second = a.table.merged().parents, b.table.merged().parents
    return first == second or not first.isdisjoint(second)


def _may_be_history(training: NamedSide, held: NamedSide) -> bool:
    """A forecaster is given the whole series as its test set, or a number of earlier rows to start from."""
    trained, rows = training.data.rows, held.data.rows
    if within(trained, rows) or any(cut.axis for cut in cuts_of(rows)):
        return not held.data.state.batched
    ends = [cut.position for cut, side in sides_of(trained) if not side and cut.kind == "position"]
    starts = [cut.position for cut, side in sides_of(rows) if side and cut.kind == "position"]
    return any(end and start and (end - start).constant for end, start in product(ends, starts))


def _places_rows(cut: Cut) -> bool:
    """Whether it is known which rows a cut takes. A key or a mask may as well pick columns, or a table of its own."""
    return cut.kind in ("random", "position", "order", "fold") or cut.shuffle is not None


def _are_read_alike(training: NamedSide, held: NamedSide) -> bool:
    """Whether two statements read the training side with the very same call."""
    first, second = training.at.site, held.at.site
    is_followed = held.data.state.served_as == held.name
    return is_followed and first != second and first.text == second.text and reads_training_side(first.text)


def _are_saved_alike(training: NamedSide, held: NamedSide) -> bool:
    """Whether one side of a split is written to the files of two."""
    are_files = "." in training.name and "." in held.name and training.at.site != held.at.site
    is_one_side = any(map(_places_rows, cuts_of(held.data.rows)))
    return are_files and is_one_side and training.value is held.value and training.at.branch == held.at.branch


def _is_plainly_the_same(held: NamedSide) -> bool:
    """Rows that were picked by hand may only seem equal, unless the loader is written with a training set in it."""
    names_training = any(role_of(word) == "train" for word in words(held.at.site.text))
    return names_training or all(cut.declared for cut in cuts_of(held.data.rows))


def _is_called_a_side_itself(trace: Trace, rows: Rows) -> bool:
    """Whether the dataset is named after a side. One that is not may be all there is, as in clustering."""
    names = {source.name for source in sources(rows)} | trace.aliases.get(rows, {}).keys()
    names -= {side.name for side in trace.sides.named if side.data.state.batched}
    is_handed_on = any(side.data.rows == rows and not side.data.state.batched for side in trace.sides.named)
    return is_handed_on or any(map(role_of, names))


def _is_taken_back_whole(trace: Trace, rows: Rows) -> bool:
    """Whether a held-out loader is made of `val_part.dataset`, which is all that was split."""
    loaders = (side for side in trace.sides.named if side.role != "train" and side.data.state.batched)
    is_split = any(split.given == rows and not split.folds for split in trace.splits)
    return is_split and any(side.data.rows == rows and serves_the_whole(side.at.site.text) for side in loaders)


def _is_seen_with_its_model(trace: Trace, rows: Rows) -> bool:
    """Whether the rule with a model in sight has the last word, as it has where only some outputs are scored."""
    passes = {each.at.time for each in trace.predictions if each.rows == rows and not each.scored}
    scored = [each for each in held_out.predictions_after_training(trace) if each.scored]
    is_scored_in_part = any(each.at.time in passes for each in scored)
    is_held_out = any(each.rows == rows and _lies_across_a_split(each) for each in scored)
    return (
        is_scored_in_part
        or is_held_out
        or any(overlaps(found.prediction.rows, rows) for found in contaminations(trace))
    )


def _lies_across_a_split(prediction: Prediction) -> bool:
    trained = held_out.trained_rows(prediction)
    return sources(trained) == sources(prediction.rows) and disjoint(trained, prediction.rows)


def _may_be_parted_later(trace: Trace, shared: SharedRows) -> bool:
    """Whether the code takes parts of the two sides that need not overlap, as samplers over one dataset do."""
    trained, rows = shared.training.data.rows, shared.held.data.rows
    if _are_read_alike(shared.training, shared.held):
        value = shared.held.value
        is_altered = isinstance(value, Data) and isinstance(value.state.served_by, Altered)
        return is_altered or shared.held.name in trace.sides.cut_up
    taken = {training.inputs.rows for training in trace.trainings}
    taken |= {side.data.rows for side in trace.sides.named if side.data.state.batched}
    if not (shared.training.data.state.batched and shared.held.data.state.batched):  # a loader is not cut further
        taken |= {side.data.rows for side in trace.sides.named}
        start = min(shared.training.at.time, shared.held.at.time)
        taken |= {part for part, time in trace.sides.taken.items() if time >= start and not _is_one_item(part)}
    training_parts, held_parts = ([part for part in taken if within(part, whole)] for whole in (trained, rows))
    held_out_sides = {side.data.rows for side in trace.sides.named if side.role != "train"} - {trained}
    training_parts = [part for part in training_parts if part not in held_out_sides or trace.role(part) == "train"]
    pairs = ((a, b) for a in training_parts for b in held_parts if sources(a) & sources(b) or len(sources(rows)) == 1)
    cuts = own_cut(trained, rows), own_cut(rows, trained)
    if all(cut and cut.kind == "position" for cut in cuts):  # these are the split, and later parts are its batches
        return any(disjoint(a, b) for a, b in pairs)
    return not all(overlaps(a, b) for a, b in pairs)


def _is_one_item(rows: Rows) -> bool:
    """Whether the last cut took what a key or an index names, such as the file that one pass of a loop reads."""
    return all(piece.sides and piece.sides[-1][0].kind == "part" for piece in rows)


def side_steps(trace: Trace, prediction: Prediction) -> list[Step]:
    """Where the predicted rows became a held-out side. Another entry may report that place without seeing the model."""
    sites = [mixup.site for mixup in trace.sides.mixups if leads_to(trace, mixup, prediction)]
    sites += [side.at.site for side in trace.sides.named if side.role != "train" and side.data.rows == prediction.rows]
    return [step("side", site, "taken as a held-out side here") for site in list(dict.fromkeys(sites))[:MAX_SIDE_STEPS]]


def leads_to(trace: Trace, mixup: MixUp, prediction: Prediction) -> bool:
    """Whether the mix-up lies in the making of the predicted rows, or in a call or loop around the prediction."""
    if mixup.held in (prediction.inputs.state.served_as, *trace.aliases.get(prediction.rows, ())):
        return True
    if names_the_file_of(mixup, prediction.rows):
        return True
    loops = [each.code.source for each in prediction.at.iterations if each.code]
    named = [side.at.site for side in trace.sides.named if side.data.rows == prediction.rows]
    on_the_way = (*prediction.at.calls, prediction.at.site, *loops, *named, *prediction.inputs.state.trail)
    return any(site.holds(mixup.site) for site in on_the_way)


def names_the_file_of(mixup: MixUp, rows: Rows) -> bool:
    return any("." in source.name and source.name in mixup.site.text for source in sources(rows))


def _is_a_fallback(trace: Trace, shared: SharedRows) -> bool:
    held, trained = shared.held, shared.training.data.rows
    versions = [side for side in trace.sides.named if (side.group, side.name) == (held.group, held.name)]
    has_other_rows = any(not overlaps(side.data.rows, trained) for side in versions)
    is_an_alias = held.value is shared.training.value and not _are_saved_alike(shared.training, held)
    return is_an_alias or (held.data.rows == trained and has_other_rows)


def _is_beside_a_held_out_side(trace: Trace, shared: SharedRows) -> bool:
    return may_score_either_side(shared.held.name) and any(
        side.role != "train" and not overlaps(side.data.rows, shared.training.data.rows) for side in trace.sides.named
    )


def _only_serves_examples(trace: Trace, held: NamedSide | SharedRows) -> bool:
    """Whether the name was that of other rows when they were scored, and nothing is scored after it changes."""
    side = held.held if isinstance(held, SharedRows) else held
    scored = [each for each in held_out.predictions_after_training(trace) if each.scored]
    was_scored = any(each.inputs.state.served_as == side.name and each.rows != side.data.rows for each in scored)
    return was_scored and all(each.at.time < side.at.time for each in scored)


def _holds_made_up_rows(trace: Trace, shared: SharedRows) -> bool:
    origins = sources(shared.held.data.rows)
    makers = [source.site.text for source in origins]
    makers += [gap.subject for gap in trace.gaps if gap.site in {source.site for source in origins}]
    return any(map(makes_a_stand_in, makers))


def have_lost_their_split(trace: Trace, rows: Rows) -> bool:
    """Whether the code makes two sides in different ways, and they seem to be all the same rows of no side."""
    files = {role_of(each.name) for each in sources(rows)} - {None}
    if len(files) > 1:  # the files of several sides were pooled, and keys part them again
        return True
    is_of_a_side = bool(files) or any(cut.declared for cut in cuts_of(rows))
    names = [name for name in trace.aliases.get(rows, ()) if not serves_batches(name)]
    sets = set(map(role_of, names))
    were_parted_before = sum(role_of(name) != "train" for name in names) > 1  # as a table, and then as a dataset
    is_plain = _are_plainly_served_twice(trace, rows) and not were_parted_before
    if _is_taken_back_whole(trace, rows):
        return False
    if is_of_a_side or rows in trace.sides.asked_for_training or _is_a_published_training_set(trace, rows):
        return False
    given: dict[bool, set[str]] = defaultdict(set)
    for side in trace.sides.named:
        if side.data.rows == rows and side.data.state.batched:
            given[side.role == "train"] |= picking_arguments(side.at.site.text)
    own = [each for each in given[False] - given[True] if role_of(each) != "train"]
    if is_plain:  # a date or a number may still have picked rows before they became a dataset
        return bool(given[True]) and any(map(is_a_bound, own))
    return ("train" in sets and len(sets) > 1) or bool(given[True] and own)


def _is_a_published_training_set(trace: Trace, rows: Rows) -> bool:
    """Whether all that a described reader gives is called the training set. All its arguments are then in sight."""
    is_whole = all(piece.source.kind == "dataset" and not piece.sides and not piece.source.name for piece in rows)
    return is_whole and role_of(trace.name(rows) or "") == "train"


def _are_plainly_served_twice(trace: Trace, rows: Rows) -> bool:
    """Whether several datasets serve the rows, and nothing in which they differ can pick any."""
    identities = trace.sides.datasets.get(rows, {}).values()
    return len(identities) > 1 and len(set(identities)) == 1 and None not in identities


def are_drawn_from_two_sets(trace: Trace, trained: Rows, rows: Rows) -> bool:
    """Whether each side is a sample or a batch of a set that has its name already, so that the draws split nothing."""
    first, second = (_roles_before_the_draw(trace, each) for each in (trained, rows))
    return "train" in first and not second.isdisjoint(("validation", "test"))


def _roles_before_the_draw(trace: Trace, rows: Rows) -> set[Role | None]:
    """What the rows are called that the head of a shuffle, or a sample, was taken from."""
    cut, side = next(reversed(sides_of(rows)), (None, 0))
    if cut is None or side or cut.declared or cut.kind != "random" or cut not in trace.partitions:
        return set()
    whole = trace.partitions[cut].given
    return {trace.role(whole), *map(role_of, trace.aliases.get(whole, ()))}


def _are_made_differently(trace: Trace, shared: SharedRows) -> bool:
    trained, rows = shared.training.data.rows, shared.held.data.rows
    return have_lost_their_split(trace, rows) if trained == rows else are_drawn_from_two_sets(trace, trained, rows)


AFTER_THE_SCORE: Exemption[Any] = Exemption(
    "examples-after-the-score",
    "the name is reused for training rows only after the last score, as to show some examples",
    _only_serves_examples,
)
EXEMPTIONS: list[Exemption[SharedRows]] = [
    Exemption(
        "training-set-as-fallback",
        "the training set openly stands in where no held-out set is given",
        _is_a_fallback,
    ),
    Exemption(
        "sides-made-differently",
        "what parts the two sides was likely not understood",
        _are_made_differently,
        "unproven",
    ),
    AFTER_THE_SCORE,
    Exemption("made-up-rows", "the rows are made up to try the code out", _holds_made_up_rows),
    Exemption(
        "second-pass-over-training-set",
        "a set that is only named for evaluation goes over the training rows again, and another set is held out",
        _is_beside_a_held_out_side,
        "correct",
    ),
]


def redrawn_splits(trace: Trace) -> Iterator[tuple[SideChoice, Cut]]:
    """The splits that are drawn without a seed each time that one of their sides is asked for."""
    for choice in trace.sides.choices:
        for cut, side in sides_of(choice.training):
            is_other_side_asked_for = any((cut, 1 - side) in sides_of(rows) for rows in choice.others)
            if is_other_side_asked_for and _is_drawn_for_each_request(cut, choice):
                yield choice, cut


def _is_drawn_for_each_request(cut: Cut, choice: SideChoice) -> bool:
    """A draw that a caller made, or that comes before a loop over the sides, serves them all."""
    calls = choice.at.calls
    return cut.unseeded_in is not None and cut.unseeded_in[: len(calls)] == calls and not choice.at.iterations


def splits_for_a_loaded_model(trace: Trace) -> Iterator[tuple[Split, Prediction]]:
    """The splits without a seed by which a script that trains nothing picks the rows to score a saved model on."""
    if trace.trainings:
        return
    for split in held_out.splits_in_use(trace):
        if split.cut.unseeded_in is None or split.at.program or split.cut in held_out.trainings_by_cut(trace):
            continue
        rows = split.inputs[0].rows
        if trace.role(rows) in ("validation", "test") or any(cut.declared for cut in cuts_of(rows)):
            continue
        script = (*split.at.calls, split.at.site)[0].document
        scored = [each.prediction for each in evaluations_of(trace, split) if each.score and not each.training]
        if scored and only_evaluates(script.text):
            yield split, scored[0]
