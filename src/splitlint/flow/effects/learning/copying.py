"""Copies of objects, with or without what they have learned."""

from __future__ import annotations

from splitlint.domain.alternatives import Alternative, Either
from splitlint.domain.data import Data
from splitlint.domain.models import Estimator
from splitlint.domain.objects import Instance
from splitlint.domain.taints import CLEAN
from splitlint.domain.values import NONE, Entries, Items, Value
from splitlint.flow.effects.call import Call, effect

# Values that lie deeper than this, as in a structure that holds itself, are shared and not copied.
MAX_CLONE_DEPTH = 8
MAX_SNAPSHOT_DEPTH = 6


def clone(value: Value, depth: int = 0) -> Value:
    """An unfitted copy."""
    if depth > MAX_CLONE_DEPTH or (isinstance(value, Estimator) and value.frozen):
        return value
    if isinstance(value, Estimator):
        duplicate = value.copy()
        duplicate.learnings, duplicate.trainings, duplicate.search = (), (), None
        if "steps" in duplicate.settings:
            duplicate.settings["steps"] = clone(duplicate.settings["steps"], depth + 1)
        return duplicate
    if isinstance(value, Items):
        return Items([clone(item, depth + 1) for item in value.items], value.kind, value.exact)
    if isinstance(value, Instance):
        copy = Instance(value.cls, {name: clone(item, depth + 1) for name, item in value.attributes.items()})
        copy.base = value.base and clone(value.base, depth + 1)
        return copy
    return value


def snapshot(value: Value, depth: int = 0) -> Value:
    """A deep copy that keeps what was learned."""
    if depth > MAX_SNAPSHOT_DEPTH:
        return value
    if isinstance(value, Data):
        return value.copy()
    if isinstance(value, Either):
        return Either([Alternative(guard, snapshot(each, depth + 1)) for guard, each in value.alternatives])
    if isinstance(value, Estimator):
        duplicate = value.copy()
        if "steps" in duplicate.settings:
            duplicate.settings["steps"] = snapshot(duplicate.settings["steps"], depth + 1)
        return duplicate
    if isinstance(value, Items):
        items = value.tainted(CLEAN)
        items.items = [snapshot(item, depth + 1) for item in value.items]
        return items
    if isinstance(value, Entries):
        entries = Entries({key: snapshot(item, depth + 1) for key, item in value.entries.items()}, value.exact)
        entries.own = value.own
        return entries
    if isinstance(value, Instance):
        copy = Instance(value.cls, {name: snapshot(item, depth + 2) for name, item in value.attributes.items()})
        copy.base = value.base and snapshot(value.base, depth + 1)
        return copy
    return value.tainted(CLEAN)


@effect("clones")
def _clones(call: Call) -> Value:
    duplicate = (snapshot if call.kind else clone)(call.get("model") or NONE)
    if call.kind == "frozen" and isinstance(duplicate, Estimator):
        duplicate.frozen = True
    return duplicate
