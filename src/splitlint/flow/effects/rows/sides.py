"""Noting the sets that the code hands on as its training, validation and test data."""

from __future__ import annotations

from collections.abc import Hashable, Iterable

from splitlint.domain.alternatives import Either, possible_values
from splitlint.domain.branches import Branch, both
from splitlint.domain.data import Data
from splitlint.domain.events import Prediction, Score
from splitlint.domain.objects import Instance
from splitlint.domain.rows import Cut, sides_of
from splitlint.domain.sides import Altered, Average, NamedSide
from splitlint.domain.site import Site
from splitlint.domain.taints import pick
from splitlint.domain.values import Items, Unknown, Value
from splitlint.flow.effects.call import Arguments
from splitlint.flow.effects.rows.collecting import as_data
from splitlint.flow.effects.rows.doubles import note_origin
from splitlint.flow.run import Run
from splitlint.guesses.figures import destination
from splitlint.guesses.names import role_of
from splitlint.guesses.sides import reads_training_side, side_of_set, things_of_a_side


def hand_on(run: Run, group: Hashable, name: str, value: Value, site: Site, branch: Branch = ()) -> None:
    """Note a value that leaves under a name, if that is the name of a side."""
    role = side_of_set(name)
    if role is None and _cut_made_at(value, site) and (things := things_of_a_side(name)):
        role, group = role_of(name), (group, things)
    if role is None:
        if isinstance(value, Data) and value.state.batched and "loader" in name:  # such as `faces_val_loader`
            note_origin(run, name, value, site)
        return
    if isinstance(value, Either):
        for guard, each in value.under(run.branch):
            hand_on(run, group, name, each, site, guard)
    elif isinstance(value, (Data, Items, Instance)) and (data := as_data(run, value, site)):
        if role != "train" and value is data and not data.state.batched and reads_training_side(site.text):
            data.state = data.state._replace(served_as=name)  # to see whether it is cut up later
        at = run.moment(site)
        at = at._replace(branch=both(at.branch, branch))
        run.trace.sides.named.append(NamedSide(at, group, name, role, value, data.copy()))
        note_origin(run, name, data, site)


def _cut_made_at(value: Value, site: Site) -> Cut | None:
    """The slice or draw by hand that makes a value here, which shows it to be a set of rows whatever it is called."""
    if not isinstance(value, Data) or value.state.granularity != "table" or value.content:
        return None
    cut, _ = next(reversed(sides_of(value.rows)), (None, 0))
    is_by_hand = cut is not None and not cut.declared and not cut.axis and cut.kind in ("position", "random")
    return cut if cut and is_by_hand and site.holds(cut.site) and not pick(value.taints, Prediction) else None


def hand_on_together(run: Run, named: Iterable[tuple[str, Value, Site]]) -> None:
    """Note the items of a `return` or the arguments of a call, if there are two sides among them."""
    sides = [each for each in named if side_of_set(each[0])]
    if len({side_of_set(name) for name, _, _ in sides}) > 1:
        group = object()
        for name, value, site in sides:
            trail = value.state.trail if isinstance(value, Data) else ()
            hand_on(run, group, name, value, trail[-1] if trail else site)


def note_variable(run: Run, name: str, value: Value, site: Site) -> None:
    """A loader is made to be used, and so is a side that is read by its name or drawn at random.

    What any other variable holds may be only a step on the way, or a quick look.
    """
    if role_of(name) is None:
        return
    if any(isinstance(each, Data) and each.state.batched for each in possible_values(value)):
        hand_on(run, run.calls, name, value, site)
    elif (cut := _cut_made_at(value, site)) and cut.kind == "random" and not run.iterations:
        hand_on(run, (run.calls, Cut), name, value, site)
    elif not side_of_set(name):
        return
    elif isinstance(value, Data) and not run.symbolic and reads_training_side(site.text):
        hand_on(run, site.text, name, value, site)
    elif isinstance(value, (Data, Instance)) and (data := as_data(run, value, site)):
        note_origin(run, name, data, site)


def note_arguments(run: Run, function: str, arguments: Arguments) -> None:
    """Code out of sight is taken to use the sides that it gets, unless it is named as code that shows them."""
    if not run.trace.roles or destination(function.rpartition(".")[2]) not in (None, "saved"):
        return
    given: dict[int | str, Value] = dict([*enumerate(arguments.args), *arguments.kwargs.items()])
    sites = [(key, at) for key, at in arguments.sites.items() if isinstance(given.get(key), (Data, Items, Instance))]
    hand_on_together(run, [(key if isinstance(key, str) else at.text, given[key], at) for key, at in sites])
    may_alter(run, given.values())


def may_alter(run: Run, values: Iterable[Value]) -> None:
    """After `val_set.set_mode("val")`, a dataset that is named as a side is no longer known to equal its twin."""
    for data in values:
        if isinstance(data, (Instance, Items)):
            run.trace.sides.handed_out.add(data)
        elif isinstance(data, Data) and _is_whole_dataset(data) and run.trace.role(data.rows):
            run.state.edit(data).state = data.state._replace(served_by=Altered())


def _is_whole_dataset(data: Data) -> bool:
    is_whole = not any(piece.sides or piece.source.kind == "table" for piece in data.rows)
    return is_whole and data.state.granularity == "table" and not data.state.batched


def note_average(run: Run, total: Value, count: Value) -> None:
    """Note `total / len(rows)`, where the total was made from predictions."""
    if isinstance(count, Unknown) and (size := count.size):
        scored = [prediction for score in pick(total.taints, Score) for prediction in score.predictions]
        if predictions := [*scored, *pick(total.taints, Prediction)]:
            run.trace.sides.averages.append(Average(predictions, size.rows))
