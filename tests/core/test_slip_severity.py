"""A training loader in the place of a test loader matters only where something is trained or scored."""

from __future__ import annotations

import pytest

from splitlint.check import check

SLIP = """\
from torch.utils.data import DataLoader
from torchvision.datasets import MNIST

import project

train_loader = DataLoader(MNIST("data", train=True))
test_loader = DataLoader(MNIST("data", train=False))
x_train, y_train = next(iter(train_loader))
x_test, y_test = next(iter(train_loader))
"""


@pytest.mark.parametrize(
    ("use", "severity"),
    [("print(x_train.shape, x_test.shape)", "note"), ("print(project.evaluate(x_test, y_test))", "warning")],
)
def test_slip_is_a_note_where_nothing_is_trained_or_scored(tmp_path, use, severity):
    (tmp_path / "train.py").write_text(SLIP + use)
    (finding,) = check([str(tmp_path)], cache=False).findings
    assert (finding.code, finding.severity) == ("SPL201", severity)
