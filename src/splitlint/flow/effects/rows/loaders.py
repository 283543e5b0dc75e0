"""Datasets, loaders and generators of batches."""

from __future__ import annotations

from splitlint.domain.data import Data
from splitlint.domain.models import Estimator
from splitlint.domain.rows import Cut
from splitlint.domain.values import NONE, Const, Value, is_none, text_of
from splitlint.flow.effects.call import Call, effect
from splitlint.flow.effects.rows import cutting, masking
from splitlint.flow.effects.rows.sampling import seed_of
from splitlint.flow.effects.rows.splitting import record_split
from splitlint.flow.effects.storage.files import source_at


@effect("bundles")
def _bundles(call: Call) -> Value:
    """Inputs with their labels. `kind` is `loader` where a loop gets batches."""
    run, site = call.run, call.site
    data = call.data() or run.anything(site)
    result = data.copy()
    result.labels = call.data("labels") or data.labels
    if (sampler := call.data("sampler")) is not None and sampler.content == "positions":
        result = masking.at_positions(run, result, sampler, site)
    result.state = result.state._replace(batched=call.kind == "loader", library=call.entry.library, served_as="")
    return result


def subset_of(call: Call, data: Data, share: Value | None, shuffled: bool) -> Data:
    """The side that `subset=` names, of data that is split by `validation_split=`."""
    run, site, subset = call.run, call.site, text_of(call.get("subset"))
    if subset not in ("training", "validation") or is_none(share):
        return data
    cut = run.cut(
        (data.rows, "subset", seed_of(run, call.kwargs.get("seed") or Const(0)) if shuffled else None),
        lambda: Cut("random" if shuffled else "position", site),
    )
    if not cut.declared:
        record_split(run, cut, [data], site, call.quote())
    part = cutting.on_sides(run, data, [(cut, int(subset == "validation"))])
    for piece in part.rows:
        run.trace.roles.setdefault(piece, "train" if subset == "training" else "validation")
    return part


@effect("serve")
def _serve(call: Call) -> Value:
    """A generator's batches, from data or from a folder."""
    generator = call.args[0] if call.args else None
    data = call.data() or source_at(call, call.get("path") or NONE, "array")
    data = data.with_table(data.table.collapsed())
    own = isinstance(generator, Estimator)
    data = subset_of(
        call, data, generator.settings.get("share") if isinstance(generator, Estimator) else call.get("share"), not own
    )
    return data.with_state(data.state._replace(batched=True, served_as=""))
