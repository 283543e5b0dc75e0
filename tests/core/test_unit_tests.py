"""Which files are taken to test code."""

from __future__ import annotations

from pathlib import Path

import pytest

from splitlint.check import check

SMOKE_TEST = """\
import numpy as np
from sklearn.model_selection import train_test_split
from sklearn.svm import SVC

X, y = np.load("inputs.npy"), np.load("kinds.npy")
X_train, X_test, y_train, y_test = train_test_split(X, y, random_state=0)
print(SVC().fit(X, y).score(X_test, y_test))
"""


@pytest.mark.parametrize(
    ("root", "file", "ending", "severity"),
    [
        ("project", "tests/smoke/fit.py", "", "note"),
        ("project", "test_fit.py", "assert len(X_test)\n", "note"),
        ("project", "test_fit.py", "", "error"),
        ("project", "test/fit.py", "", "error"),
        ("tests/project", "fit.py", "", "error"),
    ],
)
def test_a_leak_in_test_code_is_a_note(tmp_path: Path, root: str, file: str, ending: str, severity: str) -> None:
    path = tmp_path / root / file
    path.parent.mkdir(parents=True)
    path.write_text(SMOKE_TEST + ending)
    (tmp_path / root / "pyproject.toml").touch()
    assert [(each.code, each.severity) for each in check([str(path)], cache=False).findings] == [("SPL201", severity)]
