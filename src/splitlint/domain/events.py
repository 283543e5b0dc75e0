"""What the interpreter records for the rules."""

from __future__ import annotations

from collections.abc import Hashable
from typing import Literal, NamedTuple

from splitlint.domain.branches import Branch
from splitlint.domain.data import Data
from splitlint.domain.models import Estimator
from splitlint.domain.rows import Cut, Rows
from splitlint.domain.site import Site
from splitlint.domain.taints import CLEAN, Influence, TaintingEvent, Taints
from splitlint.domain.values import Iteration, Value
from splitlint.guesses.figures import Destination


class Moment(NamedTuple):
    """When an event happens: its place in the run, the branch, the calls that led to it and the loops around it."""

    site: Site
    time: int
    branch: Branch
    calls: tuple[Site, ...]
    iterations: tuple[Iteration, ...]
    assumed: Branch = ()  # the part of the branch that picks among the alternatives of the event's operands

    @property
    def program(self) -> Hashable:
        """0 for the script. Each function that nothing mentions is a program apart, with a number of its own."""
        return self.branch[0][1] if self.branch else 0


class Split:
    """Rows are held out by a library call, or by hand once a model shows that the partition is a split.

    `inner` splits are made inside a fit or a search. `inputs` are the arrays as they went in, labels last.
    """

    __slots__ = (
        "at",
        "by_time",
        "cut",
        "folds",
        "given",
        "groups_ignored",
        "held",
        "inner",
        "inputs",
        "of_positions",
        "options",
        "origin",
        "random",
        "seeded",
        "splitter",
        "stratified",
        "subject",
    )

    def __init__(self, at: Moment, cut: Cut, inputs: list[Data], held: Rows, subject: str) -> None:
        self.at = at
        self.cut = cut
        self.inputs = inputs
        self.given = inputs[0].rows  # if these are positions, `inputs` later holds all the data that they index
        self.of_positions = inputs[0].content == "positions"
        self.held = held
        self.subject = subject
        self.origin = at.site  # where the way of splitting is chosen
        self.options: tuple[Site, ...] = ()  # where its options are set, if not in the call itself
        self.splitter = ""
        self.folds = False
        self.inner = False
        self.random = False
        self.by_time = False
        self.seeded = True
        self.stratified: bool | None = None  # `None` where the call has no such option
        self.groups_ignored = False


class Training:
    """A model is fitted. Trainings with one `candidate` are the same model with the same settings and inputs."""

    __slots__ = ("at", "candidate", "data", "inputs", "labels", "model", "search", "subject")

    def __init__(
        self, at: Moment, model: Estimator, inputs: Data, labels: Data | None, subject: str, data: str
    ) -> None:
        self.at = at
        self.model = model
        self.inputs = inputs
        self.labels = labels
        self.subject = subject
        self.data = data
        self.candidate: Hashable = None
        self.search: Search | None = None  # the search whose final fit this is


class Update(NamedTuple):
    """An optimizer takes a step. `networks` are those whose parameters it was given, where that is known."""

    at: Moment
    optimizer: Estimator
    networks: frozenset[Hashable] | None


class ForwardPass(NamedTuple):
    """All the data that a network is called with, and the user's `forward` that gets it, which is not followed."""

    arguments: list[Data]
    code: Site | None


class Prediction(TaintingEvent):
    """A model is applied to rows. It is also the taint of the output.

    One that turns out to be the forward pass of a training step is `training`. One that a fit makes on its
    validation data is `monitored`.
    """

    __slots__ = (
        "at",
        "beside",
        "data",
        "forward",
        "inputs",
        "is_forecast",
        "is_frozen",
        "model",
        "monitored",
        "scored",
        "subject",
        "training",
        "trainings",
        "truth",
    )

    def __init__(self, at: Moment, model: Estimator, inputs: Data, subject: str, data: str) -> None:
        self.at = at
        self.model = model
        self.trainings = model.trainings
        self.inputs = inputs
        self.subject = subject
        self.data = data
        self.training = False
        self.is_forecast = False  # it took no rows, and is for those whose labels it met
        self.monitored = False
        self.is_frozen = False  # no gradient flows through it, as under `torch.no_grad()`
        self.scored = False
        self.truth: Data | None = None  # the labels that it met
        self.beside: list[Data] = []  # the labels and masks that the model was given in the same call
        self.forward: ForwardPass | None = None

    @property
    def rows(self) -> Rows:
        return self.inputs.rows


