"""Attributes, and reading items."""

from __future__ import annotations

from collections.abc import Hashable

from splitlint.domain.alternatives import Either, is_scalar
from splitlint.domain.columns import Column, Table, combine
from splitlint.domain.data import Data
from splitlint.domain.events import Prediction
from splitlint.domain.lineage import ColumnPosition
from splitlint.domain.models import Estimator
from splitlint.domain.numbers import Linear
from splitlint.domain.objects import Deferred, External, Instance, Partial, Span, View
from splitlint.domain.site import Site
from splitlint.domain.taints import Influence, LoopVariable, Taints, applied, pick, without
from splitlint.domain.values import (
    NONE,
    Const,
    Container,
    Counting,
    Entries,
    Header,
    Items,
    Iteration,
    Names,
    Unknown,
    Value,
    number_of,
    text_of,
)
from splitlint.flow.effects import dispatch
from splitlint.flow.effects.call import Arguments
from splitlint.flow.effects.columns import ranking
from splitlint.flow.effects.columns.arithmetic import is_literal
from splitlint.flow.effects.columns.choosing import NameMask, Types
from splitlint.flow.effects.learning.layers import note_example, note_layer
from splitlint.flow.effects.learning.objects import step_named
from splitlint.flow.effects.rows import indexing
from splitlint.flow.effects.rows.collecting import as_data
from splitlint.flow.effects.rows.keyed import row_at
from splitlint.flow.effects.rows.lists import as_indexed, table_at
from splitlint.flow.effects.rows.places import linear_of
from splitlint.flow.effects.rows.ranges import positions
from splitlint.flow.effects.rows.recordings import note_index
from splitlint.flow.effects.rows.routing import place_in_list
from splitlint.flow.effects.storage.path_objects import path_attribute
from splitlint.flow.forks import for_each
from splitlint.flow.interpreter.assignment import entry_key
from splitlint.flow.interpreter.definitions import Class, Function, Member, Method, Super, UserModule
from splitlint.flow.interpreter.extensions import CONSTANTS, Native
from splitlint.flow.interpreter.iteration import known_items, visited
from splitlint.flow.interpreter.machine import Interpreter, evaluates
from splitlint.flow.interpreter.variables import ScopeVariables
from splitlint.flow.join import one_of
from splitlint.flow.run import Run
from splitlint.flow.symbols import symbol_of
from splitlint.syntax import nodes


def class_member(receiver: Value, mro: list[Class], name: str) -> Value | None:
    for cls in mro:
        member = cls.members.get(name)
        if isinstance(member, Function):
            member.seen = True
            owner = receiver.cls if isinstance(receiver, Instance) and receiver.cls else receiver
            if member.binding == "class":
                return Method(owner, member)
            return Method(receiver, member) if member.binding != "static" and isinstance(receiver, Instance) else member
        if member is not None:
            return member
    return None


def user_member(value: Value, name: str) -> Value | None:
    """An attribute that the user's code gives an object, a class or `super()`."""
    if isinstance(value, Instance):
        found = value.attributes.get(name)
        return found or (class_member(value, value.cls.mro, name) if isinstance(value.cls, Class) else None)
    if isinstance(value, Class):
        return class_member(value, value.mro, name)
    if isinstance(value, Super):
        cls = value.receiver.cls if isinstance(value.receiver, Instance) else value.receiver
        mro = cls.mro if isinstance(cls, Class) else []
        return class_member(value.receiver, mro[mro.index(value.owner) + 1 :] if value.owner in mro else [], name)
    return None


@evaluates(nodes.Attribute)
def _attribute(it: Interpreter, node: nodes.Attribute) -> Value:
    value = get_attribute(it, it.eval(node.value), node.attr, it.site(node), it.site(node.value))
    if it.watch:
        it.observe(node, value)
    return value


