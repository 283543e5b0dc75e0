"""Signs that several rows belong to one patient, recording or other entity."""

from __future__ import annotations

from collections.abc import Hashable, Sequence

from splitlint.domain.data import Data
from splitlint.domain.events import Grouping, GroupSign
from splitlint.domain.objects import Instance
from splitlint.domain.rows import cuts_of, sides_of, sources
from splitlint.domain.site import Site
from splitlint.domain.values import Items, Iteration, Value
from splitlint.flow.effects.rows.identities import identity_of
from splitlint.flow.run import Run
from splitlint.guesses import entities as guess
from splitlint.guesses import file_names


def note_grouping(run: Run, data: Data, keys: Sequence[Hashable], site: Site, sign: GroupSign = "grouped") -> None:
    """The code takes the values of these columns to repeat."""
    if not data.state.has("group"):
        served = [identity_of(each.loop) for each in run.iterations if isinstance(each.loop, Instance)][-1:]
        run.trace.groupings += [Grouping(site, data.rows, key, sign, *served) for key in keys if isinstance(key, str)]


def note_strata(run: Run, column: Value | None, site: Site) -> None:
    """A split that is stratified by patient needs several rows of each."""
    name = column.table.name if isinstance(column, Data) and column.table.is_single else None
    if isinstance(column, Data) and isinstance(name, str) and guess.names_a_participant(name):
        note_grouping(run, column, [name], site, "stratified")


def note_steps(run: Run, data: Data, keys: Sequence[Hashable], site: Site) -> None:
    """A key such as `["patient", "visit"]`, by which rows are sorted, indexed or merged, shows a series per patient."""
    if (entity := guess.stepped_entity(keys)) is not None:
        note_grouping(run, data, [entity], site, "ordered")


def note_tag(run: Run, table: Data, name: Hashable, value: Data | None, site: Site) -> None:
    """`table["subject"] = 7` on a table that was just read says that all its rows are of one subject.

    An entity that is read from the folder of each row's file has all the files of that folder.
    """
    if isinstance(name, str) and guess.names_one_case(name) and guess.takes_the_folder(site.text):
        note_grouping(run, table, [name], site, "folder")
    elif isinstance(name, str) and value is not None and _is_a_part_of_each_file_name(name, value, site):
        note_grouping(run, table, [name], site, "named")
    if not run.iterations and value is not None:
        return
    is_one_value = value is None or value.state.granularity in ("row", "part")
    is_whole_file = table.state.granularity == "table" and all(p.source.kind == "table" for p in table.rows)
    if is_one_value and is_whole_file and isinstance(name, str) and guess.names_one_case(name):
        if run.iterations or name in run.tags:  # one table with one value shows nothing
            note_grouping(run, table, [name], site, "tagged")
        run.tags.add(name)


def _is_a_part_of_each_file_name(name: str, value: Data, site: Site) -> bool:
    """As in `table["patient"] = table["file"].str.split("_").str[0]`, in code that reads pictures or sounds."""
    if not guess.names_a_test_subject(name) or not any(
        map(guess.names_a_column_of_files, value.table.merged().parents)
    ):
        return False
    return file_names.takes_a_shared_part(site.text) and file_names.reads_small_files(site.document.text)


def one_row_per_group(array: Data, items: Items) -> Data:
    """`np.array` of a list that got the rows of each group or file as one item has a whole sequence in each row."""
    are_tables = all(isinstance(item, Data) and item.state.granularity == "table" for item in items.items)
    is_per_group = any(cut.kind == "filter" and cut.column for cut in cuts_of(array.rows))
    is_per_group |= not items.exact and any(cut.turn and side for cut, side in sides_of(array.rows))
    passes = [source.loaded_in for source in sources(array.rows) if source.kind in ("table", "array")]
    is_per_file = bool(passes) and all(isinstance(each, Iteration) and each.serial > items.serial for each in passes)
    if not are_tables or not (is_per_group or is_per_file) or array.state.has("window") or array.state.has("group"):
        return array
    return array.with_state(array.state._replace(sequences=True, time=None))
