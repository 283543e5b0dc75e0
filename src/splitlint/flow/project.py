"""Analysing one entry script of a project, with the scripts whose saved files it reads."""

from __future__ import annotations

import os
from collections.abc import Hashable, Sequence
from functools import cache, partial

from splitlint.domain.data import Data
from splitlint.domain.gaps import UNTRIED_SETTINGS
from splitlint.domain.recording import Recording
from splitlint.domain.rows import Source
from splitlint.domain.site import Site
from splitlint.domain.trace import Trace
from splitlint.findings import Place
from splitlint.flow.effects.call import register_effects
from splitlint.flow.frameworks.dvc import commands_of
from splitlint.flow.host import Host
from splitlint.flow.interpreter.entries import run_script
from splitlint.flow.run import Run, Saved
from splitlint.library import Library

register_effects("splitlint.flow.stdlib", "splitlint.flow.frameworks")

MAX_STAGES = 12
MAX_RERUNS = 2  # each makes sets of one more level of items, as in `archive[0][0]`
MAX_RERUN_STEPS = 20_000  # of a run that may be repeated
MAX_VARIANT_STEPS = 20_000  # for all runs of one script with other settings than its default
SHARED_VARIANT_STEPS = 80_000  # for those of all the scripts that use the project's library
IDLE_VARIANT_FACTOR = 5  # on the steps of such a run, if its settings changed nothing that the rules count

_DISPLAYS = ("streamlit.", "dash.", "plotly.", "seaborn.", "matplotlib.")


class ProjectFileStore:
    """The file system as a store: what one script writes under a path is what another reads there."""

    def __init__(self, run: Run, host: Host, follow: bool) -> None:
        self.run = run
        self.host = host
        self.follow = follow
        self.scripts: list[str] = []
        self.started: set[str] = set()
        self.values: dict[str, Saved] = {}
        self.local: dict[tuple[Hashable, Hashable], Saved] = {}
        self.readers: dict[tuple[Hashable, Hashable], Hashable] = {}
        self.listed: dict[Source, Hashable] = {}

    def execute(self, path: str, watch: Place | None = None, wanted: str | None = None) -> None:
        """Run a script. If that is only for the file with the key `wanted`, it ends as soon as it has done its part."""
        document = self.host.load(path)
        if document is not None:
            self.started.add(path)
            self.scripts.append(path)
            commands = commands_of(self.run, self.host, path, Site(document, 0, document.text.find("\n") + 1))
            run_script(self.run, self.host, path, document, commands, watch, lambda: wanted in self.values)
            self.scripts.pop()

    def meanings(self, path: str, writing: bool = False) -> list[str]:
        """A relative path is relative to the script's folder, or else to the project's root."""
        is_bare_name = os.path.dirname(path.rstrip("/")) in ("", ".")
        bases = (os.path.dirname(self.scripts[-1]), self.host.root)[: 1 if writing and is_bare_name else 2]
        return list(dict.fromkeys(os.path.normpath(os.path.join(base, path.replace("\\", "/"))) for base in bases))

    def identity(self, path: str) -> str:
        return self.meanings(path)[0 if path.startswith("..") else -1]

    def holds(self, path: str) -> bool:
        return not os.path.isabs(path) or path.startswith(self.host.root)

    def write(self, key: str, saved: Saved) -> None:
        self.values[key] = saved
        if len(self.scripts) == 1:
            self.run.trace.written.add(key)
            if not self.run.symbolic:
                self.run.trace.written_as_script.add(key)

    def written(self, key: str) -> Saved | None:
        return self.values.get(key)

    def read(self, key: str, site: Site) -> Saved | None:
        if key not in self.values:
            self.run.trace.read.add(key)
            if not self.run.symbolic:
                self.run.trace.read_as_script.add(key)
            if self.follow and len(self.scripts) < MAX_STAGES:
                writers = [writer for writer in self.host.writers(key) if writer not in self.scripts]
                if len(writers) > 1:
                    return Saved(None, site, key, None)
                if writers and writers[0] not in self.started:
                    self._run_stage(writers[0], key)
        return self.values.get(key)

    def _run_stage(self, path: str, wanted: str) -> None:
        """Another script is another process, so it draws its own random numbers."""
        run = self.run
        outer = run.global_seed, run.draws, run.program
        run.global_seed, run.draws, run.program = None, 0, 0
        self.execute(path, wanted=wanted)
        run.global_seed, run.draws, run.program = outer


