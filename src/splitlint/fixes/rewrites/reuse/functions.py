"""A function prepares each side in turn, and fits a step on whichever it is given."""

from __future__ import annotations

from splitlint.domain.repairs import ReuseTraining
from splitlint.fixes.edit.draft import Draft, patch, rewritten
from splitlint.fixes.edit.parameters import add_parameter
from splitlint.fixes.edit.tree import arguments, assigned, literal, name_of, names_in
from splitlint.fixes.learners import Fit, name_for
from splitlint.fixes.model import Model
from splitlint.fixes.several_tables import calls_in_turn, require_training_first
from splitlint.fixes.withheld import present, require, shaped
from splitlint.syntax import nodes as n


def fit_in_first_call(model: Model, draft: Draft, repair: ReuseTraining, fit: Fit) -> None:
    """A flag tells the function whether to fit. An object that it makes itself moves above it."""
    code, statement = model.code, model.code.statement(fit.call)
    helper, calls = calls_in_turn(model, fit.data)
    require_training_first(model, fit.data, repair.training.inputs.rows)
    is_whole_value = fit.call is getattr(statement, "value", None) and isinstance(statement, n.Assign | n.Return)
    require(is_whole_value and fit.applied_by and "\n" not in code.text(fit.call), "a statement fits and applies")
    made = shaped(code.value(present(fit.owner, "the step has an object")), n.Call, "the object is made once")
    owner = name_of(fit.owner)
    require(len(code.mentions(owner)) == (2 if owner else 0) and owner not in code.outside, "only the step uses it")
    if code.function_at(made.start) is helper:
        is_plain = all(literal(value) is not ... for value in arguments(made)) and code.positions[helper].parent is None
        require(is_plain and not code.changes_to(made.func, helper.start, helper), "the object can be made first")
        imports = (write.statement for name in names_in(made.func) for write in code.writes(name.id, made.start))
        require(all(code.runs_before(found, helper.start) for found in imports), "the object can be made first")
        if owner:
            require(len(assigned(code.statement(made))) == 1, "the object is made once")
            draft.remove(code.statement(made))
        owner = owner or draft.names.fresh(name_for(model, fit), fit.call)
        draft.insert_above(helper, [f"{owner} = {code.text(made)}", "", ""])
    flag = draft.names.fresh("is_training", helper)
    fitted = rewritten(code, fit.call, [patch(present(fit.owner, "the step has an object"), owner)])
    draft.replace(fit.call, f"{fitted} if {flag} else {rewritten(code, fit.call, fit.only_apply(owner))}")
    add_parameter(draft, helper, flag, {call: str(call is calls[0]) for call in calls})
