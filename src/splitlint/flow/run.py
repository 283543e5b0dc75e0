"""The state of one abstract run, shared by the interpreter and the effects."""

from __future__ import annotations

from collections.abc import Callable, Hashable, Iterator
from contextlib import contextmanager
from typing import NamedTuple, Protocol

from splitlint.domain.branches import Branch
from splitlint.domain.columns import Table
from splitlint.domain.data import Data, RowState
from splitlint.domain.events import Moment, Prediction
from splitlint.domain.gaps import Gap
from splitlint.domain.models import Estimator
from splitlint.domain.numbers import Linear
from splitlint.domain.passes import OpenedFile
from splitlint.domain.rows import Cut, Piece, Rows, Side, Source, SourceKind, overlaps, whole
from splitlint.domain.site import Site
from splitlint.domain.taints import CLEAN, Lagged, Learning, LearningKind, LoopVariable, Taints, pick
from splitlint.domain.trace import Trace
from splitlint.domain.values import Iteration, Value
from splitlint.flow.state import State
from splitlint.guesses import names as guess
from splitlint.guesses.names import Role
from splitlint.library import Library
from splitlint.maps import Reason


class Machine(Protocol):
    """What the effects need of the interpreter."""

    def invoke(self, function: Value, args: list[Value], site: Site, kwargs: dict[str, Value] | None = None) -> Value:
        """Call anything. One value stands for the alternatives of its result."""

    def evaluate(self, function: Value, args: list[Value], site: Site, kwargs: dict[str, Value] | None = None) -> Value:
        """The same, for a caller that can take an `Either`."""

    def user_member(self, value: Value, name: str) -> Value | None:
        """The bound method of that name, if the user's code defines one."""

    def code_of(self, method: Value) -> Site | None:
        """Where a method that `user_member` gave is defined."""

    def variable(self, name: str, site: Site) -> Value:
        """What a name holds in the code that is running."""


class Saved(NamedTuple):
    """What a process put at a location. There is no `value` where a key stands for several files."""

    value: Value | None
    site: Site
    location: Hashable
    process: Hashable


class FileStore(Protocol):
    """The file system as a store of values. `effects.storage.locations` makes the keys."""

    local: dict[tuple[Hashable, Hashable], Saved]  # by location and process
    readers: dict[tuple[Hashable, Hashable], Hashable]  # the location under which each process found a file
    listed: dict[Source, Hashable]  # the folder whose files are the rows of a source

    def identity(self, path: str) -> str:
        """One name for all the spellings of a path."""

    def meanings(self, path: str, writing: bool) -> list[str]:
        """The absolute paths that a path may mean."""

    def holds(self, path: str) -> bool:
        """Whether a path is relative, or inside the project."""

    def write(self, key: str, saved: Saved) -> None: ...

    def written(self, key: str) -> Saved | None:
        """What has been written so far."""

    def read(self, key: str, site: Site) -> Saved | None:
        """What this script wrote, or else the one other script that does so."""


