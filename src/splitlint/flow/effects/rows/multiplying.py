"""Rows that only a name shows to depend on each other, where the way in which they were made is not followed."""

from __future__ import annotations

from collections.abc import Mapping

from splitlint.domain.data import Data
from splitlint.domain.events import Prediction, Score
from splitlint.domain.objects import Instance
from splitlint.domain.rows import are_nameless, sources
from splitlint.domain.site import Site
from splitlint.domain.taints import Mark, only
from splitlint.domain.values import Items, Unknown, Value
from splitlint.flow.effects.call import Arguments
from splitlint.flow.effects.rows.collecting import as_data
from splitlint.flow.effects.rows.recordings import note_cutting
from splitlint.flow.effects.rows.repeating import named_copies
from splitlint.flow.effects.rows.strides import sets_an_overlap
from splitlint.flow.run import Run
from splitlint.guesses import repeats as guess
from splitlint.guesses.file_names import entity_of_pieces
from splitlint.guesses.pieces import cuts_into_pieces, entity_of_folders


def as_named(
    run: Run, function: str, arguments: Arguments, result: Value, parameters: Mapping[str, Value], code: str = ""
) -> Value:
    """The result of a function such as `oversample(X, y)` or `make_windows(series, overlap=0.5)`, with its mark."""
    kind, site = guess.adds_rows(function), arguments.site
    if _is_for_one_row(run):
        if arguments.args and cuts_into_pieces(function):
            note_cutting(run, arguments.args[0])
        return result
    if kind == "windows" and sets_an_overlap(parameters):
        return _marked(run, result, Mark("window", site, "", run.calls, sure=False), site)
    if kind in (None, "windows") or not _is_given_a_set(arguments):
        return result
    takes_labels = any(guess.names_all_labels(at.text) for at in arguments.sites.values())
    if kind == "augments" and not (guess.stacks_rows(code) if code else takes_labels):  # it may alter each row once
        return result
    if not code and takes_labels and len(arguments.args) > 1:
        result = Items([result, arguments.args[1]], "tuple", exact=False)
    return _marked(run, result, named_copies(run, site), site)


def _is_given_a_set(arguments: Arguments) -> bool:
    first = next((value for value in arguments.values() if isinstance(value, (Data, Items))), None)
    return isinstance(first, Items) or (first is not None and first.state.granularity == "table")


def with_marks_kept(run: Run, arguments: Arguments, result: Value) -> Value:
    """The result of a function that is given marked rows. If it cannot be traced back, it has a row for each."""
    first = arguments.args[0] if arguments.args else None
    if not ((isinstance(first, Data) and first.state.marks) or (isinstance(first, Items) and first.mark)):
        return result
    given = as_data(run, first, arguments.site)
    is_a_collection = isinstance(result, Data) or (
        isinstance(result, Items) and result.kind == "list" and not result.exact
    )
    if given is None or given.state.granularity != "table" or not is_a_collection or _is_for_one_row(run):
        return result
    data = as_data(run, result, arguments.site)
    if data is not None and not are_nameless(data.rows):
        return result
    for mark in given.state.marks[:1]:
        result = _marked(run, result, mark, arguments.site)
    return result


def _is_for_one_row(run: Run) -> bool:
    """Whether this code runs for one row or file of a loop, or for one item of a dataset."""
    return any(each.over_rows or each in run.opened or isinstance(each.loop, Instance) for each in run.iterations)


def as_filed(run: Run, data: Data, path: str, site: Site) -> Data:
    """The rows at a path that is named as augmented, or that names the patient or piece of each file."""
    for source in sources(data.rows):
        source.path = path
    if entity := entity_of_folders(path) or entity_of_pieces(path, site.text):
        return data.with_state(data.state.marked(Mark("group", site, entity, run.calls)))
    if not guess.holds_altered_copies(path):
        return data
    return data.with_state(data.state.marked(named_copies(run, site)))


def _marked(run: Run, value: Value, mark: Mark, site: Site) -> Value:
    if isinstance(value, Items) and value.kind == "tuple":
        return Items([_marked(run, item, mark, site) for item in value.items], "tuple", value.exact)
    if not isinstance(value, (Data, Items, Unknown)) or only(value.taints, Prediction, Score):
        return value
    data = as_data(run, value, site)
    if data is None:
        is_a_number = isinstance(value, Unknown) and value.number is not None
        data = None if is_a_number else run.anything(site, value.taints)
    if data is None or data.state.marks or data.state.granularity != "table":
        return value
    return data.with_state(data.state.marked(mark))
