"""Scopes, and the values that the user's own code defines."""

from __future__ import annotations

from collections.abc import Hashable

from splitlint.domain.objects import External
from splitlint.domain.values import NONE, Items, Value
from splitlint.flow.regions import Region
from splitlint.flow.state import Namespace
from splitlint.syntax import nodes


class Scope:
    """The variables of a module, a call or a class body. `outer` names those that are declared to live elsewhere."""

    __slots__ = ("module", "outer", "parent", "variables")

    def __init__(self, module: UserModule, parent: Scope | None) -> None:
        self.module = module
        self.parent = parent
        self.variables: Namespace = {}
        self.outer: dict[str, Scope] = {}


class UserModule(Value):
    """A module or package of the project. Its code runs when one of its names is first used."""

    __slots__ = ("classes", "functions", "name", "path", "scope", "stars", "started")

    def __init__(self, path: str, name: str) -> None:
        self.path = path
        self.name = name
        self.scope = Scope(self, None)
        self.started = False
        self.stars: list[str] = []  # outside modules that it imports everything from
        self.functions: list[Function] = []
        self.classes: list[Class] = []


class Imported(Value):
    """A name in a module that may not have run yet."""

    __slots__ = ("module", "name", "resolving")

    def __init__(self, module: UserModule, name: str) -> None:
        self.module = module
        self.name = name
        self.resolving = False


class Function(Value):
    """A `def` or a lambda. `binding` is `static`, `class`, `property` or `cached` for a method so decorated."""

    __slots__ = (
        "binding",
        "calls",
        "defaults",
        "document",
        "name",
        "node",
        "owner",
        "results",
        "scope",
        "seen",
    )

    def __init__(self, name: str, node: nodes.FunctionDef | nodes.Lambda, document: nodes.Module, scope: Scope) -> None:
        self.name = name
        self.node = node
        self.document = document
        self.scope = scope
        self.defaults: dict[str, Value] = {}
        self.binding = ""
        self.owner: Class | None = None
        self.results: dict[Hashable, Value] | None = None  # by arguments, where a decorator caches them
        self.calls = 0
        self.seen = False  # the code reads its name, so something may call it


class Class(Value):
    """A class. `fields` lists its annotated attributes, which a dataclass takes as arguments."""

    __slots__ = ("bases", "fields", "members", "mro", "name", "qualified")

    def __init__(self, name: str, qualified: str, bases: list[Value], members: Namespace) -> None:
        self.name = name
        self.qualified = qualified
        self.bases = bases
        self.members = members
        self.fields: list[str] = []
        found = [self, *(cls for base in bases if isinstance(base, Class) for cls in base.mro)]
        self.mro: list[Class] = list(dict.fromkeys(reversed(found)))[::-1]  # each before its own bases

    @property
    def is_tuple(self) -> bool:
        return any(base.name.endswith(("NamedTuple", "namedtuple")) for base in self.outside_bases())

    def outside_bases(self) -> list[External]:
        return [base for cls in self.mro for base in cls.bases if isinstance(base, External)]


class Method(Value):
    """A function with its receiver."""

    __slots__ = ("function", "receiver")

    def __init__(self, receiver: Value, function: Value) -> None:
        self.receiver = receiver
        self.function = function


class Member(Value):
    """A method of something other than a user's object, taken without calling it."""

    __slots__ = ("name", "receiver")

    def __init__(self, receiver: Value, name: str) -> None:
        self.receiver = receiver
        self.name = name


class Builtin(Value):
    __slots__ = ("name",)

    def __init__(self, name: str) -> None:
        self.name = name


class Super(Value):
    """`super()` in a method of `owner`."""

    __slots__ = ("owner", "receiver")

    def __init__(self, receiver: Value, owner: Class) -> None:
        self.receiver = receiver
        self.owner = owner


class Frame:
    """One call in progress. A `return` leaves its `region`, and a `break` or `continue` the pass of its `loop`."""

    __slots__ = ("function", "loop", "receiver", "region", "returned", "yielded")

    def __init__(self, function: Function | None, receiver: Value | None, region: Region | None = None) -> None:
        self.function = function
        self.receiver = receiver
        self.region = region
        self.loop: Region | None = None
        self.returned: Value = NONE
        self.yielded = Items([], "stream", exact=False)
