"""Taking a part of an image."""

from __future__ import annotations

from splitlint.domain.values import Items, Value
from splitlint.flow.effects.call import Call, effect
from splitlint.flow.effects.rows.recordings import note_excerpt
from splitlint.flow.effects.unknown import passed_through


@effect("crops")
def _crops(call: Call) -> Value:
    corners = [corner for box in call.arguments.values() for corner in (box.items if isinstance(box, Items) else [box])]
    note_excerpt(call.run, corners)
    return passed_through(call.run, call.name, call.arguments)
