"""Splits and folds that a library makes."""

from __future__ import annotations

from collections.abc import Hashable

from splitlint.domain.columns import Table
from splitlint.domain.data import Data, TimeOrder
from splitlint.domain.events import Split
from splitlint.domain.models import Estimator
from splitlint.domain.numbers import Linear, length
from splitlint.domain.objects import Span
from splitlint.domain.rows import Cut, CutKind, is_one_recording, narrow, ordered
from splitlint.domain.site import Site
from splitlint.domain.taints import Shuffle
from splitlint.domain.values import (
    NONE,
    Const,
    Counting,
    Entries,
    Items,
    Unknown,
    Value,
    flag_of,
    is_none,
    key_of,
    number_of,
)
from splitlint.flow.effects.call import Call, effect, on_data
from splitlint.flow.effects.columns.making import sized
from splitlint.flow.effects.learning.statistics import along_rows
from splitlint.flow.effects.rows import cutting, slicing
from splitlint.flow.effects.rows.collecting import as_data
from splitlint.flow.effects.rows.entities import note_strata
from splitlint.flow.effects.rows.places import linear_of, scale_of
from splitlint.flow.effects.rows.ranges import positions
from splitlint.flow.effects.rows.recordings import note_pieces
from splitlint.flow.effects.rows.sampling import seed_of, shuffled
from splitlint.flow.effects.rows.sliding import likely_windows
from splitlint.flow.effects.rows.strides import sets_an_overlap
from splitlint.flow.effects.rows.whole_sets import note_split
from splitlint.flow.effects.unknown import passed_through
from splitlint.flow.run import Run

USUAL_SHARE = 0.75  # that `train_test_split` keeps for training when it is given no size
FOLDS_FOLLOWED = 2  # enough to see what one fold leaves behind for the next


def record_split(run: Run, cut: Cut, inputs: list[Data], site: Site, subject: str) -> Split:
    cut.declared = True
    inputs = [_with_named_clock(run, data.copy()) for data in inputs]
    held = frozenset().union(*(narrow(data.rows, [(cut, side)]) for data in inputs for side in range(1, cut.sides)))
    split = Split(run.moment(site), cut, inputs, held, subject)
    split.random = cut.kind == "random"
    run.trace.splits.append(split)
    return split


def _with_named_clock(run: Run, data: Data) -> Data:
    """Data that has a column which the configuration names as time is ordered in time."""
    for piece in ordered(data.rows) if run.library.columns["time"] and not data.state.time else ():
        for name in sorted(piece.source.columns & run.library.columns["time"]):
            data.state = data.state._replace(time=TimeOrder(piece.source.site, name))
    return data


def _set_elsewhere(option: Value | None, site: Site) -> tuple[Site, ...]:
    written = option.site if isinstance(option, (Const, Estimator)) else None
    return (written,) if written and not site.holds(written) else ()


def _amount(value: Value | None) -> Hashable:
    return None if is_none(value) else key_of(value) if isinstance(value, (Const, Items)) and value else "some amount"


@effect("splits")
def _splits(call: Call) -> Value:
    """`kind` is `named` where the result is a dict with the keys `train` and `test`."""
    run, site = call.run, call.site
    values = call.args if call.entry.slots["data"].variadic else _inputs_and_labels(call)
    datas = [as_data(run, value, site) or run.anything(site, value.taints) for value in values]
    if not datas:
        return Unknown()
    note_split(run, *datas)
    shuffle = call.flag("shuffle")
    stratified = not is_none(call.get("stratify"))
    note_strata(run, call.get("stratify"), site)
    cut, repeatable = _cut_of(call, datas[0], shuffle, stratified)
    order = datas[0].state.shuffle
    split = record_split(run, cut, datas, site, call.quote())
    split.seeded = repeatable and not (order and not order.seeded and not shuffle)
    split.stratified = stratified or call.arguments.open if call.entry.slots["stratify"].names and shuffle else None
    split.options = (*call.arguments.origins, *_set_elsewhere(call.get("shuffle"), site))
    split.splitter = call.name.rpartition(".")[2]
    sides = [cutting.on_sides(run, data, [(cut, side)]) for data in datas for side in range(cut.sides)]
    if shuffle:
        sides = [shuffled(side, Shuffle(site, cut, repeatable, run.calls)) for side in sides]
    if call.kind == "named":
        for name, side in zip(("train", "test"), sides, strict=False):
            run.name(side, name)
        return Entries({"train": sides[0], "test": sides[1]})
    return Items(list(sides))


