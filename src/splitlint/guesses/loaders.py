"""What the names of a loader and its batches, and the call that makes it, say about what it serves."""

from __future__ import annotations

import re

from splitlint.guesses.mixups import only_sets_the_serving

_FETCHING = re.compile(r"root|home|cache|^(as|return|with)_|stream|trust|token|proc|verbose|memory|format")
_UNLABELLED = re.compile(r"(?i)unsup|unlabel|target|tgt")


def picking_arguments(call: str) -> set[str]:
    """The values in a call that may decide which rows it gives."""
    arguments = [each.strip() for each in call.partition("(")[2].removesuffix(")").split(",")]
    return {re.sub(r"^\w+ ?= ?", "", each) for each in arguments if each and not only_sets_the_serving(each)}


def is_a_bound(argument: str) -> bool:
    """Whether an argument is a date or a number, as it is written."""
    return argument.strip("'\"")[:1].isdigit()


def write_other_fields(first: str, second: str) -> bool:
    """Whether two calls write different items of a record, as `hist[:-2]` and `hist[-2]` are."""
    items = [set(re.findall(r"\w+\[[^]'\"]*\]", call.partition("(")[2])) for call in (first, second)]
    return all(items) and items[0] != items[1]


def only_says_how_to_fetch(keyword: str) -> bool:
    """Whether an argument of a reader, such as `download` or `as_frame`, leaves the choice of rows alone."""
    return _FETCHING.search(keyword) is not None or only_sets_the_serving(keyword)


def names_half_an_episode(code: str) -> bool:
    """Whether code reads the support or the query examples of a few-shot task."""
    return re.search(r"(?i)(?<![a-z])(support|spt|query|qry|shots?)(?![a-z(])", code) is not None


def serves_no_labels(name: str) -> bool:
    """Whether a loader is named for rows that train without their labels, as in domain adaptation."""
    return _UNLABELLED.search(name) is not None


def names_an_altered_image(code: str) -> bool:
    """Whether an input is named as a damaged or shifted version of what the network must give."""
    return re.search(r"(?i)nois[ey]|corrupt|degraded|blurr|moving\b", code) is not None


def serves_the_whole(loader: str) -> bool:
    """Whether a loader is given the dataset behind a subset, and none of its positions."""
    return re.search(r"\((?:dataset ?= ?)?[\w.]+\.dataset[,)]", loader) is not None and "sampler" not in loader
