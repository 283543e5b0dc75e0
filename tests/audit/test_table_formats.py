"""Tables as pandas and Spark save them. The held-out table has 20 rows, of which the last 3 are copies."""

from pathlib import Path

import numpy as np
import pandas as pd
import polars as pl
import pytest

RANDOM = np.random.default_rng(0)
TABLE = pd.DataFrame({"a": RANDOM.random(80), "b": RANDOM.random(80) * 100, "site": RANDOM.choice(["x y", "z"], 80)})
TRAIN, TEST = TABLE[:63], pd.concat([TABLE[63:], TABLE[:3]])


def copies(run):
    finding = run.only("SPL701")
    assert "3 of 20 rows" in finding["message"]
    assert "equal in 3 columns" in finding["message"]
    return finding


@pytest.mark.parametrize("indent", [0, 2])
@pytest.mark.parametrize("orient", [None, "records", "index", "split", "table"])
def test_pandas_json(audit, orient, indent):
    TEST.to_json("test.json", orient=orient, indent=indent)
    assert copies(audit("test.json", train=TRAIN.to_csv(index=False)))["line"] == 18


@pytest.mark.parametrize("name", ["test.csv.gz", "test.CSV.bz2", "test.csv.xz", "test.jsonl.gz"])
def test_compressed_files(audit, name):
    if "jsonl" in name:
        TEST.to_json(name, orient="records", lines=True)
    else:
        TEST.to_csv(name, index=False)
    assert copies(audit(name, train=TRAIN.to_csv(index=False)))["line"] == 18 + ("jsonl" not in name)


def test_partitioned_parquet(audit):
    pl.DataFrame(TEST.to_dict("list")).write_parquet("test", partition_by="site")
    for part in Path("test").rglob("*.parquet"):  # as Spark leaves it
        pl.read_parquet(part.read_bytes()).drop("site", strict=False).write_parquet(part)
    Path("test/_SUCCESS").touch()
    finding = copies(audit("test", train=TRAIN.to_csv(index=False)))
    assert pl.read_parquet(finding["path"])["a"][finding["line"] - 1] in set(TRAIN["a"])


@pytest.mark.parametrize("others", ["", 'item 9" z,4\n', '"a, b",4\n"two\nlines",5\nitem 9" z,6\n'])
def test_a_quotation_mark_within_a_field_is_text(audit, others):
    test = f'name,price\nplain,1.5\n{others}item 7" x,3.25\nlast,2\n'
    run = audit(train='name,price\n"item 7"" x",3.25\nother,9\n', test=test)
    assert run.only("SPL701")["line"] == 3 + others.count("\n")


@pytest.mark.parametrize(
    ("name", "content", "cause"),
    [
        ("t.json", "[[1, 2], [3, 4]]", "no table with column names"),
        ("t.json", '{"0": 1.5, "1": 2.5}', "no table with column names"),
        ("t.json", '[\n{"a": 1},\n{"a" 2}]', "t.json:3 is not valid JSON"),
        ("t.json", "[]", "has no rows"),
        ("t.csv.gz", "a,b\n", "cannot be decompressed"),
    ],
)
def test_bad_input_names_its_cause(audit, name, content, cause):
    Path(name).write_text(content)
    run = audit(name, train="a,b\n1,2\n")
    assert (run.status, cause in run.text) == (2, True)
