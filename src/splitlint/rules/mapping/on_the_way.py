"""What is not known about the rows and columns that a model is trained or scored on."""

from __future__ import annotations

from collections.abc import Hashable, Iterator

from splitlint.domain.columns import MAX_PARENTS, MAYBE
from splitlint.domain.data import Data
from splitlint.domain.events import Training
from splitlint.domain.gaps import AT_A_MODEL, WIDENED, Gap
from splitlint.domain.lineage import TooMany
from splitlint.domain.rows import MAX_CUTS, MAX_PIECES, Overlap, Piece, Rows, Source, cuts_of, overlap, sources
from splitlint.domain.site import Site
from splitlint.domain.trace import Trace
from splitlint.rules.mapping.in_use import is_symbolic
from splitlint.rules.mapping.spot import Spot
from splitlint.rules.queries.evaluations import Evaluation
from splitlint.rules.queries.shared import code, once


@once
def _gaps_by_piece(trace: Trace) -> dict[Piece, list[Gap]]:
    found: dict[Piece, list[Gap]] = {}
    for gap in trace.gaps:
        for piece in gap.rows if gap.reason not in AT_A_MODEL else ():
            found.setdefault(piece, []).append(gap)
    return found


def gaps_behind(trace: Trace, rows: Rows) -> list[Gap]:
    """The gaps that these rows, or rows that they were taken from, came out of."""
    by_piece = _gaps_by_piece(trace)
    earlier = (Piece(source, sides[:count]) for source, sides in rows for count in range(len(sides) + 1))
    found = {gap for piece in earlier for gap in by_piece.get(piece, ())} if by_piece else set()
    return sorted(found.union(_limits_of(rows)), key=lambda gap: (gap.site.place, gap.reason, gap.subject))


def _limits_of(rows: Rows) -> Iterator[Gap]:
    for cut in cuts_of(rows):
        if cut.past_limit:
            yield Gap("limit", cut.site, f"more than {MAX_PIECES} parts of these rows are put together")
    for piece in rows:
        if len(piece.sides) >= MAX_CUTS:
            yield Gap("limit", piece.sides[MAX_CUTS - 1][0].site, f"{MAX_CUTS} selections of the same rows")


def of_rows(trace: Trace, rows: Rows, used_at: Site) -> Iterator[Spot]:
    """The gaps behind some rows, and those of their sources that are not where the data comes from.

    It does not matter which of several sets of rows goes into a split, nor which rows an index takes from one side.
    """
    for gap in gaps_behind(trace, rows):
        if gap.reason == "index" and all(any(cut.declared for cut, _ in sides) for _, sides in gap.rows):
            continue
        if not (gap.subject == WIDENED and any(cut.declared for cut in set(cuts_of(rows)) - set(cuts_of(gap.rows)))):
            yield Spot.of(gap, used_at, is_symbolic(rows))
    for source in sorted(sources(rows), key=lambda source: source.number):
        if source.kind == "parameter":
            reason = f"no call of this function was followed, so what happens to `{source.name}` before is not known"
            advice = "check the script that calls it too, and look at that script's blind spots"
            yield Spot(source.site, "origin", reason, advice, used_at, provisional=True)
        elif _is_a_stand_in(source):
            reason = f"the rows of {code(source.site.quote)} were not traced back to a file or a data set"
            yield Spot(source.site, "origin", reason, "check by hand how the rows are made", used_at)


def _is_a_stand_in(source: Source) -> bool:
    """Row numbers, or an array that is filled later."""
    return source.kind == "range" or (source.kind == "unknown" and not source.name)


def of_sides(trace: Trace, evaluation: Evaluation) -> Iterator[Spot]:
    """The selection that leaves it open whether a model is scored on rows that it was trained on."""
    trained, scored, at = evaluation.trained_rows, evaluation.scored_rows, evaluation.prediction.at.site
    if overlap(trained, scored) is not Overlap.UNKNOWN or trace.role(scored) == "train":
        return
    if gaps_behind(trace, trained | scored) or _only_looks_back(evaluation):
        return
    own = sorted(set(cuts_of(trained)).symmetric_difference(cuts_of(scored)), key=lambda cut: cut.number)
    cut = next((cut for cut in own if cut.kind in ("opaque", "part")), own[-1] if own else None)
    reason = f"it is not known whether {code(evaluation.prediction.subject)} is scored on rows that it was trained on"
    if cut is not None:
        reason += f", since the rows are picked by {code(cut.site.quote)}"
    advice = "check by hand that the sides share no rows, or take both from one split"
    yield Spot(cut.site if cut else at, "overlap", reason, advice, at, is_symbolic(scored))


