"""Datasets, loaders and generators of batches."""

from __future__ import annotations

from collections.abc import Hashable, Mapping

from splitlint.domain.data import Data
from splitlint.domain.models import Estimator
from splitlint.domain.objects import External, Instance
from splitlint.domain.rows import Cut
from splitlint.domain.sides import Altered
from splitlint.domain.taints import CLEAN, Influence, Shuffle, Taints, applied, pick
from splitlint.domain.values import NONE, Const, Items, Unknown, Value, is_none, number_of, text_of
from splitlint.flow.effects.call import Call, effect
from splitlint.flow.effects.learning.objects import learned_by
from splitlint.flow.effects.rows import cutting, masking
from splitlint.flow.effects.rows.aligning import fields_of
from splitlint.flow.effects.rows.collecting import as_data, gathered, of_this_pass
from splitlint.flow.effects.rows.places import symbol_of
from splitlint.flow.effects.rows.repeating import named_copies
from splitlint.flow.effects.rows.sampling import seed_of, shuffled
from splitlint.flow.effects.rows.splitting import record_split
from splitlint.flow.effects.storage import folders
from splitlint.flow.effects.storage.files import source_at
from splitlint.flow.effects.storage.locations import Location, load
from splitlint.guesses.names import SIDE_SWITCHES
from splitlint.guesses.sides import side_of_set

_SUBSETS: dict[str | None, tuple[int, ...]] = {"training": (0,), "validation": (1,), "both": (0, 1)}


@effect("bundles")
def _bundles(call: Call) -> Value:
    """Inputs with their labels. `kind` is `loader` where a loop gets batches."""
    run, site = call.run, call.site
    data = call.data() or _from_a_file(call) or run.anything(site)
    result = of_this_pass(run, data, site).copy() if call.kind == "loader" else data.copy()
    result.labels = call.data("labels") or data.labels
    if call.kind != "loader" and result.labels and all(isinstance(each, Data) for each in call.args):
        result.fields = fields_of(run, data, [as_data(run, each, site) for each in call.args]) or data.fields
    if not is_none(sampler := call.get("sampler")) and sampler is not None:
        result = _sampled(call, result, sampler)
    result.state = result.state._replace(batched=call.kind == "loader", library=call.entry.library, served_as="")
    if call.kind == "loader":
        result.state = result.state._replace(served_by=_what_is_served(call, data))
        result.is_list = False
        result.table = result.table.tainted(_applied_in_collating(call, result))
    return result


def name_loaders(parameters: Mapping[Hashable, Value]) -> None:
    """A function that takes a loader for each of two sides names those that were made in the call itself."""
    loaders = {str(name): each for name, each in parameters.items() if isinstance(each, Data) and each.state.batched}
    if len(loaders) > 1 and {"train"} < set(map(side_of_set, loaders)) - {None}:
        for name, loader in loaders.items():
            if side_of_set(name) and not loader.state.served_as:
                loader.state = loader.state._replace(served_as=name)


def _from_a_file(call: Call) -> Data | None:
    """A booster's data set may be given the path to which one was saved."""
    location = Location.of(path) if text_of(path := call.get("data")) else None
    saved = location and load(call.run, location, call.site)
    return saved.value.copy() if saved and isinstance(saved.value, Data) else None


def _applied_in_collating(call: Call, loader: Data) -> Taints:
    """What a user's function that puts each batch together applies to it, such as a vocabulary."""
    run, collate = call.run, call.get("collate")
    if not run.has_learned or collate is None or isinstance(collate, (Const, Data, External, Unknown)):
        return CLEAN
    start, batch = run.time, loader.with_state(loader.state._replace(batched=False)).listed()
    served = as_data(run, run.machine.invoke(collate, [batch], call.site), call.site)
    influences = pick(served.taints if served else CLEAN, Influence)
    return frozenset(each for each in influences if each.how and each.learning.time <= start)


@effect("generates")
def _generates(call: Call) -> Value:
    run, site = call.run, call.site
    data = as_data(run, run.machine.invoke(call.get("function") or NONE, [], site), site) or run.anything(site)
    result = gathered(data)
    result.state = result.state._replace(library=call.entry.library)
    return result


def _what_is_served(call: Call, data: Data) -> Hashable:
    """Equal for two loaders of the same dataset or columns, which put their batches together in the same way."""
    table, dataset = data.table, call.get("data")
    if isinstance(dataset, Instance) and any(call.run.machine.user_member(dataset, name) for name in SIDE_SWITCHES):
        return Altered()
    columns = (frozenset(table.columns), table.span or table, table.merged().equivalents)
    return (data.state.served_by or columns, symbol_of(call.get("collate") or NONE))


def _sampled(call: Call, data: Data, sampler: Value) -> Data:
    """The rows that a sampler draws from. One that was made from the data itself reaches all of them."""
    index = call.data("sampler")
    if index is None or masking.unknown_field(index):
        return cutting.unfollowed_part(call.run, data, sampler, call.site)
    if index.content != "positions" and index.rows == data.rows:
        return data
    return masking.at_positions(call.run, data, gathered(index), call.site)


@effect("serve")
def _serve(call: Call) -> Value:
    """Batches from data or from a folder, which a share for validation may cut in two."""
    generator = call.args[0] if call.args else None
    data = call.data() or source_at(call, call.get("path") or NONE, "array")
    if output := Location.of(call.get("output")):
        copies = gathered(data)
        folders.fill(
            call.run, output, copies.with_state(copies.state.marked(named_copies(call.run, call.site))), call.site
        )
    data, share = data.with_table(data.table.collapsed()), call.get("share")
    if isinstance(generator, Estimator):
        data = data.tainted(applied(learned_by(generator), "transform", call.site))
        share = generator.settings.get("share")
    data.state = data.state._replace(batched=True, served_as="", library=call.entry.library)
    sides = None if is_none(share) else _SUBSETS.get(text_of(call.get("subset")))
    if sides is None:
        return _as_served(call, data)
    cut = _validation_cut(call, data, share)
    parts: list[Value] = [_as_served(call, _subset(call, data, cut, side)) for side in sides]
    return parts[0] if len(parts) == 1 else Items(parts)


def _as_served(call: Call, data: Data) -> Data:
    """A stream that shuffles gives its rows in another order each time that it is read."""
    if call.flag("redrawn") is not True:
        return data
    return shuffled(data, Shuffle(call.site, object(), True, call.run.calls, redrawn=True))


def _validation_cut(call: Call, data: Data, share: Value | None) -> Cut:
    """Two calls cut alike if they list the files in the same order, and take the same share."""
    run, shuffled, number = call.run, call.flag("shuffle") is not False, number_of(share)
    order = (data.rows, "subset", seed_of(run, call.get("seed") or Const(0)) if shuffled else None)
    at = None if number is None else ("share", round(1 - number, 6))
    cut = run.cut((order, at), lambda: Cut("random" if shuffled else "position", call.site, order, at))
    if not cut.declared:
        record_split(run, cut, [data], call.site, call.quote())
    return cut


def _subset(call: Call, data: Data, cut: Cut, side: int) -> Data:
    part = cutting.on_sides(call.run, data, [(cut, side)])
    for piece in part.rows:
        call.run.trace.roles.setdefault(piece, "validation" if side else "train")
    return part
