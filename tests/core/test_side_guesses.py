"""Words that show two sides to differ, or a best score to be no estimate."""

import pytest

from splitlint.guesses.doubles import made_of
from splitlint.guesses.figures import names_an_upper_bound
from splitlint.guesses.loaders import is_a_bound, write_other_fields


@pytest.mark.parametrize(
    ("argument", "expected"), [("'2016-7-2'", True), ("800", True), ("root", False), ("'a1'", False)]
)
def test_dates_and_numbers_are_bounds(argument, expected):
    assert is_a_bound(argument) is expected


def test_other_items_of_a_record_are_other_fields():
    assert write_other_fields("a.write(join(clicks[:-2]))", "b.write(join(clicks[:-2]) + clicks[-2])")
    assert not write_other_fields("a.write(join(clicks[:-2]))", "b.write(join(clicks[:-2]))")
    assert not write_other_fields("rows.to_csv(paths['train'])", "rows.to_csv(paths['test'])")


def test_only_an_oracle_is_an_upper_bound():
    assert names_an_upper_bound('print("oracle accuracy", best)')
    assert not names_an_upper_bound('print("best accuracy", best)')


def test_a_builder_that_is_given_a_path_names_no_side():
    assert made_of("build_test_loader(path)", "")[0] is None
    assert made_of("get_test_loader()", "")[0] == "test"
