"""Visit the nodes of the lowered tree."""

from __future__ import annotations

from collections.abc import Iterator

from splitlint.syntax.nodes import Node


def _nodes(value: object) -> Iterator[Node]:
    if isinstance(value, Node):
        yield value
    elif isinstance(value, list | tuple):
        for item in value:
            yield from _nodes(item)


def children(node: Node) -> list[Node]:
    fields: tuple[str, ...] = node.__match_args__
    return [child for name in fields[2:] for child in _nodes(getattr(node, name))]


def walk(node: Node) -> Iterator[Node]:
    """The node and all below it, parents first. The `b` of `a < b < c` has two parents, and comes twice."""
    pending = [node]
    while pending:
        yield (node := pending.pop())
        pending += reversed(children(node))
