"""Lower LibCST's expressions, and find their offsets on the way.

LibCST's own position pass costs three times the parse. Here a cursor moves through the line in step with the walk:
each name, keyword, literal and bracket is the next occurrence of its text, since the line has no comments and its
strings are blank.
"""

from __future__ import annotations

import re
from collections.abc import Callable, Sequence
from typing import Any

import libcst as cst

from splitlint.syntax import literals, nodes
from splitlint.syntax.errors import Invalid, TooBig, cause_of
from splitlint.syntax.limits import MAX_STATEMENT, check_expression
from splitlint.syntax.nodes import Expr

OPERATORS: dict[type, str] = {
    getattr(cst, name + suffix): symbol
    for name, symbol in {
        "Add": "+",
        "Subtract": "-",
        "Multiply": "*",
        "MatrixMultiply": "@",
        "Divide": "/",
        "FloorDivide": "//",
        "Modulo": "%",
        "Power": "**",
        "LeftShift": "<<",
        "RightShift": ">>",
        "BitAnd": "&",
        "BitOr": "|",
        "BitXor": "^",
    }.items()
    for suffix in ("", "Assign")
} | {
    cst.And: "and",
    cst.Or: "or",
    cst.Not: "not",
    cst.Plus: "+",
    cst.Minus: "-",
    cst.BitInvert: "~",
    cst.LessThan: "<",
    cst.LessThanEqual: "<=",
    cst.GreaterThan: ">",
    cst.GreaterThanEqual: ">=",
    cst.Equal: "==",
    cst.NotEqual: "!=",
    cst.In: "in",
    cst.NotIn: "not in",
    cst.Is: "is",
    cst.IsNot: "is not",
}
PARSE_ERRORS = (cst.ParserSyntaxError, cst.CSTValidationError, UnicodeError)
_WORD = re.compile(r"[^\0-@\[-^`{-\x7f][^\0-/:-@\[-^`{-\x7f]*")
_NUMBER = re.compile(r"0[xX][\da-fA-F_]+|0[bBoO][\d_]+|(?:\d[\d_]*\.?[\d_]*|\.\d[\d_]*)(?:[eE][-+]?[\d_]+)?[jJ]?")
_SINGLETONS = {"True": True, "False": False, "None": None}
_FIELDS = (cst.FormattedStringExpression, cst.TemplatedStringExpression)


