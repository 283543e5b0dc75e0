"""Loops and comprehensions. One over known items is unrolled; any other runs once, or twice if it trains or scores."""

from __future__ import annotations

from collections.abc import Callable
from functools import partial
from typing import NamedTuple

from splitlint.domain.alternatives import Either
from splitlint.domain.data import Data
from splitlint.domain.models import Estimator
from splitlint.domain.rows import cuts_of
from splitlint.domain.site import Site
from splitlint.domain.taints import Taints
from splitlint.domain.values import Const, Counting, Entries, Items, Iteration, LoopCode, Names, Unknown, Value
from splitlint.flow.effects.rows.appending import append
from splitlint.flow.effects.rows.recordings import note_revisit
from splitlint.flow.effects.rows.splitting import as_iterated
from splitlint.flow.forks import for_each
from splitlint.flow.interpreter import column_lists
from splitlint.flow.interpreter.assignment import assign, set_entry
from splitlint.flow.interpreter.branches import deciding, in_each_alternative
from splitlint.flow.interpreter.definitions import Builtin, Member, Scope
from splitlint.flow.interpreter.induction import advance, inductions
from splitlint.flow.interpreter.iteration import examples, known_items, visited
from splitlint.flow.interpreter.machine import Interpreter, Signal, evaluates
from splitlint.flow.interpreter.operators import binary
from splitlint.flow.interpreter.repeats import Passes
from splitlint.flow.interpreter.totals import close_totals, keep_changes
from splitlint.flow.interpreter.truth import truth
from splitlint.flow.join import settled
from splitlint.flow.regions import Region
from splitlint.syntax import nodes

MAX_UNROLLED = 120  # passes, over all the loops that are open
MAX_EXAMPLES = 8  # items that stand for the rest, where a loop is not unrolled
MAX_REPEATED_DEPTH = 3  # of the loops that get a second pass


def repeat(
    it: Interpreter,
    source: Value,
    subject: str,
    node: nodes.Node,
    body: Callable[[Value], Signal],
    code: LoopCode | None = None,
) -> Signal:
    if isinstance(source, Either):
        return in_each_alternative(it, source, it.site(node), lambda each: repeat(it, each, subject, node, body, code))
    run, loop = it.run, object()
    source = as_iterated(run, source, it.site(node))
    items, exact, again = _plan(it, source, it.site(node))
    outer, outer_unrolled = run.iterations, it.unrolled
    before = len(run.trace.trainings) + len(run.trace.scores)
    passes, site, are_known = Passes(it.skimming.skims(it.document.path)), it.site(node), exact
    it.unrolled *= max(1, len(items))
    try:
        for number, item in enumerate([*items, *items] if again else items):
            if again and number and not _worth_repeating(it, item, before):
                break
            if are_known and passes.can_spare(items, number):
                run.gap("limit", site, "steps of a loop")
                exact = False
                continue
            iteration = Iteration(loop, number, not exact, subject)
            iteration.depth, iteration.arms, iteration.code = len(outer), len(run.branch), code
            iteration.folds = isinstance(source, Items) and source.kind == "folds"
            value = visited(run, item, iteration)
            if isinstance(source, Items) and not exact and not iteration.folds:
                note_revisit(run, value, iteration)
            run.iterations = (*outer, iteration)
            it.spend(node)
            steps, milestones = run.steps, run.trace.milestones
            signal = _one_pass(it, body, value, site)
            keep_changes(run, source, item, value)
            passes.note(run.steps - steps, run.trace.milestones > milestones)
            run.iterations = outer
            if signal == "break" or signal == "return" or (signal == "raise" and exact):
                return None if signal == "break" or not exact else signal
    finally:
        run.iterations, it.unrolled = outer, outer_unrolled
    return None


class _Plan(NamedTuple):
    """The items to run a loop for. They are `exact` if they are all its items; else the one example may run `again`."""

    items: list[Value]
    exact: bool
    again: bool


