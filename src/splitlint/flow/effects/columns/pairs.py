"""Inputs and labels that are put together under those names, for a model that may be out of sight."""

from __future__ import annotations

from splitlint.domain.data import Data
from splitlint.domain.events import Training
from splitlint.domain.lineage import ColumnPosition
from splitlint.domain.site import Site
from splitlint.domain.values import Entries
from splitlint.flow.effects.learning.scoring import unseen_model
from splitlint.flow.run import Run
from splitlint.guesses import names as guess


def note_pair(run: Run, entries: Entries, site: Site) -> None:
    """Record `{"inputs": table[:, :-1], "targets": table[:, 0]}`. Columns with names may still be picked later."""
    tables = {key: value for key, value in entries.entries.items() if isinstance(value, Data) and isinstance(key, str)}
    inputs = next((key for key in tables if guess.is_inputs(key)), None)
    labels = next((tables[key] for key in tables if guess.is_label(key) and _is_taken_by_position(tables[key])), None)
    if inputs is not None and labels is not None:
        pair = Training(run.moment(site), unseen_model(site), tables[inputs].copy(), labels.copy(), "", inputs)
        run.trace.pairs.append(pair)


def _is_taken_by_position(labels: Data) -> bool:
    tokens = labels.table.merged().equivalents
    return labels.state.granularity == "table" and any(isinstance(token, ColumnPosition) for token in tokens)
