"""Running an operation once for each alternative of its operands, so that the operation itself never sees one."""

from __future__ import annotations

from collections.abc import Callable, Collection, Iterable, Sequence

from splitlint.domain.alternatives import Alternative, Either, is_scalar
from splitlint.domain.branches import Branch, both, compatible
from splitlint.domain.data import Data
from splitlint.domain.models import Estimator, History
from splitlint.domain.objects import External, Instance
from splitlint.domain.site import Site
from splitlint.domain.values import NONE, Const, Container, Entries, Items, Unknown, Value, is_none
from splitlint.flow.join import settled
from splitlint.flow.regions import Region
from splitlint.flow.run import Run
from splitlint.flow.state import version_of

MAX_FORKS = 12  # runs of one operation
MAX_NESTING = 3  # how deep in lists, dicts and objects an operation looks at its operands

_PLAIN = frozenset((Const, Unknown, Data, External))

Picks = dict[Either, Value]


def for_each(
    run: Run,
    operands: Sequence[Value],
    site: Site,
    operation: Callable[..., Value],
    nested: bool = True,
    with_none: bool = False,
) -> Value:
    """The join of `operation(*operands)` over the alternatives that one run can hold together.

    With `nested`, those inside lists, dicts, datasets and models count too. `None` is no alternative unless
    `with_none` is set, since most operations would raise on it or do nothing.
    """
    if not run.has_alternatives or are_plain(operands):
        return operation(*operands)
    found: dict[Either, None] = {}
    levels = MAX_NESTING if nested else 0
    _find(operands, levels, found)
    if not found:
        return operation(*operands)
    forks = _forks(run, found, site, with_none)
    if len(forks) == 1:
        return operation(*[_picked(run, operand, forks[0][1], levels) for operand in operands])
    assumed = run.assumed
    run.steps += len(forks)
    with Region(run, site) as region:
        for guard, picks in forks:
            region.rewind(guard)
            run.assumed = both(assumed, run.branch[len(region.branch) :])
            try:
                region.leave(operation(*[_picked(run, operand, picks, levels) for operand in operands]))
            finally:
                run.assumed = assumed
        return region.join(private={value for _, picks in forks for value in picks.values()})


def are_plain(values: Iterable[Value]) -> bool:
    """A quick proof that these values hold no alternatives, which is so for most operands."""
    return _PLAIN.issuperset(map(type, values))


def under_each(run: Run, guards: Sequence[Branch], site: Site, action: Callable[[], None]) -> None:
    """Act once under each guard, where they exclude each other. One loss may stand for those of several loaders."""
    distinct = [guard for guard in dict.fromkeys(guards) if compatible(run.branch, guard)]
    rivals = [guard for guard in distinct if not all(compatible(guard, other) for other in distinct)]
    if not rivals:
        return action()

    def act(_: Value) -> Value:
        action()
        return NONE

    for_each(run, [Either([Alternative(guard, Unknown()) for guard in rivals])], site, act, nested=False)


def _find(values: Iterable[Value], levels: int, found: dict[Either, None]) -> None:
    for value in values:
        if isinstance(value, (Const, Unknown, Data)):
            continue
        if isinstance(value, Either):
            if value not in found:
                found[value] = None
                _find(value.values(), levels, found)
        elif levels:
            _find(_parts(value), levels - 1, found)


def _parts(value: Value) -> Iterable[Value]:
    """What an operation reads of a value besides the value itself."""
    if isinstance(value, Container):
        return value.contents()
    if isinstance(value, Instance):
        return filter(None, [value.base, *filter(_may_hold_rows, value.attributes.values())])
    if isinstance(value, Estimator):
        return filter(None, [value.possible_histories(), *value.inner_models()])
    return ()


def _may_hold_rows(value: Value) -> bool:
    if isinstance(value, Either):
        return any(isinstance(each, (Data, Items)) for _, each in value.alternatives)
    return isinstance(value, Instance) and value.base is None


def _forks(run: Run, eithers: Collection[Either], site: Site, with_none: bool) -> list[tuple[Branch, Picks]]:
    """The guards under which to run, each with the value of every `Either`. Texts and flags are the first to go."""
    forks: list[tuple[Branch, Picks]] = [((), {})]
    for either in sorted(eithers, key=is_scalar) if len(eithers) > 1 else eithers:
        grown = [
            (both(guard, own), {**picks, either: value})
            for guard, picks in forks
            for own, value in _left(either, both(run.branch, guard), with_none)
        ]
        if len(grown) > MAX_FORKS:
            run.steps += len(forks)  # giving up alternatives costs as much as running them
            value = settled(run, either, site)
            grown = [(guard, {**picks, either: value}) for guard, picks in forks]
        forks = grown
    return forks


def _left(either: Either, branch: Branch, with_none: bool) -> list[Alternative]:
    """The alternatives in a branch. Where only one value is left, it needs no guard."""
    left = either.under(branch)
    if len(left) > 1 and not with_none:
        left = [each for each in left if not is_none(each.value)] or left
    if len(left) == 1 or len({value for _, value in left}) == 1 or not compatible(branch, left[0].guard):
        return [Alternative((), left[0].value)]
    return left


def _picked(run: Run, value: Value, picks: Picks, levels: int) -> Value:
    """The value in one fork. An object keeps its attributes, since the guard of the fork picks among them."""
    if isinstance(value, Either):
        value = picks.get(value, value)
    if not levels or isinstance(value, (Const, Unknown, Data)):
        return value
    if isinstance(value, Estimator):
        histories = value.possible_histories()
        if histories is not None and isinstance(history := picks.get(histories), History):
            run.state.edit(value).trainings, value.histories = history.trainings, None
    parts = list(_parts(value))
    picked = [_picked(run, part, picks, levels - 1) for part in parts]
    if not isinstance(value, (Items, Entries)) or all(new is old for new, old in zip(picked, parts, strict=True)):
        return value
    copy = version_of(value)
    if isinstance(copy, Items):
        copy.items = picked
    else:
        copy.entries = dict(zip(copy.entries, picked, strict=True))
    return copy
