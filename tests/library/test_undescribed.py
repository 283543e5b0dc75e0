"""What the library data does not describe is a blind spot, never a silent guess."""

import pytest

from splitlint.check import check

SCRIPT = """\
import sqlite3

import acme
import duckdb
import pandas as pd
from sklearn.linear_model import Ridge
from sklearn.model_selection import train_test_split

df = {}
train, test = train_test_split(df, random_state=0)
print(Ridge().fit(train[["a"]], train["y"]).score(test[["a"]], test["y"]))
"""


@pytest.mark.parametrize(
    ("rows", "kinds"),
    [
        ('pd.read_csv("a.csv").dropna()', []),
        ('acme.clean(pd.read_csv("a.csv"))', ["call"]),
        ('pd.read_csv("a.csv").cleaned()', ["call"]),
        ('pd.read_sql("SELECT * FROM a", "sqlite:///a.db")', ["query"]),
        ('duckdb.sql("SELECT * FROM a").df()', ["query"]),
        ('pd.DataFrame(sqlite3.connect("a.db").execute("SELECT * FROM a").fetchall())', ["query"]),
    ],
)
def test_the_kind_of_blind_spot(tmp_path, rows, kinds):
    (tmp_path / "train.py").write_text(SCRIPT.format(rows))
    result = check([str(tmp_path)], cache=False)
    assert [spot.kind for spot in result.map.blind_spots] == kinds
    assert result.findings == []
