"""What the names of settings, their files and commands say."""

from __future__ import annotations

import re
from collections.abc import Sequence

from splitlint.guesses.names import role_of, words

_SETTINGS = re.compile(r"(conf(ig(uration)?)?|cfg|setting|(hyper|h)?param(eter)?|opt(ion)?|arg|hyp|yaml)s?")
_STAGE_NOUNS = frozenset(("mode", "stage", "phase", "action", "command", "step"))
_STAGE_VERBS = frozenset(("do", "is", "run", "only", "skip"))
_ABOUT_DATA = re.compile(r"data|split|process|feature|transform|scal|sampl|fold|cv|experiment|pipeline|task|model")
_BESIDE_THE_POINT = frozenset(
    ("log", "logger", "logging", "wandb", "comet", "tags", "notes", "device", "gpu", "gpus", "optimizer", "optim")
)
_STAGES = (
    r"download|fetch|ingest|collect|extract|load",
    r"prep|clean|process|feat|transform|build|make|augment|split",
    r"tune|search|train|fit",
    r"eval|test|valid|score|predict|infer|report",
)


def holds_settings(path: str) -> bool:
    """Whether a file, or a folder above it, is named as settings are. `path` starts at the project's root."""
    return any(_SETTINGS.fullmatch(word) for word in words(path.rpartition(".")[0]))


def may_hold_settings(path: str) -> bool:
    """Of a YAML, TOML or JSON file. JSON is mostly data, so it counts only where it is named as settings are."""
    return not path.endswith(".json") or holds_settings(path)


def picks_a_stage(keys: Sequence[object]) -> bool:
    """Whether the setting under these keys is one that people switch from run to run, as `mode` or `do_eval` is."""
    if len(keys) > 2 or any(role_of(str(key)) or "data" in words(str(key)) for key in keys[:-1]):
        return False
    parts = [word for word in words(str(keys[-1])) if word not in _STAGE_VERBS]
    return len(parts) == 1 and (parts[0] in _STAGE_NOUNS or bool(re.match("|".join(_STAGES[2:]), parts[0])))


def may_change_data(group: str) -> bool:
    """Whether a group of settings may change which rows go where, as one for loggers or optimisers does not."""
    return _ABOUT_DATA.search(group.lower()) is not None


def stage_order(command: str) -> int:
    """Where a command comes among those of a project. One that cannot be placed goes with those that prepare data."""
    found = [order for order, stage in enumerate(_STAGES) for word in words(command) if re.match(stage, word)]
    return min(found, default=1)


def sets_a_search(group: str) -> bool:
    return re.search("search|sweep|tun|hpo", group.lower()) is not None


def are_stages(names: Sequence[str]) -> bool:
    """Whether the choices of an option are steps that follow one another, and not ways to do one step."""
    return len(set(map(stage_order, names))) > 1 and any(word.startswith("train") for word in names)


def is_path(text: str) -> bool:
    return re.search(r"[/\\]|\.[a-z0-9]{1,7}$", text) is not None


def is_beside_the_point(key: object) -> bool:
    """Whether a setting is about logs, hardware or the optimiser, and so cannot change which rows go where."""
    return not _BESIDE_THE_POINT.isdisjoint(words(str(key)))


def names_data(option: str) -> bool:
    """Whether the choices of an option are more likely parts of a path than names of classes or functions."""
    return not {"split", "fold", "data", "dataset", "dir", "path", "lang", "language"}.isdisjoint(words(option))
