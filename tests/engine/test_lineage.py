"""The same step on the same columns is the same value."""

from splitlint.domain.lineage import CONTRAST, Assigned, Unlisted, computed, descends, root


def test_one_step_on_the_same_columns_gives_one_token():
    assert computed("sum", ["a", "b"]) is computed("sum", ["b", "a"])
    assert computed("sum", ["a", "b"]) is not computed("sum", ["a", "c"])
    assert computed("sum", ["a", "b"]) is not computed("product", ["a", "b"])


def test_a_relative_change_is_the_contrast_of_its_two_columns():
    change = computed(CONTRAST, ["close", "open"])
    assert computed(CONTRAST, [change, "open"]) is change
    assert computed(CONTRAST, [change, "volume"]) is not change


def test_copies_of_a_column_share_its_oldest_token():
    first, second = Assigned(), Assigned()
    assert root(frozenset((second, first))) is first
    assert root(frozenset((second, first, "price"))) == "price"
    assert root(frozenset()) is None


def test_a_total_of_all_columns_descends_from_those_that_were_not_dropped():
    parents = frozenset((Unlisted(frozenset(("id",))),))
    assert descends(parents, frozenset(("price",)))
    assert not descends(parents, frozenset(("id",)))