class Expressions:
    """`text` is the whole source."""

    def __init__(self, text: str, in_field: bool = False) -> None:
        self._in_field = in_field  # inside an f-string, where the cursor moves through the text itself
        self.text = text
        self.code = text  # what the cursor searches, starting at the offset `base`
        self.base = 0
        self.position = 0
        self.yields = False

    def token(self, token: str) -> int:
        """Move past the next `token`, and give its start."""
        start = self.code.index(token, self.position - self.base) + self.base
        self.position = start + len(token)
        return start

    def word(self, pattern: re.Pattern[str] = _WORD) -> str:
        """Move past the next name, or number, and give it. The tree may come from a line with others in their place."""
        match = pattern.search(self.code, self.position - self.base)
        assert match is not None
        self.position = match.end() + self.base
        return match[0]

    def peek(self, token: str) -> int:
        return self.code.index(token, self.position - self.base) + self.base

    def expression(self, node: cst.BaseExpression) -> Expr:
        if not node.lpar:
            return _HANDLERS[type(node)](self, node)
        for _ in node.lpar:
            self.token("(")
        result = _HANDLERS[type(node)](self, node)
        for _ in node.rpar:
            self.token(")")
        return result

    def optional(self, node: cst.BaseExpression | None) -> Expr | None:
        return None if node is None else self.expression(node)

    def leading(self, node: cst.BaseExpression) -> tuple[int, Expr]:
        """Lower the first child of a node, and give the node's start, which takes in the child's parentheses."""
        if node.lpar:
            return self.peek("("), self.expression(node)
        if type(node) is cst.Await:
            return self.peek("await"), self.expression(node)
        result = _HANDLERS[type(node)](self, node)
        return result.start, result

    def _name(self, node: cst.Name) -> Expr:
        name = self.word()
        start = self.position - len(name)
        if name in _SINGLETONS:
            return nodes.Constant(start, self.position, _SINGLETONS[name])
        return nodes.Name(start, self.position, name)

    def _number(self, node: cst.Integer | cst.Float | cst.Imaginary) -> Expr:
        literal = self.word(_NUMBER)
        return nodes.Constant(self.position - len(literal), self.position, literals.number(literal))

    def _ellipsis(self, node: cst.Ellipsis) -> Expr:
        return nodes.Constant(self.token("..."), self.position, ...)

    def _string(self, node: cst.SimpleString) -> Expr:
        if self._in_field:
            start = self.token(node.value)
        else:
            quote = node.value[-1]
            start = self.token(node.value[: node.value.index(quote) + 1])
            self.token(quote)
        return nodes.Constant(start, self.position, literals.string(self.text[start : self.position]))

    def _concatenated(self, node: cst.ConcatenatedString) -> Expr:
        left, right = self.expression(node.left), self.expression(node.right)
        if isinstance(left, nodes.Constant) and isinstance(right, nodes.Constant):
            return nodes.Constant(left.start, right.end, left.value + right.value)  # type: ignore[operator]
        parts = [part for side in (left, right) for part in (side.parts if isinstance(side, nodes.FString) else [side])]
        return nodes.FString(left.start, right.end, parts)

    def _formatted(self, node: cst.FormattedString | cst.TemplatedString) -> Expr:
        start = self.token(node.start)
        if self._in_field:
            parts = self._parts(node.parts, "r" in node.start.lower())
            self.token(node.end)
            return nodes.FString(start, self.position, parts)
        self.token(node.end)
        literal = self.text[start : self.position]
        if len(literal) > MAX_STATEMENT:
            raise TooBig(start, f"an f-string has over {MAX_STATEMENT:,} characters")
        if len(literal) > 400:
            check_expression(literal, start, formatted=True)
        try:
            whole = cst.parse_expression(literal)
        except PARSE_ERRORS as error:
            raise Invalid(start, cause_of(error)) from None
        inside = Expressions(self.text, in_field=True)
        inside.position = start
        return inside.expression(whole)

    def _parts(self, parts: Sequence[Any], raw: bool) -> list[Expr]:
        lowered = []
        for part in parts:
            if isinstance(part, _FIELDS):
                self.token("{")
                lowered.append(self.expression(part.expression))
                if part.format_spec is not None:
                    self.token(":")
                    self._parts(part.format_spec, raw)
                self.token("}")
            else:
                value = part.value.replace("{{", "{").replace("}}", "}")
                start = self.token(part.value)
                lowered.append(nodes.Constant(start, self.position, value if raw else literals.unescape(value)))
        return lowered

    def _attribute(self, node: cst.Attribute) -> Expr:
        start, value = self.leading(node.value)
        attr = self.word()
        return nodes.Attribute(start, self.position, value, attr)

    def _subscript(self, node: cst.Subscript) -> Expr:
        start, value = self.leading(node.value)
        self.token("[")
        first, index = self._index(node.slice[0].slice)
        if len(node.slice) > 1 or isinstance(node.slice[0].comma, cst.Comma):
            items = [index, *(self._index(element.slice)[1] for element in node.slice[1:])]
            index = nodes.Sequence(first, self.position, "tuple", items)
        self.token("]")
        return nodes.Subscript(start, self.position, value, index)

    def _index(self, node: cst.BaseSlice) -> tuple[int, Expr]:
        if isinstance(node, cst.Index):
            if not node.star:
                return self.leading(node.value)
            starred = self._starred(node)
            return starred.start, starred
        assert isinstance(node, cst.Slice)
        start, lower = (self.peek(":"), None) if node.lower is None else self.leading(node.lower)
        self.token(":")
        upper = self.optional(node.upper)
        if isinstance(node.second_colon, cst.Colon):
            self.token(":")
        step = self.optional(node.step)
        return start, nodes.Slice(start, self.position, lower, upper, step)

    def _starred(self, node: cst.StarredElement | cst.Index | cst.Arg) -> Expr:
        start = self.token("*")
        value = self.expression(node.value)
        return nodes.Starred(start, self.position, value)

    def _call(self, node: cst.Call) -> Expr:
        start, func = self.leading(node.func)
        self.token("(")
        args, keywords = self.arguments(node.args)
        self.token(")")
        return nodes.Call(start, self.position, func, args, keywords)

    def arguments(self, arguments: Sequence[cst.Arg]) -> tuple[list[Expr], list[tuple[str | None, Expr]]]:
        args: list[Expr] = []
        keywords: list[tuple[str | None, Expr]] = []
        for argument in arguments:
            if argument.keyword is not None:
                keywords.append((self.word(), self.expression(argument.value)))
            elif not argument.star:
                args.append(self.expression(argument.value))
            elif argument.star == "*":
                args.append(self._starred(argument))
            else:
                keywords.append((None, self.expression(argument.value)))
        return args, keywords

    def _element(self, element: cst.BaseElement) -> Expr:
        return self.expression(element if isinstance(element, cst.StarredElement) else element.value)

    def _tuple(self, node: cst.Tuple) -> Expr:
        if not node.elements:
            return nodes.Sequence(self.peek(")"), self.peek(")"), "tuple", [])
        head, *rest = node.elements
        start, first = self.leading(head if isinstance(head, cst.StarredElement) else head.value)
        items = [first, *map(self._element, rest)]
        if isinstance(node.elements[-1].comma, cst.Comma):
            self.token(",")
        return nodes.Sequence(start, self.position, "tuple", items)

    def _display(self, node: cst.List | cst.Set) -> Expr:
        kind, brackets = ("list", "[]") if type(node) is cst.List else ("set", "{}")
        start = self.token(brackets[0])
        items = [self._element(element) for element in node.elements]
        self.token(brackets[1])
        return nodes.Sequence(start, self.position, kind, items)

    def _dict(self, node: cst.Dict) -> Expr:
        start = self.token("{")
        items = [(self.optional(getattr(item, "key", None)), self._value(item)) for item in node.elements]
        self.token("}")
        return nodes.Dict(start, self.position, items)

    def _value(self, item: cst.BaseDictElement) -> Expr:
        self.token(":" if isinstance(item, cst.DictElement) else "**")
        return self.expression(item.value)

    def _binary(self, node: cst.BinaryOperation | cst.BooleanOperation) -> Expr:
        start, left = self.leading(node.left)
        op = OPERATORS[type(node.operator)]
        self.token(op)
        right = self.expression(node.right)
        kind = nodes.BinOp if type(node) is cst.BinaryOperation else nodes.BoolOp
        return kind(start, self.position, op, left, right)

    def _unary(self, node: cst.UnaryOperation) -> Expr:
        op = OPERATORS[type(node.operator)]
        start = self.token(op)
        operand = self.expression(node.expression)
        return nodes.UnaryOp(start, self.position, op, operand)

    def _comparison(self, node: cst.Comparison) -> Expr:
        start, left = self.leading(node.left)
        left_start = start
        result: Expr | None = None
        for target in node.comparisons:
            op = OPERATORS[type(target.operator)]
            for word in op.split():
                self.token(word)
            right_start, right = self.leading(target.comparator)
            link = nodes.Compare(left_start, self.position, op, left, right)
            result = link if result is None else nodes.BoolOp(start, self.position, "and", result, link)
            left_start, left = right_start, right
        return result or left

    def _conditional(self, node: cst.IfExp) -> Expr:
        start, body = self.leading(node.body)
        self.token("if")
        test = self.expression(node.test)
        self.token("else")
        orelse = self.expression(node.orelse)
        return nodes.IfExp(start, self.position, test, body, orelse)

    def _named(self, node: cst.NamedExpr) -> Expr:
        start, target = self.leading(node.target)
        value = self.expression(node.value)
        return nodes.NamedExpr(start, self.position, target, value) if isinstance(target, nodes.Name) else value

    def _await(self, node: cst.Await) -> Expr:
        self.token("await")
        return self.expression(node.expression)

    def _yield(self, node: cst.Yield) -> Expr:
        self.yields = True
        start = self.token("yield")
        if isinstance(node.value, cst.From):
            self.token("from")
            value: Expr | None = self.expression(node.value.item)
        else:
            value = self.optional(node.value)
        return nodes.Yield(start, self.position, value, isinstance(node.value, cst.From))

    def _generator(self, node: cst.GeneratorExp) -> Expr:
        start, element = self.leading(node.elt)
        clauses = self._clauses(node.for_in)
        return nodes.Comprehension(start, self.position, "generator", None, element, clauses)

    def _comprehension(self, node: cst.ListComp | cst.SetComp | cst.DictComp) -> Expr:
        brackets = "[]" if type(node) is cst.ListComp else "{}"
        start = self.token(brackets[0])
        if isinstance(node, cst.DictComp):
            kind, key, element = "dict", self.optional(node.key), self.expression(node.value)
        else:
            kind, key, element = "list" if brackets == "[]" else "set", None, self.expression(node.elt)
        clauses = self._clauses(node.for_in)
        self.token(brackets[1])
        return nodes.Comprehension(start, self.position, kind, key, element, clauses)

    def _unpacking_comprehension(self, node: cst.StarredDictComp) -> Expr:
        start = self.token("{")
        self.expression(node.value)
        self._clauses(node.for_in)
        self.token("}")
        return nodes.Opaque(start, self.position, "comprehension")

    def _clauses(self, clause: cst.CompFor | None) -> list[nodes.Clause]:
        clauses = []
        while clause is not None:
            start = self.keyword("for", clause.asynchronous)
            target = self.expression(clause.target)
            self.token("in")
            source = self.expression(clause.iter)
            conditions = []
            for condition in clause.ifs:
                self.token("if")
                conditions.append(self.expression(condition.test))
            clauses.append(nodes.Clause(start, self.position, target, source, conditions))
            clause = clause.inner_for_in
        return clauses

    def keyword(self, word: str, asynchronous: cst.Asynchronous | None) -> int:
        """Move past `word` or `async word`, and give the start."""
        start = self.peek("async" if asynchronous else word)
        self.token(word)
        return start

    def _lambda(self, node: cst.Lambda) -> Expr:
        start = self.token("lambda")
        params = self.parameters(node.params)
        self.token(":")
        body = self.expression(node.body)
        return nodes.Lambda(start, self.position, params, body)

    def parameters(self, node: cst.Parameters) -> list[nodes.Param]:
        params = [self._parameter(param, "positional") for param in (*node.posonly_params, *node.params)]
        if isinstance(node.star_arg, cst.Param):
            params.append(self._parameter(node.star_arg, "*"))
        params += [self._parameter(param, "keyword") for param in node.kwonly_params]
        if node.star_kwarg is not None:
            params.append(self._parameter(node.star_kwarg, "**"))
        return params

    def _parameter(self, node: cst.Param, kind: str) -> nodes.Param:
        star = self.peek(kind) if "*" in kind else None
        name = self.word()
        start = self.position - len(name) if star is None else star
        if node.annotation is not None:
            self.expression(node.annotation.annotation)
        default = self.optional(node.default)
        return nodes.Param(start, self.position, name, kind, default)


