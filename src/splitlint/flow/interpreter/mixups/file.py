"""The statements of one file, as they are written."""

from __future__ import annotations

import re
from collections.abc import Iterator
from functools import cached_property
from typing import NamedTuple

from splitlint.domain.site import Site
from splitlint.guesses import mixups as guess
from splitlint.source.scan import without_prose
from splitlint.syntax import nodes

_CALLED = re.compile(r"(?<![\w.])\w+(?=\()")


class Statement(NamedTuple):
    """A statement, with the function that it stands in and the tests of the `if`s around it.

    A test that only finds a held-out set to be there is left out, since nothing need stand in for that set.
    """

    node: nodes.Stmt
    function: nodes.FunctionDef | None
    tests: tuple[nodes.Expr, ...]


class File:
    """A function that does not speak of a training set is left unparsed, and has no `statements` here."""

    def __init__(self, document: nodes.Module) -> None:
        self.document = document
        self.statements = list(self._flattened(document.body, None, ()))

    @cached_property
    def code(self) -> str:
        return self.unaliased(without_prose(self.document.text))

    def unaliased(self, code: str) -> str:
        """The code, with each function that is imported under another name called by its own."""
        return _CALLED.sub(lambda name: self.own_name(name[0]), code) if self._imported else code

    def own_name(self, function: str) -> str:
        return self._imported.get(function, function)

    @cached_property
    def _imported(self) -> dict[str, str]:
        imports = (node for node in self.document.body if isinstance(node, nodes.ImportFrom))
        return {alias: name for node in imports for name, alias in node.names if alias}

    def site(self, node: nodes.Node) -> Site:
        return Site(self.document, node.start, node.end)

    def code_of(self, node: nodes.Node) -> str:
        return without_prose(self.document.text[node.start : node.end])

    def _flattened(
        self, body: list[nodes.Stmt], function: nodes.FunctionDef | None, tests: tuple[nodes.Expr, ...]
    ) -> Iterator[Statement]:
        for node in body:
            yield Statement(node, function, tests)
            if isinstance(node, nodes.FunctionDef):
                if guess.speaks_of_a_training_set(self.document.text[node.start : node.end]):
                    yield from self._flattened(node.body, node, ())
            elif isinstance(node, nodes.If):
                found = guess.finds_a_held_out_set(self.site(node.test).text)
                for arm, holds in ((node.body, True), (node.orelse, False)):
                    yield from self._flattened(arm, function, tests if found is holds else (*tests, node.test))
            elif isinstance(node, (nodes.ClassDef, nodes.For, nodes.While, nodes.With, nodes.Try)):
                yield from self._flattened(node.body, function, tests)
