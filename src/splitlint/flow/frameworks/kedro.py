"""Kedro: nodes that meet by the names of their datasets, within a pipeline and between pipelines."""

from __future__ import annotations

import os
from collections.abc import Callable, Hashable

from splitlint.domain.data import Data
from splitlint.domain.site import Site
from splitlint.domain.values import NONE, Const, Entries, Items, Unknown, Value, is_none, text_of
from splitlint.flow.effects import dispatch
from splitlint.flow.effects.call import Arguments
from splitlint.flow.effects.learning.copying import snapshot
from splitlint.flow.frameworks.omegaconf import resolved
from splitlint.flow.interpreter.extensions import Native, argument, emulates
from splitlint.flow.interpreter.iteration import unpacked
from splitlint.flow.interpreter.machine import Interpreter
from splitlint.flow.interpreter.members import get_item
from splitlint.flow.run import Saved
from splitlint.flow.stdlib.commands import in_order
from splitlint.flow.stdlib.settings import YAML, UnknownSetting, folders_above, read, to_value
from splitlint.guesses import names as guess
from splitlint.source.settings import Unresolved

Datasets = dict[Hashable, str]
"""The names of datasets, by position or keyword. `None` is the key of a node's only output."""


class KedroNode(Native):
    __slots__ = ("function", "inputs", "outputs", "site")

    def __init__(self, function: Value, inputs: Datasets, outputs: Datasets, site: Site) -> None:
        self.function = function
        self.inputs = inputs
        self.outputs = outputs
        self.site = site

    def renamed(self, rename: Callable[[str], str]) -> KedroNode:
        inputs, outputs = ({key: rename(name) for key, name in each.items()} for each in (self.inputs, self.outputs))
        return KedroNode(self.function, inputs, outputs, self.site)


class Pipeline(Native):
    """It runs after the script, unless a larger pipeline has taken in its nodes."""

    __slots__ = ("is_part", "nodes")

    def __init__(self, it: Interpreter, nodes: list[KedroNode]) -> None:
        self.nodes = list(dict.fromkeys(nodes))
        self.is_part = False
        it.defer(lambda: None if self.is_part else self._run(it))

    def operate(self, it: Interpreter, op: str, left: Value, right: Value) -> Value | None:
        return Pipeline(it, _nodes(Items([left, right]))) if op in ("+", "|") else None

    def _run(self, it: Interpreter) -> None:
        makers = {name: node for node in self.nodes for name in node.outputs.values()}
        needs = {node: [makers[name] for name in node.inputs.values() if name in makers] for node in self.nodes}
        for node in in_order(needs):
            given = {key: _load(it, name, node.site) for key, name in node.inputs.items()}
            args = [value for key, value in given.items() if not isinstance(key, str)]
            kwargs = {key: value for key, value in given.items() if isinstance(key, str)}
            _save(it, node, it.run.machine.invoke(node.function, args, node.site, kwargs))


def _key(name: str) -> str:
    return f"kedro dataset {name}"


def _load(it: Interpreter, name: str, site: Site) -> Value:
    if name == "parameters" or name.startswith("params:"):
        return _parameter(it, name.partition(":")[2], site)
    saved = it.run.files.read(_key(name), site)
    if saved and saved.value:
        return snapshot(saved.value)
    if path := _file_of(it, name, site):
        reader = "joblib.load" if guess.is_model(name) else "pandas.read_parquet"
        return dispatch.call_external(it.run, reader, Arguments(site, [Const(path)]))
    return it.run.fresh(name, "unknown" if guess.is_model(name) else "table", site, _key(name))


def _file_of(it: Interpreter, name: str, site: Site) -> str | None:
    """The path that the catalog gives a dataset. Two names with other options may be two parts of one file."""
    described = _settings(it, "catalog", site)
    entry = described.get(name) if isinstance(described, dict) else None
    path = entry.get("filepath") if isinstance(entry, dict) and "load_args" not in entry else None
    return path if isinstance(path, str) else None


def _save(it: Interpreter, node: KedroNode, result: Value) -> None:
    parts = unpacked(result, len(node.outputs), node.site)
    for (key, name), part in zip(node.outputs.items(), parts, strict=True):
        value = result if key is None else part
        if isinstance(key, str):
            value = get_item(it, result, Const(key), node.site, node.site)
        if isinstance(value, Data):
            it.run.name(value, name)
        it.run.files.write(_key(name), Saved(value, node.site, name, it.run.process_id))


def _settings(it: Interpreter, kind: str, site: Site) -> object:
    """The files of one kind under `conf/base`, as one."""
    host = it.modules.host
    starts = tuple(os.path.join(folder, "conf", "base", kind) for folder in folders_above(it))
    paths = [path for path in host.settings_files() if path.startswith(starts) and path.endswith(YAML)]
    trees = [file.tree for path in paths if (file := read(it.run, host, path, site))]
    merged = {key: value for tree in trees if isinstance(tree, dict) for key, value in tree.items()}
    return resolved(merged) if trees else Unresolved()


def _parameter(it: Interpreter, dotted: str, site: Site) -> Value:
    node, keys = _settings(it, "parameters", site), tuple(filter(None, dotted.split(".")))
    for key in keys:
        node = node.get(key, Unresolved()) if isinstance(node, dict) else Unresolved()
    if node == Unresolved():
        it.run.gap("setting", site, dotted or "parameters")
        return UnknownSetting(keys)
    return to_value(it, node, site)


def _name(value: Value) -> str:
    """`cars@spark` and `cars@pandas` are one dataset."""
    return (text_of(value) or f"#{id(value)}").partition("@")[0]


def _datasets(names: Value | None) -> Datasets:
    if isinstance(names, Items):
        return {at: _name(name) for at, name in enumerate(names.items)}
    if isinstance(names, Entries):
        return {key: _name(name) for key, name in names.entries.items()}
    return {None: _name(names)} if names and text_of(names) else {}


def _nodes(parts: Value) -> list[KedroNode]:
    nodes = []
    for part in parts.items if isinstance(parts, Items) else [parts]:
        if isinstance(part, Pipeline):
            part.is_part = True
            nodes += part.nodes
        elif isinstance(part, KedroNode):
            nodes.append(part)
    return nodes


@emulates("{kedro.pipeline, kedro.pipeline.node}.{node, Node}")
def _node(it: Interpreter, arguments: Arguments) -> Value:
    inputs, outputs = _datasets(argument(arguments, 1, "inputs")), _datasets(argument(arguments, 2, "outputs"))
    return KedroNode(argument(arguments, 0, "func") or Unknown(), inputs, outputs, arguments.site)


@emulates("{kedro.pipeline, kedro.pipeline.pipeline, kedro.pipeline.modular_pipeline}.{pipeline, Pipeline}")
def _pipeline(it: Interpreter, arguments: Arguments) -> Value:
    """A namespace goes before the name of each dataset that is not mapped to another."""
    nodes, namespace = _nodes(argument(arguments, 0, "nodes", "pipe") or NONE), arguments.kwargs.get("namespace")
    mapped = {
        (key if isinstance(key, str) else name).removeprefix("params:"): name.removeprefix("params:")
        for kind in ("inputs", "outputs", "parameters")
        for key, name in _datasets(arguments.kwargs.get(kind)).items()
    }
    prefix = "" if is_none(namespace) else f"{text_of(namespace) or id(namespace)}."

    def rename(name: str) -> str:
        bare = name.removeprefix("params:")
        return name if name == "parameters" else name.removesuffix(bare) + mapped.get(bare, prefix + bare)

    return Pipeline(it, [node.renamed(rename) for node in nodes] if mapped or prefix else nodes)
