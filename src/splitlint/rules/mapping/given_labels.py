"""Networks that get the labels of the rows that they are scored on. What they do with them is not followed."""

from __future__ import annotations

from collections.abc import Iterator

from splitlint.domain.data import Data
from splitlint.domain.events import Prediction
from splitlint.domain.gaps import Gap
from splitlint.guesses.unfollowed import label_field, labels_passed, labels_passed_by_name
from splitlint.rules.mapping.spot import Spot


def of_prediction(prediction: Prediction) -> Iterator[Spot]:
    """The spot is in the user's `forward`, which is the code to check, or else at the call."""
    call, forward = prediction.at.site, prediction.forward
    if forward is None:
        return
    is_given = bool(labels_passed(call.text)) or _gets_its_truth(forward.arguments, prediction.truth)
    if (code := forward.code) is None:
        if is_given:
            yield Spot.of(Gap("columns", call, call.quote), call)
        return
    text = code.document.text[code.start : code.end]
    if field := label_field(text):
        site = code._replace(start=code.start + field[0], end=code.start + field[1])
    elif is_given or labels_passed_by_name(call.text):
        site = code._replace(end=code.start + len(text.partition("(")[0]))
    else:
        return
    reason = f"this network is given the labels when it is scored {call.where(site)}, and its use of them is not known"
    yield Spot.of(Gap("columns", site, call.quote), call)._replace(reason=reason)


def _gets_its_truth(arguments: list[Data], truth: Data | None) -> bool:
    """Whether a later argument is made from what the output is compared with. The first is an autoencoder's input."""
    if truth is None:
        return False
    label = truth.table.merged().equivalents
    holds = [each.table is truth.table or not label.isdisjoint(each.table.merged().parents) for each in arguments]
    return any(holds) and not holds[0]
