"""What a value remembers of its past. Taints travel with values through every computation."""

from __future__ import annotations

from collections.abc import Hashable, Iterable
from typing import Literal, NamedTuple, TypeVar

from splitlint.domain.branches import Branch
from splitlint.domain.rows import Rows
from splitlint.domain.site import Site

LearningKind = Literal[
    "fit",  # a transformer, or the function form of one
    "selection",  # a feature selector, or a model's importances
    "statistic",
    "association",  # correlations and variances: a selection when they pick columns
    "vocabulary",
    "imputer",  # a model whose predictions become inputs
    "categories",  # only which values exist
    "missing",  # only how much is missing
]
Application = Literal["", "transform", "fill", "scale", "filter", "encode", "select"]

FAR = 1e9  # the lead of a value that may come from any distance ahead

T = TypeVar("T")


class Learning:
    """A fit or a statistic, with the rows that it saw.

    `subject` and `data` are the user's words for the learner and its input. `keys` are the columns that it was grouped
    by, and `columns` identifies the columns that it summarises.
    """

    __slots__ = (
        "branch",
        "calls",
        "columns",
        "data",
        "is_of_labels",
        "is_per_item",
        "iterations",
        "keys",
        "kind",
        "rescales",
        "rows",
        "site",
        "subject",
        "supervised",
        "sure",
        "time",
    )

    def __init__(
        self, kind: LearningKind, site: Site, rows: Rows, subject: str, data: str, calls: tuple[Site, ...], time: int
    ) -> None:
        self.kind = kind
        self.site = site
        self.rows = rows
        self.subject = subject
        self.data = data
        self.calls = calls
        self.time = time
        self.branch: Branch = ()
        self.supervised = False
        self.sure = True  # not so for an object that is not described, which may learn nothing
        self.iterations: tuple[object, ...] = ()
        self.keys: tuple[Hashable, ...] = ()
        self.columns: frozenset[Hashable] = frozenset()
        self.rescales = False  # it is a scaler, which sets the unit and the zero of each column
        self.is_of_labels = False  # its input is a value that the code calls the labels
        self.is_per_item = False  # it is learned in each pass of a loop over unknown items, other than folds

    @property
    def given_as(self) -> list[str]:
        """How its input is written, and the arguments of the helper that it is in."""
        return [self.data, *(call.text.partition("(")[2] for call in self.calls[-1:])]


class Influence(NamedTuple):
    """A learning that shaped the value. `how` is empty until it is applied to data, at `site`."""

    learning: Learning
    how: Application = ""
    site: Site | None = None

    @property
    def rescales(self) -> bool:
        """Whether it only changes the unit or the zero of each column, alike for all rows."""
        learning = self.learning
        if learning.kind == "statistic":
            return self.how == "scale" and not learning.keys and not learning.is_per_item
        return self.how == "transform" and not learning.keys and learning.rescales


class Lagged(NamedTuple):
    """The value was made from neighbouring rows, which shows that their order matters."""

    site: Site
    keys: tuple[Hashable, ...]


class Future(NamedTuple):
    """The value takes later rows, up to `lead` ahead. A fill does so in time only if the rows are in time order."""

    site: Site
    lead: float
    needs_time: bool
    keys: tuple[Hashable, ...]
    calls: tuple[Site, ...] = ()
    how: Literal["", "fill", "period"] = ""  # by filling gaps, or as a statistic of the row's day or month
    is_centred: bool = False  # it also holds earlier rows, so it is no label that is set beside the inputs
    in_window: bool = False  # it is in the rows of a window, which may be those before the one that is predicted
    rows: Rows = frozenset()  # those that a fill or a filter ran over
    columns: frozenset[Hashable] = frozenset()  # those whose later values a shift or a window takes


class PeriodTotal(NamedTuple):
    """The value sums up a period and is dated at its start, so it is the future of the rows within that period."""

    site: Site


class LoopVariable:
    """One value of a loop variable or of a search space."""

    __slots__ = ("loop",)

    def __init__(self, loop: object) -> None:
        self.loop = loop


class Tuned(NamedTuple):
    """A prediction was cut at a varying threshold, multiplied by a varying weight, or made after each round.

    A `quantile` is one of the predictions for `rows`, which may become a threshold. The `rows` of a threshold are
    those that it cuts, where they are known.
    """

    kind: Literal["threshold", "weight", "stage", "quantile"]
    site: Site
    rows: Rows = frozenset()


class Read(NamedTuple):
    """A function that was applied to each row read these columns of it."""

    site: Site
    columns: frozenset[Hashable]


class Stored(NamedTuple):
    """The value went through a file."""

    saved: Site
    loaded: Site
    name: str


class Weights(NamedTuple):
    """The value holds the parameters of a network, as what an optimizer is given does."""

    network: Hashable


class TaintingEvent:
    """An event that is also the taint of what it gives: a prediction, a score or a search."""

    __slots__ = ()


Taint = Influence | Lagged | Future | PeriodTotal | LoopVariable | Tuned | Read | Stored | Weights | TaintingEvent
Taints = frozenset[Taint]
CLEAN: Taints = frozenset()


class Mark(NamedTuple):
    """Something that makes rows depend on each other, so that a later split by row leaks.

    `pieces` are the segments of one file. They become a `group` when those of several files are concatenated.
    """

    kind: Literal["copy", "window", "group", "pieces"]
    site: Site
    subject: str
    calls: tuple[Site, ...] = ()
    sure: bool = True
    adjacent: bool = False  # copies stand next to their original, so only a shuffle parts them
    loop: object = None  # the loop over the entities; inside it there is only one
    exact: bool = True  # copies equal their original, so dropping duplicates removes them
    pieces_at: Site | None = None  # where the pieces of one file were gathered, if that was before `site`


class Shuffle(NamedTuple):
    """A random order. Equal `token`s are the same order, unless it is `redrawn` each time that the rows are read."""

    site: Site
    token: Hashable
    seeded: bool
    calls: tuple[Site, ...]
    redrawn: bool = False


def pick(taints: Iterable[Taint], kind: type[T]) -> list[T]:
    return [taint for taint in taints if isinstance(taint, kind)]


def only(taints: Taints, *kinds: type) -> Taints:
    return frozenset(taint for taint in taints if isinstance(taint, kinds)) if taints else taints


def without(taints: Taints, *kinds: type) -> Taints:
    return frozenset(taint for taint in taints if not isinstance(taint, kinds)) if taints else taints


def applied(taints: Taints, how: Application, site: Site) -> Taints:
    """The taints that reach data when a value that carries `taints` is applied to it."""
    if not taints:
        return taints
    return frozenset(
        Influence(taint.learning, how, site) if isinstance(taint, Influence) and not taint.how else taint
        for taint in taints
        if not isinstance(taint, LoopVariable)
    )
