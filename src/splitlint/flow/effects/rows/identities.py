"""Datasets that are known by their class and arguments, where the way in which they read their rows is not followed."""

from __future__ import annotations

from collections.abc import Hashable

from splitlint.domain.data import Data
from splitlint.domain.models import Estimator
from splitlint.domain.objects import Instance
from splitlint.domain.rows import Piece, sources
from splitlint.domain.site import Site
from splitlint.domain.values import Const, Value, text_of
from splitlint.flow.effects.rows.places import symbol_of
from splitlint.flow.run import Run
from splitlint.guesses import names as guess
from splitlint.guesses.mixups import only_sets_the_serving


def identified(run: Run, dataset: Instance, data: Data | None, site: Site) -> Data | None:
    """The rows of a dataset. Two that are asked for the same side of the same data, in the same way, hold the same."""
    side = side_asked_for(dataset.made_with)
    if side is None:
        return data and _as_first_served(run, dataset, data)
    key = identity_of(dataset)
    if data is None:
        return run.fresh(side, "dataset", site, key)
    if guess.role_of(side) == "train":
        run.trace.sides.asked_for_training.add(data.rows)
    if not all(source.tentative for source in sources(data.rows)):
        return data
    first = run.datasets.setdefault(key, data.rows)
    if sources(first) & sources(data.rows):
        return data
    is_whole = all(piece == Piece(piece.source) for piece in (*first, *data.rows))
    return data.with_state(data.state._replace(rows=first)) if is_whole else data


def _as_first_served(run: Run, dataset: Instance, data: Data) -> Data:
    """A dataset that is named as a side, and has not changed, gives the same unknown rows each time that it is read."""
    if not data.tentative or dataset in run.trace.sides.handed_out:
        return data
    first = run.datasets.setdefault((dataset, *dataset.attributes.values()), data.rows)
    return data.with_state(data.state._replace(rows=first)) if run.trace.role(first) else data


def side_asked_for(arguments: dict[Hashable, Value]) -> str | None:
    """The argument that names a side, as `split="val"` and `train=False` do."""
    for name, value in arguments.items():
        text = text_of(value)
        if text is not None and len(guess.words(text)) == 1 and guess.role_of(text):
            return text
        if isinstance(name, str) and guess.role_of(name) == "train" and isinstance(value, Const):
            return "train" if value.value else "test"
    return None


def made_alike(arguments: dict[Hashable, Value]) -> Hashable:
    """Equal for arguments that pick the same rows."""
    return frozenset((name, symbol_of(value)) for name, value in arguments.items() if may_pick_rows(name, value))


def may_pick_rows(name: Hashable, value: Value) -> bool:
    """A transform does not, and neither does an argument such as `augment` or `batch_size`."""
    return not isinstance(value, Estimator) and not (isinstance(name, str) and only_sets_the_serving(name))


def identity_of(dataset: Instance) -> Hashable:
    """Equal for datasets that were made alike, unless a flag that was set later tells them apart."""
    flags = [(name, symbol_of(value)) for name, value in dataset.attributes.items() if isinstance(value, Const)]
    return (dataset.cls, made_alike(dataset.made_with), frozenset(flags))
