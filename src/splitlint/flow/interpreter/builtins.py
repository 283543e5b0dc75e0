"""Python's built-in functions."""

from __future__ import annotations

import builtins
from collections.abc import Callable, Hashable
from fnmatch import fnmatchcase
from functools import reduce

from splitlint.domain.data import Data
from splitlint.domain.events import Score
from splitlint.domain.numbers import ONE
from splitlint.domain.objects import External, Instance, Span, View
from splitlint.domain.site import Site
from splitlint.domain.taints import LoopVariable, Taints, only, without
from splitlint.domain.values import (
    NONE,
    Const,
    Counting,
    Entries,
    Items,
    Names,
    Unknown,
    Value,
    is_none,
    number_of,
    taints_of,
    text_of,
)
from splitlint.flow.effects import dispatch
from splitlint.flow.effects.call import Arguments
from splitlint.flow.effects.columns.arithmetic import per_row, sum_of_columns
from splitlint.flow.effects.columns.making import counting, size_of
from splitlint.flow.effects.columns.picking import names_of
from splitlint.flow.effects.learning.scoring import decide
from splitlint.flow.effects.learning.statistics import distinct, summarise
from splitlint.flow.effects.rows.appending import append
from splitlint.flow.effects.rows.collecting import as_data, take, with_each_row
from splitlint.flow.effects.rows.cutting import part_of
from splitlint.flow.effects.rows.lists import is_a_sample_of_files
from splitlint.flow.effects.rows.pieces import without_groups
from splitlint.flow.effects.rows.places import linear_of, symbol_of
from splitlint.flow.effects.rows.sampling import sorted_by_chance
from splitlint.flow.effects.rows.shortening import to_the_shortest
from splitlint.flow.effects.rows.sliding import summed_up
from splitlint.flow.effects.rows.timeseries import in_order_of_key
from splitlint.flow.effects.storage.paths import pattern_of, text_from
from splitlint.flow.forks import for_each
from splitlint.flow.interpreter.assignment import set_attribute, set_entry
from splitlint.flow.interpreter.column_lists import accepted_by
from splitlint.flow.interpreter.definitions import Class, Member, Super, UserModule
from splitlint.flow.interpreter.iteration import examples, is_file, known_items, lines_of, transposed, zipped
from splitlint.flow.interpreter.loops import repeat
from splitlint.flow.interpreter.machine import Interpreter
from splitlint.flow.interpreter.members import get_attribute, user_member
from splitlint.flow.interpreter.operators import MAX_ITEMS, binary
from splitlint.flow.interpreter.truth import truth
from splitlint.flow.interpreter.type_tests import is_instance
from splitlint.flow.interpreter.variables import UnknownFactory, unknown_factory
from splitlint.flow.join import one_of
from splitlint.flow.run import Run
from splitlint.guesses.figures import line_at, runs_up_a_record
from splitlint.guesses.names import is_entity
from splitlint.guesses.repeats import lists_files
from splitlint.syntax import nodes

NAMES = frozenset(dir(builtins)) - {"exit", "quit", "copyright", "credits", "license", "help", "_"} | {
    "display",
    "xrange",
}

MAX_NAMED_ALIKE = 6  # attributes that a name which is partly known may stand for

_TESTS = frozenset(("isinstance", "hasattr", "bool", "str"))  # `None` is as good an argument as any
_SHALLOW = _TESTS | {"getattr", "setattr", "super", "type", "vars", "dict"}  # these do not look inside an argument

Implementation = Callable[[Interpreter, str, Arguments], Value]
_IMPLEMENTATIONS: dict[str, Implementation] = {}


def _builtin(*names: str) -> Callable[[Implementation], Implementation]:
    def register(function: Implementation) -> Implementation:
        _IMPLEMENTATIONS.update(dict.fromkeys(names, function))
        return function

    return register


