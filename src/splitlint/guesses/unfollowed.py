"""What source text says that code does, for the map to admit where that was not followed."""

from __future__ import annotations

import re
from typing import Literal, NamedTuple

from splitlint.guesses.names import is_label, role_of, words

# Each starts with a fixed character, which makes searching fast.
_DEFINED = re.compile(r"\n[ \t]*(?:def|class) (\w*(?:[Ss]plit|[Tt]rain|[Ff]old|[Pp]artition)\w*)")
_SLICED = re.compile(r"\n[ \t]*(?:self\.)?(\w+) *= *[\w.(]+\[(?: *:[^\],:\n]+|[^\],:\n]+: *)[\],]")
_MEASURED = re.compile(r"\n[ \t]*(\w+) *=[^\n#]*[\w)] *[/(]")
_MEASURE_ASSIGNED = ("acc =", "acc=", "accuracy =", "accuracy=", "auc =", "auc=", "auroc =", "f1 =", "f1=")
_DIVIDES = frozenset(["split", "splits", "splitter", "partition", "fold", "folds", "kfold"])
_DIVIDED = frozenset(["data", "dataset", "datasets", "random", "stratified", "indices", "k", "kfold"])
_ONLY_LOOKS = ("test", "validate", "check", "plot")  # as the first word of a name
_MEASURES = frozenset(["acc", "accuracy", "auc", "auroc", "f1"])


class Sign(NamedTuple):
    """A name that shows a split or a figure, and its offset in the text."""

    kind: Literal["split", "figure"]
    name: str
    start: int


def first_sign(text: str) -> Sign | None:
    """A function such as `split_dataset`, sides such as `train = rows[:n]` and `test = rows[n:]`, or an accuracy."""
    lines = "\n" + text
    if match := _sides_in(lines) or _splitter_in(lines):
        return Sign("split", match[1], match.start(1) - 1)
    match = _figure_in(lines)
    return Sign("figure", match[1], match.start(1) - 1) if match else None


def _sides_in(lines: str) -> re.Match[str] | None:
    matches = list(_SLICED.finditer(lines)) if "train" in lines else []
    sliced = {role_of(match[1]): match for match in reversed(matches)}
    return sliced.get("train") if "test" in sliced or "validation" in sliced else None


def _splitter_in(lines: str) -> re.Match[str] | None:
    return next((match for match in _DEFINED.finditer(lines) if _is_named_as_a_split(match[1])), None)


def _figure_in(lines: str) -> re.Match[str] | None:
    matches = _MEASURED.finditer(lines) if any(word in lines for word in _MEASURE_ASSIGNED) else ()
    return next((match for match in matches if _MEASURES.intersection(words(match[1])[-1:])), None)


def _is_named_as_a_split(name: str) -> bool:
    parts = words(name)
    roles = set(map(role_of, parts)) - {None}
    if parts[0] in _ONLY_LOOKS or "eval" in parts:
        return False
    return len(roles) > 1 if _DIVIDES.isdisjoint(parts) else bool(roles or _DIVIDED.intersection(parts))


def labels_passed(call: str) -> str | None:
    """A later positional argument that is named as labels, as in `model(images, labels.cuda())`."""
    return next((name for name in re.findall(r", *(\w+) *[,.)]", call) if is_label(name)), None)
