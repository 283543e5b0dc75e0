"""The laws of the row algebra, and slice bounds against Python's own slices."""

from itertools import product
from types import SimpleNamespace

from hypothesis import given, settings
from hypothesis import strategies as st

from splitlint.domain.data import RowState
from splitlint.domain.numbers import Linear, compute, length
from splitlint.domain.objects import Span
from splitlint.domain.rows import Cut, Overlap, Source, common, narrow, outside, overlap, union, whole, within
from splitlint.domain.site import Site
from splitlint.domain.values import Unknown
from splitlint.flow.effects.rows.slicing import sliced
from splitlint.flow.run import Run
from splitlint.library import Library

seeded = settings(max_examples=150, derandomize=True, database=None, deadline=None)
SITE = Site(type("Script", (SimpleNamespace,), {"__hash__": object.__hash__})(path="a.py", text="", cells=()), 0, 0)

SOURCES = [Source(name, "table", SITE) for name in "ab"]
CUTS = [Cut("random", SITE) for _ in range(4)]
# Independent draws: one row of each source for every combination of sides.
UNIVERSE = list(product(SOURCES, product((0, 1), repeat=len(CUTS))))


@st.composite
def pieces(draw):
    cuts = draw(st.lists(st.sampled_from(CUTS), unique=True, max_size=3))
    return narrow(whole(draw(st.sampled_from(SOURCES))), [(cut, draw(st.integers(0, 1))) for cut in cuts])


row_sets = st.lists(pieces(), min_size=1, max_size=3).map(union)


def members(rows):
    return {
        (source, sides)
        for source, sides in UNIVERSE
        for piece in rows
        if piece.source is source and all(sides[CUTS.index(cut)] == side for cut, side in piece.sides)
    }


@seeded
@given(row_sets, row_sets)
def test_union_holds_the_rows_of_both_in_either_order(a, b):
    assert members(union([a, b])) == members(a) | members(b)
    assert union([a, b]) == union([b, a])
    assert union([a, a]) == a


@seeded
@given(row_sets, row_sets)
def test_overlap_is_symmetric_and_exact_for_independent_draws(a, b):
    assert overlap(a, b) is overlap(b, a) is (Overlap.YES if members(a) & members(b) else Overlap.NO)


@seeded
@given(row_sets, row_sets)
def test_within_outside_and_common_claim_only_what_holds(a, b):
    assert within(a, a)
    assert not within(a, b) or members(a) <= members(b)
    assert not members(outside(a, b)) & members(b)
    assert members(common([a, b])) >= members(a) | members(b)


@seeded
@given(row_sets, st.sampled_from(["random", "position", "equal", "part", "opaque"]))
def test_the_sides_of_a_cut_share_nothing_and_add_up_to_the_whole(rows, kind):
    cut = Cut(kind, SITE)
    first, second = (narrow(rows, [(cut, side)]) for side in (0, 1))
    assert overlap(first, second) is Overlap.NO
    assert within(first, rows)
    assert narrow(first, [(cut, 0)]) == first
    assert members(union([first, second])) == members(rows)


@seeded
@given(pieces(), st.sampled_from(["part", "opaque"]), st.sampled_from(["random", "position", "equal", "part"]))
def test_rows_that_are_picked_in_an_unknown_way_never_provably_meet_an_earlier_side(rows, unknown, known):
    earlier = narrow(rows, [(Cut(known, SITE), 1)])
    assert overlap(narrow(rows, [(Cut(unknown, SITE), 1)]), earlier) is Overlap.UNKNOWN


def test_many_sources_stay_whole_past_the_limit_on_pieces():
    parts = [whole(Source(str(number), "table", SITE)) for number in range(40)]
    assert union(parts) == frozenset().union(*parts)


def expressions(leaves):
    return st.recursive(leaves, lambda inner: st.tuples(inner, st.sampled_from("+-*"), inner), max_leaves=4)


