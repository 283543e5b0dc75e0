"""Change the arguments of a call on its LibCST tree, which keeps the layout and the comments."""

from __future__ import annotations

from collections.abc import Mapping

import libcst as cst

from splitlint.fixes.withheld import Withheld, require, shaped

_RENDERER = cst.Module(body=[])
_TIGHT = cst.AssignEqual(cst.SimpleWhitespace(""), cst.SimpleWhitespace(""))


def with_keywords(call: str, keywords: Mapping[str, str | None]) -> str:
    """The text of a call with these keyword arguments set. A value of `None` removes one."""
    try:
        parsed = cst.parse_expression(f"({call})")
    except cst.ParserSyntaxError:
        raise Withheld("the call is Python 3") from None
    node = shaped(parsed, cst.Call, "the text is one call").with_changes(lpar=(), rpar=())
    require(not any(arg.star for arg in node.args), "every argument can be seen")
    args = list(node.args)
    for name, value in sorted(keywords.items(), key=lambda item: item[1] is None):
        index = next((i for i, arg in enumerate(args) if arg.keyword and arg.keyword.value == name), None)
        if value is not None and index is not None:
            args[index] = args[index].with_changes(value=cst.parse_expression(value))
        elif value is not None:
            _append(args, cst.Arg(cst.parse_expression(value), cst.Name(name), _TIGHT))
        elif index is not None:
            _remove(args, index)
    return _RENDERER.code_for_node(node.with_changes(args=args))


def _append(args: list[cst.Arg], new: cst.Arg) -> None:
    """The new argument takes over the end of the call. It gets its own line where every argument has one."""
    if not args:
        args.append(new)
        return
    last = args[-1]
    breaks = [_line_break(arg) for arg in args[:-1]]
    comma = cst.Comma(whitespace_after=cst.SimpleWhitespace(" "))
    ending = _line_break(last)
    if breaks and breaks[-1] is not None and (all(breaks) or (ending and ending.first_line.comment)):
        first_line = ending.first_line if ending else cst.TrailingWhitespace()
        comma = cst.Comma(whitespace_after=breaks[-1].with_changes(first_line=first_line, empty_lines=()))
        if ending:
            last = _with_ending(last, ending.with_changes(first_line=cst.TrailingWhitespace()))
    equal = next((arg.equal for arg in reversed(args) if arg.keyword), _TIGHT)
    args[-1] = last.with_changes(comma=comma, whitespace_after_arg=cst.SimpleWhitespace(""))
    args.append(new.with_changes(equal=equal, comma=last.comma, whitespace_after_arg=last.whitespace_after_arg))


def _remove(args: list[cst.Arg], index: int) -> None:
    """The argument before takes over the line break or the end of the call that followed the removed one."""
    gone = args.pop(index)
    if index and (index == len(args) or (_line_break(gone) and not _line_break(args[index - 1]))):
        kept, ending = args[index - 1], _line_break(args[index - 1])
        require(not (ending and ending.first_line.comment) or _line_break(gone), "no comment is lost")
        kept = kept.with_changes(comma=gone.comma, whitespace_after_arg=gone.whitespace_after_arg)
        if ending and (after := _line_break(kept)):
            kept = _with_ending(kept, after.with_changes(first_line=ending.first_line))
        args[index - 1] = kept


def _line_break(arg: cst.Arg) -> cst.ParenthesizedWhitespace | None:
    spaces = [arg.whitespace_after_arg, *([arg.comma.whitespace_after] if isinstance(arg.comma, cst.Comma) else [])]
    return next((space for space in spaces if isinstance(space, cst.ParenthesizedWhitespace)), None)


def _with_ending(arg: cst.Arg, ending: cst.ParenthesizedWhitespace) -> cst.Arg:
    if isinstance(arg.comma, cst.Comma) and isinstance(arg.comma.whitespace_after, cst.ParenthesizedWhitespace):
        return arg.with_changes(comma=arg.comma.with_changes(whitespace_after=ending))
    return arg.with_changes(whitespace_after_arg=ending)
