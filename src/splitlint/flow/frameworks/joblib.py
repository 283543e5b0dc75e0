"""joblib's parallel loops and its cache."""

from __future__ import annotations

from splitlint.domain.objects import Instance
from splitlint.domain.values import Unknown, Value
from splitlint.flow.effects.call import Arguments
from splitlint.flow.interpreter.extensions import Callback, argument, decorator, emulates
from splitlint.flow.interpreter.machine import Interpreter
from splitlint.flow.stdlib.functools import cache

_JOBLIB = "{joblib, joblib.parallel, sklearn.externals.joblib, sklearn.utils.parallel}"


@emulates(f"{_JOBLIB}.delayed")
def _delayed(it: Interpreter, arguments: Arguments) -> Value:
    """The call is followed at once, so `Parallel` gets the results."""
    return argument(arguments, 0, "function") or Unknown()


@emulates(f"{_JOBLIB}.Parallel")
def _parallel(it: Interpreter, arguments: Arguments) -> Value:
    return decorator(lambda results: results)


@emulates(f"{_JOBLIB}.Memory")
def _memory(it: Interpreter, arguments: Arguments) -> Value:
    return Instance(None, {"cache": Callback(lambda given: cache(it, given))})
