"""Which files hold code, told by their names and first lines."""

from __future__ import annotations

import os
import re
from contextlib import suppress

SUFFIXES = (".py", ".ipynb", ".qmd", ".rmd", ".md")
"""In lower case. Of `.md` files, only the notebooks count."""

MARKDOWN_SUFFIXES = (".qmd", ".rmd", ".md", ".markdown")
SETTINGS_SUFFIXES = (".yaml", ".yml", ".json", ".toml")

_HEAD_BYTES = 4096
_SIGN_OF_PYTHON = (
    r"(?m)\A#!.*(?:python|pypy|\buv\b)|\A(?!#!)(?:.*\n)*?(?:from [\w.]+ import |import [\w.]+(?: as \w+)?$)"
)
_NOTEBOOK_HEADER = r"\A\s*---[ \t]*\r?\n(?:(?!---).*\n)*?(?:jupyter|jupytext|kernelspec|file_format: *mystnb)\b"


def has_code_suffix(name: str) -> bool:
    return name.lower().endswith(SUFFIXES)


def is_markdown_notebook(text: str) -> bool:
    """Whether the front matter is that of jupytext or MyST."""
    return re.match(_NOTEBOOK_HEADER, text[:_HEAD_BYTES]) is not None


def is_plain_markdown(path: str) -> bool:
    """Whether it is prose, such as a README, whose blocks of code are examples that never run as one program."""
    if not path.lower().endswith((".md", ".markdown")):
        return False
    return not is_markdown_notebook(_head(path))


def is_other_text(path: str) -> bool:
    """Whether it has no suffix and no sign of Python in its first lines, as with a `Makefile` or a shell script."""
    if re.search(r"[^./\\]\.[^./\\]+\Z", path):
        return False
    head = _head(path)
    return bool(head) and not re.search(_SIGN_OF_PYTHON, head)


def _head(path: str) -> str:
    if os.path.isfile(path):
        with suppress(OSError), open(path, encoding="utf-8-sig", errors="replace") as file:
            return file.read(_HEAD_BYTES)
    return ""


def is_code(path: str) -> bool:
    return has_code_suffix(path) and not is_plain_markdown(path)


def has_settings_suffix(path: str) -> bool:
    return path.endswith(SETTINGS_SUFFIXES)
