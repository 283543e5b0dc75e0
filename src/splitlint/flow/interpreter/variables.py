"""Variables that are looked up by name, as in `globals()[name]` or `models.__dict__[name]`."""

from __future__ import annotations

from splitlint.domain.data import Data
from splitlint.domain.site import Site
from splitlint.domain.values import Entries, Unknown, Value, text_of
from splitlint.flow.effects.call import Arguments
from splitlint.flow.effects.unknown import passed_through
from splitlint.flow.interpreter.definitions import Scope
from splitlint.flow.interpreter.extensions import Native, argument
from splitlint.flow.interpreter.machine import Interpreter


class UnknownFactory(Unknown, Native):
    """A module, class or function that was looked up at `site` by a name that is not known."""

    __slots__ = ("site",)

    def __init__(self, site: Site) -> None:
        super().__init__()
        self.site = site

    def attribute(self, it: Interpreter, name: str, site: Site) -> Value:
        return self

    def method(self, it: Interpreter, name: str, arguments: Arguments) -> Value:
        return self.call(it, arguments)

    def call(self, it: Interpreter, arguments: Arguments) -> Value:
        """What it makes may be a dataset, whose rows then come out of this gap."""
        result = passed_through(it.run, "", arguments)
        if isinstance(result, Data):
            it.run.gap("factory", self.site, self.site.quote, result.rows)
        return result


def unknown_factory(it: Interpreter, site: Site) -> Value:
    it.run.gap("factory", site, site.quote)
    return UnknownFactory(site)


class ScopeVariables(Native):
    """The variables of a scope, looked up by name."""

    __slots__ = ("scope",)

    def __init__(self, scope: Scope) -> None:
        self.scope = scope

    def item(self, it: Interpreter, index: Value, site: Site) -> Value:
        name, module = text_of(index), self.scope.module
        own = self.scope.variables.get(name) if self.scope.parent else None
        found = it.modules.resolved(own) if own else it.modules.member(module, name) if name else None
        return found or unknown_factory(it, site)

    def set_item(self, it: Interpreter, index: Value, value: Value) -> None:
        if name := text_of(index):
            it.run.state.store(self.scope.variables, name, value)

    def method(self, it: Interpreter, name: str, arguments: Arguments) -> Value:
        given = argument(arguments, 0)
        if name == "update" and isinstance(given, Entries):
            for key, value in given.entries.items():
                it.run.state.store(self.scope.variables, key, value)
        return self.item(it, given, arguments.site) if name == "get" and given else Unknown()
