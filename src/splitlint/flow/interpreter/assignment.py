"""Binding names, attributes and items."""

from __future__ import annotations

from collections.abc import Callable

from splitlint.domain.alternatives import Either, is_scalar, possible_values
from splitlint.domain.data import Data
from splitlint.domain.events import Prediction, Score
from splitlint.domain.models import Estimator
from splitlint.domain.objects import Instance, View
from splitlint.domain.site import Site
from splitlint.domain.taints import Influence, LoopVariable, Tuned, only, without
from splitlint.domain.values import NONE, Const, Entries, Items, Unknown, Value, key_of, number_of, text_of
from splitlint.flow.effects.columns import storing
from splitlint.flow.effects.columns.picking import column_key
from splitlint.flow.effects.columns.sifting import as_sifted
from splitlint.flow.effects.learning.naming import as_assigned, as_threshold
from splitlint.flow.effects.learning.statistics import counted
from splitlint.flow.effects.learning.vocabularies import note_vocabulary
from splitlint.flow.effects.rows import sides, whole_sets
from splitlint.flow.effects.rows.appending import append, as_stored
from splitlint.flow.effects.rows.collecting import as_data
from splitlint.flow.effects.rows.cutting import part_of
from splitlint.flow.effects.rows.entity_loops import note_named
from splitlint.flow.effects.rows.keyed import row_key
from splitlint.flow.effects.rows.lists import note_rewritten, replace_table
from splitlint.flow.effects.rows.routing import set_apart
from splitlint.flow.effects.storage.datasets import as_named_parts
from splitlint.flow.forks import for_each
from splitlint.flow.interpreter.definitions import Class, UserModule
from splitlint.flow.interpreter.extensions import Native
from splitlint.flow.interpreter.iteration import known_items, unpacked
from splitlint.flow.interpreter.machine import Interpreter
from splitlint.guesses import names as guess
from splitlint.guesses.figures import names_a_threshold
from splitlint.guesses.measures import is_measure, names_a_loader
from splitlint.guesses.sides import holds_only_data, side_of_set
from splitlint.guesses.splits import only_sounds_like_a_side
from splitlint.guesses.vocabularies import holds_a_vocabulary
from splitlint.syntax import nodes


def assign(it: Interpreter, target: nodes.Expr, value: Value, site: Site) -> None:
    """`site` is that of the expression that gave the value."""
    if it.run.condition and is_scalar(value) and not isinstance(target, nodes.Subscript):
        value = value.tainted(it.run.condition)
    elif it.run.condition and isinstance(value, Const) and only(it.run.condition, Prediction):
        value = value.tainted(only(it.run.condition, Prediction, Tuned))  # `if score > cutoff: flags[i] = 1`
    if it.run.iterations and isinstance(value, Data):
        value = set_apart(it.run, value, site)
    name = nodes.last_name(target)
    note_named(it.run, name, value, site)
    if holds_a_vocabulary(name):
        note_vocabulary(it.run, value, site)
    if it.run.iterations and is_measure(name):
        value = as_assigned(it.run, name, value, site)
    elif isinstance(value, (Unknown, Data)) and value.taints and names_a_threshold(name):
        value = as_threshold(it.run, value, site)
    elif type(value) is Unknown and _must_be_data(value, name):
        value = it.run.undefined(name, site)  # whatever made it, it serves the rows of a side
    bind(it, target, value, site)


def bind(it: Interpreter, target: nodes.Expr, value: Value, site: Site) -> None:
    """Store a value as it is, whatever the name of the target suggests."""
    if isinstance(target, nodes.Name):
        scope = it.scope
        it.run.state.store((scope.outer.get(target.id, scope) if scope.outer else scope).variables, target.id, value)
        if isinstance(value, (Data, Instance, Either, Items)):
            _name(it, value, target.id, site)
            sides.note_variable(it.run, target.id, value, site)
            whole_sets.note_sides(it.run, target.id, value, scope.variables)
    elif isinstance(target, nodes.Sequence):
        for_each(it.run, [_fitting(value, target)], site, lambda each: _unpack(it, target, each, site), nested=False)
    elif isinstance(target, nodes.Attribute):
        owner, name = it.eval(target.value), target.attr
        _store_in_each(it, [owner], value, site, lambda each, item: set_attribute(it, each, name, item, site))
    elif isinstance(target, nodes.Subscript):
        place, at = [it.eval(target.value), it.eval(target.index)], it.site(target.index)
        if isinstance(place[0], Data) and (parts := as_named_parts(it.run, place[0], place[1], at)):
            place[0] = parts
            assign(it, target.value, parts, site)
        is_nested = isinstance(target.value, nodes.Subscript) and _is_row(place[0])
        _store_in_each(it, place, value, site, lambda each, index, item: _set_item(it, each, index, item, at, site))
        if is_nested and only(value.taints, Influence, Score):  # `X[i][j] = ...` changes `X`
            assign(it, target.value, place[0], site)
        elif isinstance(place[1], Items) and only(value.taints, Influence):  # `X[:, j] = ...` and `X[names] = ...`
            it.run.note_prepared(place[0], nodes.last_name(target.value))
    if it.watch and not isinstance(target, nodes.Sequence):
        it.observe(target, value, "as assigned")


