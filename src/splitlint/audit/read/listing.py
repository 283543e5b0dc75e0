"""The files in a folder of data."""

from __future__ import annotations

import os
from collections.abc import Iterator

IMAGES = (".avif", ".bmp", ".gif", ".jfif", ".jpeg", ".jpg", ".pgm", ".png", ".ppm", ".tif", ".tiff", ".webp")
TEXTS = (".txt", ".text", ".md", ".rst", ".html", ".htm", ".xml", ".eml")


def files_below(root: str) -> Iterator[str]:
    """The files below a folder, but for hidden ones. Links to folders are followed once."""

    def fail(error: OSError) -> None:
        raise error

    seen = set()
    for folder, folders, files in os.walk(root, onerror=fail, followlinks=True):
        if (real := os.path.realpath(folder)) in seen:
            folders.clear()
            continue
        seen.add(real)
        folders[:] = sorted(name for name in folders if not name.startswith("."))
        yield from (os.path.relpath(os.path.join(folder, name), root) for name in files if not name.startswith("."))
