"""Lists of subjects, sequences or files that are written out for each side, and have an item in common."""

from __future__ import annotations

from collections import defaultdict
from collections.abc import Iterator
from itertools import permutations

from splitlint.domain.sides import MixUp
from splitlint.flow.interpreter.mixups.file import File
from splitlint.flow.interpreter.mixups.twins import Made
from splitlint.guesses import mixups as guess
from splitlint.guesses.names import role_of
from splitlint.syntax import nodes

MIN_LISTED = 3  # training items; two may be the bounds of a stretch


def listed_for_both_sides(file: File, named: list[Made]) -> Iterator[MixUp]:
    """Each list must have items of its own too. One that lies within the other may be taken out of it later."""
    blocks: dict[object, list[Made]] = defaultdict(list)
    for made in named:
        if guess.lists_units(made.name):
            blocks[made.statement[1:]].append(made)
    for block in blocks.values():
        names = [made.name for made in block]
        for twin, held in permutations([made for made in block if names.count(made.name) == 1], 2):
            role = role_of(held.name)
            if role and role != "train" and guess.are_twin_names(twin.name, held.name, role):
                trained, items = _items(twin.value), _items(held.value)
                shared = [item for value, item in items.items() if value in trained]
                if len(trained) >= MIN_LISTED and 0 < len(shared) < min(len(items), len(trained)):
                    yield MixUp("listed", file.site(shared[0]), held.name, role, twin.name, file.site(twin.value))


def _items(node: nodes.Expr) -> dict[object, nodes.Expr]:
    """The constants in a display, which may be put into a set or an array."""
    if isinstance(node, nodes.Call) and len(node.args) == 1 and guess.only_holds_items(nodes.last_name(node.func)):
        node = node.args[0]
    items = node.items if isinstance(node, nodes.Sequence) else []
    constants = [item for item in items if isinstance(item, nodes.Constant)]
    return {item.value: item for item in constants} if len(constants) == len(items) else {}
