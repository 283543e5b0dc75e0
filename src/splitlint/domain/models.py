"""Objects that learn: transformers, models, pipelines, searches, and the helpers that steer them."""

from __future__ import annotations

from collections.abc import Hashable
from typing import TYPE_CHECKING

from splitlint.domain.site import Site
from splitlint.domain.taints import CLEAN, Learning, Taints
from splitlint.domain.values import Items, Iteration, Value

if TYPE_CHECKING:
    from splitlint.domain.events import Search, Training


class Estimator(Value):
    """An object of a library, in the `role` that the library data gives its class.

    `settings` are its arguments by slot or keyword. `identity` is equal for two models that are the same candidate.
    """

    __slots__ = (
        "born",
        "identity",
        "kind",
        "learnings",
        "library",
        "name",
        "own",
        "providers",
        "role",
        "search",
        "settings",
        "site",
        "sites",
        "trainings",
        "traits",
    )

    def __init__(self, name: str, role: str, site: Site) -> None:
        self.name = name
        self.role = role
        self.site = site
        self.born: tuple[Iteration, ...] = ()  # the passes of loops in which it was made
        self.kind = ""
        self.library = ""
        self.traits: frozenset[str] = frozenset()
        self.settings: dict[str, Value] = {}
        self.sites: dict[str, Site | None] = {}  # of the arguments, by slot
        self.identity: Hashable = None
        self.learnings: tuple[Learning, ...] = ()
        self.trainings: tuple[Training, ...] = ()
        self.search: Search | None = None
        self.own: Taints = CLEAN
        self.providers: tuple[Value, ...] = ()  # the user's objects whose hooks it calls

    @property
    def taints(self) -> Taints:
        return self.own

    def classes(self, depth: int = 0) -> frozenset[str]:
        """The names of its class and of the models inside it."""
        inside = list(self.settings.values()) if depth < 4 else []
        for value in inside:
            if isinstance(value, Items) and len(inside) < 200:
                inside += value.items
        nested = [value.classes(depth + 1) for value in inside if isinstance(value, Estimator)]
        return frozenset([self.name.rpartition(".")[2]] if self.role == "model" else ()).union(*nested)

    def copy(self) -> Estimator:
        duplicate = Estimator(self.name, self.role, self.site)
        for slot in self.__slots__:
            setattr(duplicate, slot, getattr(self, slot))
        duplicate.settings = dict(self.settings)
        return duplicate
