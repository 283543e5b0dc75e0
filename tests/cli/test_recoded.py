"""Leaks that have another code than the first release gave them stay hidden by what accepted them then."""

import re
import shutil
from pathlib import Path

import pytest
from cli.samples import write

RECODED = Path(__file__).with_name("recoded")
"""Scripts with the first release's comments, and its baseline for them without. Never write them anew."""


@pytest.fixture(autouse=True)
def bare_scripts(project):
    for script in RECODED.glob("*.txt"):
        write(f"{script.stem}.py", re.sub(r"  # splitlint.*", "", script.read_text()))


def test_the_leaks_have_other_codes(splitlint):
    assert re.findall(r": (SPL\d+)", splitlint("check", "--output-format", "concise").stdout) == [
        "SPL601",
        "SPL601",
        "SPL201",
    ]


def test_the_comments_hide_them_and_count_as_used(splitlint):
    for script in RECODED.glob("*.txt"):
        shutil.copy(script, f"{script.stem}.py")
    assert splitlint("check", "--extend-select", "SPL904", "--fail-on", "note").exit_code == 0


def test_the_baseline_hides_them(splitlint):
    shutil.copy(RECODED / "baseline.json", "baseline.json")
    result = splitlint("check", "--baseline", "baseline.json")
    assert result.exit_code == 0
    assert "Gone" not in result.output
