"""Objects that are neither data nor models."""

from __future__ import annotations

from collections.abc import Callable, Hashable

from splitlint.domain.data import Data
from splitlint.domain.models import Estimator
from splitlint.domain.site import Site
from splitlint.domain.taints import Taints
from splitlint.domain.values import Value, taints_of


class External(Value):
    """A module, function or class outside the project, by its dotted name."""

    __slots__ = ("name",)

    def __init__(self, name: str) -> None:
        self.name = name


class Instance(Value):
    """An object of a user's class, or a plain record. `base` is the part that it inherits from a library's class."""

    __slots__ = ("attributes", "base", "cls", "made_with", "serving")

    def __init__(self, cls: Value | None, attributes: dict[Hashable, Value]) -> None:
        self.cls = cls
        self.attributes = attributes
        self.base: Value | None = None
        self.made_with: dict[Hashable, Value] = {}  # the arguments of its constructor
        self.serving = False  # its `__getitem__` is being followed

    @property
    def model(self) -> Estimator | None:
        return self.base if isinstance(self.base, Estimator) else None


class Partial(Value):
    """A function with some arguments given."""

    __slots__ = ("args", "function", "kwargs", "site")

    def __init__(self, function: Value, args: list[Value], kwargs: dict[str, Value], site: Site) -> None:
        self.site = site
        self.function = function
        self.args = args
        self.kwargs = kwargs


class Span(Value):
    """A slice. Each bound comes with the site of its expression."""

    __slots__ = ("lower", "step", "upper")

    def __init__(self, lower: tuple[Value, Site] | None, upper: tuple[Value, Site] | None, step: Value | None) -> None:
        self.lower = lower
        self.upper = upper
        self.step = step

    @property
    def taints(self) -> Taints:
        return taints_of([bound[0] for bound in (self.lower, self.upper) if bound])


class View(Value):
    """Data seen through `loc`, `iloc`, a `text` accessor, or by `group`, `period` or `window`."""

    __slots__ = ("data", "frame", "has_period_key", "keys", "kind", "site")

    def __init__(self, kind: str, data: Data, site: Site, keys: tuple[Hashable, ...] = ()) -> None:
        self.kind = kind
        self.data = data
        self.frame = data  # before any columns were picked
        self.site = site
        self.keys = keys
        self.has_period_key = False

    @property
    def taints(self) -> Taints:
        return self.data.taints

    @property
    def by_period(self) -> bool:
        """Whether each group is a stretch of time."""
        return self.kind == "period" or self.has_period_key

    def over(self, data: Data) -> View:
        view = View(self.kind, data, self.site, self.keys)
        view.frame, view.has_period_key = self.frame, self.has_period_key
        return view


class Deferred(Value):
    """A column expression, such as `col("a") * 2`, that waits for its table."""

    __slots__ = ("compute",)

    def __init__(self, compute: Callable[[Data], Value]) -> None:
        self.compute = compute
