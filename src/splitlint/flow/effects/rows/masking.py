"""Taking rows by a mask or by an array of positions, and leaving them out."""

from __future__ import annotations

from collections.abc import Hashable, Sequence
from functools import reduce

from splitlint.domain.data import Data, RowState
from splitlint.domain.lineage import DRAWN, Assigned
from splitlint.domain.numbers import length
from splitlint.domain.rows import Cut, CutKind, Piece, Rows, Side, beyond, narrow, sources, union, within
from splitlint.domain.site import Site
from splitlint.domain.taints import Influence, LoopVariable, Taints, applied, pick
from splitlint.domain.values import Items, Unknown, Value, key_of, number_of, text_of
from splitlint.flow.effects.rows.cutting import Bound, as_fold, negated, on_sides, unfollowed_part
from splitlint.flow.effects.rows.places import linear_of, position_cut
from splitlint.flow.effects.rows.ranges import at_ranges, is_range
from splitlint.flow.effects.rows.shortening import without_blanked
from splitlint.flow.run import Run
from splitlint.guesses import names as guess
from splitlint.guesses.periods import in_sort_order
from splitlint.guesses.repeats import drops_duplicates


def comparison(run: Run, column: Data, op: str, bound: Bound, site: Site) -> tuple[Side, ...]:
    """The side on which `column op bound` is true."""
    name = column.table.name if column.table.name is not None else column.table.merged().equivalents or column.table
    value = bound[0]
    equality, inclusive = op in ("==", "!="), op in ("<=", ">")
    at = _cut_point(value, equality=equality, inclusive=inclusive)
    varying = pick(value.taints, LoopVariable)
    kind: CutKind = "order" if not equality else "fold" if varying and at and guess.is_fold(site.text) else "equal"
    family: Hashable = ("column", name)
    if column.content == "noise":
        kind, family = "random", column.table.merged().equivalents
    for iteration in run.iterations:
        iteration.folds |= kind == "fold" and any(variable.loop is iteration.loop for variable in varying)

    turns = [(each.loop, each.number) for each in run.iterations if any(v.loop is each.loop for v in varying)]

    def make() -> Cut:
        cut = Cut(kind, site, family, at)
        cut.column = name
        cut.turn = turns[-1] if turns and equality else None
        cut.shuffle = _drawn_at(column, site)
        if isinstance(value, Data) and _is_a_cell_of(value, column):
            cut.own_row = value.state.iteration, int(not inclusive)
        return cut

    cut = run.cut((family, equality, inclusive, at or linear_of(value)), make)
    return ((cut, int(op in ("==", ">", ">="))),)


def _is_a_cell_of(cell: Data, column: Data) -> bool:
    """Whether a value is that of one row in this very column, as in `df["day"] <= row["day"]`."""
    own, whole = cell.table.merged(), column.table.merged()
    is_of_a_row = cell.state.granularity == "row" and column.state.granularity == "table"
    is_same = bool(own.equivalents) and own.equivalents == whole.equivalents and own.made == whole.made
    return is_of_a_row and is_same and sources(cell.rows) == sources(column.rows)


def _drawn_at(column: Data, site: Site) -> Site | None:
    """The site, if a table's column holds nothing but one random draw, as `df["fold"] = randint(...)` does."""
    parents = column.table.merged().parents
    is_a_column = isinstance(column.table.name, str) and not column.content
    is_only_drawn = DRAWN in parents and all(type(each) in (object, Assigned) for each in parents)
    return site if is_a_column and is_only_drawn else None


def _cut_point(value: Value, *, equality: bool, inclusive: bool) -> tuple[str, float | str] | None:
    """Where a comparison with `value` cuts, as a scale and a point on it. An inclusive cut lies just past the value."""
    if (number := number_of(value)) is not None:
        return ("number", number + 1e-6 * inclusive)
    if (text := text_of(value)) is not None:
        return ("text", in_sort_order(text) + "\0" * inclusive)
    if isinstance(value, Unknown) and value.counts and equality and value.number == value.counts.variable:
        return (f"pass {id(value.counts.loop)}", value.counts.number)
    return None


def mask_sides(run: Run, mask: Data, site: Site) -> tuple[Side, ...]:
    """The sides on which a mask is true, also when it is only known to be some boolean column."""
    if mask.sides is not None:
        return mask.sides
    shuffle = mask.state.shuffle if mask.content == "filler" else None

    def make() -> Cut:
        is_column = isinstance(mask.table.name, str) and bool(mask.table.merged().equivalents)
        is_drawn = mask.content == "noise" and mask.state.granularity == "table"  # one number may have any bounds
        cut = Cut("random" if shuffle or is_drawn else "equal" if is_column else "part", site)
        cut.shuffle = shuffle.site if shuffle else _drawn_at(mask, site)
        cut.column = mask.table.name
        return cut

    return ((run.cut(("mask", mask.table.merged().equivalents or mask, shuffle), make), 1),)


