"""Statistics that are handed to an object or to unknown code, as in `Normalize(mean, std)`, shape its output."""

from __future__ import annotations

from splitlint.domain.data import Data
from splitlint.domain.objects import Instance
from splitlint.domain.taints import Influence, Taints, pick
from splitlint.domain.values import Items, Value, taints_of
from splitlint.guesses.scaling import is_a_moment


def moments_among(values: list[Value]) -> Taints:
    """The means and spreads among arguments, or within the transformers among them, that are yet to be applied."""
    steps = [step for value in values for step in (value.items if isinstance(value, Items) else [value])]
    fields = [field for step in steps for field in (step.attributes.values() if isinstance(step, Instance) else [step])]
    influences = pick(taints_of([field for field in fields if not isinstance(field, Data)]), Influence)
    return frozenset(
        each
        for each in influences
        if not each.how and each.learning.kind == "statistic" and is_a_moment(each.learning.site.text)
    )