def _execute(
    path: str,
    host: Host,
    library: Library,
    follow: bool,
    watch: Place | None = None,
    recording: Recording | None = None,
    variant: int = 0,
) -> Run:
    """Run a script, and run it again if it split what was taken for one row. A recording holds only one run."""
    whole_sets: set[Site] = set()
    for _ in range(1 + MAX_RERUNS if follow and recording is None else 1):
        run = Run(library)
        run.trace.recording, run.variant, run.whole_sets = recording, variant, whole_sets
        run.trace.root = host.root
        run.trace.cutting_files = lambda at_hand: host.cutting_files(path, at_hand)
        run.trace.tables_with = cache(partial(_tables_with, path, host, library))
        store = run.files = ProjectFileStore(run, host, follow)
        store.execute(path, watch)
        if run.split_items <= whole_sets or run.steps > MAX_RERUN_STEPS:
            break
        whole_sets = whole_sets | run.split_items
    return run


def _tables_with(entry: str, host: Host, library: Library, inputs: Sequence[str], label: str) -> list[tuple[str, Data]]:
    """Each table in which the code near `entry` leaves one of these columns, with that column's name."""
    found = []
    for path in host.column_makers(entry, inputs, label):
        run = Run(library)
        run.trace.sought = frozenset((*inputs, label))
        store = run.files = ProjectFileStore(run, host, follow=False)
        store.execute(path)
        if run.trace.trainings or not run.trace.predictions:  # else it only serves a model that is already trained
            calls = [gap.subject for gap in run.trace.gaps if gap.reason == "call"]
            hands_on = bool(store.local) or not all(call.startswith(_DISPLAYS) for call in calls)
            tables = run.trace.last_tables.items()
            found += [(name, data) for (name, program), data in tables if hands_on or program or _is_given(data)]
    return found


def _is_given(data: Data) -> bool:
    """A function gives such a table back to its caller, while a script that only shows its table is no stage."""
    return any(piece.source.kind == "parameter" for piece in data.rows)


def analyse(path: str, host: Host, library: Library, recording: Recording | None = None) -> Trace:
    """Run the file as a script, with its default settings. `recording` is filled."""
    return _execute(path, host, library, follow=True, recording=recording).trace


def analyse_variants(path: str, host: Host, library: Library, watch: Place | None = None) -> list[Trace]:
    """Run it once with each of the settings that an option may select. Values within `watch` go to `Trace.watched`."""
    runs = [first := _execute(path, host, library, True, watch)]
    while len(runs) < first.variants and first.variants_at:
        if not _can_afford_another(runs, host.scripts_sharing_library(path)):
            first.gap("limit", first.variants_at, UNTRIED_SETTINGS)
            break
        runs.append(_execute(path, host, library, True, watch, variant=len(runs)))
    return [run.trace for run in runs]


def _can_afford_another(runs: list[Run], scripts: int) -> bool:
    """Whether there are steps left for a run with other settings. Only those after the second need a share."""
    first, *later = runs
    spent = sum(run.steps * (IDLE_VARIANT_FACTOR if _course(run) == _course(first) else 1) for run in later)
    share = SHARED_VARIANT_STEPS // scripts if later and scripts else MAX_VARIANT_STEPS
    return spent + first.steps <= min(share, MAX_VARIANT_STEPS)


def _course(run: Run) -> Hashable:
    """Equal for runs with equally many events, cuts and sources."""
    return run.time, len(run.cuts), len(run.sources)


def analyse_alone(path: str, host: Host, library: Library) -> Trace:
    """Run the file as a script, without those that write what it reads."""
    return _execute(path, host, library, follow=False).trace
