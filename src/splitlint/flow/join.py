"""Joining the values that the arms of a choice give.

Values that one value can stand for are merged. The rest are kept as guarded alternatives, and past a limit those are
widened. The result does not depend on the order of the arms.
"""

from __future__ import annotations

from collections.abc import Hashable, Iterable, Sequence
from functools import reduce

from splitlint.domain.alternatives import Alternative, Either
from splitlint.domain.branches import Equals, HasColumn, both, compatible, shared, simplified
from splitlint.domain.columns import Table
from splitlint.domain.data import Data, RowState
from splitlint.domain.gaps import WIDENED
from splitlint.domain.objects import External, Instance
from splitlint.domain.rows import Cut, common, narrow, sources
from splitlint.domain.site import Site
from splitlint.domain.taints import CLEAN
from splitlint.domain.values import Const, Items, Names, Unknown, Value, is_none, taints_of, text_of
from splitlint.flow.run import Run
from splitlint.flow.side_choices import note_side_choice
from splitlint.guesses import names as guess

MAX_ALTERNATIVES = 8
MAX_TUPLE_NESTING = 3

_NUMBER = "a number or a value that is not known"
_VAGUE = "something that may be data"


def join(run: Run, alternatives: Sequence[Alternative], site: Site, depth: int = 0) -> Value:
    """The value after a choice. Where the arms give tuples, it is a tuple of the joins of their items."""
    first = alternatives[0].value
    if all(value is first for _, value in alternatives):
        return first
    flat = _flattened(run, alternatives)
    if depth < MAX_TUPLE_NESTING and (tuples := _tuples_of_one_length(flat)):
        return _join_tuples(run, flat, tuples, site, depth)
    note_side_choice(run, flat, site)
    merged = _merged(_with_one_candidate(flat))
    if len(merged) > MAX_ALTERNATIVES:
        merged = _widened(run, merged, MAX_ALTERNATIVES, site)
    if all(value is merged[0].value for _, value in merged):
        return merged[0].value
    run.has_alternatives = True
    return Either(merged)


def one_of(run: Run, values: Iterable[tuple[Hashable, Value]], site: Site, symbol: Hashable = None) -> Value:
    """The value that an unknown key picks, among values given with their keys. One `symbol` always picks alike."""
    symbol = object() if symbol is None else symbol
    alternatives = [Alternative(((Equals(symbol, key), 0),), value) for key, value in values]
    possible = [each for each in alternatives if compatible(run.branch, each.guard)]
    return join(run, possible or alternatives, site) if alternatives else Unknown()


def settled(run: Run, value: Value, site: Site) -> Value:
    """One value that stands for all the alternatives, for code that cannot run once for each."""
    if not isinstance(value, Either):
        return value
    alternatives = value.under(run.branch)
    given = [each for each in alternatives if not is_none(each.value)] or alternatives
    only = given[0].value
    if any(other is not only for _, other in given):
        only = _widened(run, given, 1, site)[0].value
        if isinstance(only, Unknown):
            only = only.tainted(CLEAN)
            only.key = value
        return only
    if isinstance(only, Const) and len(given) < len(alternatives):
        return Const(only.value, only.taints, soft=True, path=only.path)
    return only


def _flattened(run: Run, alternatives: Sequence[Alternative]) -> list[Alternative]:
    flat = []
    for guard, value in alternatives:
        if isinstance(value, Either):
            flat += [Alternative(both(guard, own), inner) for own, inner in value.under(both(run.branch, guard))]
        else:
            flat.append(Alternative(guard, value))
    return flat


def _with_one_candidate(alternatives: list[Alternative]) -> list[Alternative]:
    """Code that looks for a column under several names, and keeps the name that it finds, finds the first."""
    for each in alternatives if all(isinstance(value, Const) for _, value in alternatives) else ():
        if text_of(each.value) in [test.name for test, arm in each.guard if not arm and isinstance(test, HasColumn)]:
            return [each]
    return alternatives


def _tuples_of_one_length(alternatives: list[Alternative]) -> list[Items]:
    tuples = [value for _, value in alternatives if isinstance(value, Items) and value.kind == "tuple"]
    return tuples if len(tuples) == len(alternatives) and len({len(each.items) for each in tuples}) == 1 else []


