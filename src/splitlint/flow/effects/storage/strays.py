"""What one script prepares and saves, and another reads from a path which cannot be compared.

Of frames, windows and copies only the mark crosses over, so no other rule rests on the guess. A table that was scaled
or filled crosses over whole, but only to a script that trains on a file of any name.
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
from splitlint.domain.taints import Influence, Stored, pick
from splitlint.flow.run import Run, Saved
from splitlint.guesses import stages as guess
from splitlint.guesses.repeats import lists_files

_KINDS = ("copy", "window", "group", "pieces")
_LEARNED = "learned"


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


def _kind_of(rows: Data, *, is_folder: bool) -> str | None:
    marked = next((mark.kind for mark in rows.state.marks if mark.kind in _KINDS), None)
    is_prepared = any(each.how in ("scale", "transform", "fill") for each in pick(rows.taints, Influence))
    return marked or (_LEARNED if is_prepared and not is_folder else None)


def leave(run: Run, rows: Data | None, path: str, site: Site, *, is_folder: bool) -> None:
    """Rows that depend on each other, or on what was learned from them all, are saved before any split."""
    kind = rows and _kind_of(rows, is_folder=is_folder)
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
            return data.with_state(data.state.marked(mark._replace(sure=mark.sure and kind in ("group", "pieces"))))
    return data if is_folder else _prepared(run, form, path, site) or data


def _prepared(run: Run, form: str, path: str, site: Site) -> Data | None:
    """A script that reads several such files, or names a side, may get each from a run of its own."""
    if not _is_open(run, path, is_folder=False) or not guess.trains_on_one_file(site.text, site.document.text):
        return None
    saved = run.files.read(_key(run, _LEARNED, form, "", is_folder=False), site)
    if not saved or saved.process == run.process_id or not isinstance(saved.value, Data):
        return None
    return saved.value.tainted(frozenset((Stored(saved.site, site, posixpath.basename(str(saved.location))),)))
