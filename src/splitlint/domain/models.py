"""Objects that learn: transformers, models, pipelines, searches, and the helpers that steer them."""

from __future__ import annotations

from collections.abc import Hashable
from typing import TYPE_CHECKING

from splitlint.domain.alternatives import Either
from splitlint.domain.site import Site
from splitlint.domain.taints import CLEAN, Learning, Taints
from splitlint.domain.values import Items, Iteration, Mutable, Value, next_serial

if TYPE_CHECKING:
    from splitlint.domain.events import Search, Training

# How far the settings of an estimator are searched for the models inside it.
MAX_WRAPPERS = 4
MAX_SETTINGS = 200


class History(Value):
    """The trainings that a model has been through in some runs of the program."""

    __slots__ = ("trainings",)

    def __init__(self, trainings: tuple[Training, ...]) -> None:
        self.trainings = trainings

    def seen(self) -> frozenset[Hashable]:
        """The data that the model learned from."""
        return frozenset((training.inputs.rows, training.inputs.taints) for training in self.trainings)


class Estimator(Mutable):
    """An object of a library, in the `role` that the library data gives its class.

    `settings` are its arguments by slot or keyword. `identity` is equal for two models that are the same candidate.
    """

    __slots__ = (
        "born",
        "frozen",
        "has_older_parts",
        "histories",
        "identity",
        "is_guessed",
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
        "trained_as",
        "trainings",
        "traits",
    )

    def __init__(self, name: str, role: str, site: Site) -> None:
        self.serial = next_serial()
        self.name = name
        self.role = role
        self.site = site
        self.born: tuple[Iteration, ...] = ()  # the passes of loops in which it was made
        self.kind = ""
        self.frozen = False  # fitting and cloning leave it as it is
        self.has_older_parts = False  # a loop builds it around a network from before that loop
        self.is_guessed = False  # only the name of a figure shows that there is such a model
        self.library = ""
        self.traits: frozenset[str] = frozenset()
        self.settings: dict[str, Value] = {}
        self.sites: dict[str, Site | None] = {}  # of the arguments, by slot
        self.identity: Hashable = None
        self.learnings: tuple[Learning, ...] = ()
        self.trainings: tuple[Training, ...] = ()
        self.histories: Either | None = None  # where arms trained it on different data; `trainings` is the last
        self.search: Search | None = None
        self.own: Taints = CLEAN
        self.trained_as: Estimator | None = None  # whose trainings count, if it has none
        self.providers: tuple[Value, ...] = ()  # the user's objects whose hooks it calls

    @property
    def taints(self) -> Taints:
        return self.own

    def possible_histories(self) -> Either | None:
        """The `histories`, unless it has been trained or reset since the join that made them."""
        latest = self.histories.alternatives[-1].value if self.histories else None
        return self.histories if isinstance(latest, History) and latest.trainings is self.trainings else None

    def inner_models(self) -> list[Value]:
        """The last step of a pipeline, and the winner of a search."""
        steps = self.settings.get("steps")
        inner = [self.settings.get("best"), *(steps.items[-1:] if isinstance(steps, Items) else ())]
        return [each.items[-1] if isinstance(each, Items) and each.items else each for each in inner if each]

    def classes(self, depth: int = 0) -> frozenset[str]:
        """The names of its class and of the models inside it."""
        inside = list(self.settings.values()) if depth < MAX_WRAPPERS else []
        for value in inside:
            if isinstance(value, Items) and len(inside) < MAX_SETTINGS:
                inside += value.items
        nested = [value.classes(depth + 1) for value in inside if isinstance(value, Estimator)]
        return frozenset([self.name.rpartition(".")[2]] if self.role == "model" else ()).union(*nested)

    def copy(self) -> Estimator:
        duplicate = Estimator(self.name, self.role, self.site)
        for slot in Estimator.__slots__:
            setattr(duplicate, slot, getattr(self, slot))
        duplicate.settings = dict(self.settings)
        return duplicate
