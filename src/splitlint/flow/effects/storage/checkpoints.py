"""Checkpoints that a process saves under a name that varies, such as `epoch_{n}.pt`, and loads by another value."""

from __future__ import annotations

import posixpath
import re

from splitlint.domain.events import Training
from splitlint.domain.models import Estimator
from splitlint.domain.objects import Instance
from splitlint.domain.rows import cuts_of
from splitlint.domain.values import Entries, Value
from splitlint.flow.effects.storage.locations import Location
from splitlint.flow.run import Run, Saved


def own_checkpoint(run: Run, wanted: Location) -> Saved | None:
    """The last checkpoint of the training at hand whose path has the form of the wanted one."""
    for (location, process), saved in reversed(run.files.local.items()):
        if process == run.process_id and isinstance(location, Location) and location.unknowns:
            training = _last_training(saved.value)
            if training and _is_at_hand(run, training) and _has_the_form(wanted, location):
                return saved
    return None


def _last_training(value: Value | None) -> Training | None:
    parts = value.contents() if isinstance(value, Entries) else [value]
    models = (part.model if isinstance(part, Instance) else part for part in parts)
    return next((model.trainings[-1] for model in models if isinstance(model, Estimator) and model.trainings), None)


def _is_at_hand(run: Run, training: Training) -> bool:
    """What varies in the name may be the fold or the run, so the checkpoint must be of this one."""
    if not all(iteration in training.at.iterations for iteration in run.iterations):
        return False
    by_fold = any(cut.kind in ("fold", "equal", "part", "opaque") for cut in cuts_of(training.inputs.rows))
    return bool(run.iterations) or not by_fold


def _has_the_form(wanted: Location, written: Location) -> bool:
    """The name must hold a word, and the fixed parts of the two paths must be the same."""
    if not re.search(r"[^\W\d_]", posixpath.splitext(written.name)[0]):
        return False
    return re.sub(r"[\d.]*\d|\*", "*", wanted.pattern) == re.sub(r"[\d.]*\d|\*", "*", written.pattern)
