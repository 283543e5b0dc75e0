"""When a path that is read is one that was written, whether or not it is fully known.

A path has *exact* keys, which name one file, and *loose* keys, which say only how it ends or leave its case open. A
loose key links two processes, and only while it can mean a single path in each.
"""

from __future__ import annotations

import posixpath
import re
from collections.abc import Hashable
from typing import NamedTuple

from splitlint.domain.data import Data
from splitlint.domain.file_keys import ANY_CASE, BY_NAME, LOOSE
from splitlint.domain.site import Site
from splitlint.domain.values import Const, Unknown, Value
from splitlint.flow.effects.storage.paths import SettingName, pattern_of, unknown_parts
from splitlint.flow.run import Run, Saved
from splitlint.guesses.files import is_distinctive
from splitlint.guesses.names import role_of

MAX_TAIL = 2  # names at the end of a path that a loose key holds


class Location(NamedTuple):
    """A file, or a folder if `pattern` ends in a slash. `unknowns` holds what stands behind each `*`."""

    pattern: str
    unknowns: tuple[Hashable, ...]

    @classmethod
    def of(cls, path: Value | None) -> Location | None:
        is_text = isinstance(path, Const) and isinstance(path.value, str) and path.value
        if path is None or not (is_text or isinstance(path, (Unknown, Data))):
            return None
        return cls(posixpath.normpath(pattern_of(path).replace("\\", "/")), unknown_parts(path))

    @property
    def name(self) -> str:
        return posixpath.basename(self.pattern.rstrip("/"))

    def folder(self) -> Location:
        """The folder in which the names at the end of this path vary, such as `out` for `out/*/*.png`."""
        names = self.pattern.split("/")
        while len(names) > 1 and "*" in names[-1]:
            names.pop()
        pattern = "/".join(names)
        return Location(pattern + "/", self.unknowns[: pattern.count("*")])


def _exact_keys(run: Run, location: Location, writing: bool) -> list[str]:
    pattern, unknowns = location
    slash = "/" * pattern.endswith("/")
    if not unknowns:
        return [meaning + slash for meaning in run.files.meanings(pattern, writing)]
    if all(isinstance(unknown, SettingName) for unknown in unknowns):
        return [f"{pattern} {unknowns}"]
    return []


def _loose_keys(run: Run, location: Location, writing: bool) -> list[str]:
    """A path that *ends* in some names meets one of which that *tail* alone is known.

    Files are often moved by hand between stages, so a distinctive *name* is enough, within the folders of one side.
    """
    *folders, name = location.pattern.rstrip("/").split("/")
    if not re.search(r"[^\W_]", posixpath.splitext(name)[0]):
        return []
    names = [name + "/" * location.pattern.endswith("/")]
    while folders and len(names) < MAX_TAIL and not re.fullmatch(r".*\*.*|\.*", folders[-1]):
        names.insert(0, folders.pop())
    tails = ["/".join(names[start:]) for start in range(len(names))]
    is_open = bool(location.unknowns) or (len(names) == MAX_TAIL and not run.files.holds(location.pattern))
    every, longest = ("ends", "tail") if writing else ("tail", "ends")
    lowered = [] if location.unknowns else _exact_keys(run, Location(location.pattern.lower(), ()), writing)
    keys = [f"{ANY_CASE} {path}" for path in lowered]
    keys += [f"{LOOSE}{longest} {tails[0]}"] * is_open + [f"{LOOSE}{every} {tail}" for tail in tails]
    if not location.unknowns and is_distinctive(name) and names[-1] == name:
        keys.append(f"{BY_NAME}-{role_of(posixpath.dirname(location.pattern))} {name}")
    return keys


def save(run: Run, location: Location, value: Value, site: Site) -> None:
    saved = Saved(value, site, location, run.process_id)
    run.files.local[location, run.process_id] = saved
    for key in _exact_keys(run, location, writing=True):
        run.files.write(key, saved)
    for key in _loose_keys(run, location, writing=True):
        earlier = run.files.written(key)
        run.files.write(key, saved._replace(value=None) if earlier and _is_rival(run, earlier, location) else saved)


def _is_rival(run: Run, earlier: Saved, location: Location) -> bool:
    """Whether another file already has the key. The passes of a loop stand for one another."""
    if earlier.value is None:
        return True
    if earlier.location == location or earlier.process != run.process_id:
        return False
    in_loop = any(iteration.symbolic for iteration in run.iterations)
    return not (in_loop and isinstance(earlier.location, Location) and earlier.location.pattern == location.pattern)


def is_written(run: Run, path: Value | None) -> bool:
    """Whether this process has saved something there, so that a cache is found the second time."""
    return (Location.of(path), run.process_id) in run.files.local


def load(run: Run, location: Location, site: Site) -> Saved | None:
    """What was last saved there, by this process or by the one other that does so."""
    if location.unknowns and (own := run.files.local.get((location, run.process_id))):
        return own
    for key in _exact_keys(run, location, writing=False):
        if saved := run.files.read(key, site):
            return saved
    for key in _loose_keys(run, location, writing=False):
        saved = run.files.read(key, site)
        if saved and saved.process != run.process_id:
            reader = run.files.readers.setdefault((saved.location, run.process_id), location)
            return saved if reader == location else None
    return None
