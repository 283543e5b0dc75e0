"""Noting the values that depend on which side of a split is asked for."""

from __future__ import annotations

from splitlint.domain.alternatives import Alternative
from splitlint.domain.branches import Among, Arm, Branch, Equals, both, compatible, symbol_of
from splitlint.domain.data import Data
from splitlint.domain.rows import sources
from splitlint.domain.sides import SideChoice
from splitlint.domain.site import Site
from splitlint.domain.taints import Influence, only
from splitlint.flow.run import Run
from splitlint.guesses.sides import side_of_flag, side_of_set


def note_side_choice(run: Run, alternatives: list[Alternative], site: Site) -> None:
    """Note the rows that a join gets, if a test of the side picks among them."""
    datas = [
        (both(run.branch, guard), value.rows) for guard, value in alternatives if guard and isinstance(value, Data)
    ]
    arms = [(_asks_for_training(guard), guard, rows) for guard, rows in datas] if len(datas) > 1 else []
    for guard, rows in ((guard, rows) for trains, guard, rows in arms if trains):
        setting = _apart_from_the_side(guard)
        if others := [each for trains, other, each in arms if trains is False and compatible(setting, other)]:
            shaped_by = frozenset.intersection(*(only(value.taints, Influence) for _, value in alternatives))
            run.trace.sides.choices.append(SideChoice(run.moment(site), rows, others, shaped_by))


def _asks_for_training(guard: Branch) -> bool | None:
    """Whether the runs of a guard are those for the training side, or `None` if they are for no side.

    A test that holds says more than those that failed before it.
    """
    answers = {arm: answer for arm in guard if (answer := _arm_trains(arm)) is not None}
    asked = {symbol_of(choice) for choice, _ in answers}
    taken = [answers.get(arm) for arm in guard if not arm[1] and symbol_of(arm[0]) in asked]
    return taken[0] if taken else all(answers.values()) if answers else None


def _apart_from_the_side(guard: Branch) -> Branch:
    asked = {symbol_of(arm[0]) for arm in guard if _arm_trains(arm) is not None}
    return tuple(arm for arm in guard if symbol_of(arm[0]) not in asked)


def _arm_trains(arm: Arm) -> bool | None:
    """The tests are `split == "val"`, `split in ("val", "test")` and a flag such as `is_train`."""
    choice, fails = arm
    if isinstance(choice, Equals):
        role = side_of_set(choice.value) if isinstance(choice.value, str) else None
    elif isinstance(choice, Among):
        roles = set(map(side_of_set, choice.values))
        role = "train" if roles == {"train"} else "test" if roles <= {"validation", "test"} else None
    elif isinstance(choice, Data) and choice.tentative:
        role = side_of_flag(min(source.name for source in sources(choice.rows)))
    else:
        return None
    return None if role is None else (role == "train") != bool(fails)
