"""Names which say that counted words are the vocabulary of a model, and no statistic to look at."""

from __future__ import annotations

import re
from functools import lru_cache

_VOCABULARY = re.compile(r"(?i)(\w+_)?vocab(ulary|s|_words)?|(word|token|w|tok)s?_?(2|to)_?(i|id|idx|ix|index)|stoi")


@lru_cache(maxsize=4096)
def holds_a_vocabulary(name: str) -> bool:
    return _VOCABULARY.fullmatch(name) is not None
