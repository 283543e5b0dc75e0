"""What the text of a loop says about its passes: whether each is for one entity, and how many rows it yields."""

from __future__ import annotations

import re
from functools import lru_cache

from splitlint.guesses.entities import entity_word, is_measured, is_often_the_class, names_one_case
from splitlint.guesses.names import is_rated, words
from splitlint.guesses.repeats import lists_files

_HOLDERS = frozenset(("dir", "directory", "folder", "path", "file", "filename", "id", "name", "num", "number", "idx"))
_COLLECTIONS = frozenset(("list", "dict", "count", *(f"{word}s" for word in _HOLDERS)))
_AXES = frozenset(("channel", "ch", "chan", "band", "feature", "feat", "col", "column", "axis", "modality", "lead"))
_PEOPLE = frozenset(("patient", "subject", "participant", "speaker", "actor"))
_CLASSES = frozenset(("class", "classes", "category", "categories", "species", "breed", "breeds", "genre", "genres"))
_APPENDED_TO = re.compile(r"""\A[\w.]*?(?:\[["'])?(\w+)(?:["']\])?\.append\(""")
_STEPS = frozenset(("move", "position", "step", "transition", "frame", "turn", "utterance", "visit"))
_OVER_PARTS = re.compile(
    r"\bfor [\w., ()]{1,60} in (?:enumerate\(|tqdm\()?(?:self\.)?(?!self\b)"
    r"""(\w+)(?:\.\w+|\[["']\w+["']\]){0,3}(?:\.|\[["'])"""
    r"(?:frames|moves|plies|turns|rounds|visits|cycles|beats|packets|snapshots|segments|windows|slices|patches|tiles"
    r"""|residues|conformers|bboxes)["'\])]*:"""
)
_ASKED = frozenset(("query", "question", "prompt", "problem"))
_TAG = re.compile(
    r"""(?:["'](\w+_id)["']: ?|\b(groups|\w+_ids)(?:\.append\(|\.extend\(\[| \+= \[))(?:f["']\w*\{|str\(|int\()?(\w+)"""
)
_OWNER = re.compile(r"(?:enumerate\(|tqdm\()?([\w.]+)[.\[]")
_BUCKET = re.compile(r"""[\w.]+(?:\[([^\W\d].*?)\]|\.setdefault\(([^\W\d].*?), \[\]\))\.(?:append|extend)\(""")
_NAME = re.compile(r"[^\W\d]\w*")
_WALKED_NAME = re.compile(r"\b([^\W\d]\w*)\b(?!\[|\(|\.(?!items|values|keys|iter|unique|r?glob|shape))")
_DISTINCT = re.compile(r"""(\w+)["'\]]*\.unique\(|groupby\(["'](\w+)["']\)""")
_REPEATED = re.compile(
    r"""\[(?:\w+[.\[]["']?)?(\w+)["']?\]?\] ?\* ?(?:len\(|n|\w+\.shape)|\.repeat\((?:\w+\.)?(\w+),"""
    r"""|\.full\((?:len\(\w+\)|[\w.\[\]]+), (?:\w+\.)?(\w+)[,)]"""
)
_TAKES = frozenset(("side", "eye", "trial", "run", "rep", "repetition", "replicate", "visit", "take", "day"))
_FOLDERS_OF_PEOPLE = re.compile(r"(?i)(?:^|/)(patient|subject|participant)[-_]?\*$")
_LOADED_FOR = re.compile(r"(?:load|read|get)_(subject|patient|participant)(?:_data)?\(([^()]*)")
_LISTS_A_FOLDER = re.compile(r"listdir|glob\(|iterdir")
_COUNTER = re.compile(r"(\w+) ?\+= ?1\b")
_NUMBERED_FILE = re.compile(r"([A-Za-z]+)[-_ 0]*(?:\*|%\d*d)|((?i:subject|patient|participant))[-_ ]?\d")
_SUBJECT_BY_INITIAL = re.compile(r"(^|/)([sSP]0*(\*|%\d*d|\d\d)|[SP]\d)[./_]")
_STORES_A_LABEL = (
    r"\b(?:[yY](?:_\w+)?|\w*(?i:label|target|class)\w*|names)"
    r"""["']?\]?(?:\.append\(|\.extend\(\[| \+= \[| = |: )"""
)
_ONE_LABEL_FOR_ALL = re.compile(
    r"""\[[\w.]+\] ?\* ?(len\(|\w+\.shape\[0\])|\b(full|ones|repeat|tile)\([^=]{0,40}(len\(|\.shape\[0\])"""
    r"|\bfull\(\w+, |\[(?i:\w*label\w*|y)\] ?\* ?\w"
)
_LABEL_COLUMN = re.compile(r"""\[["'](?i:label|class|activity|target)["']\] ?= ?\w+(?= |$|\.split\(|\.parent)""")
_NEW_FIRST_AXIS = re.compile(
    r"\[None\b|newaxis|expand_dims|unsqueeze|reshape\(+1,|DataFrame\(\[|index=\[|to_frame\(\)\.T"
    r"|append\(\w+\.(?:tensor|array)\(\[[^,]*\]\)\)"
)
_PLANES_FIRST = re.compile(r"transpose\([\w.(, ]*?2, ?[01], ?[01]\)|(?:move|roll)axis\([^=]*?, (?:2|-1)(?:, 0)?\)")
_STRIDE = re.compile(r"(?i)(,|\+=|\*|-) ?\(?[\w.]*(stride|hop|step|shift|overlap)")
_WIDTH = re.compile(r"[:=] ?\(?[\w.]+ ?\+ ?([\w.]+)|\[[\w.]+ ?- ?([\w.]+) ?:")
_FIRST_LENGTH = re.compile(r"(?:reshape|view)\([(\[]?(?:\w+\.)?(\w+) ?\*")
_RESHAPED = re.compile(r"([\w.]+)(?:\[.*\])?\.(?:reshape|view)\(+-1,")
_UNSET = re.compile(r"\b([\w.]+) is (?:not )?None\b")
_READS_A_FRAME = re.compile(r"\w, ?[\w.]+\)? ?= ?[\w.]+\.(?:read|retrieve)\(\)")
_FILE_BY_NAME = re.compile(
    r"""glob\([^)]*\*[-_]?[A-Za-z]\w*\.|\bif [^:]*(["'][-_]?\w+[\w.]*["'] in |endswith\(["'][-_]?\w)"""
)


