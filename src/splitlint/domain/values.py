"""Values that hold no rows."""

from __future__ import annotations

from collections.abc import Hashable
from typing import NamedTuple, cast

from splitlint.domain.branches import Branch
from splitlint.domain.columns import Column
from splitlint.domain.lineage import next_serial as next_serial
from splitlint.domain.numbers import ONE, ZERO, Length, Linear
from splitlint.domain.rows import Rows, Side
from splitlint.domain.site import Site
from splitlint.domain.taints import CLEAN, Mark, Shuffle, Taints
from splitlint.guesses.figures import counts_epochs, counts_folds, counts_runs

MAX_NUMBER = 1e15  # beyond this, and for NaN, a constant is no count or position


class Value:
    """Anything that an expression evaluates to."""

    __slots__ = ()

    @property
    def taints(self) -> Taints:
        return CLEAN

    def tainted(self, taints: Taints) -> Value:
        return self


class Mutable(Value):
    """A value that code can change in place. Its `serial` tells whether it was made before a branch or inside it."""

    __slots__ = ("serial",)

    serial: int


class Size(NamedTuple):
    """A share of the number of rows of some data."""

    rows: Rows
    share: float = 1.0


class LoopCode(NamedTuple):
    """Where `for target in source` is written. `whole` includes the body, and is all that a `while` has."""

    target: Site
    source: Site
    whole: Site


class Iteration:
    """One pass through a loop. As a symbol in a number, it stands for how many passes came before."""

    __slots__ = (
        "arms",
        "code",
        "counting",
        "depth",
        "entity",
        "folds",
        "item",
        "loop",
        "makes_windows",
        "number",
        "over_rows",
        "reads",
        "serial",
        "slices",
        "subject",
        "symbolic",
        "trains",
        "tunes",
    )

    def __init__(self, loop: object, number: int, symbolic: bool, subject: str = "") -> None:
        self.loop = loop
        self.number = number
        self.symbolic = symbolic
        self.subject = subject
        self.code: LoopCode | None = None
        self.counting: Counting | None = None
        self.item: Linear | None = None  # the number or name that this pass is for, where that is not known
        self.entity: str | None = None  # what a variable of this pass says that it is for, as `patient_dir` does
        self.folds = False
        self.makes_windows = False
        self.over_rows = False
        self.trains = False  # it has called something that is named after training
        self.tunes = False  # its variable sets up a transformer or picks columns
        self.reads: list[Column] | None = None  # the columns that a function reads of its row
        self.depth = 0  # how many loops are around it
        self.arms = 0  # how many arms of branches were open when it began
        self.serial = next_serial()
        self.slices: dict[Rows, tuple[Side, ...]] = {}  # where the batch of this pass lies in the rows that it is from

    @property
    def text(self) -> str:
        """The code of the loop, or nothing for one that a library or a builtin runs."""
        return self.code.whole.text if self.code else ""

    @property
    def is_for_a_fold(self) -> bool:
        """Whether flow shows that, or the names in the head of the loop say so."""
        return self.folds or (self.code is not None and counts_folds(self.code.target.text, self.code.source.text))

    @property
    def is_epoch(self) -> bool:
        """Whether it is one epoch or step of a training, as far as names and the kind of loop show."""
        is_repeated = (self.counting is not None or self.over_rows) and not self.folds
        return counts_epochs(self.subject) or (self.trains and is_repeated and not counts_runs(self.subject))

    @property
    def variable(self) -> Linear:
        """The value of the loop's variable in this pass."""
        passes = Linear.named(self)
        return passes if self.counting is None else self.counting.start + self.counting.step * passes


class Unknown(Value):
    """A number, a string, a summary or anything else whose value is not known.

    It may be known as a `number` in terms of sizes, loop counters and other unknowns, or to be text that matches
    `pattern`, in which `*` stands for what is not known. Two unknowns with one `key` are equal.
    """

    __slots__ = ("_taints", "enumerated", "key", "number", "pattern")

    def __init__(self, taints: Taints = CLEAN, key: Hashable = None) -> None:
        self._taints = taints
        self.key: Hashable = key if key is not None else object()
        self.number = key if isinstance(key, Linear) else None
        self.enumerated = False  # one of several constants
        self.pattern: str | None = None

    @property
    def taints(self) -> Taints:
        return self._taints

    @property
    def size(self) -> Size | None:
        """The rows whose number this is a known share of."""
        if self.number is None or len(self.number.terms) != 1 or len(self.number.symbols) != 1:
            return None
        (((symbol,), share),) = self.number.terms
        return Size(cast("Rows", symbol.rows), float(share)) if isinstance(symbol, Length) else None

    @property
    def counts(self) -> Iteration | None:
        """The innermost loop whose counter this follows."""
        if self.number is None:
            return None
        passes = [symbol for symbol in self.number.mentioned() if isinstance(symbol, Iteration)]
        return max(passes, key=lambda iteration: iteration.serial, default=None)

    def tainted(self, taints: Taints) -> Unknown:
        duplicate = Unknown(self._taints | taints, self.key)
        duplicate.pattern, duplicate.enumerated = self.pattern, self.enumerated
        return duplicate

    @property
    def describes(self) -> Hashable:
        """What is known of it that a join must not lose, or `None`."""
        if self.number is not None and any(isinstance(symbol, Length) for symbol in self.number.symbols):
            return self.number
        return self.pattern

    def absorb(self, taints: Taints) -> None:
        self._taints |= taints


