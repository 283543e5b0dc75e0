"""The keys by which the writer and the readers of a data file meet."""

import os

LOOSE = "~"
"""Starts a key that says only how a path ends."""

BY_NAME = f"{LOOSE}name"
"""Starts a key that says only what a file is called."""

ANY_CASE = f"{LOOSE}case"
"""Starts a key that gives a path in lower case, since Windows and macOS take `Data/` for `data/`."""


def known_path(key: str) -> str:
    """The path in a key, or its end. It is empty for a file that is known by the name of a setting or a dataset."""
    if key.startswith(LOOSE):
        return key.partition(" ")[2]
    return key if os.path.isabs(key) and "*" not in key else ""