@lru_cache(maxsize=1024)
def entity_of(target: str, source: str, code: str) -> str | None:
    """The entity that each pass of `for target in source` is for, unless the `code` makes it the class to predict."""
    variables = _NAME.findall(target)
    named = [*(_one(name, counted="range(" in source) for name in variables), *map(_many, _WALKED_NAME.findall(source))]
    named += [_one(found[1] or found[2]) for found in _DISTINCT.finditer(source)]
    repeated = [found[1] or found[2] or found[3] for found in _REPEATED.finditer(code)]
    named += map(_one, repeated)
    has_folders = _LISTS_A_FOLDER.search(code.replace(source, "", 1)) is not None
    folders = [name for name in variables if has_folders and (lists_files(source) or name.endswith("_dir"))]
    named += [_folder_of(name) for name in folders if not names_a_class(name, code)]
    named += [
        found[1] for found in _LOADED_FOR.finditer(code) if variables and variables[-1] in _NAME.findall(found[2])
    ]
    named += [_tagged(found[1] or found[2]) for found in _TAG.finditer(code) if found[3] in variables]
    entity = next(filter(None, named), None) or _owner_of_parts(variables, code)
    own = [name for name in variables if _one(name, counted=True)] or variables[-1:] * ("zip(" not in source)
    counter = variables[:1] if "enumerate(" in source else []
    counter += _COUNTER.findall(code) if entity and is_often_the_class(entity) else []
    if entity in ("user", "customer") and is_rated(code):
        return None
    return (
        None
        if entity is None
        or any(is_the_label(entity, name, code) for name in own + counter + [each for each in repeated if _one(each)])
        else entity
    )


def _tagged(key: str) -> str | None:
    """What a field such as `battery_id` or a list such as `groups` says, where it gets the variable of a loop."""
    if key == "groups":
        return "group"
    parts = words(key.removesuffix("s"))
    is_one_case = len(parts) == 2 and names_one_case(key.removesuffix("s")) and is_measured(key)
    return parts[0] if len(parts) == 2 and parts[1] == "id" and (is_one_case or parts[0] in _ASKED) else None