def _cut_of(call: Call, first: Data, shuffle: bool | None, stratified: bool) -> tuple[Cut, bool]:
    """The cut that a split makes, and whether a call with the same arguments makes it again."""
    run, site, shares = call.run, call.site, call.get("shares")
    seed = (
        seed_of(run, call.get("seed") or (Unknown() if call.arguments.open else None)) if shuffle is not False else None
    )
    share, order = _training_share(call), first.state.shuffle
    repeatable = seed is not None or shuffle is False
    family = scale_of(first.state) if shuffle is False else (first.rows, order and order.token, seed, stratified)

    def make() -> Cut:
        kind: CutKind = "random" if shuffle or order else "position" if shuffle is False else "opaque"
        is_one_order = shuffle is False or (shuffle and repeatable and _count_of_parts(call) == 2)
        cut = Cut(kind, site, family if is_one_order else None)  # one seed gives one order, wherever that is cut
        cut.position = None if share is None else length(first.rows) * Linear.of(share)
        cut.sides = _count_of_parts(call)
        cut.shuffle = order.site if order and not shuffle else None
        cut.unseeded_in = run.calls if shuffle and not repeatable else None
        cut.grouped = "grouped" in call.traits
        return cut

    sizes = (share and round(share, 6)) or (
        _amount(call.get("held")),
        _amount(call.get("kept")),
        isinstance(shares, Items) and len(shares.items),
    )
    return run.cut(("split", family, sizes) if repeatable else None, make), repeatable


def _training_share(call: Call) -> float | None:
    """The share of the rows that goes to the first side, where the call gives it as a fraction."""
    held, kept = number_of(call.get("held")), number_of(call.get("kept"))
    if held is not None:
        return 1 - held if held < 1 else None
    if call.name.endswith(".train_test_split") and not (call.get("held") or call.get("kept") or call.arguments.open):
        return USUAL_SHARE
    return kept if kept and kept < 1 else None


def _inputs_and_labels(call: Call) -> list[Value]:
    labels = call.get("labels")
    return [call.get("data") or NONE, *([] if labels is None or is_none(labels) else [labels])]


def _count_of_parts(call: Call) -> int:
    shares = call.get("shares")
    listed = len(shares.items) + (call.kind == "with rest") if isinstance(shares, Items) and shares.exact else 0
    return max(2, listed, int(number_of(call.get("parts")) or 0))


@on_data("chunks")
def _chunks(call: Call, data: Data) -> Value:
    """Consecutive parts, cut at given positions."""
    run, site, at = call.run, call.site, call.get("at")
    if not along_rows(call.get("axis")):
        return data.with_table(data.table.uncertain())
    if not isinstance(at, Items) or not at.exact:
        note_pieces(run)
        return data.with_state(data.state._replace(batched=True, chunked=True))
    bounds = [(value, site) for value in at.items]
    spans = zip([None, *bounds], [*bounds, None], strict=True)
    return Items([slicing.sliced(run, data, Span(lower, upper, None), site) for lower, upper in spans])


@effect("segments")
def _segments(call: Call) -> Value:
    note_pieces(call.run)
    pieces, whole = passed_through(call.run, call.name, call.arguments), call.data()
    if isinstance(pieces, Data) and whole and is_one_recording(whole.rows) and len(pieces.rows) == 1:
        ordered(pieces.rows)[0].source.is_one_recording = True
    if isinstance(pieces, Data) and call.kind == "channels":  # what was stacked are more channels, and no more rows
        pieces = pieces.with_state(pieces.state.deduplicated())
    if isinstance(pieces, Data) and not call.run.opened and (sets_an_overlap(call.kwargs) or _steps_short(call)):
        return likely_windows(call.run, pieces, call.site)
    return pieces


def _steps_short(call: Call) -> bool:
    """Whether the step from piece to piece is less than their size, along the first axis."""
    given = [call.get("step"), call.get("width")]
    step, width = (each.items[0] if isinstance(each, Items) and each.items else each for each in given)
    return step is not None and width is not None and (linear_of(width) - linear_of(step)).sign == 1


