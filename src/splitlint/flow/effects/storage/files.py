"""Values that are read from files or written to them."""

from __future__ import annotations

import posixpath
import re

from splitlint.domain.columns import Table
from splitlint.domain.data import Data, TimeOrder
from splitlint.domain.lineage import Numbered
from splitlint.domain.models import Estimator
from splitlint.domain.objects import Instance
from splitlint.domain.rows import SourceKind, sources
from splitlint.domain.taints import Stored
from splitlint.domain.values import (
    NONE,
    Const,
    Entries,
    Items,
    Unknown,
    Value,
    flag_of,
    is_none,
    number_of,
    text_of,
)
from splitlint.flow.effects.call import Call, effect
from splitlint.flow.effects.columns.picking import column_keys, mention
from splitlint.flow.effects.columns.storing import is_clock, relabelled
from splitlint.flow.effects.learning.copying import snapshot
from splitlint.flow.effects.rows.collecting import as_data
from splitlint.flow.effects.rows.entity_loops import read_for_entity
from splitlint.flow.effects.rows.multiplying import as_filed
from splitlint.flow.effects.rows.recordings import note_excerpt, note_opening
from splitlint.flow.effects.rows.sides import hand_on
from splitlint.flow.effects.storage import databases, folders, locations
from splitlint.flow.effects.storage.checkpoints import own_checkpoint
from splitlint.flow.effects.storage.datasets import PUBLISHED, as_transformed, published
from splitlint.flow.effects.storage.locations import Location
from splitlint.flow.effects.storage.paths import pattern_of, unknown_parts
from splitlint.guesses import names as guess

_OF_MANY = ("array", "listing")  # given a list of files, such a reader serves what each of them holds


def source_at(call: Call, path: Value, kind: SourceKind) -> Data:
    """The rows at a path to which nothing in the project wrote one file."""
    run, text = call.run, pattern_of(path)
    is_folder = kind == "array" and not posixpath.splitext(text)[1]
    if is_folder and (items := folders.saved_items(run, path, call.site, nested=True)):
        return items
    key: object = None
    if isinstance(path, Const) and path.value not in (None, ""):  # an empty default stands for any path
        key = run.files.identity(text)
    elif isinstance(path, Unknown):
        key = path.key
    elif isinstance(path, Data) and path.state.granularity == "table":
        key = (path.rows, path.table.name)
    variant: object = call.texts("picks")
    if earlier := run.reads.get(path):
        variant = (variant, earlier)
    name = posixpath.basename(text.replace("\\", "/").rstrip("/"))
    if name == "*" and (site := call.site_of("path")):
        name = site.quote
    data = run.fresh(name, kind, call.site, key and (key, variant))
    iteration = path.state.iteration if isinstance(path, Data) else None
    if isinstance(path, Data) and iteration and len(run.branch) <= iteration.arms:  # no test passes over some of them
        fixed = tuple(part for part in unknown_parts(path) if not (isinstance(part, Data) and part.state.iteration))
        for source in sources(data.rows):
            source.files = (text, fixed, path.table.name, variant), path.rows
    return as_filed(run, data, text, call.site)


@effect("loads")
def _loads(call: Call) -> Value:
    """`kind` says what comes back: `market` is a time series, `dataset` is built in, and `pairs` is train and test."""
    run, site, path = call.run, call.site, call.get("path") or NONE
    iteration = note_opening(run, path, call.kind, _as_listed(path)) if run.iterations else None
    if iteration is not None and call.kind == "recording":
        note_excerpt(run, call.arguments.values()[1:])
    value = _loaded(call, path)
    if iteration is None or not isinstance(value, Data):
        return value
    if call.kind in ("recording", "video"):
        run.opened[iteration].rows |= value.rows if value.state.granularity == "table" else frozenset()
        return value
    return read_for_entity(run, value, iteration, site, is_table=call.kind == "table")


def _as_listed(path: Value) -> str:
    """A path as text, after the pattern of the listing that it comes from."""
    listings = sources(path.rows) if isinstance(path, Data) else ()
    return "/".join([*sorted(f"{source.name}*" for source in listings if source.tentative), pattern_of(path)])


