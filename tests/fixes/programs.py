"""Seeded, awkward programs with one leaking step each, and a way to run them with the real libraries.

Column `y` tells the rows apart. Only `a` and `b` are learned from, and only `c`, `day` and `kind` decide which rows go
where, so changing `a` and `b` of the held-out rows must leave the training side as it is.
"""

import contextlib
import io
import random
import sys
import textwrap
import types
from typing import NamedTuple
from unittest import mock

import numpy as np
import pandas as pd
from sklearn.preprocessing import StandardScaler

ROWS = 80
HEAD = """\
import numpy as np
import pandas as pd
from sklearn.linear_model import Ridge
from sklearn.model_selection import KFold, train_test_split
from sklearn.preprocessing import StandardScaler
from sklearn.utils import shuffle

"""
LOADS = ['df = pd.read_csv("rows.csv")', 'df = pd.read_csv("rows.csv").set_index("key")']
ROW_STEPS = [
    'df = df.sort_values("day", ascending=False)',
    'df.sort_values("c", inplace=True)',
    "df = df.sort_index(ascending=False)",
    'df = df.dropna(subset=["gaps"])',
    'df.dropna(subset=["gaps"], inplace=True)',
    'df = df[df["c"] > -1]',
    'df = df.query("c < 1.2")',
    "df = df.drop(df.index[:3])",
    "df = df.sample(frac=1, random_state=3)",
    "df = shuffle(df, random_state=1)",
    "df = df.iloc[::-1]",
    "df = df.iloc[5:]",
    'df = df.drop_duplicates("day")',
    'df = df.nlargest(70, "c")',
    'df = pd.concat([df[df["kind"] == 1], df[df["kind"] == 0]])',
    'df = df.merge(pd.DataFrame({"kind": [1, 0], "cost": [2, 3]}), how="right", on="kind")',
    'df = pd.concat(part for _, part in df.groupby("kind"))',
    'df = df.groupby("kind", group_keys=False)[list(df.columns)].apply(lambda part: part.iloc[::-1])',
    'if len(df) > 10:\n    df = df.sort_values("c")',
    "df = df.loc[sorted(df.index, reverse=True)]",
    "df = df.reindex(df.index[::-1])",
    'df = df.iloc[np.argsort(df["c"].values)]',
    "df = df.dropna()",
    'df.drop(df[df["c"] > 1].index, inplace=True)',
    'df = df[df["c"] < 1.5].reset_index(drop=True)',
]
OTHER_STEPS = [
    "df = df.reset_index(drop=True)",
    "df = df.infer_objects()",
    "df.index = df.index[::-1]",
    'df = df.join(pd.get_dummies(df["kind"], prefix="is"), rsuffix="_again")',
    'df["d"] = df["c"] * 2',
    'df["kind"] = 1 - df["kind"]',
    'df["c"] = -df["c"]',
    'df = df.replace({"kind": {0: 1, 1: 0}})',
    "df = df.copy()",
    "backup = df",
    'weights = df["c"].values',
    "print(df.head())",
]
TABLE_LEAKS = [
    'df["a"] = df["a"].fillna(df["a"].median())',
    'middle = df["a"].dropna().median()\ndf["a"] = df["a"].fillna(middle)',
    'df["b"] = df["b"] / df["b"].max()',
    'for name in ["a", "b"]:\n    df[name] = df[name] - df[name].median()',
    'scaler = StandardScaler()\ndf[["a", "b"]] = scaler.fit_transform(df[["a", "b"]])',
    'df["b"] = StandardScaler().fit_transform(df["b"].values.reshape(-1, 1))',
    'def fill(table):\n    table["a"] = table["a"].fillna(table["a"].median())\n    return table\n\ndf = fill(df)',
    'def centre(t):\n    t = t.copy()\n    t["b"] = t["b"] - t["b"].median()\n    return t\n\ndf = centre(df)',
    'df = df[df["b"] > df["b"].median() - 1]',
    'known = df.dropna()\nlow = known["b"].median() - 1\ndf = df[df["b"] > low]',
    'new = pd.read_csv("new.csv")[:9].copy()\nfor t in (df, new):\n    t["a"] = t["a"].fillna(t["a"].median())',
    'def less(t):\n    return t - t.median()\n\ndf["a"] = less(df["a"])\ndf["b"] = less(df["b"])',
    'for name in ["b"]:\n    low = df[name].median() - 1\n    df = df[df[name] > low]',
    'df["a"] = df["a"].fillna(df.groupby("kind")["a"].transform("median"))',
]
INPUTS = [
    'X = df[["a", "b"]].fillna(0)',
    'X = df[["a", "b"]].fillna(0).values',
    'X = df[["b", "a"]].fillna(0).values.tolist()',
]
INPUT_LEAKS = [
    "X = StandardScaler().fit_transform(X)",
    "scaler = StandardScaler()\nX = scaler.fit_transform(X)",
    "raw = X\nscaler = StandardScaler().fit(raw)\nX = scaler.transform(raw)",
    'X = pd.DataFrame(StandardScaler().fit_transform(X), columns=["p", "q"])',
    "X = np.array(X)\nX = StandardScaler().fit_transform(X.reshape(-1, 1)).reshape(-1, 2)",
    "X = np.array(X)\nX = X - np.median(X, axis=0)",
]
INPUT_STEPS = [
    "print(len(X))",
    "X = X * 2",
    "X, y = shuffle(X, y, random_state=2)",
    "X, y = X[::-1], y[::-1]",
    "first = X[:3]",
]
SIDES = "X_train, X_test, y_train, y_test = "
SPLITS = [
    SIDES + "train_test_split(X, y, random_state=0)",
    "seed, share = 7, 0.3\n" + SIDES + "train_test_split(X, y, test_size=share, random_state=seed)",
    SIDES + 'train_test_split(X, y, stratify=df["kind"], random_state=0)',
    SIDES + "train_test_split(X, y, shuffle=False)",
    SIDES + "train_test_split(X, y, random_state=np.random.RandomState(0))",
    "np.random.seed(0)\n" + SIDES + "train_test_split(X, y)\nnoise = np.random.rand()",
    "cut = int(len(X) * 0.7)\n" + SIDES + "X[:cut], X[cut:], y[:cut], y[cut:]",
    'early = (df["c"] < 0.5).values\n' + SIDES + "np.array(X)[early], np.array(X)[~early], y[early], y[~early]",
    "rng = np.random.default_rng(5)\npicked = rng.random(len(X)) < 0.7\n"
    + SIDES
    + "np.array(X)[picked], np.array(X)[~picked], y[picked], y[~picked]\nnoise = rng.random()",
    "np.random.seed(1)\norder = np.random.permutation(len(y))\nkept, held = order[:30], order[30:]\n"
    + SIDES
    + "np.array(X)[kept], np.array(X)[held], y.iloc[kept], y.iloc[held]\nnoise = np.random.rand()",
    "for kept, held in KFold(3).split(X):\n    "
    + SIDES
    + "np.array(X)[kept], np.array(X)[held], y.iloc[kept], y.iloc[held]\n"
    + "    Ridge().fit(X_train, y_train).score(X_test, y_test)",
]
SCORE = "model = Ridge().fit(X_train, y_train)\nscore = model.score(X_test, y_test)"
ALWAYS_READ = ["X_train", "X_test", "y_train", "y_test", "score"]
OPTIONAL = ["df", "X", "y", "raw", "backup", "weights", "first", "middle", "noise"]


