"""Which columns a name, a list of names or a position picks."""

from __future__ import annotations

from collections.abc import Hashable
from fnmatch import fnmatchcase

from splitlint.domain.columns import IF_NUMERIC, IF_TEXT, MAYBE, Column, Table, is_made_from
from splitlint.domain.data import Data
from splitlint.domain.lineage import Assigned, Patterned, Repeated
from splitlint.domain.objects import Span
from splitlint.domain.rows import Piece
from splitlint.domain.site import Site
from splitlint.domain.taints import CLEAN, Influence, Read, Taints, pick
from splitlint.domain.values import (
    IF_NUMBERS,
    ONLY_TEXT,
    Const,
    Header,
    Items,
    Names,
    OptionalName,
    Ranking,
    Unknown,
    Value,
    key_of,
    number_of,
    text_of,
)
from splitlint.flow.run import Run
from splitlint.guesses.types import measures_use

WEEDED = object()
"""Among the doubtful names of a list, it says that they are in doubt only because useless columns were left out."""


class UsedHeader(Header):
    """A header, with the names that the code has `used` on the table's source."""

    __slots__ = ("used",)

    used: set[str]


class HoldsNumbers(Unknown):
    """A test of a column's type or variety, with its `outcome` for the columns that hold varying numbers."""

    __slots__ = ("outcome",)

    def __init__(self, outcome: bool) -> None:
        super().__init__()
        self.outcome = outcome


def column_key(value: Value) -> Hashable:
    """The name of a column, or a token for a name that is not known."""
    if isinstance(value, Data):
        return (value.state.iteration, value.rows, value.table.name)
    key = key_of(value)
    if isinstance(value, Unknown) and value.pattern and value.pattern.strip("*"):
        return Patterned(key, value.pattern)
    return key if isinstance(key, str) else ("name", key)


def column_keys(value: Value) -> list[Hashable]:
    if isinstance(value, Items):
        keys = [key for item in value.items if not isinstance(item, Items) for key in column_keys(item)]
        return keys if value.exact else [*keys, value]
    if isinstance(value, Names):
        return list(value.listed) if value.closed and not value.doubtful else [*value.listed, value]
    return [column_key(value)]


def names_of(data: Data, run: Run) -> Names:
    """The names of the columns. A test file is known to lack the label, whichever column that is."""
    table = data.table
    listed: list[Hashable] = [name for name in table.columns if isinstance(name, str)]
    doubtful = {name for name in listed if table.columns[name].presence <= MAYBE}
    if not (table.rest and table.rest.one_hot):  # only the levels of these are left, under other names
        doubtful |= {name for name in listed if table.columns[name].one_hot}
    closed = table.rest is None and len(listed) == len(table.columns)
    closed &= not (table.is_single and data.tentative)  # a field of something unknown may be a whole table
    was_narrowed = table.rest.presence <= MAYBE and not data.is_summary if table.rest else None not in table.columns
    if not closed and (was_narrowed or _is_test_file(run, data)):
        doubtful.add(None)
    if any(column.presence == IF_NUMERIC for column in table.every()):
        doubtful.add(IF_NUMBERS)
    if all(column.presence == IF_TEXT for column in table.every()):
        doubtful.add(ONLY_TEXT)
    chosen = frozenset(taint for taint in table.taints if isinstance(taint, Influence) and taint.how == "select")
    names = UsedHeader(listed, closed, table.dropped, frozenset(doubtful), chosen)
    names.tail, names.used = table.tail, {name for piece in data.rows for name in piece.source.columns}
    return names


def _is_test_file(run: Run, data: Data) -> bool:
    return all(run.trace.roles.get(Piece(piece.source)) == "test" for piece in data.rows)


def selection(value: Value, site: Site) -> Taints:
    """The influences on data whose columns this value picks."""
    return frozenset(
        Influence(taint.learning, "select", taint.site or site)
        for taint in value.taints
        if isinstance(taint, Influence) and taint.how in ("", "select") and not taint.learning.keys
    )


def mention(data: Data, names: list[Hashable]) -> None:
    for name in names:
        if isinstance(name, str):
            for piece in data.state.rows:
                piece.source.columns.add(name)


def pick_columns(data: Data, index: Value, site: Site) -> Data:
    """The columns that a name, or a list of them, picks."""
    table = data.table
    if isinstance(index, Names):
        is_weeded = WEEDED in index.doubtful
        table = _by_names(table, Names(index.listed, index.closed, index.excluded) if is_weeded else index)
        table = table.uncertain(IF_NUMERIC) if is_weeded or IF_NUMBERS in index.doubtful else table
        table.taken = (*index.sites, site) if index.sites else ()
    elif isinstance(index, Items) and not index.exact:
        table = _by_open_list(table, index)
    else:
        table = _by_keys(data, index, site)
    if isinstance(index, (Names, Items)) and table.rest is not None and table is not data.table:
        table.layout, table.span = _layout_of(index), (0, None)
    if data.state.iteration is not None and data.state.iteration.reads is not None:
        data.state.iteration.reads += [
            column.tainted(frozenset((Read(site, column.equivalents),))) for column in table.every()
        ]
    return Data(data.state, table.tainted(selection(index, site) if index.taints else CLEAN))


def _by_open_list(table: Table, names: Items) -> Table:
    """The columns of a list of which only some items are known. An item that is no known name may be any column."""
    keys = column_keys(names)[:-1]
    if keys and all(isinstance(key, str) or key in table.columns for key in keys):
        picked = table.select(keys)
        return _with_options(picked.unlisted() if names.certain else picked.uncertain(), names)
    picked = table.uncertain()
    sure = [item.value for item in names.items if names.certain and type(item) is Const and text_of(item)]
    picked.columns.update({name: table.get(name) for name in sure})
    return picked.unlisted() if sure else picked