def call_builtin(it: Interpreter, name: str, arguments: Arguments) -> Value:
    implementation = _IMPLEMENTATIONS.get(name)
    if implementation is None or not (arguments.args or name in ("super", "dict", "list", "set", "tuple")):
        return Unknown()
    if not it.run.has_alternatives:
        return implementation(it, name, arguments)

    def call(*values: Value) -> Value:
        return implementation(it, name, arguments.with_values(values))

    nested = name not in _SHALLOW
    return for_each(it.run, arguments.values(), arguments.site, call, nested, with_none=name in _TESTS)


def _each(it: Interpreter, source: Value, arguments: Arguments, body: Callable[[Value], None]) -> None:
    repeat(it, source, "", nodes.Node(arguments.site.start, arguments.site.end), body)


@_builtin("len")
def _len(it: Interpreter, name: str, arguments: Arguments) -> Value:
    value = arguments.args[0]
    if isinstance(value, (Items, Entries)) and value.exact:
        return Const(len(value.contents()), soft=bool(it.run.iterations))
    if isinstance(value, Counting) and value.lower and value.upper and value.step == ONE:
        return Unknown(key=linear_of(value.upper[0]) - value.start)
    data = as_data(it.run, value, arguments.site)
    return size_of(data) if data else Unknown(key=("len", symbol_of(value)))


@_builtin("range", "xrange")
def _range(it: Interpreter, name: str, arguments: Arguments) -> Value:
    return counting(arguments)


@_builtin("zip", "enumerate")
def _zip(it: Interpreter, name: str, arguments: Arguments) -> Value:
    values = arguments.args
    if name == "enumerate":
        items = known_items(values[0])
        start = int(number_of(values[1] if len(values) > 1 else arguments.kwargs.get("start")) or 0)
        values = [
            Counting(None) if items is None else Items([Const(start + at) for at in range(len(items))]),
            values[0],
        ]
    if not arguments.sites and values and all(isinstance(value, Data) for value in values):  # `zip(*rows)`
        return values[0] if arguments.open else Items(values)
    if arguments.open and len(values) == 1 and isinstance(values[0], Items):
        return transposed(values[0])
    return zipped(it.run, to_the_shortest(values, arguments.site), arguments.site)


@_builtin("list", "tuple", "set", "frozenset", "reversed", "iter")
def _collection(it: Interpreter, name: str, arguments: Arguments) -> Value:
    kind = name if name in ("tuple", "set") else "list"
    value = arguments.args[0] if arguments.args else Items([])
    if is_file(value):
        value = lines_of(it.run, value, arguments.site)
    elif (text := text_of(value)) and len(text) < MAX_ITEMS:
        value = Items([Const(letter) for letter in text])
    if name == "iter" and isinstance(value, Instance) and user_member(value, "__next__"):
        return value
    if _is_collected_as_data(name, value) and (data := as_data(it.run, value, arguments.site)) is not None:
        return _collected(it, name, data, arguments.site)
    if isinstance(value, Items):
        copy = value.tainted(frozenset())
        copy.kind = value.kind if value.kind == "folds" else kind
        return it.born(copy)
    if isinstance(value, Entries):
        return Items(examples(it.run, value, arguments.site) if value.entries else [], kind, value.exact).tainted(
            value.own
        )
    return value.tainted(frozenset())


def _is_collected_as_data(name: str, value: Value) -> bool:
    """A range with a start or a step stays one, so that a loop over it still counts."""
    if isinstance(value, Counting):
        from_zero = value.lower is None and value.step == ONE
        return name == "set" or (from_zero and (name == "list" or value.rows is not None))
    return isinstance(value, (Data, Instance)) or (name == "set" and isinstance(value, Items) and not value.exact)


def _collected(it: Interpreter, name: str, data: Data, site: Site) -> Value:
    is_table = data.state.granularity == "table"
    is_a_frame = is_table and data.table.rest and not data.is_list
    if is_a_frame and all(piece.source.kind == "table" for piece in data.rows):
        return names_of(data, it.run)
    is_a_column = not data.tentative or (isinstance(data.table.name, str) and is_entity(data.table.name))
    if name == "set" and is_table and is_a_column and not is_a_sample_of_files(data):
        collected = distinct(it.run, data, site, "the data")
    else:
        collected = data.realigned() if name in ("reversed", "set") else data.copy()
    collected = without_groups(collected) if name == "set" else collected
    collected.is_list = name != "iter"
    return collected


