"""Calls: the user's functions and classes are inlined, and everything else goes to the effects."""

from __future__ import annotations

from collections.abc import Callable, Hashable
from functools import partial

from splitlint.domain.alternatives import Either
from splitlint.domain.data import Data
from splitlint.domain.models import Estimator
from splitlint.domain.objects import External, Instance, Partial
from splitlint.domain.site import Site
from splitlint.domain.values import (
    NONE,
    Const,
    Container,
    Entries,
    Items,
    Names,
    Unknown,
    Value,
    key_of,
)
from splitlint.flow.effects import dispatch, unknown
from splitlint.flow.effects.call import Arguments
from splitlint.flow.effects.learning import own_models
from splitlint.flow.effects.learning.copying import snapshot
from splitlint.flow.effects.learning.inferring import with_figures
from splitlint.flow.effects.learning.naming import note_training
from splitlint.flow.effects.learning.scoring import (
    freeze_predictions,
    record_output,
    record_own_fit,
    record_own_prediction,
)
from splitlint.flow.effects.rows.collecting import as_data
from splitlint.flow.effects.rows.inheriting import inherited_rows
from splitlint.flow.effects.rows.loaders import name_loaders
from splitlint.flow.effects.rows.multiplying import as_named, with_marks_kept
from splitlint.flow.effects.storage.path_objects import path_method
from splitlint.flow.effects.unknown import forget_earlier_passes
from splitlint.flow.forks import are_plain, for_each
from splitlint.flow.interpreter import container_methods
from splitlint.flow.interpreter.builtins import call_builtin
from splitlint.flow.interpreter.definitions import (
    Builtin,
    Class,
    Frame,
    Function,
    Member,
    Method,
    Scope,
    Super,
    UserModule,
)
from splitlint.flow.interpreter.effort import stand_in
from splitlint.flow.interpreter.extensions import Native, emulation_of, inherited_emulation
from splitlint.flow.interpreter.iteration import known_items, unpacked
from splitlint.flow.interpreter.machine import Interpreter, evaluates
from splitlint.flow.interpreter.members import get_attribute, user_member
from splitlint.flow.interpreter.names import lookup, read_name
from splitlint.flow.interpreter.protocols import protocol_method
from splitlint.flow.join import settled
from splitlint.flow.regions import Region
from splitlint.guesses.figures import is_fit, scores_rows, stops_gradients
from splitlint.guesses.measures import trains
from splitlint.guesses.pieces import cuts_into_pieces
from splitlint.guesses.repeats import adds_rows
from splitlint.guesses.weights import only_resets_weights
from splitlint.syntax import nodes


class Callbacks:
    """The interpreter, as the effects see it."""

    def __init__(self, it: Interpreter) -> None:
        self.it = it

    def invoke(self, function: Value, args: list[Value], site: Site, kwargs: dict[str, Value] | None = None) -> Value:
        return settled(self.it.run, self.evaluate(function, args, site, kwargs), site)

    def evaluate(self, function: Value, args: list[Value], site: Site, kwargs: dict[str, Value] | None = None) -> Value:
        return call_value(self.it, function, Arguments(site, args, kwargs), None)

    def user_member(self, value: Value, name: str) -> Value | None:
        member = user_member(value, name)
        return member if isinstance(member, (Method, Function)) else None

    def code_of(self, method: Value) -> Site | None:
        function = method.function if isinstance(method, Method) else method
        return (
            Site(function.document, function.node.start, function.node.end) if isinstance(function, Function) else None
        )

    def variable(self, name: str, site: Site) -> Value:
        return settled(self.it.run, lookup(self.it, name) or Unknown(), site)


@evaluates(nodes.Call)
def _call(it: Interpreter, node: nodes.Call) -> Value:
    func = node.func
    if isinstance(func, nodes.Attribute):
        receiver = it.eval(func.value)
        return call_method(it, receiver, func.attr, _arguments(it, node, receiver), it.site(func.value))
    if isinstance(func, nodes.Name) and lookup(it, func.id) is None:
        if entry := it.run.library.undefined(func.id, it.scope.module.stars):
            return _with_each(it, _arguments(it, node), partial(dispatch.apply_entry, it.run, func.id, entry))
        return _with_each(it, _arguments(it, node), partial(unknown.unknown_call, it.run, func.id))
    callee = read_name(it, func) if isinstance(func, nodes.Name) else it.eval(func)
    return call_value(it, callee, _arguments(it, node), it.site(func))


