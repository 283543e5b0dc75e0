"""Whether a cell is Python. Editors guess the tags that say so, and often guess wrong, so the code has a say too."""

from __future__ import annotations

import re
import warnings
from collections.abc import Sequence
from textwrap import dedent
from typing import NamedTuple

from splitlint.source.magics import mask_cell

_NO_LANGUAGE = ("", "plaintext", "text", "unknown")
_R_ASSIGNMENT = r"(?m)^[ \t]*[\w.]+ *<- "  # in Python, a comparison with a negative value
_PYTHON_MAGIC = r"\s*%%?(?:python[23]?|py|pyspark)(?!\S)"
_PYTHON_IMPORT = r"(?m)^[ \t]*(?:from[ \t]+[\w.]+[ \t]+import\b|import[ \t]+(?:pandas|numpy|sklearn|torch)\b)"


class TaggedCell(NamedTuple):
    """A code cell: its number among all cells, its own language tag if it has one, and its text."""

    number: int
    tag: object
    code: str


def python_cells(cells: Sequence[TaggedCell], language: object) -> list[tuple[int, str]]:
    """The number and text of the cells to check, in a notebook whose metadata names this `language`.

    A Python kernel runs a cell whatever its tag. Under another kernel a cell must ask for Python, as `%python` does.
    """
    if is_python(language) or str(language).lower() in _NO_LANGUAGE:
        return [(number, code) for number, tag, code in cells if is_python(tag) or reads_as_python(code)]
    is_mislabelled = any(
        not re.match(_PYTHON_MAGIC, code) and reads_as_python(code, unmistakably=True) for _, _, code in cells
    )
    return [
        (number, code)
        for number, _, code in cells
        if re.match(_PYTHON_MAGIC, code) or (is_mislabelled and reads_as_python(code))
    ]


def is_python(tag: object) -> bool:
    """Whether a language tag says Python, or is missing."""
    return not tag or not isinstance(tag, str) or tag.lower().startswith(("py", "ipython"))


def reads_as_python(code: str, *, unmistakably: bool = False) -> bool:
    """Whether code under another tag is Python after all. It is so `unmistakably` if it also imports as Python."""
    has_import = re.search(_PYTHON_IMPORT, code) is not None
    if unmistakably:
        return has_import and _compiles(code)
    return has_import or (not re.search(_R_ASSIGNMENT, code) and _compiles(code))


def _compiles(code: str) -> bool:
    import ast

    with warnings.catch_warnings():
        warnings.simplefilter("ignore")
        try:
            ast.parse(dedent(mask_cell(code, 0, {})))
        except (SyntaxError, ValueError, RecursionError, MemoryError):
            return False
    return True
