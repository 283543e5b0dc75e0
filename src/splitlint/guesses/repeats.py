"""What the text of a loop says about whether each of its passes goes over the same rows again."""

from __future__ import annotations

import re

from splitlint.guesses.names import words

_NAME = re.compile(r"\b[^\W\d]\w*\b(?!\.\w+\b(?!\())")  # not the `self` of `self.rows`
_CALLED = re.compile(r"(\w+)\(")
_ALTERS = re.compile(r"(aug|transform|rotat|angle|degree|flip|noise|sigma|jitter|copies|repeat)\w*")
_LISTS_ROWS = frozenset(["zip", "enumerate", "range", "len", "tqdm", "iterrows", "itertuples", "listdir", "glob"])


def repeats_its_body(target: str, loop: str) -> bool:
    """Whether a loop never reads its variable, or that variable only says how rows are altered, as `angle` does."""
    names = re.findall(r"\w+", loop)
    is_unused = all(name == "_" or names.count(name) == 1 for name in _NAME.findall(target))
    return is_unused or any(map(_ALTERS.fullmatch, words(target)))


def is_same_in_each_pass(source: str, before: str) -> bool:
    """Whether an inner loop goes over names that the code `before` it, from the outer loop's head on, leaves alone."""
    own = set(_NAME.findall(source)) - _LISTS_ROWS
    return _LISTS_ROWS.issuperset(_CALLED.findall(source)) and own.isdisjoint(_NAME.findall(before))