class Run:
    """The trace, and where in the program the interpreter is."""

    machine: Machine
    files: FileStore

    def __init__(self, library: Library) -> None:
        self.library = library
        self.trace = Trace()
        self.trace.group_columns = library.columns["group"]
        self.trace.label_columns = library.columns["label"]
        self.state = State()
        self.has_alternatives = False  # until a join makes some, no operation need look for them
        self.time = 0
        self.steps = 0  # the work done: statements, calls, and runs of an operation on one alternative
        self.program = 0  # each function that nothing mentions is a program apart from the script
        self.symbolic = False  # the script has ended, and its uncalled functions are being run
        self.branch: Branch = ()
        self.assumed: Branch = ()  # the arms of it that pick among alternatives
        self.calls: tuple[Site, ...] = ()
        self.iterations: tuple[Iteration, ...] = ()
        self.condition: Taints = CLEAN  # of the tests that decide whether this code runs
        self.keys: tuple[Hashable, ...] = ()  # set while code runs once per group
        self.global_seed: Hashable = None
        self.draws = 0
        self.has_learned = False
        self.variant = 0  # which of the settings that an option may select this run takes
        self.variants = 1  # how many there are
        self.variants_at: Site | None = None  # where they are selected
        self._process = object()
        self.cuts: dict[Hashable, Cut] = {}
        self.open_ends: dict[Iteration | None, tuple[Side, ...]] = {}  # each pass's slices like `X[:i]` and `X[i:]`
        self.datasets: dict[Hashable, Rows] = {}  # by class and arguments, for those whose reading is not followed
        self.transposed: dict[frozenset[Source], RowState] = {}  # the rows from before each transposition
        self.turned: dict[Site | None, bool] = {}  # whether each transposition leaves the rows along the second axis
        self.later_axes: dict[Learning, float | None] = {}  # the axis of each statistic within the rows of an array
        self.enclosed: dict[tuple[Learning, Rows, str], Learning] = {}  # what a step is, once its table is one example
        self.before_enclosing: dict[Learning, Learning] = {}
        self.opened: dict[Iteration, OpenedFile] = {}
        self.first_reads: dict[Hashable, Linear] = {}  # where each pass first read each column
        self.tags: set[str] = set()  # the columns in which a whole file was given one entity
        self.label_tables: set[Table] = set()  # the columns of the values that are called labels
        self.sorted_by_value: set[Hashable] = set()  # the alignments that a sort by anything but time gave
        self.row_tests: dict[Iteration, list[Data]] = {}  # the comparisons that each pass made on its row
        self.open_files: set[Value] = set()  # the paths that stand for an open file
        self.reads: dict[Value, int] = {}  # how far each open file has been read
        self.whole_sets: set[Site] = set()  # where an earlier run took items that it then split
        self.split_items: set[Site] = set()  # where this run does so
        self.sources: dict[Hashable, Source] = {}
        self.networks: dict[Estimator, Value] = {}  # the user's object behind each network that was called
        self.ducks: dict[Hashable, Estimator] = {}

    def moment(self, site: Site) -> Moment:
        self.time += 1
        return Moment(site, self.time, ((Run, self.program), *self.branch), self.calls, self.iterations, self.assumed)

    @contextmanager
    def process(self) -> Iterator[None]:
        """A stage that runs as a process of its own: what it seeds and draws is gone when it ends."""
        outer = self.global_seed, self.draws, self._process
        self._process = object()
        try:
            yield
        finally:
            self.global_seed, self.draws, self._process = outer

    @property
    def process_id(self) -> Hashable:
        return self._process, self.program

    def gap(self, reason: Reason, site: Site, subject: str, rows: Rows = frozenset()) -> Gap:
        """Record something that is not followed, with the rows that go into it."""
        gap = Gap(reason, site, subject, rows)
        self.trace.gaps.setdefault(gap, not self.symbolic)
        return gap

    def learn(self, kind: LearningKind, site: Site, data: Data, subject: str, data_text: str) -> Learning:
        self.time += 1
        self.has_learned = True
        learning = Learning(kind, site, data.rows, subject, data_text, self.calls, self.time)
        learning.keys, learning.iterations, learning.branch = self.keys, self.iterations, self.branch
        learning.columns = data.table.merged().parents if data.table.rest is None else frozenset()
        learning.is_of_labels = data.table in self.label_tables
        learning.is_per_item = any(each.symbolic for each in self.passes())
        return learning

    def cut(self, key: Hashable, make: Callable[[], Cut]) -> Cut:
        """The one cut for a key. Without a key, a cut that is like no other."""
        if key is None:
            return make()
        if key not in self.cuts:
            self.cuts[key] = make()
        return self.cuts[key]

    def fresh(self, name: str, kind: SourceKind, site: Site, key: Hashable = None, taints: Taints = CLEAN) -> Data:
        """Data from a source: a new one, or the one that `key` named before."""
        source = self.sources.get(key)
        if source is None:
            source = Source(name, kind, site)
            source.calls = self.calls
            source.loaded_in = next((each for each in reversed(self.iterations) if each.symbolic), None)
        if key is not None:
            self.sources[key] = source
        if role := guess.role_of(name):
            self.trace.roles.setdefault(Piece(source), role)
        return Data(RowState(whole(source)), Table.unknown(taints))

    def undefined(self, name: str, site: Site) -> Data:
        """The value of a variable or attribute that nothing is seen to set. It may be data."""
        data = self.fresh(name, "unknown", site)
        self.gap("name", site, name, data.rows)
        return data

    def anything(self, site: Site, taints: Taints = CLEAN) -> Data:
        """A value about which nothing is known. It may be data."""
        data = self.fresh("", "unknown", site, taints=taints)
        self.gap("origin", site, "", data.rows)
        return data

    def name(self, data: Data, name: str) -> None:
        """Note what the code calls some rows."""
        role = guess.role_of(name)
        state = data.state
        if guess.holds_only_labels(name):
            self.label_tables.add(data.table)
        if role and state.granularity == "table" and not data.content:
            self._forget_a_helpers_name(state.rows, role)
            self.trace.aliases.setdefault(state.rows, {}).setdefault(name, self.calls)
            is_new_side = state.rows not in self.trace.named_sides and all(piece.sides for piece in state.rows)
            if role != "train" and is_new_side and not guess.is_label(name):
                self.trace.named_sides[state.rows] = data.copy()
            self.note_prepared(data, name)
            if role == "test" and guess.holds_only_labels(name) and not pick(data.taints, Prediction):
                self.trace.labelled_tests.add(state.rows)
            if role == "train" and guess.is_label(name):
                self.trace.named_labels[state.rows] = data.copy()
            elif role == "train" and guess.is_inputs(name):
                self.trace.named_inputs[state.rows] = name, data.copy()
        settled = self.trace.roles if role else self.trace.names
        if state.granularity != "table" or (settled.keys() >= state.rows and not (role and state.batched)):
            return
        if any(isinstance(taint, Prediction) for taint in data.taints):
            return
        if state.batched and role and guess.role_of(state.served_as) != "test":  # a second name does not undo that
            data.state = state._replace(served_as=name)
        self._name_pieces(data, name, role)

    def note_prepared(self, value: Value, name: str) -> None:
        """Note the columns of a variable that is named as a side, once it is bound or changed in place."""
        if isinstance(value, Data) and value.state.granularity == "table" and guess.role_of(name):
            self.trace.prepared[name, value.rows] = value.table

    def _forget_a_helpers_name(self, rows: Rows, role: Role) -> None:
        """A helper that calls whatever it is given `X_train` says less than a caller who names its result otherwise."""
        trace, depth = self.trace, len(self.calls)
        names = trace.aliases.get(rows, {})
        if not names or any(trace.roles.get(piece) in (None, role) for piece in rows):
            return
        if any(len(calls) <= depth or calls[:depth] != self.calls for calls in names.values()):
            return
        name, calls = next(iter(names.items()))
        uses = ((others, each[name]) for others, each in trace.aliases.items() if each.get(name))
        if any(call != calls and not overlaps(others, rows) for others, call in uses):
            for piece in rows:
                del trace.roles[piece]
            for named in (trace.aliases, trace.named_sides, trace.named_inputs, trace.named_labels):
                named.pop(rows, None)

    def _name_pieces(self, data: Data, name: str, role: Role | None) -> None:
        """Give each piece of the rows its first name, and its first role."""
        state = data.state
        for piece in state.rows:
            if len(state.rows) == 1 or piece.sides:
                if role and piece not in self.trace.roles and not (data.content and self._is_taken(piece, role, data)):
                    self.trace.roles[piece] = role
                    self.trace.names[piece] = name
                self.trace.names.setdefault(piece, name)

    def _is_taken(self, piece: Piece, role: guess.Role, data: Data) -> bool:
        """Whether the other side of a cut has the role. Of `train_ids` and `unused_train_ids`, only one can.

        An empty array only borrows the length of some rows, so its name does not overrule the side that they are on.
        """
        if data.content == "filler" and self.trace.role(frozenset((piece,))):
            return True
        if not piece.sides:
            return False
        *earlier, (cut, side) = piece.sides
        return self.trace.roles.get(Piece(piece.source, (*earlier, (cut, 1 - side)))) == role

    def call_by(self, data: Data, function: str) -> None:
        """A function such as `load_validation` says what separately loaded rows are."""
        if role := guess.role_of(function):
            for piece in data.rows:
                if not any(cut.declared for cut, _ in piece.sides):
                    self.trace.roles.setdefault(piece, role)

    def note_series(self, data: Data, taints: Taints) -> None:
        """A lag or a window that becomes a column of the data, or picks its rows, shows that its source is a series."""
        lags = [lag.site for lag in pick(taints, Lagged) if not lag.keys]
        if lags and data.state.alignment not in self.sorted_by_value:
            for piece in data.rows:
                self.trace.series.setdefault(piece.source, min(lags, key=lambda site: site.place))

    def tune(self, taints: Taints) -> None:
        """Note that loop variables with these taints change what a model gets to see."""
        for variable in pick(taints, LoopVariable):
            for iteration in self.iterations:
                iteration.tunes |= iteration.loop is variable.loop

    def passes(self) -> tuple[Iteration, ...]:
        """The passes of the loops around here, but for loops over folds."""
        return tuple(iteration for iteration in self.iterations if not iteration.folds)
