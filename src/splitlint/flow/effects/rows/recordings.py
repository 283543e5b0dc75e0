"""Loops that open one file in each pass and make several rows of it: segments, beats, frames or planes."""

from __future__ import annotations

from splitlint.domain.data import Data
from splitlint.domain.objects import Instance, Span
from splitlint.domain.passes import OpenedFile
from splitlint.domain.rows import sources, within
from splitlint.domain.site import Site
from splitlint.domain.taints import LoopVariable, Mark, pick
from splitlint.domain.values import Const, Entries, Items, Iteration, Unknown, Value
from splitlint.flow.effects.rows.pieces import SOURCE_FILE, SOURCE_ROW
from splitlint.flow.effects.rows.repeating import named_copies
from splitlint.flow.run import Run
from splitlint.guesses import loops
from splitlint.guesses.pieces import lists_subfolders, names_a_piece, shapes_into_pieces
from splitlint.guesses.repeats import alters_sounds


def note_opening(run: Run, path: Value, kind: str, pattern: str = "") -> Iteration | None:
    """A file of this `kind` is loaded. It is the file of the pass that is returned, if its path changes with a loop."""
    iteration = loop_of(run, path) if kind in ("table", "array", "object", "recording", "video") else None
    if iteration is not None:
        opened = run.opened.setdefault(iteration, OpenedFile())
        opened.is_recording |= kind in ("recording", "video")
        opened.is_cut |= kind == "video"
        opened.is_in_a_subfolder |= isinstance(path, Data) and any(
            lists_subfolders(source.site.text) for source in sources(path.rows)
        )
        opened.is_in_a_table |= isinstance(path, Data) and all(each.kind == "table" for each in sources(path.rows))
        opened.entity = opened.entity or loops.entity_of_files(pattern)
    return iteration


def note_revisit(run: Run, item: Value, iteration: Iteration) -> None:
    """A pass over the tables that an earlier loop read, one from each file, is for that file again."""
    if iteration.code is None or "batch" in iteration.text:
        return
    fields = item.attributes.values() if isinstance(item, Instance) else [item]
    for table in item.contents() if isinstance(item, (Items, Entries)) else fields:
        if not isinstance(table, Data) or table.state.granularity != "table":
            continue
        if all("*" in p.source.path and not (p.source.tentative or p.sides) for p in table.rows):
            run.opened.setdefault(iteration, OpenedFile())


def note_index(run: Run, target: Value, index: Value) -> None:
    """`signal[start:end]` and `volume[:, :, plane]` take a piece of the file, if an inner loop moves them."""
    if len(run.iterations) < 2 or (run.opened and _is_in_batches(run)):
        return
    parts = index.items if isinstance(index, Items) and index.kind == "tuple" else [index]
    moving = [part.lower[0] for part in parts if isinstance(part, Span) and part.lower and part.upper]
    if moving and isinstance(target, Data) and _pass_with_file(run) is None and not _is_in_batches(run):
        _note_sliced_row(run, target, parts[0], moving)
    is_of_later_axes = any(isinstance(part, Const) and part.value is Ellipsis for part in parts)
    if is_of_later_axes or (len(parts) > 2 and any(isinstance(part, Span) for part in parts)):
        moving += parts
    note_excerpt(run, moving)


def _is_in_batches(run: Run) -> bool:
    """Whether the innermost loop steps by batches, or the one around it goes through shards."""
    outer, inner = (f"{each.subject} {each.code.source.text if each.code else ''}" for each in run.iterations[-2:])
    return loops.goes_over_batches(inner) or "shard" in outer.lower()


def _note_sliced_row(run: Run, target: Data, first: Value, starts: list[Value]) -> None:
    """A row that an inner loop slices, as in `trial[:, at : at + n]` or `trials[i, :, at : at + n]`, is like a file."""
    own = target.state.iteration if target.state.granularity in ("row", "part") else None
    own = own or (first.counts if isinstance(first, Unknown) else None)
    if own is None or own not in run.iterations or own.folds or own.makes_windows or target.state.has("window"):
        return
    if any(isinstance(start, Unknown) and start.counts and start.counts.depth > own.depth for start in starts):
        run.opened[own] = OpenedFile(is_a_row=True)


def note_shape(run: Run, code: str) -> None:
    """`signal.reshape(n_epochs, -1)` cuts the file of this pass."""
    if run.opened and shapes_into_pieces(code):
        note_pieces(run)


def note_excerpt(run: Run, places: list[Value]) -> None:
    """What is taken at these places, such as an offset or a box, is a piece of the file if an inner loop moves them."""
    iteration = _pass_with_file(run)
    if iteration is not None and any(_moves_within(run, value, iteration) for value in places):
        run.opened[iteration].is_cut = run.opened[iteration].is_cut_by_hand = True