def _is_row(value: Value) -> bool:
    return isinstance(value, Data) and value.state.granularity == "row"


def _must_be_data(value: Unknown, name: str) -> bool:
    return (names_a_loader(name) or holds_only_data(name)) and not (value.number or value.pattern)


def _store_in_each(it: Interpreter, place: list[Value], value: Value, site: Site, store: Callable[..., None]) -> None:
    """A Python object holds alternatives as they are. Data and estimators take them one at a time."""

    def run_store(*operands: Value) -> Value:
        store(*operands)
        return NONE

    if any(isinstance(each, (Data, View, Estimator, Unknown)) for each in possible_values(place[0])):
        for_each(it.run, [*place, value], site, run_store)
    else:
        for_each(it.run, place, site, lambda *operands: run_store(*operands, value), nested=False)


def _name(it: Interpreter, value: Value, name: str, site: Site) -> None:
    if isinstance(value, Either):
        for _, each in value.under(it.run.branch):
            _name(it, each, name, site)
    elif isinstance(value, Data):
        if value.sides is None and not only_sounds_like_a_side(name, site.text):  # a mask has a cell for every row
            it.run.name(value, name)
        value.state = value.state.through(site)
        table = value.table
        if not table.taken or (len(table.taken) < 3 and it.frame.function and value.state.granularity == "table"):
            table.taken += (site,)
    elif _may_hold_a_side(value, name) and (data := as_data(it.run, value, site)):
        it.run.name(data, name)
    elif isinstance(value, Instance) and value.base is None and names_a_loader(name):
        value.base = it.run.undefined(name, site)  # such as a subclass of a library's loader


def _may_hold_a_side(value: Value, name: str) -> bool:
    """Whether a dataset, or a list that a loop filled, is named after a side."""
    if isinstance(value, Items):
        return value.kind == "list" and not value.exact and side_of_set(name) is not None
    return isinstance(value, Instance) and guess.role_of(name) is not None


def _one_result(it: Interpreter, results: Data, site: Site) -> Data:
    """One of the values that unknown code returns together. The call that made them is to blame for each."""
    last = next(reversed(it.run.trace.gaps), None)
    if last is None or last.reason != "call" or last.rows != results.rows:
        return it.run.anything(site)
    result = it.run.fresh("", "unknown", last.site)
    it.run.gap("call", last.site, last.subject, result.rows)
    return result


def _fitting(value: Value, target: nodes.Sequence) -> Value:
    """The alternatives that can be unpacked. A run with a tuple of another length ends here."""
    if not isinstance(value, Either) or any(isinstance(item, nodes.Starred) for item in target.items):
        return value
    fitting = [
        each
        for each in value.alternatives
        if not (isinstance(each.value, Items) and each.value.exact and len(each.value.items) != len(target.items))
    ]
    return Either(fitting) if 0 < len(fitting) < len(value.alternatives) else value


def _unpack(it: Interpreter, target: nodes.Sequence, value: Value, site: Site) -> Value:
    targets = target.items
    star = next((at for at, item in enumerate(targets) if isinstance(item, nodes.Starred)), None)
    if star is not None and isinstance(value, Items) and value.exact and len(value.items) >= len(targets) - 1:
        end = len(value.items) - (len(targets) - star - 1)
        values = [*value.items[:star], Items(value.items[star:end]), *value.items[end:]]
    elif isinstance(value, Instance) and (fields := known_items(value)):
        values = unpacked(Items(fields), len(targets), site)
    elif (
        isinstance(value, Data)
        and value.tentative
        and value.state.granularity == "table"
        and not (value.taints or value.state.marks or it.run.trace.role(value.rows))
    ):
        values = [_one_result(it, value, site) for _ in targets]
    elif isinstance(value, Data) and value.state.batched and value.state.granularity == "table":
        values = [it.run.anything(site) for _ in targets]  # nobody unpacks a loader, so there were several
    else:
        values = unpacked(value, len(targets), site)
    if isinstance(value, Data) and value.state.granularity == "table":
        values = _as_sides(it, targets, values, site)
    for item, part in zip(targets, values, strict=True):
        assign(it, item.value if isinstance(item, nodes.Starred) else item, part, site)
    return NONE


