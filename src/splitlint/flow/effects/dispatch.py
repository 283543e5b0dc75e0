"""The way into the effects: find what a call or an attribute of an outside value does."""

from __future__ import annotations

from splitlint.domain.columns import Table
from splitlint.domain.data import Data
from splitlint.domain.models import Estimator
from splitlint.domain.objects import Deferred, External, View
from splitlint.domain.site import Site
from splitlint.domain.taints import Influence, only
from splitlint.domain.values import NONE, ColumnStatistics, Const, Entries, Ranking, Unknown, Value
from splitlint.flow.effects.applying import apply_entry, by_own_name, computed_on
from splitlint.flow.effects.call import Arguments, Call
from splitlint.flow.effects.columns import ranking
from splitlint.flow.effects.columns.arithmetic import per_row
from splitlint.flow.effects.learning.inferring import is_given_a_model
from splitlint.flow.effects.learning.objects import fitted_duck
from splitlint.flow.effects.members import objects, tables
from splitlint.flow.effects.members.objects import (
    base_of,
    call_object,
    described_method,
    initialise,
    is_call_of,
    mixed_in,
)
from splitlint.flow.effects.rows import windows
from splitlint.flow.effects.unknown import summary_method, unknown_call
from splitlint.flow.run import Run
from splitlint.guesses import names as guess

__all__ = [
    "apply_entry",
    "attribute",
    "base_of",
    "call_external",
    "call_method",
    "call_object",
    "described_method",
    "external_attribute",
    "initialise",
    "is_call_of",
    "map_parts",
    "mixed_in",
]


def call_external(run: Run, name: str, arguments: Arguments) -> Value:
    owner, _, last = name.rpartition(".")
    if arguments.args and isinstance(data := arguments.args[0], Data) and run.library.is_data_method(name):
        return call_method(run, data, last, arguments.without_receiver(), arguments.sites.get(0))
    entry = run.library.lookup(name)
    if entry is not None:
        return apply_entry(run, name, entry, arguments)
    is_method = owner and arguments.args and objects.is_object_verb(run, last) and not guess.is_class(owner)
    if is_method and not is_given_a_model(arguments):
        return call_method(run, External(owner), last, arguments, None)
    return unknown_call(run, name, arguments)


def external_attribute(run: Run, owner: External, name: str, site: Site) -> Value:
    """A name within an outside module or class. The library data gives some of them a value."""
    dotted = f"{owner.name}.{name}"
    entry = run.library.lookup(dotted)
    if entry is not None and "property" in entry.traits:
        return apply_entry(run, dotted, entry, Arguments(site, [Const(name)]))
    if name == "newaxis":
        return NONE
    return Const(float(name)) if name.lower() in ("nan", "inf", "infinity") else External(dotted)


def call_method(run: Run, receiver: Value, name: str, arguments: Arguments, at: Site | None) -> Value:
    """A method of anything but a user's object or one of Python's own containers. `at` is the receiver's site."""
    if isinstance(receiver, Estimator):
        return objects.estimator_method(run, receiver, name, arguments, at)
    if isinstance(receiver, Deferred):
        return _expression_method(run, receiver, name, arguments, at)
    if isinstance(receiver, View):
        return tables.view_method(run, receiver, name, arguments, at)
    keywords = ["feed_dict"] if name in ("eval", "run") and _ends_in_a_feed(arguments) else arguments.kwargs
    if keywords and (entry := run.library.member_by_keyword(name, keywords)):
        return apply_entry(run, name, entry, arguments.after(receiver, at))
    if _may_be_model(run, receiver, name) and (result := objects.duck_method(run, receiver, name, arguments, at)):
        return result
    if isinstance(receiver, Data):
        return tables.data_method(run, receiver, name, arguments, at)
    if isinstance(receiver, Ranking):
        return ranking.method(receiver, name, arguments)
    return _method_of_unknown(run, receiver, name, arguments, at)


def _ends_in_a_feed(arguments: Arguments) -> bool:
    """Whether the last argument gives data for each of some objects, as a graph's placeholders are fed."""
    last = arguments.args[-1] if arguments.args else None
    if not isinstance(last, Entries) or any(isinstance(key, (str, int)) for key in last.entries):
        return False
    return any(isinstance(value, Data) for value in last.contents())


def _may_be_model(run: Run, receiver: Value, name: str) -> bool:
    """Whether the receiver may be an estimator that came out of an unknown call or a file."""
    if not isinstance(receiver, Data):
        return True
    if receiver.table.is_single or receiver.tentative:
        return True
    return objects.is_object_verb(run, name) and run.library.data_method(name, receiver.state.library) is None


def _method_of_unknown(run: Run, receiver: Value, name: str, arguments: Arguments, at: Site | None) -> Value:
    if isinstance(receiver, ColumnStatistics) and ("inplace" in arguments.kwargs or name in ("pop", "sort")):
        receiver.is_sifted = True
    entry = run.library.data_method(name, "")
    if entry is not None and (entry.role in ("sorts", "merges", "backward") or entry.kind == "choice"):
        return apply_entry(run, name, entry, arguments.after(receiver, at))
    if entry is not None and entry.role in ("sizes", "ignores"):
        return Unknown()
    if entry is not None and entry.role == "converts" and isinstance(receiver, Unknown) and receiver.counts:
        return receiver  # a position stays one after `item()`
    if entry is not None and entry.role == "converts" and only(receiver.taints, Influence):
        return Unknown(receiver.taints)  # as in `mean.type_as(batch)`, whose argument only gives the type
    return by_own_name(run, name, arguments) or summary_method(run, receiver, name, arguments)


def _expression_method(run: Run, expression: Deferred, name: str, arguments: Arguments, at: Site | None) -> Deferred:
    entry = run.library.expression_member(name)

    def compute(frame: Data) -> Value:
        given = computed_on(frame, arguments)
        if entry is not None and entry.role == "groups" and entry.kind == "over":
            return windows.over(Call(run, name, entry, given), expression, frame)
        value = expression.compute(frame)
        if entry is not None and entry.role == "renames" and not isinstance(value, Data):
            value = per_row(run, [frame.with_table(Table.unknown().collapsed()), value], arguments.site, False) or value
        return call_method(run, value, name, given, at)

    return Deferred(compute)


def attribute(run: Run, value: Value, name: str, site: Site, at: Site) -> Value:
    """`value.name`, for a value that is not a user's object or a module."""
    if isinstance(value, View):
        return tables.view_attribute(run, value, name, site)
    if isinstance(value, Deferred):
        return _expression_attribute(run, value, name, site, at)
    if isinstance(value, Data) and (value.tentative or value.table.is_single):
        value = fitted_duck(run, value) or value
    if isinstance(value, Estimator):
        return objects.estimator_attribute(run, value, name, site, at)
    if isinstance(value, Data):
        return tables.data_attribute(run, value, name, site, at)
    return ranking.attribute(value, name)


def _expression_attribute(run: Run, expression: Deferred, name: str, site: Site, at: Site) -> Deferred:
    entry = run.library.expression_member(name)
    if entry is None or "property" not in entry.traits:
        return expression
    return Deferred(
        lambda frame: apply_entry(run, name, entry, Arguments(site, []).after(expression.compute(frame), at))
    )


def map_parts(run: Run, parts: Entries, name: str, arguments: Arguments, at: Site | None) -> Value:
    """A method of a dict of datasets is applied to each."""
    return Entries({key: call_method(run, part, name, arguments, at) for key, part in parts.entries.items()})
