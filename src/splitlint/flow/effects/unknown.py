"""The cautious default for calls that the library data does not describe."""

from __future__ import annotations

from collections.abc import Hashable

from splitlint.domain.data import Data
from splitlint.domain.events import Prediction, Training
from splitlint.domain.models import Estimator
from splitlint.domain.objects import Instance
from splitlint.domain.rows import ordered
from splitlint.domain.taints import CLEAN, Influence, applied, only, pick
from splitlint.domain.values import Const, Items, Unknown, Value, taints_of, text_of
from splitlint.flow.effects.call import Arguments
from splitlint.flow.effects.columns.arithmetic import per_row
from splitlint.flow.effects.learning import statistics
from splitlint.flow.effects.learning.handing import moments_among
from splitlint.flow.effects.learning.inferring import figure_of_unknown_call
from splitlint.flow.effects.learning.objects import fitted_duck, learned_from
from splitlint.flow.effects.learning.scoring import record_score, tell_unknown
from splitlint.flow.effects.rows import cutting
from splitlint.flow.effects.rows.collecting import as_data, lead, take
from splitlint.flow.effects.rows.identities import made_alike, side_asked_for
from splitlint.flow.effects.rows.multiplying import as_named
from splitlint.flow.effects.rows.recordings import note_opening
from splitlint.flow.effects.rows.sides import may_alter, note_arguments
from splitlint.flow.effects.storage.paths import spelled_out
from splitlint.flow.run import Run
from splitlint.guesses import names as guess
from splitlint.guesses.loops import reads_a_file
from splitlint.guesses.repeats import may_sum_up_groups
from splitlint.guesses.scaling import is_named_as_a_scaler
from splitlint.guesses.sides import file_of_a_side, sets_a_seed, sides_of_a_path
from splitlint.guesses.weights import resets_weights


def unknown_call(run: Run, name: str, arguments: Arguments) -> Value:
    """A function that nothing describes. The rows that it gets, or else those that it makes, are a gap."""
    note_arguments(run, name, arguments)
    _start_afresh(run, name.rpartition(".")[2], arguments)
    if run.iterations and arguments.args and reads_a_file(name):
        note_opening(run, arguments.args[0], "object")
    result = passed_through(run, name, arguments)
    if isinstance(result, Data) and result.state.granularity == "table" and not pick(result.taints, Prediction):
        run.gap("call", arguments.site, name, result.rows)
    return as_named(run, name, arguments, result, arguments.kwargs)


def _start_afresh(run: Run, function: str, arguments: Arguments) -> None:
    """A function such as `fix_seed` or `reset_weights` is taken to do what its name says.

    It may also bring back the best weights of the fold at hand, so the model forgets only earlier passes.
    """
    if sets_a_seed(function):
        run.global_seed, run.draws = function, 0
    if resets_weights(function):
        forget_earlier_passes(run, arguments.values())


def forget_earlier_passes(run: Run, values: list[Value]) -> None:
    """The models among the values lose what they learned before this pass of the loops around."""
    for value in values:
        model = value.model if isinstance(value, Instance) else fitted_duck(run, value) or value
        if isinstance(model, Estimator):
            run.state.edit(model).trainings = tuple(each for each in model.trainings if _is_of_this_pass(run, each))


def _is_of_this_pass(run: Run, training: Training) -> bool:
    loops = {iteration.loop for iteration in run.iterations}
    return all(each in run.iterations for each in training.at.iterations if each.loop in loops)


def passed_through(run: Run, name: str, arguments: Arguments) -> Value:
    """The result of code that is not followed: some of the rows of the data that went in, with their influences."""
    site, values = arguments.site, arguments.values()
    tell_unknown(run, arguments)
    datas = [data for value in values if not isinstance(value, Const) and (data := as_data(run, value, site))]
    if _meets_labels(datas):
        return Unknown(record_score(run, values, site))
    if figure := figure_of_unknown_call(run, name, arguments):
        return figure
    datas = [data for data in datas if not _may_be_anything(data)]
    if not datas:
        return _without_data(run, name, arguments)
    first = lead(datas)
    result = first.with_table(first.table.collapsed().tainted(only(taints_of(list(datas)), Influence, Prediction)))
    result.table = result.table.tainted(applied(moments_among(values), "scale", site))
    if values[0] is not first and isinstance(values[0], (Data, Instance)):
        result.state = result.state._replace(time=None)  # the series may only steer what is done to the first argument
    if may_sum_up_groups(name, arguments.kwargs):
        result.state = result.state._replace(one_per=(site,))
    return cutting.some_of(result, site) if _has_rows_to_pick(first) else result


