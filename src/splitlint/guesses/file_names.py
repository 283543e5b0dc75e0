"""What code that takes a patient or speaker out of the names of files says about those files."""

from __future__ import annotations

import re

from splitlint.guesses.entities import takes_the_folder

_FIELD = re.compile(r"""split\((?:["'][-_]\w*["']|(?!os\.|sep)[A-Z])|\[\d?:\d\]|\bre\.(match|search|findall)""")
_SMALL_FILES = re.compile(r"\.(wav|flac|mp3|png|jpe?g|tiff?|bmp)\b|imread\(|Image\.open\(|librosa|mfcc")
_WHOLE_RECORDINGS = re.compile(r"\.(nii|edf|mha|nrrd|svs|mp4|avi)\b")
_KEEPS_EACH_ONCE = re.compile(r"^\{|\b(set|unique)\(|\(\{")


def takes_a_shared_part(code: str) -> bool:
    """Whether code takes a field or the folder from a path, which other files can have too."""
    return (_FIELD.search(code) is not None or takes_the_folder(code)) and _KEEPS_EACH_ONCE.search(code) is None


def reads_small_files(file: str) -> bool:
    """Whether a file reads pictures or sounds, of which a person usually has several, and no whole recordings."""
    return _SMALL_FILES.search(file) is not None and _WHOLE_RECORDINGS.search(file) is None


def is_used_as_a_folder(variable: str, loop: str) -> bool:
    """Whether a loop looks into what it lists, so that each name may be all there is of one person."""
    joined = rf"""\b{variable}(?:\}}/|\)? ?/ ?\S| ?\+ ?f?["']/|, f?["'][\w*{{]\S*\.)"""
    return bool(variable) and re.search(rf"{joined}|listdir\([^:]*\b{variable}\b", loop) is not None


def gathers_by(name: str, file: str) -> bool:
    """Whether code keeps each value once, or keys a dict by it. What it then splits may be the values."""
    name = r"(?:\w+\.)?" + re.escape(name.rpartition(".")[2].removesuffix("s"))
    once = rf"\b(?:set|unique|fromkeys|add|setdefault|Counter)\({name}s?\b|\b{name} (?:not )?in "
    return re.search(rf"{once}|\[{name}\](?:\.(?:append|add|extend)| \+?= )", file) is not None
