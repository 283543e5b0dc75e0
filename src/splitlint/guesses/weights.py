"""What names and source text say about a network that starts afresh."""

from __future__ import annotations

import re
from functools import lru_cache

from splitlint.guesses.names import is_model, words

_RESETS = frozenset(["reset", "init", "reinit", "initialize", "initialise", "reinitialize"])
_WEIGHTS = frozenset(["weight", "weights", "param", "params", "parameters", "model", "net", "network", "layers"])
_ASSIGNMENT = re.compile(r"(?m)^[ \t]*([\w.]+) ?= ?([^;\n]*)")
_WRITES_WEIGHTS = re.compile(
    r"\binit\.\w+\(|\.data\.\w+_\(|\.assign\(|\.reset_parameters\(|\.__init__\(|\bmodel_init ?="
)
_SAME_MODEL = re.compile(r"([\w.]*DataParallel\([\w.]+(, [^()]*)?\)|[\w.]+)(\.(to|cuda|train)\([^()]*\))* *")
_PICKED = re.compile(r"\b(\w+?)(?:s|_list)?\[([\w.]+)\](\.fit\(|\()?")
_BUILDS = re.compile(r"(?m)^[ \t]*self\._?(build|create|make|setup|init|reset)\w*\(")


def resets_weights(function: str) -> bool:
    """Whether code out of sight that is given a model may replace its weights."""
    return not (_RESETS | {"load", "restore"}).isdisjoint(words(function))


@lru_cache(maxsize=4096)
def only_resets_weights(function: str) -> bool:
    """Whether a function is named like `reset` or `init_weights`, and not like `init_optimizer` or a constructor."""
    parts = set(words(function))
    return not function.endswith("__") and not _RESETS.isdisjoint(parts) and parts <= _RESETS | _WEIGHTS


def renews_a_model(target: str, loop: str) -> bool:
    """Whether each pass of a loop may get a model or a layer of its own, or write new weights into one."""
    loop = re.sub("#.*", "", loop)
    if is_model(target) or _WRITES_WEIGHTS.search(loop) or _BUILDS.search(loop):
        return True
    variables = re.findall(r"[\w.]+", target)
    if any(key in variables and (use or is_model(name)) for name, key, use in _PICKED.findall(loop)):
        return True
    return any(_is_another_model(name, value) for name, value in _ASSIGNMENT.findall(loop))


def _is_another_model(name: str, value: str) -> bool:
    """`model = train(model)` gives the same one back, and `model = base.to(device)` another name for one."""
    is_a_model = any(map(is_model, words(name)[-1:])) or is_model(name.rpartition(".")[0])
    is_handed_back = re.search(rf"(?<![\w.])(?<!type\(){re.escape(name)}\b", value) is not None
    return is_a_model and not is_handed_back and not _SAME_MODEL.fullmatch(value) and not {"(", "["}.isdisjoint(value)
