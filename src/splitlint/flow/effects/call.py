"""A call to a library, with its arguments evaluated, and the register of what each role does."""

from __future__ import annotations

from collections.abc import Callable, Hashable, Sequence
from importlib import import_module
from pkgutil import walk_packages

from splitlint.domain.data import Data
from splitlint.domain.site import Site
from splitlint.domain.taints import Taints
from splitlint.domain.values import NONE, Const, Container, Unknown, Value, flag_of, is_none, key_of, taints_of
from splitlint.flow.effects.rows.collecting import as_data
from splitlint.flow.run import Run
from splitlint.library.entry import GIVEN, ArgumentCondition, Entry, Slot


class Arguments:
    """Evaluated arguments with the sites of their expressions. They are `open` after a `*` or `**` of the unknown."""

    __slots__ = ("args", "kwargs", "open", "origins", "site", "sites")

    def __init__(self, site: Site, args: list[Value], kwargs: dict[str, Value] | None = None) -> None:
        self.site = site
        self.args = args
        self.kwargs = kwargs or {}
        self.sites: dict[int | str, Site] = {}
        self.open = False
        self.origins: tuple[Site, ...] = ()  # where arguments that the call does not spell out were given

    def values(self) -> list[Value]:
        return [*self.args, *self.kwargs.values()]

    def has_known_data(self) -> bool:
        """Whether a positional argument is known to be data."""
        return any(isinstance(value, Data) and not value.tentative for value in self.args)

    def place_of(self, slot: Slot) -> int | str | None:
        """The position or keyword at which a slot is given."""
        if slot.position is not None and slot.position < len(self.args):
            return slot.position
        if slot.variadic and self.args:
            return 0
        return next((name for name in slot.names if name in self.kwargs), None) if self.kwargs else None

    def at(self, slot: Slot) -> Value | None:
        """The argument in a slot, or its default."""
        where = self.place_of(slot)
        if where is not None:
            return self.args[where] if isinstance(where, int) else self.kwargs[where]
        if not slot.default:
            return None
        return Unknown() if self.open and slot.names else Const(slot.default[0])

    def variant_of(self, entry: Entry) -> Entry:
        """The form of an entry whose conditions these arguments are known to meet."""
        return next((variant for variant in entry.variants if all(map(self._meets, variant.when))), entry)

    def _meets(self, condition: ArgumentCondition) -> bool:
        value = self.at(condition.slot)
        if GIVEN in condition.values:
            return not is_none(value)
        return isinstance(value, Const) and value.value in condition.values

    def after(self, receiver: Value, site: Site | None) -> Arguments:
        """The arguments of a method, with its receiver first."""
        shifted = Arguments(self.site, [receiver, *self.args], self.kwargs)
        shifted.sites = {key + 1 if isinstance(key, int) else key: at for key, at in self.sites.items()}
        if site is not None:
            shifted.sites[0] = site
        shifted.open, shifted.origins = self.open, self.origins
        return shifted

    def without_receiver(self) -> Arguments:
        """The arguments of a method that is called through its class, less the first."""
        shifted = Arguments(self.site, self.args[1:], self.kwargs)
        shifted.sites = {key - 1 if isinstance(key, int) else key: at for key, at in self.sites.items() if key != 0}
        shifted.open, shifted.origins = self.open, self.origins
        return shifted

    def with_values(self, values: Sequence[Value]) -> Arguments:
        """The same arguments with other values, in the order of `values()`."""
        count = len(self.args)
        other = self.replaced(list(values[:count]), dict(zip(self.kwargs, values[count:], strict=True)))
        other.origins = self.origins
        return other

    def replaced(self, args: list[Value], kwargs: dict[str, Value]) -> Arguments:
        other = Arguments(self.site, args, kwargs)
        other.sites, other.open = self.sites, self.open
        return other


class Call:
    """Arguments, read through the slots of an entry."""

    __slots__ = ("args", "arguments", "entry", "kind", "kwargs", "name", "run", "site", "supplied", "traits")

    def __init__(self, run: Run, name: str, entry: Entry, arguments: Arguments) -> None:
        self.run = run
        self.name = name
        self.entry = entry
        self.kind = entry.kind
        self.traits = entry.traits
        self.arguments = arguments
        self.args = arguments.args
        self.kwargs = arguments.kwargs
        self.site = arguments.site
        self.supplied: dict[str, Value] = {}  # the slots that hooks have filled

    def _where(self, slot: str) -> int | str | None:
        spec = self.entry.slots.get(slot)
        return None if spec is None or slot in self.supplied else self.arguments.place_of(spec)

    def get(self, slot: str) -> Value | None:
        spec = self.entry.slots.get(slot)
        return self.supplied.get(slot) or (spec and self.arguments.at(spec))

    def texts(self, slot: str) -> tuple[Hashable, ...]:
        """Every argument that a slot matches, as a key: its value, or the user's words for a list or dict."""
        spec = self.entry.slots.get(slot)
        if spec is None:
            return ()
        given: dict[int | str, Value] = {name: self.kwargs[name] for name in spec.names if name in self.kwargs}
        if spec.position is not None and spec.position < len(self.args):
            given = {spec.position: self.args[spec.position], **given}
        sites = self.arguments.sites
        return tuple(
            sites[at].text if isinstance(value, Container) and at in sites else key_of(value)
            for at, value in given.items()
            if not is_none(value)
        )

    def flag(self, slot: str) -> bool | None:
        return flag_of(self.get(slot))

    def site_of(self, slot: str) -> Site | None:
        where = self._where(slot)
        return None if where is None else self.arguments.sites.get(where)

    def quote(self, slot: str = "data") -> str:
        """The user's words for an argument."""
        site = self.site_of(slot)
        return site.quote if site else "the data"

    @property
    def receiver(self) -> str:
        site = self.arguments.sites.get(0)
        return site.quote if site else self.name.rpartition(".")[2]

    def data(self, slot: str = "data") -> Data | None:
        return as_data(self.run, self.get(slot), self.site)

    def taints(self) -> Taints:
        return taints_of(self.arguments.values())

    def nothing(self) -> Value:
        """The result when no data went in."""
        return Unknown(self.taints())

    def result(self, data: Data) -> Value:
        """Return the data, or put it in the place of the input if the call works in place."""
        if isinstance(out := self.kwargs.get("out"), Data):
            self.run.state.edit(out).become(data)
            return out
        target = self.get("data")
        if isinstance(target, Data) and ("in_place" in self.traits or flag_of(self.kwargs.get("inplace"))):
            self.run.state.edit(target).become(data)
            return target if "in_place" in self.traits else NONE
        return data


Effect = Callable[[Call], Value]
EFFECTS: dict[str, Effect] = {}


def effect(*roles: str) -> Callable[[Effect], Effect]:
    """Register what calls in these roles do."""

    def register(function: Effect) -> Effect:
        EFFECTS.update(dict.fromkeys(roles, function))
        return function

    return register


def on_data(*roles: str) -> Callable[[Callable[[Call, Data], Value]], Callable[[Call, Data], Value]]:
    """Register an effect that needs its `data` slot to hold rows."""

    def register(function: Callable[[Call, Data], Value]) -> Callable[[Call, Data], Value]:
        def guarded(call: Call) -> Value:
            data = call.data()
            return call.nothing() if data is None else function(call, data)

        effect(*roles)(guarded)
        return function

    return register


def register_effects(*packages: str) -> None:
    """Import every module of these packages, so that a new effect needs no entry in a list."""
    for package in packages:
        for module in walk_packages(import_module(package).__path__, package + "."):
            import_module(module.name)
