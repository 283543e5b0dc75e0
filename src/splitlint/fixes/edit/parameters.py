"""Give a function one more parameter."""

from __future__ import annotations

from collections.abc import Mapping

from splitlint.fixes.edit.draft import Draft, Patch
from splitlint.fixes.edit.tree import is_plain
from splitlint.fixes.withheld import require
from splitlint.syntax import nodes as n


def add_parameter(draft: Draft, function: n.FunctionDef, name: str, values: Mapping[n.Call, str]) -> None:
    """`values` has every call of the function, with the code for its new argument."""
    code, kinds = draft.code, {param.kind for param in function.params}
    is_simple = kinds <= {"positional", "keyword"} and not function.decorators
    require(is_simple and is_plain(*values), "a parameter can be added")
    header = code.logical_line(function.start)
    closing = header.start + code.text(header).partition("->")[0].partition("#")[0].rfind(")")
    texts = [code.text(header), *map(code.text, values)]
    require(kinds and not any("\n" in text for text in texts), "the header and the calls have one line")
    needs_star = "keyword" not in kinds and any(param.default for param in function.params)
    for text in ("*", name) if needs_star else (name,):
        _append(draft, closing, text)
    for call, value in values.items():
        is_keyword = bool(call.keywords) or needs_star or "keyword" in kinds or value != name
        _append(draft, call.end - 1, f"{name}={value}" if is_keyword else value)


def _append(draft: Draft, closing: int, text: str) -> None:
    require(draft.code.original[:closing].rstrip()[-1] != ",", "the list does not end in a comma")
    draft.patches.append(Patch(closing, closing, text if draft.code.original[closing - 1] == "(" else f", {text}"))
