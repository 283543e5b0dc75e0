"""Entries and column names from a project's configuration, from the TOML to the findings."""

import corpus
import pytest

from splitlint.config import ConfigError

START = """\
import pandas as pd
from sklearn.linear_model import LogisticRegression
from sklearn.model_selection import cross_val_score, train_test_split
from sklearn.preprocessing import StandardScaler
import acme

df = pd.read_csv("rows.csv")
X, y = df.drop(columns="y"), df["y"]
"""
SPLIT = "a, b, ya, yb = train_test_split(X, y, random_state=0)\n"
TRAIN = "model = LogisticRegression().fit(a, ya)\nprint(model.score(b, yb))\n"
LAGGED = """\
df["day"] = pd.to_datetime(df["day"])
df = df.sort_values("day")
df["before"] = df["y"].shift(1)
"""
SEARCH = """\
best = 0
for c in [0.1, 1, 10]:
    model = LogisticRegression(C=c).fit(X_train, y_train)
    gain = acme.lift(model.predict(X_test))
    if gain > best:
        best, best_c = gain, c
print(best)
"""

# The table, its line, the program, and the codes without and with that line.
CASES = {
    "splitter": (
        "api",
        '"acme.holdout" = { role = "splits", args = { seed = "seed", held = "share" } }',
        LAGGED + 'a, b, ya, yb = acme.holdout(df[["before"]], df["y"], share=0.2, seed=0)\n' + TRAIN,
        [],
        ["SPL301"],
    ),
    "folds": (
        "api",
        '"acme.Folds" = { role = "folds", traits = ["random"] }',
        LAGGED + 'print(cross_val_score(LogisticRegression(), df[["before"]], df["y"], cv=acme.Folds(5)))\n',
        [],
        ["SPL302"],
    ),
    "function that learns": (
        "api",
        '"acme.whiten" = { role = "standardises", args = { data = "frame@0" } }',
        "X = acme.whiten(frame=X)\n" + SPLIT + TRAIN,
        [],
        ["SPL101"],
    ),
    "stateless transformer": (
        "api",
        '"acme.{HashVectorizer, Clipper}" = "stateless"',
        "X = acme.HashVectorizer().fit_transform(X)\n" + SPLIT + TRAIN,
        ["SPL101"],
        [],
    ),
    "selector": (
        "api",
        '"acme.TopK" = { role = "learns", kind = "selection", traits = ["supervised"] }',
        "X = acme.TopK(5).fit_transform(X, y)\n" + SPLIT + TRAIN,
        ["SPL101"],
        ["SPL102"],
    ),
    "scorer": (
        "api",
        '"acme.lift" = "scores"',
        "X_train, X_test, y_train, y_test = train_test_split(X, y, random_state=0)\n" + SEARCH,
        [],
        ["SPL401"],
    ),
    "function of the project": (
        "api",
        'whiten = "standardises"',
        "def whiten(frame):\n    return acme.native(frame)\nX = whiten(X)\n" + SPLIT + TRAIN,
        [],
        ["SPL101"],
    ),
    "methods of an undescribed class": (
        "api",
        '"acme.Norm.adapt_to" = "fit"\n"acme.Norm.apply_to" = "transform"',
        "norm = acme.Norm()\nnorm.adapt_to(X)\nX = norm.apply_to(X)\n" + SPLIT + TRAIN,
        [],
        ["SPL101"],
    ),
    "methods of a class of the project": (
        "api",
        '"Norm.adapt_to" = "fit"\n"Norm.apply_to" = "transform"',
        "class Norm(acme.Native):\n    pass\nnorm = Norm()\nnorm.adapt_to(X)\nX = norm.apply_to(X)\n" + SPLIT + TRAIN,
        [],
        ["SPL101"],
    ),
    "method of tables": (
        "api",
        '"pandas.DataFrame.whiten" = "standardises"',
        "X = X.whiten()\n" + SPLIT + TRAIN,
        [],
        ["SPL101"],
    ),
    "method by its bare name": ("api", 'whiten = "standardises"', "X = X.whiten()\n" + SPLIT + TRAIN, [], ["SPL101"]),
    "method of an unknown object by its bare name": (
        "api",
        'whiten = "standardises"',
        "X = acme.connect().whiten(X)\n" + SPLIT + TRAIN,
        [],
        ["SPL101"],
    ),
    "hook of an inherited method": (
        "api",
        '"acme.Job" = "model"\n"acme.Job.run" = { role = "fit", from_hooks = { data = "rows" } }',
        "class Job(acme.Job):\n    def rows(self):\n        return X\n"
        + SPLIT
        + "job = Job()\njob.run()\nprint(job.score(b, yb))\n",
        [],
        ["SPL201"],
    ),
    "argument that decides": (
        "api",
        '"acme.scale" = [{ when = { "by@1" = "column" }, role = "standardises" }, "keeps"]',
        'acme.scale(X, "row")\nX = acme.scale(X, "column")\n' + SPLIT + TRAIN,
        [],
        ["SPL101"],
    ),
    "override": (
        "api",
        '"sklearn.preprocessing.StandardScaler" = "stateless"',
        "X = StandardScaler().fit_transform(X)\n" + SPLIT + TRAIN,
        ["SPL101"],
        [],
    ),
    "group": ("columns", 'group = ["tile"]', SPLIT + TRAIN, [], ["SPL601"]),
    "time": ("columns", 'time = ["tick"]', 'print(df["tick"].max())\n' + SPLIT + TRAIN, [], ["SPL301"]),
    "label": ("columns", 'label = ["refunded"]', 'X = df[["age", "refunded"]]\n' + SPLIT + TRAIN, [], ["SPL501"]),
}


