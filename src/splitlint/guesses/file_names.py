"""What code that takes a patient or speaker out of the names of files says about those files."""

from __future__ import annotations

import re

from splitlint.guesses.entities import takes_the_folder

_FIELD = re.compile(
    r"""split\((?:["'][-_]\w*["']|(?!os\.|sep)[A-Z])|\[\d?:\d\]|\b(?:re|\w*(?i:_re|pattern))\.(match|search|findall)"""
)
_SMALL_FILES = re.compile(r"\.(wav|flac|mp3|png|jpe?g|tiff?|bmp)\b|imread\(|Image\.open\(|librosa|mfcc")
_WHOLE_RECORDINGS = re.compile(r"\.(nii|edf|mha|nrrd|svs|mp4|avi)\b")
_PIECE_IN_A_NAME = re.compile(r"(?i)\*[-_]?(frame|slice|patch|tile|chunk|segment|window)[-_]?\*\.\w+$")
_WHOLE_NAME = (
    r"os\.path\.splitext|\w+\[:-\d\]|(?:[\w.()]+\.(?:stem|name)|os\.path\.basename\(\w+\)"
    r"""|[\w.()]+\.split\((?:["']/["']|os\.sep)\)\[-1\]|[\w.()]+\.split\(["']\.\w*["']\)\[0\])[,})\s]"""
)
_WHOLES = {"frame": "video", "slice": "volume"}
_FIXED_ENDING = re.compile(r"\*[-_]\w+\.\w+$")
_SEVERAL_OF_ONE = re.compile(r"(?i)slice|frame|patch|(?<![a-z])(?:tile|visit|view_|eye)|\.(?:wav|flac|mp3)\b|librosa\b")
_KEEPS_EACH_ONCE = re.compile(r"^\{|\b(set|unique)\(|\(\{")


def takes_a_shared_part(code: str) -> bool:
    """Whether code takes a field or the folder from a path, which other files can have too."""
    return _FIELD.search(code) is not None or takes_the_folder(code)


def may_be_the_only_file(key: str, pattern: str, file: str) -> bool:
    """Whether each entity may have one file, as in `*_front.jpg`, or one picture that is named after it."""
    if _FIXED_ENDING.search(pattern):
        return True
    is_its_folder = any(
        takes_the_folder(code) for code in re.findall(rf"""\b{re.escape(key)}["']? ?[:=]([^,\n]*)""", file)
    )
    return not is_its_folder and _SEVERAL_OF_ONE.search(file) is None


def keeps_each_once(code: str) -> bool:
    return _KEEPS_EACH_ONCE.search(code) is not None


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


def is_numbered(name: str, file: str) -> bool:
    """Whether a file counts or numbers the entities, as it must if they are the classes."""
    entity = name.partition("_")[0]
    return re.search(rf"(?i)\b(?:n|num)_{entity}s|(?:{entity}|spk)s?(?:2|_to_)(?:id|idx|index|label)", file) is not None


def entity_of_pieces(pattern: str, code: str) -> str | None:
    """What the files of a pattern such as `*_frame_*.jpg` were cut from, unless the `code` fills in one of those."""
    found = _PIECE_IN_A_NAME.search(pattern)
    if found and re.search(rf"""(?:\}}|%s|\+ ?["'])[-_]?{found[1]}""", code):
        return None
    return _WHOLES.get(found[1].lower(), "source file") if found else None


def holds_each_once(rows: str, file: str) -> bool:
    """Whether a list only gets the values that it does not have yet, or is made of the lists in a dict."""
    name = re.escape(rows)
    is_made_so = re.search(rf" not in {name}:\s+{name}\.append|\b{name} = list\([\w.]+\.values\(\)\)", file)
    return is_made_so is not None or rows.endswith(".values())")


def is_the_whole_name(field: str, file: str) -> bool:
    """Whether a field is a file's name without its ending, which no other file has."""
    return re.search(rf"""\b{field}["']? ?[:=] ?(?:{_WHOLE_NAME})""", file) is not None
