"""Lists of columns that tests on their names or types pick, as in `df.columns[df.dtypes != "object"]`."""

from __future__ import annotations

import re
from collections.abc import Hashable

from splitlint.domain.columns import IF_NUMERIC, IF_TEXT, MAYBE
from splitlint.domain.objects import External
from splitlint.domain.values import (
    IF_NUMBERS,
    ONLY_TEXT,
    Const,
    Items,
    Names,
    Unknown,
    Value,
    is_none,
    number_of,
    text_of,
)
from splitlint.flow.effects.columns.picking import HoldsNumbers, column_keys
from splitlint.guesses import types as guess

_OPPOSITE = {"==": "!=", "!=": "==", "in": "not in", "not in": "in"}
_OF_A_VARYING_COLUMN: dict[tuple[str, float | None], bool] = {
    ("==", 1): False,
    ("<=", 1): False,
    ("<", 2): False,
    (">", 1): True,
}
_TEXT_TESTS = {"startswith": "^(?:{})", "endswith": "(?:{})$", "contains": "{}"}
_PLAIN_PATTERN = re.compile(r"[\w :^$|-]+|\^?\([\w|]+\)[\w$]*")  # with no repetition, so that matching is quick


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


class Variety(Unknown):
    """How many distinct values a column has. A useful one has more than one."""

    __slots__ = ()


class MayHaveColumn(Unknown):
    """`"age" in df.columns`, where nothing has taken that column away. A list that is filtered so is kept whole."""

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
    if isinstance(left, Names) and op == "!=" and not isinstance(right, (Const, Items, Names)):
        return without_names(left, right)
    if isinstance(left, Names) and op in ("==", "!=") and text_of(right):
        mask = among(left, right)
        return mask.inverted() if op == "!=" and isinstance(mask, NameMask) else mask
    if op in ("in", "not in") and isinstance(right, Names) and _is_text_only(right, left):
        return HoldsNumbers(op == "not in")
    if isinstance(left, Variety) and (test := (op, number_of(right))) in _OF_A_VARYING_COLUMN:
        return HoldsNumbers(_OF_A_VARYING_COLUMN[test])
    if not isinstance(left, Types) or (outcome := _for_numbers(op, right)) is None:
        return None
    if left.names is None:
        return HoldsNumbers(outcome)
    return NameMask(of_type(left.names, outcome), of_type(left.names, not outcome))


def _is_text_only(names: Names, name: Value) -> bool:
    """Whether a list can hold a name only if that column holds text."""
    text = text_of(name)
    is_decided = text is not None and (_surely_has(names, text) or text in names.excluded)
    return ONLY_TEXT in names.doubtful and not is_decided and isinstance(name, (Const, Unknown))


def without_names(names: Names, others: Value) -> Names:
    if isinstance(others, Names) and ONLY_TEXT in others.doubtful:
        return of_type(names.minus([name for name in others.listed if name not in others.doubtful]), numbers=True)
    keys = column_keys(others)
    kept = names.minus(keys).tainted(others.taints)
    return kept if all(isinstance(key, str) for key in keys) else kept.uncertain()


def united(first: Names, second: Names) -> Names:
    """A name is in doubt unless one of the lists surely has it."""
    both = (first, second)
    left_out = [each.excluded for each in both if not each.closed] or [second.excluded]
    excluded = frozenset.intersection(*left_out).difference(first.listed, second.listed)
    of_one_list = sorted(name for name in frozenset.union(*left_out) - excluded if isinstance(name, str))
    listed = list(dict.fromkeys([*first.listed, *second.listed, *of_one_list]))
    marks = first.doubtful | second.doubtful
    doubtful = {name for name in [*listed, *marks & {None}] if not any(_surely_has(each, name) for each in both)}
    is_text = all(ONLY_TEXT in each.doubtful or (each.closed and not each.doubtful) for each in both)
    marks &= {IF_NUMBERS, ONLY_TEXT} if is_text else {IF_NUMBERS}
    return Names(listed, first.closed and second.closed, excluded, marks | doubtful, first.own | second.own)


def _surely_has(names: Names, name: Hashable) -> bool:
    """`None` stands for all the names that are not listed."""
    if name in names.listed:
        return name not in names.doubtful
    return not names.closed and name not in names.excluded and None not in names.doubtful


def of_type(names: Names, numbers: bool) -> Names:
    """Those of the names whose columns hold numbers, or else those whose columns do not."""
    doubtful = names.doubtful | {IF_NUMBERS} if numbers else names.uncertain().doubtful | {ONLY_TEXT}
    return Names(list(names.listed), names.closed, names.excluded, doubtful, names.own)


def presence_by_type(wanted: Value | None, unwanted: Value | None) -> int:
    """How sure it is that a column is left after `select_dtypes`."""
    if not is_none(wanted) and not is_none(unwanted):
        return MAYBE
    outcome = _for_numbers("in", wanted) if is_none(unwanted) else _for_numbers("not in", unwanted)
    return MAYBE if outcome is None else IF_NUMERIC if outcome else IF_TEXT


def matching(names: Names, test: str, args: list[Value]) -> NameMask | None:
    """The mask of `names.duplicated()`, or of a test such as `names.str.startswith("tmp")`."""
    if test == "duplicated":
        return NameMask(Names([], True), names)
    text = text_of(args[0]) if len(args) == 1 and test in _TEXT_TESTS else None
    if text is None or not _PLAIN_PATTERN.fullmatch(text):
        return None
    pattern = re.compile(_TEXT_TESTS[test].format(text))
    hits = [name for name in names.listed if pattern.search(str(name))]
    others = names.minus(hits)
    chosen = names.minus(others.listed)
    chosen.doubtful = others.doubtful = names.doubtful if names.closed else names.doubtful | {None}
    return NameMask(chosen, others)


def shared(names: Names, wanted: Value) -> Names:
    """`names.intersection(wanted)`. Code that asks for columns by name expects to find them."""
    mask = among(names, wanted)
    if not isinstance(mask, NameMask):
        return mask
    unseen = set(mask.listed).difference(names.listed) if None in names.doubtful else ()
    return Names(mask.listed, True, doubtful=names.doubtful.union(unseen) - {None}, own=mask.own)


def _for_numbers(op: str, types: Value | None) -> bool | None:
    """The outcome of `type op types` for every column of numbers, if they agree."""
    return True if _keeps_numbers(op, types) else False if _keeps_numbers(_OPPOSITE.get(op, ""), types) else None


def _keeps_numbers(op: str, types: Value | None) -> bool:
    """Whether `type op types` holds for every column of numbers."""
    words = [type_name(item) for item in (types.items if isinstance(types, Items) else [types])]
    if op in ("!=", "not in"):
        return bool(words) and all(map(guess.is_no_number, words))
    return op == "in" and guess.covers_numbers(words)


def type_name(value: Value | None) -> str:
    """A type is given as text, as a library's class, or as a built-in one."""
    name = value.name if isinstance(value, External) else text_of(value) or getattr(value, "name", "")
    return name.rpartition(".")[2]
