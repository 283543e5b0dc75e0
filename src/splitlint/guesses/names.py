"""What names say: train, validation or test; a date; an entity. Flow decides everything else."""

from __future__ import annotations

import re
from functools import lru_cache
from typing import Literal

Role = Literal["train", "validation", "test"]


_WORD = re.compile(r"[A-Z]+(?![a-z])|[A-Z]?[a-z]+")
_ROLES: tuple[tuple[Role, re.Pattern[str]], ...] = (
    ("train", re.compile(r"(x|y|df)?(train(ing)?|trn|tr)(x|y|set|data|df|ds|loader|gen|val|dataset|ing)?|dtrain")),
    (
        "validation",
        re.compile(
            r"(x|y|df|d)?(val|vali|valid|validation|validate|vld|dev|eval|cv|va|oof)(x|y|set|data|df|ds|loader|gen)?"
        ),
    ),
    ("test", re.compile(r"(x|y|df|d)?(test(ing)?|tst|te|holdout)(x|y|set|data|df|ds|loader|gen|dataset)?")),
)
_TIME = frozenset(
    [
        "date",
        "dates",
        "datetime",
        "time",
        "timestamp",
        "stamp",
        "ts",
        "ds",
        "day",
        "minute",
        "hour",
        "month",
        "week",
        "period",
    ]
)
_NOT_DATES = ("update", "candidate", "validate", "mandate", "accommodate", "consolidate")
_NOT_A_CLOCK = frozenset(["birth", "dob", "of", "per", "since", "spent", "elapsed", "duration", "total", "avg", "mean"])
_ENTITIES = frozenset(
    [
        "patient",
        "subject",
        "participant",
        "user",
        "customer",
        "client",
        "speaker",
        "person",
        "session",
        "document",
        "doc",
        "recording",
        "video",
        "episode",
        "student",
        "driver",
        "author",
        "account",
        "household",
        "visitor",
        "member",
        "donor",
        "individual",
        "animal",
        "lesion",
        "employee",
        "writer",
        "molecule",
        "specimen",
    ]
)
_SETTING = re.compile(
    r"(\w+_)?(size|ratio|frac|fraction|interval|freq|every|steps)"  # a quantity, unless a side follows: `freq_test`
    r"|(\w+_)?(batch_size|learning_rate|keep_prob|dropout_(keep|prob|rate))s?(_[a-z]+)?"  # one that is never data
    r"|(init|min|max|fill|default|old|cur|current|ret|missing|p)_val"  # a value
)
_QUALIFIERS = frozenset(["id", "ids", "no", "nr", "num", "number", "key", "code", "name", "uid", "idx"])
_POSITIONS = frozenset(["idx", "idxs", "ix", "index", "indices", "indexes", "ind", "inds", "mask", "rows", "ids"])
_EXAMPLE_LISTS = frozenset(["path", "paths", "file", "files", "filename", "filepath", "image", "label", "labels"])
_OUTPUTS = frozenset(["pred", "preds", "prediction", "predictions", "probs", "logits", "loss", "scores", "distances"])
_KNOWN_AHEAD = frozenset(
    ["holiday", "weekend", "weekday", "promo", "promotion", "onpromotion", "planned", "scheduled", "word", "lemma"]
)
_INSTANTS = frozenset(["date", "datetime", "timestamp", "era", "time_id", "date_id", "yyyymm", "yyyymmdd"])
SIDE_SWITCHES = ("set_split", "set_mode", "set_phase", "set_partition", "switch_mode", "train", "eval")
"""The methods by which one dataset is made to serve another side."""
_NOT_VALIDATED = ("loss", "loss_epoch", "step", "epoch", "global_step")
_MODELS = frozenset(["model", "net", "network", "clf", "classifier", "cnn", "mlp"])
_LEARNS = re.compile(
    r"scal|normali[sz]|standardi[sz]|imput|vect|tf.?idf|token|vocab|pca|svd|umap|tsne|reduc|embed|cluster|kmeans|select"
    r"|boruta|rfe|discreti|binn|quantile|whiten|outlier|winsor|combat|process|prep|pipe|transformer|featuri|extract"
    r"|(target|mean|woe|count|frequency).?encod|\b(sc|ss|mms|imp|fs|ica|lda|nmf|csp)\b",
    re.IGNORECASE,
)


def words(name: str) -> list[str]:
    return [word.lower() for word in _WORD.findall(name)]


@lru_cache(maxsize=4096)
def role_of(name: str) -> Role | None:
    """The side that a variable, key or file is named after.

    `train_val` trains. `train_test` and `non_test` name none, and nor does a setting such as `test_size` or `max_val`.
    """
    parts = words(name)
    found = [role for role, pattern in _ROLES if any(pattern.fullmatch(word) for word in parts)]
    if not found or not {"non", "not"}.isdisjoint(parts) or ("train" in found and "test" in found):
        return None
    return None if _SETTING.fullmatch("_".join(parts)) else found[0]


