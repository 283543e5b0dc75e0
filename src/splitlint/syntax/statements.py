"""Lower LibCST's statements. The cursor starts afresh at each logical line."""

from __future__ import annotations

import re
from collections.abc import Callable, Iterable, Mapping, Sequence
from typing import Any

import libcst as cst

from splitlint.syntax import nodes
from splitlint.syntax.expressions import OPERATORS, Expressions
from splitlint.syntax.memo import Row
from splitlint.syntax.nodes import Expr, Stmt, Suite


class Statements(Expressions):
    """`rows` are the ones that LibCST parsed. `expand` gives what a statement that calls IPython stands for.

    `deferred` has the real bodies of the functions whose rows hold only `pass`, by the start of their `def`.
    """

    def __init__(
        self,
        text: str,
        rows: Iterable[Row],
        runs: Mapping[int, str],
        expand: Callable[[Stmt], list[Stmt]],
        deferred: Mapping[int, Callable[[], Suite]],
    ) -> None:
        super().__init__(text)
        self._rows = iter(rows)
        self._runs = runs
        self._expand = expand
        self._deferred = deferred

    def _next_line(self, keyword: str = "") -> int:
        """Move to the next line, past the `keyword` that opens it, and give its start."""
        self.base, _, self.code = next(self._rows).lines[0][0]
        self.position = self.base + len(keyword)
        return self.base

    def block(self, statements: Sequence[cst.BaseStatement]) -> list[Stmt]:
        body: list[Stmt] = []
        for statement in statements:
            if type(statement) is cst.SimpleStatementLine:
                row = next(self._rows)
                row.tree += statement.body
                for (self.base, _, self.code), small in row.lines:
                    self.position = self.base
                    self._simple(small, body)
            elif type(statement) is cst.Match:
                body += self._match(statement)
            else:
                body.append(_COMPOUND[type(statement)](self, statement))
        return body

    def _suite(self, suite: cst.BaseSuite) -> list[Stmt]:
        if isinstance(suite, cst.IndentedBlock):
            return self.block(suite.body)
        assert isinstance(suite, cst.SimpleStatementSuite)
        self.token(":")
        return self._simple(suite.body, [])

    def _clause(self, node: cst.Else | cst.Finally | None) -> list[Stmt]:
        if node is None:
            return []
        self._next_line()
        return self._suite(node.body)

    def _simple(self, statements: Sequence[cst.BaseSmallStatement], body: list[Stmt]) -> list[Stmt]:
        exported = "get_ipython" in self.code
        for index, statement in enumerate(statements):
            if index:
                self.token(";")
            if lowered := _SIMPLE[type(statement)](self, statement):
                if exported:
                    body += self._expand(lowered)
                else:
                    body.append(lowered)
        return body

    def _skip(self, node: object = None) -> None:
        """Move to the end of a simple statement."""
        end = self.code.find(";", self.position - self.base)
        end = len(self.code) if end < 0 else end
        while self.code[end - 1] in " \t\f":
            end -= 1
        self.position = self.base + end

    def _whole(self, keyword: str) -> tuple[int, int]:
        """The range of a simple statement whose parts need no positions."""
        start = self.token(keyword)
        self._skip()
        return start, self.position

    def _expression_statement(self, node: cst.Expr) -> Stmt | None:
        start, value = self.leading(node.value)
        if start in self._runs:
            return nodes.RunMagic(start, self.position, self._runs[start])
        if type(value) is nodes.Constant or (type(value) is nodes.Name and not value.id.strip("_")):
            return None  # a docstring, or a masked magic
        return nodes.ExprStmt(start, self.position, value)

    def _assign(self, node: cst.Assign) -> Stmt:
        start, first = self.leading(node.targets[0].target)
        targets = [first]
        for target in node.targets[1:]:
            targets.append(self.expression(target.target))
        value = self.expression(node.value)
        return nodes.Assign(start, self.position, targets, value)

    def _annotated(self, node: cst.AnnAssign) -> Stmt:
        start, target = self.leading(node.target)
        self.expression(node.annotation.annotation)
        value = self.optional(node.value)
        return nodes.Assign(start, self.position, [target], value)

    def _augmented(self, node: cst.AugAssign) -> Stmt:
        start, target = self.leading(node.target)
        self.token("=")
        value = self.expression(node.value)
        return nodes.AugAssign(start, self.position, target, OPERATORS[type(node.operator)], value)

    def _delete(self, node: cst.Del) -> Stmt:
        start = self.token("del")
        target = self.expression(node.target)
        return nodes.Delete(start, self.position, target.items if isinstance(target, nodes.Sequence) else [target])

    def _return(self, node: cst.Return) -> Stmt:
        start = self.token("return")
        value = self.optional(node.value)
        return nodes.Return(start, self.position, value)

    def _assert(self, node: cst.Assert) -> Stmt:
        """The test is evaluated like any expression. The message is not, since a run that goes on never needs it."""
        start = self.token("assert")
        test = self.expression(node.test)
        self._skip()
        return nodes.ExprStmt(start, self.position, test)

    def _jump(self, node: cst.Break | cst.Continue | cst.Raise) -> Stmt:
        kind = type(node).__name__.lower()
        return nodes.Jump(*self._whole(kind), kind)

    def _scope(self, node: cst.Global | cst.Nonlocal) -> Stmt:
        kind = type(node).__name__.lower()
        return nodes.Scope(*self._whole(kind), kind, [item.name.value for item in node.names])

    def _import(self, node: cst.Import | cst.LazyImport) -> Stmt:
        return nodes.Import(*self._whole("import" if type(node) is cst.Import else "lazy"), _aliases(node.names))

    def _import_from(self, node: cst.ImportFrom | cst.LazyImportFrom) -> Stmt:
        start, end = self._whole("from" if type(node) is cst.ImportFrom else "lazy")
        names = [("*", None)] if isinstance(node.names, cst.ImportStar) else _aliases(node.names)
        return nodes.ImportFrom(start, end, _dotted(node.module), len(node.relative), list(names))

    def _if(self, node: cst.If) -> Stmt:
        start = self._next_line()
        self.token("if")
        test, body = self.expression(node.test), self._suite(node.body)
        orelse = [self._if(node.orelse)] if isinstance(node.orelse, cst.If) else self._clause(node.orelse)
        return nodes.If(start, self.position, test, body, orelse)

    def _for(self, node: cst.For) -> Stmt:
        start = self._next_line()
        self.token("for")
        target = self.expression(node.target)
        self.token("in")
        source, body, orelse = self.expression(node.iter), self._suite(node.body), self._clause(node.orelse)
        return nodes.For(start, self.position, target, source, body, orelse)

    def _while(self, node: cst.While) -> Stmt:
        start = self._next_line("while")
        test, body, orelse = self.expression(node.test), self._suite(node.body), self._clause(node.orelse)
        return nodes.While(start, self.position, test, body, orelse)

    def _with(self, node: cst.With) -> Stmt:
        start = self._next_line()
        self.token("with")
        if isinstance(node.lpar, cst.LeftParen):
            self.token("(")
        items = [(self.expression(item.item), self._alias(item.asname)) for item in node.items]
        body = self._suite(node.body)
        return nodes.With(start, self.position, items, body)

    def _alias(self, node: cst.AsName | None) -> Expr | None:
        if node is None:
            return None
        self.token("as")
        return self.expression(node.name)

    def _try(self, node: cst.Try | cst.TryStar) -> Stmt:
        start = self._next_line()
        body = self._suite(node.body)
        handlers = []
        for handler in node.handlers:
            self._next_line("except")
            self.optional(handler.type)
            handlers.append(self._suite(handler.body))
        orelse, final = self._clause(node.orelse), self._clause(node.finalbody)
        return nodes.Try(start, self.position, body, handlers, orelse, final)

    def _definition(self, node: cst.FunctionDef | cst.ClassDef, keyword: str) -> tuple[int, list[Expr]]:
        """Lower the decorators, and move past the name and the type parameters."""
        decorators = []
        for decorator in node.decorators:
            self._next_line("@")
            decorators.append(self.expression(decorator.decorator))
        start = self._next_line()
        self.token(keyword)
        self.token(node.name.value)
        if node.type_parameters is not None:
            self.token("[")
            self._move_to(r"\]")
        return start, decorators

    def _move_to(self, pattern: str) -> None:
        """Stop before the next match of `pattern` outside brackets."""
        depth = 0
        for match in re.compile(rf"({pattern})|[(\[{{)\]}}]").finditer(self.code, self.position - self.base):
            if match[1] and not depth:
                self.position = self.base + match.start()
                return
            depth += (match[0] in "([{") - (match[0] in ")]}")

    def _function(self, node: cst.FunctionDef) -> Stmt:
        start, decorators = self._definition(node, "def")
        self.token("(")
        params = self.parameters(node.params)
        self.token(")")
        if node.returns is not None:
            self.token("->")
            self.expression(node.returns.annotation)
        outer, self.yields = self.yields, False
        body = self._suite(node.body)
        suite, self.yields = self._deferred.get(start) or (body, self.yields), outer
        return nodes.FunctionDef(start, self.position, node.name.value, params, suite, decorators)

    def _class(self, node: cst.ClassDef) -> Stmt:
        start, decorators = self._definition(node, "class")
        if isinstance(node.lpar, cst.LeftParen):
            self.token("(")
        bases, _ = self.arguments([*node.bases, *node.keywords])
        body = self._suite(node.body)
        return nodes.ClassDef(start, self.position, node.name.value, bases, body, decorators)

    def _match(self, node: cst.Match) -> list[Stmt]:
        start = self._next_line("match")
        subject = self.expression(node.subject)
        before: list[Stmt] = []
        if not isinstance(subject, nodes.Name):  # evaluate it once, under a name that no code can have
            value, subject = subject, nodes.Name(subject.start, subject.end, f"match {start}")
            before.append(nodes.Assign(start, self.position, [subject], value))
        cases = [self._case(case, subject) for case in node.cases]
        chain: list[Stmt] = []
        for case_start, test, body in reversed(cases):
            chain = body if test is None else [nodes.If(case_start, self.position, test, body, chain)]
        return before + chain

    def _case(self, node: cst.MatchCase, subject: Expr) -> tuple[int, Expr | None, list[Stmt]]:
        """The test is `None` for `case _`."""
        start = self._next_line("case")
        pattern = node.pattern
        test = self._comparisons(pattern, subject) if _is_literal(pattern) else None
        first = self.position
        self._move_to(r":|\bif\b")
        if test is None and not (isinstance(pattern, cst.MatchAs) and pattern.pattern is None and pattern.name is None):
            test = nodes.Opaque(first, self.position, "pattern")
        if node.guard is not None:
            self.token("if")
            guard = self.expression(node.guard)
            test = guard if test is None else nodes.BoolOp(test.start, self.position, "and", test, guard)
        return start, test, self._suite(node.body)

    def _comparisons(self, pattern: cst.MatchPattern, subject: Expr) -> Expr:
        if isinstance(pattern, cst.MatchOr):
            test, *others = [self._comparisons(element.pattern, subject) for element in pattern.patterns]
            for other in others:
                test = nodes.BoolOp(test.start, other.end, "or", test, other)
            return test
        assert isinstance(pattern, cst.MatchValue | cst.MatchSingleton)
        value = self.expression(pattern.value)
        return nodes.Compare(value.start, value.end, "==", subject, value)


