"""The laws of the join, and of the guards that it keeps."""

from itertools import product

from hypothesis import given, settings
from hypothesis import strategies as st

from splitlint.domain.alternatives import Alternative, Either, possible_values
from splitlint.domain.branches import Equals, choices_needed, compatible, simplified
from splitlint.domain.columns import Table
from splitlint.domain.data import Data, RowState
from splitlint.domain.rows import Cut, Overlap, Source, narrow, overlap, whole
from splitlint.domain.site import Site
from splitlint.domain.taints import Lagged
from splitlint.domain.values import Const
from splitlint.flow.join import MAX_ALTERNATIVES, join, one_of, settled
from splitlint.flow.run import Run
from splitlint.library import Library

seeded = settings(derandomize=True, deadline=None, database=None)
SITE = Site(None, 0, 0)
ALL = whole(Source("data.csv", "table", SITE))
CUTS = [Cut("random", SITE) for _ in range(MAX_ALTERNATIVES)]
PARTS = [ALL, *(narrow(ALL, [(cut, side)]) for cut in CUTS for side in (0, 1))]
FLAGS = "abc"
RUNS = [tuple(zip(FLAGS, arms, strict=True)) for arms in product((0, 1), repeat=len(FLAGS))]


def data(part, taint=0):
    return Data(RowState(PARTS[part]), Table.unknown(frozenset([Lagged(SITE, (taint,))])))


tables = st.builds(data, st.integers(0, 3), st.integers(0, 3))
texts = st.sampled_from(["train", "test", "valid", None]).map(Const)
arms = st.one_of(st.lists(tables, min_size=1, max_size=6), st.lists(texts, min_size=1, max_size=6))
guards = st.dictionaries(st.sampled_from(FLAGS), st.integers(0, 1)).map(lambda arms: tuple(arms.items()))


def meaning(value):
    return {(each.rows, each.taints) if isinstance(each, Data) else each.value for each in possible_values(value)}


def joined(values, run=None):
    return one_of(run or Run(Library()), enumerate(values), SITE)


def in_run(value, run):
    return [each for _, each in value.under(run)] if isinstance(value, Either) else [value]


@seeded
@given(arms, st.randoms(use_true_random=False))
def test_the_order_of_the_arms_does_not_matter(values, random):
    assert meaning(joined(values)) == meaning(joined(random.sample(values, len(values))))


@seeded
@given(arms, st.integers(1, 5))
def test_the_nesting_of_the_arms_does_not_matter(values, at):
    nested = [joined(part) for part in (values[:at], values[at:]) if part]
    assert meaning(joined(nested)) == meaning(joined(values))


@seeded
@given(arms)
def test_joining_a_value_with_itself_changes_nothing(values):
    value = joined(values)
    assert joined([value, value]) is value


@seeded
@given(st.lists(tables, min_size=len(RUNS), max_size=len(RUNS)))
def test_each_run_keeps_its_own_rows_and_its_taints(values):
    result = join(Run(Library()), list(map(Alternative, RUNS, values)), SITE)
    for run, value in zip(RUNS, values, strict=True):
        assert {each.rows for each in in_run(result, run)} == {value.rows}
        assert all(each.taints >= value.taints for each in in_run(result, run))


@seeded
@given(st.sets(st.integers(0, len(PARTS) - 1), min_size=MAX_ALTERNATIVES + 1))
def test_widening_keeps_every_taint_claims_no_part_and_leaves_a_gap(parts):
    run, values = Run(Library()), [data(part, part) for part in sorted(parts)]
    widened = joined(values, run)
    assert all(widened.taints >= value.taints for value in values)
    assert {overlap(widened.rows, part) for part in PARTS[1:]} == {Overlap.UNKNOWN}
    assert [gap.reason for gap in run.trace.gaps] == ["limit"]


def test_two_sides_that_are_settled_apart_are_not_known_to_overlap():
    run = Run(Library())
    first, second = (settled(run, joined([data(1), data(2)], run), SITE) for _ in range(2))
    assert overlap(first.rows, second.rows) is Overlap.UNKNOWN


@seeded
@given(st.lists(guards, max_size=8))
def test_simplified_guards_hold_in_the_same_runs(branches):
    def runs(some):
        return {run for run in RUNS if any(compatible(run, branch) for branch in some)}

    assert runs(simplified(branches)) == runs(branches)
    assert len(simplified(branches)) <= len(branches)


@seeded
@given(guards, guards)
def test_branches_are_compatible_where_one_run_takes_both(a, b):
    assert compatible(a, b) == any(set(a) <= set(run) and set(b) <= set(run) for run in RUNS)


def test_a_symbol_equals_one_constant_at_most():
    train, test = Equals("mode", "train"), Equals("mode", "test")
    assert not compatible(((train, 0),), ((test, 0),))
    assert compatible(((train, 1),), ((test, 1),))
    assert compatible(((train, 0),), ((Equals("other", "test"), 0),))


def test_a_choice_is_needed_unless_another_arm_of_it_does_as_well():
    assert choices_needed([(("a", 0), ("b", 0)), (("a", 1), ("b", 1))]) == 2
    assert choices_needed([(("a", 0), ("b", 0)), (("a", 0), ("b", 1))]) == 1
    assert choices_needed([(("a", 0),), (("a", 1),)]) == 0
