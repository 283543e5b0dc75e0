"""yacs: defaults in code, with files and options laid over them."""

from __future__ import annotations

from splitlint.domain.values import NONE, Entries, Unknown, Value, text_of
from splitlint.flow.effects.call import Arguments
from splitlint.flow.effects.learning.copying import snapshot
from splitlint.flow.interpreter.extensions import DICT_METHODS, argument, emulates
from splitlint.flow.interpreter.iteration import known_items
from splitlint.flow.interpreter.machine import Interpreter
from splitlint.flow.stdlib.collections import dict_like
from splitlint.flow.stdlib.settings import YAML, load, merge, selected_tree, to_value

_NODES = "{yacs.config, fvcore.common.config}.CfgNode"

dict_like(_NODES)


@emulates(_NODES)
def _node(it: Interpreter, arguments: Arguments) -> Value:
    given = argument(arguments, 0, "init_dict")
    return snapshot(given) if isinstance(given, Entries) else it.born(Entries({}))


@emulates("yacs.config.load_cfg", f"{_NODES}.load_cfg")
def _load(it: Interpreter, arguments: Arguments) -> Value:
    return load(it, argument(arguments, 0), YAML, arguments.site)


def _merge_from_file(it: Interpreter, arguments: Arguments) -> Value:
    node, site = arguments.args[0], arguments.site
    if isinstance(node, Entries):
        path = argument(arguments, 1, "cfg_filename") or NONE
        merge(it, node, to_value(it, selected_tree(it, path, YAML, site, set(map(str, node.entries))), site))
    return NONE


def _merge_from_other(it: Interpreter, arguments: Arguments) -> Value:
    if isinstance(node := arguments.args[0], Entries):
        merge(it, node, argument(arguments, 1, "cfg_other") or Unknown())
    return NONE


def _merge_from_list(it: Interpreter, arguments: Arguments) -> Value:
    """Only a list in the code is followed. One from the command line is empty unless somebody says otherwise."""
    node, words = arguments.args[0], known_items(argument(arguments, 1, "cfg_list") or NONE) or []
    for key, value in zip(words[::2], words[1::2], strict=False):
        for name in reversed((text_of(key) or "").split(".")):
            value = Entries({name: value})
        if isinstance(node, Entries):
            merge(it, node, value)
    return NONE


DICT_METHODS.update(
    clone=lambda it, arguments: snapshot(arguments.args[0]),
    merge_from_file=_merge_from_file,
    merge_from_other_cfg=_merge_from_other,
    merge_from_list=_merge_from_list,
)
