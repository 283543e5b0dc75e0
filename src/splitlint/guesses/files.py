"""What the names of data files say."""

from __future__ import annotations

import re

from splitlint.guesses.names import role_of, words

_COMMON = re.compile(r"data(set)?|df|file|(in|out)puts?|labels?|model|out|raw|results?|sample|set|submission|x|y")
_PREPARED = re.compile(
    r"clean|processed|prepared|scaled|normali[sz]ed|imputed|encoded|balanced|features", re.IGNORECASE
)


def is_distinctive(name: str) -> bool:
    """Whether two files of this name are likely the same, which those called `train.csv` or `data.npy` are not."""
    parts = words(name.rpartition(".")[0])
    is_prepared = _PREPARED.search(name) is not None
    return (is_prepared or len(parts) > 1) and any(
        not _COMMON.fullmatch(word) and role_of(word) is None for word in parts
    )


def holds_weights(path: str) -> bool:
    """Whether a file is named as a network's checkpoint is, or as the card that is saved beside one."""
    return (
        re.search(r"\.(?:pth|ckpt|safetensors|md)$|(?:checkpoint|model|weights)\w*\.(?:pt|bin|h5)$", path) is not None
    )


def may_hold_objects(path: str) -> bool:
    """Whether a file may be a pickle, as one that is not named after a format of tables, arrays or texts may."""
    plain = r"\.(?:csv|tsv|txt|jsonl?|parquet|feather|xlsx?|np[yz]|mat|h5|hdf5?|png|jpe?g|wav|ya?ml)\b|/$"
    return re.search(plain, path) is None


def takes_files_away(code: str) -> bool:
    """Whether code moves or deletes files, so that a folder need not keep all that it was given."""
    return re.search(r"(?:move|rename|unlink|os\.replace|os\.system)\(|\b(?:mv|rm) ", code) is not None