@_builtin("dict")
def _dict(it: Interpreter, name: str, arguments: Arguments) -> Value:
    source = arguments.args[0] if arguments.args else Entries({})
    if isinstance(source, Data) and source.state.granularity == "table" and not source.content:
        return source.with_table(source.table.uncertain())  # whatever gets a dict of columns picks them by name
    if isinstance(source, (Data, Unknown)):
        return source
    entries = (
        source.tainted(frozenset())
        if isinstance(source, Entries)
        else Entries({}, isinstance(source, Items) and source.exact)
    )
    for pair in source.items if isinstance(source, Items) else ():
        if isinstance(pair, Items) and len(pair.items) == 2:
            set_entry(it, entries, pair.items[0], pair.items[1], arguments.site)
    entries.own |= source.own if isinstance(source, Items) else frozenset()
    entries.entries.update(arguments.kwargs.items())
    entries.exact &= not arguments.open
    return it.born(entries)


def _decided_over(tests: Value, decisive: bool) -> bool | None:
    """`any` or `all` of tests whose outcomes are all known."""
    items = known_items(tests)
    outcomes = {truth(item) if isinstance(item, Const) else None for item in items or [Unknown()]}
    return None if None in outcomes else (decisive in outcomes) == decisive


@_builtin("min", "max", "sorted", "sum", "any", "all")
def _reduce(it: Interpreter, name: str, arguments: Arguments) -> Value:
    run, site, args = it.run, arguments.site, arguments.args
    source = args[0] if len(args) == 1 or name == "sum" else Items(args)
    if name in ("min", "max") and (bound := _clamped(args)) is not None:
        return bound
    if name in ("any", "all") and (outcome := _decided_over(source, name == "any")) is not None:
        return Const(outcome)
    if name == "sum" and len(args) == 2 and isinstance(args[1], Items) and (lists := known_items(source)):
        return reduce(lambda a, b: binary(it, "+", (a, site), (b, site), site), [args[1], *lists])
    has_data = any(isinstance(arg, Data) and not arg.tentative and not only(arg.taints, Score) for arg in args)
    if len(args) > 1 and name != "sum" and has_data:
        return per_row(run, args, site, exact=True) or Unknown()
    taints = source.taints
    compared = frozenset() if isinstance(source, Entries) else taints  # a dict is ordered by its keys
    if (key := arguments.kwargs.get("key")) is not None:
        keys: list[Value] = []
        _each(it, source, arguments, lambda item: keys.append(run.machine.invoke(key, [item], site)))
        if name == "sorted" and (drawn := sorted_by_chance(run, source, keys, site)):
            return drawn
        taints = taints | taints_of(keys)
        compared = taints_of(keys) if _is_a_plain_field(keys) else taints
    if name in ("min", "max", "sorted") and not _is_fixed_bound(args, site):
        decide(run, compared, site, "ranks" if name == "sorted" else "takes", source)
    chosen = without(taints, LoopVariable)
    if name == "sorted":
        return (
            (in_order_of_key(source, arguments) or source.realigned())
            if isinstance(source, Data)
            else source.tainted(chosen - source.taints)
        )
    return _reduced(run, name, source, chosen, arguments)


def _is_a_plain_field(keys: list[Value]) -> bool:
    """Whether records are ordered by a counter or a constant, such as the epoch, whatever scores they hold."""
    is_plain = [isinstance(key, Const) or (isinstance(key, Unknown) and key.number is not None) for key in keys]
    return bool(keys) and all(is_plain)


def _is_fixed_bound(args: list[Value], site: Site) -> bool:
    """`min(recall, 1)` keeps a figure within a bound, and chooses nothing."""
    has_bound = len(args) == 2 and any(isinstance(arg, Const) and not arg.taints for arg in args)
    return has_bound and not runs_up_a_record(line_at(site.document.text, site.start))


