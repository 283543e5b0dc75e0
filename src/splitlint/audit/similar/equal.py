"""Equal rows, and whether they are copies or coincidences.

A table of a few coarse columns has equal rows by chance. It then also has near misses: rows that are equal but for
one value. Copies in a rich table have none. So the near misses say how many equal rows to expect, with no assumption
that the columns are independent.
"""

from __future__ import annotations

from collections.abc import Iterable
from functools import cached_property

import numpy as np
import polars as pl
from scipy.special import gammainc

from splitlint.audit.data import Floats, Hashes, Mask, Pairs, Rows
from splitlint.audit.similar.blocks import blocks

DIGITS = 12  # a float's last digits do not survive a spreadsheet, or every CSV parser
MARGIN = 5  # equal rows are copies where there are this many times more than chance gives...
SIGNIFICANCE = 0.002  # ...and chance would give as many this rarely
REPEATS = 5  # where the average row stands this often, the table only lists combinations
NEARLY_ALL = 0.9
IDENTIFYING_LENGTH = 16
SAMPLE = 20_000
BLOCK_SAMPLE = 4000


def rounded(frame: pl.DataFrame) -> pl.DataFrame:
    return frame.with_columns(pl.col(pl.Float64).round_sig_figs(DIGITS))


class EqualRows:
    """The rows of a `rounded` frame, compared on all of its columns."""

    def __init__(self, frame: pl.DataFrame) -> None:
        self._frame = frame
        self._keys = self._sum(range(frame.width))
        self._empty = frame.select(pl.all_horizontal(pl.all().is_null())).to_series().to_numpy()

    def originals(self, rows: Rows, among: Rows) -> Rows:
        """For each of `rows`, the first row of `among` that equals it, else -1. Empty rows equal none."""
        known = pl.DataFrame({"key": self._keys[among], "row": among})
        wanted = pl.DataFrame({"key": self._keys[rows]})
        known = known.join(wanted, on="key", how="semi").group_by("key").min()
        found: Rows = wanted.join(known, on="key", how="left", maintain_order="left")["row"].fill_null(-1).to_numpy()
        return np.where(self._empty[rows], -1, found)

    def copies(self, rows: Rows, among: Rows, matched: Mask) -> Mask:
        """Which of the `matched` rows chance does not explain. `rows` may be `among` itself."""
        certain: Mask = matched & self._identified[rows]
        if not (matched & ~certain).any() or self._distinct * REPEATS <= self._frame.height:
            return certain
        if rows is not among:
            # Training rows meet each other by chance as often as they meet held-out rows.
            repeats = np.count_nonzero(~pl.Series(self._keys[among]).is_unique().to_numpy())
            if _surprising(matched.sum(), (repeats + 2) * len(rows) / len(among)):
                return matched
        return certain | self._beyond_near_misses(rows, among, matched & ~certain)

    def confirmed(self, pairs: Pairs, among: Rows) -> Pairs:
        """Of pairs that share a unique id, the equal ones, unless unrelated rows would be equal as often."""
        is_equal = (self._keys[pairs.left] == self._keys[pairs.right]) & ~self._empty[pairs.left]
        observed = int(is_equal.sum())
        expected = _occurrences(self._keys[pairs.left], self._keys[among]).sum() / len(among)
        is_rule = observed >= NEARLY_ALL * len(is_equal) and observed > expected
        return pairs.where(is_equal & (is_rule or _surprising(observed, expected)))

    def _beyond_near_misses(self, rows: Rows, among: Rows, matched: Mask) -> Mask:
        """Go from the rarest rows to the commonest, and stop where chance catches up with the matches."""
        stride = len(rows) // SAMPLE + 1
        probes = rows[::stride]
        judged = np.concatenate([probes, rows[matched]])
        equal = _occurrences(self._keys[probes], self._keys[among])
        commonness = np.zeros(len(judged))
        by_block = []
        for block in self._blocks:
            hashes = self._sum(block)
            times = _occurrences(hashes[judged], hashes)
            if times[0] == len(hashes):
                continue
            commonness += np.log((times - 0.5) / len(hashes))
            rest = self._keys - hashes
            misses = _occurrences(rest[probes], rest[among]) - equal
            # Had this value been drawn afresh, these are the odds that a near miss would have been a match.
            by_block.append(misses * (times[: len(probes)] - 1) / (len(hashes) - times[: len(probes)]))
        if len(by_block) < 2:
            return np.zeros_like(matched)
        of_probes, of_matches = commonness[: len(probes)], commonness[len(probes) :]
        order, limits = np.argsort(of_probes), np.sort(of_matches)
        reach = np.searchsorted(of_probes[order], limits + np.log(2), side="right")
        totals = np.array([np.append(0, np.cumsum(column[order]))[reach] for column in by_block])
        # The second highest: copies that differ in their label alone must not pass for chance.
        expected = np.sort(totals, axis=0)[-2] * stride
        observed = np.searchsorted(limits, limits, side="right")
        best = np.argmax(observed - MARGIN * expected)
        copies = np.zeros_like(matched)
        copies[matched] = of_matches <= limits[best]
        # Where most matches are coincidences, the rarest of them look like copies, so ask for much more.
        doubtful = len(np.unique(self._keys[rows[matched & ~copies]])) > observed[best] / 2
        chance = MARGIN * expected[best] + 1 if doubtful else expected[best]
        return copies & _surprising(observed[best], chance)

    def _sum(self, positions: Iterable[int]) -> Hashes:
        """A hash of these columns, which can be subtracted from that of the whole row."""
        total = np.zeros(self._frame.height, np.uint64)
        for position in positions:
            total += self._hash(position)
        return total

    def _hash(self, position: int) -> Hashes:
        hashes: Hashes = self._frame.to_series(position).hash().to_numpy()
        # polars' hashes are not made for adding up, so mix each with its column's position.
        hashes = (hashes ^ (hashes >> np.uint64(32)) ^ np.uint64(position + 1)) * np.uint64(0x9E3779B97F4A7C15)
        return (hashes ^ (hashes >> np.uint64(29))) * np.uint64(0xBF58476D1CE4E5B9 + 2 * position)

    @cached_property
    def _blocks(self) -> list[list[int]]:
        distinct = pl.Series(self._keys).arg_unique()
        return blocks(self._frame[distinct.gather_every(len(distinct) // BLOCK_SAMPLE + 1)])

    @cached_property
    def _distinct(self) -> int:
        return pl.Series(self._keys).n_unique()

    @cached_property
    def _identified(self) -> Mask:
        """Rows with a long value in a column of free text, which nobody writes twice by chance."""
        identified = np.zeros(self._frame.height, np.bool_)
        for column in self._frame.select(pl.col(pl.String)):
            long = (column.str.len_bytes() >= IDENTIFYING_LENGTH).fill_null(False)
            if long.any() and column.n_unique() * 2 > max(self._distinct, self._frame.height / REPEATS):
                identified |= long.to_numpy()
        return identified


def _occurrences(wanted: Hashes, pool: Hashes) -> Floats:
    keys = pl.DataFrame({"key": wanted})
    counts = pl.DataFrame({"key": pool}).filter(pl.col("key").is_in(keys["key"].implode())).group_by("key").len()
    return keys.join(counts, on="key", how="left", maintain_order="left")["len"].fill_null(0).to_numpy().astype(float)


def _surprising(observed: float, expected: float) -> bool:
    """`gammainc` is the chance that a Poisson count with this mean reaches `observed`."""
    return bool(observed >= MARGIN * expected and gammainc(observed, expected) < SIGNIFICANCE)
