"""What source text says about the steps that train a network, and about the parts of it that they change."""

from __future__ import annotations

import re
from functools import lru_cache

from splitlint.guesses.figures import evaluates, is_loss
from splitlint.guesses.measures import is_measure
from splitlint.guesses.names import Role, is_output, role_of
from splitlint.guesses.sides import calls_a_fit, side_of_caption

_UPDATE = re.compile(
    r"(?i)[\w.]*(?:train_?(?:op|step|on_batch)|optimi[sz]e)\w*|(?<=run\(\[)[\w.]*(?:train|step|opt|update)\w*"
)
_FREEZES = re.compile(r"(?i)requires_grad|trainable|freez|frozen|teacher|training ?= ?False|\w\.\w+\.parameters\(")


def are_one_step(first: str, second: str) -> bool:
    """Whether two calls name the same update, as `sess.run([train_op, loss])` and `sess.run(train_op)` do."""
    return not set(_UPDATE.findall(first)).isdisjoint(_UPDATE.findall(second))


def side_of_results(text: str, offset: int) -> Role | None:
    """The side of the figures that the call at this offset gives, as in `_, test_loss = ...`."""
    return _side_of_figures(_results(text, offset))


def gives_more_than_a_loss(text: str, offset: int) -> bool:
    """Whether the call at this offset gives an accuracy or predictions, as in `_, loss, logits = ...`."""
    return any((is_measure(name) or is_output(name)) and not is_loss(name) for name in _results(text, offset))


@lru_cache(maxsize=64)
def may_train_or_score(script: str) -> bool:
    """Whether a script calls anything that is named after training or a measure, as `test_error(...)` is."""
    return calls_a_fit(script) or any(evaluates(name) or is_measure(name) for name in re.findall(r"\b(\w+)\(", script))


def only_measures(loop: str, after: str, calls: list[str]) -> bool:
    """Whether a loop, or the line `after` it, gives the figures of a held-out side, or `validate(model)` runs it."""
    routines = [call.partition("(")[0].rpartition(".")[2] for call in calls]
    is_named = any(evaluates(name) and role_of(name) != "train" for name in routines)
    sides = (_side_of_figures(re.findall(r"\w+", loop)), side_of_caption(loop), _side_summed_up(loop, after))
    return is_named or not {"validation", "test"}.isdisjoint(sides)


def _side_summed_up(loop: str, after: str) -> Role | None:
    """The side that a line such as `val_loss = total / count` names, if the loop before it adds up that total."""
    names = re.findall(r"\w+", after)
    totals = re.findall(r"(\w+)(?: \+= |\.append\()", loop)
    return None if set(totals).isdisjoint(names) else _side_of_figures(names) or side_of_caption(after)


def optimizer_steps(code: str) -> set[str]:
    return set(re.findall(r"[\w.]*opt[\w.]*\.(?:step|apply_gradients)\(", code))


def _results(text: str, offset: int) -> list[str]:
    return re.findall(r"\w+", text[text.rfind("\n", 0, offset) + 1 : offset].partition("=")[0])


def _side_of_figures(names: list[str]) -> Role | None:
    sides = {role_of(name.removesuffix("_val")) for name in names if is_measure(name)} - {None}
    return sides.pop() if len(sides) == 1 else None


def spares_its_parts(method: str) -> bool:
    """Whether a network copies what it is given, or lets no gradient reach it."""
    return re.search("no_grad|detach|copy|state_dict", method) is not None


@lru_cache(maxsize=64)
def may_freeze_a_part(code: str) -> bool:
    """Whether code may keep some of a network's weights as they are."""
    return _FREEZES.search(code) is not None


def picks_nothing(code: str) -> bool:
    """Whether code has no index, mask or choice by which some of its rows could be left out."""
    return re.search(r"\[(?!:,)|mask|select|gather|where|take|narrow|\*", code) is None


def may_drop_terms(code: str) -> bool:
    """Whether a loss in this code keeps one term for each row, or passes over some labels."""
    return re.search(r"""reduction ?= ?["']none|reduce ?= ?False|ignore_index""", code) is not None
