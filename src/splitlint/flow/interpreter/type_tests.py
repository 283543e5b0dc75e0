"""What `isinstance` can tell of a value."""

from __future__ import annotations

from splitlint.domain.data import Data
from splitlint.domain.objects import Instance
from splitlint.domain.values import Const, Entries, Unknown, Value
from splitlint.flow.interpreter.definitions import Builtin, Class


def is_instance(value: Value, classes: list[Value]) -> bool | None:
    """Whether the value is of one of the classes, or `None` if that is not known."""
    answers = {_is_of(value, cls) for cls in classes}
    return True if True in answers else None if None in answers else False


def _is_of(value: Value, cls: Value) -> bool | None:
    if isinstance(value, Instance) and isinstance(value.cls, Class):
        return True if cls in value.cls.mro else False if isinstance(cls, Class) else None
    if isinstance(value, Data):
        is_table = not value.tentative and value.state.granularity == "table"
        return False if is_table and isinstance(cls, Builtin) and cls.name in ("str", "int", "float") else None
    own = _builtin_type(value)
    if own is not None and isinstance(cls, Builtin):
        return cls.name == own
    return False if own == "NoneType" or (own not in (None, "dict") and isinstance(cls, Class)) else None


def _builtin_type(value: Value) -> str | None:
    if isinstance(value, Const):
        return None if value.path else type(value.value).__name__
    if isinstance(value, Unknown) and value.number is not None and (passes := value.counts):
        return "int" if value.number == passes.variable else None
    return "dict" if isinstance(value, Entries) else None
