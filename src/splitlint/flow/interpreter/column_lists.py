"""Lists of column names that tests pick, in a comprehension, a loop or `filter`."""

from __future__ import annotations

from collections.abc import Callable, Hashable, Iterable
from typing import NamedTuple

from splitlint.domain.branches import both
from splitlint.domain.data import Data
from splitlint.domain.site import Site
from splitlint.domain.taints import CLEAN, Taints
from splitlint.domain.values import IF_NUMBERS, Items, Names, Value
from splitlint.flow.effects.columns.choosing import MayHaveColumn, of_type
from splitlint.flow.effects.columns.picking import WEEDED, HoldsNumbers, UsedHeader, column_keys, names_of, weeds
from splitlint.flow.interpreter.assignment import assign
from splitlint.flow.interpreter.branches import deciding
from splitlint.flow.interpreter.comparisons import AnyName, ColumnName
from splitlint.flow.interpreter.conditions import condition
from splitlint.flow.interpreter.machine import Interpreter
from splitlint.flow.interpreter.truth import truth
from splitlint.flow.run import Run
from splitlint.syntax import nodes

MAX_TESTS = 6  # on one way through a loop that sorts names into lists

Filter = tuple[nodes.Expr, nodes.Comprehension]
"""A list, and the names that a loop adds to it."""


class Verdict(NamedTuple):
    """Whether an item passes some tests, what chose it, and whether a column of numbers would pass."""

    kept: bool | None
    taints: Taints = CLEAN
    numbers: bool | None = None
    is_weeding: bool = True  # only tests of how useful a column is are undecided


def passes(it: Interpreter, tests: Iterable[nodes.Expr], is_wanted: bool) -> Verdict:
    """Test an item. The run is left in the arms where it passes.

    An item `is_wanted` if it is from a list of the code's own, and not from the header of another table.
    """
    verdict = Verdict(kept=True)
    for node in tests:
        test = condition(it, node)
        if test.holds is None:
            return verdict._replace(kept=False)
        is_negated = isinstance(node, nodes.UnaryOp)
        if isinstance(test.value, HoldsNumbers):
            verdict = verdict._replace(numbers=test.value.outcome != is_negated)
        elif test.fails is not None and (is_negated or not is_wanted or not isinstance(test.value, MayHaveColumn)):
            taints = deciding(it, test.value, node)
            verdict = Verdict(None, verdict.taints | taints, verdict.numbers, verdict.is_weeding and weeds(taints))
            it.run.branch = both(it.run.branch, test.holds)
    return verdict


def _conjuncts(test: nodes.Expr) -> list[nodes.Expr]:
    if isinstance(test, nodes.BoolOp) and test.op == "and":
        return [*_conjuncts(test.left), *_conjuncts(test.right)]
    denied = test.operand if isinstance(test, nodes.UnaryOp) and test.op == "not" else None
    if isinstance(denied, nodes.BoolOp) and denied.op == "or":
        return [*_conjuncts(_negated(denied.left)), *_conjuncts(_negated(denied.right))]
    return [test]


def _negated(test: nodes.Expr) -> nodes.Expr:
    if isinstance(test, nodes.UnaryOp) and test.op == "not":
        return test.operand
    if isinstance(test, nodes.Compare) and test.op == "not in":
        return nodes.Compare(test.start, test.end, "in", test.left, test.right)
    return nodes.UnaryOp(test.start, test.end, "not", test)


def names_in(run: Run, source: Value) -> Names | None:
    """The column names that a loop over a value gets, if it gets any."""
    if isinstance(source, Data) and source.state.granularity == "table" and source.table.rest and not source.tentative:
        is_a_frame = not source.is_list and all(piece.source.kind == "table" for piece in source.rows)
        source = names_of(source, run) if is_a_frame else source
    return source if isinstance(source, Names) else None


def filtered(it: Interpreter, node: nodes.Comprehension, names: Names) -> Names:
    """`[name for name in names if ...]`."""
    clause, site = node.clauses[0], it.site(node)
    tests = [part for test in clause.conditions for part in _conjuncts(test)]

    def test(name: Value) -> Verdict:
        it.spend(node)
        assign(it, clause.target, name, site)
        outer = it.run.branch
        verdict = passes(it, tests, is_wanted=False)
        it.run.branch = outer
        return verdict

    return _tested(names, test, site)


