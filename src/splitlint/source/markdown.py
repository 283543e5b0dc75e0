"""The Python blocks of Quarto, R Markdown, MyST and jupytext notebooks, and of plain Markdown."""

from __future__ import annotations

import re
from collections.abc import Iterator
from typing import NamedTuple

from splitlint.source.kinds import is_markdown_notebook
from splitlint.source.languages import is_python, reads_as_python
from splitlint.source.magics import blank

_OPENING = re.compile(r"(?m)^[ \t]*(?:(`{3,})([^`\n]*)|(~{3,})(.*)|(:{3,})([ \t]*\{code-cell\}.*))\n")
_CHUNK = r"\{[ \t]*(?i:python)(?:[ \t,][^\n]*)?\}"
_CODE_CELL = r"\{code-cell\}[ \t]*(\S*)"
_PLAIN = r"(?:\{\.)?(?i:i?python[23]?|py3?|pycon)\b"
_NOT_RUN = r"\beval[ \t]*=[ \t]*(?:F|FALSE|[fF]alse)\b|\.noeval\b"
_NOT_RUN_OPTION = r"(?m)^[ \t]*#\|[ \t]*eval[ \t]*[:=][ \t]*(?i:false)\b"
_CELL_OPTIONS = re.compile(r"[ \t]*---[ \t]*\n(?:.*\n)*?[ \t]*---[ \t]*\n|(?:[ \t]*:[\w-]+:.*\n)*")
_JUPYTEXT_PROSE = r"(?s)<!-- #(region|markdown|md|raw)\b.*?(?:<!-- #end\1 -->|\Z)"
_KERNEL_LANGUAGE = r"\A\s*---\n(?:(?!---).*\n)*?[ \t]+language:[ \t]*[\"']?(\w+)"


class _Fence(NamedTuple):
    """A fenced block: the text after its opening fence, and the range of its lines."""

    info: str
    start: int
    end: int


def python_blocks(path: str, text: str) -> list[tuple[int, int]]:
    """The range of each block that runs as Python. In a file that runs none, that of each block that shows Python."""
    fences = list(_fences(re.sub(_JUPYTEXT_PROSE, lambda prose: blank(prose[0]), text)))
    runs_marked_blocks = path.lower().endswith((".qmd", ".rmd")) or any(
        re.match(f"{_CHUNK}|{_CODE_CELL}", fence.info) for fence in fences
    )
    kernel = re.match(_KERNEL_LANGUAGE, text) if is_markdown_notebook(text) else None
    blocks = []
    for info, start, end in fences:
        if cell := re.match(_CODE_CELL, info):
            options = _CELL_OPTIONS.match(text, start, end)
            start = options.end() if options else start
            wanted = is_python(cell[1] or (kernel and kernel[1])) or reads_as_python(text[start:end], unmistakably=True)
        else:
            wanted = re.match(_CHUNK if runs_marked_blocks else _PLAIN, info) is not None
        if wanted and not re.search(_NOT_RUN, info) and not re.search(_NOT_RUN_OPTION, text[start:end]):
            blocks.append((start, end))
    return blocks


def _fences(text: str) -> Iterator[_Fence]:
    """A block that is never closed ends with the text."""
    position = 0
    while opening := _OPENING.search(text, position):
        fence, info = (group for group in opening.groups() if group is not None)
        closing = re.compile(rf"(?m)^[ \t]*{fence}+[ \t]*$").search(text, opening.end())
        end, position = closing.span() if closing else (len(text), len(text))
        yield _Fence(info.strip(), opening.end(), end)


def without_answers(block: str) -> str:
    """In a console session, the lines without a prompt are what Python printed."""
    if not block.lstrip().startswith(">>> "):
        return block
    return re.sub(r"(?m)^(?![ \t]*(?:>>>|\.\.\.)(?: |$)).+", lambda line: blank(line[0]), block)
