"""What source text says about splits: whether one may be made by hand, and whether it is meant as one."""

from __future__ import annotations

import re
from functools import lru_cache

_DRAWS = ("shuffle(", "permutation(", "randperm(", "random(", "rand(", ".sample(", "from random import")
_HELD_OUT_SIDE = re.compile(r"(?<![a-z])(?:test|val(?![ue])|dev(?![a-z]))")
_UNIT_TEST = re.compile(r"def test_\w+\((self)?\)")
_SCREENS = re.compile(r"\b(dropna|drop_nulls|(is|not)_?(na|nan|null|finite|inf))\(")


def draws_its_rows(call: str) -> bool:
    """Whether a call that gives rows makes them up, as `rng.normal(...)` and `make_blobs(...)` do."""
    return re.search(r"rand|rng|make_|normal|uniform|binomial", call.partition("(")[0]) is not None


def names_usable_rows(name: str, expression: str) -> bool:
    """Whether `valid` stands for the rows without gaps, as in `valid = table.dropna()`, and not for a side."""
    return "valid" in name and "validation" not in name and _SCREENS.search(expression) is not None


@lru_cache(maxsize=64)
def holds_unit_tests(code: str) -> bool:
    """Whether a file has several functions such as `def test_shape():`, which take no data, and asserts in them."""
    return "assert" in code and len(_UNIT_TEST.findall(code)) > 1


def may_split_by_hand(code: str) -> bool:
    """Whether code draws at random and speaks of two sides, as a script that fills `train/` and `val/` does."""
    return any(draw in code for draw in _DRAWS) and "train" in code and _HELD_OUT_SIDE.search(code) is not None