def either_of(run: Run, sides: tuple[Side, ...], site: Site) -> tuple[Side, ...]:
    """The side on which `a | b` is true. `(df["home"] == team) | (df["away"] == team)` picks the rows of a category."""

    def make() -> Cut:
        cut = Cut("equal", site)
        if all(own.kind == "equal" and own.family and side and not own.at for own, side in sides):
            cut.family, cut.column = sides, frozenset(own.column for own, _ in sides)
        return cut

    return ((run.cut(("or", sides), make), 1),)


def membership(run: Run, column: Data, values: Value, members: Data | None, site: Site) -> tuple[Side, ...]:
    """The sides on which a column's value is among `values`, which hold the rows `members` if they are data."""
    sides = beyond(as_fold(run, members).rows, column.rows) if members else []
    if sides and members is not None:
        if members.state.reindexed and members.content == "positions":
            return (_first_rows(column, site),)
        are_groups = members.content == "keys" and column.content != "keys"  # a summary has one row for each key
        for cut, _ in sides if are_groups else ():
            cut.grouped, cut.column = True, column.table.name
        return tuple(sides)
    key = (column.table.name, key_of(values) if text_of(values) is None else None)
    cut = run.cut(
        ("isin", key), lambda: Cut("equal" if members is None and isinstance(values, Items) else "part", site)
    )
    cut.column = column.table.name
    return ((cut, 1),)


def filtering(taints: Taints, site: Site) -> Taints:
    """The influences on rows that a value with these taints picks."""
    return frozenset(Influence(influence.learning, "filter", site) for influence in pick(taints, Influence))


def masked(run: Run, data: Data, mask: Data, site: Site) -> Data:
    """`data[mask]`."""
    sides = mask_sides(run, mask, site)
    result = _by_flag(data, sides, mask) or on_sides(run, data, sides)
    result = without_blanked(run, result, site) if mask.content == "missing" else result
    if data.state.has("copy") and drops_duplicates(site.text):
        result = result.with_state(result.state.deduplicated())
    column = mask.table.merged()
    if any(cut.kind == "order" for cut, _ in sides):
        run.note_series(data, column.taints)
    if not column.dated and not any(isinstance(cut.column, str) and guess.is_time(cut.column) for cut, _ in sides):
        result.table = result.table.tainted(filtering(column.taints - data.taints, site))
    return result


def _by_flag(data: Data, sides: Sequence[Side], mask: Data) -> Data | None:
    """Stacked tables come apart by a constant column that flags them."""
    parts = data.state.stacked
    if len(sides) != 1 or len(parts) < 2:
        return None
    cut, side = sides[0]
    flags = [dict(part.flags).get(cut.column) for part in parts]
    if all(flag is None for flag in flags):
        return None
    if mask.content == "missing":
        truths = [flag is None or flag != flag for flag in flags]
        if all(flag is None or flag != flag for flag in flags):
            truths = [flag is not None for flag in flags]
    elif cut.kind == "equal":
        flags = [in_sort_order(flag) if isinstance(flag, str) else flag for flag in flags]
        truths = [flag == cut.at[1] if cut.at else bool(flag) for flag in flags]
    else:
        return None
    chosen = [part for part, truth in zip(parts, truths, strict=True) if truth == bool(side)]
    return data.with_state(data.state.unstacked(chosen)._replace(stacked=())) if chosen else None


def at_positions(run: Run, data: Data, index: Data, site: Site) -> Data:
    """`data[index]`, where the index was cut, sampled or shuffled from all the positions, or read from somewhere."""
    if index.state.granularity == "part" and not index.tentative and sources(index.rows).isdisjoint(sources(data.rows)):
        return index.with_table(index.table.collapsed().tainted(applied(data.taints, "encode", site)))  # an embedding
    if index.state.granularity != "table":
        if data.state.granularity == "table":
            if data.state.marks and index.content == "positions":
                _note_inputs(run, data, beyond(index.rows, data.rows))
            data = _reached_by(run, data, index, site)
            data = unfollowed_part(run, data, field, site) if (field := unknown_field(index)) else data
        state = data.state._replace(granularity=index.state.granularity, iteration=index.state.iteration)
        return data.with_state(state._replace(marks=tuple(dict.fromkeys((*state.marks, *index.state.marks)))))
    _note_inputs(run, data, beyond(index.rows, data.rows))
    result = _reached_by(run, data, index, site)
    if result.rows == data.rows and not (index.state.shuffle or index.rows == data.rows or is_range(index.rows)):
        result = masked(run, data, index, site)
    state = result.state._replace(shuffle=index.state.shuffle or result.state.shuffle)
    for mark in index.state.marks:
        state = state.marked(mark)
    result.state = state._replace(arrangement=(state.arrangement, index.state.arrangement))
    result.table = result.table.tainted(filtering(index.taints - data.taints, site))
    return result


