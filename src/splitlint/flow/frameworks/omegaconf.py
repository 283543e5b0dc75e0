"""OmegaConf: loading, merging, and references such as `${paths.root}/train.csv`."""

from __future__ import annotations

import re
from collections.abc import Hashable

from splitlint.domain.values import NONE, Const, Entries, Unknown, Value, text_of
from splitlint.flow.effects.call import Arguments
from splitlint.flow.effects.learning.copying import snapshot
from splitlint.flow.effects.storage.paths import MAX_TEXT
from splitlint.flow.interpreter.definitions import Class
from splitlint.flow.interpreter.extensions import argument, emulates
from splitlint.flow.interpreter.machine import Interpreter
from splitlint.flow.stdlib.collections import dict_like
from splitlint.flow.stdlib.settings import YAML, Keys, UnknownSetting, load, merge
from splitlint.source.settings import MAX_NESTING, Unresolved

_REFERENCE = re.compile(r"\$\{([^${}]*)\}")
_WORKING_FOLDER = ("hydra:runtime.cwd", "hydra.runtime.cwd", "oc.env:PROJECT_ROOT", "oc.env:PWD")
_OMEGACONF = "{omegaconf, omegaconf.omegaconf}.OmegaConf"


class References:
    """Resolves the references in plain data against `root`. One that leads nowhere, or in a circle, is unresolved."""

    def __init__(self, root: object) -> None:
        self.root = root
        self._done: dict[Keys, object] = {}
        self._depth = 0

    def resolve(self, node: object, keys: Keys = ()) -> object:
        if keys not in self._done:
            self._done[keys] = Unresolved()
            if self._depth < 2 * MAX_NESTING:
                self._depth += 1
                self._done[keys] = self._resolved(node, keys)
                self._depth -= 1
        return self._done[keys]

    def _resolved(self, node: object, keys: Keys) -> object:
        if isinstance(node, dict):
            return {key: self.resolve(item, (*keys, key)) for key, item in node.items()}
        if isinstance(node, list):
            return [self.resolve(item, (*keys, at)) for at, item in enumerate(node)]
        if node == "???":
            return Unresolved()
        return self.text(node, keys) if isinstance(node, str) else node

    def text(self, text: str, keys: Keys = ()) -> object:
        """Inner references go first, as in `${paths.${name}}`."""
        if "${" not in text:
            return text
        for _ in range(MAX_NESTING):
            if whole := _REFERENCE.fullmatch(text):
                return self._target(whole[1].strip(), keys)
            if len(text) > MAX_TEXT:
                break
            text, count = _REFERENCE.subn(lambda match: as_text(self._target(match[1].strip(), keys)), text)
            if not count:
                return Unresolved(text) if "*" in text else text
        return Unresolved()

    def _target(self, reference: str, keys: Keys) -> object:
        if reference in _WORKING_FOLDER:
            return "."
        if ":" in reference:
            resolver, _, given = reference.partition(":")
            default = given.partition(",")[2].strip(" '\"")
            return default if resolver in ("oc.env", "env") and default else Unresolved()
        dotted = reference.lstrip(".")
        start = keys[: len(dotted) - len(reference)]
        return self._at((*start, *re.findall(r"[^.\[\]]+", dotted)))

    def _at(self, path: Keys) -> object:
        node = self.root
        keys: list[Hashable] = []
        for key in path:
            if isinstance(node, str):
                node = self.resolve(node, tuple(keys))
            if isinstance(node, list):
                node = {str(at): item for at, item in enumerate(node)}
                keys.append(int(str(key)) if str(key) in node else key)
                key = str(key)
            else:
                keys.append(key)
            if not isinstance(node, dict) or key not in node:
                return Unresolved()
            node = node[key]
        return self.resolve(node, tuple(keys))


def as_text(node: object) -> str:
    return node.pattern if isinstance(node, Unresolved) else "*" if isinstance(node, (dict, list)) else str(node)


def resolved(tree: object) -> object:
    return References(tree).resolve(tree)


dict_like("omegaconf.DictConfig")


@emulates(f"{_OMEGACONF}.load")
def _load(it: Interpreter, arguments: Arguments) -> Value:
    return load(it, argument(arguments, 0, "file_"), YAML, arguments.site, resolved)


@emulates(f"{_OMEGACONF}.{{create, structured, to_container, to_object}}")
def _create(it: Interpreter, arguments: Arguments) -> Value:
    given = argument(arguments, 0, "obj", "cfg") or Entries({})
    if isinstance(given, Class):
        return it.run.machine.invoke(given, [], arguments.site)
    return UnknownSetting() if isinstance(given, Const) else snapshot(given)


@emulates(f"{_OMEGACONF}.{{from_cli, from_dotlist}}")
def _overrides(it: Interpreter, arguments: Arguments) -> Value:
    """The command line overrides nothing unless somebody says otherwise."""
    return Entries({}, exact=False)


@emulates(f"{_OMEGACONF}.{{merge, unsafe_merge}}")
def _merge(it: Interpreter, arguments: Arguments) -> Value:
    merged = Entries({})
    for part in arguments.args:
        merge(it, merged, snapshot(part))
    return merged if merged.entries else UnknownSetting()


@emulates(f"{_OMEGACONF}.select")
def _select(it: Interpreter, arguments: Arguments) -> Value:
    node, dotted = argument(arguments, 0, "cfg"), text_of(argument(arguments, 1, "key"))
    for key in (dotted or "").split("."):
        if not dotted or not isinstance(node, Entries):
            return Unknown()
        if key not in node.entries:
            return arguments.kwargs.get("default", NONE) if node.exact else Unknown()
        node = node.entries[key]
    return node or Unknown()
