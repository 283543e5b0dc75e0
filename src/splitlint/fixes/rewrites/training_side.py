"""Train on, or split again, the training side of an earlier split instead of all the rows."""

from __future__ import annotations

from splitlint.domain.data import Data
from splitlint.domain.events import Training
from splitlint.domain.repairs import TakeTrainingSide
from splitlint.fixes.edit.draft import Rewrite
from splitlint.fixes.edit.tree import arguments, callee, is_plain, name_of, receiver
from splitlint.fixes.hazards import require_no_result_per_row
from splitlint.fixes.model import Model
from splitlint.fixes.splits import has_shares_for_sizes, parts_of, training_side
from splitlint.fixes.withheld import present, require
from splitlint.syntax import nodes as n


def take_training_side(model: Model, repair: TakeTrainingSide) -> Rewrite:
    model.calls = repair.user.at.calls
    draft, call, split = model.draft(), model.call_at(repair.user.at.site), model.call_at(repair.split.at.site)
    parts = parts_of(model, split)
    if isinstance(repair.user, Training):
        require(callee(call) == "fit" and is_plain(call), "a model is fitted")
        require_no_result_per_row(model, present(receiver(call), "a model is fitted"))
    else:
        names = {name for part in parts_of(model, call) for name in part[1:]}
        require(not names & {part.test for part in parts}, "the splits hold out two different sets")
        require(has_shares_for_sizes(model, call), "the sizes are shares")
    for node in arguments(call):
        if model.value(node, Data):
            draft.replace(node, training_side(model, split, node))
        else:
            is_setting = model.constant(node) is not ... or (isinstance(node, n.Sequence) and node not in call.args)
            require(is_setting, "no other argument has a value for each row")
    return draft.finish(f"Use `{parts[0].train}` instead of `{name_of(parts[0].whole) or 'all rows'}`")