def get_attribute(it: Interpreter, value: Value, name: str, site: Site, at: Site) -> Value:
    if isinstance(value, Either):
        return for_each(it.run, [value], site, lambda each: get_attribute(it, each, name, site, at), nested=False)
    if isinstance(value, Native):
        return value.attribute(it, name, site)
    if isinstance(value, External):
        if constant := CONSTANTS.get(f"{value.name}.{name}"):
            return constant(it, site)
        return dispatch.external_attribute(it.run, value, name, site)
    if isinstance(value, UserModule):
        return _module_attribute(it, value, name, site)
    if isinstance(value, (Instance, Class, Super)):
        return _object_attribute(it, value, name, site, at)
    if isinstance(value, Const) and isinstance(value.value, str):
        return path_attribute(value, name) or Member(value, name)
    if isinstance(value, Unknown) and value.pattern and (part := path_attribute(value, name)):
        return part
    if isinstance(value, Entries):
        return value.entries.get(name) or Member(value, name)
    if isinstance(value, (Names, Items)):
        return _list_attribute(it, value, name, site, at)
    if isinstance(value, Estimator) and _is_method(it, value, name):
        return Member(value, name)
    return dispatch.attribute(it.run, value, name, site, at)


def _module_attribute(it: Interpreter, module: UserModule, name: str, site: Site) -> Value:
    if name == "__dict__":
        return ScopeVariables(module.scope)
    return it.modules.member(module, name) or it.run.anything(site)


def _is_method(it: Interpreter, estimator: Estimator, name: str) -> bool:
    known = it.run.library.object_member(name, estimator.library, estimator.name)
    return known is not None and "property" not in known.traits


def _list_attribute(it: Interpreter, value: Names | Items, name: str, site: Site, at: Site) -> Value:
    if isinstance(value, Items) and (data := as_data(it.run, value, site)):
        return dispatch.attribute(it.run, data, name, site, at)
    return value if name in ("values", "str", "index") else Unknown(value.taints)


def _object_attribute(it: Interpreter, value: Instance | Class | Super, name: str, site: Site, at: Site) -> Value:
    found = user_member(value, name)
    if (
        isinstance(found, Method)
        and isinstance(found.function, Function)
        and found.function.binding in ("property", "cached")
    ):
        result = it.run.machine.evaluate(found, [], site)
        if found.function.binding == "cached" and isinstance(value, Instance):
            it.run.state.store(value.attributes, name, result)
        return result
    if found is not None:
        note_layer(value, found)
        return found
    if not isinstance(value, Instance):
        return Const(value.name) if isinstance(value, Class) and name == "__name__" else Unknown()
    if name == "__class__" and value.cls:
        return value.cls
    if name == "__dict__":
        return Entries(value.attributes, exact=False)
    if value.base is not None:
        inherited = dispatch.attribute(it.run, value.base, name, site, at)
        return value if inherited is value.model else inherited
    if isinstance(fallback := user_member(value, "__getattr__"), Method):
        return it.run.machine.evaluate(fallback, [Const(name)], site)
    return value.attributes.setdefault(name, it.run.undefined(name, site))


@evaluates(nodes.Slice)
def _slice(it: Interpreter, node: nodes.Slice) -> Value:
    def span(lower: Value, upper: Value, step: Value) -> Value:
        start = (lower, it.site(node.lower)) if node.lower else None
        stop = (upper, it.site(node.upper)) if node.upper else None
        return Span(start, stop, step if node.step else None)

    bounds = [NONE if bound is None else it.eval(bound) for bound in (node.lower, node.upper, node.step)]
    return for_each(it.run, bounds, it.site(node), span, nested=False, with_none=True)


@evaluates(nodes.Subscript)
def _subscript(it: Interpreter, node: nodes.Subscript) -> Value:
    value = get_item(it, it.eval(node.value), it.eval(node.index), it.site(node.index), it.site(node))
    if it.watch:
        it.observe(node, value)
    return value


def get_item(it: Interpreter, target: Value, index: Value, at: Site, site: Site) -> Value:
    """`target[index]`. `at` is the site of the index."""
    note_index(it.run, target, index)
    if not it.run.has_alternatives:
        return _item(it, target, index, at, site)

    def item_of(each: Value) -> Value:
        if isinstance(each, Container) and isinstance(index, Const):
            return _item(it, each, index, at, site)
        nested = not isinstance(each, Entries)
        return for_each(it.run, [each, index], site, lambda owner, key: _item(it, owner, key, at, site), nested)

    return for_each(it.run, [target], site, item_of, nested=False)


