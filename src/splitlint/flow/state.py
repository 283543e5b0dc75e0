"""Every change to variables and to objects, in a journal, so that the arm of a branch can be undone."""

from __future__ import annotations

from collections.abc import Hashable, Iterator
from contextlib import contextmanager
from typing import NamedTuple, TypeVar

from splitlint.domain.data import Data
from splitlint.domain.values import Mutable, Value

Namespace = dict[Hashable, Value]
"""The variables of a scope, the attributes of an object or the entries of a dict."""

M = TypeVar("M", bound=Mutable)


class Binding(NamedTuple):
    """What a key of a namespace holds. `None` is for a key that is not there."""

    namespace: Namespace
    key: Hashable
    value: Value | None


class Version(NamedTuple):
    """An object, and a copy of it as it was at some point."""

    owner: Mutable
    copy: Mutable


class Changes(NamedTuple):
    """What some code left in the keys that it bound and in the objects that it edited."""

    bindings: dict[tuple[int, Hashable], Binding]
    versions: dict[Mutable, Mutable]


NO_CHANGES = Changes({}, {})


class State:
    """Makes each change, and notes what was there before for as long as a mark is open."""

    __slots__ = ("_journal", "_marks", "_saved")

    def __init__(self) -> None:
        self._journal: list[Binding | Version] = []
        self._marks: list[int] = []
        self._saved: dict[Mutable, int] = {}  # where the journal has the latest version of an object

    def store(self, namespace: Namespace, key: Hashable, value: Value) -> None:
        """`key = value`, `thing.key = value` or `table[key] = value`."""
        if self._marks:
            self._journal.append(tuple.__new__(Binding, (namespace, key, namespace.get(key))))
        namespace[key] = value

    def delete(self, namespace: Namespace, key: Hashable) -> None:
        if key in namespace:
            self.store(namespace, key, namespace[key])
            del namespace[key]

    def edit(self, value: M) -> M:
        """Call this before changing a table, a list or an estimator in place. A column's table may change with it."""
        if self._marks:
            journal, at = self._journal, self._saved.get(value, -1)
            if not (self._marks[-1] <= at < len(journal) and journal[at][0] is value):
                self._saved[value] = len(journal)
                journal.append(Version(value, version_of(value)))
            if isinstance(value, Data) and (table := value.owner or value.view_of) is not None:
                self.edit(table)
        return value

    @property
    def depth(self) -> int:
        """How many marks are open."""
        return len(self._marks)

    def mark(self) -> int:
        """Open a point to come back to. `release` closes it."""
        self._marks.append(len(self._journal))
        return self._marks[-1]

    def release(self, finished: Namespace | None = None) -> None:
        """Close the latest mark. The variables of a `finished` call need never be undone."""
        mark = self._marks.pop()
        if not self._marks:
            self._journal.clear()
            self._saved.clear()
        elif finished is not None and len(self._journal) > mark:
            self._journal[mark:] = [entry for entry in self._journal[mark:] if entry[0] is not finished]

    def changes_since(self, mark: int) -> Changes:
        if len(self._journal) == mark:
            return NO_CHANGES
        changes = Changes({}, {})
        for entry in self._journal[mark:]:
            if isinstance(entry, Binding):
                namespace, key, _ = entry
                changes.bindings[id(namespace), key] = tuple.__new__(Binding, (namespace, key, namespace.get(key)))
            elif entry.owner not in changes.versions:
                changes.versions[entry.owner] = version_of(entry.owner)
        return changes

    def undo(self, mark: int) -> None:
        while len(self._journal) > mark:
            entry = self._journal.pop()
            if isinstance(entry, Version):
                restore(entry.owner, entry.copy)
            elif entry.value is None:
                entry.namespace.pop(entry.key, None)
            else:
                entry.namespace[entry.key] = entry.value

    @contextmanager
    def for_good(self) -> Iterator[None]:
        """Make changes that no branch undoes, as importing a module does."""
        outer = self._journal, self._marks, self._saved
        self._journal, self._marks, self._saved = [], [], {}
        try:
            yield
        finally:
            self._journal, self._marks, self._saved = outer


_FIELDS: dict[type, tuple[str, ...]] = {}


def _fields(kind: type) -> tuple[str, ...]:
    if kind not in _FIELDS:
        _FIELDS[kind] = tuple(name for base in kind.__mro__ for name in vars(base).get("__slots__", ()))
    return _FIELDS[kind]


def version_of(value: M) -> M:
    """A copy that later edits leave as it is."""
    copy = object.__new__(type(value))
    for name in _fields(value.__class__):
        field = getattr(value, name)
        setattr(copy, name, field.copy() if field.__class__ in (list, dict) else field)
    return copy


def restore(value: Mutable, version: Mutable) -> None:
    """Give an object the contents of one of its versions, which is not used again."""
    for name in _fields(value.__class__):
        setattr(value, name, getattr(version, name))