_HANDLERS: dict[type, Callable[[Expressions, Any], Expr]] = {
    cst.Name: Expressions._name,
    cst.Integer: Expressions._number,
    cst.Float: Expressions._number,
    cst.Imaginary: Expressions._number,
    cst.Ellipsis: Expressions._ellipsis,
    cst.SimpleString: Expressions._string,
    cst.ConcatenatedString: Expressions._concatenated,
    cst.FormattedString: Expressions._formatted,
    cst.TemplatedString: Expressions._formatted,
    cst.Attribute: Expressions._attribute,
    cst.Subscript: Expressions._subscript,
    cst.StarredElement: Expressions._starred,
    cst.Call: Expressions._call,
    cst.Tuple: Expressions._tuple,
    cst.List: Expressions._display,
    cst.Set: Expressions._display,
    cst.Dict: Expressions._dict,
    cst.BinaryOperation: Expressions._binary,
    cst.BooleanOperation: Expressions._binary,
    cst.UnaryOperation: Expressions._unary,
    cst.Comparison: Expressions._comparison,
    cst.IfExp: Expressions._conditional,
    cst.NamedExpr: Expressions._named,
    cst.Await: Expressions._await,
    cst.Yield: Expressions._yield,
    cst.GeneratorExp: Expressions._generator,
    cst.ListComp: Expressions._comprehension,
    cst.SetComp: Expressions._comprehension,
    cst.DictComp: Expressions._comprehension,
    cst.StarredDictComp: Expressions._unpacking_comprehension,
    cst.Lambda: Expressions._lambda,
}
