"""Names which say that rows are pieces of something larger: frames, slices, patches, segments or conformers."""

from __future__ import annotations

import re
from functools import lru_cache
from typing import NamedTuple

from splitlint.guesses.entities import entity_word, is_often_the_class
from splitlint.guesses.names import role_of, words


class PieceKind(NamedTuple):
    """What some pieces are cut from. Most of their names have other meanings too, so a file must also show a `sign`."""

    whole: str
    sign: re.Pattern[str]


_VIDEO = PieceKind("video", re.compile(r"(?i)video|\.mp4|\.avi|\bfps\b|trajector"))
_VOLUME = PieceKind("volume", re.compile(r"(?i)volume|\.nii|nifti|dicom|\bmri\b|\bct\b"))
_IMAGE = PieceKind("image", re.compile(r"(?i)(patch|tile)_?size|patchify|(extract|create)_?(patch|tile)|slide|overlap"))
_RECORDING = PieceKind(
    "recording", re.compile(r"(?i)(\b|_)e[ecm]g|ppg|\.wav|recording|subject(?!\s+to\b)|patient|participant")
)
_MOLECULE = PieceKind("molecule", re.compile(r"(?i)mol|smiles|energ"))
_KINDS = {
    "frame": _VIDEO,
    "slice": _VOLUME,
    "patch": _IMAGE,
    "tile": _IMAGE,
    "segment": _RECORDING,
    "chunk": _RECORDING,
    "window": _RECORDING,
    "epoch": _RECORDING,
    "beat": _RECORDING,
    "heartbeat": _RECORDING,
    "conformer": _MOLECULE,
    "conformation": _MOLECULE,
}
_LISTS = frozenset(("indices", "idxs", "ids", "numbers", "paths", "files", "filenames", "names", "list", "dataset"))
_FILLERS = frozenset(("all", "x", "array", "arr", "np", "data", "npy", "npz", "pkl", "pt", "csv", "tensor"))
_CUTS = re.compile(
    r"(extract|split|cut|make|create|generate|\w+_to|\w+_into)_(\w+_)?(frames|segments|chunks|windows|patches|tiles|slices)"
    r"|sliding_windows?|(split|segment|chunk|slice)_(audio|signal|wav|recording|video|song)s?"
)
_FOLDERS_OF_FILES = re.compile(r"([A-Za-z]+)[-_ ]?\*/\*\.(png|jpe?g|dcm|wav|flac)$")
_PIECE = r"(?:seg|epoch|win|chunk|clip)"
_SHAPE_OF_PIECES = re.compile(
    rf"(?i)(?:reshape|view)\([(\[]?(?:\w+, [(\[])?(?:[\w.]*\bn(?:um)?_?{_PIECE}|-1, [\w.]*{_PIECE}|\w+, [\w.]*{_PIECE})"
    r"|: ?(?:len\(\w+\) ?// ?)?([\w.]+) ?\* ?[\w.]+\]\.reshape\(+(?:\1|-1),"
)
_PLACES = frozenset((*_KINDS.keys() - {"epoch"}, "seg", "trial", "start", "offset", "z"))


def _singular(word: str) -> str:
    return word.removesuffix("es") if word.endswith("ches") else word.removesuffix("s")


@lru_cache(maxsize=4096)
def kind_named(name: str) -> PieceKind | None:
    """The pieces in a variable, file or class such as `train_frames`, `slice_paths` or `PatchDataset`."""
    parts = [word for word in words(name) if not role_of(word)]
    named = [word for word in parts if word not in _LISTS and word not in _FILLERS]
    if not named or "data" in parts[: parts.index(named[-1])] or "per" in parts:
        return None
    is_plural = named[-1] != _singular(named[-1]) or not _LISTS.isdisjoint(parts)
    return _KINDS.get(_singular(named[-1])) if is_plural else None


def names_a_piece(name: str) -> bool:
    """Whether a loop variable is called after a part of a recording, or after its place."""
    return any(_singular(word) in _PLACES for word in words(name))


def stores_a_place(code: str) -> bool:
    """Whether a record is made with a field such as `offset` or `slice_idx`."""
    return re.search(r"""\b(offset|start\w*|(slice|frame|segment|chunk)_(idx|index|id))(=|["']:)""", code) is not None


def repeats_each_value(code: str) -> bool:
    """Whether code such as `np.repeat(labels, 60)` repeats values, and does not stack or resample them."""
    return not {"repeat", "tile"}.isdisjoint(words(code))


def lists_folders(code: str) -> bool:
    """Whether a listing may give folders, each of which holds all the pieces of one video or scan."""
    return not {"listdir", "iterdir", "scandir", "glob"}.isdisjoint(words(code)) and not re.search(r"\*\.\w", code)


@lru_cache(maxsize=4096)
def cuts_into_pieces(function: str) -> bool:
    """Whether a function is named like `extract_frames`, `sliding_window` or `split_audio`."""
    return _CUTS.fullmatch("_".join(words(function.rpartition(".")[2]))) is not None


def shapes_into_pieces(code: str) -> bool:
    """Whether a new shape starts with a count of pieces, as `(n_epochs, -1)` and `(-1, window_size)` do."""
    return _SHAPE_OF_PIECES.search(code) is not None


def lists_subfolders(code: str) -> bool:
    """Whether a listing reaches into several folders, as `glob("data/*/*.csv")` does."""
    return re.search(r"""\*/\*|["']\*["'], ["']\*""", code) is not None


def entity_of_folders(pattern: str) -> str | None:
    """The entity that has a folder of images or sounds in a pattern such as `patient_*/*.png`."""
    found = _FOLDERS_OF_FILES.search(pattern)
    entity = entity_word(found[1].lower()) if found else None
    return entity if entity == "actor" or not is_often_the_class(entity or "") else None


def describes_a_row(name: str) -> bool:
    """Whether a loop variable is one of several captions, questions or turns of one image, passage or dialogue."""
    return not {"caption", "cap", "question", "qa", "turn", "utterance", "utt", "conf", "conformer"}.isdisjoint(
        words(name)
    )


def takes_every_nth(code: str) -> bool:
    """Whether a slice such as `rows[::10]` or `rows[1::2]` picks rows from between their neighbours."""
    return re.search(r"\[\w*::(?!1\])[\w.]+(?:, ?(?::|\.\.\.))*\]$", code) is not None
