"""What source text says of one set that serves as both the validation set and the test set."""

from __future__ import annotations

import re

from splitlint.guesses.names import Role, role_of, words
from splitlint.guesses.sides import file_of_a_side, side_of_set

MAX_WORDS = 3  # in the name of a file or a split, as against a sentence
_TEXT = re.compile(r"""(['"])(.*?)\1""")
_NAME = re.compile(r"\b[^\W\d]\w*\b(?!\s*=[^=])")  # but for the keywords of a call
_SWITCH = re.compile(r"(?<![\w.])\w+\.(test|val|valid)\b")  # `args.test` is a switch, and `cfg.data.test` a set
_ASKS_FOR_A_SPLIT = re.compile(r"(?i)(split|set|partition)\w* ?= ?$")
_PICKS_A_TRANSFORM = re.compile(r"(?i)(transform|aug)\w*[(\[=]$")
_TAKES_A_PART = re.compile(
    r"""(?i)subset\(\w*(val|test)|sampl|(split|select|take|skip|head|tail|filter)\w*\(|[\w\])]\[(?!['"])"""
)
_VALIDATION_SETTING = re.compile(r"(?i)(split_)?(val|valid|validation|dev)_?(data_)?(dir|root|path|file|split|set)?")
_OFFICIAL_TEST_SET = re.compile(r"(?s)(CIFAR10+|MNIST|USPS)\(.*\btrain ?= ?False")


def is_made_of(side: Role, expression: str, module: str) -> bool:
    """Whether an expression in this module gives all of that side and no other, as `Images(root, "test")` does."""
    return _sides_read(expression, module) == {side} and not _TAKES_A_PART.search(expression)


def reads_a_validation_setting(expression: str) -> bool:
    """Whether an expression reads a variable such as `val_dir` or `args.dev_split`."""
    return any(map(_VALIDATION_SETTING.fullmatch, _NAME.findall(_TEXT.sub("", expression))))


def _sides_read(expression: str, module: str) -> set[Role | None]:
    """The sides of the sets, files and splits in an expression. Its transforms and batch sizes pick no rows."""
    names = [name for name in _NAME.findall(_SWITCH.sub("", _TEXT.sub("", expression))) if "eval" not in name.lower()]
    sides = {role_of(name) for name in names if side_of_set(name) or file_of_a_side(name)}
    for text in _TEXT.finditer(expression):
        if _picks_rows(text[2], expression[: text.start()], module):
            sides |= {role_of(part) for part in text[2].split("/") if len(words(part)) <= MAX_WORDS}
    if _OFFICIAL_TEST_SET.search(expression):
        sides.add("test")
    if "test" in sides and any(role_of(name) == "validation" and "transform" not in name for name in names):
        sides.add("validation")
    return sides - {None}


def _picks_rows(text: str, before: str, module: str) -> bool:
    """A bare `"test"` may only turn augmentation off, unless the same arguments with `"train"` give the other side."""
    if _PICKS_A_TRANSFORM.search(before):
        return False
    if text != "test" or _ASKS_FOR_A_SPLIT.search(before):
        return True
    arguments = re.sub(r"(?s).*[(\[](?=[^)\]]*$)", "", before)
    return re.search(rf"""[(\[]{re.escape(arguments)}['"]train""", module) is not None
