"""What the keys of a merge say about the columns that it brings in: the same row, an earlier one, or a later one."""

from __future__ import annotations

from collections.abc import Hashable
from typing import NamedTuple

from splitlint.domain.columns import Column
from splitlint.domain.data import Data
from splitlint.domain.lineage import root
from splitlint.domain.rows import sources
from splitlint.domain.taints import Future, Influence, Lagged, Taints, pick
from splitlint.domain.values import Items, is_none, text_of
from splitlint.flow.effects.call import Call
from splitlint.flow.effects.columns.picking import column_keys
from splitlint.flow.effects.columns.storing import is_clock
from splitlint.flow.effects.rows.entities import note_grouping, note_steps

_UNEVEN = ("many_to_one", "m:1", "one_to_many", "1:m")


class _Key(NamedTuple):
    """One key of a merge: its name on the right, and its column on either side."""

    name: Hashable
    left: Column
    right: Column


def matched(call: Call, left: Data, right: Data) -> Data:
    """The right side of a merge, as the rows on the left see it."""
    left_names, right_names = _names(call, "left_on"), _names(call, "right_on")
    _note_repeats(call, left, right, left_names)
    call.run.trace.merged.update(sources(left.rows) if right.table.rest is not None else ())
    keys = [_Key(b, left.table.get(a), right.table.get(b)) for a, b in zip(left_names, right_names, strict=False)]
    if keys and left.rows == right.rows and (all(map(_is_unchanged, keys)) or _are_own_keys(left, right, keys)):
        return right.with_table(right.table.drop(right_names)) if right.table.rest is None else _stripped(right)
    moved = [key for key in keys if key.left.moved != key.right.moved]
    clock = next((key for key in moved if right.is_summary or _is_time(call, key)), None)
    if clock is not None and (right.is_summary or sources(right.rows) == sources(left.rows)):
        return _from_another_time(call, right, clock, right_names)
    if moved and sources(right.rows) == sources(left.rows):
        right = right.with_table(right.table.map(lambda column: _of_another_group(column, moved[0])))
    shares_names = "suffixes" in call.kwargs or sources(right.rows) & sources(left.rows)
    return _stripped(right) if right.is_summary or shares_names else _looked_up(right)


def _names(call: Call, side: str) -> list[Hashable]:
    given = call.get(side) or call.get("on")
    return [] if given is None or is_none(given) else column_keys(given)


def _note_repeats(call: Call, left: Data, right: Data, names: list[Hashable]) -> None:
    words = {text_of(value) for value in call.arguments.values()}
    if len(names) == 1 and (words.intersection(_UNEVEN) or _is_known_to_repeat(call, left, right, names[0])):
        note_grouping(call.run, left, names, call.site, "merged")
    note_steps(call.run, left, names, call.site)


def _is_known_to_repeat(call: Call, left: Data, right: Data, key: Hashable) -> bool:
    """Whether two files are merged on a key by which one of them has been grouped."""
    if any(side.is_summary or side.state.one_per for side in (left, right)) or sources(left.rows) & sources(right.rows):
        return False
    grouped = [grouping.rows for grouping in call.run.trace.groupings if grouping.column == key]
    return left.rows in grouped or right.rows in grouped


def _is_unchanged(key: _Key) -> bool:
    same = root(key.left.equivalents) == root(key.right.equivalents)
    return same and bool(key.left.equivalents) and key.left.made == key.right.made


def _are_own_keys(left: Data, right: Data, keys: list[_Key]) -> bool:
    """Whether two parts of one summary meet by the keys of its groups, as they were."""
    is_as_made = not any(key.left.made or key.right.made for key in keys)
    return is_as_made and left.is_summary and {key.name for key in keys} == set(right.state.one_per)


def _is_time(call: Call, key: _Key) -> bool:
    return key.left.dated or key.right.dated or is_clock(call.run, key.name)


def _stripped(right: Data) -> Data:
    """A key may bring in values from any row."""
    return right.with_table(right.table.map(lambda c: Column(c.taints, presence=c.presence, dated=c.dated)))


def _looked_up(right: Data) -> Data:
    """The columns of another table come in together, and so keep their lineage from those that come with them."""
    table, stripped = right.table, _stripped(right)
    for name, column in table.columns.items():
        origins = [parent for parent in column.parents if isinstance(parent, str)]
        if all(origin in table.columns or (table.rest and origin not in table.dropped) for origin in origins):
            stripped.table.columns[name] = column._replace(constant=None, gapless=False)
    return stripped


def _of_another_group(column: Column, moved: _Key) -> Column:
    """A statistic of another period does not hold the row's own values."""
    own = {each for each in pick(column.taints, Influence) if moved.name in each.learning.keys}
    return column._replace(taints=column.taints - own)


def _from_another_time(call: Call, right: Data, clock: _Key, names: list[Hashable]) -> Data:
    """A merge on a date that was moved is a shift."""
    site = call.site
    shift: Taints = frozenset((Lagged(site, ()),))
    if clock.right.moved < clock.left.moved:
        shift |= {Future(site, 1, False, (), call.run.calls)}

    def shifted(column: Column) -> Column:
        return Column(shift | _of_another_group(column, clock).taints, made=site, presence=column.presence)

    return right.with_table(right.table.drop(names).map(shifted))


def with_suffixes(call: Call, left: Data, right: Data) -> tuple[Data, Data]:
    """Both sides of a merge, with the suffixes that the call gives to the names which they share."""
    given = call.kwargs.get("suffixes")
    pair = given.items if isinstance(given, Items) else [call.kwargs.get("lsuffix"), call.kwargs.get("rsuffix")]
    if len(pair) != 2 or not any(map(text_of, pair)):
        return left, right
    keys, tables = _names(call, "left_on"), (left.table, right.table)
    is_one_source = sources(left.rows) == sources(right.rows)

    def is_shared(name: str) -> bool:
        is_read = is_one_source and all(name in table.get(name).parents for table in tables)
        has_it = [name in table.columns or (is_read and table.rest and table.has(name) is None) for table in tables]
        return name not in keys and all(has_it)

    first, second = (
        side.with_table(side.table.affixed("", suffix, is_shared)) if (suffix := text_of(each)) else side
        for side, each in zip((left, right), pair, strict=True)
    )
    return first, _stripped(second) if is_one_source and left.rows != right.rows else second
