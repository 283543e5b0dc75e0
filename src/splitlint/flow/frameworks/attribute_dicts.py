"""EasyDict, Munch, Box and the other dicts whose items are attributes too."""

from __future__ import annotations

from splitlint.domain.values import Unknown, Value
from splitlint.flow.effects.call import Arguments
from splitlint.flow.interpreter.extensions import DICT_METHODS, argument, emulates
from splitlint.flow.interpreter.machine import Interpreter
from splitlint.flow.stdlib.collections import dict_like

dict_like(
    "{easydict.EasyDict, munch.Munch, box.Box, box.ConfigBox, addict.Dict, attrdict.AttrDict, dotmap.DotMap,"
    " ml_collections.ConfigDict, ml_collections.config_dict.ConfigDict, sklearn.utils.Bunch}"
)


@emulates("munch.{munchify, unmunchify, Munch.fromDict, DefaultMunch.fromDict}")
def _same(it: Interpreter, arguments: Arguments) -> Value:
    return argument(arguments, 0) or Unknown()


DICT_METHODS.update(dict.fromkeys(("to_dict", "toDict"), _same))
