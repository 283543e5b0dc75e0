"""What the functions of a file can lead to, judged by the words in their text, without parsing them."""

from __future__ import annotations

import re
from collections.abc import Iterator
from weakref import WeakKeyDictionary

from splitlint.source.scan import without_prose
from splitlint.syntax import nodes

SHORT_FUNCTION_WORDS = 50

_USED_WORD = re.compile(r"(?<!def )\b\w+")
_COMPLAINS = re.compile(r"\b(?:raise|warn|assert)\b")
_GIVES_OR_CHANGES = re.compile(
    r"\breturn +\S|\b(?:yield|global|inplace|setattr|append|add|update)\b|(?:\]|\.\w+) *\S?=[^=]"
)


class Reach:
    """The functions and methods of one file, by name."""

    def __init__(self, document: nodes.Module) -> None:
        self._uses: dict[str, set[str]] = {}
        self._long: set[nodes.Node] = set()
        self._checks: set[nodes.Node] = set()
        self._leading: dict[frozenset[str], set[str]] = {}
        for name, node in _functions(document.body):
            code = without_prose(document.text[node.start : node.end])
            words = _USED_WORD.findall(code)
            self._uses.setdefault(name, set()).update(words)
            if len(words) > SHORT_FUNCTION_WORDS:
                self._long.add(node)
            elif _COMPLAINS.search(code) and "self" not in words and not _GIVES_OR_CHANGES.search(code):
                self._checks.add(node)

    def is_long(self, function: nodes.Node) -> bool:
        return function in self._long

    def only_checks(self, function: nodes.Node) -> bool:
        """Whether a short function gives and changes nothing, and is there to complain about its arguments."""
        return function in self._checks

    def leads_to(self, words: frozenset[str], function: str) -> bool:
        """Whether the function uses one of the `words`, itself or through others of the same file."""
        if words not in self._leading:
            found: set[str] = set()
            latest = {word.lstrip(".") for word in words}
            while latest := {name for name, uses in self._uses.items() if not uses.isdisjoint(latest)} - found:
                found |= latest
            self._leading[words] = found
        return function in self._leading[words]


_reaches: WeakKeyDictionary[nodes.Module, Reach] = WeakKeyDictionary()


def reach_of(document: nodes.Module) -> Reach:
    if document not in _reaches:
        _reaches[document] = Reach(document)
    return _reaches[document]


def _functions(body: list[nodes.Stmt], owner: str = "") -> Iterator[tuple[str, nodes.FunctionDef]]:
    """Each function and method under its name. `__init__` and the like also stand under the name of their class."""
    for statement in body:
        if isinstance(statement, nodes.FunctionDef):
            yield statement.name, statement
            if owner and statement.name.startswith("__"):
                yield owner, statement
        elif isinstance(statement, nodes.ClassDef):
            yield from _functions(statement.body, statement.name)
        elif isinstance(statement, nodes.If | nodes.Try):
            yield from _functions([*statement.body, *statement.orelse], owner)
