"""Run it and see: the linter reports a generated script if, and only if, running it shows a leak."""

import corpus
import pytest
from hand_splits import hand_splits, overlaps
from hypothesis import HealthCheck, given, note, settings
from pipelines import HEAD, INPUTS, SCORES, SPLITS, Pipeline, leaks, pipelines


@settings(max_examples=150, derandomize=True, database=None, deadline=None, suppress_health_check=list(HealthCheck))
@given(pipeline=pipelines())
def test_linter_agrees_with_running_the_script(pipeline, tmp_path):
    note(pipeline.code)
    codes = [spot.code for spot in corpus.lint({"train.py": pipeline.code}, tmp_path)]
    assert not [code for code in codes if code.startswith("SPL0")]
    assert bool(codes) == leaks(pipeline), codes


@settings(max_examples=200, derandomize=True, database=None, deadline=None, suppress_health_check=list(HealthCheck))
@given(code=hand_splits())
def test_linter_agrees_with_running_a_split_by_hand(code, tmp_path):
    note(code)
    codes = {spot.code for spot in corpus.lint({"train.py": code}, tmp_path)}
    assert codes <= {"SPL201", "SPL202"}
    assert bool(codes) == overlaps(code), codes


@pytest.mark.parametrize("split", SPLITS)
@pytest.mark.parametrize(
    ("for_train", "for_test", "leaky"),
    [("X_train", "X_train", False), ("X", "X_train", True), ("X_train", "X_test", True)],
)
def test_oracle_on_fills_with_a_known_answer(split, for_train, for_test, leaky):
    fill = f"X_train, X_test = X_train.fillna({for_train}.mean()), X_test.fillna({for_test}.mean())"
    code = "\n".join([HEAD, INPUTS[0], split.code, fill, "model = Ridge().fit(X_train, y_train)", SCORES[0]])
    assert leaks(Pipeline(code, tuple(split.held_out))) == leaky
