"""Copies that one column, or the look of chance, could hide; and ids."""

import numpy as np
import polars as pl
import pytest
from audit_samples import visits

TABLE = visits(300).drop("id", "patient_id", "seen")


def orders(rows):
    """Few kinds of order, so that most rows equal another by chance."""
    random = np.random.default_rng(0)
    columns = {name: random.integers(size, size=rows) for name, size in (("product", 20), ("qty", 4), ("country", 5))}
    return pl.DataFrame({"order_id": random.permutation(rows) + 10_000, **columns})


@pytest.mark.parametrize(
    ("training", "held_out"),
    [
        (pl.lit("train"), pl.lit("test")),
        (pl.lit(False), pl.lit(True)),
        (pl.int_range(pl.len()) % 4, pl.lit(4)),
        (pl.format("train/{}.png", pl.int_range(pl.len())), pl.format("test/{}.png", pl.int_range(pl.len()))),
    ],
)
def test_a_column_that_marks_the_side_hides_nothing(audit, training, held_out):
    train = TABLE[:200].with_columns(part=training)
    run = audit(train=train, test=TABLE[190:].with_columns(part=held_out))
    assert "10 of 110 rows" in run.only("SPL701")["message"]
    assert "only marks the side: `part`" in run.text
    assert audit(train=train, test=TABLE[200:].with_columns(part=held_out)).codes == []


def test_a_new_category_is_no_mark(audit):
    train = TABLE[:200].with_columns(city=pl.int_range(pl.len()) % 4)
    assert audit(train=train, test=TABLE[:1].with_columns(city=9)).codes == []


@pytest.mark.parametrize(("label", "options"), [("sick", ["--target", "sick"]), ("label", [])])
def test_a_copy_with_another_label_is_reported_as_such(audit, label, options):
    test = pl.concat([TABLE[200:], TABLE[:3], TABLE[3:8].with_columns(label=1 - pl.col("label"))])
    run = audit(*options, train=TABLE[:200].rename({"label": label}), test=test.rename({"label": label}))
    same, relabelled = (finding["message"] for finding in run.findings)
    assert "3 of 108 rows" in same
    assert "5 of 108 rows (4.6%) with train.csv under another label" in relabelled


def test_another_label_in_a_coarse_table_is_chance(audit):
    table = orders(2000).with_columns(label=np.random.default_rng(1).integers(2, size=2000))
    assert audit("--target", "label", train=table[:1600], test=table[1600:]).codes == []


@pytest.mark.parametrize("copies", [1, 200])
def test_a_shared_unique_id_turns_chance_into_a_copy(audit, copies):
    table = orders(2200)
    run = audit(train=table[:2000], test=table[2000 - copies :])
    assert run.codes == ["SPL701"]
    assert f"shares {copies} of" in run.findings[0]["message"]
    assert audit(train=table[:2000], test=table[2000:]).codes == []


def test_row_numbers_that_start_again_are_no_evidence(audit):
    table = orders(2200).drop("order_id")
    sides = {"train": table[:2000], "test": table[2000:]}
    run = audit(**{name: side.sort(pl.all()).with_row_index() for name, side in sides.items()})
    assert (run.codes, "check with" in run.text) == ([], False)


@pytest.mark.parametrize(
    ("training", "held_out", "is_shared"),
    [
        ("aB3x", "Ab3X", False),
        ("1.1", "1.10", False),
        ("007", "7", False),
        ("12e3", "12000", False),
        ("aB3x", " aB3x ", True),
        ("7", "7.0", True),
        ("2024-01-20", "20.01.2024", True),
        ("0a1b2c3d-0000-4000-8000-00000000000f", "0A1B2C3D-0000-4000-8000-00000000000F", True),
    ],
)
def test_ids_compare_exactly_and_lookalikes_are_counted(audit, training, held_out, is_shared):
    run = audit("--group", "code", train=f"code,x\n{training},1\n", test=f"code,x\n{held_out},2\n")
    assert run.codes == ["SPL703"] * is_shared
    assert ("only case or spelling" in run.text) != is_shared


def test_a_shared_id_is_pointed_out_until_an_option_names_it(audit):
    table = TABLE.with_columns(customer_id=pl.int_range(pl.len()) % 50)
    sides = {"train": table[:200], "test": table[200:]}
    run = audit(**sides)
    assert run.status == 0
    assert "100 of 100 rows (100.0%) share their `customer_id` with training" in run.text
    named = audit("--group", "customer_id", **sides)
    assert (named.codes, "check with" in named.text) == (["SPL703"], False)
