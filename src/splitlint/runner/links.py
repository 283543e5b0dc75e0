"""Which script of a project writes each data file, and which scripts read it."""

from __future__ import annotations

from collections import defaultdict
from collections.abc import Collection, Iterable, Mapping, Sequence
from typing import TYPE_CHECKING, NamedTuple

from splitlint.domain.file_keys import ANY_CASE, BY_NAME, LOOSE
from splitlint.guesses.files import holds_weights, may_hold_objects
from splitlint.guesses.unit_tests import lies_among_tests

if TYPE_CHECKING:
    from splitlint.domain.trace import Trace

Writers = dict[str, list[str]]
"""The scripts that write each data file, by its key."""


class FileUse(NamedTuple):
    """The keys of the data files that a script uses when it runs alone. Keys are compared, never interpreted.

    `read` leaves out what the script had written itself. Those `as_script` leave out what only a function that nothing
    calls would use. `modules` are the files that its run loaded. It `is_bystander` if it neither splits nor trains,
    predicts or names a side.
    """

    read: Sequence[str] = ()
    read_as_script: Sequence[str] = ()
    written: Sequence[str] = ()
    written_as_script: Sequence[str] = ()
    modules: Sequence[str] = ()
    is_bystander: bool = False

    @classmethod
    def of(cls, traces: Sequence[Trace], modules: Iterable[str] = ()) -> FileUse:
        return cls(
            sorted({key for trace in traces for key in trace.read}),
            sorted({key for trace in traces for key in trace.read_as_script}),
            sorted({key for trace in traces for key in trace.written}),
            sorted({key for trace in traces for key in trace.written_as_script}),
            sorted(modules),
            all(map(_is_uneventful, traces)),
        )

    def gains_from(self, writers: Writers) -> bool:
        """Whether a run with these writers can show more than the run alone did.

        A bystander only passes rows on, and the script that uses them runs it as a stage. A pickled object may bring
        its own code, though. A file with several writers is only a blind spot, and weights hold no rows to lose.
        """
        keys = [key for key, found in writers.items() if len(found) == 1 or (found and not holds_weights(key))]
        return any(may_hold_objects(key) for key in keys if key in self.read) if self.is_bystander else bool(keys)


def _is_uneventful(trace: Trace) -> bool:
    named = trace.named_sides or trace.named_inputs or trace.sides.named
    return not (trace.milestones or trace.partitions or trace.searches or trace.reapplied or named)


class Links:
    """Joins the writers and the readers among the scripts whose `uses` are given."""

    def __init__(self, uses: Mapping[str, FileUse]) -> None:
        self._uses = uses
        self._writers: dict[str, list[str]] = defaultdict(list)
        self._readers: dict[str, list[str]] = defaultdict(list)
        self._saving_importers: dict[str, set[str]] = defaultdict(set)
        for script, use in sorted(uses.items()):
            for module in use.modules if use.written_as_script else ():
                self._saving_importers[module].add(script)
            for key in use.written:
                self._writers[key].append(script)
            for key in use.read:
                self._readers[key].append(script)

    def writers(self, key: str, reader: str) -> list[str]:
        """The scripts other than `reader` that write a file.

        A module that only holds the function that saves is no rival to the script that calls it. Scripts that each
        read the file or else make it share a cache, and need nothing from each other. One that reads a file and writes
        another of that name shows that the name does not tell them apart.
        """
        writers = [script for script in self._writers.get(key, ()) if script != reader]
        if reader in self._writers.get(key, ()) or key.startswith((BY_NAME, ANY_CASE)):
            writers = [script for script in writers if key not in self._uses[script].read]
        if writers and self._is_run_in_place(key, reader, writers):
            return []
        if writers and key.startswith(LOOSE):  # a later stage may well give another file the same name
            later = self.downstream([reader])
            writers = [script for script in writers if script not in later and not lies_among_tests(script, reader)]
        return [script for script in writers if key in self._uses[script].written_as_script] or writers

    def _is_run_in_place(self, key: str, reader: str, writers: list[str]) -> bool:
        """Whether only a module's functions read a file, and a script imports both that module and a writer.

        That script's own run then has the functions in their place.
        """
        use = self._uses.get(reader, FileUse())
        if key not in use.read or key in use.read_as_script:
            return False
        importers = self._saving_importers.get(reader, set()) - {reader}
        return any(importers & self._saving_importers.get(writer, set()) for writer in writers)

    def upstream(self, reader: str, use: FileUse) -> Writers:
        """The writers of each file that a run of `reader` may read, directly or in the scripts that it depends on."""
        found: Writers = {}
        pending = list(use.read)
        while pending:
            key = pending.pop()
            if key not in found:
                found[key] = self.writers(key, reader)
                pending += self._uses[found[key][0]].read if len(found[key]) == 1 else ()
        return dict(sorted(found.items()))

    def downstream(self, scripts: Iterable[str]) -> set[str]:
        """The scripts that read what these write, directly or through others."""
        found: set[str] = set()
        pending = list(scripts)
        while pending:
            readers = self._readers_of(self._uses.get(pending.pop(), FileUse()).written) - found
            found |= readers
            pending += readers
        return found

    def _readers_of(self, keys: Collection[str]) -> set[str]:
        return {reader for key in keys for reader in self._readers.get(key, ())}