def _plan(it: Interpreter, source: Value, site: Site) -> _Plan:
    known = known_items(source)
    if known is not None and len(known) * it.unrolled <= MAX_UNROLLED:
        return _Plan(known, exact=True, again=False)
    crowded = it.unrolled > MAX_UNROLLED // 2
    every = known or examples(it.run, source, site)
    count = 1 if crowded else max(2, MAX_EXAMPLES // it.unrolled)
    if any(isinstance(item, (Data, Estimator)) for item in every[count:]):
        it.run.gap("limit", site, f"more than {count} of the {len(every)} items of a loop")
    items = every[:count]
    if not crowded and len(every) > count and _has_a_pattern(every[-1]):
        items.append(every[-1])
    if _are_names(items) and not crowded and not isinstance(source, Names):
        items.append(Unknown(source.taints))
    is_shallow = sum(iteration.symbolic for iteration in it.run.iterations) < MAX_REPEATED_DEPTH
    return _Plan(items, exact=False, again=not crowded and len(items) == 1 and is_shallow and not _is_once(source))


def _is_once(source: Value) -> bool:
    """Whether a loop is over `range(1)` or `range(4, 5)`, so that no pass meets what another left behind."""
    if not isinstance(source, Counting) or not source.upper or (start := source.start.constant) is None:
        return False
    end = source.upper[0]
    return isinstance(end, Const) and not end.soft and end.value == start + 1


def _one_pass(it: Interpreter, body: Callable[[Value], Signal], item: Value, site: Site) -> Signal:
    """Run the body of a loop, and join its end with each `break` and `continue`."""
    frame, outer = it.frame, it.frame.loop
    with Region(it.run, site) as region:
        frame.loop = region
        try:
            signal = body(item)
        finally:
            frame.loop = outer
        if region.exits:
            if signal is None:
                region.leave()
            region.join()
            return "continue" if signal in ("return", "raise") else signal
    return signal


def _has_a_pattern(item: Value) -> bool:
    """Whether an item holds a name such as `f"mode_{k}"`, for which those that are spelled out cannot stand."""
    parts = item.items if isinstance(item, Items) else [item]
    return any(isinstance(part, Unknown) and part.pattern for part in parts)


def _are_names(items: list[Value]) -> bool:
    return all(isinstance(item, Const) and isinstance(item.value, str) for item in items)


def _worth_repeating(it: Interpreter, item: Value, before: int) -> bool:
    """A second pass shows what the first left behind. Batches leave nothing that a rule asks about."""
    parts = item.items if isinstance(item, Items) else [item]
    if any(isinstance(part, Data) and part.state.granularity != "table" and not part.tentative for part in parts):
        return False
    if any(
        cut.kind == "filter" and cut.column for part in parts if isinstance(part, Data) for cut in cuts_of(part.rows)
    ):
        return False  # the next group has other rows
    return len(it.run.trace.trainings) + len(it.run.trace.scores) > before


@evaluates(nodes.For)
def _for(it: Interpreter, node: nodes.For) -> Signal:
    source = it.eval(node.iter)
    if _sorts_names(it, node, source):
        return it.block(node.orelse)
    is_symbolic = known_items(source) is None
    variables = inductions(it, node.body, node.target) if is_symbolic else []

    def body(item: Value) -> Signal:
        advance(it, variables, it.run.iterations[-1])
        assign(it, node.target, item, it.site(node.target))
        return it.block(node.body)

    code = LoopCode(it.site(node.target), it.site(node.iter), it.site(node))
    signal = repeat(it, source, _subject(node.target), node.iter, body, code)
    if is_symbolic:
        close_totals(it, source, node.body)
    return signal or it.block(node.orelse)


def _sorts_names(it: Interpreter, node: nodes.For, source: Value) -> bool:
    """Run a loop that only sorts names into lists as the comprehensions that it stands for, if it is one."""
    filters = column_lists.as_comprehensions(node) if isinstance(source, (Items, Names, Data)) else []
    if not filters or not (_is_a_list_of_names(source) or column_lists.names_in(it.run, source)):
        return False
    if not all(_is_a_list_of_names(it.eval(target)) for target, _ in filters):
        return False
    site = it.site(node)
    for target, comprehension in filters:
        old, chosen = it.eval(target), _built(it, comprehension, source)
        if not isinstance(chosen, Items) or not isinstance(old, Items):
            grown = chosen if truth(old) is False else binary(it, "+", (old, site), (chosen, site), site)
            assign(it, target, grown, site)
        if isinstance(old, Items):  # its aliases grow too
            it.run.machine.invoke(Member(old, "extend"), [chosen], site)
    return True


def _is_a_list_of_names(value: Value) -> bool:
    return isinstance(value, Items) and value.exact and _are_names(value.items)


def _subject(target: nodes.Expr) -> str:
    """The word for what a loop goes through: its last variable."""
    targets = target.items if isinstance(target, nodes.Sequence) else [target]
    return next(filter(None, map(nodes.last_name, reversed(targets))), "")


@evaluates(nodes.While)
def _while(it: Interpreter, node: nodes.While) -> Signal:
    test = it.eval(node.test)
    if truth(test) is False:
        return it.block(node.orelse)
    variables = inductions(it, node.body)

    def body(count: Value) -> Signal:
        advance(it, variables, it.run.iterations[-1], count.taints)
        deciding(it, it.eval(node.test), node.test, [nodes.Jump(node.start, node.end, "break")])  # as `if ...: break`
        return it.block(node.body)

    whole = it.site(node)
    nowhere = whole._replace(end=whole.start)
    return repeat(it, Counting(None), "", node.test, body, LoopCode(nowhere, nowhere, whole))


@evaluates(nodes.Comprehension)
def _comprehension(it: Interpreter, node: nodes.Comprehension) -> Value:
    return for_each(it.run, [it.eval(node.clauses[0].iter)], it.site(node), partial(_built, it, node), nested=False)


def _built(it: Interpreter, node: nodes.Comprehension, source: Value) -> Value:
    outer, it.scope = it.scope, Scope(it.scope.module, it.scope)
    try:
        if _is_a_filter(node) and (names := column_lists.names_in(it.run, source)) is not None:
            return column_lists.filtered(it, node, names)
        if isinstance(source, (Counting, Data)) and _lists_every_item(node):
            return it.run.machine.evaluate(Builtin("list"), [source], it.site(node))
        if isinstance(source, Data) and source.state.granularity == "batch" and _converts_every_item(it, node):
            return source.copy()
        result = Entries({}) if node.key else Items([], "set" if node.kind == "set" else "list")
        it.born(result)
        sure = _clause(it, node, 0, source, result)
        is_unrolled = isinstance(source, Items) and len(source.items) * it.unrolled <= MAX_UNROLLED
        if isinstance(result, Items) and is_unrolled and _is_a_filter(node) and _is_a_list_of_names(source):
            return column_lists.partly_sure(result, sure)
        return result
    finally:
        it.scope = outer


def _lists_every_item(node: nodes.Comprehension) -> bool:
    """Whether it is `[item for item in source]`, another way to write `list(source)`."""
    return node.kind == "list" and len(node.clauses) == 1 and not node.clauses[0].conditions and _keeps_its_items(node)


def _converts_every_item(it: Interpreter, node: nodes.Comprehension) -> bool:
    """Whether it is like `(part.to(device) for part in batch)`, whose items may be fields as well as rows."""
    clause = node.clauses[0]
    element = node.element.body if isinstance(node.element, nodes.IfExp) else node.element
    while isinstance(element, nodes.Call) and isinstance(element.func, nodes.Attribute):
        entry = it.run.library.data_method(element.func.attr, "")
        if entry is None or entry.role != "converts":
            return False
        element = element.func.value
    is_the_item = isinstance(element, nodes.Name) and it.site(clause.target).text == element.id
    return is_the_item and not node.key and len(node.clauses) == 1 and not clause.conditions


def _is_a_filter(node: nodes.Comprehension) -> bool:
    return not node.key and len(node.clauses) == 1 and _keeps_its_items(node)


def _keeps_its_items(node: nodes.Comprehension) -> bool:
    target, element = node.clauses[0].target, node.element
    return isinstance(target, nodes.Name) and isinstance(element, nodes.Name) and target.id == element.id


def _clause(it: Interpreter, node: nodes.Comprehension, at: int, source: Value, into: Items | Entries) -> list[Value]:
    """Collect what a clause and those after it give. Returns the items that surely pass its tests."""
    clause = node.clauses[at]
    sure: list[Value] = []

    def body(item: Value) -> Signal:
        assign(it, clause.target, item, it.site(clause.target))
        outer = it.run.branch
        verdict = column_lists.passes(it, clause.conditions, is_wanted=True)
        if verdict.kept and verdict.numbers is None:
            sure.append(item)
        if verdict.kept is not False:
            collect(verdict.kept if verdict.numbers is None else None, verdict.taints)
        it.run.branch = outer
        return None

    def collect(kept: bool | None, chosen: Taints) -> None:
        into.exact &= kept is True and it.doubt == into.born
        into.own |= chosen
        if isinstance(into, Items):
            into.certain &= kept is True
        if at + 1 < len(node.clauses):
            _clause(it, node, at + 1, it.eval(node.clauses[at + 1].iter), into)
        elif isinstance(into, Entries) and node.key:
            set_entry(it, into, settled(it.run, it.eval(node.key), it.site(node)), it.eval(node.element), it.site(node))
        elif isinstance(into, Items):
            append(it.run, into, it.eval(node.element), it.site(node))

    code = LoopCode(it.site(clause.target), it.site(clause.iter), it.site(node))
    repeat(it, source, _subject(clause.target), clause.iter, body, code)
    if isinstance(into, Items) and isinstance(source, Items) and source.kind == "folds":
        into.kind = "folds"
    return sure
