"""What kind of file a path or a piece of code is about."""

from __future__ import annotations

import re

_FORMATS = {
    "pictures": r"\.(png|jpe?g|tiff?|bmp)\b|imwrite|imsave|imread|Image\.open|ImageFolder|from_directory|list_images",
    "sounds": r"\.(wav|flac)\b",
    "arrays": r"\.np[yz]\b|savez|\b(np|numpy)\.(save|load)",
    "tensors": r"\.pth?\b|torch\.(save|load)",
    "pickles": r"\.(pkl|pickle)\b|pickle\.(dump|load)|(to|read)_pickle",
    "tables": r"\.(csv|parquet)\b|(to|read)_(csv|parquet)",
    "json": r"\.jsonl?\b|json\.(dump|load)",
}
_LISTING = re.compile(r"listdir|iterdir|scandir|glob\(")


def format_in(code: str) -> str | None:
    return next((name for name, pattern in _FORMATS.items() if re.search(pattern, code)), None)


def format_listed(text: str, start: int, lines: int) -> str | None:
    """The kind of file that the lines from a listing on pick or open, unless they look into what was listed."""
    code = "\n".join(text[start : start + 2000].split("\n")[:lines])
    return None if len(_LISTING.findall(code)) > 1 else format_in(code)