def folds(
    run: Run, cv: Value | None, inputs: list[Data], groups: Value | None, site: Site, subject: str, count: int
) -> list[Split]:
    """The first folds of a cross-validation. `cv` is a splitter, a number of folds, or anything else."""
    note_split(run, *inputs)
    data = inputs[0]
    splitter = cv if isinstance(cv, Estimator) and cv.role == "folds" else None
    known = splitter is not None or _is_a_count_of_folds(run, cv)
    traits = splitter.traits if splitter else frozenset()
    if _gives_each_row_a_group(groups):
        traits, groups = traits - {"grouped"}, None
    settings = splitter.settings if splitter else {}
    shuffles = "random" in traits or bool(flag_of(settings.get("shuffle")))
    seed = seed_of(run, settings.get("seed")) if shuffles else "in order"
    order = data.state.shuffle
    family = _family_of_folds(data, splitter, settings.get("count"), seed)
    single = "random" in traits and number_of(settings.get("count")) == 1
    has_groups = _are_given(groups) and groups not in inputs[1:]  # the labels are passed only to stratify by
    splits = []
    for number in range(1 if single else count):

        def make(number: int = number) -> Cut:
            if "by_time" in traits or not known:
                return Cut("position" if known and not order else "opaque", site, family)
            cut = Cut("random", site) if "random" in traits else Cut("fold", site, family, ("fold", number))
            cut.grouped = "grouped" in traits
            return cut

        split = record_split(run, run.cut((family, number), make), inputs, site, subject)
        if isinstance(groups, Data) and split.cut.grouped:
            split.cut.column = groups.table.name
        split.options = _set_elsewhere(cv, site)
        split.folds = not single
        split.by_time = "by_time" in traits
        split.random = known and (shuffles or order is not None)
        split.seeded = seed is not None
        split.splitter = splitter.name.rpartition(".")[2] if splitter else "KFold" if known else ""
        split.groups_ignored = known and has_groups and not traits & {"grouped", "by_time"}
        splits.append(split)
    return splits


def _family_of_folds(data: Data, splitter: Estimator | None, count: Value | None, seed: Hashable) -> Hashable:
    """What two cross-validations have in common if they make the same folds."""
    order = data.state.shuffle
    return (data.rows, order and order.token, splitter and splitter.name, _amount(count), seed or object())


def _is_a_count_of_folds(run: Run, cv: Value | None) -> bool:
    """Whether `cv` is left out or is a constant, and not a default that an unseen caller may replace."""
    return cv is None or (isinstance(cv, Const) and not (cv.soft and run.symbolic))


def _gives_each_row_a_group(groups: Value | None) -> bool:
    return isinstance(groups, Data) and groups.content == "positions" and not groups.table.merged().made


def _are_given(groups: Value | None) -> bool:
    """A wrapper that only forwards its optional `groups` does not show that there are any."""
    return not is_none(groups) and not (isinstance(groups, Data) and all(p.source.optional for p in groups.rows))


def fold_positions(run: Run, splits: list[Split]) -> Items:
    """What `splitter.split(...)` yields: for each fold, the positions on either side."""
    pairs: list[Value] = []
    for split in splits:
        data = split.inputs[0]
        index = Data(data.state._replace(marks=(), counted_in=data.rows), Table.unknown().collapsed())
        index.content = "positions"
        pairs.append(Items([cutting.on_sides(run, index, [(split.cut, side)]) for side in (0, 1)], "tuple"))
    return Items(pairs, "folds", exact=False)


def as_iterated(run: Run, value: Value, site: Site) -> Value:
    """A value as a loop sees it. The splitters of old releases are made with labels or a length, and yield folds."""
    if not isinstance(value, Estimator) or value.role != "folds":
        return value
    given = next((value.settings[name] for name in ("0", "y", "n") if name in value.settings), NONE)
    rows, at = sized(given), value.sites.get("count") or site
    data = as_data(run, given, site) or (positions(run, Counting(rows), site) if rows else run.anything(site))
    return fold_positions(run, folds(run, value, [data], None, site, at.quote, FOLDS_FOLLOWED))


@effect("split")
def _split(call: Call) -> Value:
    run, data = call.run, call.data()
    if data is None:
        data = run.anything(call.site)
    inputs = [data, *filter(None, [call.data("labels")])]
    return fold_positions(
        run, folds(run, call.args[0], inputs, call.get("groups"), call.site, call.quote(), FOLDS_FOLLOWED)
    )
