"""What source text says that code does, for the map to admit where that was not followed."""

from __future__ import annotations

import os
import re
from functools import lru_cache
from typing import Literal, NamedTuple

from splitlint.guesses.entities import names_a_test_subject
from splitlint.guesses.figures import destination
from splitlint.guesses.measures import is_measure, keeps_the_best
from splitlint.guesses.names import holds_only_labels, is_entity, is_label, role_of, words
from splitlint.guesses.sides import holds_only_data, side_of_set

# Each starts with a fixed character, which makes searching fast.
_DEFINED = re.compile(r"\n[ \t]*(?:def|class) (\w*(?:[Ss]plit|[Tt]rain|[Ff]old|[Pp]artition)\w*)")
_SLICED = re.compile(r"\n[ \t]*(?:self\.)?(\w+) *= *[\w.(]+\[(?: *:[^\],:\n]+|[^\],:\n]+: *)[\],]")
_UNPACKED = re.compile(r"\n[ \t]*((?:\w+, *)+\w+) *= *[\w.]+\(")
_COMPARED = re.compile(r"\n[ \t]*if \(?([\w.]+(?:\[[^\]\n]+\])* *[<>]=? *[\w.]*best[\w.]*)")
_MEASURED = re.compile(r"\n[ \t]*(\w+) *=[^\n#]*[\w)] *[/(]")
_TRAINS = re.compile(r"\.(apply_gradients|compute_gradients|train_on_batch|fit_generator|backward(?=\(\)))\(")
_SPLITS = re.compile(r"[ .](train_test_split|random_split|\w*KFold|\w*ShuffleSplit|cross_val_score)\(")
_PICKS_A_SIDE = re.compile(r"""\n[ \t]*(?:el)?if ([\w.]+ *(?:==|!=|in) *[\[(]?["'](?:train|test)["'])""")
_DATASET = re.compile(r"\nclass \w*(?:Data|\([\w.]*Data)|\n[ \t]+def __getitem__")
_SHOWN = re.compile(r"""print\(f?["'](?:\\n)?(?:[\w ]{0,20} )?((?i:accuracy|auc|auroc|f1))\b[ \w]{0,12}[:=]""")
_LEARNS = re.compile(r"\.(fit_transform|fit_resample)\(")
_READERS = (".read_csv(", "json.load(", "np.load(", "pickle.load(")
_STEP_CALL = re.compile(r"\bself(?:\.(?:forward|model|net))?\((?:[^()]|\([^()]*\))*\)")
_ASSIGNED = re.compile(r"""\n[ \t]*(?:self\.)?(\w+) *=(?!=)""")
_PARAMETERS = re.compile(r"def \w+\(([^)]*)")
_FIELD = re.compile(r"""\b(\w+)(?:\.(\w+)|\[["'](\w+)["']\])""")
_KEYED = re.compile(r"""\{["']train["']: *\w[^\n]*["'](val|valid|validation|dev|test)["']: *\w""")
_FITS = re.compile(r"\.(fit|partial_fit|build_vocab|fit_on_texts)\(")
_GETTER = re.compile(r"\nclass (\w*Data[Ss]et\w*|\w+(?=\([\w.]*Dataset\)))")
_TEST_FIGURE = re.compile(r"""\[["'](test[/_][\w/]+)["']\]""")
_COLUMN_OF_MANY = re.compile(
    r"\] *=[^\n#]*?\.(shift|rolling|ewm|expanding|bfill|interpolate|cumsum|transform|mean|median)\("
)
_SCALES = re.compile(r"[-/]=? *\(?(?:np\.|[\w.]+\.|self\.)?(mean|std|max|min)\b")
_HOLDS_DATA = re.compile(r"(?i)data|load|feature|process|prepar|reader")
_MAY_TRAIN = re.compile(r"(?i)train|fit|learn|tune|optimi[sz]|search|solve|gradient|loss|classif|regress|^run")
_VOCABULARY = re.compile(r"(?i)vocab|word|token|char|count|freq|stoi|2id|to_id")
_ACROSS_ROWS = re.compile(r"\.(?:shift|rolling|ewm|bfill|pct_change)\(")
_PREPARED_FILE = re.compile(
    r"\.(np[yz]|pkl|pickle|pk?|pth?|h5|hdf5|joblib)$"
    r"|(?<!un)(processed|scaled|normali[sz]ed|standardi[sz]ed|imputed|augmented|balanced|smote|sampled|windows)",
    re.IGNORECASE,
)
_SAVES = re.compile(
    r"\.(save|savez\w*|savetxt|savemat|dump|to_(?:csv|pickle|parquet|excel|feather|hdf)|create_dataset|imwrite|WriteImage)\("
)
_OWN_SAVES = re.compile(r"\n[ \t]*((?:save|write|export)_\w+)\(")
_PREPARES = re.compile(
    r"(?i)pre_?pro|vocab|prepare|augment|clean|transform|(make|create|build|generate|extract)_(data|feature)"
)
_MEASURE_ASSIGNED = ("acc =", "acc=", "accuracy =", "accuracy=", "auc =", "auc=", "auroc =", "f1 =", "f1=")
_DIVIDES = frozenset(["split", "splits", "splitter", "partition", "fold", "folds", "kfold"])
_DIVIDED = frozenset(["data", "dataset", "datasets", "random", "stratified", "indices", "k", "kfold"])
_ONLY_LOOKS = ("test", "validate", "check", "plot")  # as the first word of a name
_TRAINS_AND_TESTS = frozenset(["eval", "model", "classifier", "loop", "epoch", "step"])  # as in `train_test_model`
_MEASURES = frozenset(["acc", "accuracy", "auc", "auroc", "f1"])