def _layout_of(names: Names | Items) -> Hashable:
    """One list gives the same columns each time, whichever they are, until it is changed."""
    marks = (names.excluded, names.doubtful) if isinstance(names, Names) else names.certain
    return names, tuple(column_keys(names)), marks


def _with_options(table: Table, names: Items) -> Table:
    """A computed column that an option adds is an input in some run. Any other may be the label of another option."""
    for name in [item.value for item in names.items if isinstance(item, OptionalName)]:
        column = table.columns[name].uncertain(IF_NUMERIC)
        table = table.with_presence(name, column.presence if column.is_present else MAYBE)
    return table


def weeds(taints: Taints) -> bool:
    """Whether a choice with these taints goes by nothing but the gaps or the spread of each column."""
    learnings = [each.learning for each in pick(taints, Influence)]
    return bool(learnings) and all(each.kind == "missing" or measures_use(each.site.text) for each in learnings)


def without_columns(table: Table, names: Value) -> Table:
    """What is left when columns are dropped. Those that a computed list may or may not hold may still be there."""
    if not isinstance(names, Names):
        return table.drop(column_keys(names))
    gone = [name for name in names.listed if name not in names.doubtful or name not in table.columns]
    table = table.drop(gone)
    presence = IF_NUMERIC if ONLY_TEXT in names.doubtful or weeds(names.taints) else MAYBE
    if names.closed and None not in names.doubtful:
        for name in set(names.listed).intersection(table.columns):
            table = table.with_presence(name, min(presence, table.columns[name].presence)).unlisted()
        return table
    left = table.uncertain(presence)
    left.columns.update({name: column for name, column in table.columns.items() if name in names.excluded})
    return left


def _by_keys(data: Data, index: Value, site: Site) -> Table:
    """The columns of one name, or of a list whose items are all known."""
    table = data.table
    keys = column_keys(index)
    if isinstance(index, Ranking) and index.top and table.has(index.top) is not False:
        keys += table.recodings(index.top)
    mention(data, keys)
    table = table.select(keys) if keys else table.uncertain()
    for item in index.items if isinstance(index, Items) else ():
        if isinstance(item, Const) and item.site and item.value in table.columns and not site.holds(item.site):
            table.columns[item.value] = table.columns[item.value]._replace(named=item.site)
    return table


def _by_names(table: Table, names: Names) -> Table:
    """Where two columns seem to share a name, a renaming was missed, and either of them may be meant."""
    doubtful = names.doubtful | {key.name for key in table.columns if isinstance(key, Repeated)}
    if unknown := {name for name in names.excluded if not isinstance(name, str)}:
        doubtful -= {name for name, column in table.columns.items() if is_made_from(column, unknown)}
    columns = {name: table.get(name).uncertain() if name in doubtful else table.get(name) for name in names.listed}
    if names.closed:
        return Table(columns) if columns else table.uncertain()
    for name, column in table.columns.items():
        if name not in columns and name not in names.excluded:
            columns[name] = column if _is_among(name, column, names) else column.uncertain()
    rest = table.rest or Column(presence=MAYBE)
    return Table(columns, rest.uncertain() if None in names.doubtful else rest, table.dropped | names.excluded)


def _is_among(name: Hashable, column: Column, names: Names) -> bool:
    """Whether all names but a few take in a column that a loop had made before, under one such as `f"mean_{days}"`."""
    if not isinstance(name, Patterned) or None in names.doubtful:
        return False
    is_older = all(token.number < names.serial for token in column.equivalents if isinstance(token, Assigned))
    return is_older and not any(not isinstance(gone, str) or fnmatchcase(gone, name.pattern) for gone in names.excluded)


def columns_at(data: Data, index: Value, site: Site, by_label: bool) -> Data:
    """The second index of `data[rows, columns]`."""
    table = data.table
    if isinstance(index, Span):
        return Data(data.state, _column_range(table, index))
    numbers = [number_of(item) for item in index.items] if isinstance(index, Items) and index.exact else []
    if numbers and None not in numbers and not by_label and not index.taints:
        return Data(data.state, table.at_each([int(number or 0) for number in numbers]))
    number = number_of(index)
    if number is not None and not by_label:
        return Data(data.state, table.at(int(number)))
    if isinstance(index, Const) and index.value in (None, Ellipsis):
        return data.copy()
    is_weeding = weeds(index.taints) or (isinstance(index, HoldsNumbers) and index.outcome)
    named = isinstance(index, Names) or any(isinstance(key, str) for key in column_keys(index))
    if named or (by_label and not isinstance(index, Data) and not is_weeding):
        return pick_columns(data, index, site)
    kept = table.uncertain(IF_NUMERIC if is_weeding else MAYBE)
    return Data(data.state, kept.tainted(selection(index, site)))


def _column_range(table: Table, span: Span) -> Table:
    """The columns between two positions, or between two names."""
    low, high = (None if bound is None else number_of(bound[0]) for bound in (span.lower, span.upper))
    known = (span.lower is None or low is not None) and (span.upper is None or high is not None)
    if known and span.step is None:
        return table.between(int(low or 0), None if high is None else int(high))
    return table.spanning([name for bound in (span.lower, span.upper) if bound and (name := text_of(bound[0]))])
