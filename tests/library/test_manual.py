"""The pages on libraries are up to date, and their examples do what they say."""

import re
from pathlib import Path

import corpus
import pytest
import tomli
from tools import write_role_tables

from splitlint.library.catalogue import SECTIONS
from splitlint.library.entry import parse_entry

PAGE = (Path(__file__).parents[2] / "docs" / "libraries.md").read_text(encoding="utf-8")
CONFIGS = [text for text in re.findall("```toml\n(.*?)```", PAGE, re.DOTALL) if "splitlint.api" in text]
EXAMPLES = list(zip(CONFIGS, re.findall("```python\n(.*?)```", PAGE, re.DOTALL), strict=True))


def reported(script, config, folder):
    spots = corpus.lint({"pyproject.toml": config, "train.py": script}, folder)
    return [(spot.code, script.splitlines()[spot.lines.start - 1]) for spot in spots]


def test_the_tables_of_roles_are_current():
    on_disk = write_role_tables.PAGE.read_text(encoding="utf-8")
    assert on_disk == write_role_tables.page(), "run python tests/tools/write_role_tables.py"


def test_the_entries_in_the_reference_are_valid():
    blocks = re.findall("```toml\n(.*?)```", write_role_tables.page(), re.DOTALL)
    documents = [tomli.loads(block) for block in blocks]
    tables = [document.get(section, {}) for document in documents for section in SECTIONS] + documents[1:]
    assert len([parse_entry(key, raw, "acme") for table in tables for key, raw in table.items()]) == 5


@pytest.mark.parametrize(("config", "script"), EXAMPLES, ids=["functions", "methods", "hooks"])
def test_the_entries_give_the_finding_that_the_example_marks(tmp_path, config, script):
    marked = [(line.rpartition("# ")[2], line) for line in script.splitlines() if "# SPL" in line]
    assert reported(script, config, tmp_path / "told") == marked
    assert reported(script, "", tmp_path / "plain") != marked


def test_an_unknown_transformer_is_taken_to_learn_by_its_name(tmp_path):
    assert reported(EXAMPLES[0][1], "", tmp_path) == [("SPL101", "X = acme.HashVectorizer().fit_transform(X)")]
