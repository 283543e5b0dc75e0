"""The Python files that a project's notebooks make with `%%writefile`, which need not be on disk."""

from __future__ import annotations

import os
import re
from collections.abc import Callable, Iterable, Sequence
from contextlib import suppress
from functools import cached_property

from splitlint.source.discover import Listing
from splitlint.source.kinds import MARKDOWN_SUFFIXES

_OTHER_MACHINE = r"[/~]|\w:|.*[${]"
_MAGICS = (b"%%writefile", b"%%file")
_PIECE_BYTES = 2**20


def written_path(notebook: str, name: str) -> str:
    """Where `%%writefile name` puts its file.

    `/kaggle/working/model.py` or `$folder/model.py` is taken to lie beside the notebook, as is a `%%python` cell.
    """
    name = name.replace("\\", "/") or "__main__.py"
    if re.match(_OTHER_MACHINE, name):
        name = name.rpartition("/")[2]
    return os.path.normpath(os.path.join(os.path.dirname(notebook), name))


def may_write_files(notebook: str) -> bool:
    """A search of the bytes, which spares most notebooks the parsing of their JSON."""
    tail = b""
    with suppress(OSError), open(notebook, "rb") as file:
        while piece := file.read(_PIECE_BYTES):
            if any(magic in tail + piece for magic in _MAGICS):
                return True
            tail = piece[-len(_MAGICS[0]) :]
    return False


class WrittenFiles:
    """`members` gives the files of the project, and `names` what one notebook writes."""

    def __init__(self, members: Callable[[], Iterable[str]], names: Callable[[str], Sequence[str]]) -> None:
        self._members = members
        self._names = names

    def paths(self, notebook: str) -> list[str]:
        """What a file writes. A script writes nothing."""
        names = self._names(notebook) if notebook.lower().endswith((".ipynb", *MARKDOWN_SUFFIXES)) else ()
        return [written_path(notebook, name) for name in names if name]

    def writer(self, path: str, entry: str | None = None) -> str | None:
        """The notebook whose cell is the file at `path` when `entry` runs.

        A notebook sees what it wrote itself. All others see the file on disk, if there is one.
        """
        if entry and path in self.paths(entry):
            return entry
        return None if os.path.exists(path) else self._writers.get(path)

    def add_to(self, folder: str, listing: Listing) -> Listing:
        """The folder as it is once the notebooks have run."""
        if folder not in self._children:
            return listing
        files = {name for name in self._children[folder] if os.path.join(folder, name) in self._writers}
        return Listing(listing.files | files, listing.folders | (self._children[folder] - files), listing.links)

    @cached_property
    def _writers(self) -> dict[str, str]:
        return {path: notebook for notebook in sorted(self._members(), reverse=True) for path in self.paths(notebook)}

    @cached_property
    def _children(self) -> dict[str, set[str]]:
        children: dict[str, set[str]] = {}
        for path in self._writers:
            folder, name = os.path.split(path)
            while name:
                children.setdefault(folder, set()).add(name)
                folder, name = os.path.split(folder)
        return children
