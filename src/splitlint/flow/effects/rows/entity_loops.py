"""Loops with a pass for each patient, speaker or other entity, and the rows that those passes put together."""

from __future__ import annotations

from splitlint.domain.data import Data
from splitlint.domain.objects import Instance
from splitlint.domain.rows import sources
from splitlint.domain.site import Site
from splitlint.domain.taints import Mark
from splitlint.domain.values import Entries, Items, Iteration, Value
from splitlint.flow.effects.rows.collecting import as_data
from splitlint.flow.effects.rows.entities import note_grouping
from splitlint.flow.effects.rows.pieces import as_rows
from splitlint.flow.effects.rows.recordings import loop_of
from splitlint.flow.effects.rows.repeating import repeating_loops
from splitlint.flow.run import Run
from splitlint.guesses import file_names
from splitlint.guesses import loops as guess
from splitlint.guesses.entities import is_often_the_class, means_something_else
from splitlint.guesses.names import is_label
from splitlint.guesses.repeats import lists_files


def entity_of_pass(run: Run, iteration: Iteration) -> str | None:
    """What a pass is for, by the names in its loop or in the path of its file."""
    if (code := iteration.code) is None:
        return None
    opened = run.opened.get(iteration)
    named = guess.entity_of(code.target.text, code.source.text, code.whole.text)
    paths = sorted(source.path for source in sources(run.trace.sides.visited.get(iteration, frozenset())))
    named = named or next(filter(None, map(guess.entity_listed, paths)), None)
    named = named or iteration.entity or (opened.entity if opened else None) or _entity_of_steps(run, iteration)
    return None if named and means_something_else(named, code.whole.document.text) else named


def _entity_of_steps(run: Run, iteration: Iteration) -> str | None:
    """What the next inner loop goes through step by step, as that over the moves of a game does."""
    inner = run.iterations[iteration.depth + 1] if len(run.iterations) > iteration.depth + 1 else None
    return guess.entity_with_steps(inner.subject, inner.code.source.text) if inner and inner.code else None


def note_named(run: Run, name: str, value: Value, site: Site) -> None:
    """A variable, key or list such as `patient_id` gets a value, which changes with a loop or is in a file's name."""
    if name == "groups" and isinstance(value, Data) and value.table.is_single and value.state.granularity == "table":
        note_grouping(run, value, [value.table.merged().read_as], site, "called")
    if (entity := guess.identified_entity(name)) is None:
        return
    iteration = loop_of(run, value)
    code = iteration.text if iteration else ""
    if guess.is_the_label(entity, name, code):
        return
    data = as_data(run, value, site) if isinstance(value, (Data, Items)) else None
    if data is not None and _is_shared_by_files(name, data, iteration, site):
        note_grouping(run, data, [name], site, "named")
    is_one = not name.endswith("s") and (data is None or data.state.granularity in ("row", "part"))
    if iteration and is_one and not iteration.folds and not is_often_the_class(entity):
        iteration.entity = iteration.entity or entity


def note_fields(run: Run, record: Value, site: Site) -> None:
    """The record of a listed picture or sound has a field for its patient, which the file takes out of a path."""
    fields = (
        record.entries if isinstance(record, Entries) else record.attributes if isinstance(record, Instance) else {}
    )
    name = next((key for key in fields if isinstance(key, str) and guess.identified_entity(key)), None)
    data = as_data(run, record, site) if name else None
    if name is None or data is None or data.state.granularity == "table" or name.endswith(("path", "file", "dir")):
        return
    file = site.document.text
    if not _are_small_files(data, file, file) or guess.is_the_label(
        guess.identified_entity(name) or "", name, site.text
    ):
        return
    if not any(
        test(name, file) for test in (file_names.is_numbered, file_names.gathers_by, file_names.is_the_whole_name)
    ):
        has_a_label = any(isinstance(key, str) and is_label(key) for key in fields)
        note_grouping(run, data, [name], site, "listed" if has_a_label else "named")


