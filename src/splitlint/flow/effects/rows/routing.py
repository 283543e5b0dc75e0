"""Tests that send each row to one list or another, as in `if i % 5 == 0: test.append(row)`.

A row that is appended inside an arm is one of the rows that take that arm. Each test is a cut, so the lists of two
arms share no rows, and neither holds all of them.
"""

from __future__ import annotations

from collections.abc import Hashable, Iterable
from typing import NamedTuple

from splitlint.domain.alternatives import possible_values
from splitlint.domain.branches import Arm, Equals, symbol_of
from splitlint.domain.data import Data
from splitlint.domain.numbers import ONE, Draw, Linear, Operation, length
from splitlint.domain.objects import Instance
from splitlint.domain.rows import Cut, Side
from splitlint.domain.site import Site
from splitlint.domain.values import Const, Counting, Iteration, Unknown, Value
from splitlint.flow.effects.rows import masking
from splitlint.flow.effects.rows.cutting import negated, on_sides
from splitlint.flow.effects.rows.places import linear_of, position_cut
from splitlint.flow.effects.rows.ranges import positions
from splitlint.flow.run import Run
from splitlint.guesses.dealing import held_out_arm
from splitlint.guesses.names import Role

_NEGATIONS = {"!=": "==", "not in": "in", ">=": "<", ">": "<="}
_ANY_PASS = Linear.named(Iteration)


class RowTest(NamedTuple):
    """The symbol for a test of one row, such as `row.site in far`, with the sides on which it holds."""

    sides: tuple[Side, ...]
    iteration: Iteration | None


def as_position(run: Run, value: Value, site: Site) -> Value:
    """The counter of an open loop as one entry of an array of positions, so that tests can pick among them."""
    iteration = value.counts if isinstance(value, Unknown) else None
    if iteration is None or iteration not in run.iterations or linear_of(value) != Linear.named(iteration):
        return value
    every = positions(run, iteration.counting or Counting(None), site)
    return every.with_state(every.state._replace(granularity="row", iteration=iteration))


def set_apart(run: Run, data: Data, site: Site) -> Data:
    """A value as it is assigned under a test such as `if subject == held_out`, in the pass that made it."""
    for iteration in run.iterations:
        if iteration.symbolic and data.serial > iteration.serial and not data.is_summary:
            for choice, fails in run.branch[iteration.arms :]:
                if isinstance(choice, Linear) and _picks_a_pass(choice.symbol, iteration):
                    data = on_sides(run, data, _sides_of_arm(run, (choice, fails), data, True, site))
    return data


def _picks_a_pass(test: Hashable, iteration: Iteration) -> bool:
    if not isinstance(test, Operation) or test.op not in ("==", "!="):
        return False
    return iteration.item in (test.left, test.right)


def place_in_list(run: Run, counter: Iteration, count: int) -> int:
    """The item of a known list that a pass stands for. Under `if part != fold`, it is not that of `fold`."""
    for choice, fails in run.branch[counter.arms :]:
        test = choice.symbol if isinstance(choice, Linear) else None
        if isinstance(test, Operation) and _picks_a_pass(test, counter):
            for other in run.iterations:
                if other is not counter and other.item in (test.left, test.right):
                    is_another = (test.op == "!=") != bool(fails)
                    return (other.number + is_another * (1 + counter.number % (count - 1))) % count
    return counter.number % count


def routed(run: Run, row: Data, site: Site, loops_around: int = 0) -> Data:
    """A value as it is put into a list, dict or array, which was made inside `loops_around` of the open loops."""
    loops = [iteration for iteration in run.iterations if iteration.symbolic][loops_around:]
    state = row.state
    if not loops or state.granularity == "batch" or row.is_summary or row.content in ("filler", "noise"):
        return row
    own = state.iteration if state.iteration in loops else None
    if own is None and (state.granularity != "table" or row.tentative):
        return row
    inner = loops[loops.index(own) + 1 :] if own and state.granularity == "part" else []
    end = inner[0].arms if inner else len(run.branch)  # later tests pick among the parts of the row
    for at in range(loops[0].arms, min(end, len(run.branch))):
        whole_groups = own is None or at < own.arms or _is_drawn_before(run.branch[at], own)
        row = on_sides(run, row, _sides_of_arm(run, run.branch[at], row, whole_groups, site))
    return row


