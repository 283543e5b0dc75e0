"""Table files that pandas or a shell has compressed, such as `train.csv.gz`."""

from __future__ import annotations

import bz2
import gzip
import io
import lzma
import os
import zlib
from collections.abc import Callable
from typing import TextIO

from splitlint.audit import AuditError

DECOMPRESSORS: dict[str, Callable[[bytes], bytes]] = {
    ".gz": gzip.decompress,
    ".bz2": bz2.decompress,
    ".xz": lzma.decompress,
}

Content = str | bytes
"""The path of a plain file, which polars reads fastest by itself, or the bytes of a decompressed one."""


def unpack(name: str, path: str) -> tuple[Content, str]:
    """The file's content, and the extension that gives its format, in lower case."""
    stem, extension = os.path.splitext(name.lower())
    if extension not in DECOMPRESSORS:
        return path, extension
    with open(path, "rb") as file:
        packed = file.read()
    try:
        return DECOMPRESSORS[extension](packed), os.path.splitext(stem)[1]
    except (OSError, EOFError, ValueError, zlib.error, lzma.LZMAError) as error:
        raise AuditError(f"{name} cannot be decompressed: {error}") from error


def open_text(content: Content, encoding: str, newline: str | None = "") -> TextIO:
    if isinstance(content, str):
        return open(content, encoding=encoding, newline=newline)
    return io.TextIOWrapper(io.BytesIO(content), encoding, newline=newline)