def _item(it: Interpreter, target: Value, index: Value, at: Site, site: Site) -> Value:
    run = it.run
    if _names_predictions(target, index) and (named := _looked_up(run, target, index, site)):
        return named
    if isinstance(target, (Data, View)):
        return indexing.get_item(run, target, index, at, site)
    if isinstance(target, Items):
        return _list_item(it, target, index, at, site)
    if isinstance(target, Counting):
        return _range_item(it, target, index, at, site)
    if isinstance(target, Entries):
        return entry(it, target, index, site) or Unknown(target.taints)
    if isinstance(target, (Names, Types)) and isinstance(index, NameMask):
        return index.tainted(target.taints)
    if isinstance(target, Names):
        return _name_item(target, index)
    if isinstance(target, Native):
        return target.item(it, index, site)
    if isinstance(target, Estimator):
        return step_named(target, index)
    if isinstance(target, Instance):
        return _object_item(it, target, index, at, site)
    if isinstance(target, External) and target.name.endswith(".__dict__") and (name := text_of(index)):
        return External(target.name.removesuffix("__dict__") + name)
    if isinstance(target, External) and isinstance(index, Items):  # such as `np.c_[a, b]`
        return dispatch.call_external(run, target.name, Arguments(site, [index]))
    if isinstance(target, (Class, Deferred)):
        return target
    return _letters(target, index) or _looked_up(run, target, index, site) or ranking.indexed(target, index)


def _letters(text: Value, index: Value) -> Const | None:
    """A letter or a slice of a known text, as in the test `name[0] == "n"`."""
    if not isinstance(text, Const) or not isinstance(text.value, str) or not text.value:
        return None
    at = _bounds(index) if isinstance(index, Span) else number_of(index)
    if isinstance(at, slice) or (isinstance(at, int) and -len(text.value) <= at < len(text.value)):
        return Const(text.value[at], text.taints, text.soft)
    return None


def _names_predictions(table: Value, key: Value) -> bool:
    """`classes[predicted]`, which gives each prediction its class."""
    is_a_list_of_values = isinstance(table, Data) and (table.content == "keys" or table.is_summary)
    return is_a_list_of_values and isinstance(key, Data) and bool(pick(key.taints, Prediction))


def _object_item(it: Interpreter, target: Instance, index: Value, at: Site, site: Site) -> Value:
    """A field by name or position, some rows of a dataset, or else what `__getitem__` returns."""
    run = it.run
    if text_of(index) in target.attributes:
        return target.attributes[text_of(index)]
    if fields := known_items(target):
        return _list_item(it, Items(fields, "tuple"), index, at, site)
    getter = user_member(target, "__getitem__")
    data = as_data(run, target, site) if text_of(index) is None else None
    return (
        indexing.get_item(run, data, index, at, site)
        if data
        else run.machine.invoke(getter or Unknown(), [index], site)
    )


def _looked_up(run: Run, table: Value, key: Value, site: Site) -> Data | None:
    """Looking rows up in a dict or a statistic gives rows."""
    if not isinstance(key, Data) or not indexing.holds_examples(run, key):
        return None
    if key.content or key.sides is not None or key.is_summary:
        return None
    is_recoding = key.table.is_single and isinstance(table, Entries) and is_literal(table)
    found = Table.single(combine(key.table.every(), site, exact=True)) if is_recoding else key.table.collapsed()
    return key.with_table(found.tainted(applied(table.taints, "encode", site)))