def codes(folder, config, program=""):
    return sorted(spot.code for spot in corpus.lint({"pyproject.toml": config, "train.py": START + program}, folder))


@pytest.mark.parametrize(("table", "line", "program", "before", "after"), CASES.values(), ids=CASES)
def test_an_entry_changes_the_findings(tmp_path, table, line, program, before, after):
    assert codes(tmp_path / "plain", "", program) == before
    assert codes(tmp_path / "told", f"[tool.splitlint.{table}]\n{line}\n", program) == after


@pytest.mark.parametrize(
    ("line", "message"),
    [
        ('api.f = "split_s"', "unknown role of `f`: `split_s`; did you mean"),
        ("api.f = 3", "`f` must be a role or a table"),
        ('api.acme.holdout = "splits"', "put quotes around a dotted name"),
        ('api.f = { kind = "table" }', "`f` needs a `role`"),
        ('api.f = { role = "splits", trait = [] }', "did you mean `traits`"),
        ('api.f = { role = "splits", traits = "grouped" }', "`traits` must be a list"),
        ('api.f = { role = "splits", traits = ["groupd"] }', "did you mean `grouped`"),
        ('api.f = { role = "splits", args = { sead = "s" } }', "did you mean `seed`"),
        ('api.f = { role = "splits", args = { seed = "s@x" } }', "`s@x` is not of the form"),
        ('api.f = { role = "splits", args = { shuffle = "mix=True" } }', "written as JSON"),
        ('api.f = { role = "splits", args = { seed = 2 } }', "in `f`, `2` is not of the form"),
        ('api."acme.{f" = "splits"', "is not a name such as"),
        ('api.f = { role = "splits", kind = "nmed" }', "did you mean `named`"),
        ('api.f = { role = "fit", calls = ["setup(fit)"] }', "is not a hook such as"),
        ('api.f = { role = "fit", from_hooks = { date = "rows" } }', "did you mean `data`"),
        ('api.f = { role = "keeps", when = { how = "a" } }', "every table but the last has `when`"),
        ('columns.groups = ["a"]', "mean `group`"),
        ('columns.group = "a"', "group: Expected a list"),
    ],
)
def test_a_bad_entry_stops_the_check_and_says_why(tmp_path, line, message):
    with pytest.raises(ConfigError, match=message):
        codes(tmp_path, f"[tool.splitlint]\n{line}\n")
