"""What source text says about splits: whether one may be made by hand, and whether it is meant as one."""

from __future__ import annotations

import re

from splitlint.guesses.sides import QUOTED

_DRAWS = (
    "shuffle(",
    "permutation(",
    "randperm(",
    "random(",
    "rand(",
    "random.choice(",
    ".sample(",
    "from random import",
)
_HELD_OUT_SIDE = re.compile(r"(?<![a-z])(?:test|val(?![ue])|dev(?![a-z]))")
_SLICE = r"(?:\[[^][\n:]{1,80}:|\[:[^],\n]|\.(?:take|head|tail|select)\()"
_FILLS = rf"\w*(?:\.append\(|\.extend\(| \+= | ?= ?[\w.]+{_SLICE})"
_FILLS_TRAINING = re.compile(f"train{_FILLS}")
_FILLS_HELD_OUT = re.compile(f"(?:val(?!ue)|test){_FILLS}")
_SLICES_BY_SIDE = re.compile(
    rf"""(?:(?:train(?:ing)?|val\w*|test)["']|train):\n(?:.*\n){{0,3}}?.*{_SLICE}|\] if [^\n]*train[^\n]*{_SLICE}"""
)
_TWO_SIDES = re.compile(r"train\w*, ?[\w.]*(?:val(?!ue)|test)")
_SCREENS = re.compile(r"\b(dropna|drop_nulls|(is|not)_?(na|nan|null|finite|inf))\(")


def draws_its_rows(call: str) -> bool:
    """Whether a call that gives rows makes them up, as `rng.normal(...)` and `make_blobs(...)` do."""
    return re.search(r"rand|rng|make_|normal|uniform|binomial", call.partition("(")[0]) is not None


def only_sounds_like_a_side(name: str, expression: str) -> bool:
    """Whether a name is that of a flag for each row, as `is_test` is, or `valid` stands for the rows without gaps."""
    if name.startswith(("is_", "has_")):
        return True
    return "valid" in name and "validation" not in name and screens_for_gaps(expression)


def screens_for_gaps(code: str) -> bool:
    return _SCREENS.search(code) is not None


def may_split_by_hand(code: str) -> bool:
    """Whether code has two sides and draws at random or standardises, or fills each, or slices by the one asked for."""
    if "train" not in code:
        return False
    if any(draw in code for draw in _DRAWS) and _HELD_OUT_SIDE.search(code):
        return True
    if ".std(" in code and _TWO_SIDES.search(code):
        return True
    return bool(_SLICES_BY_SIDE.search(code) or (_FILLS_TRAINING.search(code) and _FILLS_HELD_OUT.search(code)))


def is_assigned_for_training(text: str, offset: int) -> bool:
    """Whether the line at this offset assigns or adds to a name such as `train` or `x_train`."""
    targets, *rest = re.split(r"=|\.(?:append|extend)\(", text[text.rfind("\n", 0, offset) + 1 : offset], maxsplit=1)
    return bool(rest) and "train" in targets.lower()


def depends_on_the_side(call: str) -> bool:
    """Whether a call that reads rows is told which side is asked for, as `read(f"{mode}.csv")` is."""
    return (
        re.search(r"(?i)(?<![a-z.])(?:split|mode|phase|stage|subset|partition|flag)\b|train(?:ing)?[=,)]", call)
        is not None
    )


def reads_one_place(call: str) -> bool:
    """Whether a call reads a path that is written out, or that settings hold. A variable may differ by side."""
    names = re.findall(r"(?<![\w.])[^\W\d][\w.]*(?![\w.(=])", QUOTED.sub("", call))
    is_given = bool(names) or QUOTED.search(call) is not None
    return is_given and "{" not in call and all("." in name and not name.startswith("self.") for name in names)


def only_tests_the_side(test: str, code: str) -> bool:
    """Whether the variable in a test such as `split == "train"` serves nothing else, such as a key or a filter."""
    tested = re.match(r"(?:not )?(\w+)(?: [=!]= |$)", test)
    if tested is None:
        return False
    uses = re.findall(rf"(?m)^.*(?<![\w.]){tested[1]}\b.*", code)
    harmless = rf"""\s*(?:def .*|#.*|(?:el)?if (?:not )?{tested[1]}(?: [=!]= ["']\w+["'])?:.*)"""
    return all(re.fullmatch(harmless, line) for line in uses)
