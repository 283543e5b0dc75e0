"""The pieces of one file or entity: they stay together as one item of a list, until something makes them rows."""

from __future__ import annotations

from splitlint.domain.data import Data
from splitlint.domain.rows import cuts_of
from splitlint.domain.taints import Mark
from splitlint.domain.values import Items, Iteration
from splitlint.flow.run import Run
from splitlint.guesses.repeats import lists_files

SOURCE_FILE = "source file"
SOURCE_ROW = "original row"
SOURCE_FOLDER = "folder"  # the subject of pieces that are files, and lie together
WINDOWS = "windows"  # the subject of pieces that overlap


def marked_as(run: Run, data: Data, mark: Mark) -> Data:
    """Data with the mark that it gets in a list.

    A piece is a row of the innermost loop, whose tests may send it elsewhere than its neighbours. Pieces that go into
    the list as one item stay together there.
    """
    together = [own for own in data.state.marks if mark.kind == "pieces" and own.kind == "group" and own.loop]
    marks = tuple(own for own in data.state.marks if own not in together)
    state = data.state._replace(marks=marks).marked(mark._replace(sure=mark.sure or bool(together)))
    if mark.kind == "group" and (state.granularity in ("row", "part") or data.tentative):
        state = state._replace(granularity="row", iteration=run.iterations[-1])
    return data.with_state(state)


def as_one_item(run: Run, items: Items, data: Data) -> Data:
    """The windows of a file that go into a list together are no rows, until the items are put end to end."""
    iteration = run.iterations[-1]
    if iteration not in run.opened or iteration.makes_windows or items.serial > iteration.serial:
        return data
    marks = tuple(m._replace(kind="pieces", subject=WINDOWS) if m.kind == "window" else m for m in data.state.marks)
    return data if marks == data.state.marks else data.with_state(data.state._replace(marks=marks))


def kept_together(piece: Data) -> Data:
    """A piece that is saved in a folder with the others of its file. The folders are no rows, until they are listed."""
    marks = tuple(
        m._replace(kind="pieces", subject=SOURCE_FOLDER) if m.kind == "group" and m.subject == SOURCE_FILE else m
        for m in piece.state.marks
    )
    return piece.with_state(piece.state._replace(marks=marks))


def out_of_their_folders(files: Data) -> Data:
    """The rows of a listing that reaches into the folders. A file that holds many pieces is still one row."""
    marks = tuple(_set_free(m, sure=m.sure) if m.subject == SOURCE_FOLDER else m for m in files.state.marks)
    return files.with_state(files.state._replace(marks=marks))


def flattened_mark(run: Run, items: Items, data: Data) -> Mark | None:
    """The mark of one piece that a later loop takes from an item which holds all the pieces of a file or entity."""
    mark = next((mark for mark in data.state.marks if mark.kind == "pieces"), None)
    if mark is None or len(run.iterations) < 2 or items.serial > run.iterations[-2].serial:
        return None
    *_, outer, inner = run.iterations
    is_part = data.state.granularity == "part" and data.state.iteration in run.iterations[:-1]
    source = inner.code.source.text if inner.code else outer.subject
    is_in_its_folder = mark.subject == SOURCE_FOLDER and lists_files(source) and _is_for_a_file(inner)
    return (
        _set_free(mark, sure=True)
        if is_part or (inner.symbolic and (source == outer.subject or is_in_its_folder))
        else None
    )


def _is_for_a_file(iteration: Iteration) -> bool:
    """Whether the pass for an entry of a folder lists nothing itself."""
    return iteration.code is not None and not lists_files(iteration.text.partition(iteration.code.source.text)[2])


def as_rows(data: Data, stacking: str = "") -> Data:
    """The pieces of several files, put end to end, are rows. `stacking` is the kind of the call that joins them.

    One that takes vectors as `rows`, as `np.vstack` does, may just as well make one row of what each file gave.
    """
    if not data.state.has("pieces") or any(cut.kind == "position" for cut in cuts_of(data.rows)):
        return data

    has_fields = not data.tentative and any(isinstance(name, str) for name in data.table.columns)
    are_sets_of_rows = stacking == "datasets" or has_fields

    def joined(mark: Mark) -> Mark:
        if mark.kind != "pieces" or (stacking == "rows" and not mark.sure and mark.subject != WINDOWS):
            return mark
        if stacking == "columns":  # `np.hstack` is how labels are put end to end, and says nothing of inputs
            return mark if mark.subject in (WINDOWS, SOURCE_FILE, SOURCE_ROW) else _set_free(mark, sure=False)
        return _set_free(mark, sure=mark.sure or mark.subject in (SOURCE_FILE, SOURCE_ROW) or are_sets_of_rows)

    return data.with_state(data.state._replace(marks=tuple(map(joined, data.state.marks))))


def _set_free(pieces: Mark, *, sure: bool) -> Mark:
    """The mark of pieces that have become rows of their own."""
    if pieces.subject == WINDOWS:
        return pieces._replace(kind="window", subject="")
    return pieces._replace(kind="group", sure=sure)


def without_groups(data: Data) -> Data:
    """What a set keeps of the rows: each value once, be it the id that several of them share."""
    marks = tuple(mark for mark in data.state.marks if mark.kind not in ("group", "copy"))
    return data.with_state(data.state._replace(marks=marks))


def rejoined(data: Data, slices: list[Data]) -> Data:
    """Slices of tables that are concatenated again give back the rows that the files had."""
    if not all(each.state.granularity == "batch" and not each.table.is_single for each in slices):
        return data
    return data.with_state(data.state._replace(marks=tuple(m for m in data.state.marks if m.subject != SOURCE_FILE)))
