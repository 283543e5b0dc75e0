"""What names say about a search over settings whose library is not described."""

from __future__ import annotations

import re

_LOADS_WEIGHTS = re.compile(r"load_(state_dict|model|weights|from_checkpoint|checkpoint)\(|saver\.restore\(")
_OBJECTIVE = re.compile(r"(?i)_?(\w+_)?(objective|fitness|obj_?fun|fit_?func|f_?obj)\w*")


def goes_over_runs(head: str, loop: str) -> bool:
    """Whether a loop repeats one experiment: it is over seeds or splits, or seeds with its own variable."""
    variable = re.escape(head.partition(" ")[0])
    return (
        re.search(r"seeds|runs|splits|folds", head) is not None
        or re.search(rf"seed[=(](\w+\.)?{variable}\)", loop) is not None
    )


def loads_weights(code: str) -> bool:
    """Whether code gives a network other weights, as a loop over checkpoints does."""
    return _LOADS_WEIGHTS.search(code) is not None


def is_an_objective(function: str) -> bool:
    """As `fitness_func` and `svm_objective` are."""
    return _OBJECTIVE.fullmatch(function) is not None
