from collections import Counter
from itertools import combinations

import pytest
from core.programs import CALLER, CLEAN_HELPER, HELPER, LEAKY, READER, WRITER, notebook

from splitlint.check import Session, trace_line
from splitlint.source import read_source

FOLDS = CALLER.replace("import train_test_split", "import cross_val_score").split("X_train,")[0]
FOLDS += "print(cross_val_score(Ridge(), X, y))\n"

RELAY = 'import pandas as pd\npd.read_csv("filled.csv").to_csv("copy.csv")\n'

PROJECT = {
    "helper.py": HELPER,
    "a.py": CALLER,
    "b.ipynb": notebook(CALLER),
    "folds.py": FOLDS,
    "write.py": WRITER,
    "relay.py": RELAY,
    "read.py": READER.replace("filled", "copy"),
    "alone.py": LEAKY,
}


def test_one_finding_per_mistake_with_every_caller_on_its_path(project):
    result = project.write(PROJECT).check()
    assert [place[:-2] for place in project.places(result)] == [
        "alone.py:6 SPL1",
        "helper.py:3 SPL1",
        "write.py:3 SPL1",
    ]
    assert {project.name(stop.span.path) for stop in result.findings[1].related} >= {"a.py", "b.ipynb", "folds.py"}


def test_some_files_give_just_the_findings_that_touch_them(project):
    whole = project.write(PROJECT).check(cache=False).findings
    session = Session()
    for names in [*combinations(PROJECT, 1), *combinations(reversed(PROJECT), 2)]:
        paths = [project.path(name) for name in names]
        touching = [item for item in whole if {item.span.path, *(stop.span.path for stop in item.related)} & set(paths)]
        assert session.check(paths).findings == touching, names


def test_only_a_script_that_reads_what_another_writes_is_analysed_twice(project, analysed):
    project.write({f"s{number}.py": LEAKY + 'X_test.to_csv("submission.csv")\n' for number in range(20)})
    assert project.write({"write.py": WRITER, "read.py": READER}).found("s1.py", "read.py") == [
        "s1.py:6 SPL101",
        "write.py:3 SPL103",
    ]
    assert [entry for entry, count in Counter(analysed).items() if count > 1] == ["read.py"]


def test_a_script_that_only_passes_rows_on_is_run_as_a_stage_but_not_analysed_twice(project, analysed):
    middle = "import pandas as pd\nimport sklearn\npd.read_csv('filled.csv').dropna().to_csv('final.csv')\n"
    files = {"first.py": WRITER, "middle.py": middle + "X_test = None\n", "last.py": READER.replace("filled", "final")}
    assert project.write(files).found() == ["first.py:3 SPL103"]
    assert (analysed.count("middle.py"), analysed.count("last.py")) == (1, 2)


@pytest.mark.parametrize(("name", "runs"), [("best.pth", 1), ("rows.pt", 2)])
def test_a_checkpoint_that_several_scripts_write_is_no_reason_for_a_second_run(project, analysed, name, runs):
    writer = f"import torch\nnet.fit(X)\ntorch.save(net, '{name}')\n"
    project.write({"a.py": writer, "b.py": writer, "c.py": f"import torch\nmodel.fit(torch.load('{name}'))\n"}).check()
    assert analysed.count("c.py") == runs


def test_a_script_that_uses_no_data_file_needs_no_other_script(project, analysed):
    project.write({"write.py": WRITER, "read.py": READER, "a.py": LEAKY.replace("pd.read_csv", "load")})
    assert project.found("a.py") == ["a.py:6 SPL101"]
    assert analysed == ["a.py"]


def test_nothing_crosses_into_another_project(project):
    project.write({"helper.py": HELPER, "write.py": WRITER, "inner/pyproject.toml": ""})
    assert project.write({"inner/a.py": CALLER, "inner/read.py": READER.replace("filled", "../filled")}).found() == []


def test_without_a_marker_a_script_still_reaches_the_folders_below_it(folder):
    folder.write({"lib/helper.py": HELPER, "lib/b.py": CALLER, "a.py": CALLER.replace("helper", "lib.helper")})
    assert folder.found() == folder.found("a.py") == ["lib/helper.py:3 SPL101"]


def test_an_edit_of_sys_path_is_followed_from_both_ends(project):
    project.write({"tools/lib/helper.py": HELPER, "a.py": "import sys; sys.path.append('tools/lib'); " + CALLER})
    assert project.found("a.py") == project.found("tools/lib/helper.py") == ["tools/lib/helper.py:3 SPL101"]


def test_an_excluded_file_is_followed_but_gets_no_finding(project):
    project.write({"helper.py": HELPER, "a.py": CALLER, "splitlint.toml": 'exclude = ["helper.py"]'})
    assert project.found() == []
    assert project.found("helper.py") == ["helper.py:3 SPL101"]


