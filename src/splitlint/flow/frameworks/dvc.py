"""DVC: the command lines of the stages in `dvc.yaml`, and `params.yaml`."""

from __future__ import annotations

import os
import re
import shlex
from collections.abc import Iterator
from itertools import takewhile

from splitlint.domain.site import Site
from splitlint.domain.values import Const, Value
from splitlint.flow.effects.call import Arguments
from splitlint.flow.frameworks.omegaconf import References, as_text
from splitlint.flow.host import Host
from splitlint.flow.interpreter.extensions import emulates
from splitlint.flow.interpreter.machine import Interpreter
from splitlint.flow.run import Run
from splitlint.flow.stdlib.settings import YAML, folders_up, load, read

MAX_STAGES_OF_A_SCRIPT = 6

Words = tuple[str, ...]


def commands_of(run: Run, host: Host, script: str, site: Site) -> list[Words]:
    """The arguments with which each stage of the nearest `dvc.yaml` starts a script."""
    for folder in folders_up(os.path.dirname(script), host.root):
        if file := read(run, host, os.path.join(folder, "dvc.yaml"), site):
            parameters = read(run, host, os.path.join(folder, "params.yaml"), site)
            variables = _mapping(parameters and parameters.tree)
            for each in _sequence(_mapping(file.tree).get("vars")):
                variables = variables | _mapping(each)
            commands = [
                words
                for stage in _mapping(_mapping(file.tree).get("stages")).values()
                for start, line in _lines(_mapping(stage), variables)
                if (words := _arguments(line, os.path.join(folder, start), script))
            ]
            if len(commands) > MAX_STAGES_OF_A_SCRIPT:
                run.gap("limit", site, f"more than {MAX_STAGES_OF_A_SCRIPT} stages of one script")
            return list(dict.fromkeys(commands))[:MAX_STAGES_OF_A_SCRIPT]
    return []


def _mapping(node: object) -> dict[object, object]:
    return node if isinstance(node, dict) else {}


def _sequence(node: object) -> list[object]:
    return node if isinstance(node, list) else [] if node is None else [node]


def _lines(stage: dict[object, object], variables: dict[object, object]) -> Iterator[tuple[str, str]]:
    """Each shell command of a stage, with the folder in which it runs."""
    items = References(variables).resolve(stage.get("foreach", [None]), ("foreach",))
    pairs = items.items() if isinstance(items, dict) else enumerate(_sequence(items))
    body = _mapping(stage.get("do")) or stage
    for key, item in list(pairs)[: MAX_STAGES_OF_A_SCRIPT + 1]:
        references = References(variables | {"key": key, "item": item})
        for command in _sequence(body.get("cmd")):
            for line in re.split("&&|;", as_text(references.text(str(command)))):
                yield str(body.get("wdir", ".")), line


def _arguments(line: str, folder: str, script: str) -> Words:
    try:
        words = [re.sub(r"\$\w+", "*", word) for word in shlex.split(line, comments=True)]
    except ValueError:
        return ()
    for at, word in enumerate(words):
        name = word.replace(".", "/") + ".py" if words[at - 1] == "-m" else word
        if os.path.normpath(os.path.join(folder, name)) == script:
            return tuple(takewhile(lambda word: word[:1] not in "<>|", words[at + 1 :]))
    return ()


@emulates("dvc.api.params_show")
def _parameters(it: Interpreter, arguments: Arguments) -> Value:
    return load(it, arguments.args[0] if arguments.args else Const("params.yaml"), YAML, arguments.site)
