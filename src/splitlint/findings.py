"""Plain data that every layer shares: what was found, where, and how to mend it.

The analysis speaks in `Leak` and `Place` (offsets into the analysed text). Front ends get `Finding` and `Span`
(cells, lines and columns).
"""

from __future__ import annotations

from collections.abc import Mapping
from typing import Literal, NamedTuple

Severity = Literal["note", "warning", "error"]
Confidence = Literal["low", "medium", "high"]

SEVERITIES: tuple[Severity, ...] = ("note", "warning", "error")
CONFIDENCES: tuple[Confidence, ...] = ("low", "medium", "high")

OUTRANKS: Mapping[str, tuple[str, ...]] = {"SPL204": ("SPL601", "SPL301", "SPL302"), "SPL601": ("SPL301", "SPL302")}
"""Where one random split fits several codes, the first is reported and stands for the others."""

ACCEPTED_AS: Mapping[str, tuple[str, ...]] = {
    "SPL201": ("SPL202",),
    "SPL503": ("SPL103", "SPL104", "SPL105"),
    "SPL601": ("SPL203",),
}
"""Codes that 0.1.0 gave some leaks of these kinds. A comment or baseline entry that has one still hides the leak."""

StepRole = Literal[
    "same",  # another statement of the same mistake, grouped into this finding
    "learn",  # a fit or statistic other than the finding's own, such as the one on the training side
    "apply",  # where what was learned is applied to data
    "split",  # the call, slice or mask that holds rows out
    "cv",  # the call that cross-validates, or the `fit` of a search
    "train",  # where a model is fitted
    "score",  # where a model predicts or is scored
    "figure",  # where the figure that the leak inflates is reported
    "choose",  # where code decides by a score
    "order",  # what shows that the rows are ordered in time
    "group",  # what shows several rows per entity
    "maker",  # what makes several rows per entity, and was not followed to the split
    "copy",  # where rows are duplicated or cut into windows
    "column",  # where a column is made
    "load",  # where data is read
    "save",  # where a value is written to a file that other code reads
    "side",  # where rows become a held-out side, or are shuffled to make one
    "flow",  # a statement that the rows pass through
    "option",  # where an option of the finding's call is set
    "call",  # a call of the user's function in which the finding stands
]


class Place(NamedTuple):
    """A range of code points in the `Source.text` of the file at the absolute `path`."""

    path: str
    start: int
    end: int


class Step(NamedTuple):
    """One stop on the path of a leak."""

    role: StepRole
    place: Place
    message: str


class Leak(NamedTuple):
    """What a rule reports.

    `label` is the short text under the marked code. `repair` says what would mend it, as one of the types in
    `domain.repairs`. Those refer to the trace, so a stored leak has only `True` there.
    """

    code: str
    severity: Severity
    confidence: Confidence
    place: Place
    message: str
    label: str
    help: str
    steps: tuple[Step, ...] = ()
    repair: object = None


class Span(NamedTuple):
    """A range as users count it: all 1-based, in code points, within the cell, with an exclusive `end_column`."""

    path: str
    cell: int | None
    line: int
    column: int
    end_line: int
    end_column: int


class Related(NamedTuple):
    """A `Step` with its position worked out."""

    span: Span
    message: str


class Edit(NamedTuple):
    """Put `new` where `old` stands. Both use LF for line ends, whatever the file uses."""

    span: Span
    old: str
    new: str


class Fix(NamedTuple):
    """Edits that together mend one finding."""

    title: str
    edits: tuple[Edit, ...]


class Finding(NamedTuple):
    """A leak or an input problem, ready to show. `merged` are the findings of the same cause that it stands for."""

    code: str
    name: str
    severity: Severity
    confidence: Confidence
    span: Span
    message: str
    label: str
    help: str
    related: tuple[Related, ...] = ()
    fix: Fix | None = None
    merged: tuple[Finding, ...] = ()
