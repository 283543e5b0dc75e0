"""The count of unknown choices behind a leak does not depend on where their symbols lie in memory."""

from itertools import permutations

from splitlint.domain.branches import choices_needed


def test_count_is_the_same_however_the_symbols_hash():
    counts = {
        choices_needed(
            [((a, 0), (b, 0)), ((a, 0), (b, 1)), ((a, 1), (b, 0)), ((a, 1), (b, 1), (c, 0)), ((a, 1), (b, 1), (c, 1))]
        )
        for a, b, c in permutations(range(3))
    }
    assert counts == {0}
