"""What outside APIs do: one TOML file per library, and the user's own entries in the same form."""

from __future__ import annotations

from collections.abc import Iterable, Mapping, Sequence
from typing import Any

from splitlint.library.catalogue import bundled, index
from splitlint.library.entry import Entry, LibraryError, require
from splitlint.library.own import OwnEntries

__all__ = ["Entry", "Library", "LibraryError"]

COLUMN_ROLES = ("time", "group", "label")


class Library:
    """Looks up names in the bundled data and in the `api` and `columns` tables of a configuration."""

    def __init__(self, custom: Mapping[str, Any] | None = None) -> None:
        api, columns = (custom or {}).get("api", {}), (custom or {}).get("columns", {})
        if not isinstance(api, Mapping) or not isinstance(columns, Mapping):
            raise LibraryError("`api` and `columns` must be tables")
        self.own_entries = OwnEntries(api)
        for role, names in columns.items():
            require(role, COLUMN_ROLES, "key in `columns`")
            if not isinstance(names, (list, tuple)) or not all(isinstance(name, str) for name in names):
                raise LibraryError(f"`columns.{role}` must be a list of column names")
        self.columns = {role: frozenset(columns.get(role, ())) for role in COLUMN_ROLES}
        self._found: dict[tuple[str, ...], Entry | None] = {}

    def own(self, name: str) -> Entry | None:
        """The user's entry for a dotted name. One for a bare name applies wherever that name is defined."""
        return self.own_entries.find(name)

    def lookup(self, name: str) -> Entry | None:
        """The entry of a function or class, by the dotted name under which it was imported."""
        if (name,) not in self._found:
            entry = self.own(name) or self._bundled(self.canonical(name))
            self._found[name,] = entry or self.own_entries.implied_class(name)
        return self._found[name,]

    def _bundled(self, name: str) -> Entry | None:
        catalogue = bundled(_library_of(name))
        exact = catalogue.entry("api", name)
        if exact or name.partition(".")[0] in index()["files"]:
            return exact or catalogue.by_pattern(name)
        *_, owner, last = ["", *name.split(".")]
        exported = catalogue.by_ending("api", f"{owner}.{last}") or catalogue.by_ending("api", last)
        return exported or catalogue.by_pattern(name)

    def canonical(self, name: str) -> str:
        for old, new in index()["renamed"].items():
            if name.startswith(old) and name[len(old) : len(old) + 1] in ("", "."):
                return str(new + name[len(old) :])
        return name

    def undefined(self, name: str, modules: Sequence[str] = ()) -> Entry | None:
        """What a name that nothing defines means: in the star-imported `modules`, or in a snippet without imports.

        The latest module that is described as having the name wins. Else it may be anywhere in their packages.
        """
        libraries = {module: _library_of(module) for module in modules}
        exact = (bundled(libraries[module]).entry("api", f"{module}.{name}") for module in reversed(modules))
        anywhere = (*libraries.values(), *index()["lookup"]["undefined"])
        return self.own(name) or next(filter(None, exact), None) or _first("api", name, anywhere)

    def is_never_local(self, name: str) -> bool:
        return name.partition(".")[0] in index()["lookup"]["never_local"]

    def usual_import(self, name: str) -> str | None:
        """The module that a name such as `pd` stands for when nothing imports it."""
        module: str | None = index()["usual"].get(name)
        return module

    def data_method(self, name: str, library: str) -> Entry | None:
        """A method or attribute of a table or array of that library."""
        return self.own_entries.data_method(name) or self._member("data", name, library)

    def is_data_method(self, name: str) -> bool:
        """Whether a dotted name is a method of a class of tables or arrays, as `pandas.Series.fillna` is."""
        name = self.canonical(name)
        library, (owner, _, last) = _library_of(name), name.rpartition(".")
        catalogue = bundled(library)
        if owner not in catalogue.data_classes or catalogue.entry("api", name):
            return False
        return self.data_method(last, library) is not None

    def expression_member(self, name: str) -> Entry | None:
        """A method or attribute of a column expression, before it is known which table it is for."""
        return self._member("data", name, index()["lookup"]["expressions"][0])

    def object_member(self, name: str, library: str, owner: str = "") -> Entry | None:
        """A method or attribute of an object of that library. `owner` is the dotted name of its class, if known."""
        of_class = owner and bundled(library).by_ending("objects", f"{owner.rpartition('.')[2]}.{name}")
        return self.own_entries.method(owner, name) or of_class or self._member("objects", name, library)

    def member_by_keyword(self, name: str, keywords: Iterable[str]) -> Entry | None:
        """A method of an unknown object, where a keyword of the call shows the library."""
        libraries = [library for keyword, library in index()["keywords"].items() if keyword in keywords]
        return _first("objects", name, libraries)

    def _member(self, section: str, name: str, library: str) -> Entry | None:
        key = (section, name, library)
        if key not in self._found:
            self._found[key] = _first(section, name, (*_with_bases(library), *index()["lookup"][section]))
        return self._found[key]

    def words(self, kind: str) -> frozenset[str]:
        """Identifiers for text indexes, such as `signs`. `_index.toml` explains each kind."""
        words = set(index()["words"][kind].split())
        for name, entry in self.own_entries.entries.items():
            if kind in ("signs", entry.role):
                words.add(name.rstrip(".*").rpartition(".")[2])
        return frozenset(words)


def _library_of(name: str) -> str:
    """The data file that describes a dotted name."""
    package = name.partition(".")[0]
    return str(index()["files"].get(package, package))


def _with_bases(library: str) -> list[str]:
    base = index()["extends"].get(library)
    return [library, *(_with_bases(base) if base else ())]


def _first(section: str, name: str, libraries: Iterable[str]) -> Entry | None:
    entries = (bundled(library).by_ending(section, name) for library in libraries if library)
    return next((entry for entry in entries if entry), None)
