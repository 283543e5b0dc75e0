"""What names and source text say about rows that come again: in each pass of a loop, or as altered copies."""

from __future__ import annotations

import re
from collections.abc import Iterable
from functools import lru_cache
from typing import Literal

from splitlint.guesses.names import is_label, words

_NAME = re.compile(r"\b[^\W\d]\w*\b(?!\.\w+\b(?!\())")  # not the `self` of `self.rows`
_CALLED = re.compile(r"(\w+)\(")
_ALTERS = re.compile(r"(aug|transform|rotat|angle|degree|flip|noise|sigma|jitter|copies|repeat)\w*")
_CHANGES = re.compile(
    r"smote|adasyn|(over|up|re)sampl|mirror|shift|translat|perturb|distort|warp|blur|zoom|crop|paraphras|synonym|dupl"
)
_AUGMENTED = re.compile(r"(?i)augment|(?<![a-z])augs?(?![a-z])|paraphras")
_NOT_AUGMENTED = re.compile(r"(?i)(?<![a-z])(non?|not|un|without|pre|retrieval|knowledge)[-_ ]?augment|feature")
_LISTS_FILES = re.compile(r"listdir|scandir|list_images|glob\(|iterdir|walk\(|(?i:loader)|open\(")
_ADDS_ROWS: dict[Literal["copies", "augments", "windows"], re.Pattern[str]] = {
    "copies": re.compile(r"(?i)over_?sampl|smote|adasyn"),
    "augments": re.compile(r"(?i)augment"),
    "windows": re.compile(r"(?i)window|segment(?!ation)|patches|sequences|chunk"),
}
_NOT_DUPLICATED = re.compile(r"""~\(?[\w.'"\[\], ]+\.duplicated\(|\.duplicated\([^()]*\) *== *False""")
_IS_ZERO = re.compile(r"(?<![\w.])([\w.]+) ?[=>]= ?0(?![\w.])")
_SUMS_UP = re.compile(r"(?i)pivot|aggregat|summari[sz]|group_?by|dedup|roll_?up")
_GROUP_KEYWORD = re.compile(r"(group_?)?by|(id|group)_col(umn)?s?|col(umn)?_id")
_NO_ROWS = frozenset(["plot", "show", "count", "num", "split", "train", "loader", "loaders", "transform", "transforms"])
_LISTS_ROWS = frozenset(["zip", "enumerate", "range", "len", "tqdm", "iterrows", "itertuples", "listdir", "glob"])


def repeats_its_body(target: str, loop: str) -> bool:
    """Whether a loop never reads its variable, or that variable only says how rows are altered, as `angle` does."""
    names = re.findall(r"\w+", loop)
    is_unused = all(name == "_" or names.count(name) == 1 for name in _NAME.findall(target))
    return is_unused or any(map(_ALTERS.fullmatch, words(target)))


def is_followed_by_break(text: str, offset: int) -> bool:
    """Whether the statement that ends at an offset lies in a block that soon ends in a `break`."""
    line = text[text.rfind("\n", 0, offset) + 1 : offset]
    indent = line[: len(line) - len(line.lstrip())]
    return re.compile(rf".*\n(?:{indent}\S.*\n){{0,5}}?{indent}break\b").match(text, offset) is not None


def drops_duplicates(selection: str) -> bool:
    """Whether a mask keeps what `duplicated` does not flag, as in `table[~table.index.duplicated()]`."""
    return _NOT_DUPLICATED.search(selection) is not None


def asks_for_its_first_pass(target: str, loop: str) -> bool:
    """Whether a loop compares one of its variables with zero, as `fold == 0` does."""
    return not set(re.findall(r"[\w.]+", target)).isdisjoint(_IS_ZERO.findall(loop))


def ends_the_program(loop: str) -> bool:
    """Whether a loop calls `exit` under no test."""
    body = re.search(r": *(?:#.*)?\n+([ \t]+)", loop)
    return body is not None and re.search(rf"\n{body[1]}(\w+\.)?(exit|quit)\(", loop) is not None


