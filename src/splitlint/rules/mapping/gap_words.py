"""Why something was not followed, and what the user can do about it."""

from __future__ import annotations

import json
import posixpath
import re

from splitlint.domain.gaps import WIDENED, Gap
from splitlint.maps import Reason
from splitlint.rules.queries.shared import code

_DOTTED_NAME = re.compile(r"[^\W\d]\w*(\.\w+)*")

_REASONS: dict[Reason, str] = {
    "call": "{} is not described, so which rows it gives, and what it learns from them, is not known",
    "index": "which rows {} picks is not known",
    "path": "it is not known which code writes {}",
    "setting": "the setting {} is not known",
    "settings-file": "a settings file was not read: {}",
    "factory": "it is not known which class or function {} gives",
    "query": "the query in {} is not read, so which rows it gives is not known",
    "limit": "a limit was reached: {}",
    "name": "{} is not defined in the code that was followed",
    "origin": "the rows here were not traced back to a source",
    "figure": "{} computes a figure from predictions that were not traced to a model",
    "training": "{} is a training step whose model or rows were not traced",
    "columns": "{} gives the network the labels when it is scored, and its use of them is not known",
    "choice": "{} chooses by a figure that was not traced to the rows it is measured on",
}
_ADVICE: dict[Reason, str] = {
    "call": "describe it under `[tool.splitlint.api]`",
    "index": "check by hand that the sides share no rows",
    "path": "give the writer and the reader one constant or setting for the path",
    "setting": "keep the settings file in the project, and name it in the code or in an option's default",
    "settings-file": "repair the file, or move its data to a file of its own",
    "factory": "name the class or function in the code, in a settings file or in an option's `choices`",
    "query": "check by hand that the query keeps held-out rows and later dates out of the inputs",
    "limit": "check this part by hand, or simplify it",
    "name": "define or import it here, or check the folder that holds its definition too",
    "origin": "`splitlint trace` on this line shows which value is not known",
    "figure": 'describe the model\'s class with the role "model", and its methods with "fit" and "predict"',
    "training": 'describe the network\'s class with the role "model", and its loader with "bundles"',
    "columns": "check by hand that its output does not depend on the labels",
    "choice": "make sure that those are validation rows, and that another set gives the final figure",
}


def reason_for(gap: Gap) -> str:
    if gap.subject == WIDENED:
        return "this value holds different rows in too many branches or settings to keep them apart"
    if gap.reason == "path" and gap.rows:
        return f"several scripts write {code(posixpath.basename(gap.subject))}, and it is not known which one ran"
    return _REASONS[gap.reason].format(gap.subject if gap.reason in ("limit", "settings-file") else code(gap.subject))


def advice_for(gap: Gap) -> str:
    """For a call, the entry to paste: the commonest truth about a function that makes rows, or that takes some."""
    if gap.subject == WIDENED:
        return "check by hand that each choice keeps the sides apart"
    if gap.reason == "path" and gap.rows:
        return "let each script write a file of its own, or check by hand what each of them writes"
    if gap.reason != "call" or not _DOTTED_NAME.fullmatch(gap.subject):
        return _ADVICE[gap.reason]
    makes_rows = not any(piece.sides for piece in gap.rows)
    role, when = ("loads", "reads data") if makes_rows else ("keeps", "works row by row")
    return f'if it {when}, add `{json.dumps(gap.subject, ensure_ascii=False)} = "{role}"` to `[tool.splitlint.api]`'