def _owner_of_parts(variables: list[str], code: str) -> str | None:
    """The item of a pass, if an inner loop such as `for state in item["frames"]` takes all its parts, and not one."""
    found = _OVER_PARTS.search(code)
    if found is None or any(sign in code[found.end() :] for sign in ("break", "==")):
        return None
    return found[1] if found[1] in variables or f" {found[1]} = " in code[: found.start()] else None


def _folder_of(name: str) -> str | None:
    """`case_dir` or `seq`: words that are too general for an entity, unless each has a folder."""
    stem = next((word for word in reversed(words(name)) if word not in _HOLDERS), "")
    return {"case": "case", "series": "series", "seq": "sequence", "sequence": "sequence"}.get(stem)


def entity_with_steps(variable: str, source: str) -> str | None:
    """The entity whose course a loop such as `for move in game.moves()` follows."""
    owner = _OWNER.match(source)
    return next(filter(None, map(_one, owner[1].split("."))), None) if owner and variable in _STEPS else None


def _one(name: str, counted: bool = False) -> str | None:
    """`patient`, `patient_id` or `patient_dir`. A `sub` is a subfolder, unless it has a number."""
    parts = words(name)
    stem = next((word for word in reversed(parts) if word not in _HOLDERS), "")
    return "subject" if stem == "sub" and (counted or parts[-1] in ("id", "idx", "num")) else entity_word(stem)


@lru_cache(maxsize=4096)
def identified_entity(name: str) -> str | None:
    """The entity that `patient`, `subject_ids` or `video_path` identifies. A bare `video` may be the data."""
    parts = words(name.rpartition(".")[2])
    if not 0 < len(parts) <= 2 or (len(parts) == 2 and parts[1].removesuffix("s") not in _HOLDERS):
        return None
    entity = _one(f"{parts[0]}_{parts[1].removesuffix('s')}" if len(parts) == 2 else parts[0])
    return entity if len(parts) == 2 or entity in _PEOPLE else None


def item_named_in(call: str) -> str:
    """What `patients.append(...)` or `table["patient"].append(...)` adds."""
    found = _APPENDED_TO.search(call)
    return found[1].removesuffix("s") if found else ""


def bucket_key(call: str) -> str | None:
    """The key in `by_class[label].append(...)` or `by_class.setdefault(label, []).append(...)`."""
    found = _BUCKET.match(call)
    return (found[1] or found[2]) if found else None


def _many(name: str) -> str | None:
    """`patients`, `n_patients`, `patients_dir` or `patient_files`."""
    parts = words(name)
    stem = next((word for word in reversed(parts) if word not in _HOLDERS and word not in _COLLECTIONS), "")
    is_plural = stem.endswith("s") or not {*_COLLECTIONS, "n", "num"}.isdisjoint(parts)
    return entity_word(stem) if is_plural else None


def is_the_label(entity: str, variable: str, code: str) -> bool:
    """Whether a loop stores its variable as the label. A person's name may be looked up for its number first."""
    lookup = r"(?:[\w.]+[\[(])?" if is_often_the_class(entity) else ""
    return re.search(rf"{_STORES_A_LABEL}{lookup}(?:\w+\.)?{variable}\b(?![.\[])", code) is not None


def entity_of_files(pattern: str) -> str | None:
    """The entity that files such as `subject_*.csv` and `s01.dat` are numbered after."""
    named = (_one(found[1] or found[2], counted=True) for found in _NUMBERED_FILE.finditer(pattern))
    return next(filter(None, named), "subject" if _SUBJECT_BY_INITIAL.search(pattern) else None)


def entity_listed(pattern: str) -> str | None:
    """The entity that each match of a pattern such as `scans/patient*` is for."""
    found = _FOLDERS_OF_PEOPLE.search(pattern)
    return found[1].lower() if found else None


def merges_entities(code: str, file: str, axes: int) -> str | None:
    """The entity whose axis a call such as `reshape(n_subjects * n_trials, -1)` runs together with the next.

    With `-1` first and several more `axes`, the names that the `file` gives to the lengths of the old axes tell.
    """
    if product := _FIRST_LENGTH.search(code):
        return _many(product[1])
    array = _RESHAPED.match(code) if axes > 1 else None
    lengths = array and re.search(rf"\b(\w+)((?:, [\w.]+)+)\)? = {re.escape(array[1])}\.shape\b", file)
    return _many(lengths[1]) if lengths and lengths[2].count(",") >= axes else None


def goes_over_features(variable: str) -> bool:
    """Whether a loop goes through the channels or columns of one row, and not through rows."""
    return any(word.removesuffix("s") in _AXES for word in words(variable))