def entry(it: Interpreter, entries: Entries, index: Value, site: Site) -> Value | None:
    """`entries[index]`, or `None` if the key is known to be missing. A key that is not known may be any."""
    if isinstance(index, Data) and (row := row_at(entries, index)):
        return row
    found = entries.entries.get(entry_key(index))
    if found is not None and not isinstance(index, Data) and not _is_default_choice(index, found):
        return found.tainted(entries.own) if entries.own and isinstance(found, (Const, Unknown)) else found
    if isinstance(found, (Data, Container)) and _is_a_cell_of_this_pass(it.run, index):
        return found
    if entries.default is not None and any(each.learning.keys for each in pick(entries.own, Influence)):
        return _looked_up(it.run, entries, index, site) or Unknown(entries.own)
    if entries.default is not None:
        found = it.run.machine.invoke(entries.default, [], site)
        if isinstance(found, Items) and isinstance(index, Const) and not index.taints:  # later passes fill it too
            found.serial, found.born = entries.serial, entries.born
        it.run.state.store(entries.entries, entry_key(index), found)
        entries.exact &= isinstance(index, Const)
        return found
    is_known = isinstance(index, Const) and not index.soft
    if is_known and entries.exact:
        return None
    if (
        not isinstance(index, Data)
        and not any(isinstance(key, str) for key in entries.entries)
        and (table := table_at(it.run, entries, index, site))
    ):
        return table
    if isinstance(index, Unknown) and index.counts and len(stored := _by_pass(entries)) > 1:
        return stored[place_in_list(it.run, index.counts, len(stored))]
    values = {key: value for key, value in entries.entries.items() if not is_known or not isinstance(key, str)}
    if all(isinstance(value, (Const, Unknown, Data)) for value in values.values()):
        return _looked_up(it.run, entries, index, site) or _any_of(it, values, index, entries.own, site)
    return _any_of(it, values, index, entries.own, site)


def _by_pass(entries: Entries) -> list[Value]:
    """The values of a dict that a loop has filled under its counter, which makes it a list."""
    is_counted = all(isinstance(key, Linear) and isinstance(key.symbol, Iteration) for key in entries.entries)
    return entries.contents() if is_counted else []


def _is_a_cell_of_this_pass(run: Run, key: Value) -> bool:
    """Whether a key such as `game["home"]` is the same each time that this pass reads it."""
    if not isinstance(key, Data) or key.state.granularity != "row" or key.state.iteration not in run.iterations:
        return False
    return isinstance(key.table.name, str) and key.table.merged().made is None


def _is_default_choice(key: Value, found: Value) -> bool:
    """Whether an option's default picks what to run, so that the option may as well pick any other entry."""
    return isinstance(key, Const) and key.soft and isinstance(found, (Function, Method, Class, Partial))


def _any_of(it: Interpreter, values: dict[Hashable, Value], index: Value, own: Taints, site: Site) -> Value:
    chosen = one_of(it.run, values.items(), site, symbol_of(index))
    if isinstance(chosen, (Const, Unknown)):
        return Unknown(chosen.taints | without(own | index.taints, LoopVariable))
    taints = without(own | index.taints, LoopVariable)
    return chosen.tainted(taints) if taints and is_scalar(chosen) else chosen


def _bounds(span: Span) -> slice | None:
    numbers = [
        None if bound is None else number_of(bound)
        for bound in (span.lower and span.lower[0], span.upper and span.upper[0], span.step)
    ]
    given = (span.lower, span.upper, span.step)
    known = all(bound is None or isinstance(number, int) for bound, number in zip(given, numbers, strict=True))
    return slice(*numbers) if known and numbers[2] != 0 else None


def _range_item(it: Interpreter, numbers: Counting, index: Value, at: Site, site: Site) -> Value:
    data = positions(it.run, numbers, site)
    if isinstance(index, (Const, Unknown)) and not data.state.shuffle:
        return Unknown(index.taints, numbers.start + numbers.step * linear_of(index))
    return indexing.get_item(it.run, data, index, at, site)


def _listed_item(it: Interpreter, items: Items, index: Value, site: Site) -> Value | None:
    """What an index picks from a list that a loop filled with one table or one number in each pass."""
    first = items.items[0]
    if (table := table_at(it.run, items, index, site)) is not None:
        return table
    if isinstance(index, Unknown) and (iteration := index.counts) and _holds_counters(first):
        return visited(it.run, first, iteration)
    return None


def _holds_counters(item: Value) -> bool:
    parts = item.items if isinstance(item, Items) and item.kind == "tuple" else [item]
    return any(isinstance(part, Unknown) and part.counts for part in parts)


