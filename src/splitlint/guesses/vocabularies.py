"""Names which say that counted words are the vocabulary of a model, and no statistic to look at."""

from __future__ import annotations

import re
from functools import lru_cache

from splitlint.guesses.names import words

_CLASSES = frozenset(("label", "clas", "classe"))
_TEXTS = frozenset(("word", "token", "tok", "term", "char", "text", "sentence", "vocab", "vocabulary", "feature"))
_VOCABULARY = re.compile(
    r"(?i)(\w+_)?vocab(ulary|s|_words)?|(word|token|w|tok|n?gram)s?_?(2|to)_?(i|id|idx|ix|index)|stoi"
)


@lru_cache(maxsize=4096)
def holds_a_vocabulary(name: str) -> bool:
    return _VOCABULARY.fullmatch(name) is not None


def numbers_the_classes(line: str) -> bool:
    """Whether a line that counts or numbers values speaks of labels or classes, and not of words."""
    stems = {word.removesuffix("s") for word in words(line)}
    return not stems.isdisjoint(_CLASSES) and stems.isdisjoint(_TEXTS)


def copies_an_entry(line: str) -> bool:
    """Whether a line keeps what another table holds for a word, as `kept[word] = vectors[word]` does."""
    return re.search(r"(?:\{|\[)(\w+)(?::|\] =) [\w.]+\[\1\](?: for |\s*$)", line) is not None


def only_picks_vectors(file: str) -> bool:
    """Whether a file keeps pretrained vectors under their words, and makes no embedding layer or matrix of them."""
    is_pretrained = re.search(r"(?i)glove|fasttext|word2vec|KeyedVectors", file) is not None
    is_kept_by_word = re.search(r"(?i)if (\w+) in [\w.]+:\s+[\w.]*(?:vec|emb)\w*\[\1\] =", file) is not None
    makes_a_matrix = re.search(r"(?i)embedding\(|emb\w*matrix|\] = [\w.]*(vec|emb)\w*\[", file) is not None
    return is_pretrained and is_kept_by_word and not makes_a_matrix
