"""Frames, windows or copies that one script saves, and that another may read from a path which cannot be compared.

Only the mark crosses over, as an assumption, so no other rule rests on the guess.
"""

from __future__ import annotations

import os
import posixpath
from itertools import product

from splitlint.domain.data import Data
from splitlint.domain.events import Prediction
from splitlint.domain.file_keys import LOOSE
from splitlint.domain.rows import cuts_of, sources
from splitlint.domain.site import Site
from splitlint.domain.taints import Stored, pick
from splitlint.flow.run import Run, Saved
from splitlint.guesses import stages as guess
from splitlint.guesses.repeats import lists_files

_KINDS = ("copy", "window", "group", "pieces")


def _key(run: Run, kind: str, form: str, name: str, *, is_folder: bool) -> str:
    """`name` is that of a file, `*` for a writer whose path may be any, and empty for every writer."""
    home = guess.home_of(run.files.meanings(".", writing=True)[0])
    return f"{LOOSE}{kind}-{form}-{is_folder}-{name}-{home}".replace(" ", "") + " strays"


def _is_open(run: Run, path: str, *, is_folder: bool) -> bool:
    """Whether a path may be any. A folder on another machine may have been filled by hand."""
    name = posixpath.splitext(posixpath.basename(path))[0]
    return (path.startswith("*") or not run.files.holds(path)) if is_folder else not name.strip("*_-")


def _names_that_fit(run: Run, path: str, *, is_folder: bool) -> list[str]:
    """A table with a name of its own is more likely a download than what another script saves."""
    if _is_open(run, path, is_folder=is_folder):
        return [""]
    return ["*"] if is_folder else [posixpath.basename(path)]


def leave(run: Run, rows: Data | None, path: str, site: Site, *, is_folder: bool) -> None:
    """Rows that depend on each other are saved before any split."""
    kind = rows.state.marks[0].kind if rows and rows.state.marks else None
    if rows is None or not kind or pick(rows.taints, Prediction) or run.trace.splits or run.trace.role(rows.rows):
        return
    form = guess.format_in(os.path.splitext(path)[1]) or guess.format_in(site.text)
    is_parted = any(cut.kind in ("random", "fold") for cut in cuts_of(rows.rows))
    if form is None or is_parted or not guess.prepares_data(site.document.path, path + site.text.partition("(")[2]):
        return
    for name in ("", "*" if _is_open(run, path, is_folder=is_folder) else posixpath.basename(path)):
        key = _key(run, kind, form, name, is_folder=is_folder)
        run.files.write(key, Saved(rows.copy(), site, posixpath.dirname(path) if is_folder else path, run.process_id))


def found(run: Run, data: Data, path: str, site: Site) -> Data:
    """The rows at a path that nothing is known to write, with the mark of what the one script that fits has left."""
    is_listing = lists_files(site.text) and "open(" not in site.text
    form = guess.format_in(os.path.splitext(path)[1]) or guess.format_in(site.text)
    is_a_reader_of_folders = any(source.kind == "array" for source in sources(data.rows)) and "load" not in site.text
    form = form or ("pictures" if is_a_reader_of_folders else None)
    is_folder = is_listing or form == "pictures"
    form = form or (guess.format_listed(site.document.text, site.start) if is_listing else None)
    if form is None:
        return data
    for kind, name in product(_KINDS, _names_that_fit(run, path, is_folder=is_folder)):
        saved = run.files.read(_key(run, kind, form, name, is_folder=is_folder), site)
        if not saved or saved.process == run.process_id or not isinstance(saved.value, Data):
            continue
        if not (is_folder and guess.may_come_first(site.document.text, saved.site.document.text)):
            mark = next(mark for mark in saved.value.state.marks if mark.kind == kind)
            data = data.tainted(frozenset((Stored(saved.site, site, posixpath.basename(str(saved.location))),)))
            return data.with_state(data.state.marked(mark._replace(assumed=True)))
    return data
