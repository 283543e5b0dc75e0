"""What is known about the columns of data."""

from __future__ import annotations

from collections.abc import Callable, Hashable, Iterable, Sequence
from fnmatch import fnmatchcase
from typing import Literal, NamedTuple

from splitlint.domain.lineage import (
    NO_TOKENS,
    Assigned,
    ColumnPosition,
    Computed,
    Field,
    Fields,
    Patterned,
    Repeated,
    Tokens,
    TooMany,
    Unlisted,
    computed,
    root,
)
from splitlint.domain.reach import Reach
from splitlint.domain.site import Site
from splitlint.domain.taints import CLEAN, Future, Influence, Lagged, Taints, only, pick, without
from splitlint.guesses.levels import names_a_property

MAX_PARENTS = 200

# How sure it is that a column is there. A choice by type leaves it only `IF_TEXT`, or `IF_NUMERIC`. So does, for the
# latter, a step that weeds out useless columns: a number that tells much about the label survives both.
IF_TEXT, MAYBE, IF_NUMERIC, SURE = range(4)

Levels = Literal["", "all", "all but one"]


class Column(NamedTuple):
    """One column, or a block that is treated as one.

    `equivalents` are the tokens (see `lineage`) of the columns that this one is a plain function of, itself included.
    `parents` are those of all the columns whose value in the same row went into it. `presence` says how sure it is
    that the column is still there.
    """

    taints: Taints = CLEAN
    equivalents: Tokens = NO_TOKENS
    parents: Tokens = NO_TOKENS
    made: Site | None = None
    presence: int = SURE
    dated: bool = False
    constant: object = None
    named: Site | None = None  # where a list of names asks for it
    block: Table | None = None  # the columns that were packed into it
    one_hot: Levels = ""  # it stands for a column per level, such as `sex_male` for `sex`
    moved: int = 0  # the sign of an amount that was added to it, as in `date + one_day`
    period: bool = False  # it names the day, month or the like that a date lies in
    gapless: bool = False  # only its first rows can lack a value
    reach: tuple[Reach, ...] = ()  # all the rows that went into it, where a loop cuts windows

    @property
    def is_present(self) -> bool:
        """Whether it is surely there, or is there if it holds numbers and was computed or encoded as one."""
        if self.presence != IF_NUMERIC:
            return self.presence == SURE
        if isinstance(root(self.equivalents), Computed) or (self.made and pick(self.taints, Lagged)):
            return True
        return self._is_encoded()

    @property
    def read_as(self) -> str | None:
        """The name under which it was read, if it has only been recoded since."""
        token = root(self.equivalents)
        token = token.name if isinstance(token, Field) else token
        return token if isinstance(token, str) else None

    @property
    def is_a_category(self) -> bool:
        return bool(self.one_hot) or self._is_encoded()

    def _is_encoded(self) -> bool:
        encoders = [each.learning for each in pick(self.taints, Influence) if each.how == "transform"]
        return any(encoder.kind == "categories" for encoder in encoders)

    def tainted(self, taints: Taints) -> Column:
        return self if taints <= self.taints else Column(self.taints | taints, *self[1:])

    def uncertain(self, presence: int = MAYBE) -> Column:
        if self.presence <= presence and not self.reach:
            return self
        return self._replace(presence=min(presence, self.presence), reach=())

    def identified(self, token: Hashable) -> Column:
        return self._replace(equivalents=frozenset((token,)), parents=self.parents | {token})

    def either(self, other: Column) -> Column:
        if other is self:
            return self
        varying = other if self.constant is not None and other.constant is None else self
        return varying._replace(
            taints=self.taints if other.taints is self.taints else self.taints | other.taints,
            parents=self.parents if other.parents is self.parents else self.parents | other.parents,
            presence=min(self.presence, other.presence),
            constant=None,
            reach=self.reach if self.reach == other.reach else (),
        )


BLANK = Column()


def combine(columns: Sequence[Column], site: Site | None, exact: bool, step: Hashable = None) -> Column:
    """A column computed from others in the same row.

    `exact` says that they determine it. Two such results are the same value if their operands and their `step` are,
    and the step is the code at `site` unless it is given.
    """
    result = _combined(columns, site, exact, step)
    if exact and columns and columns[0].reach and all(column.reach for column in columns):
        return result._replace(reach=tuple(dict.fromkeys(each for column in columns for each in column.reach)))
    return result


