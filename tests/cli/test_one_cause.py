"""Findings of one cause are merged, and what accepted any of them before still hides the whole."""

import json
import shutil
from pathlib import Path

import pytest
from cli.samples import write

RELEASED = Path(__file__).with_name("released")
"""Two scripts, and the baseline that the first release wrote for them, with four findings. Never write it anew."""


@pytest.fixture(autouse=True)
def scripts(project):
    for script in RELEASED.glob("*.txt"):
        shutil.copy(script, f"{script.stem}.py")


@pytest.fixture
def codes(splitlint):
    def run(*arguments):
        return [each["code"] for each in json.loads(splitlint("check", "--output-format", "json", *arguments).stdout)]

    return run


def test_each_cause_is_one_finding(codes):
    assert codes() == ["SPL403", "SPL601"]


def test_the_outranked_code_shows_when_the_other_is_not_selected(codes):
    assert codes("--ignore", "SPL601") == ["SPL403", "SPL301"]


def test_the_released_baseline_hides_all_and_loses_no_entry(splitlint):
    shutil.copy(RELEASED / "baseline.json", "baseline.json")
    result = splitlint("check", "--baseline", "baseline.json")
    assert result.exit_code == 0
    assert "Gone" not in result.output


@pytest.mark.parametrize(
    ("kept", "left"), [(0, ["SPL601"]), (1, ["SPL601"]), (2, ["SPL403"]), (3, ["SPL403"])], ids=str
)
def test_an_entry_for_any_merged_place_hides_the_finding(codes, kept, left):
    baseline = json.loads((RELEASED / "baseline.json").read_bytes())
    write("baseline.json", json.dumps({**baseline, "findings": [baseline["findings"][kept]]}))
    assert codes("--baseline", "baseline.json") == left


def test_mending_the_first_place_makes_the_second_no_new_finding(splitlint, codes):
    assert splitlint("check", "--baseline", "baseline.json", "--write-baseline").exit_code == 0
    write("stopping.py", Path("stopping.py").read_text().replace(", eval_set=[(X_test, y_test)]", "", 1))
    assert codes() == ["SPL403", "SPL601"]
    assert codes("--baseline", "baseline.json") == []


@pytest.mark.parametrize(
    ("script", "line", "code", "left"),
    [
        ("stopping.py", 8, "SPL403", "SPL601"),
        ("stopping.py", 10, "SPL403", "SPL601"),
        ("visits.py", 7, "SPL301", "SPL403"),
        ("visits.py", 7, "SPL601", "SPL403"),
    ],
)
def test_a_comment_on_any_merged_place_hides_the_finding(codes, script, line, code, left):
    lines = Path(script).read_text().splitlines()
    lines[line - 1] += f"  # splitlint: ignore[{code}]"
    write(script, "\n".join(lines))
    assert codes() == [left]
