"""Loops with a pass for each patient, speaker or other entity, and the rows that those passes put together."""

from __future__ import annotations

from splitlint.domain.data import Data
from splitlint.domain.site import Site
from splitlint.domain.taints import Mark
from splitlint.domain.values import Items, Iteration
from splitlint.flow.effects.rows.pieces import as_rows
from splitlint.flow.run import Run
from splitlint.guesses import loops as guess


def entity_of_pass(run: Run, iteration: Iteration) -> str | None:
    """What a pass is for, by the names in its loop or in the path of its file."""
    if (code := iteration.code) is None:
        return None
    opened = run.opened.get(iteration)
    return guess.entity_of(code.target.text, code.source.text, code.whole.text) or (opened.entity if opened else None)


def read_for_entity(run: Run, data: Data, iteration: Iteration, site: Site, *, is_table: bool) -> Data:
    """What is read for each subject of a loop holds the rows of that subject, or else it is one row."""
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
            inner = [each for each in run.iterations[at + 1 :] if _yields_rows(run, each, iteration.text)]
            if data.is_summary or data.state.has("window") or data.content in ("positions", "keys"):
                return None
            if not inner:
                return _pieces(run, iteration, entity, site, is_table=False)
            is_copy = data.state.granularity == "row" and data.state.iteration in run.iterations[: at + 1]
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
    return iteration.symbolic or entity_of_pass(run, iteration) is not None