class Program(NamedTuple):
    """A script, and one that imports it. Each ends by putting the variables that it reads into `seen`."""

    train: str
    report: str


def program(seed):
    chance = random.Random(seed)

    def some(steps, share):
        return [chance.choice(steps)] if chance.random() < share else []

    is_on_table = chance.random() < 0.5
    steps = [chance.choice(LOADS), *some(ROW_STEPS, 0.6), *some(OTHER_STEPS, 0.3)]
    if is_on_table:
        steps += chance.choice(TABLE_LEAKS), *some(ROW_STEPS, 0.5), *some(OTHER_STEPS, 0.5)
    steps += chance.choice(INPUTS), 'y = df["y"]'
    if not is_on_table:
        steps += chance.choice(INPUT_LEAKS), *some(INPUT_STEPS, 0.4)
    body = "\n".join([*steps, chance.choice(SPLITS), SCORE])
    names = [name for name in OPTIONAL if f"\n{name} = " in f"\n{body}"]
    own, imported = ([name for name in names if chance.random() < 0.2] for _ in range(2))
    if chance.random() < 0.2:
        body = textwrap.indent(f"{body}\nreturn {_dict_of([*ALWAYS_READ, *own])}", "    ")
        return Program(f"{HEAD}def main():\n{body}\n\nseen = main()\n", "seen = {}\n")
    report = f"from train import {', '.join(['model', *imported])}\n\nseen = {_dict_of(imported)}\n"
    return Program(f"{HEAD}{body}\nseen = {_dict_of([*ALWAYS_READ, *own])}\n", report)