SCORING_STEPS = ("validation_step", "test_step")
"""The methods of a network by which a trainer scores a batch."""


class Sign(NamedTuple):
    """A name that shows what a file does, and its offset in the text."""

    kind: Literal[
        "split",
        "choice of a side",
        "held-out set",
        "data set",
        "training step",
        "choice by a score",
        "figure",
        "step that prepares data",
        "step that learns",
    ]
    name: str
    start: int


def first_sign(path: str, text: str) -> Sign | None:
    """The first of these: a split or a side, a training step, a choice, an accuracy, the saving of prepared data."""
    lines = "\n" + text
    if match := _sides_in(lines) or _splitter_in(lines) or _unpacked_sides_in(lines) or _library_split_in(lines):
        return Sign("split", match[1], match.start(1) - 1)
    if _serves_rows(lines) and (match := _PICKS_A_SIDE.search(lines)):
        return Sign("choice of a side", match[1], match.start(1) - 1)
    if match := _call_in(lines, _TRAINS):
        return Sign("training step", match[1], match.start(1) - 1)
    if "best" in lines and (match := _COMPARED.search(lines)) and keeps_the_best(match[1]):
        return Sign("choice by a score", match[1], match.start(1) - 1)
    if match := _figure_in(lines) or _call_in(lines, _SHOWN):
        return Sign("figure", match[1], match.start(1) - 1)
    if "sklearn" in lines and (match := _call_in(lines, _LEARNS)):
        return Sign("step that prepares data", match[1], match.start(1) - 1)
    prepares = _PREPARES.search(os.path.basename(path))
    match = _call_in(lines, _SAVES) or (_OWN_SAVES.search(lines) if prepares else None)
    if match and (prepares or _call_in(lines, _ACROSS_ROWS)):
        return Sign("step that prepares data", match[1], match.start(1) - 1)
    return None


def first_hint(path: str, text: str) -> Sign | None:
    """A weaker sign, which counts only in a project with a model: both sides, a fit, a data set or a statistic."""
    lines = "\n" + text
    if match := _both_sides_in(lines):
        return Sign("held-out set", match[1], match.start(1) - 1)
    if match := next((each for each in _TEST_FIGURE.finditer(lines) if is_measure(each[1].replace("/", "_"))), None):
        return Sign("figure", match[1], match.start(1) - 1)
    if match := _call_in(lines, _FITS):
        return Sign("step that learns", match[1], match.start(1) - 1)
    if not _HOLDS_DATA.search("/".join(path.replace("\\", "/").split("/")[-2:])):
        return None
    if match := _call_in(lines, _COLUMN_OF_MANY) or _call_in(lines, _SCALES) or _call_in(lines, _SAVES):
        return Sign("step that prepares data", match[1], match.start(1) - 1)
    match = _GETTER.search(lines) if "def __getitem__" in lines else None
    return Sign("data set", match[1], match.start(1) - 1) if match else None


def _both_sides_in(lines: str) -> re.Match[str] | None:
    """The first held-out set that is assigned, where a training set is too."""
    if "train" not in lines:
        return None
    sets = [match for match in _ASSIGNED.finditer(lines) if _may_name_a_side(match[1]) and holds_only_data(match[1])]
    first = {side_of_set(match[1]): match for match in reversed(sets)}
    held = (first.get("test") or first.get("validation")) if "train" in first else None
    return held or _KEYED.search(lines)


def _may_name_a_side(name: str) -> bool:
    return "train" in name or "test" in name or "val" in name


@lru_cache(maxsize=4096)
def weighs_a_held_out_figure(comparison: str) -> bool:
    """Whether a comparison keeps the best figure so far, and nothing says that it is one of training or validation."""
    names = re.findall(r"\w+", comparison)
    is_placed = any(role_of(name) in ("train", "validation") for name in names)
    has_a_figure = any(is_measure(name) and not name.isupper() for name in names)
    return "==" not in comparison and keeps_the_best(comparison) and has_a_figure and not is_placed


