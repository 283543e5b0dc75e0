"""Add a seed or `stratify` to a split."""

from __future__ import annotations

from splitlint.findings import Fix, Leak
from splitlint.fixes.draft import Draft
from splitlint.fixes.program import Program
from splitlint.fixes.splits import split_at
from splitlint.fixes.tree import argument, walk
from splitlint.fixes.withheld import require
from splitlint.fixes.words import words
from splitlint.syntax import nodes as n

_TAKE_A_SEED = words(
    "train_test_split KFold StratifiedKFold ShuffleSplit StratifiedShuffleSplit GroupShuffleSplit RepeatedKFold "
    "RepeatedStratifiedKFold StratifiedGroupKFold"
)


def add_seed(program: Program, leak: Leak) -> Fix:
    draft, call = Draft(program), program.call_at(leak.place)
    name = program.api(call)
    is_sample = name == "sample" and argument(call, None, "frac") is not None
    require(name == "train_test_split" or is_sample or (name in _TAKE_A_SEED and len(call.args) < 2), "it takes a seed")
    seed = argument(call, None, "random_state")
    require(seed is None or isinstance(seed, n.Constant), "the seed is not passed in")
    require(not repeats(program, call.start), "the split is not meant to differ each time")
    draft.set_keywords(call, {"random_state": "0"})
    return draft.finish("Add a seed")


def repeats(program: Program, offset: int) -> bool:
    """Whether code is in a loop, or in a function that is called more than once or from a loop."""
    if program.loops_at(offset):
        return True
    function = program.function_at(offset)
    if function is None:
        return False
    callers = program.mentions_of(function.name)[1:]
    statements = [program.statement_at(caller.start) for caller in callers]
    repeated = any(isinstance(node, n.Comprehension) for found in statements if found for node in walk(found))
    return repeated or len(callers) > 1 or any(program.loops_at(caller.start) for caller in callers)


def add_stratify(program: Program, leak: Leak) -> Fix:
    draft, split = Draft(program), split_at(program, leak.place)
    require(len(split.parts) == 2 and not isinstance(split.parts[1].whole, n.Call), "the second input is the labels")
    shuffle = split.option("shuffle")
    require(shuffle is None or program.constant(shuffle) is True, "the split shuffles")
    draft.set_keywords(split.call, {"stratify": program.text(split.parts[1].whole)})
    return draft.finish("Stratify by the labels")