@lru_cache(maxsize=4096)
def is_time(name: str) -> bool:
    parts = words(name)
    if _NOT_A_CLOCK.intersection(parts):
        return False
    return any(
        word in _TIME or (word.endswith(("date", "datetime", "timestamp")) and not word.endswith(_NOT_DATES))
        for word in parts
    )


@lru_cache(maxsize=4096)
def is_entity(name: str) -> bool:
    """Whether a name stands for a patient, user or the like, rather than for one of their properties."""
    parts = [word for word in words(name) if word not in _QUALIFIERS]
    return bool(parts) and (parts[-1].removesuffix("s") in _ENTITIES or parts[-1].removesuffix("id") in _ENTITIES)


def is_instant(name: str) -> bool:
    """Whether a column holds a whole date, and not a part of one such as the month."""
    return name.lower() in _INSTANTS or name.lower().removesuffix("_date") in ("trade", "trading", "as_of")


def is_identifier(name: str) -> bool:
    parts = words(name)
    return bool(parts) and parts[-1] in ("id", "uid")


def is_fold(code: str) -> bool:
    return re.search(r"(?<!mani)(?<!scaf)(?<!un)fold(?!er)", code.lower()) is not None


def is_loss(name: str) -> bool:
    return name == "loss"


def lists_examples(name: str) -> bool:
    """Whether a column holds the files or the labels of examples, as `train_path` and `val_label` do."""
    return not _EXAMPLE_LISTS.isdisjoint(words(name))


def picks_rows(name: str) -> bool:
    return bool(_POSITIONS.intersection(words(name)))


def loads_data(function: str) -> bool:
    """Whether a function is named as one that fetches rows, as `load_validation` is."""
    return function.startswith(("get_", "load_", "read_"))


def may_be_one_side(code: str) -> bool:
    """Whether an expression is named after a side, or takes a slice."""
    return role_of(code) is not None or ":" in code


def is_inputs(name: str) -> bool:
    return not {"x", "input", "inputs", "features"}.isdisjoint(words(name))


def is_label(name: str) -> bool:
    return re.search(r"(?i:^y|_y$|_y_|label|target)|[a-z]Y$", name) is not None


@lru_cache(maxsize=4096)
def holds_only_labels(name: str) -> bool:
    """Whether a name says no more than `y`, `train_labels` or `target_values` do. `labeled_df` may hold inputs too."""
    parts = {word for word in words(name) if role_of(word) is None} - {"all", "value", "values", "raw"}
    return len(parts) == 1 and parts <= {"y", "label", "labels", "target", "targets"}


def is_known_ahead(code: str) -> bool:
    """Whether code reads a column whose later values are no secret, such as holidays or the words of a text."""
    return not _KNOWN_AHEAD.isdisjoint(word.removesuffix("s") for word in words(code))


def is_output(name: str) -> bool:
    return not _OUTPUTS.isdisjoint(words(name))


def is_model(name: str) -> bool:
    return bool(_MODELS.intersection(words(name)))


def names_a_learner(text: str) -> bool:
    """Whether a variable or a class is named as a scaler, an imputer, a vectorizer or another step that learns."""
    return _LEARNS.search(text) is not None


def is_rated(name: str) -> bool:
    """Whether a column belongs to a recommender's table of users and items."""
    return bool({"rating", "ratings", "item", "movie", "product", "song", "book"}.intersection(words(name)))


def is_ambiguous(name: str) -> bool:
    """Whether the name of an entity is as often that of a category, as `subject` is."""
    return name.lower() in ("subject", "author", "account", "member", "document", "animal", "driver", "video", "person")


def is_validation_metric(name: str, chosen_freely: bool) -> bool:
    """Whether a callback that monitors this name follows validation data. Some libraries prefix such names."""
    return (
        "val" in name or "test" in name or (chosen_freely and name not in _NOT_VALIDATED and role_of(name) != "train")
    )


def is_classifier(name: str) -> bool:
    return name.endswith(("Classifier", "SVC", "NB", "LogisticRegression"))


def names_a_plain_model(text: str) -> bool:
    """Whether a class or function is named as a model that learns from every column, as in scikit-learn."""
    return is_classifier(text) or is_model(text) or text.endswith(("Regressor", "Regression"))


def is_class(dotted: str) -> bool:
    return dotted.rpartition(".")[2][:1].isupper()


def passes_a_side(call: str) -> bool:
    """Whether the text of a call names a side in its first argument, as `detector.fit(X_train)` does."""
    first = call.rpartition("(")[2].rstrip(")").partition(",")[0].strip().rpartition(".")[2]
    return first.isidentifier() and role_of(first) is not None
