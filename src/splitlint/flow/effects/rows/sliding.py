"""Whether the slices and positions that a loop takes are windows, which share rows with their neighbours."""

from __future__ import annotations

from splitlint.domain.data import Data
from splitlint.domain.numbers import ONE, Draw, Linear
from splitlint.domain.objects import Span
from splitlint.domain.rows import cuts_of
from splitlint.domain.site import Site
from splitlint.domain.taints import Mark
from splitlint.domain.values import Items, Iteration, Unknown, Value
from splitlint.flow.effects.rows.collecting import gathered
from splitlint.flow.effects.rows.cutting import windowed
from splitlint.flow.effects.rows.masking import at_positions
from splitlint.flow.effects.rows.places import linear_of
from splitlint.flow.run import Run
from splitlint.guesses import loops as guess

MAX_SHORT_STRIDE = 8  # past it, one row that two slices share is too little to matter
LATER_AXIS = "a later axis"  # the subject of windows that are rows only while they stay along the first axis


def is_narrower(stride: Linear, width: Linear) -> bool:
    """Whether slices of this width overlap. A width that is not known is more than one row."""
    if width - stride == ONE and (stride.constant is None or stride.constant > MAX_SHORT_STRIDE):
        return False  # a block of tokens takes the first of the next as its last label
    return stride.sign == 1 and ((width - stride).sign == 1 or (stride == ONE and width.constant is None))


def is_set_apart(stride: Linear, width: Linear, iteration: Iteration) -> bool:
    """Whether the stride is a setting of its own, which exists so that it can be less than the width."""
    if (width - stride).sign is not None:
        return False
    code = iteration.code
    if code is not None and guess.steps_by_an_overlap(code.source.text, code.whole.document.text):
        return True
    return guess.has_a_stride(iteration.text) or (_leaves_room_for(width, iteration) and "batch" not in iteration.text)


def _leaves_room_for(width: Linear, iteration: Iteration) -> bool:
    """Whether a range starts or stops one width from an end, as `range(0, len(series) - width, width // 2)` does."""
    counting = iteration.counting
    bounds = [bound[1].text for bound in (counting.lower, counting.upper) if bound] if counting else []
    return (
        width.constant is None
        and counting is not None
        and counting.step != ONE
        and guess.leaves_room(bounds, iteration.text)
    )


def is_window_of_this_pass(run: Run, data: Data) -> bool:
    """Whether a slice is the one window that an open loop has just taken, and not a batch of windows."""
    iteration = data.state.iteration
    if data.state.granularity != "batch" or iteration not in run.iterations or iteration is None or not iteration.code:
        return False
    return any(mark.kind == "window" and iteration.code.whole.holds(mark.site) for mark in data.state.marks)


def summed_up(run: Run, listed: Value, data: Data) -> Data:
    """One number for all the windows that the pass for a row has cut from it and listed describes that row."""
    iteration = data.state.iteration
    if not isinstance(listed, Items) or iteration is None or iteration not in run.iterations or iteration.makes_windows:
        return data
    if listed.exact or iteration.code is None or not data.state.has("window"):
        return data
    loop = iteration.code.whole
    own = [mark for mark in data.state.marks if mark.sure and any(map(loop.holds, (mark.site, *mark.calls)))]
    marks = tuple(mark for mark in data.state.marks if mark.kind != "window" or mark not in own)
    return data.with_state(data.state._replace(marks=marks))


def likely_windows(run: Run, data: Data, site: Site, subject: str = "") -> Data:
    """Slices that overlap under the usual settings, or by chance."""
    return data.with_state(data.state.marked(Mark("window", site, subject, run.calls, sure=False)))


def slides_along(run: Run, index: Value) -> bool:
    """Whether an index on a later axis is a window that moves with an open loop, as in `signal[:, at : at + width]`."""
    if not isinstance(index, Span) or not index.lower or not index.upper or not isinstance(index.lower[0], Unknown):
        return False
    iteration, start = index.lower[0].counts, linear_of(index.lower[0])
    if iteration is None or iteration not in run.iterations or (stride := start.slope(iteration)) is None:
        return False
    width = linear_of(index.upper[0]) - start
    return width.slope(iteration) == Linear.of(0) and (
        is_narrower(stride, width) or is_set_apart(stride, width, iteration)
    )


def as_columns(data: Data) -> Data:
    """Windows along a later axis that are put side by side, or transposed, are features of the rows that they cross."""
    marks = tuple(mark for mark in data.state.marks if mark.subject != LATER_AXIS)
    return data if marks == data.state.marks else data.with_state(data.state._replace(marks=marks))


def starts_at_random(run: Run, data: Data, lower: Value, upper: Value) -> bool:
    """Whether each pass of a `for` loop takes a stretch of the same series from a place that it draws."""
    iteration = run.iterations[-1] if run.iterations else None
    if iteration is None or iteration.counting is None or iteration.code is None or data.serial > iteration.serial:
        return False
    draws = {
        symbol for symbol in linear_of(lower).symbols if isinstance(symbol, Draw) and symbol.depth > iteration.depth
    }
    return bool(draws) and draws.isdisjoint((linear_of(upper) - linear_of(lower)).symbols)


def at_listed_start(run: Run, data: Data, span: Span, site: Site) -> Data | None:
    """`series[at : at + width]` or `series[at - width : at]`, where `at` is from an array of all the positions."""
    if not span.lower or not span.upper:
        return None
    (start, place), (_, other) = sorted((span.lower, span.upper), key=lambda bound: len(bound[1].text))
    if not isinstance(start, Data):
        return None
    is_any_position = start.content == "positions" and all(cut.kind != "part" for cut in cuts_of(start.rows))
    if not is_any_position or start.state.granularity != "row" or start.table.merged().made:
        return None
    if not guess.is_offset_from(other.text, place.text):
        return None
    windows = windowed(run, data, site)
    at_positions(run, windows, gathered(start), site)  # which tells a split of the positions what it really parts
    return at_positions(run, windows, start, site)


def window_of_two_loops(run: Run, index: Linear, inner: Iteration) -> Iteration | None:
    """The outer loop of `series[start + step]`, if it moves one row at a time and the inner one has a fixed length."""
    counting = inner.counting
    if counting is None or counting.upper is None or inner not in run.iterations or index.slope(inner) != ONE:
        return None
    count = linear_of(counting.upper[0]) - counting.start
    outer = [each for each in run.iterations[: inner.depth] if index.slope(each) == ONE and each not in count.symbols]
    return outer[-1] if outer and count != ONE else None
