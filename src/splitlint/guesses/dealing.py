"""What the names in the arms of an `if` say about whether it sends an example to one side or the other."""

from __future__ import annotations

import re

from splitlint.guesses.names import role_of, words

_SIDES = (("validation", "test"), ("train",))
_OTHER_ARM = re.compile(r"(?m)^[ \t]*el(?:se:|if )")
_NAME = re.compile(r"""["'][\w/.]+["']|\w+""")
_REBINDS = re.compile(r"""(?m)^[ \t]*[\w.]+ = ([\w."']+)$""")


def held_out_arm(statement: str) -> bool | None:
    """Whether the first arm is that of the held-out side, or `None` if the arms do not pick between two sides.

    Either each names its side, or one swaps a destination for a held-out one, as `writer = val_writer` does.
    """
    first, *rest = _OTHER_ARM.split(statement.partition("\n")[2], maxsplit=1)
    arms = (first, "".join(rest))
    held, trains = ([any(_side(name) in roles for name in _NAME.findall(arm)) for arm in arms] for roles in _SIDES)
    at = 0 if held[0] and not trains[0] else 1
    swaps = any(_side(name) in _SIDES[0] for name in _REBINDS.findall(arms[at]))
    return not at if held[at] and (trains[1 - at] or swaps) else None


def _side(name: str) -> str | None:
    """A bare `val` may be any value."""
    return role_of(name) if not name.isidentifier() or len(words(name)) > 1 else None
