"""EasyDict, Munch, Box and the other dicts whose items are attributes too."""

from __future__ import annotations

from splitlint.flow.interpreter.extensions import DICT_METHODS, emulates, first_argument
from splitlint.flow.stdlib.collections import dict_like

dict_like(
    "{easydict.EasyDict, munch.Munch, box.Box, box.ConfigBox, addict.Dict, attrdict.AttrDict, dotmap.DotMap,"
    " ml_collections.ConfigDict, ml_collections.config_dict.ConfigDict, sklearn.utils.Bunch}"
)


emulates("munch.{munchify, unmunchify, Munch.fromDict, DefaultMunch.fromDict}")(first_argument)


DICT_METHODS.update(dict.fromkeys(("to_dict", "toDict"), first_argument))
