"""A folder that gets a file for each item of a loop holds those items as its rows."""

from __future__ import annotations

import posixpath

from splitlint.domain.data import Data
from splitlint.domain.rows import sources
from splitlint.domain.site import Site
from splitlint.domain.taints import Mark, Stored, pick
from splitlint.domain.values import Items, Iteration, Value
from splitlint.flow.effects.rows.appending import append, dependent_row
from splitlint.flow.effects.rows.collecting import as_data, gathered, take, with_each_row
from splitlint.flow.effects.rows.cutting import part_of
from splitlint.flow.effects.rows.entity_loops import note_listing
from splitlint.flow.effects.rows.multiplying import as_filed
from splitlint.flow.effects.rows.pieces import kept_together, out_of_their_folders
from splitlint.flow.effects.rows.repeating import named_copies
from splitlint.flow.effects.rows.sides import hand_on
from splitlint.flow.effects.storage import locations
from splitlint.flow.effects.storage.locations import Location
from splitlint.flow.effects.storage.paths import pattern_of
from splitlint.flow.run import Run
from splitlint.guesses import names as guess
from splitlint.guesses.files import takes_files_away
from splitlint.guesses.repeats import names_altered_file, walks_a_tree
from splitlint.guesses.sides import side_of_set, sides_of_a_path


def item_saved(run: Run, path: Value, value: Value, site: Site) -> Data | None:
    """The row that goes into a file of its own, if that is what happens here."""
    if not any(iteration.symbolic for iteration in run.iterations):
        return None
    datas = (as_data(run, each, site) for each in (value, path))
    row = next((data for data in datas if data and data.state.granularity in ("row", "part")), None)
    return row or dependent_row(run, _new_folder(), site)


def _new_folder() -> Items:
    items = Items([], exact=False)
    items.serial = 0  # it outlives every loop
    return items


def add(run: Run, location: Location, row: Data, site: Site, *, is_moved: bool = False) -> None:
    """A folder for each class counts towards the one around it, which may be named after a side."""
    folder = location.folder()
    parent = Location(posixpath.dirname(folder.pattern[:-1]) + "/", folder.unknowns)
    is_within_a_side = guess.role_of(parent.name) and not guess.role_of(folder.name)
    for each in (folder, parent if is_within_a_side else _below(parent)):
        earlier = run.files.local.get((each, run.process_id))
        items = earlier.value if earlier and isinstance(earlier.value, Items) else _new_folder()
        items.serial = 0
        append(run, items, row, site)
        _name_after(run, each, as_data(run, items.items[-1], site))
        if not is_moved and any(run.files.listed.get(source) == each for source in sources(row.rows)):
            items.mark = items.mark or Mark("copy", site, "", run.calls)  # beside the file that it is made from
        if _may_be_the_folder_of_one(location):
            items.items[-1] = with_each_row(items.items[-1], kept_together)
        if names_altered_file(location.name):
            items.mark = items.mark or named_copies(run, site)
        locations.save(run, each, items, site)
        _hand_on(run, each, items, site)


def _hand_on(run: Run, folder: Location, items: Items, site: Site) -> None:
    """Folders such as `train` and `val` that lie side by side are the sides of one split."""
    data = as_data(run, items, site) if guess.role_of(folder.name) else None
    if data is not None and not takes_files_away(site.document.text):
        group = (run.process_id, posixpath.dirname(folder.pattern[:-1]))
        hand_on(run, group, f"{folder.name}/", gathered(data), site)


def _may_be_the_folder_of_one(file: Location) -> bool:
    """Whether the pieces of each video may lie apart: they are only numbered, or named after their folder."""
    count = file.name.count("*")
    if not posixpath.dirname(file.pattern).endswith("*"):
        return False
    return count < 2 or not set(file.unknowns[-count:]).isdisjoint(file.unknowns[-count - 1 : -count])


def fill(run: Run, folder: Location, rows: Data, site: Site, suffix: str = ".png") -> None:
    """One call writes a file for each of the rows."""
    files = folder._replace(pattern=f"{folder.pattern}/*{suffix}")
    add(run, files, take(rows, Iteration(None, 0, symbolic=True)), site)


def _below(folder: Location) -> Location:
    """Stands for the files in all the folders that this one holds."""
    return folder._replace(pattern=folder.pattern + "**/")


def _name_after(run: Run, folder: Location, data: Data | None) -> None:
    """Some of the rows that go into a folder such as `train` are that side."""
    if data is not None and (role := guess.role_of(folder.name)):
        for piece in data.rows:
            if piece.sides:
                run.trace.roles.setdefault(piece, role)


def saved_items(run: Run, path: Value, site: Site, *, nested: bool = False) -> Data | None:
    """The rows that the project put into the folder that a path or a glob pattern names.

    Those in the folders inside it count if the reader is `nested`, or if the pattern reaches into them.
    """
    location = Location.of(path)
    saved = location and locations.load(run, location.folder(), site)
    if location and not saved and (nested or location.pattern.count("/") > location.folder().pattern.count("/")):
        saved = locations.load(run, _below(location.folder()), site)
    data = as_data(run, saved.value, site) if saved else None
    if location:
        _name_after(run, location.folder(), data)
    if not location or not saved or data is None or data.state.granularity != "table":
        return None
    if nested or ("." in location.name and not isinstance(path, Data)):  # it reaches the files of all the folders
        data = out_of_their_folders(data)
    return data.with_table(
        data.table.collapsed().tainted(frozenset((Stored(saved.site, site, location.folder().name),)))
    )


def _name_of_listing(pattern: str) -> str:
    """The folder that is listed. In `*/train/cats`, the one around it says which side the files are on."""
    name = posixpath.basename(pattern.split("*")[0].rstrip("/"))
    folders = [part for part in pattern.split("/") if part and not ("*" in part and "." in part)][-2:]
    sides = [folder for folder in folders if sides_of_a_path(folder) and side_of_set(folder)]
    return sides[-1] if sides and not guess.role_of(name) else name


def listing(run: Run, path: Value, site: Site) -> Data:
    """The names of the files in a folder, one row each."""
    if data := saved_items(run, path, site, nested=walks_a_tree(site.text)):
        stem = posixpath.splitext(posixpath.basename(pattern_of(path)))[0]
        picks_by_name = "*" in stem and "glob" in site.text and stem.strip("*")
        return part_of(run, data, stem, site) if picks_by_name else data
    if isinstance(path, Data) and path.state.marks and pick(path.taints, Stored):  # a class's folder among saved items
        return gathered(path)
    note_listing(run, path)
    location = Location.of(path)
    name = _name_of_listing(pattern_of(path))
    data = run.fresh(name or "the files of a folder", "unknown", site, location and ("listing", location))
    if location and location.folder().name != "*":
        run.files.listed.update(dict.fromkeys(sources(data.rows), location.folder()))
    return as_filed(run, data, pattern_of(path), site)