def _loaded(call: Call, path: Value) -> Value:
    run, site = call.run, call.site
    gives_rows = call.kind in ("table", "query", "listing", "market") or site in run.whole_sets
    picked = _picked_file(path)
    gives_rows = gives_rows or bool(picked and (found := locations.load(run, picked, site)) and found.value)
    if isinstance(path, Data) and path.state.granularity != "table" and not gives_rows:
        loaded = path.with_table(path.table.collapsed())
        return loaded.with_state(loaded.state._replace(taken_at=site))
    if isinstance(path, Data) and path.is_list and path.state.granularity == "table" and call.kind in _OF_MANY:
        return Data(path.state._replace(library=call.entry.library), Table.unknown(path.taints))
    if call.kind == "listing":
        listing = folders.listing(run, path, site)
        return listing.with_state(listing.state._replace(library=call.entry.library)).listed()
    if call.kind in PUBLISHED:
        return published(call, path)
    location = None if call.kind == "market" else _next_in(call, path)
    location = (databases.table_read(path) if call.kind == "query" else picked) or location
    saved = location and (locations.load(run, location, site) or own_checkpoint(run, location))
    if location and saved and saved.value:
        value = _restored(saved.value, Stored(saved.site, site, location.name))
        if isinstance(value, Data) and call.kind == "lines":
            return value.listed()
        return _as_read(call, value) if isinstance(value, Data) and call.kind == "table" else value
    if call.kind == "lines":
        return (path if isinstance(path, Data) and path.is_list else source_at(call, path, "unknown")).listed()
    if call.kind in ("model", "recording", "video"):
        loaded = run.anything(site)
        for source in sources(loaded.rows):
            source.is_one_recording = call.kind == "recording" and not run.iterations
        return loaded
    return _new_source(call, path, location, was_written=bool(saved))


def _picked_file(path: Value) -> Location | None:
    """Where the one file lies that is picked from a listing, as the newest of `features_*.csv` is."""
    if not isinstance(path, Data) or path.state.granularity != "row" or path.state.iteration or path.pattern:
        return None
    patterns = [source.path for source in sources(path.rows) if source.tentative]
    is_named = len(patterns) == 1 and re.search(r"\w\*\.\w+$", patterns[0])
    return Location(patterns[0], (path.state.taken_at,) * patterns[0].count("*")) if is_named else None


def _next_in(call: Call, path: Value) -> Location | None:
    """Where a call reads or writes. Several pickles or arrays in one open file lie one after another."""
    location = Location.of(path)
    reads_on = "reads_on" in call.traits or ("reads_on_if_open" in call.traits and path in call.run.open_files)
    if location is None or not reads_on or isinstance(path, Data):
        return location
    earlier = call.run.reads[path] = call.run.reads.get(path, -1) + 1
    return location._replace(pattern=f"{location.pattern}#{earlier + 1}") if earlier else location


def _new_source(call: Call, path: Value, location: Location | None, *, was_written: bool) -> Value:
    """The rows of a file or a query whose content no saved value explains."""
    run, site = call.run, call.site
    kind: SourceKind = "unknown" if call.kind == "object" else "array" if call.kind == "array" else "table"
    data = as_transformed(call, source_at(call, path, kind))
    if location and (location.unknowns or was_written):  # only rows that several scripts may have written are in doubt
        run.gap("path", site, location.pattern, data.rows if was_written else frozenset())
    data.state = data.state._replace(library=call.entry.library)
    if call.kind == "query":
        run.gap("query", site, call.name, data.rows)
        data.state = data.state._replace(time=databases.order_of(call, path))
    if call.kind == "market":
        data.state = data.state._replace(time=TimeOrder(site, None, ascending="either_order" not in call.traits))
    return _as_read(call, data)


