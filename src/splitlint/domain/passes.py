"""What one pass of a loop has done so far."""

from __future__ import annotations

from dataclasses import dataclass

from splitlint.domain.rows import Rows
from splitlint.domain.site import Site


@dataclass(slots=True)
class OpenedFile:
    """The file that a pass reads. A recording is of one person or event, while a table may be a shard of many."""

    is_recording: bool = False
    rows: Rows = frozenset()  # the samples or planes of a recording, unless it is itself a row
    is_in_a_subfolder: bool = False
    is_in_a_table: bool = False  # a row of a table names it
    is_a_row: bool = False  # it is no file, but one row of some data, such as a trial
    entity: str | None = None  # what its name says that it is the file of, such as a subject
    is_cut: bool = False  # into segments, frames or planes
    is_cut_by_hand: bool = False  # by slices in a loop, whose results may be the features of one row
    pieces_at: Site | None = None  # where its pieces go into a list of their own