@pytest.mark.parametrize("frozen", [False, True])
def test_a_session_follows_buffers(project, frozen):
    project.write({"helper.py": CLEAN_HELPER, "a.py": CALLER})
    session, helper = Session(frozen=frozen), project.path("helper.py")
    for text, expected in [(CLEAN_HELPER, []), (HELPER, ["helper.py:3 SPL101"]), (CLEAN_HELPER, [])]:
        assert project.places(session.check([helper], buffers={helper: read_source(helper, text)})) == expected


def test_a_session_follows_files_and_settings_and_repeats_no_work(project, analysed):
    session, paths = Session(), [project.path("")]
    project.write({"helper.py": CLEAN_HELPER, "a.py": CALLER, "alone.py": READER})
    assert not session.check(paths, cache=False).findings
    project.write({"helper.py": HELPER})
    assert session.check(paths, cache=False).findings
    project.write({"splitlint.toml": 'ignore = ["SPL1"]'})
    assert not session.check(paths, cache=False).findings
    assert analysed.count("alone.py") == 1


def test_fixes_are_attached_on_request(project):
    [plain] = project.write({"a.py": LEAKY}).check().findings
    [fixed] = project.check(fixes=True).findings
    assert plain.fix is None
    assert fixed.fix == project.check(fixes=True).findings[0].fix == Session().fix(plain, [project.path("a.py")])
    (project.root / "a.py").write_bytes(read_source(project.path("a.py")).apply(fixed.fix.edits))
    assert project.found() == []


def test_a_line_of_a_helper_is_traced_through_its_callers(project):
    project.write({"helper.py": HELPER, "a.py": CALLER})
    values = dict(trace_line(project.path("helper.py"), None, 3))
    assert values["X"][0] == "when a.py runs"
    assert "train.csv" in str(values["X"][1:])
    assert "X_train, as assigned" in dict(trace_line(project.path("a.py"), None, 7))


@pytest.mark.parametrize(
    ("path", "more"),
    [
        ('"filled.csv"', {}),
        ('"fill" + "ed.csv"', {}),
        ('somewhere() / "filled.csv"', {}),
        ("names.OUT", {"names.py": 'OUT = "filled.csv"'}),
        ('yaml.safe_load(open("paths.yaml"))["out"]', {"paths.yaml": "out: filled.csv"}),
    ],
)
def test_in_a_large_project_one_file_needs_only_the_scripts_that_can_name_its_data(project, analysed, path, more):
    project.write({f"s{number}.py": LEAKY + 'X_test.to_csv("submission.csv")\n' for number in range(40)})
    imports = "import names, yaml, pandas" if more else "import pandas"
    writer = WRITER.replace('"filled.csv"', path).replace("import pandas", imports)
    project.write({"write.py": writer, "read.py": READER, **more})
    assert project.found("read.py") == project.found("write.py") == ["write.py:3 SPL103"]
    assert set(analysed) == {"read.py", "write.py"}


def test_a_module_that_settings_name_is_checked_through_the_script_that_loads_it(project):
    loader = "import importlib, yaml\nprepare = importlib.import_module(yaml.safe_load(open('a.yaml'))['step']).prepare"
    project.write(
        {"helper.py": HELPER, "a.yaml": "step: helper", "a.py": CALLER.replace("from helper import prepare", loader)}
    )
    assert project.found("helper.py") == project.found() == ["helper.py:3 SPL101"]


def test_a_plain_script_is_not_checked_through_those_that_load_modules_by_name(project, analysed):
    loader = "import importlib, sys\nimportlib.import_module(sys.argv[1])\n"
    assert project.write({"plain.py": LEAKY, "runner.py": loader + LEAKY}).found("plain.py")
    assert set(analysed) == {"plain.py"}


def test_scripts_that_each_read_a_cache_or_else_make_it_are_not_linked(project, analysed):
    cached = 'import os\nif os.path.exists("filled.csv"):\n    df = pd.read_csv("filled.csv")\nelse:\n'
    script = "import pandas as pd\n" + cached + "".join(f"    {line}\n" for line in WRITER.splitlines())
    script += READER.replace('df = pd.read_csv("filled.csv")\n', "")
    assert project.write({"a.py": script, "b.py": script}).found() == ["a.py:8 SPL103", "b.py:8 SPL103"]
    assert sorted(analysed) == ["a.py", "b.py"]


@pytest.mark.parametrize(("ending", "runs"), [("", 1), ("evaluate()\n", 2)])
def test_a_module_is_not_linked_to_a_script_that_imports_it_unless_it_reads_at_once(project, analysed, ending, runs):
    reader = "def evaluate():\n" + "".join(f"    {line}\n" for line in READER.splitlines()) + ending
    found = project.write({"write.py": WRITER + "import read\nread.evaluate()\n", "read.py": reader}).found()
    assert found == ["write.py:3 SPL103"]
    assert analysed.count("read.py") == runs
