"""What names say about the cutting of recordings, videos, volumes and pictures into pieces."""

from __future__ import annotations

import re
from functools import lru_cache

from splitlint.guesses.data_sets import without_remarks
from splitlint.guesses.entities import entity_word
from splitlint.guesses.names import words

_WORDS_OF_WHOLES = {
    "recording": "eeg eegs ecg ecgs emg semg eog meg ppg wav wavs audio audios torchaudio librosa spectrogram"
    " spectrograms mfcc edf wfdb mne vibration accelerometer bearing bearings csi imu"
    " sfreq samplerate samplingrate deapdataset",
    "volume": "nii nifti nibabel dicom pydicom simpleitk mha mhd nrrd",
    "video": "video videos videocapture avi ffmpeg",
    "picture": "openslide svs tif tiff tifffile rasterio patches tile tiles crop crops",
}
_WHOLE_BY_WORD = {word: whole for whole, text in _WORDS_OF_WHOLES.items() for word in text.split()}
_LOADS_ARRAYS = re.compile(r"\b(?:np|numpy|torch|\w*[pP]ickle)\.load\(|read_pickle")
_LETTERS = bytes(byte if chr(byte).islower() and byte < 128 else 32 for byte in range(256))
_PIECES = frozenset(("segment", "seg", "chunk", "clip", "slice", "patch", "patche", "tile", "crop", "beat", "episode"))
_LISTED = frozenset(("file", "filename", "fname", "path", "name", "id", "folder", "dir", "record", "case", "track"))


@lru_cache(maxsize=64)
def wholes_in(text: str) -> tuple[str, ...]:
    """The kinds of whole that the code of a file speaks of. Most are ruled out with their remarks still in."""
    found = _wholes_named(text) and _wholes_named(without_remarks(text))
    return tuple(whole for whole in _WORDS_OF_WHOLES if whole in found)


def _wholes_named(text: str) -> set[str]:
    spaced = text.lower().replace("_rate", "rate").encode("ascii", "replace").translate(_LETTERS).decode()
    found = {_WHOLE_BY_WORD[word] for word in _WHOLE_BY_WORD.keys() & spaced.split()}
    return found | {"recording"} if re.search(r"\* ?fs\b|fs ?\* ?\w", text) else found


def names_pieces(name: str) -> bool:
    """Whether a variable, function or folder is called after segments, slices or the like."""
    return any(word.removesuffix("s") in _PIECES for word in words(name))


def names_wholes(name: str) -> bool:
    """Whether a variable is called after files, people, recordings or folds, which are split before they are cut."""
    stems = {word.removesuffix("s") for word in words(name)}
    return not names_pieces(name) and any(stem in _LISTED or stem == "fold" or entity_word(stem) for stem in stems)


def is_only_for_pieces(file_format: str, whole: str, file: str) -> bool:
    """Whether files of a format hold no wholes: pictures are no videos, and the `file` that cuts reads no arrays."""
    if file_format in ("arrays", "tensors", "pickles"):
        return _LOADS_ARRAYS.search(file) is None
    return file_format == "pictures" and whole in ("video", "volume")


def is_an_experiment(file: str) -> bool:
    """Whether a file trains a model itself, so that what it saves is likely to be a result."""
    return re.search(r"\.(?:fit|backward)\(", file) is not None


def counts_to_a_number(code: str) -> bool:
    """Whether a range has small bounds that are written out, as one over subjects has."""
    return re.search(r"range\((?:\d, ?)?\d{1,3}\)", code) is not None