def _arguments(it: Interpreter, node: nodes.Call, receiver: Value = NONE) -> Arguments:
    arguments = Arguments(it.site(node), [])
    for arg in node.args:
        if isinstance(arg, nodes.Starred):
            value = settled(it.run, it.eval(arg.value), it.site(arg))
            items = known_items(value)
            if items is None and isinstance(value, Data) and (value.labels or not value.tentative):  # inputs and labels
                items = unpacked(value, 2, arguments.site)
            arguments.args += [value] if items is None else items
            arguments.open |= items is None
        else:
            arguments.sites[len(arguments.args)] = it.site(arg)
            arguments.args.append(it.eval(arg))
    for name, expression in node.keywords:
        value = it.eval(expression)
        if name is not None:
            arguments.kwargs[name], arguments.sites[name] = value, it.site(expression)
        elif isinstance(value := settled(it.run, value, it.site(expression)), Entries):
            arguments.kwargs.update({key: item for key, item in value.entries.items() if isinstance(key, str)})
            for key, item in value.entries.items():
                if isinstance(item, Data) and not isinstance(key, str):  # a batch that was rebuilt key by key
                    arguments.kwargs["**"] = item.with_table(item.table.collapsed())
            arguments.open |= not value.exact
            arguments.origins += _written_at(value.contents())
        else:
            arguments.kwargs["**"], arguments.open = value, True
    function = nodes.last_name(node.func)
    record_output(it.run, function, receiver, arguments)
    if it.run.iterations and trains(function):
        note_training(it.run)
    return arguments


def _written_at(values: list[Value]) -> tuple[Site, ...]:
    return tuple(value.site for value in values if isinstance(value, (Const, Estimator)) and value.site)[:1]


def _with_each(it: Interpreter, arguments: Arguments, call: Callable[[Arguments], Value], *receiver: Value) -> Value:
    """Make a call that is not inlined once for each alternative of its arguments, and of what its receiver holds."""
    given = arguments.values()
    if not it.run.has_alternatives or are_plain([*given, *receiver]):
        return call(arguments)

    def one(*values: Value) -> Value:
        return call(arguments.with_values(values[: len(given)]))

    return for_each(it.run, [*given, *receiver], arguments.site, one)


def call_method(it: Interpreter, receiver: Value, name: str, arguments: Arguments, at: Site | None) -> Value:
    """`receiver.name(...)`. `at` is the site of the receiver."""
    site = arguments.site
    if isinstance(receiver, Either):
        return for_each(it.run, [receiver], site, lambda each: call_method(it, each, name, arguments, at), nested=False)
    if isinstance(receiver, Container) and name in container_methods.STORING:
        return _call_method(it, receiver, name, arguments, at)
    if isinstance(receiver, (External, UserModule)) or user_member(receiver, name) is not None:
        return _call_method(it, receiver, name, arguments, at)
    held = [] if isinstance(receiver, Container) else [receiver.receiver if isinstance(receiver, Super) else receiver]
    return _with_each(it, arguments, lambda given: _call_method(it, receiver, name, given, at), *held)


