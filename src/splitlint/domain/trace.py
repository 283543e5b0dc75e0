"""The record of one abstract run."""

from __future__ import annotations

from collections.abc import Callable, Hashable, Sequence

from splitlint.domain.branches import Branch
from splitlint.domain.columns import Table
from splitlint.domain.cutters import CuttingFile
from splitlint.domain.data import Data
from splitlint.domain.events import (
    Decision,
    Drop,
    Grouping,
    Moment,
    OutputEvent,
    OwnFit,
    Prediction,
    Score,
    Search,
    Split,
    Training,
    Update,
)
from splitlint.domain.gaps import Gap
from splitlint.domain.recording import Recording
from splitlint.domain.rows import Cut, Piece, Rows, Source
from splitlint.domain.sides import Sides
from splitlint.domain.site import Document, Site
from splitlint.domain.taints import Influence, Learning, Taints, pick
from splitlint.domain.values import Value
from splitlint.guesses.names import Role


class Trace:
    """Everything that the rules may ask about, in the order in which it happened."""

    def __init__(self) -> None:
        self.root = "/"  # the folder of the project
        self.splits: list[Split] = []
        self.partitions: dict[Cut, Split] = {}  # made by hand; a split only if a model treats it as one
        self.trainings: list[Training] = []
        self.pairs: list[Training] = []  # inputs and labels that are named so, whether or not a model takes them
        self.updates: list[Update] = []
        self.clearings: list[Moment] = []  # of gradients
        self.replicas: list[Moment] = []  # where a model or a dataset is set up for several processes
        self.seeds_by_rank = False
        self.predictions: list[Prediction] = []
        self.scores: list[Score] = []
        self.decisions: list[Decision] = []
        self.reapplied: dict[Learning, Site] = {}  # transformers that are applied to part of what they saw
        self.scalings: set[tuple[Learning, Rows]] = set()  # what is applied to which rows
        self.self_scaled: dict[Learning, Influence] = {}  # what rescales the very rows that it was learned from
        self.named_sides: dict[Rows, Data] = {}  # parts of a source that are called a test or validation set
        self.named_inputs: dict[Rows, tuple[str, Data]] = {}  # what a name such as `X_train` last held, by its rows
        self.named_labels: dict[Rows, Data] = {}  # and one such as `y_train`
        self.prepared: dict[tuple[str, Rows], Table] = {}  # the columns that the name of a side last held
        self.labelled_tests: set[Rows] = set()  # the rows of what is called test labels, and is no model's output
        self.sides = Sides()
        self.outputs: list[OutputEvent] = []
        self.own_fits: list[OwnFit] = []
        self.estimator_calls: set[Site] = set()  # of the methods by which a user's estimator fits or scores rows
        self.searches: list[Search] = []
        self.read_results: set[Site] = set()  # where the estimators are made whose scores on their own folds are read
        self.drops: list[Drop] = []
        self.groupings: list[Grouping] = []
        self.first_calls: dict[tuple[str, str, Hashable], int] = {}  # the time, by file, function and program
        self.cutting_files: Callable[[Sequence[Document]], Sequence[CuttingFile]] = lambda _: ()  # asks the host
        self.tables_with: Callable[[tuple[str, ...], str], Sequence[tuple[str, Data]]] = lambda *_: ()  # runs files
        self.sought: frozenset[str] = frozenset()  # the columns whose making this run is to show, if it is such a run
        self.last_tables: dict[tuple[str, int], Data] = {}  # by sought column and program
        self.merged: set[Source] = set()  # the sources that another table is merged into by a key
        self.ordered_in: dict[Site, set[Branch]] = {}  # the branches in which each sort, shuffle, lag or window runs
        self.series: dict[Source, Site] = {}  # the sources that lags or windows are taken of
        self.same_dates: dict[Source, Source] = {}  # a table that keeps the dates of another, and that other
        self.group_columns: frozenset[str] = frozenset()  # named in the configuration
        self.label_columns: frozenset[str] = frozenset()
        self.names: dict[Piece, str] = {}
        self.aliases: dict[Rows, dict[str, tuple[Site, ...]]] = {}  # each name, with the calls it is local to
        self.roles: dict[Piece, Role] = {}
        self.gaps: dict[Gap, bool] = {}  # each once, in order, and whether a statement of the script led to it
        self.gradient_steps: set[Site] = set()  # those whose model is known
        self.incomplete: list[tuple[Site, str]] = []
        self.recording: Recording | None = None  # set only while a file is being fixed
        self.watched: list[tuple[Site, Value, str]] = []
        self.read: set[str] = set()  # the keys of data files, but for those that the run had written itself
        self.read_as_script: set[str] = set()
        self.written: set[str] = set()
        self.written_as_script: set[str] = set()  # by the script's statements, not by a function that nothing calls
        self.memo: dict[Hashable, object] = {}  # for queries that several rules share

    def note_scaling(self, rows: Rows, taints: Taints) -> None:
        """Note the influences that are applied to these rows, and which were learned from just them."""
        for influence in pick(taints, Influence):
            self.scalings.add((influence.learning, rows))
            if influence.learning.rows == rows:
                self.self_scaled.setdefault(influence.learning, influence)

    @property
    def milestones(self) -> int:
        """How many splits, trainings, predictions and scores there have been."""
        return len(self.splits) + len(self.trainings) + len(self.predictions) + len(self.scores)

    def role(self, rows: Rows) -> Role | None:
        """What the code calls these rows, or the nearest rows that they were taken from."""
        roles = self.roles_among(rows)
        return roles.pop() if len(roles) == 1 else None

    def roles_among(self, rows: Rows) -> set[Role | None]:
        """The role of each piece of these rows, which may lie on several sides."""
        return {self._role(piece) for piece in rows}

    def _role(self, piece: Piece) -> Role | None:
        while piece not in self.roles:
            if not piece.sides or piece.sides[-1][0].declared:
                return None
            piece = Piece(piece.source, piece.sides[:-1])
        return self.roles[piece]

    def name(self, rows: Rows) -> str | None:
        """The first variable that held exactly these rows."""
        return min((self.names[piece] for piece in rows if piece in self.names), default=None)