def _join_tuples(run: Run, alternatives: list[Alternative], tuples: list[Items], site: Site, depth: int) -> Items:
    guards = [guard for guard, _ in alternatives]
    columns = zip(*(each.items for each in tuples), strict=True)
    items = [join(run, list(map(Alternative, guards, column)), site, depth + 1) for column in columns]
    joined = Items(items, "tuple", all(each.exact for each in tuples))
    joined.own = CLEAN.union(*(each.own for each in tuples))
    return joined


def _kind(value: Value) -> Hashable:
    """Equal for values that one value can stand for."""
    if isinstance(value, Const):
        is_label = value.value is None or isinstance(value.value, (str, bool))
        return (Const, value.value, value.soft and value) if is_label else _NUMBER
    if isinstance(value, Unknown):
        return (Unknown, value.describes) if value.describes else _NUMBER
    if isinstance(value, Data):
        return _VAGUE if _is_vague(value) else (Data, value.rows, value.sides, value.pattern and value.pattern.pattern)
    return (External, value.name) if isinstance(value, External) else value


def _is_vague(data: Data) -> bool:
    if not data.tentative or data.taints or data.state.granularity != "table":
        return False
    return not any(guess.role_of(source.name) for source in sources(data.rows))


def _merged(alternatives: list[Alternative]) -> list[Alternative]:
    kinds: dict[Hashable, list[Alternative]] = {}
    for alternative in alternatives:
        kinds.setdefault(_kind(alternative.value), []).append(alternative)
    groups = list(kinds.values())
    if all(_is_scalar(value) for _, value in alternatives):
        groups = [alternatives] if _NUMBER in kinds and not _is_optional_constant(kinds) else groups
    elif len(groups) > 1:
        groups = _informative(kinds)
    merged = []
    for group in groups:
        value = _merge([value for _, value in group])
        merged += [Alternative(guard, value) for guard in simplified(guard for guard, _ in group)]
    return merged


def _is_scalar(value: Value) -> bool:
    return isinstance(value, (Const, Unknown))


def _is_optional_constant(kinds: dict[Hashable, list[Alternative]]) -> bool:
    """Whether the values are `None` and constant numbers."""
    others = [value for kind, group in kinds.items() if kind != _NUMBER for _, value in group]
    return all(map(is_none, others)) and all(isinstance(value, Const) for _, value in kinds[_NUMBER])


def _informative(kinds: dict[Hashable, list[Alternative]]) -> list[list[Alternative]]:
    """Beside an object, a placeholder such as `0` has nothing to follow. `None` stays, since code tests for it."""
    known = any(kind != _VAGUE and not _is_scalar(group[0].value) for kind, group in kinds.items())
    kept = []
    for kind, group in kinds.items():
        value = group[0].value
        is_absent = isinstance(value, Const) and (value.value is None or value.value is False)
        is_placeholder = kind in (_NUMBER, _VAGUE) or _is_scalar(value) if known else kind == _NUMBER
        if is_absent or not is_placeholder:
            kept.append(group)
    return kept


def _merge(values: list[Value]) -> Value:
    values = list(dict.fromkeys(values))
    first = values[0]
    if len(values) == 1:
        return first
    if isinstance(first, Data):
        return merge_data([value for value in values if isinstance(value, Data)])
    return _merge_scalars(values) if _is_scalar(first) else first


def _merge_scalars(values: list[Value]) -> Value:
    first, taints = values[0], taints_of(values)
    if isinstance(first, Const) and all(isinstance(v, Const) and v.value == first.value for v in values):
        constant = next((value for value in values if isinstance(value, Const) and value.soft), first)
        return constant if taints == constant.taints else constant.tainted(taints)
    if isinstance(first, Unknown) and all(isinstance(v, Unknown) and _are_alike(v, first) for v in values):
        return first.tainted(taints)
    unknown = Unknown(taints)
    unknown.enumerated = all(not isinstance(value, Unknown) or value.enumerated for value in values)
    return unknown


def _are_alike(a: Unknown, b: Unknown) -> bool:
    return a.describes == b.describes and (a.key == b.key or a.describes is not None)


def merge_data(datas: list[Data]) -> Data:
    """Data with the columns, taints and marks of all these, and the rows of the one that holds the most."""
    if all(map(_is_vague, datas)):
        oldest = min(datas, key=lambda data: min(source.number for source in sources(data.rows)))
        datas = [data for data in datas if data.rows == oldest.rows]
    datas = sorted(datas, key=_preference)
    if len(datas) == 1:
        return datas[0]
    merged = datas[0].copy()
    merged.state = _merged_state([data.state for data in datas])
    merged.table = reduce(Table.either, [data.table for data in datas])
    if labels := [data.labels for data in datas if data.labels]:
        merged.labels = Data(merged.state, reduce(Table.either, [each.table for each in labels]))
    return merged


