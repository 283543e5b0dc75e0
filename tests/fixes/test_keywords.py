import pytest

from splitlint.fixes.edit.keywords import with_keywords
from splitlint.fixes.withheld import Withheld


@pytest.mark.parametrize(
    ("call", "keywords", "expected"),
    [
        ("f()", {"a": "1"}, "f(a=1)"),
        ("f(x, b = 2)", {"a": "1"}, "f(x, b = 2, a = 1)"),
        ("f(x, a=None)", {"a": "1"}, "f(x, a=1)"),
        ("f(x, a=1, b=2)", {"a": None}, "f(x, b=2)"),
        ("f(x, a=1)", {"a": None, "absent": None}, "f(x)"),
        ("f(\n    x,\n    y,  # why\n)", {"a": "1"}, "f(\n    x,\n    y,  # why\n    a=1,\n)"),
        ("f(\n    x,  # why\n    a=1,\n)", {"a": None}, "f(\n    x,  # why\n)"),
        ("f(x, a=1,\n  b=2)", {"a": None}, "f(x,\n  b=2)"),
    ],
)
def test_layout_and_comments_stay(call, keywords, expected):
    assert with_keywords(call, keywords) == expected


@pytest.mark.parametrize("call", ["f(x, **options)", "f(0777)", "f(x,  # why\n  a=1)"])
def test_withheld_where_something_could_be_lost(call):
    with pytest.raises(Withheld):
        with_keywords(call, {"a": None})
