"""The entries of one library, read from its file on first use."""

from __future__ import annotations

import os
from collections.abc import Mapping
from fnmatch import fnmatchcase
from functools import cache
from typing import Any

import tomli

from splitlint.library.entry import Entry, expand, parse_entry

FOLDER = os.path.join(os.path.dirname(__file__), "data")
SECTIONS = ("api", "data", "objects")


class Catalogue:
    """Functions and classes (`api`), methods of data (`data`), and methods and attributes of objects (`objects`)."""

    def __init__(self, library: str, document: Mapping[str, Any]) -> None:
        self.library = library
        self.sections: dict[str, dict[str, tuple[str, object]]] = {
            section: {name: (key, raw) for key, raw in document.get(section, {}).items() for name in expand(key)}
            for section in SECTIONS
        }
        owners = {name.rpartition(".")[0] for name in self.sections["data"]}
        self.data_classes = {owner for owner in owners if owner.rpartition(".")[2][:1].isupper()}
        self._parsed: dict[tuple[str, str], Entry] = {}
        self._endings: dict[str, dict[str, str]] = {}
        self._patterns = sorted((name for name in self.sections["api"] if "*" in name), key=len, reverse=True)

    def entry(self, section: str, name: str) -> Entry | None:
        found = self.sections[section].get(name)
        if found is None:
            return None
        key, raw = found
        if (section, key) not in self._parsed:
            self._parsed[section, key] = parse_entry(key, raw, self.library)
        return self._parsed[section, key]

    def by_ending(self, section: str, ending: str) -> Entry | None:
        """The first entry that ends in `name` or `Class.name`: a method, or a name that several modules export."""
        if section not in self._endings:
            names = reversed(self.sections[section])
            self._endings[section] = {each: name for name in names for each in _endings(section, name)}
        name = self._endings[section].get(ending)
        return self.entry(section, name) if name else None

    def by_pattern(self, name: str) -> Entry | None:
        """The entry of the longest key that matches, where `*` stands for any text."""
        return next((self.entry("api", key) for key in self._patterns if fnmatchcase(name, key)), None)


def _endings(section: str, name: str) -> list[str]:
    """A pattern has no endings, and a static method under `api` goes only with its class."""
    *_, owner, last = "", *name.split(".")
    if "*" in name:
        return []
    return [f"{owner}.{last}"] if section == "api" and owner[:1].isupper() else [f"{owner}.{last}", last]


def read(name: str) -> dict[str, Any]:
    with open(os.path.join(FOLDER, name + ".toml"), "rb") as file:
        return tomli.load(file)


@cache
def index() -> dict[str, Any]:
    return read("_index")


@cache
def bundled_names() -> tuple[str, ...]:
    return tuple(sorted(name[:-5] for name in os.listdir(FOLDER) if name.endswith(".toml") and name[0] != "_"))


@cache
def bundled(library: str) -> Catalogue:
    return Catalogue(library, read(library) if library in bundled_names() else {})
