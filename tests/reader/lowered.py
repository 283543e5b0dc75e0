"""Build sources, and look at what they lower to."""

import json
from itertools import accumulate

import libcst as cst
from libcst.metadata import MetadataWrapper, PositionProvider

from splitlint.source import read_source
from splitlint.syntax import nodes
from splitlint.syntax.parse import parse
from splitlint.syntax.walking import walk


def script(text):
    return read_source("/project/train.py", text)


def notebook_json(*cells, metadata=None):
    """A cell is the text of a code cell, or a whole cell."""
    whole = [
        {"cell_type": "code", "metadata": {}, "outputs": [], "source": cell.splitlines(True)}
        if isinstance(cell, str)
        else cell
        for cell in cells
    ]
    return json.dumps({"cells": whole, "metadata": metadata or {}, "nbformat": 4}, indent=1, ensure_ascii=False) + "\n"


def notebook(*cells, metadata=None):
    return read_source("/project/train.ipynb", notebook_json(*cells, metadata=metadata).encode())


def body(source):
    module, problems = parse(source)
    assert source.problems + problems == []
    return module.body


def statements(source):
    """The text of each top-level statement that was lowered."""
    return [source.original[node.start : node.end] for node in parse(source)[0].body]


def problems(source):
    """The code, cell, line, column and message of each."""
    leaks = source.problems + parse(source)[1]
    return [(leak.code, *source.span(*leak.place[1:])[1:4], leak.message) for leak in leaks]


def outline(value):
    """A node as nested tuples, without positions."""
    if isinstance(value, nodes.Name):
        return value.id
    if isinstance(value, nodes.Node):
        return (type(value).__name__, *(outline(getattr(value, field)) for field in value.__match_args__[2:]))
    return type(value)(map(outline, value)) if isinstance(value, list | tuple) else value


def misplaced(module):
    """The nodes whose range is not that of any node in LibCST's own position pass."""
    positions = MetadataWrapper(cst.parse_module(module.text), unsafe_skip_copy=True).resolve(PositionProvider)
    starts = list(accumulate((len(line) + 1 for line in module.text.split("\n")), initial=0))
    ranges = {
        (starts[place.start.line - 1] + place.start.column, starts[place.end.line - 1] + place.end.column)
        for place in positions.values()
    }
    every = [node for statement in module.body for node in walk(statement)]
    excused = set()
    for node in every:
        if isinstance(node, nodes.Subscript) and isinstance(node.index, nodes.Sequence):
            excused.add(id(node.index))  # LibCST has no node for it
        elif isinstance(node, nodes.BoolOp) and node.right.start < node.left.end:
            excused |= {id(node.left), id(node.right)}  # nor for the links of a chained comparison
        elif isinstance(node, nodes.Clause | nodes.Slice | nodes.Param):
            excused.add(id(node))  # it adds the spaces around these, or leaves out the default
    return [
        (type(node).__name__, module.text[node.start : node.end])
        for node in every
        if (node.start, node.end) not in ranges and id(node) not in excused
    ]
