"""Column expressions that are computed within groups, or within a window of rows, as in SQL."""

from __future__ import annotations

from splitlint.domain.columns import Column
from splitlint.domain.data import Data
from splitlint.domain.lineage import NO_TOKENS
from splitlint.domain.models import Estimator
from splitlint.domain.objects import Deferred
from splitlint.domain.taints import Future, Influence, Lagged, pick
from splitlint.domain.values import Items, Value, number_of
from splitlint.flow.effects.call import Call, effect
from splitlint.flow.effects.columns.arithmetic import resolved
from splitlint.flow.effects.learning.statistics import grouped
from splitlint.guesses.columns import counts_rows


@effect("frames")
def _frames(call: Call) -> Value:
    """A window is built up in steps, each of which gives a new one. Its settings are named after the kinds."""
    earlier = call.args[0] if call.args and isinstance(call.args[0], Estimator) else None
    window = earlier.copy() if earlier else Estimator(call.name, "frames", call.site)
    window.library = call.entry.library
    given = call.args[1:] if earlier else call.args
    window.settings[call.kind] = given[0] if len(given) == 1 and isinstance(given[0], Items) else Items(given)
    return window


def over(call: Call, expression: Deferred, frame: Data) -> Value:
    """`expression.over(...)`, whose arguments are the keys of the groups or a window."""
    run, site = call.run, call.site
    window = call.args[0] if call.args and isinstance(call.args[0], Estimator) else None
    trails = "by_time" in call.traits
    settings = window.settings if window else {"partition": Items([] if trails else call.args)}
    backwards = _newest_first(frame, settings.get("order"))
    outer, run.keys = run.keys, grouped(run, frame, settings.get("partition", Items([])), site).keys
    value = expression.compute(backwards or frame)
    keys, run.keys = run.keys, outer
    if isinstance(value, Data):
        return value.with_state(frame.state) if backwards else value
    if "order" not in settings and not trails:
        return value
    lead = _lead(settings.get("bounds"), backwards is not None)
    ahead = [Future(window.site, lead, False, keys)] if window and lead > 0 else []
    summed = [
        each.learning.columns for each in pick(value.taints, Influence) if not counts_rows(each.learning.site.text)
    ]
    parents = NO_TOKENS.union(*summed) if window and _holds_its_row(settings.get("bounds")) else NO_TOKENS
    return frame.with_column(Column(frozenset((Lagged(site, keys), *ahead)), parents=parents, made=site))


def _holds_its_row(bounds: Value | None) -> bool:
    """Without bounds, an ordered window runs from the first row to the current one."""
    return bounds is None or (isinstance(bounds, Items) and [*map(number_of, bounds.items[-1:])] == [0])


def _newest_first(frame: Data, order: Value | None) -> Data | None:
    """The table as a window sees it, if that orders it backwards in time."""
    first = resolved(order.items[0], frame) if isinstance(order, Items) and order.items else None
    time = first.state.time if isinstance(first, Data) else None
    return frame.with_state(frame.state._replace(time=time)) if time and time.descending else None


def _lead(bounds: Value | None, backwards: bool) -> float:
    """How many later rows a window holds."""
    if not isinstance(bounds, Items) or not bounds.items:
        return 0
    return -(number_of(bounds.items[0]) or 0) if backwards else number_of(bounds.items[-1]) or 0
