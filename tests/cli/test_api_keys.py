"""A key under `api` that matches nothing in the project gets a warning with the nearest name."""

import pytest

SCRIPT = """\
import acme
from acme.splits import holdout

norm = acme.Norm()
norm.adapt_to(holdout(acme.whiten))
"""


@pytest.fixture
def warnings(project, splitlint):
    def run(key, *paths):
        (project / "pyproject.toml").write_text(f'[tool.splitlint.api]\n"{key}" = "keeps"\n')
        (project / "train.py").write_text(SCRIPT)
        (project / "other.py").write_text("def clip(rows):\n    return rows\n")
        result = splitlint("check", *paths)
        assert result.exit_code == 0
        return [line for line in result.stderr.splitlines() if line.startswith("warning")]

    return run


@pytest.mark.parametrize(
    "key", ["acme.whiten", "whiten", "acme.splits.holdout", "acme.Norm.adapt_to", "acme.*", "other.clip"]
)
def test_a_key_in_use_gets_no_warning(warnings, key):
    assert warnings(key) == []


@pytest.mark.parametrize(
    ("key", "ending"),
    [
        ("acme.whitten", "; did you mean `acme.whiten`?"),
        ("acne.whiten", "; did you mean `acme.whiten`?"),
        ("acme.Norm.adaptto", "; did you mean `acme.Norm.adapt_to`?"),
        ("acme.holdout", "; did you mean `acme.splits.holdout`?"),
        ("acme.holdot", "; did you mean `acme.splits.holdout`?"),
        ("acme.zzz", ", so it has no effect"),
    ],
)
def test_a_mistyped_key_names_the_nearest(warnings, key, ending):
    assert warnings(key) == [f"warning: pyproject.toml: `{key}` under `api` matches nothing in the project{ending}"]


def test_a_key_that_only_an_unchecked_file_uses_gets_no_warning(warnings):
    assert warnings("acme.whiten", "other.py") == []