SIDE_STEPS = [
    "def prepare(t):\n    return t.fillna(t.median())\n\nX_train, X_test = prepare(X_train), prepare(X_test)",
    'def prepare(t, by=2):\n    t = t.fillna({"a": 0})\n    return t * by - t["b"].median()\n\n'
    "X_train = prepare(X_train)\nX_test = prepare(X_test)",
    "def prepare(t):\n    own = StandardScaler()\n    return own.fit_transform(t.fillna(0))\n\n"
    "X_train = prepare(X_train)\nX_test = prepare(X_test)",
]
SCALINGS = ["X = StandardScaler().fit_transform(X)", "scaler = StandardScaler().fit(X)\nX = scaler.transform(X)"]
SEARCH = 'search = GridSearchCV(Ridge(), {"alpha": [1.0, 50.0]}, cv=3).fit(X, y)\nresult = '
VALIDATIONS = [
    "result = cross_val_score(Ridge(), X, y, cv=3)",
    SEARCH + "Ridge(**search.best_params_).fit(X, y).coef_",
    "def rate(model, X, y):\n    return cross_val_score(model, X, y, cv=3)\n\nresult = rate(Ridge(), X, y)",
    SEARCH + "search.best_estimator_.coef_",
    SEARCH + "search.predict(X[:5])",
    SEARCH + '[search.score(X, y), search.best_params_["alpha"], *search.cv_results_["mean_test_score"]]',
    "result = np.zeros(len(X))\nfor alpha in (1, 9):\n    for kept, held in KFold(3).split(X):\n"
    "        result[held] += Ridge(alpha).fit(X[kept], y.iloc[kept]).predict(X[held])",
]
LATER_READERS = ["later = 0", "later = Ridge().fit(X, y).coef_", "later = X[:3]", "later = len(X)"]
SAMPLERS = ["X, y = RandomOverSampler().fit_resample(X, y)", "copier = SMOTE()\nX, y = copier.fit_resample(X, y)"]


def program_with_readers(seed):
    """A leak into folds, a sampler, or a function for each side. Its classes are even, so a sampler adds nothing."""
    chance = random.Random(seed)
    inputs, later = 'X, y = df[["a", "b"]].fillna(0), df["kind"]', chance.choice(LATER_READERS)
    split = SIDES + "train_test_split(X, y, stratify=y, random_state=0)"
    scored = [SCORE, "result = [score, *np.ravel(X_test), *y_train]"]
    steps = chance.choice(
        [
            [inputs, chance.choice(SCALINGS), chance.choice(VALIDATIONS), later],
            [inputs, chance.choice(SCALINGS), chance.choice(VALIDATIONS), later],
            [inputs, chance.choice(SAMPLERS), *chance.sample([split, later], 2), *scored],
            [inputs.replace(".fillna(0)", ""), split, chance.choice(SIDE_STEPS), *scored, "later = X"],
        ]
    )
    imports = "from imblearn.over_sampling import SMOTE, RandomOverSampler"
    head = HEAD.replace("KFold,", "GridSearchCV, KFold, cross_val_score,")
    body = "\n".join([imports, chance.choice(LOADS), *steps, f"seen = {_dict_of(['result', 'later'])}\n"])
    return Program(head + body, "seen = {}\n")


def _dict_of(names):
    return "{" + ", ".join(f'"{name}": {name}' for name in names) + "}"


def table(*, steady):
    """Unsorted rows with gaps. In a `steady` table, any large part has the same median and maximum as the whole."""
    draw = np.random.default_rng(0)
    rows = pd.DataFrame({name: draw.normal(size=ROWS) for name in ("a", "b", "c", "gaps")})
    if steady:
        rows[["a", "b"]] = np.where(draw.random((ROWS, 2)) < 0.8, 3.0, -rows[["a", "b"]].abs())
    rows.loc[::9, "a"] = rows.loc[::13, "gaps"] = np.nan
    return rows.assign(
        key=draw.permutation(ROWS) + 100,
        day=draw.integers(0, 400, ROWS),
        kind=np.arange(ROWS) % 2,
        y=draw.permutation(ROWS),
    )


def run(scripts, rows):
    """What both scripts have read at their end."""
    module, report = types.ModuleType("train"), {}
    with mock.patch.object(pd, "read_csv", lambda _: rows.copy()), contextlib.redirect_stdout(io.StringIO()):
        exec(scripts.train, vars(module))
        with mock.patch.dict(sys.modules, train=module):
            exec(scripts.report, report)
    return module.seen | {f"report.{name}": value for name, value in report["seen"].items()}


def constant_scaler():
    """Make every `StandardScaler` learn the same, whichever rows it is given."""
    fit = StandardScaler.fit

    def fit_on_constants(self, X, y=None):
        fit(self, X)
        self.mean_, self.scale_ = np.full(self.n_features_in_, 2.0), np.full(self.n_features_in_, 5.0)
        return self

    return mock.patch.object(StandardScaler, "fit", fit_on_constants)