def _combined(columns: Sequence[Column], site: Site | None, exact: bool, step: Hashable) -> Column:
    if len(columns) == 1:
        one = columns[0]
        return Column(one.taints, one.equivalents if exact else NO_TOKENS, one.parents, site or one.made, one.presence)
    sure = [column for column in columns if column.presence == SURE or column.is_present]
    taints = CLEAN.union(
        *{c.taints if c.presence == SURE or c.is_present else without(c.taints, Future) for c in columns}
    )
    taints |= shared_filters(columns) if len(sure) < len(columns) else CLEAN
    parents = NO_TOKENS.union(*(column.parents for column in sure))
    if len(parents) > MAX_PARENTS:
        return Column(taints, parents=frozenset([TooMany(site)] if site else ()), made=site)
    result = Column(taints, NO_TOKENS, parents, site)
    return _identified(result, columns, step or (site and site.text)) if exact and len(sure) == len(columns) else result


def shared_filters(columns: Sequence[Column]) -> Taints:
    """The filters along time that went over each of the columns, and so reach whichever of them is taken."""
    filters = [future for column in columns[:1] for future in pick(column.taints, Future) if future.needs_time]
    return frozenset(future for future in filters if all(future in column.taints for column in columns))


def _identified(result: Column, columns: Sequence[Column], step: Hashable) -> Column:
    """Give a result the identity that follows from its operands, if each of them has one or is constant."""
    varying = [column for column in columns if column.constant is None]
    if not varying or not all(column.equivalents for column in varying):
        return result
    operands = {root(column.equivalents) for column in varying}
    if len(operands) == 1:
        return result._replace(equivalents=varying[0].equivalents)
    return result.identified(computed(step, operands))


def _may_replace(name: Hashable, earlier: Hashable) -> bool:
    """Whether a name that is not known may be one that an earlier loop spelled by a pattern."""
    if not isinstance(earlier, Patterned) or earlier == name:
        return False
    return not isinstance(name, Patterned) or name.pattern == earlier.pattern


def is_made_from(column: Column, names: set[Hashable]) -> bool:
    """Whether a column is computed from those under these unknown names, and so is none of them."""
    return names <= column.parents and names.isdisjoint(column.equivalents)