def _are_small_files(rows: Data, code: str, file: str) -> bool:
    """Whether the rows are listed pictures or sounds, whose paths the `code` takes apart."""
    is_listed = all(lists_files(source.site.text) for source in sources(rows.rows))
    return is_listed and file_names.takes_a_shared_part(code) and file_names.reads_small_files(file)


def _is_shared_by_files(name: str, value: Data, iteration: Iteration | None, site: Site) -> bool:
    """Whether a value is a part of the names of listed files that several of them have in common."""
    code, file = (iteration.text if iteration else "") or site.text, site.document.text
    if not _are_small_files(value, code, file) or file_names.keeps_each_once(code):
        return False
    is_a_folder = iteration is not None and file_names.is_used_as_a_folder(iteration.subject, code)
    return not (is_a_folder or file_names.gathers_by(name, file) or file_names.is_the_whole_name(name, file))


def note_listing(run: Run, folder: Value) -> None:
    """Where a table has a folder of files for each of its rows, each row is a case, such as a patient or a film."""
    iteration = loop_of(run, folder) if isinstance(folder, Data) else None
    if isinstance(folder, Data) and iteration and iteration.code and all(p.source.kind == "table" for p in folder.rows):
        code, variable = iteration.text, iteration.subject
        is_a_class = variable.isidentifier() and guess.names_a_class(variable, code)
        if not is_a_class and not guess.goes_over_classes(iteration.code.source.text, code):
            iteration.entity = iteration.entity or "folder"


def read_for_entity(run: Run, data: Data, iteration: Iteration, site: Site, *, is_table: bool) -> Data:
    """What is read for each subject of a loop holds the rows of that subject, or else it is one row."""
    for source in sources(data.rows) if iteration.symbolic and data.state.granularity == "table" else ():
        source.is_one_of_many |= source.site == site
    entity = entity_of_pass(run, iteration)
    mark = _pieces(run, iteration, entity, site, is_table=is_table) if entity else None
    if mark is None:
        return data
    data = data.with_state(data.state.marked(mark))
    return as_rows(data) if guess.grows_from_none(iteration.text) else data  # a first pass does not reach the stacking


def entity_mark(run: Run, items: Items, data: Data, site: Site) -> Mark | None:
    """The mark of data that goes into a list which outlives the pass for an entity: one of its rows, or all of them."""
    for at, iteration in enumerate(run.iterations):
        if items.serial < iteration.serial and (entity := entity_of_pass(run, iteration)):
            inner = [each for each in repeating_loops(run, at + 1, site) if _yields_rows(run, each, iteration.text)]
            if data.is_summary or data.state.has("window") or data.content in ("positions", "keys"):
                return None
            if not inner:
                return _pieces(run, iteration, entity, site, is_table=False)
            is_copy = data.state.granularity == "row" and data.state.iteration in run.iterations[: at + 1]
            is_copy &= not (inner[-1].code and lists_files(inner[-1].code.source.text))  # its path starts with the row
            is_copy &= not guess.goes_over_takes(inner[-1].subject)
            return None if is_copy else Mark("group", site, entity, run.calls, loop=iteration.loop)
    return None


def _pieces(run: Run, iteration: Iteration, entity: str, site: Site, *, is_table: bool) -> Mark | None:
    code = iteration.text
    if guess.makes_one_row(code) and not guess.repeats_a_label(code):
        return None
    return Mark("pieces", site, entity, run.calls, is_table or guess.repeats_a_label(code), loop=iteration.loop)


def _yields_rows(run: Run, iteration: Iteration, code: str) -> bool:
    """Whether a loop inside the pass for an entity adds several rows of it. `code` is that of the outer loop."""
    if guess.goes_over_features(iteration.subject) or iteration.folds:
        return False
    if iteration.over_rows and guess.picks_a_file_by_name(code):
        return False
    return iteration.symbolic or guess.goes_over_takes(iteration.subject) or entity_of_pass(run, iteration) is not None
