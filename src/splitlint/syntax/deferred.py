"""Leave the bodies of functions unparsed until they are needed. Most of a library's functions never are."""

from __future__ import annotations

from splitlint.syntax.lines import Line

_HEADERS = ("def ", "async def ")
_PLACEHOLDER = "pass"


def set_bodies_aside(lines: list[Line]) -> tuple[list[Line], dict[int, list[Line]]]:
    """The lines of valid code with `pass` for each outermost function's body, and the bodies by their `def`'s start."""
    kept: list[Line] = []
    bodies: dict[int, list[Line]] = {}
    index = 0
    while index < len(lines):
        header = lines[index]
        kept.append(header)
        first = index = index + 1
        if header.code.startswith(_HEADERS):
            while index < len(lines) and lines[index].indent > header.indent:
                index += 1
        if body := lines[first:index]:
            bodies[header.start] = body
            kept.append(Line(body[-1].end - len(_PLACEHOLDER), body[0].indent, _PLACEHOLDER))
    return kept, bodies