def _as_sides(it: Interpreter, targets: list[nodes.Expr], values: list[Value], site: Site) -> list[Value]:
    """What `train, test = loaded` takes from one value is two parts of it, and not two columns."""
    roles = [guess.role_of(it.site(target).text) for target in targets]
    if len(set(roles) - {None}) < 2:
        return values
    return [
        part_of(it.run, value, role, site) if isinstance(value, Data) and role else value
        for value, role in zip(values, roles, strict=True)
    ]


def set_attribute(it: Interpreter, target: Value, name: str, value: Value, site: Site) -> None:
    if isinstance(target, Instance) and name == "__dict__":
        target.attributes.update(value.entries if isinstance(value, Entries) else {})
    elif isinstance(target, Instance):
        it.run.state.store(target.attributes, name, value)
        _name(it, value, name, site)
        sides.hand_on(it.run, target, name, value, site)
        whole_sets.note_sides(it.run, name, value, target.attributes)
    elif isinstance(target, Entries):
        it.run.state.store(target.entries, name, value)
    elif isinstance(target, Class):
        it.run.state.store(target.members, name, value)
    elif isinstance(target, UserModule):
        it.modules.start(target)
        it.run.state.store(target.scope.variables, name, value)
    elif isinstance(target, Estimator):
        it.run.state.edit(target).settings[name] = value
    elif isinstance(target, Data):
        storing.set_attribute(it.run, it.run.state.edit(target), name, value, site)


def _set_item(it: Interpreter, target: Value, index: Value, value: Value, at: Site, site: Site) -> None:
    if isinstance(target, (Data, View)):
        it.run.state.edit(target.data if isinstance(target, View) else target)
        storing.set_item(it.run, target, index, value, at, site)
        if (edited := target.data if isinstance(target, View) else target).is_item:
            edited.write_back()
    elif isinstance(target, Entries):
        set_entry(it, target, index, value, site)
    elif isinstance(target, Items):
        it.run.state.edit(target)
        position = number_of(index)
        if target.exact and isinstance(position, int) and -len(target.items) <= position < len(target.items):
            target.items[position] = value
        elif not replace_table(target, value):
            target.items, target.exact = [item for item in target.items if not isinstance(item, Const)], False
            note_rewritten(target, value)
            append(it.run, target, value, site)
            target.mark = None
    elif isinstance(target, Unknown):
        target.absorb(
            without(value.taints, LoopVariable)
            | (counted(it.run, index, site) if isinstance(index, Data) else frozenset())
        )
    elif isinstance(target, Instance) and isinstance(index, Const):
        it.run.state.store(target.attributes, index.value, value)
    elif isinstance(target, Native):
        target.set_item(it, index, value)


def entry_key(index: Value) -> object:
    return column_key(index) if isinstance(index, Data) else key_of(index)


def _is_for_one_row(it: Interpreter, entries: Entries) -> bool:
    """Whether a dict was made within the pass for one row, window or item of a dataset. Its keys are no vocabulary."""
    passes = [each for each in it.run.iterations if each.symbolic][: entries.born[1]]
    return any(each.over_rows or each.makes_windows or isinstance(each.loop, Instance) for each in passes)


def set_entry(it: Interpreter, entries: Entries, index: Value, value: Value, site: Site) -> None:
    if not isinstance(index, Const):
        entries.exact = False
        learned = index.taints
        is_a_bucket = isinstance(value, Items) and not value.items  # which gathers the rows of one key
        if (
            isinstance(index, Data)
            and index.state.granularity != "table"
            and not (is_a_bucket or _is_for_one_row(it, entries))
        ):
            learned = counted(it.run, index, site)
        value = as_stored(it.run, entries, value, site) if isinstance(index, Data) else value
        entries.own |= frozenset(taint for taint in learned if isinstance(taint, Influence) and not taint.how)
    key = row_key(it.run, index, value, site) if isinstance(index, Data) else entry_key(index)
    it.run.state.store(entries.entries, key, as_sifted(it.run, value))
    if name := text_of(index):
        note_named(it.run, name, value, site)
        _name(it, value, name, site)
        sides.hand_on(it.run, entries, name, value, site)