def _preference(data: Data) -> tuple[object, ...]:
    state = data.state
    narrowed = max((len(piece.sides) for piece in state.rows), default=0)
    return (data.tentative, narrowed, -len(state.rows), bool(data.content), state.granularity, not state.batched)


def _merged_state(states: list[RowState]) -> RowState:
    first = states[0]
    if all(state is first for state in states):
        return first
    alignments = frozenset(state.alignment for state in states)
    timed = [state for state in states if state.time]
    is_mixed = bool(timed) and any(not state.time and state.rows != timed[0].rows for state in states)
    time = timed[0].time if timed and not is_mixed else None  # a series among other data says nothing of that data
    is_ascending = all(state.time and state.time.ascending for state in states)
    return first._replace(
        arrangement=first.arrangement if len(alignments) == 1 else alignments,
        time=time and time._replace(ascending=is_ascending),
        shuffle=next((state.shuffle for state in states if state.shuffle), None),
        marks=tuple(dict.fromkeys(mark for state in states for mark in state.marks)),
    )


def _widened(run: Run, alternatives: list[Alternative], limit: int, site: Site) -> list[Alternative]:
    """At most `limit` alternatives. Data becomes some of its rows with all of its taints.

    Where there is room, test rows stay apart from the rest, so that a choice among many datasets keeps its test side.
    """
    by_type: dict[tuple[type, bool], list[Alternative]] = {}
    for guard, value in sorted(alternatives, key=lambda each: (_name(each.value), _is_test_side(run, each.value))):
        key = Unknown if _is_scalar(value) else type(value), limit > 1 and _is_test_side(run, value)
        by_type.setdefault(key, []).append(Alternative(guard, value))
    widened: list[Alternative] = []
    for _, group in sorted(by_type.items(), key=lambda item: item[0][0] is Unknown):
        if (one := _widen(run, group, site)) is not None:
            widened.append(Alternative(shared([guard for guard, _ in group]), one))
            continue
        for value in dict.fromkeys(value for _, value in group):
            widened.append(Alternative(shared([guard for guard, other in group if other is value]), value))
    if any(not _is_scalar(value) for _, value in widened[limit:]):
        run.gap("limit", site, f"more than {limit} alternative{'s' * (limit > 1)}")
    return widened[:limit]


def _is_test_side(run: Run, value: Value) -> bool:
    return isinstance(value, Data) and run.trace.role(value.rows) == "test"


def _name(value: Value) -> tuple[str, str]:
    """Orders values by what they are, so that the order of the arms does not decide which are kept."""
    named = value.cls if isinstance(value, Instance) else value
    return type(value).__name__, getattr(named, "qualified", "") or getattr(named, "name", "")


def _widen(run: Run, group: list[Alternative], site: Site) -> Value | None:
    """One value for several of one type, if that type has such a value."""
    values = list(dict.fromkeys(value for _, value in group))
    if len(values) == 1 or _is_scalar(values[0]):
        return _merge(values)
    if datas := [value for value in values if isinstance(value, Data)]:
        return _some_rows(run, datas, frozenset(guard for guard, _ in group), site)
    if names := [value for value in values if isinstance(value, Names)]:
        return _some_names(names).uncertain(taints_of(values))
    if lists := [value for value in values if isinstance(value, Items) and value.kind != "tuple"]:
        examples = Items(list(dict.fromkeys(item for each in lists for item in each.items)), lists[0].kind, exact=False)
        examples.own = CLEAN.union(*(each.own for each in lists))
        return examples
    return None


def _some_names(lists: list[Names]) -> Names:
    listed = list(dict.fromkeys(name for each in lists for name in each.listed))
    return Names(listed, all(each.closed for each in lists))


def _some_rows(run: Run, datas: list[Data], guards: Hashable, site: Site) -> Data:
    merged, choices = merge_data(datas).copy(), frozenset(data.rows for data in datas)
    if len(choices) > 1 and not merged.tentative:
        cut = run.cut((guards, choices), lambda: Cut("opaque", site))
        merged.state = merged.state._replace(rows=narrow(common(choices), [(cut, 0)]), stacked=())
        run.gap("limit", site, WIDENED, merged.rows)
        if all(_is_test_side(run, data) for data in datas):
            run.trace.roles.update(dict.fromkeys(merged.rows, "test"))
    merged.sides = None
    return merged
