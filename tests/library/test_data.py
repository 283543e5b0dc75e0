"""The bundled data is valid, and its index agrees with it."""

import pytest

from splitlint.library import Library
from splitlint.library.catalogue import SECTIONS, bundled, bundled_names, index, read
from splitlint.library.entry import expand

ENTRIES = [
    (library, section, name, bundled(library).entry(section, name))
    for library in bundled_names()
    for section in SECTIONS
    for name in bundled(library).sections[section]
]
NO_PROJECT_FILE = ("dataset", "pairs", "bunch", "parts", "query", "market", "listing", "lines", "recording")
# Spark's readers and writers are named after formats, so the attribute that leads to them stands in.
REACHED_BY = {"rasterio": "rasterio", "pyspark.sql.DataFrameReader": "read", "pyspark.sql.DataFrameWriter": "write"}


def ending(name, section):
    """What a method is found by: data does not know its class, and an object does."""
    return ".".join(name.split(".")[-1 if section == "data" else -2 :])


@pytest.mark.parametrize("library", bundled_names())
def test_no_name_has_two_entries(library):
    document = read(library)
    assert set(document) <= set(SECTIONS)
    for section, table in document.items():
        names = [name if section == "api" else ending(name, section) for key in table for name in expand(key)]
        assert sorted({name for name in names if names.count(name) > 1}) == []


def test_every_function_and_class_is_found_by_its_name():
    lookup = Library().lookup
    named = [(name, entry) for _, section, name, entry in ENTRIES if section == "api"]
    assert [name for name, entry in named if lookup(name.replace("*", "Any")) != entry] == []


def test_the_index_names_files_that_exist():
    files = {
        *index()["files"].values(),
        *index()["extends"].values(),
        *(name for names in index()["lookup"].values() for name in names),
    }
    assert files <= set(bundled_names())


@pytest.mark.parametrize(("kind", "roles"), [("saves", {"saves"}), ("loads", {"loads", "restore"})])
def test_words_cover_every_entry_that_touches_a_file(kind, roles):
    names = [name for _, _, name, entry in ENTRIES if entry.role in roles and entry.kind not in NO_PROJECT_FILE]
    needed = {REACHED_BY.get(owner, last) for owner, _, last in (name.rpartition(".") for name in names)}
    assert needed - Library().words(kind) == set()


def test_signs_hold_no_everyday_words():
    everyday = {"split", "train", "test", "data", "model", "load", "read", "score", "transform", "evaluate", "sample"}
    assert not everyday & Library().words("signs")


@pytest.mark.parametrize(
    ("name", "role"),
    [
        ("sklearn.cross_validation.train_test_split", "splits"),
        ("tensorflow.keras.preprocessing.sequence.pad_sequences", "converts"),
        ("keras.utils.np_utils.to_categorical", "converts"),
        ("keras.wrappers.scikit_learn.KerasClassifier", "model"),
        ("tensorflow.losses.SparseCategoricalCrossentropy", "scorer"),
        ("pytorch_lightning.Trainer", "trainer"),
        ("sklearn.linear_model.HuberRegressor", "model"),
    ],
)
def test_other_spellings_find_their_entry(name, role):
    assert Library().lookup(name).role == role


def test_signs_cover_every_entry_that_splits_or_trains():
    signs, roles = Library().words("signs"), ("splits", "folds", "cross_validates", "trains")
    names = [name.split(".") for _, _, name, entry in ENTRIES if entry.role in roles]
    assert [parts for parts in names if signs.isdisjoint(parts)] == []
