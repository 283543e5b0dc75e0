"""A fix changes which rows a step learns from, and nothing else. `FIX_SEEDS=2000 pytest` tries more programs."""

import os

import numpy as np
import pandas as pd
import pytest
from fixes.programs import constant_scaler, program, run, table

from splitlint.config import Overrides
from splitlint.fixing import fix_all

pytestmark = pytest.mark.filterwarnings("ignore:The inplace keyword")

SEEDS = range(int(os.environ.get("FIX_SEEDS", "150")))
LEAST_SHARE_FIXED = 0.3  # below this, the other tests would prove little


@pytest.fixture(scope="module")
def fixed(tmp_path_factory):
    """Each program that `--fix` changes, by its seed: before, after, and whether a finding remains."""
    root = tmp_path_factory.mktemp("programs")
    for seed in SEEDS:
        (root / str(seed)).mkdir()
        for name, text in zip(("train.py", "report.py", "pyproject.toml"), (*program(seed), ""), strict=True):
            (root / str(seed) / name).write_text(text)
    outcome = fix_all([str(root)], Overrides(), cache=False)
    assert not outcome.result.crashed, [found.message for found in outcome.result.findings if found.code == "SPL005"]
    left = {found.span.path for found in outcome.result.findings if found.code.startswith("SPL1")}
    changes = {int(os.path.basename(os.path.dirname(change.path))): change for change in outcome.changes}
    return {
        seed: (program(seed), program(seed)._replace(train=change.after.original), change.path in left)
        for seed, change in changes.items()
    }


def assert_same(one, other, context):
    assert type(one) is type(other), context
    if isinstance(one, pd.DataFrame | pd.Series):
        assert one.index.equals(other.index), context
        assert pd.DataFrame(one).columns.equals(pd.DataFrame(other).columns), context
    np.testing.assert_allclose(np.array(one, dtype=float), np.array(other, dtype=float), err_msg=context)


def test_many_programs_get_a_fix(fixed):
    assert len(fixed) >= LEAST_SHARE_FIXED * len(SEEDS)


def test_where_the_held_out_rows_teach_nothing_every_variable_stays_the_same(fixed):
    with constant_scaler():
        for seed, (before, after, _) in fixed.items():
            expected, found = run(before, table(steady=True)), run(after, table(steady=True))
            for name, value in expected.items():
                assert_same(value, found[name], f"`{name}` of program {seed}:\n{after.train}")


def test_the_held_out_rows_no_longer_change_the_training_side(fixed):
    def training_sides(scripts):
        rows = table(steady=False)
        first = run(scripts, rows)
        rows.loc[rows["y"].isin(first["y_test"]), ["a", "b"]] += 100
        return np.array(first["X_train"]), np.array(run(scripts, rows)["X_train"])

    for seed, (before, after, has_finding) in fixed.items():
        if not has_finding:
            np.testing.assert_allclose(*training_sides(after), err_msg=f"program {seed}:\n{after.train}")
            assert not np.allclose(*training_sides(before)), f"program {seed} has no leak:\n{before.train}"
