"""The cautious default for calls that the library data does not describe."""

from __future__ import annotations

from splitlint.domain.events import Prediction
from splitlint.domain.models import Estimator
from splitlint.domain.taints import CLEAN, Influence, only, pick
from splitlint.domain.values import Const, Items, Unknown, Value, taints_of, text_of
from splitlint.flow.effects.call import Arguments
from splitlint.flow.effects.columns.arithmetic import per_row
from splitlint.flow.effects.learning import statistics
from splitlint.flow.effects.learning.objects import learned_from
from splitlint.flow.effects.learning.scoring import record_score
from splitlint.flow.effects.rows import cutting
from splitlint.flow.effects.rows.collecting import as_data, lead, take
from splitlint.flow.run import Run
from splitlint.guesses import names as guess


def unknown_call(run: Run, name: str, arguments: Arguments) -> Value:
    """The result holds some of the rows of the data that went in, with their influences."""
    site, values = arguments.site, arguments.values()
    datas = [data for value in values if not isinstance(value, Const) and (data := as_data(run, value, site))]
    outputs = [data for data in datas if pick(data.taints, Prediction)]
    if outputs and any(data.table.is_single and data.rows == outputs[0].rows for data in datas if data not in outputs):
        return Unknown(record_score(run, values, site))
    datas = [data for data in datas if not data.tentative or data.taints or data.state.granularity != "table"]
    if not datas:
        fitted = next((value for value in values if isinstance(value, Estimator) and value.trainings), None)
        if fitted is not None and not name.rpartition(".")[2][:1].isupper():  # such as a report of its importances
            return Unknown(learned_from(run, fitted.trainings[-1], "selection"))
        taints = taints_of([value for value in values if isinstance(value, (Unknown, Items))])
        if taints and not name.rpartition(".")[2][:1].isupper():
            return Unknown(taints)
        named = next((text for text in map(text_of, values) if text and guess.role_of(text.rpartition("/")[2])), "")
        return run.fresh(named.rpartition("/")[2], "unknown", site)
    first = lead(datas)
    result = first.with_table(first.table.collapsed().tainted(only(taints_of(list(datas)), Influence, Prediction)))
    return cutting.some_of(result, site) if first.state.granularity == "table" and not first.is_summary else result


def summary_method(run: Run, receiver: Value, name: str, arguments: Arguments) -> Value:
    """A method of a statistic, a score or a string: what it gives keeps the taints, and is data if data went in."""
    if isinstance(receiver, Unknown) and name in ("append", "extend", "update", "add"):
        counted = [as_data(run, value, arguments.site) for value in arguments.args]
        if name in ("update", "extend"):  # these go through what they are given
            counted = [data and (take(data, None) if data.state.granularity == "row" else data) for data in counted]
        receiver.absorb(CLEAN.union(*(statistics.counted(run, data, arguments.site) for data in counted if data)))
        return Unknown()
    if arguments.has_known_data():
        if receiver.taints and (result := per_row(run, [*arguments.args, receiver], arguments.site, exact=False)):
            return result
        return unknown_call(run, name, arguments)
    return Unknown(taints_of([receiver, *arguments.values()]))