class Table:
    """The columns of a value. Never changed once made.

    `rest` stands for the source's columns that are neither in `columns` nor `dropped`, and is `None` when `columns`
    lists them all. `layout` and `span` say which range of which arrangement of columns this is. A key that is not a
    string stands for a name that is not known. `tail` names the columns that the code added after those of the source.
    One of them may be a level of a one-hot column, and so not be in `columns`.
    """

    __slots__ = (
        "_loose",
        "_merged",
        "_taints",
        "columns",
        "dropped",
        "is_single",
        "layout",
        "rest",
        "span",
        "tail",
        "taken",
    )

    def __init__(
        self,
        columns: dict[Hashable, Column],
        rest: Column | None = None,
        dropped: Tokens = NO_TOKENS,
        layout: object = None,
        span: tuple[int, int | None] | None = (0, None),
        tail: tuple[str, ...] = (),
    ) -> None:
        self.columns = columns
        self.rest = rest
        self.dropped = dropped
        self.layout = layout or object()
        self.span = span
        self.tail = tail
        self.taken: tuple[Site, ...] = ()  # where these columns were chosen
        self._taints: Taints | None = None
        self._loose: Taints | None = None
        self._merged: Column | None = None
        self.is_single = rest is None and len(columns) == 1

    @staticmethod
    def unknown(taints: Taints = CLEAN) -> Table:
        """The columns of a fresh source."""
        return Table({}, Column(taints))

    @staticmethod
    def single(column: Column, name: Hashable = None) -> Table:
        return Table({name: column})

    def every(self) -> list[Column]:
        columns = list(self.columns.values())
        return columns if self.rest is None else [*columns, self.rest]

    @property
    def taints(self) -> Taints:
        if self._taints is None:
            columns = self.every()
            self._taints = columns[0].taints if len(columns) == 1 else CLEAN.union(*{each.taints for each in columns})
        return self._taints

    @property
    def reach(self) -> tuple[Reach, ...]:
        return tuple(dict.fromkeys(each for column in self.every() for each in column.reach))

    @property
    def name(self) -> Hashable:
        return next(iter(self.columns)) if self.is_single else None

    def merged(self) -> Column:
        """All the columns as one."""
        if self._merged is None:
            columns = self.every()
            self._merged = columns[0] if self.is_single else combine(columns, None, exact=False)
        return self._merged

    def mixed(self, site: Site | None, exact: bool = False) -> Column:
        """A column computed from all of these in the same row, the unlisted ones included."""
        column, rest = combine(self.every(), site, exact), self.rest
        if rest is None or rest.presence != SURE or rest.made:
            return column
        return column._replace(parents=column.parents | {Unlisted(self.dropped.union(self.columns))})

    def blended(self, site: Site) -> Table:
        """One block that is learned from the columns, such as clusters, or the word counts of a text.

        It has them as parents. A single text does not, since labels are often taken from its words, unless it was
        pasted together from several columns.
        """
        column = self.mixed(None if self.is_single else site)
        is_mixture = sum(isinstance(token, str) for token in column.parents) > 1 or self.rest is not None
        return Table.single(column._replace(presence=SURE)) if is_mixture else self.collapsed()

    def from_other_rows(self, site: Site) -> Table:
        """The same columns, with values that belong to other rows."""
        return self.map(lambda c: Column(c.taints, made=site, presence=c.presence, dated=c.dated))

    def collapsed(self) -> Table:
        """One block that keeps the taints, where the identity of the columns is lost."""
        return Table.single(Column(self._unwindowed().merged().taints))

    def _unwindowed(self) -> Table:
        """Windows are one block. Where only a part of it may be kept, a shifted column may not be in that part."""
        if not self.is_single:
            return self
        shifted = {each for each in pick(self.taints, Future) if each.in_window and not each.needs_time}
        if not shifted and not self.merged().reach:
            return self
        return self.map(lambda column: column._replace(taints=column.taints - shifted, reach=()))

    def get(self, name: Hashable) -> Column:
        known = self.columns.get(name)
        if known is not None and isinstance(name, str):
            taints = self._under_unknown_names()
            return known.tainted(taints)._replace(presence=SURE) if taints or known.presence != SURE else known
        if known is not None:
            return known._replace(presence=SURE)
        if isinstance(name, str) and (encoded := self.encoded_as(name)):
            return self.columns[encoded]._replace(presence=SURE, one_hot="")
        token = frozenset((name,))
        if isinstance(name, str) and self.rest is not None:
            inherited = self.rest.taints if self.rest.presence == SURE else without(self.rest.taints, Future)
            inherited |= self._filters_by_pattern(name)
            token = NO_TOKENS if self.rest.made else token
            return Column(
                inherited | self._under_unknown_names(), token, token, self.rest.made, gapless=self.rest.gapless
            )
        if self.is_single and (self.merged().made or only(self.taints, Future)):
            return Column(self._unwindowed().taints, made=self.merged().made)
        if self.rest is None:  # one index into two arrays gives two values
            is_index = self.is_single and self.name is None and not isinstance(name, str)
            token = frozenset((Field((root(self.merged().equivalents), name) if is_index else name),))
        return Column(self._taints_of_any(), token, token)

    def _filters_by_pattern(self, name: str) -> Taints:
        """The two-sided filters of the columns that a loop stored under names such as this, as in `f"mode_{k}"`."""
        alike = [c for key, c in self.columns.items() if isinstance(key, Patterned) and fnmatchcase(name, key.pattern)]
        return frozenset(each for c in alike for each in pick(c.taints, Future) if each.needs_time and not each.how)

    def _taints_of_any(self) -> Taints:
        """Those of a column that may be any of these. It looks ahead only by a filter that went over them all."""
        return without(self.taints, Future) | shared_filters(self.every())

    def encoded_as(self, name: str) -> str | None:
        """The one-hot column of which `name` is a level."""
        if names_a_property(name):
            return None
        while name := name.rpartition("_")[0]:
            if self.columns.get(name, BLANK).one_hot:
                return name
        return None

    def recodings(self, name: str) -> list[Hashable]:
        """A column, and those that the code made from the same values."""
        tokens = self.get(name).equivalents
        alike = [own for own, c in self.columns.items() if c.equivalents & tokens and (c.one_hot or c.made)]
        return list(dict.fromkeys([name, *alike]))

    def _under_unknown_names(self) -> Taints:
        """What was stored under names that are not known may have reached any column."""
        if self._loose is None:
            stored = {column.taints for name, column in self.columns.items() if name.__class__ is not str}
            self._loose = only(CLEAN.union(*stored), Influence)
        return self._loose

    def has(self, name: Hashable) -> bool | None:
        if name in self.columns:
            return True if self.columns[name].presence == SURE else None
        return False if name in self.dropped else None

    def is_in_doubt(self, name: str) -> bool:
        """Whether a step that was not understood may have taken a column away."""
        column = self.columns.get(name, None if name in self.dropped else self.rest)
        return column is not None and column.presence != SURE and not column.one_hot and self.rest is not None

    def surely_with(self, name: str) -> Table:
        columns = {**self.columns, name: self.get(name)}
        table = Table(columns, self.rest, self.dropped, self.layout, self.span, self.tail)
        table.taken = self.taken
        return table

    def set(self, name: Hashable, column: Column, new: bool = False) -> Table:
        """The table with a column assigned. A `new` one is known to come last."""
        token = frozenset((Assigned(),))
        stored = Column(column.taints, column.equivalents | token, column.parents | token, *column[3:])
        columns = {**self.columns, name: stored}
        if not isinstance(name, str):
            columns.update({own: c.uncertain() for own, c in self.columns.items() if _may_replace(name, own)})
        dropped = self.dropped - {name} if name in self.dropped else self.dropped
        table = Table(columns, self.rest, dropped)
        if isinstance(name, str) and (new or name in self.columns):
            table.tail = (*self.tail, name) if new else self.tail
        if name in self.columns or name in column.equivalents:
            table.layout, table.span = self.layout, self.span
        if isinstance(name, str):
            table._loose = self._loose
        if self._taints is not None and (name not in self.columns or self.columns[name].taints <= column.taints):
            table._taints = self._taints if column.taints <= self._taints else self._taints | column.taints
        return table

    def with_presence(self, name: Hashable, presence: int) -> Table:
        columns = {**self.columns, name: self.columns[name]._replace(presence=presence)}
        return Table(columns, self.rest, self.dropped, self.layout, self.span)

    def select(self, names: Iterable[Hashable]) -> Table:
        return Table({name: self.get(name) for name in names})

    def drop(self, names: Iterable[Hashable]) -> Table:
        gone = frozenset(names)
        kept = {
            name: column
            for name, column in self._unwindowed().columns.items()
            if (name.name if isinstance(name, Repeated) else name) not in gone
        }
        if not kept and self.rest is None:
            return Table({}, self.merged().uncertain(), gone)
        table = Table(kept, self.rest, self.dropped | gone, tail=tuple(name for name in self.tail if name in kept))
        unknown = {name for name in gone if not isinstance(name, str) and name not in self.columns}
        if not unknown:
            return table
        table = table.uncertain()
        table.columns.update({name: column for name, column in kept.items() if is_made_from(column, unknown)})
        return table

    def renamed(self, old: str, new: Hashable) -> Table:
        columns = self.columns if old in self.columns else {**self.columns, old: self.get(old)}
        kept = {new if name == old else name: column for name, column in columns.items() if name != new or name == old}
        return Table(kept, self.rest, (self.dropped | {old}) - {new}, self.layout, self.span)

    def affixed(self, prefix: str, suffix: str, is_renamed: Callable[[str], bool]) -> Table:
        """Text is put around some names. A column of the source that others are made from gets a new token."""
        is_as_read = self.rest is not None and not self.rest.made
        read = {name for each in self.columns.values() for name in each.parents if isinstance(name, str)}
        origins = [name for name in sorted(read) if is_as_read and self.has(name) is None and is_renamed(name)]
        new: dict[Hashable, Hashable] = {
            name: f"{prefix}{name}{suffix}" for name in origins if name not in self.columns
        }
        columns: dict[Hashable, Column] = {
            name: (self.rest or BLANK).identified(name) for name in new.values() if name not in self.columns
        }
        for name, column in self.columns.items():
            key = f"{prefix}{name}{suffix}" if isinstance(name, str) and is_renamed(name) else name
            equivalents, parents = (frozenset(map(new.get, old, old)) for old in (column.equivalents, column.parents))
            columns[key] = column._replace(equivalents=equivalents, parents=parents)
        return Table(columns, self.rest, self.dropped.union(new).difference(columns))

    def unlisted(self) -> Table:
        """The same columns, at positions that are no longer known."""
        return Table(self.columns, self.rest or Column(presence=MAYBE), self.dropped)

    def map(self, change: Callable[[Column], Column]) -> Table:
        columns = {name: change(column) for name, column in self.columns.items()}
        table = Table(columns, self.rest and change(self.rest), self.dropped, self.layout, self.span, self.tail)
        table.taken = self.taken
        return table

    def tainted(self, taints: Taints) -> Table:
        if not taints:
            return self
        grown = {own: own if taints <= own else own | taints for own in {column.taints for column in self.every()}}
        return self.map(lambda column: Column(grown[column.taints], *column[1:]))  # most columns share their taints

    def uncertain(self, presence: int = MAYBE) -> Table:
        """Some of these columns, and we cannot tell which."""
        table = self._unwindowed().map(lambda column: column.uncertain(presence))
        table.span, table.tail = None, ()
        return table

    def between(self, low: int, high: int | None) -> Table:
        """The columns at a range of positions."""
        if self.is_listed and (chosen := list(self.columns)[low:high]):
            return Table({name: self.columns[name] for name in chosen})
        if high == low + 1 or (low, high) == (-1, None):
            return self.at(low)
        if (low, high) == (0, None):
            return self
        if high is not None and low >= 0 > high >= -len(self.tail):
            return self.drop(self.tail[high:]).between(low, None)
        table = self.uncertain()
        table.span = (low, high) if self.span == (0, None) else None
        if high is None and low > 0:
            table.columns.update({name: self.get(name) for name in self.tail})
        return table

    def at(self, number: int) -> Table:
        """The column at a position."""
        if self.is_listed and -len(self.columns) <= number < len(self.columns):
            name = list(self.columns)[number]
            return Table.single(self.columns[name], name)
        if -len(self.tail) <= number < 0:
            return self.select([self.tail[number]])
        token = frozenset((ColumnPosition(self.layout, number),)) if self.span == (0, None) else NO_TOKENS
        return Table.single(Column(self._taints_of_any(), token, token))

    def as_fields(self) -> Table:
        """The columns of one row, for picking by position. A list may lose a field in place, so only picks compare."""
        layout = self.layout if isinstance(self.layout, Fields) else Fields(self.layout)
        return Table(self.columns, self.rest, self.dropped, layout, self.span, self.tail)

    def at_each(self, numbers: list[int]) -> Table:
        """The columns at some positions."""
        picked = [self.at(number) for number in numbers]
        return Table(
            {
                each.name or ColumnPosition(self.layout, n): each.merged()
                for n, each in zip(numbers, picked, strict=True)
            }
        )

    def spanning(self, ends: list[str]) -> Table:
        """A range of columns by name, which takes in both of its ends."""
        table = self.uncertain()
        table.columns.update({name: self.get(name) for name in ends})
        is_of_the_source = len(ends) == 2 and ends[1] not in self.tail and self.rest is not None
        return table.drop(set(self.tail) - set(ends)) if is_of_the_source else table

    @property
    def is_listed(self) -> bool:
        """Whether every column is known by name, so that positions are known too."""
        return (
            self.rest is None
            and len(self.columns) > 1
            and all(isinstance(name, str) and column.presence == SURE for name, column in self.columns.items())
        )

    def holds_position(self, position: ColumnPosition) -> bool:
        if position.layout != self.layout or self.span is None:
            return False
        if self.rest is not None and self.rest.made and pick(self.rest.taints, Lagged):
            return False
        (low, high), number = self.span, position.number
        if number < 0:
            return high is None and (low >= 0 or low <= number)
        return 0 <= low <= number and (high is None or number < high or (high < 0 and number == low == 0))

    def ends(self) -> list[ColumnPosition]:
        """The places of its first and last column. A range of columns that holds both holds all of these."""
        if self.span is None or self.rest is None or self.rest.made:
            return []
        low, high = self.span
        return [ColumnPosition(self.layout, low), ColumnPosition(self.layout, -1 if high is None else high - 1)]

    def beside(self, other: Table) -> Table:
        """These columns and the other's, side by side."""
        columns = dict(self.columns)
        for name, column in other.columns.items():
            if name in columns and columns[name].presence <= MAYBE < column.presence:  # the surer one has the name
                columns[name], column = column, columns[name]
            columns[name if name not in columns else Repeated(name, len(columns))] = column
        if self.rest is None or other.rest is None:
            rest = self.rest or other.rest
        else:
            rest = self.rest.tainted(other.rest.taints)
        return Table(columns, rest, (self.dropped | other.dropped).difference(columns))

    def either(self, other: Table) -> Table:
        """The columns after a choice between two tables, or after stacking one on the other."""
        if other is self:
            return self
        columns = {}
        for name in {**self.columns, **other.columns}:
            a, b = self.columns.get(name), other.columns.get(name)
            if a is not None and b is not None:
                columns[name] = a.either(b)
            else:
                lacking = other if a is not None else self
                column = (a or b or BLANK)._replace(constant=None)
                absent = name in lacking.dropped or (lacking.rest is None and None not in lacking.columns)
                columns[name] = column.uncertain() if absent else column
        if self.rest is None or other.rest is None:
            one = self.rest or other.rest
            rest = one and one.uncertain()
        else:
            rest = self.rest.tainted(other.rest.taints).uncertain(other.rest.presence)
        span = self.span if self.span == other.span else None
        tail = self.tail if self.tail == other.tail else ()
        return Table(columns, rest, self.dropped | other.dropped, self.layout, span, tail)
