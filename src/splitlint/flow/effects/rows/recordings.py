"""Loops that open one file in each pass and make several rows of it: segments, beats, frames or planes."""

from __future__ import annotations

from splitlint.domain.data import Data
from splitlint.domain.objects import Span
from splitlint.domain.passes import OpenedFile
from splitlint.domain.rows import cuts_of
from splitlint.domain.site import Site
from splitlint.domain.taints import LoopVariable, Mark, pick
from splitlint.domain.values import Items, Iteration, Unknown, Value
from splitlint.flow.run import Run
from splitlint.guesses import entities as guess
from splitlint.guesses.names import is_entity

SOURCE_FILE = "source file"


def note_opening(run: Run, path: Value, kind: str) -> None:
    """A file of this `kind` is loaded. It is the file of a pass if its path changes with that loop."""
    if kind in ("table", "array", "object", "recording", "video") and (iteration := _loop_of(run, path)):
        opened = run.opened.setdefault(iteration, OpenedFile())
        opened.is_recording |= kind in ("recording", "video")
        opened.is_cut |= kind == "video"


def note_index(run: Run, index: Value) -> None:
    """`signal[start:end]` and `volume[:, :, plane]` take a piece of the file, if an inner loop moves them."""
    iteration = _pass_with_file(run)
    if iteration is None:
        return
    parts = index.items if isinstance(index, Items) and index.kind == "tuple" else [index]
    moving = [part.lower[0] for part in parts if isinstance(part, Span) and part.lower and part.upper]
    if len(parts) > 2 and any(isinstance(part, Span) for part in parts):
        moving += parts
    if any(_moves_within(run, value, iteration) for value in moving):
        run.opened[iteration].is_cut = run.opened[iteration].is_cut_by_hand = True


def _moves_within(run: Run, index: Value, iteration: Iteration) -> bool:
    """Whether an index changes with an inner loop: as its counter, or as a part of a file that it goes through."""
    if isinstance(index, Data) and index.state.granularity == "part":
        return run.iterations[-1] is not iteration
    loop = _loop_of(run, index)
    return loop is not None and loop.depth > iteration.depth


def note_pieces(run: Run) -> None:
    """The file of this pass is cut into pieces."""
    if iteration := _pass_with_file(run):
        run.opened[iteration].is_cut = True


def note_summary(run: Run) -> None:
    """A statistic over all the pieces makes one row of them again."""
    if run.iterations and run.iterations[-1] in run.opened:
        run.opened[run.iterations[-1]].is_cut = False


def piece_mark(run: Run, items: Items, data: Data, site: Site) -> Mark | None:
    """The mark of data that goes into a list which outlives the pass: one piece of its file, or all of them."""
    iteration = _pass_with_file(run)
    if iteration is None or data.content == "positions":
        return None
    opened, inner = run.opened[iteration], run.iterations[-1] is not iteration
    if items.serial > iteration.serial:
        opened.pieces_at = site if inner and opened.is_cut else opened.pieces_at
        return None
    is_part = data.state.granularity == "part" and opened.is_recording
    is_piece = opened.is_cut or is_part or (inner and guess.names_a_piece(run.iterations[-1].subject))
    if not is_piece or (inner and not opened.is_cut and not run.iterations[-1].symbolic):
        return None
    sure = inner or not opened.is_cut_by_hand
    mark = Mark("group" if inner else "pieces", site, SOURCE_FILE, run.calls, sure)
    return mark._replace(loop=iteration.loop, pieces_at=opened.pieces_at)


def is_cutting(run: Run) -> bool:
    """Whether the file of this pass is being cut, so that what an inner loop collects are its pieces and no copies."""
    iteration = _pass_with_file(run)
    return iteration is not None and run.opened[iteration].is_cut and run.iterations[-1] is not iteration


def of_one_entity(run: Run, table: Data, path: Value, site: Site) -> Data:
    """A table that is read for each `subject` of a loop holds the rows of that subject."""
    iteration = _loop_of(run, path)
    if iteration is None or not is_entity(iteration.subject):
        return table
    return table.with_state(table.state.marked(Mark("pieces", site, iteration.subject, run.calls, loop=iteration.loop)))


def as_rows(data: Data, takes_vectors: bool = False) -> Data:
    """The pieces of several files, put end to end, are rows.

    A call that `takes_vectors`, as `np.vstack` does, may just as well make one row of what was computed for each file.
    """
    if not data.state.has("pieces") or any(cut.kind == "position" for cut in cuts_of(data.rows)):
        return data
    marks = tuple(
        mark._replace(kind="group", sure=True) if mark.kind == "pieces" and (mark.sure or not takes_vectors) else mark
        for mark in data.state.marks
    )
    return data.with_state(data.state._replace(marks=marks))


def rejoined(data: Data, slices: list[Data]) -> Data:
    """Slices of tables that are concatenated again give back the rows that the files had."""
    if not all(each.state.granularity == "batch" and not each.table.is_single for each in slices):
        return data
    return data.with_state(data.state._replace(marks=tuple(m for m in data.state.marks if m.subject != SOURCE_FILE)))


def _pass_with_file(run: Run) -> Iteration | None:
    return next((each for each in reversed(run.iterations) if each in run.opened), None) if run.opened else None


def _loop_of(run: Run, value: Value) -> Iteration | None:
    """The innermost open loop that a value changes with."""
    own = value.state.iteration if isinstance(value, Data) else value.counts if isinstance(value, Unknown) else None
    loops = {variable.loop for variable in pick(value.taints, LoopVariable)}
    return next((each for each in reversed(run.iterations) if each is own or each.loop in loops), None)