class Score(TaintingEvent):
    """Predictions meet labels. It is also the taint of the result, and of whatever that result chooses.

    The last of its `predictions` is that for test rows, if any is. It is `compared` once code has weighed
    it against another value.
    """

    __slots__ = ("at", "compared", "is_output", "predictions", "taints")

    def __init__(self, at: Moment, predictions: list[Prediction], taints: Taints = CLEAN) -> None:
        self.at = at
        self.predictions = predictions
        self.taints = taints
        self.compared = False
        self.is_output = False  # a residual that an estimator gives out as its prediction, and so no figure


Consequence = Literal[
    "stops",  # training ends, or its schedule changes
    "saves",  # a model or a figure is written to a file
    "picks",  # a test keeps one model, setting or figure rather than another
    "remarks",  # a test keeps a best score that nothing else reads
    "takes",  # `max` or `argmax` gives the best; what follows depends on where that goes
    "ranks",  # results are sorted, and may only be listed
]


class Decision(NamedTuple):
    """Code acts on scores: it picks the best, stops or schedules training, or searches."""

    kind: Literal["choice", "stop", "search"]
    at: Moment
    scores: list[Score]
    subject: str = ""
    given: Site | None = None  # the argument that names the rows to follow
    consequence: Consequence = "stops"


class OutputEvent(NamedTuple):
    """Scores or rows leave the program: they are printed, plotted or saved."""

    destination: Destination
    at: Moment
    scores: list[Score]
    rows: Rows
    influences: tuple[Influence, ...] = ()  # on what is saved or plotted, unless that is a model's output


class OwnFit(NamedTuple):
    """The time that a call of the `fit` method of a user's estimator takes."""

    start: int
    end: int
    gives_figure: bool


class Search(TaintingEvent):
    """A search over settings is fitted. It is also the taint of its best settings."""

    __slots__ = (
        "at",
        "data",
        "is_empty",
        "models",
        "relied_on",
        "repeated_at",
        "reported",
        "rows",
        "subject",
        "winner",
    )

    def __init__(self, at: Moment, rows: Rows, subject: str, data: str) -> None:
        self.at = at
        self.rows = rows
        self.subject = subject
        self.data = data
        self.models: frozenset[str] = frozenset()  # the classes whose settings it picks, where known
        self.reported: Moment | None = None  # the last read of its best score
        self.winner: Value | None = None
        self.is_empty = False  # it is given no settings to try
        self.repeated_at: list[Site] = []  # where its winner is cross-validated on the same rows
        self.relied_on: Site | None = None  # where code compares or saves that score


class BestScore(TaintingEvent):
    """The taint of the best score of a search."""

    __slots__ = ("search",)

    def __init__(self, search: Search) -> None:
        self.search = search


class Drop(NamedTuple):
    """The code drops columns by name, whether or not it keeps the result."""

    site: Site
    rows: Rows
    names: list[Hashable]


GroupSign = Literal[
    "grouped",  # it groups by the column
    "merged",  # it merges another table on the column, many rows to one
    "ordered",  # it lags, numbers or sorts the rows of each value
    "folder",  # it takes the value from the folder that each row's file lies in
    "named",  # it takes the value from a part of the name of each row's file
    "listed",  # and keeps it beside the label in the record of that file
    "stratified",  # it stratifies a split by the column
    "called",  # it keeps the column in a variable called `groups`
    "tagged",  # it gives all the rows of a file one value
]


class Grouping(NamedTuple):
    """The code takes the values of a column to repeat."""

    site: Site
    rows: Rows
    column: str
    sign: GroupSign
    served_by: Hashable = None  # the dataset that does so for each of its items
