import json
import os
import shutil
import sys
import textwrap
from pathlib import Path

import pytest
from cli.samples import CLEAN, LEAKY, LEAKY_NOTEBOOK, notebook, write

BASELINE = ("--baseline", "baseline.json")


@pytest.fixture
def accept(splitlint):
    def run(*arguments):
        assert splitlint("check", *BASELINE, "--write-baseline", *arguments).exit_code == 0
        return [entry["path"] for entry in json.loads(Path("baseline.json").read_bytes())["findings"]]

    return run


def function(name):
    return f"def {name}():\n{textwrap.indent(LEAKY, '    ')}"


def test_a_version_1_file_always_opens(places):
    """The fixture stands for files in users' repositories. Never write it anew."""
    shutil.copy(Path(__file__).with_name("baseline-v1.json"), "baseline.json")
    write("src/train.py", function("main"))
    write("explore.ipynb", LEAKY_NOTEBOOK)
    write("new.py", LEAKY)
    assert places(*BASELINE) == ["new.py:9"]


def test_moved_lines_and_reformatting_change_nothing(accept, places):
    write("train.py", LEAKY)
    write("explore.ipynb", LEAKY_NOTEBOOK)
    assert accept() == ["explore.ipynb", "train.py"]
    written = Path("baseline.json").read_bytes()
    write("train.py", "# moved\n\n" + LEAKY)
    accept()
    assert Path("baseline.json").read_bytes() == written
    write("train.py", LEAKY.replace("transform(X)", "transform(\n    X,  # all\n)").replace('"', "'"))
    write("explore.ipynb", notebook("pass", LEAKY))
    assert places(*BASELINE) == []


@pytest.mark.parametrize(
    ("before", "after", "line"),
    [
        (LEAKY, LEAKY * 2, 21),
        (LEAKY, LEAKY.replace("X_scaled", "Z") + LEAKY, 9),
        (function("old"), function("new") + function("old"), 10),
    ],
    ids=["below", "above", "in another function"],
)
def test_a_second_identical_leak_is_new(accept, places, before, after, line):
    write("train.py", before)
    accept()
    write("train.py", after)
    assert places(*BASELINE, "--select", "SPL1") == [f"train.py:{line}"]


def test_a_renamed_file_is_known_and_a_copy_is_not(accept, places):
    write("a.py", LEAKY)
    accept()
    write("b.py", LEAKY)
    assert places(*BASELINE, "b.py") == ["b.py:9"]
    Path("a.py").unlink()
    assert places(*BASELINE) == []


def test_it_works_from_any_folder(accept, places, monkeypatch):
    write("src/train.py", LEAKY)
    accept()
    monkeypatch.chdir("src")
    assert places("--baseline", "../baseline.json") == []


def test_writing_keeps_what_the_run_did_not_cover(accept, splitlint):
    for name in ("a.py", "b.py", "c.py"):
        write(name, LEAKY)
    accept()
    write("a.py", CLEAN)
    assert accept("b.py") == accept("--select", "SPL2") == ["a.py", "b.py", "c.py"]
    summary = splitlint("check", *BASELINE).stdout
    assert "Not shown: 2 findings" in summary
    assert "Gone: 1 finding" in summary
    assert accept() == ["b.py", "c.py"]


@pytest.mark.parametrize(
    ("content", "cause"),
    [
        ("<<<<<<< HEAD", "not JSON"),
        ("[]", "no `version`"),
        ('{"version": 2, "findings": []}', "has version 2"),
        ('{"version": 1}', "no list of `findings`"),
        ('{"version": 1, "findings": [{"path": "a.py"}]}', "finding 1 of"),
    ],
)
@pytest.mark.parametrize("options", [(), ("--write-baseline",)])
def test_another_file_is_refused_and_kept(splitlint, content, cause, options):
    path = write("baseline.json", content)
    result = splitlint("check", *BASELINE, *options)
    assert (result.exit_code, path.read_text()) == (2, content)
    assert cause in result.stderr


def test_a_missing_baseline_is_an_error(splitlint):
    result = splitlint("check", *BASELINE)
    assert result.exit_code == 2
    assert "--write-baseline" in result.stderr


def test_a_syntax_error_does_not_cost_a_file_its_entries(splitlint, places):
    options = "--baseline", "known.json"
    write("train.py", LEAKY)
    splitlint("check", *options, "--write-baseline")
    write("train.py", f"{LEAKY}def broken(:\n")
    assert "Gone" not in splitlint("check", *options).stdout
    splitlint("check", *options, "--write-baseline")
    write("train.py", LEAKY)
    assert places(*options) == []


def test_each_config_names_the_baseline_of_its_files(splitlint, places):
    for folder in ("a", "b"):
        write(f"{folder}/splitlint.toml", 'baseline = "known.json"')
        write(f"{folder}/train.py", LEAKY)
    assert "a/known.json does not exist" in splitlint("check").stderr
    assert splitlint("check", "--write-baseline").exit_code == 0
    assert [entry["path"] for entry in json.loads(Path("b/known.json").read_bytes())["findings"]] == ["train.py"]
    write("a/new.py", LEAKY)
    assert places() == places("a") == ["a/new.py:9"]
    assert len(places("--no-baseline")) == 3
    assert splitlint("check", "a", "--report", "json", "a/known.json").exit_code == 2


def test_the_option_wins_over_the_config(accept, places):
    write("splitlint.toml", 'baseline = "missing.json"')
    write("train.py", LEAKY)
    assert (accept(), places(*BASELINE)) == (["train.py"], [])


def test_a_file_on_another_drive_keeps_its_whole_path(accept, places, monkeypatch, project):
    write("train.py", LEAKY)
    relpath = os.path.relpath

    def across_drives(path, start):
        if sys._getframe(1).f_globals["__name__"] == "splitlint.baseline":
            raise ValueError("path is on mount 'C:', start on mount 'D:'")
        return relpath(path, start)

    monkeypatch.setattr(os.path, "relpath", across_drives)
    assert (accept(), places(*BASELINE)) == ([(project / "train.py").as_posix()], [])
