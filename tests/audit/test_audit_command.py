import json
import subprocess
import sys

import numpy as np
import polars as pl
import pytest
from audit_samples import prose

from splitlint.output import FORMATS

SHARED = {"train": "who,x\na,1\n", "test": "who,x\na,2\n"}


@pytest.mark.parametrize("name", FORMATS)
def test_every_output_format(audit, name):
    run = audit("--group", "who", "--output-format", name, **SHARED)
    assert run.status == 1
    assert "SPL703" in run.text


def test_what_was_left_unchecked_shows_beside_json(audit):
    assert (
        "absent or empty on one side: `y`" in audit("--output-format", "json", train="x,y\n1,2\n", test="x\n3\n").text
    )


def test_json_stands_alone_on_standard_output(audit):
    assert json.loads(audit("--output-format", "json", "--quiet", **SHARED).text) == []


@pytest.mark.parametrize(
    ("options", "status", "codes"),
    [(["--ignore", "SPL703"], 0, []), (["--select", "SPL701"], 0, []), (["--exit-zero"], 0, ["SPL703"])],
)
def test_selection_and_exit_code(audit, options, status, codes):
    run = audit("--group", "who", *options, **SHARED)
    assert (run.status, run.codes) == (status, codes)


@pytest.mark.parametrize(
    "options",
    [
        ["--radius", "1"],
        ["--coordinates", "who,x", "--radius", "nan"],
        ["--write-groups", "report.json"],
        ["--coordinates", "x", "--radius", "1"],
        ["--split-column", "x"],
        ["--encoding", "hex"],
        ["train.csv"],
    ],
)
def test_options_that_make_no_sense(audit, options):
    assert audit(*options, **SHARED).status == 2


def test_values_cannot_drive_the_terminal(audit):
    table = "who,\x1b[2J_id\n\x1b]0;title\x07,1\n"
    run = audit("--group", "who", train=table, test=table)
    assert "\\x1b]0;title" in run.text
    assert not {"\x1b", "\x07"} & set(run.text)


def test_groups_join_copies_near_copies_and_entities_on_either_side(audit):
    random = np.random.default_rng(0)
    a, b, c, d, e = (prose(random, 50) for _ in range(5))
    train = pl.DataFrame({"who": ["p", "q", "r", "s"], "text": [a, b, b, c]})
    test = pl.DataFrame({"who": ["t", "t", "u"], "text": [f"{a} the end", d, e]})
    for _ in range(2):  # the second run replaces the file of the first
        audit("--group", "who", "--write-groups", "groups.csv", "--select", "SPL701", train=train, test=test)
        groups = pl.read_csv("groups.csv")
        assert groups["group"].to_list() == [0, 1, 1, 2, 0, 0, 3]
        assert groups.row(4) == ("test.csv", 0, 0)


def test_rows_that_are_equal_by_chance_stay_apart(audit):
    table = "a,b\n" + "0,1\n1,0\n1,1\n" * 20
    audit("--write-groups", "groups.csv", train=table, test=table)
    assert pl.read_csv("groups.csv")["group"].n_unique() == 120


def test_paths_in_the_groups_file_are_no_formulas(audit):
    audit("--write-groups", "groups.csv", **{"=1+1": "a\n1\n", "test": "a\n2\n"})
    assert pl.read_csv("groups.csv")["source"][0] == "./=1+1.csv"


@pytest.mark.parametrize(
    "options",
    [
        ["--write-groups", "train.csv"],
        ["--write-groups", "link.csv"],
        ["--write-groups", "other.csv"],
        ["--report", "json", "train.csv"],
    ],
)
def test_no_data_is_overwritten(audit, tmp_path, options):
    (tmp_path / "link.csv").symlink_to("train.csv")
    (tmp_path / "other.csv").write_text(SHARED["train"])
    assert audit(*options, **SHARED).status == 2
    assert (tmp_path / "train.csv").read_text() == (tmp_path / "other.csv").read_text() == SHARED["train"]


def test_nothing_is_written_into_an_input_folder(audit, tmp_path):
    for name in "ab":
        (tmp_path / name).mkdir()
        (tmp_path / name / "one.txt").write_text(name)
    assert "inside the input folder" in audit("a", "b", "--write-groups", "b/groups.csv").text


def test_without_the_extra(audit, monkeypatch):
    monkeypatch.setitem(sys.modules, "rensa", None)
    run = audit(**SHARED)
    assert run.status == 2
    assert 'pip install ".[audit]"' in run.text


def test_help_loads_none_of_the_extra():
    code = "import sys, splitlint.frontends.cli.audit; print({'polars', 'numpy'} & set(sys.modules))"
    assert subprocess.check_output([sys.executable, "-c", code], text=True).strip() == "set()"


@pytest.mark.parametrize("selector", ["SPL1", "SPL703"])
def test_an_audit_that_checks_nothing_does_not_pass(audit, selector):
    run = audit("--select", selector, train="a,b\n1,2\n", test="a,b\n1,2\n")
    assert run.status == 2
    assert "nothing would be checked" in run.text


@pytest.mark.parametrize("paths", [("all", "all/test"), ("all/test", "all")])
def test_one_folder_inside_another_is_refused(audit, tmp_path, paths):
    (tmp_path / "all/test").mkdir(parents=True)
    (tmp_path / "all/test/a.txt").write_text("some words")
    run = audit(*paths)
    assert run.status == 2
    assert "all/test lies inside all" in run.text
