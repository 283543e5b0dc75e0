"""What the flow says about a slip that shows in the text."""

from __future__ import annotations

from itertools import product, starmap
from typing import Any

from splitlint.domain.rows import overlaps, within
from splitlint.domain.sides import MixUp, NamedSide
from splitlint.domain.trace import Trace
from splitlint.rules.exemptions import Exemption, applying
from splitlint.rules.queries import held_out, overlap_exemptions, overlap_sides
from splitlint.rules.queries.overlap import Contamination

_HARMLESS = (
    "labels-kept-back",
    "output-is-an-input",
    "made-up-rows",
    "second-pass-over-training-set",
)
"""The exemptions which say that shared rows do no harm. The others doubt that rows are shared, which the text shows."""

_WITH_A_MODEL = [each for each in overlap_exemptions.EXEMPTIONS if each.name in _HARMLESS]
_WITHOUT_A_MODEL = [each for each in overlap_sides.EXEMPTIONS if each.name in _HARMLESS]


def _is_parted_later(trace: Trace, copy: NamedSide) -> bool:
    """Whether the loaders that follow a dataset serve parts of it which need not overlap."""
    if copy.data.state.batched:
        return False
    later = [each for each in trace.sides.named if each.data.state.batched and each.at.time > copy.at.time]
    loaders = [each for each in later if within(each.data.rows, copy.data.rows)][: overlap_sides.MAX_SIDES]
    pairs = [(a.data.rows, b.data.rows) for a, b in product(loaders, loaders) if a.role == "train" != b.role]
    return not all(starmap(overlaps, pairs))


_PARTED_LATER: Exemption[NamedSide] = Exemption(
    "second-copy-parted-later",
    "the training set is read a second time, as for other transforms, and the two are then given different rows",
    _is_parted_later,
    "correct",
)


def excuses(trace: Trace, mixup: MixUp) -> list[Exemption[Any]]:
    """The exemptions of the overlap that a mix-up leads to, if the flow shows one and all of it is harmless."""
    for side in trace.sides.named:
        if side.at.site == mixup.site and (late := applying(trace, [overlap_sides.AFTER_THE_SCORE], side)):
            return late
        if side.at.site == mixup.site and _PARTED_LATER.applies(trace, side):
            return [_PARTED_LATER]
    found: list[list[Exemption[Any]]] = [
        applying(trace, _WITH_A_MODEL, Contamination(each.trainings[-1], each, None, None))
        for each in held_out.predictions_after_training(trace)
        if overlap_sides.leads_to(trace, mixup, each)
    ]
    found += [
        applying(trace, _WITHOUT_A_MODEL, each)
        for each in overlap_sides.overlapping_sides(trace)
        if each.held.name == mixup.held and each.held.at.site.document is mixup.site.document
    ]
    return found[0] if found and all(found) else []