def evaluated(expression, value_of, apply):
    if not isinstance(expression, tuple):
        return value_of(expression)
    left, right = (evaluated(side, value_of, apply) for side in expression[::2])
    return None if left is None or right is None else apply(expression[1], left, right)


def concrete(expression, values):
    return evaluated(expression, lambda leaf: values.get(leaf, leaf), lambda op, a, b: eval(f"({a}){op}({b})"))


def symbolic(expression, names):
    return evaluated(expression, lambda leaf: names[leaf] if leaf in names else Linear.of(leaf), compute)


NAMES = {name: Linear.named(name) for name in "ikw"}
sums = expressions(st.sampled_from([*NAMES, 0, 1, 2, 7]))
counts = st.fixed_dictionaries(dict.fromkeys(NAMES, st.integers(0, 9)))


@seeded
@given(sums, sums, counts)
def test_equality_and_sign_of_expressions_hold_for_all_counts(a, b, values):
    first, second = symbolic(a, NAMES), symbolic(b, NAMES)
    if first is None or second is None or any(not isinstance(symbol, str) for symbol in (first - second).symbols):
        return
    difference = concrete(a, values) - concrete(b, values)
    assert (first - second).replaced({name: Linear.of(value) for name, value in values.items()}).constant == difference
    assert {None: True, 0: difference == 0, 1: difference >= 0, -1: difference <= 0}[(first - second).sign]


def test_spellings_of_one_bound_are_equal():
    assert symbolic((("i", "+", 1), "*", "k"), NAMES) == symbolic((("k", "*", "i"), "+", "k"), NAMES)
    assert symbolic(("k", "-", ("k", "*", 0.2)), NAMES) == symbolic(((0.7, "+", 0.1), "*", "k"), NAMES)


BOUNDS = [None, 30, 80, -20, -60, "k", (0, "-", "k"), ("k", "+", "w"), ("k", "-", "w"), ("n", "-", "k")]
BOUNDS += [("n", "*", share) for share in (0.25, 0.5, 0.75)] + [
    ("n", "-", ("n", "*", 0.25)),
    (("n", "*", 0.5), "-", "w"),
]
slices = st.tuples(st.sampled_from(BOUNDS), st.sampled_from(BOUNDS))
sizes = st.fixed_dictionaries({"n": st.sampled_from([200, 400]), "k": st.integers(20, 150), "w": st.integers(1, 15)})


def abstract_slices(*bounds):
    run = Run(Library())
    data = run.fresh("table", "table", SITE)
    names = {**NAMES, "n": length(data.rows)}

    def bound(expression):
        return None if expression is None else (Unknown(key=symbolic(expression, names)), SITE)

    return [sliced(run, data, Span(bound(lower), bound(upper), None), SITE) for lower, upper in bounds]


@settings(seeded, max_examples=600)
@given(slices, slices, sizes)
def test_slices_overlap_or_not_only_if_real_slices_do(a, b, values):
    first, second = (
        set(range(values["n"])[slice(*(bound and round(concrete(bound, values)) for bound in bounds))])
        for bounds in (a, b)
    )
    left, right = abstract_slices(a, b)
    if first and second:  # code does not train or score on nothing
        assert overlap(left.rows, right.rows) in (Overlap.UNKNOWN, Overlap.YES if first & second else Overlap.NO)
        assert not within(left.rows, right.rows) or first <= second


@seeded
@given(st.sampled_from(BOUNDS[1:]))
def test_a_slice_and_its_complement_are_known_to_be_apart(bound):
    head, tail, every = abstract_slices((None, bound), (bound, None), (None, None))
    assert overlap(head.rows, tail.rows) is Overlap.NO
    assert union([head.rows, tail.rows]) == every.rows


def test_alignment_changes_with_the_rows_or_their_order():
    state = RowState(whole(SOURCES[0]))
    assert state.alignment == state._replace(served_as="loader").alignment
    assert state.alignment != state.realigned().alignment != state.realigned().alignment
    assert state.alignment != state._replace(rows=narrow(state.rows, [(CUTS[0], 0)])).alignment
