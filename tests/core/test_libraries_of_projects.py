"""A large package that many scripts use is skimmed: what concerns data is followed, and the rest is a gap."""

from pathlib import Path

import pytest
from core.programs import CALLER, HELPER, LEAKY, READER

from splitlint.flow.interpreter.skimming import MAX_SHARING_SCRIPTS
from splitlint.project.index import FRAMEWORK_MODULES, LIBRARY_MODULES, Index

FILLER = "".join(f"    step_{number} = {number}\n" for number in range(40))
SCRIPT = CALLER.replace("from helper", "from big.helper")
SCALE = "from sklearn.preprocessing import StandardScaler\n"


def library(project, scripts, files):
    modules = {f"big/part{number}.py": "" for number in range(LIBRARY_MODULES)}
    modules["big/__init__.py"] = "".join(f"from . import part{number}\n" for number in range(LIBRARY_MODULES))
    others = {f"other{number}.py": "import big\nmodel.fit(X)\n" for number in range(scripts - 1)}
    return project.write({**modules, **others, "a.py": SCRIPT, **files})


def codes(project):
    return [place.split()[1] for place in project.found("a.py")]


@pytest.mark.parametrize(
    ("helper", "code"),
    [
        (HELPER, "SPL101"),
        (f"def prepare(X):\n{FILLER}    return (X - X.mean()) / X.std()\n", "SPL103"),
        (f"def prepare(X):\n{FILLER}    return inner(X)\n{HELPER.replace('prepare', 'inner')}", "SPL101"),
        ("from .part0 import *\n", "SPL101"),
        ("try:\n    from .part0 import prepare\nexcept ImportError:\n    prepare = None\n", "SPL101"),
        (SCALE + "T = {}\nT['z'] = StandardScaler\ndef prepare(X):\n    return T['z']().fit_transform(X)\n", "SPL101"),
        (
            SCALE + "T = []\ndef register(f):\n    T.append(f)\n"
            "@register\ndef scale(X):\n    return StandardScaler().fit_transform(X)\n"
            "def prepare(X):\n    return T[0](X)\n",
            "SPL101",
        ),
        (
            SCALE + "T = {}\nclass Step:\n    def __init_subclass__(cls):\n        T['z'] = cls\n"
            "class Scale(Step):\n    def run(self, X):\n        return StandardScaler().fit_transform(X)\n"
            "def prepare(X, known=Scale):\n    return T['z']().run(X)\n",
            "SPL101",
        ),
    ],
    ids=["short", "statistic", "through-its-file", "star", "try", "table", "registry", "subclass-hook"],
)
def test_a_leak_in_a_skimmed_library_is_found(project, helper, code):
    library(project, MAX_SHARING_SCRIPTS + 1, {"big/helper.py": helper, "big/part0.py": HELPER})
    assert set(codes(project)) == {code}


def test_a_few_scripts_follow_even_a_long_function_that_shows_no_sign_of_data(project):
    helper = f"from . import part0\ndef prepare(X):\n{FILLER}    return part0.prepare(X)\n"
    assert codes(library(project, 2, {"big/helper.py": helper, "big/part0.py": HELPER})) == ["SPL101"]


def test_only_the_modules_of_a_library_that_fit_or_split_are_entries(project, analysed):
    module = "def experiment():\n" + "".join(f"    {line}\n" for line in LEAKY.splitlines())
    files = {"big/helper.py": "from .part0 import experiment\nprepare = abs\n", "big/part0.py": module}
    assert library(project, 1, files).found() == ["big/part0.py:7 SPL101"]
    assert set(analysed) == {"a.py", "big/part0.py"}


@pytest.mark.parametrize(
    ("ending", "is_entry"),
    [
        ("", False),
        ("test()\n", True),
        ("if __name__ == '__main__':\n    test()\n", True),
        ("model.fit(X)\n", True),
        ("pytest.importorskip('lightgbm')\n", False),
    ],
)
def test_a_file_of_unit_tests_is_no_entry_unless_it_runs_something(project, analysed, ending, is_entry):
    project.write({"test_model.py": "def test():\n    assert model.fit(X)\n" + ending}).check()
    assert bool(analysed) == is_entry


def test_a_stray_sign_in_a_library_about_something_else_makes_few_entries(project, analysed):
    modules = {f"big/part{number}.py": f"from . import part{number + 1}\n" for number in range(100)}
    scripts = {"near.py": "import big.part100\n", "far.py": "import big.part0\n"}
    project.write({**modules, **scripts, "big/__init__.py": "", "big/part100.py": "window.fit(screen)\n"}).check()
    assert set(analysed) == {"near.py", "big/part100.py"}


def test_scripts_that_only_save_share_the_library_among_themselves(project, monkeypatch):
    shares, count = {}, Index.scripts_sharing_library

    def noting(index, entry):
        return shares.setdefault(Path(entry).name, count(index, entry))

    monkeypatch.setattr(Index, "scripts_sharing_library", noting)
    writers = {f"export{number}.py": "import big.helper\nbig.helper.dump()\n" for number in range(20)}
    helper = "def dump():\n    table.to_csv('rows.csv')\nprepare = abs\n"
    reader = SCRIPT + "import pandas\npandas.read_csv('rows.csv')\n"
    library(project, 1, {"big/helper.py": helper, "a.py": reader, **writers}).check()
    assert shares["export0.py"] > MAX_SHARING_SCRIPTS
    assert shares["a.py"] == 1


def test_a_framework_that_is_not_about_data_saves_only_for_those_that_call_it(project, analysed):
    modules = {f"big/part{number}.py": f"from . import part{number + 1}\n" for number in range(FRAMEWORK_MODULES)}
    last = f"part{FRAMEWORK_MODULES}"
    scripts = {"near.py": f"import big.{last}\n", "far.py": "import big.part0\n", "read.py": READER}
    project.write({**modules, **scripts, "big/__init__.py": "", f"big/{last}.py": "log.write(line)\n"}).check()
    assert set(analysed) == {"near.py", "read.py"}


@pytest.mark.parametrize(("importer", "is_entry"), [("from . import tables\n", False), ("", True)])
def test_a_module_that_works_at_once_is_an_entry_only_if_nothing_imports_it(project, analysed, importer, is_entry):
    tables = "from .helper import prepare\nfor name in NAMES:\n    prepare(name)\n"
    library(project, 1, {"big/helper.py": HELPER, "big/tables.py": tables, "big/part0.py": importer}).check()
    assert ("big/tables.py" in analysed) == is_entry
