"""Whether a value is true, where that is known."""

from __future__ import annotations

from splitlint.domain.alternatives import Either
from splitlint.domain.models import Estimator
from splitlint.domain.objects import Instance
from splitlint.domain.values import Const, Entries, Items, Value
from splitlint.flow.interpreter.definitions import Class, Function


def truth(value: Value) -> bool | None:
    if isinstance(value, Const):
        return None if value.soft else bool(value.value)
    if isinstance(value, (Items, Entries)):
        return bool(value.contents()) if value.exact else None
    if isinstance(value, Either):
        truths = set(map(truth, value.values()))
        return truths.pop() if len(truths) == 1 else None
    return True if isinstance(value, (Estimator, Instance, Function, Class)) else None
