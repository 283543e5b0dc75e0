"""`itertools`: streams of rows that are joined or cut."""

from __future__ import annotations

from splitlint.domain.data import Data
from splitlint.domain.numbers import ONE
from splitlint.domain.objects import Span
from splitlint.domain.values import Counting, Items, Unknown, Value
from splitlint.flow.effects.call import Arguments
from splitlint.flow.effects.rows.collecting import as_data, take
from splitlint.flow.effects.rows.joining import stacked
from splitlint.flow.effects.rows.pieces import as_rows
from splitlint.flow.effects.rows.slicing import sliced
from splitlint.flow.interpreter.builtins import call_builtin
from splitlint.flow.interpreter.container_methods import extend
from splitlint.flow.interpreter.extensions import emulates
from splitlint.flow.interpreter.iteration import known_items, zipped
from splitlint.flow.interpreter.machine import Interpreter
from splitlint.flow.interpreter.members import get_item


@emulates("itertools.chain")
def _chain(it: Interpreter, arguments: Arguments) -> Value:
    if arguments.open and len(arguments.args) == 1:
        return _flatten(it, arguments)
    return _joined(it, arguments.args, arguments)


@emulates("itertools.chain.from_iterable")
def _flatten(it: Interpreter, arguments: Arguments) -> Value:
    if not arguments.args:
        return Unknown()
    streams = known_items(arguments.args[0])
    if streams is None and (rows := as_data(it.run, arguments.args[0], arguments.site)) and rows.state.has("pieces"):
        return as_rows(rows).listed()
    return arguments.args[0] if streams is None else _joined(it, streams, arguments)


def _joined(it: Interpreter, streams: list[Value], arguments: Arguments) -> Value:
    tables = [each for each in streams if isinstance(each, Data) and each.state.granularity == "table"]
    if tables and len(tables) == len(streams):
        return stacked(it.run, tables, arguments.site, arguments.site.quote).listed()
    joined = Items([])
    it.born(joined)
    for stream in streams:
        extend(it, joined, stream, arguments)
    return joined


@emulates("itertools.product")
def _product(it: Interpreter, arguments: Arguments) -> Value:
    """Ranges that all have a step lay out a grid of places, as for tiles. Other combinations are settings."""
    is_a_grid = all(isinstance(each, Counting) and each.step != ONE for each in arguments.args)
    return zipped(it.run, arguments.args, arguments.site) if is_a_grid and len(arguments.args) > 1 else Unknown()


@emulates("itertools.repeat")
def _repeat(it: Interpreter, arguments: Arguments) -> Value:
    return Items(arguments.args[:1], exact=False)


@emulates("itertools.islice")
def _islice(it: Interpreter, arguments: Arguments) -> Value:
    """A loader may shuffle or cycle, so its first batches may hold any of its rows."""
    stream, *bounds = arguments.args or [Unknown()]
    data = as_data(it.run, stream, arguments.site)
    if not bounds or data is None or data.state.batched:
        return stream
    span = call_builtin(it, "slice", arguments.replaced(bounds, {}))
    taken = get_item(it, stream, span, arguments.site, arguments.site)
    if isinstance(span, Span) and span.upper and data.state.granularity == "table":
        _use_up(it, stream, sliced(it.run, data, Span(span.upper, None, None), arguments.site))
    return taken


def _use_up(it: Interpreter, stream: Value, rest: Data) -> None:
    """An iterator keeps only the rest of its rows. Lists are not told from iterators, and taken to do the same."""
    if isinstance(stream, Data):
        it.run.state.edit(stream).state = rest.state
    elif isinstance(stream, Items) and not stream.exact:
        it.run.state.edit(stream).items = [take(rest, None)]


@emulates("itertools.tee")
def _tee(it: Interpreter, arguments: Arguments) -> Value:
    return Items(arguments.args[:1], "tuple", exact=False)
