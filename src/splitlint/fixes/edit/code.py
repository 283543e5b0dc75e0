"""An index of one file: its statements, and where each variable is bound, changed and read.

Reads come from the text and not from the trace, because a fix must not break code that no analysed run reaches.
"""

from __future__ import annotations

import re
from bisect import bisect_left, bisect_right
from collections import defaultdict
from collections.abc import Iterator
from functools import cached_property
from typing import NamedTuple

from splitlint.fixes.edit.tree import assigned, blocks, calls, holds, name_of, named, names_in
from splitlint.fixes.edit.writes import Write, writes_of
from splitlint.fixes.withheld import present, require
from splitlint.source import Source
from splitlint.source.scan import comments_and_strings, is_formatted
from splitlint.source.statements import statement_lines
from splitlint.syntax import nodes as n
from splitlint.syntax.walking import walk

WORD = re.compile(r"[^\W\d]\w*")
_RUNS_TEXT = re.compile(r"\b(?:run_cell_magic|run_line_magic|magic|eval|exec|query)\(")
_READS_EVERY_NAME = re.compile(r"\b(?:(?:globals|locals|vars)\(\)|dump_session\()")
_KEYWORD_ARGUMENT = re.compile(r"\s*=(?!=)")


class Position(NamedTuple):
    """Where a statement stands."""

    block: list[n.Stmt]
    parent: n.Stmt | None


