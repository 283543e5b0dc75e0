"""Magics as nbconvert exports them: `get_ipython().run_cell_magic("time", "", "code")` holds code in a string."""

from __future__ import annotations

from array import array
from collections.abc import Sequence
from typing import NamedTuple

from splitlint.source.magics import PYTHON_CELL_MAGICS, PYTHON_LINE_MAGICS, run_path
from splitlint.syntax import literals, nodes
from splitlint.syntax.walking import walk


class Embedded(NamedTuple):
    """Code from a string literal. `offsets` has the source offset of each character, and of the end."""

    code: str
    offsets: Sequence[int]

    def relocate(self, body: list[nodes.Stmt]) -> None:
        """Move nodes that were lowered from `code` to their places in the source."""
        for node in {node for statement in body for node in walk(statement)}:
            node.start, node.end = self.offsets[node.start], self.offsets[node.end]


def exported_magic(call: nodes.Expr | None, text: str) -> Embedded | str | None:
    """The code that a call runs in the notebook's namespace, or the path that it gives to `%run`."""
    match call:
        case nodes.Call(func=nodes.Attribute(value=nodes.Call(func=nodes.Name(id="get_ipython")), attr=method)):
            values = [arg.value for arg in call.args if isinstance(arg, nodes.Constant) and isinstance(arg.value, str)]
        case _:
            return None
    if len(values) != len(call.args):
        return None
    match method, values:
        case "run_cell_magic", [name, _, code] if name in PYTHON_CELL_MAGICS:
            pass
        case "run_line_magic", [name, code] if name == "run" or name in PYTHON_LINE_MAGICS:
            pass
        case "magic", [line] if line.partition(" ")[0] in ("run", *PYTHON_LINE_MAGICS):
            name, _, code = line.partition(" ")
        case _:
            return None
    if name == "run":
        return run_path(code)
    offsets = _offsets(text, call.args[-1])
    if len(offsets) != len(values[-1]) + 1:  # adjacent literals: all of the code points at their start
        offsets = array("l", [call.args[-1].start]) * (len(values[-1]) + 1)
    return Embedded(code, offsets[len(values[-1]) - len(code) :])


def _offsets(text: str, literal: nodes.Expr) -> array[int]:
    prefix, first, last = literals.string_body(text[literal.start : literal.end])
    first, last = literal.start + first, literal.start + last
    offsets = array("l")
    done = first
    for start, end, meaning in () if "r" in prefix else literals.escapes(text[first:last]):
        offsets.extend(range(done, first + start + len(meaning)))
        done = first + end
    offsets.extend(range(done, last + 1))
    return offsets
