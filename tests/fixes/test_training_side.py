"""After a fix, the training side is what the unfixed step makes of the training rows alone.

This holds the rewrites that swap one function for another, and the splits by date or by Keras, to the real libraries.
"""

import math
import sys
import types

import numpy as np
import pandas as pd
import pytest
from fixes.programs import ROWS, Program, run, table

from splitlint.config import Overrides
from splitlint.fixing import fix_all
from splitlint.source import read_source

HEAD = """\
import keras
import numpy as np
import pandas as pd
from scipy import stats
from sklearn.linear_model import Ridge
from sklearn.model_selection import train_test_split
from sklearn.preprocessing import MinMaxScaler

df = pd.read_csv("rows.csv").set_index("key")
df["day"] = pd.to_datetime(df["day"])
"""
STEPS = {
    "clip": 'df[["b"]] = MinMaxScaler().fit_transform(df[["b"]])\ndf["b"] = np.sqrt(df["b"])\n',
    "zmap": 'df["b"] = stats.zscore(df["b"])\n',
    "qcut": 'df["b"] = pd.qcut(df["b"], 4, labels=False)\n',
    "mean": 'df["b"] = df["b"] - df["b"].mean()\n',
}
SHUFFLED = "X_train, X_test, y_train, y_test = train_test_split(X, y, random_state=0)\n"
SCORE = "Ridge().fit(X_train, y_train).score(X_test, y_test)\nseen = dict(sides=(X_train, X_test, y_train, y_test))\n"
SPLITS = {  # the code above the step, and below it
    "shuffled": ("", 'X, y = df[["b"]], df["y"]\n' + SHUFFLED + SCORE),
    "date order": ('df = df.set_index("day")\n', 'X, y = df[["b"]], df["y"]\n' + SHUFFLED + SCORE),
    "date masks": (
        "",
        'train, test = df[df["day"] < "2020-03-01"], df[df["day"] >= "2020-03-01"]\n'
        'X_train, X_test, y_train, y_test = train[["b"]], test[["b"]], train["y"], test["y"]\n' + SCORE,
    ),
    "validation_split": (
        "",
        'model = keras.Sequential()\nmodel.fit(df[["b"]], df["y"], validation_split=0.33)\n'
        "seen = dict(sides=model.sides)\n",
    ),
}


class Sequential:
    """Stands in for Keras, which validates on the last rows and rounds the size of the training side down."""

    def fit(self, X, y, validation_split):
        cut = math.floor(len(X) * (1 - validation_split))
        self.sides = X[:cut], X[cut:], y[:cut], y[cut:]


@pytest.fixture(autouse=True)
def keras(monkeypatch):
    monkeypatch.setitem(sys.modules, "keras", types.SimpleNamespace(Sequential=Sequential))


def seen_by(code, rows):
    return run(Program(code, "seen = {}\n"), rows)


@pytest.mark.parametrize("split", SPLITS)
@pytest.mark.parametrize("step", STEPS)
def test_the_step_learns_from_exactly_the_training_rows(step, split, tmp_path):
    above, below = SPLITS[split]
    before, path = HEAD + above + STEPS[step] + below, str(tmp_path / "train.py")
    after = fix_all([path], Overrides(), {path: read_source(path, before)}, cache=False).changes[0].after.original
    rows = table(steady=False).assign(day=np.random.default_rng(1).permutation(pd.date_range("2020", periods=ROWS)))

    old_labels = seen_by(before, rows)["sides"][2:]
    new_labels = seen_by(after, rows)["sides"][2:]
    if split == "date order":
        assert pd.concat(new_labels).tolist() == rows.sort_values("day")["y"].tolist(), after
        assert len(new_labels[0]) == len(old_labels[0]), after
    else:
        assert all(map(pd.Series.equals, old_labels, new_labels)), after

    is_held_out = rows["y"].isin(new_labels[1])
    rows.loc[is_held_out, "b"] *= 100  # far outside the training range, on both sides
    X_train, X_test, y_train, _ = seen_by(after, rows)["sides"]
    alone = seen_by(HEAD + STEPS[step] + "seen = dict(df=df)\n", rows[~is_held_out])["df"].set_index("y")
    np.testing.assert_allclose(X_train["b"], alone.loc[y_train, "b"], atol=1e-7, err_msg=after)
    assert np.isfinite(X_test["b"]).all(), after
