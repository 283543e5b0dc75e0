"""What the name of a key says, once the code has shown that its values repeat."""

from __future__ import annotations

import re
from collections.abc import Collection, Hashable, Iterable, Iterator, Sequence
from functools import lru_cache
from typing import Literal

from splitlint.guesses.names import is_ambiguous, is_entity, is_label, is_time, words

KeyKind = Literal[
    "entity",  # a patient or a molecule: a model is meant for new ones
    "candidate",  # an identifier, or a word such as `engine` that names a category just as often
    "category",  # a class, a place or a period: the same ones come back in use
    "unknown",
]


def _words(text: str) -> frozenset[str]:
    return frozenset(text.split())


_IDENTIFIERS = _words("id ids uid uuid guid pid sid rid mrn serial")
_NUMBERINGS = _words("no nr num number name key code idx")
_MEASURED = _words("compound protein encounter admission stay scan slide utterance")
_SOURCES_OF_ROWS = _words(
    "actor subj sbj spk vid mol compound traj trajectory conversation dialog dialogue scan slide wsi study bearing song"
    " scene game protein simulation rollout flight trial"
)
_KNOWN_IN_USE = _words("person speaker writer author actor user client customer student individual animal driver")
_MEASURED_OR_KIND = _words(
    "engine unit machine device motor bearing battery turbine well vehicle trip flight trial run experiment study "
    "case record sample file filename path image clip song track sequence series breath match game subj sub"
)
_CATEGORIES = _words(
    "category cat class label target type kind group cluster segment level status fold country state region city "
    "district zone area location site station store shop branch dept department item product sku brand team player "
    "league season year ticker symbol stock asset investment building meter link road route"
)
_CONTAINERS = _words("file filename path source batch part chunk shard dataset data")
_PIECES = _words("visit trial frame slice patch tile window beat cycle utterance conformer repetition timepoint")
_TOPICS = _words(
    "text title body content message email news question grade score mark marks student sender ticket spam"
)
_FIRSTS = _words(
    "duplicated duplicates unduplicated cumcount idxmax idxmin rank first last latest baseline counts transform"
)
_EVERYDAY = _words("unit game match record book cell file filename")
_READING = re.compile(r"(?i)sensor|setting|rul$|s_?\d+$")
_COUNTS_ROWS = re.compile(r"""(?:\[[^\]]*\]|\.\w+)?\.(?:count\(|size\(|filter\(|transform\(["']?(?:count|size|len))""")
_FOLDER = re.compile(r"""split\((["'][/\\]+["']|os\.sep)\)(\.str)?\[-[23]\]|\.parent\b|dirname\(|\.parts\[-[23]\]""")
_STRETCHES = _words("window segment chunk")
_EVENTS = _words("image img encounter admission exam recording session scan ecg")
_CUT_INTO = [
    (_words(wholes), _words(pieces))
    for wholes, pieces in (
        ("subject", "timestamp"),
        ("subject participant", "activity epoch segment trial rep repetition session window"),
        ("video clip", "frame"),
        ("game match", "move ply turn tick frame play ball"),
        ("episode trajectory traj simulation", "step timestep frame"),
        ("run scenario", "timestep"),
        ("engine unit battery cell", "cycle"),
        ("sample specimen", "replicate"),
        ("file filename", "window segment chunk frame"),
        ("slide wsi", "tile patch"),
        ("doc document book", "chunk"),
        ("recording record song", "window segment epoch beat chunk"),
        ("conversation dialog dialogue", "turn utterance"),
    )
]
_STEPS = _words(
    "visit cycle step frame index idx window epoch segment trial session order seq position slice round lap year"
)


@lru_cache(maxsize=4096)
def kind_of_key(name: str) -> KeyKind:
    parts = words(name)
    stem = next((word for word in reversed(parts) if word not in _IDENTIFIERS | _NUMBERINGS), "")
    stem = stem if _is_known(stem) else stem.removesuffix("id")
    is_numbered = bool(parts) and parts[-1] != stem
    if is_entity(name):
        return "candidate" if is_ambiguous(name) else "entity"
    if stem in _CATEGORIES or is_time(name) or "of" in parts:
        return "category"
    if stem in _MEASURED:
        return "entity"
    is_identifier = is_numbered and parts[-1] in _IDENTIFIERS
    return "candidate" if stem in _MEASURED_OR_KIND or is_identifier else "unknown"


def is_measured(name: str) -> bool:
    """Whether a key names something that measurements are taken of, and not just any table that is looked up."""
    return not _MEASURED_OR_KIND.isdisjoint(word.removesuffix("id") for word in words(name))


def entity_word(word: str) -> str | None:
    """The singular of a word for something that a loop may take several rows from, such as `patients`."""
    singular = word.removesuffix("ies") + "y" if word.endswith("ies") else word.removesuffix("s")
    return singular if singular in _SOURCES_OF_ROWS or is_entity(singular) else None


def is_often_the_class(entity: str) -> bool:
    """Whether models are commonly meant to recognise this kind of entity, or to serve the same ones again."""
    return entity in _KNOWN_IN_USE


def means_something_else(entity: str, file: str) -> bool:
    """Whether a `subject` is that of a mail or a sentence, or one at school, by what else the file speaks of."""
    return entity == "subject" and _has_other_subjects(file)


@lru_cache(maxsize=64)
def _has_other_subjects(file: str) -> bool:
    return re.search(r"(?i)[\"'^]subject:|\b(spam|predicates?|mmlu)(\b|_)", file) is not None