class ColumnStatistics(Unknown):
    """Statistics of each column, as `df.describe()` gives them. Which columns it has does not depend on the rows.

    That ends once it `is_sifted`: sorted or narrowed in place.
    """

    __slots__ = ("is_sifted",)

    def __init__(self, taints: Taints) -> None:
        super().__init__(taints)
        self.is_sifted = False


class SummaryFrame(Unknown):
    """A frame of statistics, or a mask over all its cells. Such a mask only blanks cells, and keeps every row."""

    __slots__ = ("is_blanked",)

    def __init__(self, taints: Taints, *, is_blanked: bool = False) -> None:
        super().__init__(taints)
        self.is_blanked = is_blanked

    def tainted(self, taints: Taints) -> Unknown:
        return SummaryFrame(self.taints | taints, is_blanked=self.is_blanked)


class Ranking(Unknown):
    """Columns ranked by their correlation with the column `top`, as in `df.corr()["price"]`. That one ranks first."""

    __slots__ = ("top",)

    def __init__(self, taints: Taints, top: str) -> None:
        super().__init__(taints)
        self.top: str | None = top  # `None` once it may have been taken out

    def tainted(self, taints: Taints) -> Unknown:
        return Ranking(self.taints | taints, self.top) if self.top else super().tainted(taints)


class Const(Value):
    """A known value. A `soft` one is only a default, so it decides no branch. A `path` has the methods of one."""

    __slots__ = ("_taints", "choices", "path", "site", "soft", "value")

    def __init__(self, value: object, taints: Taints = CLEAN, soft: bool = False, path: bool = False) -> None:
        self.value = value
        self._taints = taints
        self.soft = soft
        self.path = path
        self.site: Site | None = None  # where it is written
        self.choices: frozenset[object] = frozenset()  # all that a soft one may be, where that is declared

    @property
    def taints(self) -> Taints:
        return self._taints

    def tainted(self, taints: Taints) -> Const:
        duplicate = Const(self.value, self._taints | taints, self.soft, self.path)
        duplicate.site, duplicate.choices = self.site, self.choices
        return duplicate

    def cannot_be(self, other: Value) -> bool:
        """Whether another value is known, and is none of the choices of this one."""
        return bool(self.choices) and isinstance(other, Const) and not other.soft and other.value not in self.choices


class OptionalName(Const):
    """Text that only one arm of a branch adds to a list, as an option may add a group of inputs."""

    __slots__ = ()


NONE = Const(None)
TRUE = Const(True)
FALSE = Const(False)


class Container(Mutable):
    """A value with others inside. Unless it is `exact`, the known items are only examples of what it holds."""

    __slots__ = ("_busy", "born", "exact", "own")

    def __init__(self, exact: bool) -> None:
        self.serial = next_serial()
        self.exact = exact
        self.own: Taints = CLEAN
        self.born = (0, 0)  # how many undecided branches, and how many such loops, were open when it was made
        self._busy = False

    def contents(self) -> list[Value]:
        raise NotImplementedError

    @property
    def taints(self) -> Taints:
        if self._busy:  # it holds itself
            return self.own
        self._busy = True
        try:
            return self.own.union(*[item.taints for item in set(self.contents())])
        finally:
            self._busy = False


class Items(Container):
    """A list, tuple or set."""

    __slots__ = ("certain", "items", "kind", "mark", "shuffle", "sightings")

    def __init__(self, items: list[Value], kind: str = "list", exact: bool = True) -> None:
        super().__init__(exact)
        self.items = items
        self.kind = kind
        self.certain = exact  # it holds the known items for sure, if not only those
        self.sightings: dict[Iteration, Branch] = {}  # the passes of loops that appended their row
        self.mark: Mark | None = None  # set when they appended it more than once
        self.shuffle: Shuffle | None = None

    def contents(self) -> list[Value]:
        return self.items

    def tainted(self, taints: Taints) -> Items:
        duplicate = Items(list(self.items), self.kind, self.exact)
        duplicate.certain = self.certain
        duplicate.own, duplicate.mark, duplicate.shuffle = self.own | taints, self.mark, self.shuffle
        return duplicate


