"""What the settings of a function or a dataset say about whether its windows overlap."""

from __future__ import annotations

from collections.abc import Mapping

from splitlint.domain.values import Value, flag_of, is_none
from splitlint.flow.effects.rows.places import linear_of
from splitlint.guesses.repeats import sets_the_overlap


def sets_an_overlap(settings: Mapping[str, Value]) -> bool | None:
    """Whether there is an overlap that is not zero, or a stride that is not known to reach the width.

    It is `None` where there is no such setting.
    """
    for name, value in settings.items():
        setting = None if is_none(value) else sets_the_overlap(name)
        if setting == "overlap":
            return flag_of(value) is not False
        if setting == "stride":
            spare = [linear_of(other) - linear_of(value) for key, other in settings.items() if key != name]
            return not any(each.constant is not None and each.constant <= 0 for each in spare)
    return None
