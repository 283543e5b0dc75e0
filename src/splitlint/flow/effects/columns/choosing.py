"""Lists of columns that tests on their names or types pick, as in `df.columns[df.dtypes != "object"]`."""

from __future__ import annotations

from splitlint.domain.objects import External
from splitlint.domain.values import IF_NUMBERS, Items, Names, Unknown, Value, text_of
from splitlint.flow.effects.columns.picking import column_keys
from splitlint.guesses import types as guess


class NameMask(Names):
    """A mask over `df.columns`. It stands for the names at which it is true; `~` gives the `others`."""

    __slots__ = ("others",)

    def __init__(self, chosen: Names, others: Names) -> None:
        super().__init__(chosen.listed, chosen.closed, chosen.excluded, chosen.doubtful, chosen.own)
        self.others = others

    def inverted(self) -> NameMask:
        return NameMask(self.others, self)


class Types(Unknown):
    """The type of one column, or with `names`, that of each column of a table."""

    __slots__ = ("names",)

    def __init__(self, names: Names | None) -> None:
        super().__init__()
        self.names = names


class HoldsNumbers(Unknown):
    """A test that is true of the columns that hold numbers."""

    __slots__ = ()


def among(names: Names, wanted: Value) -> Names:
    """`names.isin(wanted)`."""
    keys = column_keys(wanted)
    if not all(isinstance(key, str) for key in keys):
        return names.uncertain(wanted.taints)
    present = [key for key in keys if key in names.listed or not (names.closed or key in names.excluded)]
    return NameMask(Names(present, True, own=names.own).uncertain(wanted.taints), names.minus(keys))


def compared(left: Value, op: str, right: Value) -> Value | None:
    """The result of a test on the names or the types of columns, if that is what it is."""
    if isinstance(left, Names) and op in ("==", "!=") and text_of(right):
        mask = among(left, right)
        return mask.inverted() if op == "!=" and isinstance(mask, NameMask) else mask
    if not isinstance(left, Types) or not keeps_numbers(op, right):
        return None
    return HoldsNumbers() if left.names is None else NameMask(numeric(left.names), left.names.uncertain())


def numeric(names: Names) -> Names:
    """Those of the names whose columns hold numbers."""
    return Names(list(names.listed), names.closed, names.excluded, names.doubtful | {IF_NUMBERS}, names.own)


def keeps_numbers(op: str, types: Value | None) -> bool:
    """Whether `type op types` holds for every column of numbers."""
    words = [_type_name(item) for item in (types.items if isinstance(types, Items) else [types])]
    if op in ("!=", "not in"):
        return bool(words) and all(map(guess.is_text, words))
    return op == "in" and guess.covers_numbers(words)


def _type_name(value: Value | None) -> str:
    """A type is given as text, as a library's class, or as a built-in one."""
    name = value.name if isinstance(value, External) else text_of(value) or getattr(value, "name", "")
    return name.rpartition(".")[2]
