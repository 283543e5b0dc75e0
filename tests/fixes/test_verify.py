"""A rewrite is kept only if its finding goes and no other comes."""

import pytest

from splitlint.findings import Leak, Place
from splitlint.fixes.edit.draft import Patch, Rewrite
from splitlint.fixes.verify import Verifier, key_of
from splitlint.source import read_source

SOURCE = read_source("/train.py", "one\ntwo\n")
FIRST, SECOND = (Leak("SPL101", "warning", "high", Place(SOURCE.path, at, at + 3), "", "", "") for at in (0, 4))


def rewrites(leak, *words):
    return iter([Rewrite(word, (Patch(leak.place.start, leak.place.end, word),)) for word in words])


def recheck(source):
    """`one` and `two` leak, `bad` does not parse, and `new` is another mistake."""
    codes = {"one": "SPL101", "two": "SPL101", "bad": "SPL002", "new": "SPL201"}
    words = zip((FIRST, SECOND), source.original.split(), strict=True)
    return [leak._replace(code=codes[word]) for leak, word in words if word in codes]


@pytest.mark.parametrize(
    ("first", "second", "kept"),
    [
        (["fit"], ["fix"], ["fit", "fix"]),
        (["two"], ["fix"], ["fix"]),
        (["bad"], ["fix"], ["fix"]),
        (["fit"], ["new"], ["fit"]),
        (["bad", "two", "fit"], [], ["fit"]),
    ],
)
def test_each_finding_gets_its_first_rewrite_that_works(first, second, kept):
    candidates = {key_of(FIRST): rewrites(FIRST, *first), key_of(SECOND): rewrites(SECOND, *second)}
    fixes = Verifier(SOURCE, [FIRST, SECOND], recheck).fixes(candidates)
    assert sorted(fix.title for fix in fixes.values()) == kept
