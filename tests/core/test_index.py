import pytest
from core.programs import notebook

from splitlint.config import Overrides
from splitlint.runner.workspace import Workspace


def index_of(project):
    return Workspace(Overrides(), {}, None).project(str(project.root)).index


@pytest.mark.parametrize(
    "text",
    [
        "import os, lib.deep.helper as h",
        "from lib.deep import (\n    other,  # why\n    helper as h,\n)",
        "from lib.deep.helper import *",
        "from .lib.deep \\\n    import helper",
        "def later():\n    if True: import helper",
        "import importlib\nimportlib.import_module('lib.deep.helper')",
        "import importlib\nimportlib.import_module('.lib.deep.helper', __package__)",
        "get_ipython().run_cell_magic('time', '', 'x = 1\\nimport helper\\n')",
        "get_ipython().run_line_magic('run', 'lib/deep/helper.py')",
        "%run -i ./lib/deep/helper",
    ],
)
def test_every_way_to_reach_a_file_is_seen(project, text):
    project.write({"lib/deep/helper.py": "model.fit(X)", "a.py": text, "b.ipynb": notebook("import a"), "c.py": ""})
    index = index_of(project)
    reached = index.reaching([project.path("lib/deep/helper.py")])
    assert sorted(map(project.name, reached)) == ["a.py", "b.ipynb", "lib/deep/helper.py"]
    assert index.may_leak(project.path("b.ipynb"))


@pytest.mark.parametrize(
    ("text", "may_leak"),
    [
        ("model.fit(X)", True),
        ("print(f'{model.fit(X)}')", True),
        ("loss.backward()", True),
        ("backward = 3", False),
        ("pen.backward(30)", False),
        ("import torch\nengine.backward(loss)", True),
        ("import json\nprofit = outfit()", False),
        ('def f():\n    """Will fit."""\n    # model.fit(X)', False),
    ],
)
def test_signs(project, text, may_leak):
    assert index_of(project.write({"a.py": text})).may_leak(project.path("a.py")) == may_leak


@pytest.mark.parametrize(("other", "may_leak"), [("model.fit(X)", True), ("print(1)", False)])
def test_a_hint_matters_if_any_file_has_a_sign(project, other, may_leak):
    project.write({"a.py": "load(f).score(X, y)", "lib/other.py": other})
    assert index_of(project).may_leak(project.path("a.py")) == may_leak