def partly_sure(kept: Items, sure: list[Value]) -> Items | Names:
    """The names that a filter may keep. Those that it surely keeps do not share the doubt about the others."""
    listed = column_keys(Items(kept.items))
    doubtful = frozenset(listed).difference(column_keys(Items(sure)))
    return Names(listed, True, doubtful=doubtful, own=kept.own) if sure and doubtful else kept


def accepted_by(it: Interpreter, function: Value, names: Names, site: Site) -> Names:
    """`filter(function, names)`."""

    def test(name: Value) -> Verdict:
        return Verdict(truth(it.run.machine.invoke(function, [name], site)), is_weeding=False)

    return _tested(names, test, site)


def _tested(names: Names, test: Callable[[Value], Verdict], site: Site) -> Names:
    """Test a name that is like no other, and then each name that is known or that the test mentions.

    If the first is undecided, as by a test of how it begins, the names that the code has used are known too.
    """
    other = AnyName()
    verdicts: dict[Hashable, Verdict] = {}
    candidates: list[Hashable] = list(names.listed) if names.closed else [None, *names.listed]
    for name in candidates:
        verdict = verdicts[name] = test(other if name is None else ColumnName(name))
        if name is None:
            used = sorted(names.used) if isinstance(names, UsedHeader) and not verdict.is_weeding else []
            known = dict.fromkeys([*other.mentioned, *used])
            candidates += [each for each in known if each not in candidates and each not in names.excluded]
    kept = _kept_names(names, verdicts)
    if other.unknowns:
        left_out = kept.excluded.union(() if kept.closed else other.unknowns)
        kept = Names(kept.listed, False, left_out, own=kept.own).uncertain()
    numbers = [verdict.numbers for verdict in verdicts.values() if verdict.numbers is not None]
    kept = of_type(kept, numbers[-1]) if numbers else kept
    kept.sites = (*(at for at in other.sites[:1] if not site.holds(at)), site)
    return kept


def _kept_names(names: Names, verdicts: dict[Hashable, Verdict]) -> Names:
    """The names that pass a test, given its verdict on each. The key `None` stands for all other names."""
    outcomes = {name: verdict.kept for name, verdict in verdicts.items()}
    listed = [name for name, kept in outcomes.items() if name is not None and kept is not False]
    excluded = names.excluded | {name for name, kept in outcomes.items() if name is not None and kept is False}
    doubtful = names.doubtful | {name for name, kept in outcomes.items() if kept is None}
    doubtful |= {name for name in listed if name not in names.listed and None in names.doubtful}
    if not all(verdict.is_weeding for verdict in verdicts.values()):
        doubtful -= {WEEDED}
    elif None in outcomes.values() and names.doubtful <= {IF_NUMBERS}:
        doubtful |= {WEEDED}
    taints = names.own.union(*(verdict.taints for verdict in verdicts.values()))
    return Names(listed, outcomes.get(None, False) is False, excluded, doubtful, taints)


def as_comprehensions(loop: nodes.For) -> list[Filter]:
    """What a loop adds to lists, if it does nothing but test its item, skip it, and append it."""
    filters: list[Filter] = []
    is_plain = isinstance(loop.target, nodes.Name) and _gather(loop, loop.body, [], filters)
    return filters if is_plain and any(each.clauses[0].conditions for _, each in filters) else []


def _gather(loop: nodes.For, block: list[nodes.Stmt], tests: list[nodes.Expr], filters: list[Filter]) -> bool:
    """Add a filter for each way through a block that runs under some tests, unless it holds other code."""
    for at, statement in enumerate(block):
        if isinstance(statement, nodes.Jump) and statement.kind == "continue":
            break
        if isinstance(statement, nodes.If) and len(tests) < MAX_TESTS:
            arms = ((statement.test, statement.body), (_negated(statement.test), statement.orelse))
            return all(_gather(loop, [*arm, *block[at + 1 :]], [*tests, test], filters) for test, arm in arms)
        call = statement.value if isinstance(statement, nodes.ExprStmt) else None
        if not isinstance(call, nodes.Call) or not isinstance(call.func, nodes.Attribute) or not _appends(loop, call):
            return False
        clauses = [nodes.Clause(loop.start, loop.end, loop.target, loop.iter, tests)]
        filters.append((call.func.value, nodes.Comprehension(loop.start, loop.end, "list", None, loop.target, clauses)))
    return True


def _appends(loop: nodes.For, call: nodes.Call) -> bool:
    names = [each.id if isinstance(each, nodes.Name) else None for each in call.args]
    return nodes.last_name(call.func) == "append" and names == [nodes.last_name(loop.target)]