def may_be_the_class(key: str) -> bool:
    """Whether a key that the code reads for each file may be what is predicted, as the subject of a portrait is."""
    return {"patient", "participant", "actor"}.isdisjoint(word.removesuffix("s") for word in words(key))


def is_a_plain_label(name: str) -> bool:
    """Whether the name of a label does not say what it stands for."""
    return is_label(name) or "class" in words(name)


def _is_known(word: str) -> bool:
    return word in _MEASURED or word in _MEASURED_OR_KIND or word in _CATEGORIES


def stepped_entity(keys: Sequence[Hashable]) -> str | None:
    """The first of some keys, if a later one counts its visits, cycles or dates."""
    names = [key for key in keys if isinstance(key, str)]
    steps = any(is_time(name) or _STEPS.intersection(words(name)) for name in names[1:])
    return names[0] if steps and kind_of_key(names[0]) in ("entity", "candidate") else None


def wholes_and_pieces(columns: Collection[str]) -> Iterator[tuple[str, str]]:
    """The pairs of columns of which the first names an entity, and the second numbers its visits, frames or moves."""
    visit, stems = _piece_column(columns), {name: _bare(name) for name in sorted(columns)}
    for name, stem in stems.items():
        own = {piece for wholes, pieces in _CUT_INTO if stem in wholes for piece in pieces}
        numbering = next((other for other in stems if stems[other] in own), None) if own else None
        piece = visit if visit and names_a_test_subject(name) else numbering
        if piece and _are_everyday_words(name, piece) and not any(map(_READING.match, columns)):
            continue
        if piece and (stem != "subject" or name.lower() != stem or is_person_among(name, columns)):
            yield name, piece


def _are_everyday_words(whole: str, piece: str) -> bool:
    """With no `id` or `number`, a `unit` and a `cycle` may as well be those of a bill."""
    return whole.lower() in _EVERYDAY and len(words(piece)) == 1


@lru_cache(maxsize=4096)
def _bare(name: str) -> str:
    """What a column such as `frame_idx` numbers."""
    parts = words(name)
    if len(parts) == 2 and parts[1] == "start" and parts[0] in _STRETCHES:
        return parts[0]
    if parts in (["source", "file"], ["audio", "file"]):
        return "file"
    is_numbered = len(parts) == 2 and parts[1] in _IDENTIFIERS | _NUMBERINGS | {"index"}
    return parts[0] if is_numbered or len(parts) == 1 else ""


def _piece_column(columns: Iterable[str]) -> str | None:
    """A column that numbers the visits, images or frames of an entity, as `slice_idx` does."""
    return min((name for name in columns if _numbers_pieces(name)), default=None)


@lru_cache(maxsize=4096)
def _numbers_pieces(name: str) -> bool:
    if words(name)[:1] == ["visit"] and words(name)[1:] in (["date"], ["month"], ["code"]):
        return True
    return _bare(name) in (_PIECES | _EVENTS if len(words(name)) > 1 else _PIECES)


def names_one_case(name: str) -> bool:
    """Whether one value of this name is a person or an experiment. A file or a bare id may be a shard of many."""
    parts = set(words(name))
    is_a_bare_id = parts <= _IDENTIFIERS - {"pid", "mrn"}
    return kind_of_key(name) in ("entity", "candidate") and not (parts & _CONTAINERS or is_a_bare_id)


def names_a_file(name: str) -> bool:
    """Whether a name only says that it is a file, whose records may have nothing else in common."""
    return set(words(name)) <= _CONTAINERS | {"f", "fname", "name"}


def is_person_among(name: str, columns: Iterable[str]) -> bool:
    """A `subject` is a person, unless other columns show texts or school work."""
    return name.lower() == "subject" and not any(_TOPICS.intersection(words(column)) for column in columns)


def picks_one_step(code: str) -> bool:
    """Whether a filter such as `visit == 1` or `~duplicated()` may keep just one row of each entity."""
    return not (_STEPS | _FIRSTS).isdisjoint(set(words(code)) - {"index", "idx", "year"})


def counts_each_group(grouping: str) -> bool:
    """Whether the code from a `groupby` on asks how many rows each group has."""
    return _COUNTS_ROWS.match(grouping.partition(")")[2]) is not None


def takes_the_folder(code: str) -> bool:
    """Whether code reads the folder out of a file's path, which several files then share."""
    return _FOLDER.search(code) is not None


def names_a_participant(name: str) -> bool:
    """Whether a column holds the person who is measured. A bare `subject` is as often a topic."""
    stems = {word.removesuffix("id") for word in words(name)}
    return kind_of_key(name) == "entity" and not stems.isdisjoint(("patient", "participant", "subject"))


def is_about(entity: str, code: str) -> bool:
    """Whether code such as `train_patients, test_patients = split(ids)` handles the entities rather than their rows."""
    stems = {word.removesuffix("s") for word in words(code)}
    return not stems.isdisjoint({words(entity)[0].removesuffix("s"), "key", "group", *_IDENTIFIERS})


def names_a_test_subject(name: str) -> bool:
    """Whether a column holds the patient, participant or the like, whom a model is not meant to meet again."""
    return kind_of_key(name) == "entity" and _KNOWN_IN_USE.isdisjoint(words(name)) and not _piece_column([name])


def identifies_a_measured_thing(name: str) -> bool:
    """Whether a key such as `image_id` or `filename` is too exact for a category."""
    return is_measured(name) and (name.lower() == "filename" or words(name)[-1] in _IDENTIFIERS)


def names_a_column_of_files(name: Hashable) -> bool:
    return isinstance(name, str) and not {"file", "filename", "filepath", "path", "image", "img"}.isdisjoint(
        words(name)
    )