def only_handles_a_figure(code: str) -> bool:
    """Whether a call that is given predictions or scores only shows them, or tells the time."""
    function, bracket, _ = code.strip("`").partition("(")
    name = function.rpartition(".")[2]
    return bool(bracket) and (destination(name) is not None or name == "open" or "time" in words(name))


def is_a_step_towards_a_figure(code: str) -> bool:
    """Whether code is a bare comparison or difference, such as `guesses == labels`, which nobody would quote."""
    return re.fullmatch(r"`[\w.]+ *(==|!=|-) *[\w.]+`", code) is not None


def may_train(function: str, call: str) -> bool:
    """Whether an unknown call is named like training, or is handed a training set and something else."""
    name = function.rpartition(".")[2]
    is_handed_more = "train" in call.partition("(")[2] and "," in call
    return destination(name) is None and (is_handed_more or _MAY_TRAIN.search(name) is not None)


def names_a_vocabulary(code: str) -> bool:
    return _VOCABULARY.search(code) is not None


def is_prepared_file(name: str) -> bool:
    """Whether only code writes a file of this type, or its name tells of a step that can leak."""
    return _PREPARED_FILE.search(name) is not None


def identifies_a_subject(column: str) -> bool:
    """Whether a column is named as the id of a patient or the like, and not as a count or a kind of them."""
    first = words(column)[:1]
    return names_a_test_subject(column) and is_entity(*first) and not first[0].endswith("s")


def _serves_rows(lines: str) -> bool:
    return ("Data" in lines and _DATASET.search(lines) is not None) or any(reader in lines for reader in _READERS)


def _library_split_in(lines: str) -> re.Match[str] | None:
    return _call_in(lines, _SPLITS) if "sklearn" in lines or "random_split" in lines else None


def _call_in(lines: str, calls: re.Pattern[str]) -> re.Match[str] | None:
    """The first that is neither a comment nor an example in a docstring."""

    def is_code(match: re.Match[str]) -> bool:
        before = lines[lines.rfind("\n", 0, match.start()) : match.start()]
        return not any(mark in before for mark in ("#", ">>>", "`"))

    return next(filter(is_code, calls.finditer(lines)), None)


def _sides_in(lines: str) -> re.Match[str] | None:
    matches = list(_SLICED.finditer(lines)) if "train" in lines else []
    sliced = {role_of(match[1]): match for match in reversed(matches)}
    return sliced.get("train") if "test" in sliced or "validation" in sliced else None


def _unpacked_sides_in(lines: str) -> re.Match[str] | None:
    """`train_rows, test_rows = divide(rows)`."""

    def are_sides(names: list[str]) -> bool:
        roles = {role_of(name) for name in names if not is_measure(name)}
        return "train" in roles and len(roles - {None}) > 1

    matches = _UNPACKED.finditer(lines) if "train" in lines else ()
    return next((match for match in matches if are_sides(match[1].split(","))), None)


def _splitter_in(lines: str) -> re.Match[str] | None:
    return next((match for match in _DEFINED.finditer(lines) if _is_named_as_a_split(match[1])), None)


def _figure_in(lines: str) -> re.Match[str] | None:
    """The figures of a module's `validation_step` are those of the trainer that runs it."""
    is_assigned = any(word in lines for word in _MEASURE_ASSIGNED) and "def validation_step(" not in lines
    matches = _MEASURED.finditer(lines) if is_assigned else ()
    return next((match for match in matches if _MEASURES.intersection(words(match[1])[-1:])), None)


def _is_named_as_a_split(name: str) -> bool:
    parts = words(name)
    roles = set(map(role_of, parts)) - {None}
    if parts[0] in _ONLY_LOOKS or not _TRAINS_AND_TESTS.isdisjoint(parts):
        return False
    return len(roles) > 1 if _DIVIDES.isdisjoint(parts) else bool(roles or _DIVIDED.intersection(parts))


def labels_passed(call: str) -> str | None:
    """A later positional argument that is named as labels, as in `model(images, labels.cuda())`."""
    return next((name for name in re.findall(r", *(\w+) *[,.)]", call) if is_label(name)), None)


def labels_passed_by_name(call: str) -> bool:
    return any(map(is_label, re.findall(r"(\w+) *=(?!=| *None)", call)))


@lru_cache(maxsize=256)
def label_field(method: str) -> tuple[int, int] | None:
    """Where a method first reads a field that is named as labels from one of its parameters, as in `batch["label"]`."""
    head = _PARAMETERS.search(method)
    parameters = set(re.findall(r"\w+", head[1])) - {"self"} if head else ()
    fields = (match for match in _FIELD.finditer(method) if match[1] in parameters)
    return next((match.span() for match in fields if holds_only_labels(match[2] or match[3])), None)


def call_with_labels(method: str) -> tuple[int, int] | None:
    """Where a method of a network first calls that network with the labels."""
    return next((call.span() for call in _STEP_CALL.finditer(method) if labels_passed(call[0])), None)