def _only_looks_back(evaluation: Evaluation) -> bool:
    """The first scored window of a series starts before the cut, with rows that are only its history."""
    is_by_position = all(cut.kind == "position" for cut in cuts_of(evaluation.scored_rows))
    return is_by_position and evaluation.prediction.inputs.state.has("window")


def of_columns(trace: Trace, training: Training) -> Iterator[Spot]:
    """What leaves it open whether the inputs of a model hold its label."""
    parents = (token for column in training.inputs.table.every() for token in column.parents)
    for site in sorted({token.site for token in parents if isinstance(token, TooMany)}, key=lambda site: site.place):
        yield Spot.of(Gap("limit", site, f"a column is made from more than {MAX_PARENTS} others"), training.at.site)
    yield from _picked_columns(trace, training)
    yield from _unnamed_columns(trace, training)
    yield from _label_within_windows(training)


def _unnamed_columns(trace: Trace, training: Training) -> Iterator[Spot]:
    """Inputs and a label from one table, where a setting or a loop picks columns that are not known."""
    inputs, labels, at = training.inputs, training.labels, training.at.site
    if labels is None or labels.rows != inputs.rows or not labels.table.is_single:
        return
    label, table = labels.table.name, inputs.table
    if label in table.dropped or any(label in drop.names for drop in trace.drops):
        return
    is_picked = isinstance(label, str) and all(map(_is_unknown_name, table.columns)) and table.rest is None
    is_left = _is_unknown_name(label) and table.rest is not None and any(map(_is_unknown_name, table.dropped))
    is_lost = isinstance(label, str) and _has_no_lineage(inputs)
    if (is_picked and table.columns) or is_left or is_lost:
        reason = f"the names of the columns of {code(training.data)} are not known, nor whether the label is one"
        advice = "keep the list of inputs in the code or in a settings file of the project"
        yield Spot(at, "columns", reason, advice, at, is_symbolic(inputs.rows))


def _has_no_lineage(inputs: Data) -> bool:
    """Whether a dataset serves each row of a table as one value, and no column is known to have gone into it."""
    table = inputs.table
    is_of_a_table = inputs.state.served_by is not None and all(
        source.kind == "table" for source in sources(inputs.rows)
    )
    return is_of_a_table and list(table.columns) == [None] and not table.merged().parents


def _is_unknown_name(key: Hashable) -> bool:
    return type(key) is tuple and key[:1] == ("name",)


def _label_within_windows(training: Training) -> Iterator[Spot]:
    """Places within a row are not told apart, so neither are the steps of a window that holds its own label."""
    marks = training.labels.state.marks if training.labels else ()
    if mark := next((mark for mark in marks if mark.kind == "window" and mark in training.inputs.state.marks), None):
        reason = "the inputs and the label both come from these windows, and which steps each gets was not followed"
        advice = "check by hand that the label's steps are not among the inputs, nor in what scales them"
        yield Spot(mark.site, "columns", reason, advice, training.at.site, is_symbolic(training.inputs.rows))


def _picked_columns(trace: Trace, training: Training) -> Iterator[Spot]:
    """Inputs that are picked from the table of their label, in a way that may or may not leave the label out.

    Code that drops the label by name anywhere is taken to pick its inputs from what is left. A network picks its
    inputs inside its own code.
    """
    inputs, labels, at = training.inputs, training.labels, training.at.site
    if labels is None or labels.rows != inputs.rows or labels.table.rest is not None or "warm" in training.model.traits:
        return
    table = inputs.table
    dropped = table.dropped.union(*(drop.names for drop in trace.drops))
    for name in labels.table.columns:
        column = table.columns.get(name, table.rest)
        if isinstance(name, str) and name not in dropped and column is not None and column.presence == MAYBE:
            reason = f"it is not known whether the label `{name}` is among the columns of {code(training.data)}"
            advice = f"list the inputs by name, or drop `{name}` from them"
            yield Spot(at, "columns", reason, advice, at, is_symbolic(inputs.rows))
