import json
from pathlib import Path

import pytest
from cli.samples import CALLER, CLEAN, CLEAN_HELPER, LEAKY, LEAKY_HELPER, LEAKY_NOTEBOOK, write


def test_a_leak_is_shown_with_its_code(splitlint):
    write("train.py", LEAKY)
    result = splitlint("check")
    assert result.exit_code == 1
    assert result.stdout.startswith("train.py:9:12: SPL101 ")
    assert " 9 | X_scaled = scaler.fit_transform(X)\n   |            ^^^^^^^^^^^^^^^^^^^^^^^" in result.stdout
    assert "Found 1 warning in 1 file." in result.stdout


def test_clean_code_and_no_code_read_differently(splitlint):
    assert splitlint("check").stdout == "No files to check.\n"
    assert splitlint("check", "--output-format", "json").stderr == "No files to check.\n"
    write("train.py", CLEAN)
    result = splitlint("check")
    assert (result.exit_code, result.stdout.splitlines()[0]) == (0, "No findings in 1 file.")


@pytest.mark.parametrize(
    ("options", "shown", "status"),
    [
        ("", ["SPL101"], 1),
        ("--exit-zero", ["SPL101"], 0),
        ("--fail-on error", ["SPL101"], 0),
        ("--ignore SPL2,SPL1", [], 0),
        ("--select SPL2 --select SPL101", ["SPL101"], 1),
        ("--select SPL2", [], 0),
        ("--extend-select SPL902", ["SPL101", "SPL902"], 1),
        ("--min-confidence low --select SPL1", ["SPL101"], 1),
        ("--exclude train.py", [], 0),
        ("--exclude train.py train.py", ["SPL101"], 1),
        ("--exclude train.py --force-exclude train.py", [], 0),
        ("--config other.toml", [], 0),
        ("missing.py", ["SPL001"], 1),
    ],
)
def test_options(splitlint, options, shown, status):
    write("train.py", LEAKY)
    write("other.toml", 'ignore = ["SPL101"]')
    result = splitlint("check", "--output-format", "json", *options.split())
    assert ([item["code"] for item in json.loads(result.stdout)], result.exit_code) == (shown, status)


@pytest.mark.parametrize(
    ("options", "cause"),
    [
        ("--select SPL1011", "SPL101"),
        ("--config missing.toml", "missing.toml"),
        ("--write-baseline", "--baseline FILE"),
        ("--fix --add-ignore", "--add-ignore"),
        ("--statistics --output-format sarif", "text or JSON"),
        ("- train.py", "standard input"),
        ("--report json train.py", "is code"),
        ("--report json pyproject.toml", "is a config"),
        ("--report json train.csv", "is data"),
        ("--baseline known.json --report json ./known.json", "overwrite the baseline"),
        ("--report json train.py/report.json", "cannot write the report"),
    ],
)
def test_a_mistake_exits_2_even_with_exit_zero(splitlint, options, cause):
    write("train.py", LEAKY)
    result = splitlint("check", "--exit-zero", *options.split())
    assert result.exit_code == 2
    assert cause in result.stderr
    assert Path("train.py").read_text() == LEAKY


def test_standard_input_stands_in_for_the_named_file(splitlint):
    write("train.py", CALLER)
    write("features.py", CLEAN_HELPER)
    result = splitlint("check", "--stdin-filename", "features.py", stdin=LEAKY_HELPER)
    assert result.stdout.startswith("features.py:5:12: SPL101")
    assert splitlint("check", "-", stdin=LEAKY).stdout.startswith("stdin.py:9:12: SPL101")
    assert splitlint("check", "-", stdin=LEAKY_NOTEBOOK).stdout.startswith("stdin.ipynb:cell 3:3:12: SPL101")
    result = splitlint("check", "-", "--stdin-filename", "new.ipynb", stdin=LEAKY_NOTEBOOK)
    assert result.stdout.startswith("new.ipynb:cell 3:3:12: SPL101")


def test_statistics(splitlint):
    write("a.py", LEAKY)
    write("b.py", LEAKY)
    assert splitlint("check", "--statistics", "--quiet").stdout == "2  SPL101  fit-before-split\n"
    counts = json.loads(splitlint("check", "--statistics", "--output-format", "json").stdout)
    assert counts == [{"code": "SPL101", "name": "fit-before-split", "count": 2}]


def test_one_run_writes_several_reports(splitlint):
    write("train.py", LEAKY)
    splitlint("check", "--color", "always", "--report", "json", "out/a.json", "--report", "concise", "b.txt")
    [item] = json.loads(Path("out/a.json").read_bytes())
    assert item["fix"]["edits"]
    assert Path("b.txt").read_text().startswith("train.py:9:12: SPL101")


@pytest.mark.parametrize(
    ("variables", "choice", "coloured"),
    [
        ("", "auto", False),
        ("FORCE_COLOR", "auto", True),
        ("FORCE_COLOR NO_COLOR", "auto", False),
        ("FORCE_COLOR", "never", False),
        ("NO_COLOR", "always", True),
    ],
)
def test_colour(splitlint, monkeypatch, variables, choice, coloured):
    write("train.py", LEAKY)
    for name in variables.split():
        monkeypatch.setenv(name, "1")
    assert ("\x1b[" in splitlint("check", "--color", choice).stdout) == coloured


def test_no_cache_writes_nothing(splitlint, tmp_path):
    write("train.py", LEAKY)
    assert splitlint("check", "--no-cache").exit_code == 1
    assert not (tmp_path / "cache").exists()
    splitlint("check")
    assert (tmp_path / "cache").exists()


@pytest.mark.parametrize("codes", ["", " , "])
def test_an_empty_selection_does_not_look_clean(splitlint, codes):
    result = splitlint("check", "--select", codes)
    assert result.exit_code == 2
    assert "names no rule" in result.stderr
