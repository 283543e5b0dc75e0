"""What names and text say about two scripts whose paths cannot be compared: whether one reads what the other made."""

from __future__ import annotations

import os
import re
from functools import lru_cache

from splitlint.guesses.names import words

_FORMATS = {
    "pictures": r"\.(png|jpe?g|tiff?|bmp)\b|imwrite|imsave|imread|Image\.open|ImageFolder|from_directory|list_images",
    "sounds": r"\.(wav|flac)\b",
    "arrays": r"\.np[yz]\b|savez|\b(np|numpy)\.(save|load)",
    "tensors": r"\.pth?\b|torch\.(save|load)",
    "pickles": r"\.(pkl|pickle)\b|pickle\.(dump|load)|(to|read)_pickle",
    "tables": r"\.(csv|parquet)\b|(to|read)_(csv|parquet)",
    "json": r"\.jsonl?\b|json\.(dump|load)",
}
_PREPARES = re.compile(
    r"(?i)pre_?p|process|extract|augment|creat|generat|build|make|convert|slic|til(e|ing)|patch|crop|chunk|window"
    r"|segment(?!ation)|frame|collect|dataset"
)
_ONLY_SHOWS = re.compile(r"(?i)predict|infer|detect|demo|visual|plot|eval|result|submi|debug|preview|report")
_PARTS_OF_A_PROJECT = re.compile(
    r"(?i)src|code|scripts?|tools?|utils?|notebooks?|bin|data(set)?s?|\w*pre_?p\w*|train(ing)?|models?|ml|pipelines?"
)
_SIDES = frozenset(("train", "training", "val", "valid", "validation", "test"))
_WHOLES = re.compile(r"VideoCapture|\.mp4|\.avi|\.nii|\.svs|\.edf")
_HANDS_FILES_ON = re.compile(r"\.(copy|copy2|copyfile|move)\(\w|symlink|\.write\(|to_csv")
_LISTING = re.compile(r"listdir|iterdir|scandir|glob\(")
_TRAINS = re.compile(r"\.(fit|backward)\(")
_LINES_OF_A_READER = 12


def format_in(code: str) -> str | None:
    """The kind of file that a path or a piece of code is about."""
    return next((name for name, pattern in _FORMATS.items() if re.search(pattern, code)), None)


def format_listed(text: str, start: int, lines: int = _LINES_OF_A_READER) -> str | None:
    """The kind of file that the lines from a listing on pick or open, unless they look into what was listed."""
    code = "\n".join(text[start : start + 2000].split("\n")[:lines])
    return None if len(_LISTING.findall(code)) > 1 else format_in(code)


def prepares_data(script: str, output: str) -> bool:
    """Whether a script is named as a step that makes data, and its output not as a side or a thing to view."""
    names = f"{os.path.basename(script)} {output}"
    is_a_side = not _SIDES.isdisjoint(words(output))
    return bool(_PREPARES.search(os.path.basename(script))) and not is_a_side and not _ONLY_SHOWS.search(names)


def home_of(folder: str) -> str:
    """The folder around those, such as `scripts` and `src`, that only sort the code of one project."""
    while _PARTS_OF_A_PROJECT.fullmatch(os.path.basename(folder)):
        folder = os.path.dirname(folder)
    return folder


@lru_cache(maxsize=64)
def may_come_first(reader: str, writer: str) -> bool:
    """Whether a script may read the originals: it handles videos or scans, or sorts files of the writer's own kind."""
    only_sorts = _HANDS_FILES_ON.search(reader) and not _TRAINS.search(reader)
    return bool(_WHOLES.search(reader) or (only_sorts and not _WHOLES.search(writer)))