def counts_columns(source: str) -> bool:
    return re.fullmatch(r"range\((?:0, )?[\w.]+\.shape\[-?1\]\)", source) is not None


def goes_over_batches(header: str) -> bool:
    """Whether a loop takes unrelated rows a few at a time."""
    return not {"batch", "batches", "batchsize", "bs"}.isdisjoint(words(header))


def goes_over_takes(variable: str) -> bool:
    """Whether a loop goes through the occasions on which one entity was measured."""
    return not _TAKES.isdisjoint(words(variable))


def puts_planes_first(code: str) -> bool:
    """Whether a pass turns a volume into a pile of planes, and adds no axis before them."""
    return _PLANES_FIRST.search(code) is not None and not makes_one_row(code)


def repeats_a_label(code: str) -> bool:
    """Whether a pass gives one label to many rows, as `[label] * len(rows)` and `table["label"] = label` do."""
    is_a_column = _LABEL_COLUMN.search(code) is not None and not makes_one_row(code)
    return is_a_column or _ONE_LABEL_FOR_ALL.search(code) is not None


def grows_from_none(code: str) -> bool:
    """Whether a loop stacks each pass under the earlier ones, as in `X = x if X is None else np.vstack([X, x])`."""
    return any(re.search(rf"(?:concat\w*|cat|vstack|append)\([(\[]?{name}\b", code) for name in _UNSET.findall(code))


def has_a_stride(code: str) -> bool:
    """Whether a loop moves on by a setting such as `stride`, `hop_length` or `width - overlap`."""
    return _STRIDE.search(code) is not None and "batch" not in code


def steps_by_an_overlap(loop: str, file: str) -> bool:
    """Whether the step of a range is a variable that is worked out from an overlap."""
    step = re.search(r"range\([^()\n]*(?:\([^()\n]*\)[^()\n]*)*, ?(\w+)\)", loop)
    return step is not None and re.search(rf"(?mi)^[ \t]*{step[1]} = .*-.*overlap", file) is not None


def leaves_room(bounds: list[str], code: str) -> bool:
    """Whether the bounds of a range keep clear of an end by the width of the slices in the `code` of its loop."""
    widths = {width for found in _WIDTH.findall(code) for width in found if width}
    return any(bound == width or re.search(rf"- ?{re.escape(width)}\b", bound) for bound in bounds for width in widths)


def is_offset_from(bound: str, place: str) -> bool:
    """Whether one bound of a slice is written as the other, plus or minus a width."""
    return re.match(rf"{re.escape(place)} ?[-+] ?(?!1$)", bound) is not None


def empties_a_list(code: str) -> bool:
    return ".clear()" in code


def goes_over_classes(source: str, code: str) -> bool:
    """Whether a loop goes through classes, or lists a folder that is named after one."""
    listed = " ".join(re.findall(r"(?:listdir|glob)\(([^:]*)", code)[:1])
    return not _CLASSES.isdisjoint(words(f"{source} {listed}"))


def names_a_class(variable: str, code: str) -> bool:
    """Whether a loop stores its variable as the label, looks up its number, or compares it with a word."""
    is_told_apart = re.search(rf"""\.index\({variable}\)|\b{variable} ?== ?["']\w""", code) is not None
    return is_told_apart or is_the_label("folder", variable, code)


def reads_frames(code: str) -> bool:
    """Whether a loop reads a video, as `ok, frame = capture.read()` does."""
    return _READS_A_FRAME.search(code) is not None


def starts_with_a_frame(code: str) -> bool:
    """Whether a loop reads a frame itself, before any loop inside it begins."""
    return reads_frames(re.split(r" (?:for|while) ", code, maxsplit=1)[0])


def makes_one_row(code: str) -> bool:
    """Whether a pass turns a vector into a table of one row."""
    return _NEW_FIRST_AXIS.search(code) is not None


def picks_a_file_by_name(code: str) -> bool:
    """Whether a loop over a folder takes files with a certain name, such as `*_flair.nii`, and so perhaps just one."""
    return _FILE_BY_NAME.search(code) is not None


@lru_cache(maxsize=1024)
def reads_a_file(function: str) -> bool:
    """Whether a function is named like `read_edf` or `loadmat`."""
    return function.rpartition(".")[2].lower().startswith(("read", "load", "imread"))
