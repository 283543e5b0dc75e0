"""Edits that mend findings. Each planner checks its own preconditions and gives up if one fails."""

from __future__ import annotations

import builtins
import re
from collections.abc import Callable, Iterator
from functools import lru_cache
from importlib import import_module
from typing import TYPE_CHECKING

from splitlint.findings import Fix, Leak
from splitlint.fixes.withheld import Withheld

if TYPE_CHECKING:
    from splitlint.fixes.program import Program
    from splitlint.source import Source
    from splitlint.syntax.nodes import Module

_BEFORE_SPLIT = (
    "training_rows.use_training_side",
    "after_split.move_after_split",
    "after_split.move_out_of_split",
    "columns_after_split.move_columns_after_split",
    "training_slice.use_training_slice",
    "training_mask.use_training_mask",
    "training_rows.use_training_part",
    "repeated_split.repeat_split_of_data",
    "repeated_split.repeat_split_of_positions",
)
_BEFORE_FOLDS = ("pipeline.put_in_pipeline", "fold_loop.move_into_folds")

# The best fix comes first. They are named, not imported, so that asking what is fixable costs nothing.
_PLANNERS = {
    "SPL101": _BEFORE_SPLIT,
    "SPL102": _BEFORE_SPLIT,
    "SPL103": _BEFORE_SPLIT,
    "SPL104": (
        "held_out_fits.reuse_training_fit",
        "held_out_fits.reuse_fit_beside",
        "held_out_statistics.reuse_training_statistic",
        "held_out_fits.fit_on_training_side",
    ),
    "SPL105": (*_BEFORE_FOLDS, "refit_in_folds.refit_in_folds"),
    "SPL202": ("overlap.split_training_side", "overlap.fold_training_side"),
    "SPL203": ("after_split.move_after_split", *_BEFORE_FOLDS),
    "SPL301": ("time_order.split_in_order",),
    "SPL302": ("time_order.validate_in_order",),
    "SPL602": ("groups.use_group_folds",),
    "SPL901": ("hygiene.add_seed",),
    "SPL902": ("hygiene.add_stratify",),
}

# Held-out values may leave the range that was learned, and these steps cannot take a negative one.
_BOUNDED = re.compile(r"MinMax|minmax|min\(")
_NEEDS_BOUNDS = re.compile(r"sqrt|log(1p|2|10)?\(|boxcox|chi2|NMF|(Multinomial|Complement)NB")

FIXABLE = frozenset(_PLANNERS)


def planners(code: str) -> Iterator[Callable[[Program, Leak], Fix]]:
    for name in _PLANNERS.get(code, ()):
        module, _, function = name.partition(".")
        yield getattr(import_module(f"{__name__}.{module}"), function)


@lru_cache(maxsize=2)
def _program(source: Source, module: Module) -> Program:
    from splitlint.fixes.program import Program

    return Program(source, module)


def loses_a_name(fix: Fix, before: tuple[Source, Module], after: tuple[Source, Module]) -> bool:
    """Whether a variable that a fix touches is now read without being set."""
    old, new = _program(*before), _program(*after)
    names = {name for edit in fix.edits for name in re.findall(r"[^\W\d]\w*", f"{edit.old} {edit.new}")}
    return any(new.is_undefined(name) and not old.is_undefined(name) for name in names - set(dir(builtins)))


def plan(leak: Leak, source: Source, module: Module) -> Iterator[Fix]:
    """The fixes whose preconditions hold, best first. `splitlint.fixing` checks that they work."""
    if "import marimo" in source.text:  # its cells may not assign a name twice
        return
    if _BOUNDED.search(source.text) and _NEEDS_BOUNDS.search(source.text) and leak.code.startswith("SPL1"):
        return
    program = _program(source, module)
    for planner in planners(leak.code):
        try:
            yield planner(program, leak)
        except Withheld:
            continue