def tests_both(code: str, first: str, second: str) -> bool:
    """Whether an `if` in some code reads a variable of each of two loops, whose targets are given."""
    tests = (set(re.findall(r"\w+", test)) for test in re.findall(r"(?m)^[ \t]*if (.*):", code))
    return any(all(not names.isdisjoint(re.findall(r"\w+", each)) for each in (first, second)) for names in tests)


def is_same_in_each_pass(source: str, before: str) -> bool:
    """Whether an inner loop goes over names that the code `before` it, from the outer loop's head on, leaves alone."""
    own = set(_NAME.findall(source)) - _LISTS_ROWS
    return _LISTS_ROWS.issuperset(_CALLED.findall(source)) and own.isdisjoint(_NAME.findall(before))


@lru_cache(maxsize=1024)
def names_altered_versions(code: str) -> bool:
    """Whether code such as `augment(image)` or `augmented_texts` stands for several versions of one row."""
    return _AUGMENTED.search(code) is not None and _LISTS_FILES.search(code) is None


def names_a_change(call: str) -> bool:
    """Whether a call such as `add_noise(X)` or `X.fliplr()` is named after giving its rows again, perhaps altered."""
    return any(_ALTERS.fullmatch(word) or _CHANGES.search(word) for word in words(call))


def alters_sounds(file: str) -> bool:
    """Whether a file makes other versions of recordings, which explains why each of them gives several rows."""
    return "time_stretch(" in file or "pitch_shift(" in file


def lists_files(code: str) -> bool:
    return _LISTS_FILES.search(code) is not None


def walks_a_tree(code: str) -> bool:
    """Whether a listing reaches the files at every depth."""
    return re.search(r"rglob\(|list_(images|files)\(|\*\*", code) is not None


def names_altered_file(name: str) -> bool:
    """Whether a name such as `*_aug_*.jpg` numbers the versions of a file."""
    return name.count("*") > 1 and _AUGMENTED.search(name) is not None


def holds_altered_copies(path: str) -> bool:
    """Whether a folder or file is named as augmented data."""
    return "augmented" in path.lower() and _NOT_AUGMENTED.search(path) is None


@lru_cache(maxsize=4096)
def adds_rows(function: str) -> Literal["copies", "augments", "windows"] | None:
    """What a function is named after: drawing rows again, augmenting them, or cutting a series into windows."""
    name = function.rpartition(".")[2]
    if _NOT_AUGMENTED.search(name) or not _NO_ROWS.isdisjoint(words(name)):
        return None
    return next((kind for kind, pattern in _ADDS_ROWS.items() if pattern.search(name)), None)


def may_sum_up_groups(function: str, keywords: Iterable[str]) -> bool:
    """Whether a function is named after making one row of several, or is told which column holds the id."""
    return _SUMS_UP.search(function.rpartition(".")[2]) is not None or any(map(_GROUP_KEYWORD.fullmatch, keywords))


def names_all_labels(argument: str) -> bool:
    """As `y_train` and `labels` do, while a `label` is that of one row."""
    return is_label(argument) and words(argument)[-1:] not in (["label"], ["target"])


def stacks_rows(code: str) -> bool:
    """Whether the code of a function puts tables end to end, or extends a list."""
    return (
        re.search(r"vstack\(|\.extend\(|\b(concat|concatenate|cat)\((?![^\n]*[=,] ?(-?1|.columns.)\))", code)
        is not None
    )


def sets_the_overlap(parameter: str) -> Literal["overlap", "stride"] | None:
    parts = words(parameter)
    return "overlap" if "overlap" in parts else "stride" if not {"stride", "hop"}.isdisjoint(parts) else None


def draws_negatives(text: str, offset: int) -> bool:
    """Whether the nearest loop before an offset runs once for each negative sample, as over `range(num_neg)`."""
    start = text.rfind("for ", 0, offset)
    head = text[start : text.find("\n", start)] if start >= 0 else ""
    return "range(" in head and not {"neg", "negs", "ng", "negative", "negatives"}.isdisjoint(words(head))
