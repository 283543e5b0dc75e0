"""The content of files: digests, sources and trees, each worked out once."""

from __future__ import annotations

import os
import stat
import time
from collections.abc import Mapping
from hashlib import sha256
from typing import TYPE_CHECKING

from splitlint.findings import Leak
from splitlint.source import Source, read_source
from splitlint.source.reading import MAX_NOTEBOOK
from splitlint.source.settings import SettingsFile, read_settings

if TYPE_CHECKING:
    from splitlint.syntax.nodes import Module

ABSENT = ""

_MAX_CHARACTERS = 20_000_000
"""The text that is kept with its trees. It holds a library of half a million lines, in about 300 MB at worst."""

_TREE_BYTES_PER_CHARACTER = 30
_SETTLED_NS = 3_000_000_000


def digest_of(content: bytes) -> str:
    return sha256(content).hexdigest()[:32]


class _Loaded:
    __slots__ = ("digest", "parsed", "source", "weight")

    def __init__(self, digest: str, source: Source, file_size: int) -> None:
        self.digest = digest
        self.weight = len(source.original) + file_size // _TREE_BYTES_PER_CHARACTER  # a notebook keeps its outputs
        self.source = source
        self.parsed: tuple[Module, list[Leak]] | None = None


class FileCache:
    """The latest version of the files used last, up to a fixed amount of text. It may outlive a run."""

    def __init__(self) -> None:
        self.stamps: dict[str, tuple[tuple[int, ...], str]] = {}
        self._loaded: dict[str, _Loaded] = {}
        self._size = 0

    def take(self, path: str) -> _Loaded | None:
        loaded = self._loaded.pop(path, None)
        self._size -= loaded.weight if loaded else 0
        return loaded

    def put(self, path: str, loaded: _Loaded) -> None:
        while self._loaded and self._size + loaded.weight > _MAX_CHARACTERS:
            self.take(next(iter(self._loaded)))
        self._loaded[path] = loaded
        self._size += loaded.weight

    def clear(self) -> None:
        self._loaded.clear()
        self._size = 0


class Files:
    """The files as one run sees them, with `buffers` in place of those on disk."""

    def __init__(self, cache: FileCache, buffers: Mapping[str, Source]) -> None:
        self.cache = cache
        self.buffers = buffers
        #: Whether a file changed during the run. Nothing that was worked out may then be kept.
        self.unsteady = False
        self._digests: dict[str, str] = {}
        self._sizes: dict[str, int] = {}
        self._settings: dict[str, SettingsFile] = {}

    def digest(self, path: str) -> str:
        """A short text that changes whenever the file's content does. It is `ABSENT` if there is no file."""
        if path not in self._digests:
            if buffer := self.buffers.get(path):
                digest = digest_of(ascii((buffer.cells, buffer.problems, buffer.original)).encode())
            else:
                digest = self._digest_on_disk(path)
            self._digests[path] = digest
        return self._digests[path]

    def source(self, path: str) -> Source:
        return self.buffers.get(path) or self._load(path).source

    def settings(self, path: str) -> SettingsFile:
        if path not in self._settings:
            digest = self.digest(path)
            self._settings[path] = read_settings(path)
            self.unsteady |= self._digest_on_disk(path) != digest
        return self._settings[path]

    def parsed(self, path: str) -> tuple[Module, list[Leak]]:
        from splitlint.syntax.parse import parse

        loaded = self._load(path)
        if loaded.parsed is None:
            loaded.parsed = parse(loaded.source)
        return loaded.parsed

    def _load(self, path: str) -> _Loaded:
        digest = self.digest(path)
        loaded = self.cache.take(path)
        if loaded is None or loaded.digest != digest:
            loaded = _Loaded(digest, self.buffers.get(path) or read_source(path), self._sizes.get(path, 0))
            if path not in self.buffers and self._digest_on_disk(path) != digest:
                self.unsteady = True
                return loaded
        self.cache.put(path, loaded)
        return loaded

    def _digest_on_disk(self, path: str) -> str:
        try:
            status = os.stat(path)
            if stat.S_ISDIR(status.st_mode):
                return ABSENT
            if not stat.S_ISREG(status.st_mode) or status.st_size > MAX_NOTEBOOK:
                return f"unread {status.st_mode}"
            self._sizes[path] = status.st_size
            stamp = status.st_mtime_ns, status.st_ctime_ns, status.st_size, status.st_ino
            known = self.cache.stamps.get(path)
            if known and known[0] == stamp:
                return known[1]
            # Only a time well in the past proves that a later write would change it.
            settled = time.time_ns() - max(stamp[:2]) > _SETTLED_NS
            content = sha256()
            with open(path, "rb", buffering=0) as file:
                while chunk := file.read(2**16):
                    content.update(chunk)
        except (FileNotFoundError, ValueError):
            return ABSENT
        except OSError as error:
            return f"error {error.errno}"
        digest = content.hexdigest()[:32]
        if settled:
            self.cache.stamps[path] = stamp, digest
        return digest