class Code:
    """`outside` are the words of the files that import or run this one, which may read any variable so named."""

    def __init__(self, source: Source, module: n.Module, outside: frozenset[str]) -> None:
        self.source = source
        self.original = source.original
        self.outside = outside
        self.positions: dict[n.Stmt, Position] = {}
        self._index(module.body, None)
        self.statements = sorted(self.positions, key=lambda statement: statement.start)
        self._starts = [statement.start for statement in self.statements]
        self._reads_every_name = bool(_READS_EVERY_NAME.search(self._bare))
        self._mentions: dict[str, list[n.Name]] = {}
        self._owners: dict[tuple[str, n.FunctionDef], n.FunctionDef | None] = {}

    def _index(self, block: list[n.Stmt], parent: n.Stmt | None) -> None:
        for statement in block:
            self.positions[statement] = Position(block, parent)
            for inner in blocks(statement):
                self._index(inner, statement)

    # Text

    def text(self, node: n.Node) -> str:
        return self.original[node.start : node.end]

    def logical_line(self, offset: int) -> n.Node:
        return n.Node(*statement_lines(self.source, offset))

    @cached_property
    def _bare(self) -> str:
        """The text with spaces for comments and for strings, except where a string holds code."""
        text, done = self.original, 0
        pieces: list[str] = []
        for first, last in self.source.parts:
            for start, end, _ in comments_and_strings(text, first, last):
                start, end = max(start, done), min(end, last)
                hidden = " " * (end - start)
                if is_formatted(text, start):
                    hidden = re.sub(r"[^{}]*(?={|\Z)", lambda found: " " * len(found[0]), text[start:end], count=1)
                elif text[start] != "#" and _RUNS_TEXT.search(text, text.rfind("\n", 0, start) + 1, start):
                    hidden = text[start:end].replace("\\n", "  ")
                pieces += text[done:start], hidden
                done = end
        return "".join([*pieces, text[done:]])

    @cached_property
    def words(self) -> dict[str, list[int]]:
        """Where each word of the code stands, attributes and keyword arguments included."""
        found: dict[str, list[int]] = {}
        for match in WORD.finditer(self._bare):
            found.setdefault(match[0], []).append(match.start())
        return found

    def mentions(self, name: str) -> list[n.Name]:
        """Each place that names a variable."""
        if name not in self._mentions:
            found = (n.Name(start, start + len(name), name) for start in self.words.get(name, ()))
            self._mentions[name] = [mention for mention in found if self._is_variable(mention)]
        return self._mentions[name]

    def _is_variable(self, word: n.Name) -> bool:
        if self._bare[word.start - 1 : word.start] == ".":
            return False
        if not _KEYWORD_ARGUMENT.match(self._bare, word.end):
            return True
        before = self._bare[self.logical_line(word.start).start : word.start]
        return not (before.count("(") > before.count(")") and before.rstrip()[-1] in "(,")

    def is_mentioned(self, name: str, start: int, end: int) -> bool:
        return any(start <= mention.start < end for mention in self.mentions(name))

    def follows(self, node: n.Node, pattern: str) -> re.Match[str] | None:
        return re.compile(pattern).match(self.original, node.end)

    def is_measured(self, node: n.Node) -> bool:
        """Whether code takes only the length or the shape of a value."""
        return bool(self.follows(node, r"\.shape\b")) or self.original.endswith("len(", 0, node.start)

    # Statements

    def around(self, offset: int) -> list[n.Stmt]:
        """The statements around an offset, from the inside out."""
        index = bisect_right(self._starts, offset) - 1
        return [found for found in self._lineage(self.statements[index]) if holds(found, offset)] if index >= 0 else []

    def _lineage(self, statement: n.Stmt | None) -> Iterator[n.Stmt]:
        while statement is not None:
            yield statement
            statement = self.positions[statement].parent

    def statement(self, node: n.Node) -> n.Stmt:
        return present(next(iter(self.around(node.start)), None), "the code is in a statement")

    def between(self, start: int, end: int) -> list[n.Stmt]:
        """All statements that start in a range, nested ones too."""
        return self.statements[bisect_left(self._starts, start) : bisect_left(self._starts, end)]

    def are_beside(self, one: n.Stmt, other: n.Stmt) -> bool:
        return self.positions[one].block is self.positions[other].block

    def beside(self, earlier: n.Stmt, offset: int) -> n.Stmt | None:
        """The statement around an offset that stands in the same block as another, in the same function."""
        same = (found for found in self.around(offset) if self.are_beside(found, earlier))
        return next(same, None) if self.function_at(earlier.start) is self.function_at(offset) else None

    def function_at(self, offset: int) -> n.FunctionDef | None:
        inside = (found for found in self.around(offset) if found.start < offset)
        return next((found for found in inside if isinstance(found, n.FunctionDef)), None)

    def loops_at(self, offset: int) -> list[n.Stmt]:
        return [found for found in self.around(offset) if isinstance(found, n.For | n.While) and found.start < offset]

    def runs_before(self, statement: n.Stmt, offset: int) -> bool:
        """Whether every way to `offset` passes through the statement."""
        if isinstance(statement, n.For | n.With) and holds(statement, offset):
            return bool(statement.body) and statement.body[0].start <= offset < statement.body[-1].end
        block, parent = self.positions[statement]
        if statement.end > offset or parent is None:
            return statement.end <= offset
        if isinstance(parent, n.With):
            return holds(parent, offset) or self.runs_before(parent, offset)
        return offset < block[-1].end

    def calls_of(self, function: n.FunctionDef) -> list[n.Call] | None:
        """The calls of a function or method, unless none is in sight or it has another use, here or elsewhere."""
        uses = self.words.get(function.name, [])
        others = [at for at in uses if not holds(function, at)]
        if not others or len(uses) != len(others) + 1 or function.name in self.outside:
            return None
        ends = {at + len(function.name) for at in others}
        statements = dict.fromkeys(statement for at in others for statement in self.around(at)[:1])
        found = {call.func.end: call for statement in statements for call in calls(statement) if call.func.end in ends}
        return [found[end] for end in sorted(ends)] if len(found) == len(ends) else None

    def defines(self, name: str) -> bool:
        """Whether the file has a function or a method of this name."""
        return any(isinstance(write.statement, n.FunctionDef) for write in self._writes[name])

    def only_call(self, function: n.FunctionDef) -> n.Call | None:
        found = self.calls_of(function) if len(self.words.get(function.name, [])) == 2 else None
        return found[0] if found else None

    def runs_once(self, node: n.Node) -> bool:
        """Whether code is in no loop, and in no function that may be called more than once."""
        repeaters = (found for found in walk(self.statement(node)) if isinstance(found, n.Lambda | n.Comprehension))
        if self.loops_at(node.start) or any(holds(found, node.start) for found in repeaters):
            return False
        function = self.function_at(node.start)
        call = self.only_call(function) if function and not function.decorators else None
        return function is None or (call is not None and not self._is_cycle(function) and self.runs_once(call))

    def _is_cycle(self, function: n.FunctionDef) -> bool:
        """Whether functions that are called once each only call one another."""
        seen = set()
        caller: n.FunctionDef | None = function
        while caller is not None and caller not in seen:
            seen.add(caller)
            call = self.only_call(caller)
            caller = self.function_at(call.start) if call else None
        return caller is not None

    # Variables

    @cached_property
    def _writes(self) -> dict[str, list[Write]]:
        found = defaultdict(list)
        for statement in self.statements:
            for write in writes_of(statement, self.source.text):
                found[write.name].append(write)
        return found

    def _owner(self, name: str, offset: int) -> n.FunctionDef | None:
        """The function whose local variable this is."""
        function = self.function_at(offset)
        if function is None:
            return None
        if (name, function) not in self._owners:
            declared = any(isinstance(found, n.Scope) and name in found.names for found in walk(function))
            binders = (self.function_at(write.statement.start) for write in self._writes[name] if write.binds)
            bound = any(param.name == name for param in function.params) or function in binders
            self._owners[name, function] = function if bound and not declared else self._owner(name, function.start)
        return self._owners[name, function]

    def writes(self, name: str, offset: int) -> list[Write]:
        """All that binds or changes the variable which a name means at an offset."""
        owner = self._owner(name, offset)
        return [write for write in self._writes[name] if self._owner(name, write.statement.start) is owner]

    def changes(self, name: n.Name, start: int) -> list[Write]:
        """The writes that may run between an offset and a mention of the variable."""
        here = self.function_at(name.start)
        first, last = sorted((start, self.statement(name).start))
        last = max([last, *(loop.end for loop in self.loops_at(name.start) if not holds(loop, start))])
        if self.function_at(start) is not here:
            last = len(self.original)
        writes = ((write, write.statement.start) for write in self.writes(name.id, name.start))
        return [write for write, at in writes if first <= at < last or self.function_at(at) not in (here, None)]

    def changes_to(self, node: n.Node, start: int, user: n.Node) -> list[Write]:
        """The writes to the variables of an expression that may run between an offset and a `user` of its text."""
        return [write for name in names_in(node) for write in self.changes(named(name.id, user), start)]

    def definition(self, name: n.Name) -> n.Stmt | None:
        """The one statement whose value a variable has where it is mentioned, if nothing has changed it since."""
        earlier = [w for w in self.writes(name.id, name.start) if w.binds and w.statement.end <= name.start]
        made = earlier[-1].statement if earlier else None
        return made if made and self.runs_before(made, name.start) and not self.changes(name, made.end - 1) else None

    def value(self, node: n.Expr) -> n.Expr:
        """The expression that was assigned to a variable, where that is certain. Otherwise the node itself."""
        pairs = assigned(self.definition(node)) if isinstance(node, n.Name) else []
        return next((value for target, value in pairs if name_of(target) == name_of(node)), node)

    def readers(self, name: str, statement: n.Stmt, *known: n.Node) -> list[n.Name]:
        """Every mention, outside the `known` code, that may see the value which a variable has after a statement.

        Withholds the fix if code elsewhere may, since a fix cannot see what that does with it.
        """
        owner, here = self._owner(name, statement.start), self.function_at(statement.start)
        bindings = [write for write in self.writes(name, statement.start) if write.binds]
        require(owner or name not in self.outside, "no other file reads the variable")
        require(not self._reads_every_name, "no code reads every variable")
        stores = {w.node.start for w in bindings if not isinstance(w.statement, n.AugAssign | n.Delete)}
        rebinders = [write.statement for write in bindings]
        later = [found for found in rebinders if found.start >= statement.end]
        loops = self.loops_at(statement.start)

        def may_see(at: int) -> bool:
            if self.function_at(at) is not here:
                return True
            if at >= statement.end:
                return not any(self.runs_before(found, at) for found in later)
            loop = next((loop for loop in loops if holds(loop, at)), None)
            return loop is not None and not any(w.start >= loop.start and self.runs_before(w, at) for w in rebinders)

        own = (found for found in self.mentions(name) if found.start not in stores)
        own = (found for found in own if not any(holds(user, found.start) for user in known))
        return [found for found in own if self._owner(name, found.start) is owner and may_see(found.start)]

    def is_only_read_in(self, name: str, statement: n.Stmt, *users: n.Node) -> bool:
        """Whether nothing but the `users` reads what a variable holds after a statement."""
        if name in self.outside and self._owner(name, statement.start) is None:
            return False
        return not self.readers(name, statement, *users)