def unknown_field(value: Data) -> Hashable:
    """What tells `a` from `b` in `for a, b in unknown`. Each may be a list of rows, as a side of a fold is."""
    if value.state.granularity != "row" or value.content or value.table.name is not None or not value.table.is_single:
        return None
    is_unknown = all(not sides or sides[-1][0].kind == "opaque" for _, sides in value.rows)
    return value.table.merged().equivalents if is_unknown else None


def _reached_by(run: Run, data: Data, index: Data, site: Site) -> Data:
    """The rows that the entries of an index point to, in any order."""
    if is_range(index.rows):
        return at_ranges(run, data, index.rows)
    if (subset := index.state.counted_in) and _is_drawn_from(subset, data):
        head = (position_cut(run, data.state, Unknown(key=length(subset)), site), 0)
        return on_sides(run, data, [head, *beyond(index.rows, subset)])
    own, theirs, sides = sources(index.rows), sources(data.rows), beyond(index.rows, data.rows)
    if (own < theirs and within(index.rows, data.rows)) or (len(index.rows) > 1 and own <= theirs):
        return data.with_state(data.state._replace(rows=index.rows, stacked=()))
    if own.isdisjoint(theirs) and index.content != "positions":
        data = _listed_in(run, data, index, site)
    if len(index.rows) > 1 and not sides:
        return unfollowed_part(run, data, index.rows, site)
    return on_sides(run, data, sides)


def _is_drawn_from(subset: Rows, data: Data) -> bool:
    """Whether positions within a random part of the data point to its first rows, and not to that part."""
    is_random = any(cut.declared and cut.kind in ("random", "fold") for cut, _ in beyond(subset, data.rows))
    return is_random and within(subset, data.rows) and not data.state.stacked


def _listed_in(run: Run, data: Data, index: Data, site: Site) -> Data:
    """The part that a list of indices from elsewhere names. It is the side that the list is named after."""
    lists = frozenset(Piece(source) for source in sources(index.rows))
    part = unfollowed_part(run, data, (lists, index.table.name), site)
    if (role := run.trace.role(lists)) is not None:
        for piece in part.rows:
            run.trace.roles.setdefault(piece, role)
    return part


def _note_inputs(run: Run, data: Data, sides: Sequence[Side]) -> None:
    """When only positions went through a split, the data that they index is what was really split."""
    for cut, _ in sides:
        split = run.trace.partitions.get(cut) or next((s for s in reversed(run.trace.splits) if s.cut is cut), None)
        if split and _brings_copies(split.inputs[0], data):
            continue
        if split and not cut.grouped and split.inputs[0].content in ("positions", "filler"):
            copies = [mark for mark in split.inputs[0].state.marks if mark.kind == "copy"]
            split.inputs = [data.with_state(reduce(RowState.marked, copies, data.state)), *split.inputs[1:]]
            split.held = split.held | narrow(data.rows, [(cut, 1)])
        elif split and len(split.inputs) == 1 and split.inputs[0].rows == data.rows and data.state.has("copy"):
            split.inputs = [*split.inputs, data.copy()]


def _brings_copies(index: Data, data: Data) -> bool:
    """Whether an index has each label once, so that all the copies of a row in `data` go where its label goes."""
    return index.table.name == "index" and data.state.has("copy") and not index.state.has("copy")


def without_rows(run: Run, data: Data, index: Data, site: Site) -> Data:
    """`data.drop(index)`."""
    index = as_fold(run, index)
    sides = beyond(at_ranges(run, data, index.rows).rows if is_range(index.rows) else index.rows, data.rows)
    if len(sides) == 2 and sides[0][0].family == sides[1][0].family is not None and len(index.rows) == 1:
        ends = [on_sides(run, data, negated(run, [side], site)) for side in sides]  # what lies around a stretch
        return data.with_state(data.state._replace(rows=union(end.rows for end in ends), stacked=()))
    if index.state.reindexed and sides:
        sides = [_first_rows(data, site)]
    elif len(sides) != 1 or len(index.rows) != len(data.rows):
        sides = [(run.cut(("rest", index.rows), lambda: Cut("opaque", site)), 1)]
    result = on_sides(run, data, negated(run, sides, site))
    result.table = result.table.tainted(filtering(index.taints - data.taints, site))
    return result


def _first_rows(data: Data, site: Site) -> Side:
    """What the labels of a part name in the whole, once they count from 0 again."""
    return Cut("position", site, (data.rows, None)), 0
