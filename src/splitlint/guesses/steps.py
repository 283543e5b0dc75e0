"""What source text says about the steps that train a network, and about the parts of it that they change."""

from __future__ import annotations

import re
from functools import lru_cache

from splitlint.guesses.measures import is_measure
from splitlint.guesses.names import Role, role_of

_UPDATE = re.compile(r"(?i)[\w.]*(?:train_?(?:op|step|on_batch)|optimi[sz]e)\w*")
_FREEZES = re.compile(r"(?i)requires_grad|trainable|freez|frozen|teacher|training ?= ?False|\w\.\w+\.parameters\(")


def are_one_step(first: str, second: str) -> bool:
    """Whether two calls name the same update, as `sess.run([train_op, loss])` and `sess.run(train_op)` do."""
    return not set(_UPDATE.findall(first)).isdisjoint(_UPDATE.findall(second))


def side_of_results(text: str, offset: int) -> Role | None:
    """The side of the figures that the call at this offset gives, as in `_, test_loss = ...`."""
    targets = re.findall(r"\w+", text[text.rfind("\n", 0, offset) + 1 : offset].partition("=")[0])
    sides = {role_of(name.removesuffix("_val")) for name in targets if is_measure(name)}
    return sides.pop() if len(sides) == 1 else None


def spares_its_parts(method: str) -> bool:
    """Whether a network copies what it is given, or lets no gradient reach it."""
    return re.search("no_grad|detach|copy|state_dict", method) is not None


@lru_cache(maxsize=64)
def may_freeze_a_part(code: str) -> bool:
    """Whether code may keep some of a network's weights as they are."""
    return _FREEZES.search(code) is not None
