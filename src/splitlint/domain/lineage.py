"""The tokens that identify a column's values, so that a label can be recognised wherever it turns up.

A token is the name of a column of the source, or one of the classes below.
"""

from __future__ import annotations

from collections.abc import Hashable, Iterable
from itertools import count
from typing import NamedTuple, TypeGuard
from weakref import WeakValueDictionary

from splitlint.domain.site import Site

Tokens = frozenset[Hashable]
NO_TOKENS: Tokens = frozenset()

DRAWN = object()
"""Among the parents of a column, it says that random numbers went into it."""

next_serial = count().__next__
"""Numbers things in the order in which they are made."""


class ColumnPosition(NamedTuple):
    """A column that is known only by its place in a layout."""

    layout: object
    number: int


class Fields(NamedTuple):
    """The layout of what was picked by position from single rows of another layout."""

    layout: object


class Numbered:
    """The layout of a table that was read without a header, and has the positions of its columns for names."""


class Patterned(NamedTuple):
    """A name that is known only in part, as `f"mean_{days}"` is. In the `pattern`, `*` stands for the rest."""

    key: Hashable
    pattern: str


class Repeated(NamedTuple):
    """A name that a table has twice, after two tables were put side by side."""

    name: Hashable
    number: int


class Field(NamedTuple):
    """A column that is read by name from the result of code that was not followed. It need not be the source's."""

    name: Hashable


class Assigned:
    """One assignment to a column, as in `df["ratio"] = ...`."""

    __slots__ = ("number",)

    def __init__(self) -> None:
        self.number = next_serial()


class Unlisted(NamedTuple):
    """All the columns of the source but the `excluded`. They are the parents of `df.drop(columns="a").sum(axis=1)`."""

    excluded: Tokens


class TooMany(NamedTuple):
    """Stands for the parents of a column that is made at `site` from more of them than are kept."""

    site: Site


class Computed:
    """The result of one step on some columns. The same step on the same columns gives the same object.

    The operands of a `row_wise` step determine its result within each row. Those of a lag or a window do not.
    """

    __slots__ = ("__weakref__", "operands", "row_wise", "step")

    def __init__(self, step: Hashable, operands: Tokens, row_wise: bool) -> None:
        self.step = step
        self.operands = operands
        self.row_wise = row_wise


CONTRAST = "contrast"
"""The step of `a - b`, `a / b` and `a > b`. They count as one, since each tells which of the two is larger."""

RUNNING_TOTAL = "running total"

LAG = "lag"
"""The first item of the step of a look back."""

GROUP_STATISTIC = "group statistic"
"""The first item of the step that gives each row a statistic of its group."""

WITHIN_VALUE = "within a value"
"""The first item of a step that looks into each text or date, which a model can do only for a category."""

TALLY = "tally"
"""The first item of a step that adds terms up or joins conditions, so that each operand tells a part of the result."""

_COMPUTED: WeakValueDictionary[Hashable, Computed] = WeakValueDictionary()


def computed(step: Hashable, operands: Iterable[Hashable], row_wise: bool = True) -> Computed:
    given = frozenset(operands)
    if step == CONTRAST:  # `(a - b) / b` says no more than `a - b`
        for operand in given:
            if isinstance(operand, Computed) and operand.step == CONTRAST and given - {operand} <= operand.operands:
                return operand
    return _COMPUTED.setdefault((step, given), Computed(step, given, row_wise))


def is_step(token: Hashable, kind: str) -> TypeGuard[Computed]:
    return isinstance(token, Computed) and isinstance(token.step, tuple) and token.step[0] == kind


def root(equivalents: Tokens) -> Hashable:
    """The oldest of a column's equivalents, which all its copies and recodings share. `None` if it has none."""
    return min(equivalents, key=lambda token: token.number if isinstance(token, Assigned) else -1, default=None)


def descends(parents: Tokens, tokens: Tokens) -> bool:
    """Whether a column with these parents was made from one of the tokens."""
    if parents & tokens:
        return True
    names = {token for token in tokens if isinstance(token, str)}
    return bool(names) and any(isinstance(parent, Unlisted) and names - parent.excluded for parent in parents)