def _list_item(it: Interpreter, items: Items, index: Value, at: Site, site: Site) -> Value:
    if items.kind == "list" and _is_a_bucket(it, items):
        items = Items(items.items, exact=False).tainted(items.own)
    position, count = number_of(index), len(items.items)
    if isinstance(position, int) and -count <= position < count and _has_fixed_places(items):
        picked = items.items[position]
        if isinstance(picked, Data):
            it.run.trace.sides.picked |= picked.rows
        return picked.tainted(items.own) if items.own else picked
    if isinstance(index, Span) and items.exact and (bounds := _bounds(index)):
        return Items(items.items[bounds], items.kind).tainted(items.own | index.taints)
    if count and not items.exact and items.kind == "list" and (item := _listed_item(it, items, index, site)):
        return item
    if count and (data := _as_listed_rows(it, items, site)):
        return indexing.get_item(it.run, data, index, at, site)
    if not items.exact and items.kind == "list":
        items = as_indexed(it.run, items, index, site)
    if isinstance(index, Span):
        return Items(list(items.items), items.kind, exact=False).tainted(items.own | index.taints)
    if isinstance(index, Unknown) and index.counts and count > 1 and not isinstance(items.items[0], Const):
        picked = items.items[place_in_list(it.run, index.counts, count)]
        note_example(items.items, picked)
        return picked
    return _looked_up(it.run, items, index, site) or _any_item(it, items, index, site)


def _is_a_bucket(it: Interpreter, items: Items) -> bool:
    """Whether a list was begun with one row of a loop that has ended, so that later passes may have added others."""
    row = items.items[0] if items.exact and len(items.items) == 1 else None
    made_in = row.state.iteration if isinstance(row, Data) else None
    return made_in is not None and made_in.symbolic and made_in not in it.run.iterations


def _has_fixed_places(items: Items) -> bool:
    return items.exact or items.kind in ("tuple", "folds")


def _as_listed_rows(it: Interpreter, items: Items, site: Site) -> Data | None:
    """The data that a list holds, if its items are less than whole tables."""
    first = as_data(it.run, items.items[0], site)
    data = as_data(it.run, items, site) if first is not None and first.state.granularity != "table" else None
    if data is not None and _holds_fields(items, data):
        return data.with_table(Table({}, Column(data.taints), layout=(items, len(items.items))))
    return data


def _holds_fields(items: Items, data: Data) -> bool:
    """Whether a list was filled with fields of one row within its pass, so that positions in it are columns."""
    iteration = data.state.iteration
    is_of_one_row = data.state.granularity == "row" and iteration is not None and items.serial > iteration.serial
    is_by_position = any(isinstance(parent, ColumnPosition) for parent in data.table.merged().parents)
    return is_of_one_row and is_by_position


def _any_item(it: Interpreter, items: Items, index: Value, site: Site) -> Value:
    """An item at a position that is not known. A setting that a loop's counter picks varies as the counter does."""
    chosen = _any_of(it, dict(enumerate(items.items)), index, items.own, site)
    return chosen.tainted(items.own | index.taints) if is_scalar(chosen) else chosen


def _added_names(header: Header, index: Value) -> Value | None:
    """`df.columns[-1]` and `df.columns[:-1]`, where the code has added the last columns."""
    position, bounds = number_of(index), _bounds(index) if isinstance(index, Span) else None
    if isinstance(position, int) and -len(header.tail) <= position < 0:
        return Const(header.tail[position], header.own)
    if bounds and not bounds.start and not bounds.step and -len(header.tail) <= (bounds.stop or 0) < 0:
        return header.minus(list(header.tail[bounds.stop :]))
    return None


def _name_item(names: Names, index: Value) -> Value:
    if isinstance(names, Header) and (added := _added_names(names, index)):
        return added
    if isinstance(index, Span) and names.closed and (bounds := _bounds(index)):
        return Names(names.listed[bounds], True, names.excluded, names.doubtful, names.own)
    if isinstance(index, Const) or (isinstance(index, Unknown) and index.counts):
        position = number_of(index)
        if names.closed and isinstance(position, int) and -len(names.listed) <= position < len(names.listed):
            return Const(names.listed[position], names.own)
        return Unknown(names.own | index.taints, ("column at", position) if position is not None else None)
    return names.uncertain(index.taints)