def _reduced(run: Run, name: str, source: Value, chosen: Taints, arguments: Arguments) -> Value:
    """The one value that `name` makes of `source`. `chosen` are the taints of what was compared."""
    site = arguments.site
    data = as_data(run, source, site)
    if data is not None and name == "sum" and (total := sum_of_columns(run, source, data, site)):
        return total
    if data is not None and data.state.granularity in ("row", "part"):
        return summed_up(run, source, data).with_table(data.table.collapsed())
    if name == "max" and data is not None and "key" in arguments.kwargs and _is_a_listing(data):
        newest = take(data, None)
        return newest.with_state(newest.state._replace(taken_at=site))
    best = source.items[0] if isinstance(source, Items) and source.items and name in ("min", "max") else NONE
    if not isinstance(best, (Const, Unknown, Data)):
        return best.tainted(only(chosen, Score))
    if data is not None and not (isinstance(source, Items) and source.exact):
        where = arguments.sites.get(0)
        return Unknown(summarise(run, data, site, where.quote if where else "the data") | only(chosen, Score))
    return Unknown(chosen)


def _is_a_listing(data: Data) -> bool:
    return data.state.granularity == "table" and all(lists_files(piece.source.site.text) for piece in data.rows)


def _clamped(args: list[Value]) -> Value | None:
    """`min(i + size, len(X))` and `max(0, i - width)` only keep a moving bound inside the data."""
    moving = [arg for arg in args if isinstance(arg, Unknown) and arg.counts and not only(arg.taints, Score)]
    fixed = [arg for arg in args if number_of(arg) is not None or (isinstance(arg, Unknown) and not arg.taints)]
    return moving[0] if len(args) == 2 and len(moving) == 1 and set(fixed) - set(moving) else None


@_builtin("int", "float", "round", "abs", "bool")
def _number(it: Interpreter, name: str, arguments: Arguments) -> Value:
    value = arguments.args[0]
    number = number_of(value)
    if number is not None and name in ("int", "float"):
        return Const(int(number) if name == "int" else number, value.taints)
    if number is not None and name == "round" and len(arguments.values()) == 1:
        return Const(round(number), value.taints)
    if isinstance(value, Unknown) and value.number is not None and name == "abs":
        return Unknown(value.taints, -value.number) if value.number.sign == -1 else value
    return value.copy() if isinstance(value, Data) else value if isinstance(value, Unknown) else Unknown(value.taints)


@_builtin("str")
def _str(it: Interpreter, name: str, arguments: Arguments) -> Value:
    return text_from(arguments.args[:1], pattern_of(arguments.args[0]))


@_builtin("open")
def _open(it: Interpreter, name: str, arguments: Arguments) -> Value:
    return dispatch.call_external(it.run, "io.open", arguments)


@_builtin("next")
def _next(it: Interpreter, name: str, arguments: Arguments) -> Value:
    step = it.run.machine.user_member(arguments.args[0], "__next__")
    return (
        it.run.machine.invoke(step, [], arguments.site)
        if step
        else examples(it.run, arguments.args[0], arguments.site)[0]
    )


@_builtin("filter")
def _filter(it: Interpreter, name: str, arguments: Arguments) -> Value:
    run, site, source = it.run, arguments.site, arguments.args[-1]
    if isinstance(source, Names):
        return accepted_by(it, arguments.args[0], source, site)
    test = object()
    kept = [with_each_row(item, lambda row: part_of(run, row, test, site)) for item in examples(run, source, site)]
    return Items(kept, exact=False)


@_builtin("slice")
def _slice(it: Interpreter, name: str, arguments: Arguments) -> Value:
    lower, upper, step = (*([NONE] if len(arguments.args) == 1 else []), *arguments.args, NONE)[:3]
    bounds = [None if is_none(bound) else (bound, arguments.site) for bound in (lower, upper)]
    return Span(bounds[0], bounds[1], None if is_none(step) else step)


@_builtin("map")
def _map(it: Interpreter, name: str, arguments: Arguments) -> Value:
    (function, *sources), run, site = arguments.args, it.run, arguments.site
    source = sources[0] if len(sources) == 1 else zipped(run, sources, site)
    results = Items([], exact=known_items(source) is not None)
    results.certain = not isinstance(source, Items) or source.certain

    def apply(item: Value) -> None:
        args = item.items if len(sources) > 1 and isinstance(item, Items) else [item]
        append(run, results, run.machine.invoke(function, args, site), site)

    _each(it, source, arguments, apply)
    return results


