"""The registries of fvcore, detectron2 and OpenMMLab."""

from __future__ import annotations

from splitlint.domain.site import Site
from splitlint.domain.values import NONE, Entries, Unknown, Value, text_of
from splitlint.flow.effects.call import Arguments
from splitlint.flow.interpreter.definitions import Class, Function
from splitlint.flow.interpreter.extensions import Native, argument, decorator, emulates
from splitlint.flow.interpreter.machine import Interpreter
from splitlint.flow.interpreter.variables import unknown_factory


class Registry(Native):
    __slots__ = ("members",)

    def __init__(self) -> None:
        self.members: dict[str | None, Value] = {}

    def method(self, it: Interpreter, name: str, arguments: Arguments) -> Value:
        first, site = argument(arguments, 0, "name", "obj", "cfg"), arguments.site
        if name.startswith("register"):
            member = first if isinstance(first, (Class, Function)) else arguments.kwargs.get("module")
            return self._add(first, member) if member else decorator(lambda given: self._add(first, given))
        if name == "build" and isinstance(first, Entries):
            given = {str(key): value for key, value in first.entries.items()}
            return it.run.machine.evaluate(self._find(it, given.pop("type", NONE), site), [], site, given)
        return self._find(it, first, site) if name in ("get", "build") else Unknown()

    def _add(self, name: Value | None, member: Value) -> Value:
        if isinstance(member, (Class, Function)):
            self.members[text_of(name) or member.name] = member
        return member

    def _find(self, it: Interpreter, name: Value | None, site: Site) -> Value:
        return name if isinstance(name, Class) else self.members.get(text_of(name)) or unknown_factory(it, site)


@emulates("{fvcore.common.registry, detectron2.utils.registry, mmcv.utils, mmengine, mmengine.registry}.Registry")
def _registry(it: Interpreter, arguments: Arguments) -> Value:
    return Registry()
