"""SPL701: held-out rows that are also in training."""

from __future__ import annotations

from collections.abc import Sequence
from typing import NamedTuple

import numpy as np

from splitlint.audit.checks import EXAMPLES, CheckOutcome, example, finding, preview, where
from splitlint.audit.checks.ids import names_entities, restarts
from splitlint.audit.data import AuditData, Pairs, Rows, Side
from splitlint.audit.similar.equal import EqualRows, rounded
from splitlint.audit.wording import count, listing, quote, share
from splitlint.findings import Confidence, Finding

HELP = "drop the duplicates before splitting, or split by the ids that `--write-groups FILE` writes"
RELABELLED_HELP = f"decide which label is right; then {HELP}"
LABEL_NAMES = ("label", "labels", "target", "class", "y")


class Match(NamedTuple):
    """Rows paired with the rows that they copy, and those that equal another by chance."""

    copies: Pairs
    coincidences: Pairs
    columns: list[str]


class Duplicates:
    """Compares rows without their ids. Where too little is left to tell them apart, entity ids count too."""

    def __init__(self, data: AuditData) -> None:
        self._data = data
        self._values = rounded(data.values)
        roles = data.roles
        entities = [name for name in roles.ids if names_entities(data, name)]
        self._row_ids = [name for name in roles.ids if name not in entities]
        self._label = roles.target or next((name for name in roles.compared if name.lower() in LABEL_NAMES), None)
        self._choices = [roles.compared] if roles.compared else []
        if entities:
            self._choices.append(entities + roles.compared)
        self._compared: dict[tuple[str, ...], EqualRows] = {}
        self._across = [self._with_shared_ids(self._match(side.rows, data.train.rows), side) for side in data.held_out]
        self._relabelled = [self._under_other_label(*pair) for pair in zip(data.held_out, self._across, strict=True)]
        #: The held-out rows that are reported as copies.
        self.copied = data.mask(Pairs.join([*(match.copies for match in self._across), *self._relabelled]).left)

    def outcome(self) -> CheckOutcome:
        data = self._data
        if not self._choices:
            return CheckOutcome(notes=["duplicates were not looked for: the sides have no column in common but ids"])
        findings, notes = [], []
        for side, match, relabelled in zip(data.held_out, self._across, self._relabelled, strict=True):
            if len(match.copies.left):
                confidence: Confidence = "medium" if len(match.coincidences.left) else "high"
                findings.append(self._finding(side, match.copies, match.columns, confidence))
            elif not len(relabelled.left) and (
                left_out := [name for name in data.roles.ids if name not in match.columns]
            ):
                notes.append(f"left out of the search for duplicates, as ids: {listing(left_out)}")
            if len(relabelled.left):
                findings.append(self._relabelled_finding(side, relabelled, match.columns))
            if by_chance := len(match.coincidences.left):
                findings.append(self._finding(side, match.coincidences, match.columns, "low"))
                notes.append(
                    f"equal to a training row, but likely by chance: {count(by_chance, 'row')} of {side.name} "
                    "(shown with `--min-confidence low`)"
                )
        return CheckOutcome(findings, notes)

    def links(self) -> list[Pairs]:
        """Copies on either side as well, since a new split would part them."""
        every = np.arange(self._data.values.height)
        return [*self._relabelled, *(match.copies for match in (*self._across, self._match(every, every)))]

    def _equal_in(self, columns: Sequence[str]) -> EqualRows:
        key = tuple(columns)
        if key not in self._compared:
            self._compared[key] = EqualRows(self._values[list(columns)])
        return self._compared[key]

    def _same_id(self, side: Side, columns: Sequence[str]) -> Pairs:
        """The held-out rows that equal, in these columns, the training row with their own unique id."""
        data = self._data
        found = []
        for name in self._row_ids:
            pairs = Pairs(side.rows, self._equal_in([name]).originals(side.rows, data.train.rows))
            if (pairs.right >= 0).any() and not restarts(data, name, side.rows):
                found.append(self._equal_in(columns).confirmed(pairs.where(pairs.right >= 0), data.train.rows))
        return Pairs.join(found)

    def _with_shared_ids(self, match: Match, side: Side) -> Match:
        """Equal values may be chance, but not together with the same id."""
        if not len(match.coincidences.left):
            return match
        copies = _each_once(self._same_id(side, match.columns), match.copies)
        return Match(copies, match.coincidences.where(~np.isin(match.coincidences.left, copies.left)), match.columns)

    def _under_other_label(self, side: Side, match: Match) -> Pairs:
        """The held-out rows that copy a training row in all but the label."""
        columns = [name for name in match.columns if name != self._label]
        if not columns or columns == match.columns:
            return Pairs.join([])
        equal, train = self._equal_in(columns), self._data.train.rows
        originals = equal.originals(side.rows, train)
        matched = (originals >= 0) & ~np.isin(side.rows, Pairs.join([match.copies, match.coincidences]).left)
        if not matched.any():
            return Pairs.join([])
        by_id = self._same_id(side, columns)
        by_values = Pairs(side.rows, originals).where(equal.copies(side.rows, train, matched))
        return _each_once(by_id.where(np.isin(by_id.left, side.rows[matched])), by_values)

    def _match(self, rows: Rows, among: Rows) -> Match:
        best = Match(Pairs.join([]), Pairs.join([]), [])
        for choice, columns in enumerate(self._choices):
            equal = self._equal_in(columns)
            originals = equal.originals(rows, among)
            matched = (originals >= 0) & (originals != rows)
            copies = equal.copies(rows, among, matched) if self._data.kind == "table" else matched
            pairs = Pairs(rows, originals)
            match = Match(pairs.where(copies), pairs.where(matched & ~copies), columns)
            if not choice or len(match.copies.left) > len(best.copies.left):
                best = match
            if not len(match.coincidences.left):
                break
        return best

    def _finding(self, side: Side, pairs: Pairs, columns: list[str], confidence: Confidence) -> Finding:
        data = self._data
        rows, originals = pairs
        message = f"{side.name} shares {share(len(rows), len(side.rows), data.unit)} with {data.train.name}"
        if data.kind == "table":
            message += f", equal in {count(len(columns), 'column')}"
            message += ", likely by chance" if confidence == "low" else ""
            left_out = [name for name in data.roles.ids if name not in columns]
            message += f" (left out as ids: {listing(left_out)})" if left_out else ""
        elif self._label and (differing := self._differing_labels(pairs)):
            message += f", {differing:,} of them under another {quote(self._label)}"
        examples = [
            example(data, row, f"same as {where(data, original)}{preview(data, row, columns)}")
            for row, original in zip(rows[:EXAMPLES], originals, strict=False)
        ]
        return finding("SPL701", data.span(rows[0]), message, HELP, examples, confidence)

    def _differing_labels(self, pairs: Pairs) -> int:
        labels = self._data.values[str(self._label)]
        return int((labels.gather(pairs.left) != labels.gather(pairs.right)).sum())

    def _relabelled_finding(self, side: Side, pairs: Pairs, columns: list[str]) -> Finding:
        data, label = self._data, str(self._label)
        rows, originals = pairs
        message = (
            f"{side.name} shares {share(len(rows), len(side.rows), data.unit)} with {data.train.name} under another "
            f"label: equal in {count(len(columns) - 1, 'column')}, but not in {quote(label)}"
        )
        examples = [
            example(
                data,
                row,
                f"same as {where(data, original)}, but {quote(label)} is {quote(data.saved(row, label))} here "
                f"and {quote(data.saved(original, label))} there",
            )
            for row, original in zip(rows[:EXAMPLES], originals, strict=False)
        ]
        return finding("SPL701", data.span(rows[0]), message, RELABELLED_HELP, examples, "medium")


def _each_once(*found: Pairs) -> Pairs:
    """Each left row, in order, with the first partner that was found for it."""
    pairs = Pairs.join(found)
    rows, first = np.unique(pairs.left, return_index=True)
    return Pairs(rows, pairs.right[first])