class Entries(Container):
    """A dict. Keys that are not constants are replaced by tokens."""

    __slots__ = ("default", "entries")

    def __init__(self, entries: dict[Hashable, Value], exact: bool = True) -> None:
        super().__init__(exact)
        self.entries = entries
        self.default: Value | None = None

    def contents(self) -> list[Value]:
        return list(self.entries.values())

    def tainted(self, taints: Taints) -> Entries:
        duplicate = Entries(dict(self.entries), self.exact)
        duplicate.own, duplicate.default = self.own | taints, self.default
        return duplicate


class Counting(Value):
    """A range, over the `rows` of some data where that is known. Each bound comes with the site of its expression."""

    __slots__ = ("lower", "positions", "rows", "start", "step", "upper")

    def __init__(self, rows: Rows | None, step: Linear = ONE) -> None:
        self.rows = rows
        self.start = ZERO
        self.positions: Value | None = None  # the same numbers as an array, once code has used them as one
        self.step = step
        self.lower: tuple[Value, Site] | None = None
        self.upper: tuple[Value, Site] | None = None


IF_NUMBERS = object()
ONLY_TEXT = object()


class Names(Mutable):
    """Column names: those `listed`, and, unless it is `closed`, all others but the `excluded`.

    The `doubtful` ones may be missing. `None` among them stands for all that are not listed, and
    `IF_NUMBERS` for all whose columns hold no numbers. With `ONLY_TEXT` among them, no column of numbers is named.
    """

    __slots__ = ("closed", "doubtful", "excluded", "listed", "own", "sites")

    def __init__(
        self,
        listed: list[Hashable],
        closed: bool,
        excluded: frozenset[Hashable] = frozenset(),
        doubtful: frozenset[Hashable] = frozenset(),
        own: Taints = CLEAN,
    ) -> None:
        self.serial = next_serial()
        self.listed = listed
        self.closed = closed
        self.excluded = excluded
        self.doubtful = doubtful
        self.own = own
        self.sites: tuple[Site, ...] = ()  # where they were chosen

    @property
    def taints(self) -> Taints:
        return self.own

    def tainted(self, taints: Taints) -> Names:
        return Names(list(self.listed), self.closed, self.excluded, self.doubtful, self.own | taints)

    def minus(self, names: list[Hashable]) -> Names:
        kept = [name for name in self.listed if name not in names]
        return Names(kept, self.closed, self.excluded | set(names), self.doubtful, self.own)

    def uncertain(self, taints: Taints = CLEAN) -> Names:
        """Some of these names, and we cannot tell which."""
        return Names(list(self.listed), self.closed, self.excluded, frozenset((*self.listed, None)), self.own | taints)


class Header(Names):
    """The names of one table's columns, in their order. Those in `tail` are known to come last."""

    __slots__ = ("tail",)

    tail: tuple[str, ...]


def key_of(value: Value) -> Hashable:
    """What makes two values the same key, seed or setting."""
    if isinstance(value, Const):
        return value.value
    if isinstance(value, Unknown):
        return value.key
    if isinstance(value, Items) and value.exact and len(value.items) < 50:
        return tuple(item if isinstance(item, Items) else key_of(item) for item in value.items)
    return value


def member_key(owner: Value, name: Hashable) -> Hashable:
    """What makes two reads of `owner.name` or `owner[name]` the same value."""
    return (member_key, key_of(owner), name)


def text_of(value: Value | None) -> str | None:
    return value.value if isinstance(value, Const) and isinstance(value.value, str) else None


def number_of(value: Value | None) -> float | None:
    if isinstance(value, Const) and isinstance(value.value, (int, float)) and not isinstance(value.value, bool):
        return value.value if abs(value.value) < MAX_NUMBER else None
    return None


def is_none(value: Value | None) -> bool:
    """Whether an argument was left out or is `None`."""
    return value is None or (isinstance(value, Const) and value.value is None)


def flag_of(value: Value | None) -> bool | None:
    """An argument as a switch: off when it is left out, and `None` when it is not known."""
    if value is None:
        return False
    return bool(value.value) if isinstance(value, Const) else None


def taints_of(values: list[Value]) -> Taints:
    if len(values) == 1:
        return values[0].taints
    return CLEAN.union(*[value.taints for value in values])
