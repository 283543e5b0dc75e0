"""Which scripts of a large project could build a given path. It spares a check of a few files the run of all others."""

from __future__ import annotations

import os
import re
from collections.abc import Callable, Iterable

from splitlint.domain.file_keys import known_path
from splitlint.project.index import Index
from splitlint.source import Source

_WORD = re.compile(r"[^\W\d_]+")
_SETTINGS_READERS = ("yaml", "json", "toml", "tomllib", "omegaconf", "hydra", "configparser", "yacs", "kedro", "dotenv")


def vocabulary_of(source: Source) -> str:
    """The words in a file's text, each between spaces."""
    return f" {' '.join(sorted(set(_WORD.findall(source.original.lower()))))} "


class Vocabulary:
    """A program can build a path only from words that stand in its files, in their names, or in settings."""

    def __init__(
        self, root: str, index: Index, words_of: Callable[[str], str], source: Callable[[str], Source]
    ) -> None:
        self._root = root
        self._index = index
        self._source = source
        self._modules = set(filter(index.is_only_a_module, index.members))
        self._words = {
            path: f"{words_of(path)}{' '.join(self._words_in_path(path))} " for path in index.members - self._modules
        }
        self._programs: dict[str, set[str]] = {}

    def may_name(self, keys: Iterable[str]) -> set[str]:
        """The files whose program may use one of these data files."""
        found = set().union(*map(self._having, _SETTINGS_READERS))
        for path in map(known_path, keys):
            found |= self._index.members.intersection(*map(self._spelling, self._words_in_path(path)))
            found |= self._through_library(os.path.basename(path))
        return found

    def _through_library(self, name: str) -> set[str]:
        """A library has nearly every word, so there only the whole name of the file counts."""
        return self._index.reaching(path for path in self._modules if name and name in self._source(path).original)

    def _words_in_path(self, path: str) -> list[str]:
        """The extension is left out, since some functions add it themselves."""
        return _WORD.findall(os.path.splitext(path.removeprefix(self._root))[0].lower())

    def _spelling(self, word: str) -> set[str]:
        """The programs that have the word, or two halves of it, as in `f"{side}set"`."""
        halves = (self._having(word[:at]) & self._having(word[at:]) for at in range(1, len(word)))
        return self._having(word).union(*halves)

    def _having(self, word: str) -> set[str]:
        if word not in self._programs:
            spaced = f" {word} "
            self._programs[word] = self._index.reaching(path for path, words in self._words.items() if spaced in words)
        return self._programs[word]