@_builtin("getattr", "hasattr", "setattr")
def _reflect(it: Interpreter, name: str, arguments: Arguments) -> Value:
    target, *rest = arguments.args
    attribute, site = text_of(rest[0]) if rest else None, arguments.site
    if attribute is None:
        if name == "getattr" and rest and (matching := _named_like(it, target, pattern_of(rest[0]), site)):
            return one_of(it.run, matching.items(), site, symbol_of(rest[0]))
        if name == "getattr" and isinstance(target, (UserModule, External, UnknownFactory)):
            return unknown_factory(it, site)
        if name == "setattr" and isinstance(target, Instance):
            _open_fields(it, target)
        return Unknown()
    if isinstance(target, Entries) and name != "setattr":
        return _reflected_entry(target, name, attribute, rest[1:])
    if name == "setattr":
        set_attribute(it, target, attribute, rest[-1], site)
        return NONE
    known = isinstance(target, Instance) and target.cls is not None and target.base is None
    if name == "hasattr":
        return Const(user_member(target, attribute) is not None) if known else Unknown()
    if known and len(rest) > 1 and user_member(target, attribute) is None:
        return rest[1]
    data = target.data if isinstance(target, View) else target
    if isinstance(data, Data) and it.run.library.data_method(attribute, data.state.library):
        return Member(target, attribute)
    return get_attribute(it, target, attribute, site, site)


def _named_like(it: Interpreter, owner: Value, pattern: str, site: Site) -> dict[Hashable, Value]:
    """The few methods or functions that `getattr(self, "load_" + name)` may give."""
    names: list[Hashable] = []
    if isinstance(owner, UserModule) and pattern != "*":
        it.modules.start(owner)
        names += owner.scope.variables
    elif isinstance(owner, Instance) and isinstance(owner.cls, Class) and pattern != "*":
        names += {name: None for cls in owner.cls.mro for name in cls.members}
    names = [name for name in names if fnmatchcase(str(name), pattern)]
    is_few = len(names) <= MAX_NAMED_ALIKE
    return {name: get_attribute(it, owner, str(name), site, site) for name in names} if is_few else {}


def _reflected_entry(target: Entries, name: str, attribute: str, default: list[Value]) -> Value:
    """`getattr` or `hasattr` on settings."""
    found = target.entries.get(attribute)
    if found is None and not target.exact:
        return Unknown()
    return Const(found is not None) if name == "hasattr" else found or (default or [Unknown()])[0]


def _open_fields(it: Interpreter, settings: Instance) -> None:
    """After `setattr` with a name that is not known, as when options are copied in, each field is only a default."""
    classes = settings.cls.mro if isinstance(settings.cls, Class) else []
    for name in dict.fromkeys(name for cls in classes for name in cls.fields):
        if isinstance(value := user_member(settings, name), Const) and not value.soft:
            it.run.state.store(settings.attributes, name, Const(value.value, soft=True, path=value.path))


@_builtin("isinstance")
def _isinstance(it: Interpreter, name: str, arguments: Arguments) -> Value:
    value, wanted = arguments.args[0], arguments.args[-1]
    known = is_instance(value, wanted.items if isinstance(wanted, Items) else [wanted])
    return Unknown() if known is None else Const(known)


@_builtin("super")
def _super(it: Interpreter, name: str, arguments: Arguments) -> Value:
    function, receiver = it.frame.function, it.frame.receiver
    return Super(receiver, function.owner) if function and function.owner and receiver else Unknown()


@_builtin("type")
def _type(it: Interpreter, name: str, arguments: Arguments) -> Value:
    value = arguments.args[0]
    return value.cls if isinstance(value, Instance) and value.cls else Unknown()


@_builtin("vars")
def _vars(it: Interpreter, name: str, arguments: Arguments) -> Value:
    value = arguments.args[0]
    return Entries(value.attributes, exact=value.cls is not None) if isinstance(value, Instance) else Unknown()