def _call_method(it: Interpreter, receiver: Value, name: str, arguments: Arguments, at: Site | None) -> Value:
    run, site = it.run, arguments.site
    if isinstance(receiver, External):
        if receiver.name == "sys.path" and arguments.args:
            it.modules.add_search_path(settled(run, arguments.args[-1], site))
        return call_value(it, External(f"{receiver.name}.{name}"), arguments, at)
    if isinstance(receiver, Native):
        return receiver.method(it, name, arguments)
    if (result := protocol_method(it, receiver, name, arguments)) is not None:
        return result
    if isinstance(receiver, Items):
        return container_methods.list_method(it, receiver, name, arguments)
    if isinstance(receiver, Entries):
        return container_methods.dict_method(it, receiver, name, arguments)
    if isinstance(receiver, Names):
        return container_methods.names_method(it, receiver, name, arguments)
    if isinstance(receiver, Const) and isinstance(receiver.value, str):
        return container_methods.text_method(it, receiver, name, arguments)
    if isinstance(receiver, (Unknown, Data)) and (result := path_method(run, receiver, name, arguments)):
        return result
    if isinstance(receiver, (Instance, Class, Super, UserModule)):
        return _call_user_method(it, receiver, name, arguments, at)
    if isinstance(receiver, Data) and receiver.tentative and name == "get" and len(arguments.args) == 2:
        default = arguments.args[1]  # a setting from a file that is not read, with its fallback
        if isinstance(default, Const) and isinstance(default.value, str):
            return Const(default.value, soft=True)
    return dispatch.call_method(run, receiver, name, arguments, at)


def _call_user_method(
    it: Interpreter, receiver: Instance | Class | Super | UserModule, name: str, arguments: Arguments, at: Site | None
) -> Value:
    """A method of one of the project's classes, or a function of one of its modules."""
    run, site = it.run, arguments.site
    if run.library.own_entries.entries and isinstance(receiver, Instance) and isinstance(receiver.cls, Class):
        classes = [cls.qualified for cls in receiver.cls.mro]
        if result := dispatch.described_method(run, receiver, classes, name, arguments, at):
            return result
    if isinstance(receiver, Instance) and receiver.model and dispatch.is_call_of(run, receiver.model, name):
        return dispatch.call_object(run, receiver.model, arguments, at)
    if isinstance(receiver, (Instance, Class, Super)) and user_member(receiver, name) is None:
        return _inherited(it, receiver, name, arguments, at)
    callee = get_attribute(it, receiver, name, site, at or site)
    where = at and at._replace(end=at.end + 1 + len(name))
    return call_value(it, callee, arguments, where)


def _inherited(
    it: Interpreter, receiver: Instance | Class | Super, name: str, arguments: Arguments, at: Site | None
) -> Value:
    """A method that the user's class does not define."""
    run = it.run
    instance = receiver.receiver if isinstance(receiver, Super) else receiver
    if emulation := inherited_emulation(instance.cls if isinstance(instance, Instance) else instance, name):
        return emulation(it, arguments.after(instance, at))
    if not isinstance(instance, Instance):
        return unknown.unknown_call(run, name, arguments)
    if name == "__init__":
        if isinstance(instance.base, Estimator):
            dispatch.initialise(run, instance.base, arguments)
        elif isinstance(cls := instance.cls, Class) and (
            rows := inherited_rows(run, instance, cls.outside_bases(), arguments)
        ):
            instance.base = rows
        elif any(isinstance(value, Data) for value in arguments.values()):
            instance.base = as_data(run, unknown.unknown_call(run, name, arguments), arguments.site)
        return NONE
    if name in ("_replace", "copy", "model_copy") and instance.base is None:
        duplicate = snapshot(instance)
        if isinstance(duplicate, Instance):
            duplicate.attributes.update(arguments.kwargs.items())
        return duplicate
    if receiver is instance and (result := dispatch.mixed_in(run, instance, name, arguments, at)) is not None:
        return result
    if instance.base is None:
        return unknown.unknown_call(run, name, arguments)
    result = dispatch.call_method(run, instance.base, name, arguments, at)
    return instance if result is instance.base else result


