"""What source text says about the labels that a training step is given."""

from __future__ import annotations

import re

from splitlint.guesses.names import role_of, words

_SELECTS = re.compile(r"(?:\[|\*|=) ?(?:\w+\.)*(\w+)")
_WEIGHS = re.compile(r"(?i)\b(sample_)?weights? ?=[^,]*(mask|is_?(in|train|test|val)|in1d|fold)")


def drops_its_labels(target: str) -> bool:
    """Whether a loop throws the second half of each batch away, as `for images, _ in loader` does."""
    return re.search(r"[\w)], ?_\)?$", target) is not None


def takes_its_labels(target: str, source: str) -> bool:
    """Whether a loop unpacks each batch into inputs and labels, as `for images, classes in loader` does."""
    return target.count(",") > source.count("enumerate(") and not drops_its_labels(target)


def masks_its_loss(loss: str) -> bool:
    """Whether a loss is limited to the training rows, as by `[batch.train_mask]` or `* mask_tr`."""
    return any("mask" in words(name) and role_of(name) == "train" for name in _SELECTS.findall(loss))


def weighs_by_a_mask(fit: str) -> bool:
    """Whether the weights of the rows pick a side, as `sample_weight=train_mask` and `weight=~is_test` do."""
    return _WEIGHS.search(fit) is not None
