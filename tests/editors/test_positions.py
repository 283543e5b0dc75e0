import pytest

from splitlint.frontends.server.drift import Drift
from splitlint.frontends.server.positions import offset


@pytest.mark.parametrize(("encoding", "character"), [("utf-8", 10), ("utf-16", 7), ("utf-32", 6)])
def test_offset_counts_in_the_editors_units(encoding, character):
    text = 'a\fb\r\nc\r"é😀"; y\n'
    assert text[offset(text, 2, character, encoding)] == "y"


def test_offset_stops_at_the_ends():
    assert offset("ab\r\ncd", 0, 99, "utf-16") == 2
    assert offset("ab\r\ncd", 9, 0, "utf-16") == 6


@pytest.mark.parametrize(
    ("new", "expected"),
    [
        ("first\nb = fit(a)\nlast", (1, 4)),
        ("if\n\nfirst\nb = fit(a)\nlast", (3, 4)),
        ("first\nb = fit(a, \nlast", (1, 4)),
        ("first\nif x:\n    b = fit(a)\nlast", (2, 8)),
        ("first\nx(\nlast", (1, 2)),
        ("first\nlast", None),
        ("something\nelse", None),
    ],
)
def test_drift(new, expected):
    assert Drift("first\nb = fit(a)\nlast", new).follow(1, 4) == expected
