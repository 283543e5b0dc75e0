"""Statements that are meant for a held-out side and are written with the training side, as a pasted line often is.

Each shows in the text of one file, so it is found even where the rows or the model cannot be followed.
"""

from __future__ import annotations

from functools import lru_cache

from splitlint.domain.sides import MixUp
from splitlint.flow.interpreter.mixups.file import File
from splitlint.flow.interpreter.mixups.lists import listed_for_both_sides
from splitlint.flow.interpreter.mixups.swaps import read_in_place_of_a_side
from splitlint.flow.interpreter.mixups.twins import made_in, written_like_the_training_side
from splitlint.guesses import mixups as guess
from splitlint.guesses.unit_tests import holds_unit_tests
from splitlint.syntax import nodes

MAX_REMEMBERED = 64  # files, since many scripts import the same ones


@lru_cache(maxsize=MAX_REMEMBERED)
def mixups_in(document: nodes.Module) -> list[MixUp]:
    if not guess.speaks_of_both_sides(document.text) or holds_unit_tests(document.text):
        return []
    file = File(document)
    named = made_in(file)
    made = [*written_like_the_training_side(file, named), *listed_for_both_sides(file, named)]
    return made + [read for read in read_in_place_of_a_side(file) if not any(m.site.holds(read.site) for m in made)]
