"""Public data sets that have several rows per entity, and the paths or columns that give them away."""

from __future__ import annotations

import re
from collections.abc import Collection
from functools import lru_cache
from typing import NamedTuple

from splitlint.guesses.names import words


class DataSet(NamedTuple):
    """`paths` matches the names that it is published under, and no other data has all of its `columns`.

    `key` is the column that holds the entity. In a set of `recordings` each entity has a file, which may be split.
    """

    name: str
    entity: str
    paths: str
    columns: tuple[str, ...] = ()
    key: str = ""
    recordings: bool = False


_DATA_SETS = (
    DataSet("RAVDESS", "actor", "ravdess|audio_speech_actors"),
    DataSet("CREMA-D", "actor", "crema[-_ ]?d|crema/audiowav"),
    DataSet("SAVEE", "speaker", "savee"),
    DataSet("EmoDB", "speaker", "emo[-_]?db"),
    DataSet("IEMOCAP", "speaker", "iemocap"),
    DataSet("CK+", "subject", r"ck\+48|ckplus|cohn[-_]kanade"),
    DataSet("JAFFE", "subject", "jaffe"),
    DataSet("UrbanSound8K", "recording", "urban_?sound_?8k", ("slice_file_name",), "fold"),
    DataSet("ESC-50", "recording", "esc[-_]?50", ("src_file", "take"), "fold"),
    DataSet("UCF101", "source video", "ucf[-_]?101"),
    DataSet("GTZAN in clips", "song", "features_3_sec"),
    DataSet("ICBHI", "patient", "icbhi|respiratory[-_]sound[-_]database"),
    DataSet("HAM10000", "lesion", "ham10000|hmnist", ("lesion_id", "dx"), "lesion_id"),
    DataSet("ChestX-ray14", "patient", "data_entry_2017", ("Finding Labels",), "Patient ID"),
    DataSet("CheXpert", "patient", "chexpert-v1"),
    DataSet("MIMIC-CXR", "patient", "mimic-cxr", key="subject_id"),
    DataSet("CBIS-DDSM", "patient", "cbis[-_]ddsm|case_description_train_set", key="patient_id"),
    DataSet("PAD-UFES-20", "patient", "pad[-_]ufes", key="patient_id"),
    DataSet("LC25000", "original picture", "lc25000|lung_colon_image_set"),
    DataSet("the State Farm set", "driver", "driver_imgs_list|state-farm-distracted-driver-detection", key="subject"),
    DataSet("BreakHis", "patient", "breakhis"),
    DataSet("the set of IDC patches", "patient", "idc_regular_ps50|breast-histopathology-images"),
    DataSet("the set of LGG slices", "patient", "kaggle_3m|lgg-mri-segmentation"),
    DataSet("the figshare set of tumour slices", "patient", "braintumordatapublic"),
    DataSet("the set of OASIS slices", "patient", "imagesoasis"),
    DataSet("the Oxford Parkinson's set", "patient", r"parkinsons\.data", ("MDVP:Fo(Hz)",), "name"),
    DataSet("the Parkinson's telemonitoring set", "patient", "parkinsons_updrs", ("motor_UPDRS",), "subject#"),
    DataSet("the Parkinson's speech set", "patient", "pd_speech_features", key="id"),
    DataSet("ADNI", "patient", "adnimerge", ("VISCODE",), "VISCODE"),
    DataSet("longitudinal OASIS", "patient", "oasis_longitudinal", key="Visit"),
    DataSet("the UCI seizure set", "recording", "epileptic[-_ ]seizure[-_ ]recognition"),
    DataSet("C-MAPSS", "engine", r"train_fd00[\d*]", recordings=True),
    DataSet("DEAP", "subject", "deap[-_ ]?data(set)?|deap/|data_preprocessed_(python|matlab)", recordings=True),
    DataSet("SEED", "subject", "seed[-_](iv|eeg)|seed/(extractedfeatures|preprocessed_eeg)", recordings=True),
    DataSet("DREAMER", "subject", r"dreamer\.mat|dreamer_?dataset", recordings=True),
    DataSet("CWRU", "recording", "cwru", recordings=True),
    DataSet("Ninapro", "subject", "ninapro", recordings=True),
    DataSet("MIT-BIH", "patient", "mitdb|mit-bih-arrhythmia-database", recordings=True),
    DataSet("CHB-MIT", "patient", "chb[-_]?mit", recordings=True),
    DataSet("Sleep-EDF", "subject", "sleep[-_]?edfx?|sleep-cassette", recordings=True),
    DataSet("WESAD", "subject", "wesad", recordings=True),
    DataSet("PAMAP2", "subject", "pamap2?", recordings=True),
    DataSet("MHEALTH", "subject", "mhealth_?(dataset|raw_data|subject)", recordings=True),
    DataSet("WISDM", "user", "wisdm", recordings=True),
)
_STEMS = {each: re.findall(r"(?:^|\|)(\w+)(?!\?)", each.paths) for each in _DATA_SETS}  # how its names start
_FILES = frozenset(("file", "path", "filename", "name", "record", "recording", "night", "list"))
_WHOLES = frozenset(("subject", "patient", "speaker", "actor", "case", "session", "unit", "folder", "dir", "fold"))
_CLASSES = frozenset(("class", "classes", "category", "categories"))
_FLAT = frozenset(("CREMA-D", "SAVEE", "EmoDB", "JAFFE"))
_HOME = re.compile(r"/(?:home|users)/[^/]+")
_REMARK = re.compile(r"""(?s)\"\"\".*?\"\"\"|'''.*?'''|(?<!\S)#[^\n]*""")
_TELLS_PEOPLE_APART = re.compile(
    r"(?i)(?:speaker|face|user|person|subject)[-_ ]?(?:recogni|identif|verif|classif)|biometric"
)


