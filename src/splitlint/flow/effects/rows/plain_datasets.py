"""Datasets whose rows are all in sight: two with the same rows are the same, whatever side each was asked for."""

from __future__ import annotations

from collections.abc import Hashable, Iterable

from splitlint.domain.data import Data
from splitlint.domain.objects import Instance
from splitlint.domain.rows import Rows, cuts_of, sources
from splitlint.domain.sides import Plain
from splitlint.domain.values import Const, Entries, Items, Unknown, Value
from splitlint.flow.effects.rows.cutting import part_of
from splitlint.flow.effects.rows.identities import identity_of, may_pick_rows, side_asked_for
from splitlint.flow.effects.rows.places import linear_of, symbol_of
from splitlint.flow.run import Run
from splitlint.guesses import datasets as guess
from splitlint.guesses.names import role_of

MAX_METHODS = 8  # that a constructor or `__getitem__` leads to
MAX_NESTING = 3  # of the lists that hold the rows


def as_served_by(run: Run, dataset: Instance, data: Data) -> Data:
    """The rows, with what tells this dataset from another. Two that were made alike are told apart by nothing."""
    data = _past_its_offset(run, dataset, data)
    plain, identity = _plain_identity(run, dataset, data.rows), identity_of(dataset)
    others = run.trace.sides.datasets.setdefault(data.rows, {})
    twins = (each for each in others if each is not dataset and isinstance(each, Instance))
    plain = others[dataset] = next((others[each] for each in twins if identity_of(each) == identity), plain)
    return data.with_state(data.state._replace(served_by=plain or identity))


def _past_its_offset(run: Run, dataset: Instance, data: Data) -> Data:
    """A dataset that adds an offset to each index serves the part of its rows that the offset names."""
    getter = run.machine.user_member(dataset, "__getitem__")
    code = run.machine.code_of(getter) if getter else None
    names = guess.offsets_added(code.document.text[code.start : code.end]) if code else []
    offsets = [value for name in names if isinstance(value := dataset.attributes.get(name), (Const, Unknown))]
    return part_of(run, data, tuple(map(linear_of, offsets)), code) if code and offsets else data


def counted_attributes(run: Run, dataset: Instance) -> list[str]:
    return [name for method in _methods_from(run, dataset, "__len__") for name in guess.attributes_read(method)]


def _has_lost_its_rows(run: Run, dataset: Instance) -> bool:
    """Whether the list that its length counts holds nothing that was followed."""
    counted = map(dataset.attributes.get, counted_attributes(run, dataset))
    return any(isinstance(value, Items) and not _data_in(value) for value in counted)


def _may_be_altered(run: Run, dataset: Instance) -> bool:
    return not run.trace.sides.handed_out.isdisjoint([dataset, *dataset.attributes.values()])


def _reads_a_file_of_its_side(run: Run, dataset: Instance, rows: Rows) -> bool:
    """Whether it also reads a file such as `val_ids.txt`, which may pick among the rows."""
    constructor = run.machine.user_member(dataset, "__init__")
    code, asked = constructor and run.machine.code_of(constructor), role_of(side_asked_for(dataset.made_with) or "")
    others = {piece.source for piece in run.trace.roles if not piece.sides} - sources(rows)
    sides = {role_of(source.name) for source in others if code and source.site.document is code.document}
    return asked in sides or (asked == "test" and "validation" in sides)


def _plain_identity(run: Run, dataset: Instance, rows: Rows) -> Plain | None:
    """Equal for two datasets in which nothing but the rows that they are seen to serve can pick any."""
    serving, making = (_methods_from(run, dataset, name) for name in ("__getitem__", "__init__"))
    is_unclear = any(cut.kind in ("filter", "opaque") for cut in cuts_of(rows))
    is_unclear |= not all(source.name for source in sources(rows)) or _may_be_altered(run, dataset)
    if not serving or not making or is_unclear or dataset.base is not None or any(map(guess.hands_itself_on, serving)):
        return None
    if (given := _arguments(dataset, making[0])) is None or _has_lost_its_rows(run, dataset):
        return None
    read = {name for method in serving for name in guess.attributes_read(method)}
    attributes = frozenset(
        (name, _symbol(value, rows))
        for name, value in dataset.attributes.items()
        if isinstance(name, str) and name in read and may_pick_rows(name, value)
        if not (isinstance(value, Const) and guess.picks_no_rows(name, serving, may_name_a_place=False))
    )
    is_of_a_side = all(role_of(source.name) for source in sources(rows))  # so its path was followed to the end
    is_of_a_side = is_of_a_side and not _reads_a_file_of_its_side(run, dataset, rows)
    arguments = frozenset(
        (name, symbol_of(value))
        for name, value in given
        if may_pick_rows(name, value)
        if not guess.picks_no_rows(name, making + serving, may_name_a_place=is_of_a_side and isinstance(value, Const))
    )
    return Plain(rows, (dataset.cls, attributes), arguments)


def _methods_from(run: Run, dataset: Instance, first: str) -> tuple[str, ...]:
    """The text of a method, and of those that it leads to. There is none if they are too many."""
    texts: dict[str, str] = {}
    pending = [first]
    while pending and len(texts) <= MAX_METHODS:
        name = pending.pop()
        method = None if name in texts or name in dataset.attributes else run.machine.user_member(dataset, name)
        if code := method and run.machine.code_of(method):
            texts[name] = code.document.text[code.start : code.end]
            pending += guess.attributes_read(texts[name])
    return () if pending else tuple(texts.values())


def _arguments(dataset: Instance, constructor: str) -> Iterable[tuple[str, Value]] | None:
    """Each with the name of its parameter, unless some go to `*args` or `**kwargs`."""
    names: dict[Hashable, str] = dict(enumerate(guess.parameters_of(constructor)))
    given = {names.get(key, str(key)): value for key, value in dataset.made_with.items()}
    return given.items() if all(name in names.values() and name.isidentifier() for name in given) else None


def _symbol(value: Value, rows: Rows) -> Hashable:
    """What an attribute holds apart from the served rows. A list of labels or the like runs parallel to them."""
    if isinstance(value, (Items, Entries)):
        return frozenset(piece for data in _data_in(value) for piece in data.rows) - rows
    if isinstance(value, Data) and value.rows <= rows:
        return value.table.name, tuple(site.text for site in value.table.taken)
    return symbol_of(value)


def _data_in(value: Value, depth: int = 0) -> list[Data]:
    if isinstance(value, Data):
        return [value]
    items = value.contents() if isinstance(value, (Items, Entries)) and depth < MAX_NESTING else ()
    return [data for item in items for data in _data_in(item, depth + 1)]
