"""Noting the values that depend on which side of a split is asked for."""

from __future__ import annotations

from splitlint.domain.alternatives import Alternative
from splitlint.domain.branches import Arm, Branch, Equals
from splitlint.domain.data import Data
from splitlint.domain.rows import sources
from splitlint.domain.sides import SideChoice
from splitlint.domain.site import Site
from splitlint.flow.run import Run
from splitlint.guesses.names import role_of
from splitlint.guesses.sides import side_of_set


def note_side_choice(run: Run, alternatives: list[Alternative], site: Site) -> None:
    """Note the rows that a join keeps apart, if a test of the side picks among them."""
    arms = [(_asks_for_training(guard), value.rows) for guard, value in alternatives if isinstance(value, Data)]
    others = [rows for trains, rows in arms if trains is False]
    for rows in (rows for trains, rows in arms if trains and others):
        run.trace.sides.choices.append(SideChoice(run.moment(site), rows, others))


def _asks_for_training(guard: Branch) -> bool | None:
    """Whether the runs of a guard are those for the training side, or `None` if it tests something else."""
    answers = {answer for arm in guard if (answer := _arm_trains(arm)) is not None}
    return any(answers) if answers else None


def _arm_trains(arm: Arm) -> bool | None:
    """The tests are `split == "val"` and a flag such as `is_train`."""
    choice, fails = arm
    if isinstance(choice, Equals):
        role = side_of_set(choice.value) if isinstance(choice.value, str) else None
    elif isinstance(choice, Data) and choice.tentative:
        role = role_of(min(source.name for source in sources(choice.rows)))
    else:
        return None
    return None if role is None else (role == "train") != bool(fails)
