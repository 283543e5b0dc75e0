"""Values that hold rows."""

from __future__ import annotations

from collections.abc import Callable, Hashable, Sequence
from typing import Literal, NamedTuple

from splitlint.domain.columns import Column, Table
from splitlint.domain.rows import Rows, Side, union
from splitlint.domain.site import Site
from splitlint.domain.taints import Influence, Mark, Shuffle, Taints, only
from splitlint.domain.values import Iteration, Mutable, Unknown, next_serial

Granularity = Literal[
    "table",
    "batch",  # some rows, in a loop that visits them all
    "row",  # one row
    "part",  # something inside one row, such as a word of a text
]


class TimeOrder(NamedTuple):
    """What shows that rows are ordered in time. `ascending` is set when the code sorted them."""

    site: Site
    column: str | None = None
    ascending: bool = False
    descending: bool = False


class Stacked(NamedTuple):
    """One of the tables that were stacked into this one, with the constant columns that flag it and its own marks."""

    rows: Rows
    flags: tuple[tuple[Hashable, object], ...]
    marks: tuple[Mark, ...]


class RowState(NamedTuple):
    """Everything about the rows of a value. Work on columns leaves it as it is."""

    rows: Rows
    granularity: Granularity = "table"
    time: TimeOrder | None = None
    shuffle: Shuffle | None = None
    marks: tuple[Mark, ...] = ()
    stacked: tuple[Stacked, ...] = ()
    iteration: Iteration | None = None  # the pass of the loop that took this row
    reindexed: bool = False
    indexed_by: str = ""  # the column of entities whose values label the rows
    counted_in: Rows | None = None  # for positions: the rows whose first is number 0
    one_per: tuple[Hashable, ...] = ()  # the columns whose values are known not to repeat
    sequences: bool = False  # each row is a whole series, so the order of the rows is not that of time
    backwards: bool = False  # the rows were reversed or sorted downwards, so positions count from the other end
    flipped_at: Site | None = None  # a transposition after which the rows are still taken to be the same
    library: str = ""  # whose methods apply, where they differ from those of pandas
    chunked: bool = False  # it is a list of equal parts
    batched: bool = False  # a loop over it gets batches
    arrangement: object = None  # stands for the last step that may have dropped or moved rows without a cut
    served_by: Hashable = None  # what tells the dataset or loader that these rows came out of from another
    taken_at: Site | None = None  # where a row was first taken out of a table, or loaded
    stopped_at: Site | None = None  # what may have left out the last rows, in a way that no cut shows
    thinned_at: Site | None = None  # what dropped missing values, after the code had blanked some rows
    trail: tuple[Site, ...] = ()  # the last statements that these rows passed through
    served_as: str = ""  # the variable that holds a loader of these rows, or the file that they were read from

    @property
    def alignment(self) -> Hashable:
        """Equal for two values only if they hold the same rows in the same order, so that positions carry over."""
        return (self.rows, self.shuffle, self.marks, self.arrangement, self.granularity, self.iteration)

    def realigned(self) -> RowState:
        """The state after a step that may drop or reorder rows, such as `dropna`, a sort or a merge."""
        return self._replace(arrangement=object())

    def marked(self, mark: Mark) -> RowState:
        return self if mark in self.marks else self._replace(marks=(*self.marks, mark))

    def unmarked(self, is_void: Callable[[Mark], bool]) -> RowState:
        """The state after a step that undoes what some marks stand for."""
        return self._replace(marks=tuple(mark for mark in self.marks if not is_void(mark)))

    def deduplicated(self) -> RowState:
        """The state after a step that drops exact copies."""
        return self.unmarked(lambda mark: mark.kind == "copy" and mark.exact)

    def unstacked(self, parts: Sequence[Stacked]) -> RowState:
        """Some of the stacked tables. One of them alone is no copy of the others."""
        state = self._replace(rows=union(part.rows for part in parts), stacked=tuple(parts) if len(parts) > 1 else ())
        return state if state.stacked else state.unmarked(lambda m: m.kind == "copy" and m not in parts[0].marks)

    def through(self, site: Site) -> RowState:
        return tuple.__new__(RowState, (*self[:-2], (*self.trail[-1:], site), self.served_as))

    def has(self, kind: str) -> bool:
        return any(mark.kind == kind for mark in self.marks)