def call_value(it: Interpreter, callee: Value, arguments: Arguments, at: Site | None) -> Value:
    run = it.run
    if isinstance(callee, Function):
        return call_function(it, callee, None, arguments)
    if isinstance(callee, Method):
        if isinstance(callee.function, Function):
            return call_function(it, callee.function, callee.receiver, arguments)
        return call_value(it, callee.function, arguments.after(callee.receiver, at), at)
    if isinstance(callee, Either):
        return for_each(run, [callee], arguments.site, lambda each: call_value(it, each, arguments, at), nested=False)
    if emulation := emulation_of(callee):
        return _with_each(it, arguments, partial(emulation, it))
    if isinstance(callee, External):
        return _with_each(it, arguments, partial(dispatch.call_external, run, callee.name))
    if isinstance(callee, Builtin):
        return call_builtin(it, callee.name, arguments)
    if isinstance(callee, Native):
        return callee.call(it, arguments)
    if isinstance(callee, Class):
        return instantiate(it, callee, arguments)
    if isinstance(callee, Member):
        return call_method(it, callee.receiver, callee.name, arguments, None)
    if isinstance(callee, Partial):
        merged = Arguments(arguments.site, [*callee.args, *arguments.args], callee.kwargs | arguments.kwargs)
        merged.sites = {
            key + len(callee.args) if isinstance(key, int) else key: s for key, s in arguments.sites.items()
        }
        merged.origins = (callee.site,)
        return call_value(it, callee.function, merged, at)
    if isinstance(callee, Instance):
        if own := user_member(callee, "__call__"):
            return call_value(it, own, arguments, at)
        if callee.model is not None:
            run.networks[callee.model], callee = callee, callee.model
    target = callee
    return _with_each(it, arguments, lambda given: dispatch.call_object(run, target, given, at), target)


def instantiate(it: Interpreter, cls: Class, arguments: Arguments) -> Value:
    run = it.run
    if entry := run.library.own(cls.qualified):
        return _with_each(it, arguments, partial(dispatch.apply_entry, run, cls.qualified, entry))
    instance = Instance(cls, {})
    instance.made_with = dict([*enumerate(arguments.args), *arguments.kwargs.items()])
    instance.base = dispatch.base_of(run, cls.outside_bases(), arguments.site)
    if (
        instance.model
        and isinstance(outer := it.frame.receiver, Instance)
        and outer.model
        and "warm" in instance.model.traits
    ):
        return instance  # a layer of a network, which is only ever called
    initialiser = user_member(instance, "__init__")
    if isinstance(initialiser, Method) and isinstance(initialiser.function, Function):
        instance.made_with = _defaults_left(initialiser.function, arguments) | instance.made_with
    if initialiser is None and (emulation := inherited_emulation(cls, "__init__")):
        emulation(it, arguments.after(instance, None))
        return instance
    if initialiser is None:
        if instance.model:
            dispatch.initialise(run, instance.model, arguments)
        instance.base = instance.base or inherited_rows(run, instance, cls.outside_bases(), arguments)
        fields = list(dict.fromkeys(name for each in reversed(cls.mro) for name in each.fields))
        instance.attributes.update({**dict(zip(fields, arguments.args, strict=False)), **arguments.kwargs})
        for name, value in instance.attributes.items():
            if isinstance(value, Data):
                run.name(value, str(name))
        initialiser, arguments = user_member(instance, "__post_init__"), Arguments(arguments.site, [])
    if initialiser is not None:
        call_value(it, initialiser, arguments, None)
    return instance


def _defaults_left(method: Function, arguments: Arguments) -> dict[Hashable, Value]:
    """The defaults of the parameters that no positional argument reaches."""
    left = [] if arguments.open else method.node.params[len(arguments.args) + 1 :]
    return {param.name: method.defaults[param.name] for param in left if param.name in method.defaults}


