"""A learning that saw held-out rows."""

from __future__ import annotations

from typing import NamedTuple

from splitlint.domain.columns import Column
from splitlint.domain.data import Data
from splitlint.domain.events import Prediction, Split, Training
from splitlint.domain.rows import Overlap, Piece, Rows, cuts_of, overlap, overlaps, sources, within
from splitlint.domain.site import Site
from splitlint.domain.taints import Influence, Learning
from splitlint.domain.trace import Trace
from splitlint.rules.exemptions import Exemption
from splitlint.rules.queries.evaluations import is_put_to_use, stays_in_fit


class Exposure(NamedTuple):
    """One learning, and the held-out rows that it saw. `others` are the rest of the same mistake."""

    influence: Influence
    rows: Rows
    split: Split | None
    training: Training | None
    prediction: Prediction | None
    inputs: Data
    labels: Data | None
    used_at: Site | None = None  # where the result is saved or applied, if no model is in sight
    is_alone: bool = False  # it saw held-out rows only, though no training is in sight to compare with
    code: str = ""
    exemptions: tuple[Exemption[Exposure], ...] = ()
    others: tuple[Learning, ...] = ()

    @property
    def learning(self) -> Learning:
        return self.influence.learning

    @property
    def site(self) -> Site:
        """Where the rows are held out."""
        event = self.split or self.prediction
        return event.at.site if event else self.used_at or self.learning.site

    @property
    def reached(self) -> list[Column]:
        """The inputs that the learning shapes."""
        return [column for column in self.inputs.table.every() if self.influence in column.taints]

    @property
    def is_own_side(self) -> bool:
        """Whether it saw held-out rows only."""
        if self.training is None:
            return self.is_alone
        trained = self.training.inputs.rows
        if self.influence in self.training.inputs.taints and not within(self.learning.rows, self.rows):
            return False
        return not has_seen(self.learning, trained, self.split) and not self._precedes_a_split_like_that_of(trained)

    def _precedes_a_split_like_that_of(self, trained: Rows) -> bool:
        """Whether the data was read again for the evaluation, learned from, and then cut by the training's own code."""
        later = {
            cut.site for cut in cuts_of(self.rows) if cut.kind == "random" and cut not in cuts_of(self.learning.rows)
        }
        reads = {(source.site, source.name) for source in sources(trained)}
        is_read_again = any((source.site, source.name) in reads for source in sources(self.learning.rows))
        return is_read_again and any(cut.site in later for cut in cuts_of(trained))

    @property
    def encodes_label(self) -> bool:
        return self.code == "SPL503"


def has_seen(learning: Learning, rows: Rows, split: Split | None) -> bool:
    """Whether it saw some of the rows. Whichever an unknown step gave it, a later random split scatters them."""
    answer = overlap(learning.rows, rows)
    if answer is Overlap.NO:
        return _has_pooled_their_files(learning, rows)
    if answer is Overlap.YES or any(_holds_windows_of(piece, seen) for piece in rows for seen in learning.rows):
        return True
    if split is None or split.cut.kind not in ("random", "fold") or learning.time > split.at.time:
        return False
    known = (
        Piece(source, tuple(side for side in sides if side[0].kind != "opaque")) for source, sides in learning.rows
    )
    return overlaps(frozenset(known), rows)


def _has_pooled_their_files(learning: Learning, rows: Rows) -> bool:
    """Whether it learned from all the tables of a listing together, and the rows are some of them, read again."""
    goes_on = ".partial_fit" in learning.site.text
    pooled = [
        source.files
        for source, sides in learning.rows
        if source.files and not sides and (goes_on or source.loaded_in not in learning.iterations)
    ]
    read = [source.files for source in sources(rows) if source.files] if pooled else []
    return any(path == other and overlaps(listed, picked) for path, listed in pooled for other, picked in read)


def _holds_windows_of(piece: Piece, seen: Piece) -> bool:
    """Whether a piece was taken from another by way of windows, which leave its start unplaced."""
    starts = [cut for cut, side in piece.sides if side and cut.kind == "position" and not (cut.at or cut.position)]
    unplaced = {(cut.site, cut.family) for cut in starts}
    return (
        bool(starts)
        and piece.source is seen.source
        and all((cut, side) in piece.sides or (side and (cut.site, cut.family) in unplaced) for cut, side in seen.sides)
    )


def has_figure(trace: Trace, exposure: Exposure) -> bool:
    if exposure.prediction is not None:
        return not stays_in_fit(trace, exposure.prediction.at.time)
    split = exposure.split
    return split is None or (is_put_to_use(trace, split) and not stays_in_fit(trace, split.at.time))