class Data(Mutable):
    """A table, array, dataset or loader. It lives on the heap: every alias sees a change in place.

    A boolean mask has the `sides` on which it is true. `content` tells arrays of row positions, of random numbers and
    of fill values from measured data. A dataset keeps its `labels`. A column knows its `owner`, which sees
    changes that are made to it in place. So does the array that a row or a slice of columns is a `view_of`.
    """

    __slots__ = (
        "content",
        "fields",
        "is_item",
        "is_list",
        "labels",
        "owner",
        "pattern",
        "sides",
        "state",
        "table",
        "view_of",
    )

    def __init__(self, state: RowState, table: Table) -> None:
        self.serial = next_serial()
        self.state = state
        self.table = table
        self.sides: tuple[Side, ...] | None = None
        self.content: Literal["", "positions", "noise", "filler", "keys", "missing", "forecast", "components"] = ""
        self.fields: tuple[Taints, ...] = ()  # what shaped each of the three or more values that an example has
        self.is_item = False  # it is one of the tables in a list, all of which its `owner` stands for
        self.is_list = False  # a list or a set, which `+` joins and `*` repeats
        self.labels: Data | None = None
        self.owner: Data | None = None
        self.pattern: Unknown | None = None  # the text, where a path is built from one row
        self.view_of: Data | None = None

    @property
    def taints(self) -> Taints:
        return self.table.taints

    @property
    def rows(self) -> Rows:
        return self.state.rows

    @property
    def tentative(self) -> bool:
        rows = self.state.rows
        if len(rows) == 1:
            ((source, sides),) = rows
            return source.tentative and not sides
        return all(piece.source.tentative and not piece.sides for piece in rows)

    @property
    def is_summary(self) -> bool:
        """Whether it has one row per group of other data, and has not been split itself."""
        for source, sides in self.state.rows:
            if source.kind != "derived" or any(cut.declared for cut, _ in sides):
                return False
        return True

    def copy(self) -> Data:
        duplicate = self.with_state(self.state)
        duplicate.sides = self.sides
        return duplicate

    def with_state(self, state: RowState) -> Data:
        data = Data(state, self.table)
        data.content, data.is_list, data.fields = self.content, self.is_list, self.fields
        data.labels = self.labels and Data(state, self.labels.table)
        return data

    def listed(self) -> Data:
        """The same rows as a plain list."""
        data = self.copy()
        data.is_list = True
        return data

    def realigned(self) -> Data:
        return self.with_state(self.state.realigned())

    def with_table(self, table: Table) -> Data:
        data = Data(self.state, table)
        data.labels, data.fields = self.labels, self.fields
        return data

    def with_column(self, column: Column, name: Hashable = None) -> Data:
        return Data(self.state, Table.single(column, name))

    def tainted(self, taints: Taints) -> Data:
        data = self.copy()
        data.table = self.table.tainted(taints)
        return data

    def become(self, other: Data) -> None:
        if (array := self.view_of) is not None:
            array.table = array.table.tainted(only(other.taints - self.taints, Influence))
        self.state, self.table, self.sides = other.state, other.table, other.sides
        self.content = other.content if self.content == "filler" else self.content
        self.write_back()

    def write_back(self) -> None:
        owner, table = self.owner, self.table
        if owner is not None and self.is_item:
            owner.table = table
        elif owner is not None and table.is_single and (self.rows == owner.rows or owner.content == "filler"):
            owner.table = owner.table.set(table.name, table.merged())
            if owner.content == "filler":
                owner.state, owner.content = self.state, ""
