"""What source text says of one set that serves as both the validation set and the test set."""

from __future__ import annotations

import posixpath
import re

from splitlint.guesses.names import Role, role_of, words
from splitlint.guesses.sides import QUOTED, file_of_a_side, side_of_set, sides_of_a_path

MAX_WORDS = 3  # in the name of a file or a split, as against a sentence
_NAME = re.compile(r"\b[^\W\d]\w*\b(?!\s*=[^=])")  # but for the keywords of a call
_BUILDER = re.compile(r"(\w+)\((?!\))")
_SWITCH = re.compile(r"(?i)\b(args|opts?|cfg|config|flags|params)\.(test|val|valid)\b")
_ASKS_FOR_A_SPLIT = re.compile(r"(?i)(split|set|partition)\w* ?= ?$")
_PICKS_A_TRANSFORM = re.compile(r"(?i)(transform|aug)\w*[(\[=]$")
_TAKES_A_PART = re.compile(
    r"""(?i)subset\(\w*(val|test)|sampl|(split|select|take|skip|head|tail|filter)\w*\(|[\w\])]\[(?!['"])"""
)
_VALIDATION_SETTING = re.compile(
    r"(?i)(split_)?(val|valid|validation|dev)_?(data_?)?(dir|root|path|file|folder|list|csv|txt|split|set)?"
)
_NOT_FOR_TRAINING = re.compile(r"train(ing)? ?= ?False")
_OFFICIAL_TEST_SET = re.compile(r"(?s)(CIFAR10+|MNIST|USPS)\(.*\btrain ?= ?False")


def made_of(expression: str, module: str) -> tuple[Role | None, frozenset[str]]:
    """The one side that an expression in this module gives all of, with the names that say so: `Images("test")`."""
    reads = _sets_read(expression, module)
    sides = set(map(role_of, reads))
    return (sides.pop() if len(sides) == 1 and not _TAKES_A_PART.search(expression) else None), reads


def repeats_a_held_out_set(expression: str, module: str) -> bool:
    """Whether a call such as `Images(root, train=False)` stands twice in the module, and so gives one set twice."""
    return _NOT_FOR_TRAINING.search(expression) is not None and module.count(expression) > 1


def only_turns_training_off(expression: str) -> bool:
    """Whether a call has `train=False`, which may give any other side, or the same rows without shuffling."""
    is_official = _OFFICIAL_TEST_SET.search(expression) is not None
    return re.search(r"train\w* ?=", expression) is not None and "test" not in expression.lower() and not is_official


def reads_a_validation_setting(expression: str) -> bool:
    """Whether an expression reads a variable such as `val_dir` or `args.dev_split`, and spells out no other side."""
    if "test" in expression or "False" in expression:
        return False
    return any(map(_VALIDATION_SETTING.fullmatch, _NAME.findall(QUOTED.sub("", expression))))


def lies_in_a_test_folder(path: str) -> bool:
    """Whether a file that is named after no side lies right in the folder of the test set, as `test/list.txt` does."""
    folder = posixpath.basename(posixpath.dirname(path))
    return side_of_set(folder) == "test" and sides_of_a_path(path) == {"test"}


def _sets_read(expression: str, module: str) -> frozenset[str]:
    """The sets, files and splits of a side in an expression. Its transforms and batch sizes pick no rows."""
    names = [name for name in _NAME.findall(_SWITCH.sub("", QUOTED.sub("", expression))) if "eval" not in name.lower()]
    builders = _BUILDER.findall(expression)  # `build_test_loader(path)` may only mean one without augmentation
    reads = [name for name in names if name not in builders and (side_of_set(name) or file_of_a_side(name))]
    for text in QUOTED.finditer(expression):
        parts = [part for part in text[2].split("/") if role_of(part) and len(words(part)) <= MAX_WORDS]
        reads += parts if parts and _picks_rows(text[2], expression[: text.start()], module) else []
    if _OFFICIAL_TEST_SET.search(expression):
        reads.append("test")
    if "test" in map(role_of, reads):  # any sign of validation outweighs that
        reads += [name for name in names if role_of(name) == "validation" and "transform" not in name]
    return frozenset(reads)


def _picks_rows(text: str, before: str, module: str) -> bool:
    """A bare `"test"` may only turn augmentation off, unless the same arguments with `"train"` give the other side."""
    if _PICKS_A_TRANSFORM.search(before):
        return False
    if text != "test" or _ASKS_FOR_A_SPLIT.search(before):
        return True
    arguments = re.sub(r"(?s).*[(\[](?=[^)\]]*$)", "", before)
    return re.search(rf"""[(\[]{re.escape(arguments)}['"]train""", module) is not None