def _is_literal(pattern: cst.MatchPattern) -> bool:
    if isinstance(pattern, cst.MatchOr):
        return not pattern.lpar and all(_is_literal(element.pattern) for element in pattern.patterns)
    return isinstance(pattern, cst.MatchValue) or (isinstance(pattern, cst.MatchSingleton) and not pattern.lpar)


def _dotted(node: cst.BaseExpression | None) -> str:
    if isinstance(node, cst.Attribute):
        return f"{_dotted(node.value)}.{node.attr.value}"
    return node.value if isinstance(node, cst.Name) else ""


def _aliases(names: Sequence[cst.ImportAlias]) -> list[tuple[str, str | None]]:
    return [(_dotted(alias.name), _dotted(alias.asname.name) if alias.asname else None) for alias in names]


_SIMPLE: dict[type, Callable[[Statements, Any], Stmt | None]] = {
    cst.Expr: Statements._expression_statement,
    cst.Assign: Statements._assign,
    cst.AnnAssign: Statements._annotated,
    cst.AugAssign: Statements._augmented,
    cst.Del: Statements._delete,
    cst.Return: Statements._return,
    cst.Break: Statements._jump,
    cst.Continue: Statements._jump,
    cst.Raise: Statements._jump,
    cst.Global: Statements._scope,
    cst.Nonlocal: Statements._scope,
    cst.Import: Statements._import,
    cst.LazyImport: Statements._import,
    cst.ImportFrom: Statements._import_from,
    cst.LazyImportFrom: Statements._import_from,
    cst.Pass: Statements._skip,
    cst.Assert: Statements._assert,
    cst.TypeAlias: Statements._skip,
}
_COMPOUND: dict[type, Callable[[Statements, Any], Stmt]] = {
    cst.If: Statements._if,
    cst.For: Statements._for,
    cst.While: Statements._while,
    cst.With: Statements._with,
    cst.Try: Statements._try,
    cst.TryStar: Statements._try,
    cst.FunctionDef: Statements._function,
    cst.ClassDef: Statements._class,
}
