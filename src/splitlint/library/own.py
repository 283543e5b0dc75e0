"""The entries that a user writes in the `api` table of a configuration."""

from __future__ import annotations

from collections.abc import Mapping
from typing import Any

from splitlint.library.catalogue import Catalogue
from splitlint.library.entry import Entry, parse_entry
from splitlint.library.roles import METHODS_OF_OBJECTS


class OwnEntries:
    """Validates the table, and finds its functions, classes and methods.

    A key may leave out the modules: `whiten` and `Norm.adapt_to` apply wherever those names are defined.
    """

    def __init__(self, table: Mapping[str, Any]) -> None:
        self._catalogue = Catalogue("", {"api": table})
        names = self._catalogue.sections["api"]
        self.entries = {name: entry for name in names if (entry := self._catalogue.entry("api", name))}
        self._methods = {name: entry for name, entry in self.entries.items() if self._is_method(name, entry)}
        self._owners = {name.rpartition(".")[0] for name in self._methods}

    def _is_method(self, name: str, entry: Entry) -> bool:
        owner = name.rpartition(".")[0]
        is_class = owner in self.entries or owner.rpartition(".")[2][:1].isupper()
        return is_class or entry.role in METHODS_OF_OBJECTS

    def find(self, name: str) -> Entry | None:
        """The entry for a dotted name."""
        if not self.entries:
            return None
        found = (self.entries.get(spelling) for spelling in _spellings(name))
        return next(filter(None, found), None) or self._catalogue.by_pattern(name)

    def implied_class(self, name: str) -> Entry | None:
        """A class that has no entry itself, but whose methods have."""
        return parse_entry(name, "handle", "") if self._owners.intersection(_spellings(name)) else None

    def method(self, owner: str, name: str) -> Entry | None:
        """The entry for a method of the class with that dotted name."""
        found = (self._methods.get(spelling) for spelling in _spellings(f"{owner}.{name}"))
        return next(filter(None, found), None) if self._methods else None

    def data_method(self, name: str) -> Entry | None:
        """A method of tables and arrays. Their class is not tracked, so the method's name decides."""
        named = (entry for key, entry in self._methods.items() if key.rpartition(".")[2] == name)
        return next((entry for entry in named if entry.role not in METHODS_OF_OBJECTS), None)


def _spellings(name: str) -> tuple[str, ...]:
    """A dotted name in full, then its last two parts, then its last."""
    parts = name.split(".")
    return name, ".".join(parts[-2:]), parts[-1]
