import os
import subprocess
import sys

import pytest
from cli.samples import CALLER, CLEAN, LEAKY, LEAKY_HELPER, LEAKY_NOTEBOOK, notebook, write
from click.testing import CliRunner
from flake8.api.legacy import get_style_guide

from splitlint.frontends.cli import main

pytestmark = pytest.mark.usefixtures("project")


def flake8(*arguments, stdin=None, environment=(), start=("-m", "flake8")):
    command = [sys.executable, *start, "--max-line-length=200", *arguments]
    done = subprocess.run(command, input=stdin, capture_output=True, text=True, env=os.environ | dict(environment))
    assert (done.returncode, done.stderr) == (1 if done.stdout else 0, "")
    return [line.removeprefix(f".{os.sep}").replace(os.sep, "/") for line in done.stdout.splitlines()]


def command_line(*arguments):
    return CliRunner().invoke(main, ["check", "--output-format", "concise", *arguments]).stdout.splitlines()


def heads(lines):
    return [" ".join(line.split()[:2]) for line in lines]


@pytest.mark.parametrize("workers", ["none", "default", "spawned"])
def test_same_lines_as_the_command_line(workers):
    config = 'extend-exclude = ["old"]\nextend-select = ["SPL901"]\nper-file-ignores = {"demo.py" = ["SPL1"]}'
    write("pyproject.toml", f"[tool.splitlint]\n{config}\n")
    write(".gitignore", "scratch.py\n")
    for name in ("leaky.py", "demo.py", "old/leaky.py", ".venv/leaky.py", "scratch.py"):
        write(name, LEAKY)
    write("unseeded.py", CLEAN.replace(", random_state=0", ""))
    write("quiet.py", LEAKY.replace("fit_transform(X)", "fit_transform(X)  # splitlint: ignore[SPL101]"))
    write("features.py", LEAKY_HELPER)
    write("train.py", CALLER)
    write("tune.py", CALLER)
    spawning = "import multiprocessing as m, flake8.main.cli as c; m.set_start_method('spawn'); exit(c.main())"
    start = ("-c", spawning) if workers == "spawned" else ("-m", "flake8")

    found = flake8("--extend-ignore=F", "--jobs", "1" if workers == "none" else "2", start=start)

    assert heads(found) == ["features.py:5:12: SPL101", "leaky.py:9:12: SPL101", "unseeded.py:10:36: SPL901"]
    assert found == command_line()


def test_a_finding_in_a_file_that_flake8_does_not_visit_is_shown_once_on_its_path():
    write("features.py", LEAKY_HELPER)
    write("train.py", CALLER)
    write("tune.py", CALLER)
    [line] = flake8("--select=SPL", "train.py", "tune.py")
    [expected] = command_line("train.py", "tune.py")
    assert line.startswith("train.py:")
    assert line.endswith(f" SPL101 in features.py:5: {expected.partition('SPL101 ')[2]}")


def test_a_helper_shows_the_leak_that_a_notebook_causes():
    write("features.py", LEAKY_HELPER)
    write("train.ipynb", notebook(CALLER))
    assert heads(flake8("features.py")) == ["features.py:5:12: SPL101"]


def test_standard_input_stands_in_for_the_file():
    write("train.py", CLEAN)
    write("features.py", LEAKY_HELPER)
    write("tune.py", CALLER)
    assert heads(flake8("--stdin-display-name=train.py", "-", stdin=LEAKY)) == ["train.py:9:12: SPL101"]
    assert flake8("--stdin-display-name=features.py", "-", stdin="def prepare(table):\n    return table\n") == []
    assert heads(flake8("-", stdin=LEAKY)) == ["stdin:9:12: SPL101"]


def test_a_notebook_is_reported_at_the_line_of_its_json():
    write("train.ipynb", LEAKY_NOTEBOOK)
    [line] = flake8("--select=SPL", "train.ipynb")
    assert "scaler.fit_transform(X)" in LEAKY_NOTEBOOK.splitlines()[int(line.split(":")[1]) - 1]
    assert " SPL101 cell 3:3:12: " in line


def test_hygiene_rules_need_their_own_prefix():
    write("train.py", CLEAN.replace(", random_state=0", ""))
    assert flake8("--select=SPL", "--ignore=E") == []
    assert heads(flake8("--extend-select=SPL901")) == ["train.py:10:36: SPL901"]


def test_flake8s_own_ways_to_ignore():
    write("noqa.py", LEAKY.replace("fit_transform(X)", "fit_transform(X)  # noqa: SPL101"))
    write("demo.py", LEAKY)
    write("train.py", LEAKY)
    assert heads(flake8("--per-file-ignores=demo.py:SPL1")) == ["train.py:9:12: SPL101"]


def test_a_bad_config_is_reported_and_other_plugins_go_on():
    write("pyproject.toml", '[tool.splitlint]\nselct = ["SPL1"]\n')
    write("train.py", "import os\n")
    found = flake8()
    assert sorted(heads(found)) == ["train.py:1:1: F401", "train.py:1:1: SPL000"]
    assert "selct" in "".join(found)
    assert heads(flake8("--select=F")) == ["train.py:1:1: F401"]


def test_a_fault_on_one_file_leaves_the_others_checked(faults):
    write("bad.py", f"{LEAKY}# parser raises\n")
    write("good.py", LEAKY)
    assert heads(flake8("--jobs=1", environment=faults)) == ["bad.py:1:1: SPL005", "good.py:9:12: SPL101"]


def test_a_second_run_in_one_process_sees_the_changes():
    guide, paths = get_style_guide(select=["SPL"], quiet=2), [str(write("train.py", LEAKY))]
    assert guide.check_files(paths).total_errors == 1
    write("train.py", CLEAN)
    assert guide.check_files(paths).total_errors == 0


def test_the_baseline_of_the_config_applies():
    write("splitlint.toml", 'baseline = "known.json"')
    write("old.py", LEAKY)
    assert heads(flake8("--select=SPL")) == ["old.py:1:1: SPL000"]
    command_line("--write-baseline")
    write("new.py", LEAKY)
    assert heads(flake8("--select=SPL")) == ["new.py:9:12: SPL101"]
