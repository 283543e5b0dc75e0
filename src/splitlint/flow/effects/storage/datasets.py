"""Published data sets, and their named parts."""

from __future__ import annotations

import re
from collections.abc import Hashable

from splitlint.domain.columns import Table
from splitlint.domain.data import Data
from splitlint.domain.models import Estimator
from splitlint.domain.numbers import Linear, length
from splitlint.domain.objects import Instance, Span
from splitlint.domain.site import Site
from splitlint.domain.taints import applied
from splitlint.domain.values import NONE, Const, Entries, Items, Unknown, Value, flag_of, is_none, text_of
from splitlint.flow.effects.call import Call, on_data
from splitlint.flow.effects.columns.picking import pick_columns
from splitlint.flow.effects.learning.handing import moments_among
from splitlint.flow.effects.rows import slicing
from splitlint.flow.effects.rows.identities import made_alike, side_asked_for
from splitlint.flow.effects.rows.indexing import member
from splitlint.flow.effects.rows.joining import stacked
from splitlint.flow.effects.storage.paths import pattern_of
from splitlint.flow.run import Run
from splitlint.guesses.loaders import only_says_how_to_fetch

PUBLISHED = ("dataset", "pairs", "bunch", "parts")
_USUAL_PARTS = ("train", "validation", "test")
_SLICE = re.compile(r"(-?[0-9]{1,9}%?|):(-?[0-9]{1,9}%?|)\]")


def published(call: Call, path: Value) -> Value:
    """What a reader of one of the `PUBLISHED` kinds returns."""
    data = _published(call, path)
    return Items([data, Unknown()], "tuple") if "with_extras" in call.traits else data


def _published(call: Call, path: Value) -> Value:
    if call.kind == "pairs":
        parts = [part_named(call, path, name) for name in ("train", "test")]
        return Items([Items([part, part.with_table(Table.unknown().collapsed())], "tuple") for part in parts], "tuple")
    if call.kind == "bunch":
        return _bunch(call, part_named(call, path, ""))
    named, train, files = call.get("part"), call.get("train"), call.get("files")
    if call.site_of("part") is None and (side := _side_among(call)):
        return part_named(call, path, side)
    if isinstance(train, Const) and isinstance(train.value, str):  # this reader has another argument there
        train = call.kwargs.get("train")
    if isinstance(named, Items):
        return Items([_parts(call, path, pattern_of(item)) for item in named.items], named.kind)
    if call.kind == "parts":
        return Items([part_named(call, path, name) for name in _listed_parts(call)], "tuple")
    if not is_none(named) and (is_none(train) or call.site_of("train") is None):
        return _parts(call, path, text) if (text := text_of(named)) else call.run.anything(call.site)
    if train is not None:
        if (trains := flag_of(train)) is None:
            return call.run.fresh("", "dataset", call.site)
        return part_named(call, path, "train" if trains else "test")
    if isinstance(files, Entries):
        return Entries({name: part_named(call, path, _first_part_with(call, files, name)) for name in files.entries})
    return part_named(call, path, "")


def _first_part_with(call: Call, files: Entries, name: Hashable) -> str:
    """Two parts that are read from one file hold the same rows, unless an option makes it stand in for another."""
    own = files.entries[name]
    text = text_of(own) if isinstance(own, Const) and not own.soft else None
    twins = (key for key, file in files.entries.items() if (text_of(file) == text if text else file is own))
    return str(name if is_none(own) or call.run.assumed else next(twins))


def _undescribed(call: Call) -> dict[Hashable, Value]:
    """The arguments that no slot takes, but for the folder and those that only say how the rows are served."""
    slots = [spec for name, spec in call.entry.slots.items() if name != "train"]
    taken = {0, "train", *(key for spec in slots for key in (*spec.names, spec.position))}
    given: dict[Hashable, Value] = dict([*enumerate(call.args), *call.kwargs.items()])
    return {key: value for key, value in given.items() if key not in taken and not only_says_how_to_fetch(str(key))}


def _side_among(call: Call) -> str | None:
    """One entry stands for many readers, which ask for a side in their own ways, as with `image_set="val"`."""
    texts = {key: value for key, value in _undescribed(call).items() if text_of(value)}
    return side_asked_for(texts) if call.kind == "dataset" else None