def _meets_labels(datas: list[Data]) -> bool:
    outputs = [data for data in datas if pick(data.taints, Prediction)]
    others = [data for data in datas if data not in outputs]
    return bool(outputs) and any(data.table.is_single and data.rows == outputs[0].rows for data in others)


def _may_be_anything(data: Data) -> bool:
    return (
        data.tentative and not (data.taints or data.is_list or data.state.marks) and data.state.granularity == "table"
    )


def _has_rows_to_pick(data: Data) -> bool:
    return data.state.granularity == "table" and not data.is_summary


def _without_data(run: Run, name: str, arguments: Arguments) -> Value:
    values = arguments.values()
    if is_named_as_a_scaler(name) and (moments := moments_among(values)):
        return Unknown(moments)
    if not guess.is_class(name):
        fitted = next((value for value in values if isinstance(value, Estimator) and value.trainings), None)
        if fitted is not None:  # such as a report of its importances
            return Unknown(learned_from(run, fitted.trainings[-1], "selection"))
        if taints := taints_of([value for value in values if isinstance(value, (Unknown, Items))]):
            return Unknown(taints)
    return side_from(run, name, arguments) or run.fresh("", "unknown", arguments.site)


def side_from(run: Run, callee: Hashable, arguments: Arguments) -> Data | None:
    """What code out of sight gives when it is asked for a side. Asked again in the same way, it gives the same rows."""
    given: dict[Hashable, Value] = dict([*enumerate(arguments.args), *arguments.kwargs.items()])
    files = [text.rpartition("/")[2] for text in map(text_of, given.values()) if text]
    files += ["validation" for path in map(spelled_out, given.values()) if sides_of_a_path(path) == {"validation"}]
    files += filter(None, (file_of_a_side(at.text) for at in arguments.sites.values()))
    side = side_asked_for(given) or next(filter(guess.role_of, files), None)
    return run.fresh(side, "unknown", arguments.site, (callee, made_alike(given))) if side else None


def unknown_method(run: Run, data: Data, name: str, arguments: Arguments) -> Value:
    """A method of data that nothing describes keeps some of its rows and columns."""
    site, values = arguments.site, arguments.values()
    may_alter(run, [data])
    gets_data = any(isinstance(value, Data) for value in values)
    gets_outputs = gets_data and pick(taints_of(values), Prediction) and not pick(data.taints, Prediction)
    if _may_be_anything(data) and not gets_data and (read := _read_from_a_side(run, data, name, arguments)):
        return read
    if _may_be_anything(data) or gets_outputs or (data.tentative and not data.taints and gets_data):
        return unknown_call(run, name, arguments)
    unknowns = [value for value in values if isinstance(value, Unknown)]
    result = per_row(run, [data.with_table(data.table.uncertain()).realigned(), *unknowns], site, exact=False) or data
    if not _has_rows_to_pick(data) or pick(data.taints, Prediction):
        return result
    result = cutting.some_of(result, site)
    run.gap("call", site, name, result.rows)
    return result


def _read_from_a_side(run: Run, reader: Data, method: str, arguments: Arguments) -> Data | None:
    """What an unknown object that has opened the file of one side gives, as `parse("test.xml").getroot()` does."""
    source = ordered(reader.rows)[0].source
    is_a_file = len(reader.rows) == 1 and "." in source.name and guess.role_of(source.name)
    if not is_a_file or guess.role_of(method) or "split" in method or side_from(run, method, arguments):
        return None
    key = (source, method, made_alike(dict([*enumerate(arguments.args), *arguments.kwargs.items()])))
    read = run.fresh(source.name, "unknown", source.site, key)
    run.gap("call", arguments.site, method, read.rows)
    return read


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
