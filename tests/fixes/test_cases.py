"""Each case in `cases/` is a script written as a diff: `-` lines are fixed into `+` lines.

Both versions run on synthetic data. A title that ends in a key of `HELD_OUT` is also judged by the oracle. A case
in `withheld.txt` has a finding whose fix must be withheld.
"""

import contextlib
import io
import re
from pathlib import Path
from unittest import mock

import pandas as pd
import pytest
from hypothesis import given, settings
from pipelines import ROWS, Pipeline, leaks, pipelines, table
from sklearn.model_selection import train_test_split

from splitlint.config import Overrides
from splitlint.fixing import fix_all
from splitlint.source import read_source

HEAD = """\
import pandas as pd
from sklearn.linear_model import Ridge
from sklearn.model_selection import cross_val_score, train_test_split
from sklearn.preprocessing import StandardScaler

data = pd.read_csv("data.csv")
"""
HELD_OUT = {"(seeded)": train_test_split(ROWS, random_state=0)[1], "(tail)": ROWS[45:], "(folds)": ROWS[:15]}


def side(listing, marks):
    return "".join(f"{line[2:]}\n" for line in listing.rstrip().split("\n") if line[:1] in marks)


def cases():
    for path in sorted(Path(__file__).with_name("cases").glob("*.txt")):
        for title, listing in re.findall(r"^### (.*)\n((?:(?!### ).*\n)*)", path.read_text(), re.MULTILINE):
            before, after = side(listing, " -"), side(listing, " +")
            assert (before == after) == (path.stem == "withheld"), title
            yield pytest.param(title, before, after, id=f"{path.stem}: {title}")


def fix(code, folder, *extra):
    path = str(folder / "train.py")
    outcome = fix_all([path], Overrides(extend_select=extra), {path: read_source(path, code)}, cache=False)
    assert not outcome.result.crashed, outcome.result.findings
    return outcome.changes[0].after.original if outcome.changes else code, outcome.result.findings


def run(code):
    with mock.patch.object(pd, "read_csv", lambda _: table()), contextlib.redirect_stdout(io.StringIO()):
        exec(code, {})


@pytest.mark.parametrize(("title", "before", "after"), list(cases()))
def test_case(title, before, after, tmp_path):
    extra = ["SPL901", "SPL902"] if "stratify" in title else []
    fixed, left = fix(HEAD + before, tmp_path, *extra)
    assert fixed.partition('"data.csv")\n')[2] == after
    assert bool([finding for finding in left if finding.code != "SPL405"]) == (before == after)
    assert fix(fixed, tmp_path, *extra)[0] == fixed
    if "statsmodels" in before:
        pytest.importorskip("statsmodels")
    run(HEAD + before)
    run(fixed)
    if (held_out := HELD_OUT.get(title.rpartition(" ")[2])) is not None:
        assert leaks(Pipeline(HEAD + before, tuple(held_out)))
        assert not leaks(Pipeline(fixed, tuple(held_out)))


def test_a_split_that_a_fix_repeats_is_not_reported_twice(tmp_path):
    before = """\
data["before"] = data.groupby("d")["y"].shift(1).fillna(0)
data["a"] = data["a"].fillna(data["a"].mean())
X_train, X_test, y_train, y_test = train_test_split(data[["a", "before"]], data["y"], random_state=0)
print(Ridge().fit(X_train, y_train).score(X_test, y_test))
"""
    fixed, left = fix(HEAD + before, tmp_path)
    assert "train_rows" in fixed
    assert [(found.code, fixed.split("\n")[found.span.line - 1][:7]) for found in left] == [("SPL301", "X_train")]


@given(pipelines())
@settings(deadline=None, max_examples=max(settings().max_examples // 4, 1), derandomize=True)
def test_a_fixed_pipeline_runs_and_leaks_only_if_a_finding_remains(tmp_path_factory, pipeline):
    fixed, left = fix(pipeline.code, tmp_path_factory.getbasetemp())
    if fixed != pipeline.code:
        assert not leaks(pipeline._replace(code=fixed)) or left