def deal_out(run: Run, arm: Arm, variables: Iterable[Value], statement: Site) -> None:
    """An `if` that draws a side for the window of this pass is a split, wherever the window then goes."""
    number = symbol_of(arm[0])
    is_drawn = isinstance(number, Linear) and any(isinstance(symbol, Draw) for symbol in number.mentioned())
    if not is_drawn or run.trace.predictions or _is_drawn_before(arm, run.iterations[-1]):
        return
    held = held_out_arm(statement.document.text[statement.start : statement.end])
    values = (each for one in variables for each in (one.attributes.values() if isinstance(one, Instance) else [one]))
    datas = (each for value in values for each in possible_values(value) if isinstance(each, Data))
    window = next((data for data in datas if _is_a_new_window(run, data)), None)
    if window is None or held is None:
        return
    roles: tuple[Role, Role] = ("validation", "train") if held else ("train", "validation")
    for role, fails in zip(roles, (arm[1], 1 - arm[1]), strict=True):
        for piece in on_sides(run, window, _sides_of_arm(run, (arm[0], fails), window, False, statement)).rows:
            run.trace.roles.setdefault(piece, role)


def _is_a_new_window(run: Run, data: Data) -> bool:
    is_of_this_pass = data.state.iteration in run.iterations and data.serial > run.iterations[-1].serial
    return is_of_this_pass and data.state.has("window") and run.trace.role(data.rows) is None


def _is_drawn_before(arm: Arm, iteration: Iteration) -> bool:
    """Whether an arm depends on a random number that was drawn once for all the passes of a loop."""
    number = symbol_of(arm[0])
    symbols = number.mentioned() if isinstance(number, Linear) else ()
    return any(isinstance(symbol, Draw) and symbol.depth <= iteration.depth for symbol in symbols)


def _sides_of_arm(run: Run, arm: Arm, row: Data, whole_groups: bool, site: Site) -> tuple[Side, ...]:
    choice, fails = arm
    sides = _sides_of_test(run, choice, row, site)
    if whole_groups:
        for cut, _ in sides:
            cut.grouped = True
    return negated(run, sides, site) if fails and sides else sides


def _sides_of_test(run: Run, choice: Hashable, row: Data, site: Site) -> tuple[Side, ...]:
    if isinstance(choice, RowTest):
        return choice.sides
    if isinstance(choice, Data) and choice.sides is not None:
        return choice.sides
    if isinstance(choice, Equals) and isinstance(choice.symbol, Data):
        return masking.comparison(run, choice.symbol, "==", (Const(choice.value), site), site)
    if isinstance(choice, Equals) and isinstance(choice.symbol, Linear) and isinstance(choice.value, int):
        return _sides_of_numbers(run, Operation("==", choice.symbol, Linear.of(choice.value)), row, site)
    if isinstance(choice, Linear) and isinstance(test := choice.symbol, Operation):
        if test.op == "%":
            return negated(run, _sides_of_numbers(run, Operation("==", choice, Linear.of(0)), row, site), site)
        return _sides_of_numbers(run, test, row, site)
    return ((run.cut(("test", choice), lambda: Cut("part", site)), 1),)


def _sides_of_numbers(run: Run, test: Operation, row: Data, site: Site) -> tuple[Side, ...]:
    """A comparison of numbers. The counter of the row's own loop is its position, whichever loop that is."""
    op, own = _NEGATIONS.get(test.op, test.op), row.state.iteration
    holds = int(test.op not in _NEGATIONS)
    if own is not None and op in ("<", "<=") and test.left == Linear.named(own) and own not in test.right.symbols:
        end = Unknown(key=test.right + ONE if op == "<=" else test.right)
        return ((position_cut(run, row.state, end, site), 1 - holds),)
    if own is not None and op in ("<", "<=") and _guards_the_end(test, own):
        return ()
    left, right = (side.replaced({own: _ANY_PASS}) for side in (test.left, test.right))
    turns = [(each.loop, each.number) for each in run.iterations if op == "==" and each.item == right]

    def make() -> Cut:
        cut = Cut("equal" if turns else "part", site, ("test", left) if turns else None)
        cut.turn = turns[-1] if turns else None
        cut.shuffle = site if _scatters(left) or _scatters(right) else None
        return cut

    return ((run.cut(("test", op, left, right), make), holds),)


def _guards_the_end(test: Operation, iteration: Iteration) -> bool:
    """Whether a test only keeps a window inside the rows that are counted, as `if at + width > len(series)` does."""
    counted = iteration.counting.rows if iteration.counting else None
    return counted is not None and any(
        (end - length(counted)).constant in (-1, 0, 1) and reach.slope(iteration) is not None
        for reach, end in ((test.left, test.right), (test.right, test.left))
    )


def _scatters(number: Linear) -> bool:
    """Whether a test of this number parts neighbours, as a random draw and `i % k` do."""
    return any(
        isinstance(symbol, Draw) or (isinstance(symbol, Operation) and symbol.op == "%" and _steps_by_row(symbol.left))
        for symbol in number.mentioned()
    )


def _steps_by_row(number: Linear) -> bool:
    return number.slope(Iteration) == ONE