@lru_cache(maxsize=256)
def data_set_in(text: str) -> DataSet | None:
    """The first that a path, or the text of a file, names."""
    text = _HOME.sub("", text.lower().replace("\\", "/"))
    likely = (each for each, stems in _STEMS.items() if any(stem in text for stem in stems))
    starts = {each: at.start() for each in likely if (at := re.search(f"(?<![a-z])(?:{each.paths})(?![a-z])", text))}
    return min(starts, key=starts.__getitem__, default=None)


@lru_cache(maxsize=16)
def data_set_used_by(file: str) -> DataSet | None:
    """The first that the code itself names. A comment may speak of any."""
    return data_set_in(without_remarks(file))


@lru_cache(maxsize=16)
def data_set_named_by(file: str) -> tuple[DataSet, int, int] | None:
    """The first that the code itself names, with the start and end of that line."""
    if data_set_used_by(file) is None:
        return None
    lines = re.finditer(r"\S.*\S", without_remarks(file))
    return next(((known, *line.span()) for line in lines if (known := data_set_in(line[0]))), None)


def without_remarks(file: str) -> str:
    """The text at the same offsets, with spaces for its comments and docstrings."""
    return _REMARK.sub(lambda remark: " " * len(remark[0]), file)


def tells_people_apart(file: str) -> bool:
    """Whether the task is to recognise who it is, so that each person has to be on both sides."""
    return _TELLS_PEOPLE_APART.search(file) is not None


def data_set_with(columns: Collection[str]) -> DataSet | None:
    return next((each for each in _DATA_SETS if each.columns and all(name in columns for name in each.columns)), None)


def may_list_entities(name: str, data_set: DataSet) -> bool:
    """Whether a variable may hold one item for each entity of a data set, such as its folder or its recording."""
    stems = {word.removesuffix("s") for word in words(name)}
    are_classes = not _CLASSES.isdisjoint(words(name))
    return are_classes or not stems.isdisjoint(_WHOLES | _FILES if data_set.recordings else _WHOLES)


def holds_folders(path: str, data_set: DataSet) -> bool:
    """Whether a path ends at the top of a data set, where the folders of its classes or entities are."""
    top = path.removesuffix("*").rstrip("/").rpartition("/")[2]
    return data_set.name not in _FLAT and data_set_in(top) is data_set


def is_given_entities(call: str) -> bool:
    """Whether a call that splits has the speakers or subjects among its arrays, so that they may be the classes."""
    return not {"speaker", "actor", "subject", "user"}.isdisjoint(word.removesuffix("s") for word in words(call))