def _restored(value: Value, stored: Stored) -> Value:
    copy = snapshot(value)
    for item in copy.contents() if isinstance(copy, (Items, Entries)) else [copy]:
        if isinstance(item, Data):
            item.table = item.table.tainted(frozenset((stored,)))
            item.state = item.state._replace(reindexed=False, served_as=stored.name if item is copy else "")
        elif isinstance(item, Items):
            item.own |= {stored}
    return copy


def _as_read(call: Call, data: Data) -> Data:
    """Apply a reader's options: names, dates and the index."""
    table = relabelled(data.table, call.get("columns") or NONE)
    dates, index = call.get("dates"), call.get("index")
    dated = [key for key in column_keys(dates) if isinstance(key, str)] if dates is not None else []
    mention(data, list(dated))
    for name in dated:
        table = Table({**table.columns, name: table.get(name)._replace(dated=True)}, table.rest, table.dropped)
    if isinstance(header := call.get("header"), Const) and is_none(header) and not table.columns:
        table = Table({}, table.rest, layout=Numbered())
    data.table = table
    if index is not None and not is_none(index) and not (isinstance(index, Const) and index.value is False):
        keys = column_keys(index)
        by_position = number_of(index) is not None and dates is not None and flag_of(dates) is not False and not dated
        if by_position or (len(keys) == 1 and (keys[0] in dated or is_clock(call.run, keys[0]) or flag_of(dates))):
            data.state = data.state._replace(time=TimeOrder(call.site))
        if number_of(index) is None:
            data.table = table.drop(keys)
    return data


@effect("saves")
def _saves(call: Call) -> Value:
    """`kind` is `named` where the keyword arguments are saved together, and `weights` for a model's own method."""
    run, value, path = call.run, call.get("data"), call.get("path") or NONE
    if call.kind == "named":
        value = Entries(dict([*((f"arr_{at}", item) for at, item in enumerate(call.args[1:])), *call.kwargs.items()]))
        for name, part in call.kwargs.items():
            if isinstance(part, Data):
                run.name(part, name)
    location = _next_in(call, path)
    if value is None or location is None:
        return Unknown()
    suffix = text_of(call.get("suffix")) or ""
    if "." not in location.name and not location.name.endswith("*"):
        location = location._replace(pattern=location.pattern + suffix)
    if "*" in location.name and (row := folders.item_saved(run, path, value, call.site)):
        folders.add(run, location, row, call.site)
    if isinstance(value, Items) and not value.exact:
        value = as_data(run, value, call.site) or value
    _name_after_file(call, value, location.name)
    hand_on(run, (run.process_id, posixpath.dirname(location.pattern)), location.name, value, call.site)
    locations.save(run, location, snapshot(value), call.site)
    return Unknown()


def _name_after_file(call: Call, value: Value, name: str) -> None:
    role = guess.role_of(name)
    if role and isinstance(value, Data) and value.state.granularity == "table":
        for piece in value.rows:
            if piece.sides:
                call.run.trace.roles.setdefault(piece, role)


@effect("restore")
def _restore(call: Call) -> Value:
    """A model takes its weights from a snapshot or a file. Weights that are not known were trained on nothing here."""
    model, source = call.args[0], call.get("path")
    if location := Location.of(source):
        saved = locations.load(call.run, location, call.site) or own_checkpoint(call.run, location)
        source = saved.value if saved else None
    if isinstance(source, Entries) and not source.exact:  # the weights, under other names or on another device
        source = next((each for each in source.contents() if isinstance(each, Estimator)), None)
    source = source.model if isinstance(source, Instance) else source
    if isinstance(model, Estimator):
        call.run.state.edit(model)
    if isinstance(model, Estimator) and isinstance(source, Estimator):
        model.trainings, model.learnings = source.trainings, source.learnings
    elif isinstance(model, Estimator):
        model.trainings = model.trainings[-1:] if _checkpointed_here(call, model) else ()
    return model


def _checkpointed_here(call: Call, model: Estimator) -> bool:
    """Whether weights are loaded right after a training in the same fold, which is how a best checkpoint comes back."""
    folds = [iteration for iteration in call.run.iterations if iteration.folds]
    return bool(model.trainings) and all(iteration in model.trainings[-1].at.iterations for iteration in folds)