def _other_choices(call: Call) -> Hashable:
    """What else may pick the rows, such as a year, a language or a file of annotations."""
    given = {key: value for key, value in _undescribed(call).items() if isinstance(value, (Const, Unknown))}
    flag = call.get("train")
    is_a_flag = isinstance(flag, Const) and isinstance(flag.value, bool)
    return made_alike({key: value for key, value in given.items() if not (is_a_flag and value is flag)})


def _listed_parts(call: Call) -> list[str]:
    """The parts that a reader returns together. Where arguments name the files, only those that are given."""
    given = [name for name in _USUAL_PARTS if not is_none(call.kwargs.get(name))]
    return given or (text_of(call.get("part")) or "").split() or list(_USUAL_PARTS)


def _parts(call: Call, path: Value, text: str) -> Data:
    """One part, or several as in `train+test` and `all`."""
    names = _USUAL_PARTS if text == "all" else [name.strip() for name in text.split("+")]
    parts = [part_named(call, path, name) for name in names]
    return parts[0] if len(parts) == 1 else stacked(call.run, parts, call.site, text)


def part_named(call: Call, path: Value, text: str) -> Data:
    """The rows of a part such as `test` or `train[:80%]`, or of the whole if the text is empty."""
    name, _, bounds = text.partition("[")
    drawn = call.site if "random" in call.traits else None
    origin = (call.name, pattern_of(path), call.texts("files"), call.texts("picks"), _other_choices(call), drawn)
    data = call.run.fresh("" if bounds else name, "dataset", call.site, (origin, name))
    if match := _SLICE.fullmatch(bounds):
        data = _sliced(call, data, match)
    data.state = data.state._replace(library=call.entry.library)
    return as_transformed(call, data)


def as_transformed(call: Call, data: Data) -> Data:
    """The rows of a dataset, which the transformers that it is given standardise as it serves them."""
    moments = moments_among([value for value in call.arguments.values() if isinstance(value, Estimator)])
    return data.tainted(applied(moments, "scale", call.site)) if moments else data


def _sliced(call: Call, data: Data, bounds: re.Match[str]) -> Data:
    """A part such as `train[:80%]`."""

    def bound(text: str) -> tuple[Value, Site] | None:
        share = Unknown(key=length(data.rows) * Linear.of(int(text.rstrip("%") or 0) / 100))
        return (share if "%" in text else Const(int(text)), call.site) if text else None

    part = call.get("part")
    site = (part.site if isinstance(part, Const) else None) or call.site
    return slicing.sliced(call.run, data, Span(bound(bounds[1]), bound(bounds[2]), None), site)


def _bunch(call: Call, frame: Data) -> Instance:
    """A record of the inputs, the label, and a table that holds both."""
    inputs, label = _inputs_and_label(call, frame, call.get("label") or NONE)
    bunch = Instance(None, {"data": inputs, "target": label, "frame": frame})
    bunch.base = frame.with_table(frame.table.uncertain())
    return bunch


def _inputs_and_label(call: Call, data: Data, name: Value) -> tuple[Data, Data]:
    label = pick_columns(data, name, call.site)
    return data.with_table(data.table.drop(label.table.columns)), label


@on_data("unpacks")
def _unpacks(call: Call, data: Data) -> Value:
    """The inputs and the label of a data set, or its named parts."""
    if not call.kind:
        name = call.get("label")
        pair = (data.copy(), NONE) if name is None or is_none(name) else _inputs_and_label(call, data, name)
        return Items([*pair, Unknown()], "tuple", exact=False)
    parts = {name: member(call.run, data, Const(name), call.site) for name in _USUAL_PARTS}
    if call.kind == "named parts":
        return Items([Items([Const(name), part], "tuple") for name, part in parts.items()])
    return Items(list(parts.values()))


def as_named_parts(run: Run, data: Data, key: Value, site: Site) -> Entries | None:
    """A data set as the dict of its parts, once code replaces one, as `parts["validation"] = ...` does."""
    if text_of(key) not in _USUAL_PARTS or data.state.library != "datasets" or data.state.granularity != "table":
        return None
    parts = {name: member(run, data, Const(name), site) for name in _USUAL_PARTS}
    return Entries(dict(parts.items())) if all(part.rows != data.rows for part in parts.values()) else None
