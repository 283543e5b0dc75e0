"""Which files test code. They score no model, so rows that cross over in them do little harm."""

from __future__ import annotations

import os
import re
from functools import lru_cache

_TEST_FILE = re.compile(r"test_.*\.py|.*_test\.py|conftest\.py")
_TEST_FUNCTION = re.compile(r"def test_\w+\((self)?\)")
_TEST_FOLDERS = frozenset(("tests", "unittests", "unit_tests"))  # a folder called `test` often evaluates a model


def is_named_as_tests(path: str) -> bool:
    """A script that evaluates a model is often called `test_model.py` too, so this alone is not enough."""
    return _TEST_FILE.fullmatch(os.path.basename(path)) is not None


def lies_among_tests(path: str, seen_from: str) -> bool:
    """Whether the way to a file from another place, such as the project's root, leads into a folder of tests."""
    return not _TEST_FOLDERS.isdisjoint(os.path.relpath(path, seen_from).split(os.sep))


@lru_cache(maxsize=64)
def holds_unit_tests(code: str) -> bool:
    """Whether a file has several functions such as `def test_shape():`, which take no data, and asserts in them."""
    return "assert" in code and len(_TEST_FUNCTION.findall(code)) > 1


def is_test_code(path: str, code: str, root: str) -> bool:
    """Whether a file of the project at `root` tests code, by its folder, its functions, or its name and an assert."""
    return lies_among_tests(path, root) or holds_unit_tests(code) or (is_named_as_tests(path) and "assert" in code)