def _moves_within(run: Run, index: Value, iteration: Iteration) -> bool:
    """Whether an index changes with an inner loop: as its counter, or as a part of a file that it goes through."""
    if isinstance(index, Data) and index.state.granularity == "part":
        return run.iterations[-1] is not iteration
    if isinstance(index, Data) and index.state.iteration is None and index.serial > run.iterations[-1].serial:
        is_inner = run.iterations[-1] is not iteration and run.iterations[-1].symbolic
        if is_inner and run.opened[iteration].is_recording:  # a place that is looked up, such as that of a beat
            return True
    loop = loop_of(run, index)
    return loop is not None and loop.depth > iteration.depth


def note_pieces(run: Run) -> None:
    """The file of this pass is cut into pieces."""
    if iteration := _pass_with_file(run):
        run.opened[iteration].is_cut = True


def note_cutting(run: Run, whole: Value) -> None:
    """A function that is named after cutting is given the file of this pass, or its path."""
    if iteration := loop_of(run, whole) if isinstance(whole, Data) else None:
        opened = run.opened.setdefault(iteration, OpenedFile())
        opened.is_cut_by_hand |= not opened.is_cut
        opened.is_cut = True


def note_summary(run: Run) -> None:
    """A statistic over all the pieces makes one row of them again."""
    if run.iterations and run.iterations[-1] in run.opened:
        run.opened[run.iterations[-1]].is_cut = False


def piece_mark(run: Run, items: Items, data: Data, site: Site) -> Mark | None:
    """The mark of data that goes into a list which outlives the pass: one piece of its file, or all of them."""
    iteration = _pass_with_file(run)
    if data.content == "positions":
        return None
    if iteration is None:
        return _frame_mark(run, items, site)
    opened, inner = run.opened[iteration], run.iterations[-1] is not iteration
    if items.serial > iteration.serial:
        opened.is_cut |= inner and opened.is_recording and names_a_piece(run.iterations[-1].subject)
        opened.pieces_at = site if inner and opened.is_cut else opened.pieces_at
        return None
    is_a_plane = inner and data.state.iteration is run.iterations[-1] and within(data.rows, opened.rows)
    is_part = is_a_plane or (data.state.granularity == "part" and opened.is_recording)
    is_piece = opened.is_cut or is_part or (inner and names_a_piece(run.iterations[-1].subject))
    is_piece = is_piece or (not inner and _has_one_label(iteration, opened))
    is_piece = is_piece or (not inner and opened.is_recording and _is_a_pile_of_planes(iteration, site))
    if not is_piece or (inner and not opened.is_cut and not run.iterations[-1].symbolic):
        return None
    if inner and not opened.is_cut and not is_a_plane and alters_sounds(site.document.text):
        return named_copies(run, site)
    is_one_number = opened.is_a_row and data.labels is None and data.table.is_single and data.table.merged().made
    sure = not is_one_number if inner else not opened.is_cut_by_hand  # numbers may be shaped into one row again
    mark = Mark("group" if inner else "pieces", site, SOURCE_ROW if opened.is_a_row else SOURCE_FILE, run.calls, sure)
    return mark._replace(loop=iteration.loop, pieces_at=opened.pieces_at)


def _frame_mark(run: Run, items: Items, site: Site) -> Mark | None:
    """The mark of what a loop takes from the frames of one video or camera."""
    loop = next((each for each in run.iterations if not each.counting or loops.starts_with_a_frame(each.text)), None)
    if run.symbolic or items.serial > run.iterations[0].serial:
        return None
    is_alone = len(run.iterations) == 1 and loops.reads_frames(run.iterations[0].text)
    if not (is_alone or (loop is not None and loops.starts_with_a_frame(loop.text))):
        return None
    return Mark("group", site, "video", run.calls)


def _is_a_pile_of_planes(iteration: Iteration, site: Site) -> bool:
    return ".nii" in site.document.text and loops.puts_planes_first(iteration.text)


def _has_one_label(iteration: Iteration, opened: OpenedFile) -> bool:
    """Whether all the rows of a file get one label, where it is a recording or one of several files of its class."""
    is_one_of_many = opened.is_recording or iteration.depth > 0 or opened.is_in_a_subfolder or opened.is_in_a_table
    return is_one_of_many and loops.repeats_a_label(iteration.text)


def is_cutting(run: Run) -> bool:
    """Whether the file of this pass is being cut, so that what an inner loop collects are its pieces and no copies."""
    iteration = _pass_with_file(run)
    return iteration is not None and run.opened[iteration].is_cut and run.iterations[-1] is not iteration


def _pass_with_file(run: Run) -> Iteration | None:
    return next((each for each in reversed(run.iterations) if each in run.opened), None) if run.opened else None


def loop_of(run: Run, value: Value) -> Iteration | None:
    """The innermost open loop that a value changes with."""
    own = value.state.iteration if isinstance(value, Data) else value.counts if isinstance(value, Unknown) else None
    loops = {variable.loop for variable in pick(value.taints, LoopVariable)}
    return next((each for each in reversed(run.iterations) if each is own or each.loop in loops), None)
