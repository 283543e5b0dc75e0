"""A fix changes which rows a step learns from, and nothing else. `FIX_SEEDS=2000 pytest` tries more programs."""

import os

import numpy as np
import pandas as pd
import pytest
from fixes.programs import constant_scaler, program, program_with_readers, run, table

from splitlint.config import Overrides
from splitlint.fixing import fix_all

pytestmark = pytest.mark.filterwarnings("ignore:The inplace keyword")

SEEDS = range(int(os.environ.get("FIX_SEEDS", "150")))
LEAST_SHARE_FIXED = 0.3  # below this, the other tests would prove little
SIDES = [("X_train", "X_test"), ("y_train", "y_test")]


@pytest.fixture(scope="module")
def fixed(tmp_path_factory):
    return fix_each(program, SEEDS, tmp_path_factory.mktemp("programs"))


def fix_each(program, seeds, root):
    """Each program that `--fix` changes, by its seed: before, after, and whether a finding remains."""
    for seed in seeds:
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
            if "train_index" in after.train:
                expected, found = with_sides_joined(expected), with_sides_joined(found)
            for name, value in expected.items():
                assert_same(value, found[name], f"`{name}` of program {seed}:\n{after.train}")


def with_sides_joined(seen):
    """A split by index may hold out other rows, and so get another score. Together its sides are the same."""
    order = np.argsort([*seen["y_train"], *seen["y_test"]])
    joined = {name: value for name, value in seen.items() if name != "score"}
    for train, test in SIDES:
        sides = [joined.pop(train), joined.pop(test)]
        is_pandas = isinstance(sides[0], pd.DataFrame | pd.Series)
        joined[train] = pd.concat(sides).iloc[order] if is_pandas else np.concatenate(sides)[order]
    return joined


def test_the_readers_of_folds_samplers_and_functions_get_the_same(tmp_path):
    seeds = SEEDS[: len(SEEDS) // 3]
    changed = fix_each(program_with_readers, seeds, tmp_path)
    assert len(changed) >= LEAST_SHARE_FIXED * len(seeds)
    with constant_scaler():
        for seed, (before, after, _) in changed.items():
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
            assert not np.array_equal(*training_sides(before)), f"program {seed} has no leak:\n{before.train}"
