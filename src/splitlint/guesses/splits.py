"""Whether code that calls no library to split its rows may still do so by hand."""

from __future__ import annotations

import re

_DRAWS = ("shuffle(", "permutation(", "randperm(", "random(", "rand(", ".sample(", "from random import")
_HELD_OUT_SIDE = re.compile(r"(?<![a-z])(?:test|val(?![ue])|dev(?![a-z]))")


def may_split_by_hand(code: str) -> bool:
    """Whether code draws at random and speaks of two sides, as a script that fills `train/` and `val/` does."""
    return any(draw in code for draw in _DRAWS) and "train" in code and _HELD_OUT_SIDE.search(code) is not None
