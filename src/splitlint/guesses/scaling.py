"""What names say about standardising: which classes do it, and which statistics serve it."""

from __future__ import annotations

import os
import re

from splitlint.guesses.names import words

_STANDARDISES = re.compile(r"normali[sz]|standardi[sz]|scal(er|ing)|transform(?!er)|whiten", re.IGNORECASE)
_MOMENTS = frozenset(["mean", "average", "median", "std", "var", "nanmean", "nanstd"])


def is_named_as_a_scaler(dotted: str) -> bool:
    return _STANDARDISES.search(dotted.rpartition(".")[2]) is not None


def is_a_moment(code: str) -> bool:
    """Whether code computes a centre or a spread. A maximum is as often a size, such as the number of classes."""
    return not _MOMENTS.isdisjoint(words(code))


def is_a_spread(code: str) -> bool:
    return not {"std", "nanstd"}.isdisjoint(words(code))


def is_named_as_a_test(script: str) -> bool:
    """Whether a script is called `evaluate.py`, `test_model.py` or the like."""
    return not {"test", "eval", "evaluate", "evaluation"}.isdisjoint(words(os.path.basename(script)))


def applies_a_model(call: str) -> bool:
    """Whether what is scaled within a call is surely the input of a model."""
    return re.match(r"[\w.]+\.(predict|predict_proba|score)\(", call) is not None
