"""What source text says about the labels that a training step is given."""

from __future__ import annotations

import re

from splitlint.guesses.names import role_of, words

_SELECTS = re.compile(r"(?:\[|\*|=) ?(?:\w+\.)*(\w+)")
_MOVES = re.compile(r"(?m)^[\w ,]+=(?: ?\w+\.(?:to|cuda)\([^()]*\),?)+$")
_WEIGHS = re.compile(r"(?i)\b(sample_)?weights? ?=[^,]*(mask|is_?(in|train|test|val)|in1d|fold)")


def takes_its_labels(target: str, source: str, loop: str) -> bool | None:
    """Whether a loop reads the labels in `for images, classes in loader`, or `None` if it unpacks no pair.

    To move them, as `classes = classes.to(device)` does, is not to read them.
    """
    if target.count(",") <= source.count("enumerate("):
        return None
    *others, last = re.findall(r"\w+", target)
    fields = [last, *others[1 + source.count("enumerate(") :]]
    body = _MOVES.sub("", loop.partition(source)[2])
    return any(name != "_" and re.search(rf"(?<![\w.]){name}\b", body) for name in fields)


def masks_its_loss(loss: str) -> bool:
    """Whether a loss is limited to the training rows, as by `[batch.train_mask]` or `* mask_tr`."""
    return any("mask" in words(name) and role_of(name) == "train" for name in _SELECTS.findall(loss))


def weighs_by_a_mask(fit: str) -> bool:
    """Whether the weights of the rows pick a side, as `sample_weight=train_mask` and `weight=~is_test` do."""
    return _WEIGHS.search(fit) is not None


def weighs_its_rows(fit: str) -> bool:
    """Whether a fit is given a weight for each row, which may be zero."""
    return "sample_weight" in fit
