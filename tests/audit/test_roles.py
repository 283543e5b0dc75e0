import numpy as np
import polars as pl
import pytest
from audit_samples import visits


def test_shared_entities_with_the_rows_that_they_cover(audit):
    run = audit("--group", "who", train="who,x\nA,1\nb,2\n,3\n", test="who,x\na,4\n A,5\nA,6\n,7\n")
    assert "1 of its 2 `who` values with train.csv, covering 2 of 4 rows (50.0%)" in run.only("SPL703")["message"]
    assert "lack of `who`: 2 rows" in run.text


def test_long_ids_keep_all_their_digits(audit):
    rows = "who,x\n1234567890123456789012{},{}\n"
    assert audit("--group", "who", train=rows.format(1, 1), test=rows.format(2, 2)).codes == []


@pytest.mark.parametrize(
    ("start", "late"),
    [("2024-03-04", 0), ("2024-03-03", 1), ("2024-03-02T01:00:00+02:00", 2), ("1 Mar 2024", 3), ("03.03.2024", 1)],
)
def test_training_rows_at_or_after_the_first_held_out_row(audit, start, late):
    run = audit("--time", "day", train="day,x\n2024-03-01,1\n2024-03-02,2\n2024-03-03,3\n", test=f"day,x\n{start},4\n")
    assert [f"{late} of 3 rows" in finding["message"] for finding in run.findings] == [True] * bool(late)


def test_an_ambiguous_date_needs_a_format(audit):
    tables = {"train": "day,x\n01/02/2024,1\n", "test": "day,x\n02/01/2024,2\n"}
    run = audit("--time", "day", **tables)
    assert run.status == 2
    assert "`01/02/2024` at train.csv:2" in run.text
    assert audit("--time", "day", "--date-format", "%d/%m/%Y", **tables).codes == ["SPL704"]
    assert audit("--time", "day", "--date-format", "%m/%d/%Y", **tables).codes == []


def test_one_input_settles_the_order_of_day_and_month_for_the_other(audit):
    assert audit("--time", "day", train="day,x\n01/20/2024,1\n", test="day,x\n02/01/2024,2\n").codes == []


def test_a_value_that_is_no_date_is_named(audit):
    run = audit("--time", "day", train="day,x\n2024-01-01,1\nsoon,2\n", test="day,x\n2024-02-01,3\n")
    assert run.status == 2
    assert "`soon` at train.csv:3" in run.text


@pytest.mark.parametrize(("radius", "codes"), [("2.3", ["SPL705"]), ("2.2", [])])
def test_distance_across_the_date_line(audit, radius, codes):
    tables = {"train": "lat,lon\n0,179.99\n50,8\n", "test": "lat,lon\n0,-179.99\n-50,8\n"}
    assert audit("--coordinates", "lat,lon", "--radius", radius, **tables).codes == codes


def test_swapped_coordinates(audit):
    run = audit("--coordinates", "x,y", "--radius", "1", train="x,y\n139.7,35.7\n", test="x,y\n135.5,34.7\n")
    assert run.status == 2
    assert "not a latitude" in run.text


LABEL, MEASURE = pl.col("label"), pl.col("measure_1")


@pytest.mark.parametrize(
    ("target", "proxy"),
    [
        ("label", pl.when(LABEL == 1).then(pl.lit("treated")).otherwise(pl.lit("sent home"))),
        ("label", pl.when(LABEL == 1).then(MEASURE)),
        ("label", LABEL * 200 + MEASURE),
        ("label", pl.when(pl.col("id") % 200 == 0).then(1 - LABEL).otherwise(LABEL)),
        ("measure_1", (MEASURE / 20).exp()),
    ],
)
def test_a_column_that_gives_the_label_away(audit, target, proxy):
    table = visits(1000).with_columns(proxy=proxy)
    finding = audit("--target", target, train=table[:800], test=table[800:]).only("SPL706")
    assert finding["message"].startswith(f"`proxy` alone predicts `{target}`")


def test_a_rare_label_is_not_predicted_by_always_saying_no(audit):
    table = visits(3000).with_columns(label=np.random.default_rng(5).random(3000) < 0.01)
    assert audit("--target", "label", train=table[:2400], test=table[2400:]).codes == []


def test_class_shares_are_a_note(audit):
    table = visits(1000).drop("seen").sort("label")
    run = audit("--target", "label", train=table[:800], test=table[800:])
    assert (run.status, run.codes) == (0, ["SPL707"])
    assert "but 0.0% of test.csv" in run.only("SPL707")["message"]


def test_roles_come_from_the_config_where_the_data_has_them(audit, tmp_path):
    (tmp_path / "pyproject.toml").write_text('[tool.splitlint.columns]\ngroup = ["shop", "who"]\ntime = ["at", "day"]')
    assert audit(train="who,day\na,2\n", test="who,day\na,1\n").codes == ["SPL703", "SPL704"]


def test_a_missing_column_lists_those_that_exist(audit):
    run = audit("--group", "patient", train="who,day\na,2\n", test="who,day\na,1\n")
    assert run.status == 2
    assert "train.csv has no column `patient`. Its columns are `who`, `day`" in run.text


def test_a_split_column(audit):
    table = "who,part\na,Test\na,train\nb,train\nc,valid\n"
    finding = audit("--split-column", "part", "--group", "who", all=table).only("SPL703")
    assert finding["message"].startswith("part=test shares 1 of its 1")


def test_a_split_column_without_train_needs_the_value(audit):
    table = "who,fold\na,0\na,1.0\n"
    assert "--train-value" in audit("--split-column", "fold", all=table).text
    assert audit("--split-column", "fold", "--train-value", "1", "--group", "who", all=table).codes == ["SPL703"]