def call_function(it: Interpreter, function: Function, receiver: Value | None, arguments: Arguments) -> Value:
    run = it.run
    qualified = f"{function.scope.module.name}.{function.name}"
    if receiver is None and (entry := run.library.own(qualified)):
        function.calls += 1
        return _with_each(it, arguments, partial(dispatch.apply_entry, run, qualified, entry))
    key = (receiver, *map(key_of, arguments.values())) if function.results is not None else None
    if function.results and key in function.results:
        return function.results[key]
    if skipped := stand_in(it, function, receiver, arguments):
        return skipped
    function.calls += 1
    scope = Scope(function.scope.module, function.scope)
    _bind(it, function, scope, arguments if receiver is None else arguments.after(receiver, None))
    name_loaders(scope.variables)
    time, steps, milestones = run.time, run.steps, run.trace.milestones
    predicted = len(run.trace.predictions)
    if run.iterations and run.trace.trainings and only_resets_weights(function.name):
        forget_earlier_passes(run, [*filter(None, [receiver]), *arguments.values()])
    with it.skimming.following(function):
        result = _run_body(it, function, receiver, scope, arguments.site)
    if len(run.trace.predictions) > predicted and _stops_gradients(function):
        freeze_predictions(run, predicted)
    if receiver is not None and is_fit(function.name):
        record_own_fit(run, time, receiver, result, arguments.site)
    elif receiver is not None and scores_rows(function.name):
        record_own_prediction(run, time, arguments.site)
    if isinstance(receiver, Instance) and function.name in (*own_models.FITS, *own_models.PREDICTS):
        result = _of_own_model(it, function, receiver, arguments, result, time)
    if adds_rows(function.name) or cuts_into_pieces(function.name):
        given = {param.name: scope.variables.get(param.name, NONE) for param in function.node.params}
        code = function.document.text[function.node.start : function.node.end]
        result = as_named(run, function.name, arguments, result, given, code)
    result = with_figures(run, function.name, arguments, with_marks_kept(run, arguments, result), time)
    if function.results is not None:
        function.results[key] = result
    it.repeats[function].note(receiver, arguments, result, run.steps - steps, run.trace.milestones > milestones)
    return result


def _of_own_model(
    it: Interpreter, method: Function, owner: Instance, arguments: Arguments, result: Value, start: int
) -> Value:
    """Only the outermost call counts: a fit may call that of its base class or its members, and predict on its way."""
    if any(is_fit(each.name) or each.name == method.name for each in it.active if each.owner is not None):
        return result
    if method.name in own_models.PREDICTS:
        return own_models.own_prediction(it.run, owner, arguments, result)
    own_models.note_own_training(it.run, owner, arguments, start)
    return result


def _stops_gradients(function: Function) -> bool:
    decorators = function.node.decorators if isinstance(function.node, nodes.FunctionDef) else ()
    return any(stops_gradients(Site(function.document, each.start, each.end).text) for each in decorators)


def _run_body(it: Interpreter, function: Function, receiver: Value | None, scope: Scope, site: Site) -> Value:
    run, node = it.run, function.node
    outer = it.document, it.scope, it.frame, run.calls, run.condition
    with Region(run, site, finished=scope.variables) as region:
        frame = Frame(function, receiver, region)
        it.document, it.scope, it.frame, run.calls = function.document, scope, frame, (*run.calls, site)
        it.active.append(function)
        try:
            it.spend(node)
            if isinstance(node, nodes.Lambda):
                return it.eval(node.body)
            if it.block(node.body) is None and region.exits:
                region.leave()
            result = region.join() if region.exits else frame.returned
            return frame.yielded if node.is_generator else result
        finally:
            it.active.pop()
            it.document, it.scope, it.frame, run.calls, run.condition = outer


def _bind(it: Interpreter, function: Function, scope: Scope, arguments: Arguments) -> None:
    args, kwargs, variables = list(arguments.args), dict(arguments.kwargs), scope.variables
    for param in function.node.params:
        if param.kind == "*":
            variables[param.name], args = Items(args, "tuple", not arguments.open), []
        elif param.kind == "**":
            kwargs.pop("**", None)
            variables[param.name] = Entries(dict(kwargs.items()), not arguments.open)
        elif param.kind == "positional" and args:
            variables[param.name] = args.pop(0)
        elif param.name in kwargs:
            variables[param.name] = kwargs.pop(param.name)
        else:
            variables[param.name] = _default(it, function, param, arguments.open)


def _default(it: Interpreter, function: Function, param: nodes.Param, unsure: bool) -> Value:
    """The value of a parameter that a call leaves out. If the call is not fully known, a switch may be either way."""
    default = function.defaults.get(param.name)
    optional = default is not None
    if default is not None and unsure and isinstance(default, Const):
        known = default.value is not None and not isinstance(default.value, bool)
        default = Const(default.value, soft=True, path=default.path) if known else None
    if default is None:
        default = it.run.fresh(param.name, "parameter", Site(function.document, param.start, param.end))
        for piece in default.rows:
            piece.source.optional = optional
    return default
