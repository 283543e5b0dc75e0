"""Sets of rows that the code itself calls training, validation or test data."""

from __future__ import annotations

from collections.abc import Hashable
from typing import Literal, NamedTuple

from splitlint.domain.data import Data
from splitlint.domain.events import Moment, Prediction
from splitlint.domain.rows import Cut, Piece, Rows, Source
from splitlint.domain.site import Site
from splitlint.domain.taints import Taints
from splitlint.domain.values import Iteration, Value
from splitlint.guesses.names import Role


class NamedSide(NamedTuple):
    """A set that is handed on under the name of a side: it is returned, stored, saved, or put into a loader.

    Sides with one `group` go together, as the attributes of one object do. `data` is `value` as it then was.
    """

    at: Moment
    group: Hashable
    name: str
    role: Role
    value: Value
    data: Data


class Altered:
    """Stands for what a dataset serves once code out of sight has had the chance to change it in place."""

    __slots__ = ()


class Plain(NamedTuple):
    """Stands for what a dataset serves where its rows are all in sight. What else may pick some is kept."""

    rows: Rows
    serving: Hashable  # its class, and the attributes that `__getitem__` reads
    making: Hashable  # the arguments of its constructor


class SideChoice(NamedTuple):
    """A value that depends on which side is asked for, as in `rows[:cut] if split == "train" else rows[cut:]`."""

    at: Moment
    training: Rows
    others: list[Rows]
    shaped_by: Taints  # the influences on the value, whichever side is asked for


class Average(NamedTuple):
    """A total over predictions is divided by the number of some rows."""

    predictions: list[Prediction]
    rows: Rows


class MixUp(NamedTuple):
    """Code at `site` that is meant for the side called `held`, and is written with the one called `training`.

    Either the held-out side is `made` just as the training side is at `other`, or the training side is `read` in
    place of the held-out one, which is set at `other`. That one is `idle` if nothing else reads it either. Or the item
    at `site` is `listed` for both.
    """

    kind: Literal["made", "read", "idle", "listed"]
    site: Site
    held: str
    role: Role
    training: str
    other: Site


class Derived(NamedTuple):
    """A set that is named as the held-out side `role`, and is made of all of a side, its `origin`.

    `reads` are the variables and texts that say so. Rows that are `split_off` were not published as that side.
    """

    at: Moment
    name: str
    role: Role
    origin: Role
    reads: frozenset[str]
    rows: Rows
    split_off: bool


def are_served_alike(a: Data, b: Data) -> bool:
    """Whether two loaders go over datasets of one class, which differ only in rows that are in sight."""
    first, second = (each[0] if isinstance(each, tuple) else None for each in (a.state.served_by, b.state.served_by))
    if not (isinstance(first, Plain) and isinstance(second, Plain)):
        return False
    return first.serving == second.serving and first.rows != second.rows


class Sides:
    """What a run shows of its sides, apart from any model."""

    def __init__(self) -> None:
        self.named: list[NamedSide] = []
        self.choices: list[SideChoice] = []
        self.mixups: list[MixUp] = []
        self.derived: list[Derived] = []
        self.averages: list[Average] = []
        self.visited: dict[Iteration, Rows] = {}  # the rows that each pass of a loop is given one of
        self.asked_for_training: set[Rows] = set()  # what a dataset gives for an argument such as `train=True`
        self.datasets: dict[Rows, dict[Value, Plain | None]] = {}  # the user's datasets that serve these rows
        self.handed_out: set[Value] = set()  # the objects and lists that code out of sight was given
        self.cut_up: set[str] = set()  # the names of the sides that a part was taken of
        self.picked: set[Piece] = set()  # the rows of what was taken from a list or a tuple by its position
        self.flagged: dict[Cut, int] = {}  # when a constant was first written on one side, as `weights[test] = 0` does
        self.blanked: set[Source] = set()  # a missing value was written into some of their rows
        self.own_steps: dict[Site, Site] = {}  # by a trainer's call: the `training_step` of the module that it is given
        self.stops: dict[Iteration, Site] = {}  # the `break` that a pass of a loop may take
        self.taken: dict[Rows, int] = {}  # every part that a cut was used to take, with the last time
