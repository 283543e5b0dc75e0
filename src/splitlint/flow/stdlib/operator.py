"""`operator.itemgetter`, which picks rows or fields."""

from __future__ import annotations

from splitlint.domain.values import Items, Unknown, Value
from splitlint.flow.effects.call import Arguments
from splitlint.flow.interpreter.extensions import Callback, emulates
from splitlint.flow.interpreter.machine import Interpreter
from splitlint.flow.interpreter.members import get_item


@emulates("operator.itemgetter")
def _itemgetter(it: Interpreter, keys: Arguments) -> Value:
    def pick(given: Arguments) -> Value:
        picked = [get_item(it, owner, key, keys.site, given.site) for owner in given.args[:1] for key in keys.args]
        if keys.open or len(picked) < 2:
            return picked[0] if picked else Unknown()
        return Items(picked, "tuple")

    return Callback(pick)
