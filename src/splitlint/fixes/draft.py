"""A fix while it is put together: edits, the imports that they need, and new names."""

from __future__ import annotations

import builtins
import keyword
import re
from collections.abc import Iterable, Mapping, Sequence
from itertools import count, pairwise
from typing import NamedTuple

from splitlint.findings import Edit, Fix
from splitlint.fixes.calls import with_keywords
from splitlint.fixes.program import Mention, Program
from splitlint.fixes.withheld import require
from splitlint.syntax import nodes as n

_CELL_MARKER = re.compile(r"#\s*(%%|In ?\[|COMMAND -|Databricks|!|-\*-|.*coding[:=])")


class Patch(NamedTuple):
    """Put `new` in place of a range of offsets."""

    start: int
    end: int
    new: str


def patch(node: n.Node | Mention, new: str) -> Patch:
    return Patch(node.start, node.end, new)


def rewritten(program: Program, node: n.Node, patches: Iterable[Patch]) -> str:
    """The text of a node after patches within it."""
    pieces: list[str] = []
    done = node.start
    for start, end, new in sorted(patches, key=lambda found: found[:2]):
        require(start >= done, "the edits are apart")
        pieces += program.original[done:start], new
        done = end
    return "".join([*pieces, program.original[done : node.end]])


def atom(program: Program, node: n.Expr) -> str:
    """The text of an expression, ready for an attribute or a subscript to follow."""
    text = program.text(node)
    return text if isinstance(node, n.Name | n.Attribute | n.Subscript | n.Call) else f"({text})"


def call_name(call: n.Call, new: str) -> Patch:
    """Rename the method or function that is called."""
    old = call.func.attr if isinstance(call.func, n.Attribute) else ""
    return Patch(call.func.end - len(old) if old else call.func.start, call.func.end, new)


class Draft:
    """Collects patches. Lines of new code are given without the indent of their first line."""

    def __init__(self, program: Program) -> None:
        self.program = program
        self.patches: list[Patch] = []
        self._text = program.original
        self._names: set[str] = set()
        self._imports: dict[tuple[str, str], str] = {}
        self._removed: list[tuple[int, int]] = []

    def replace(self, node: n.Node | Mention, new: str) -> None:
        self.patches.append(patch(node, new))

    def set_keywords(self, call: n.Call, keywords: Mapping[str, str | None]) -> None:
        self.replace(call, with_keywords(self.program.text(call), keywords))

    def fresh(self, wanted: str) -> str:
        """A name like this that the file does not use."""
        wanted = re.sub(r"[^A-Za-z0-9]+", "_", wanted).strip("_")
        wanted = wanted if wanted[:1].isalpha() else f"column_{wanted}"
        names = (wanted if number == 1 else f"{wanted}_{number}" for number in count(1))
        name = next(name for name in names if self._is_free(name))
        self._names.add(name)
        return name

    def _is_free(self, name: str) -> bool:
        taken = name in self._names or keyword.iskeyword(name) or hasattr(builtins, name)
        return not taken and not self.program.has_word(name)

    def quoted(self, text: str) -> str:
        """A string literal, in the quotes that the file uses most."""
        literal = repr(text)
        prefers_double = self._text.count('"') >= self._text.count("'")
        return f'"{literal[1:-1]}"' if prefers_double and '"' not in text and "'" not in text else literal

    # Lines

    def lines_of(self, statement: n.Stmt) -> tuple[int, int]:
        """The whole lines of a statement that shares them with no other."""
        start = self._text.rfind("\n", 0, statement.start) + 1
        end = self.program.logical_line(statement.end - 1).end
        alone = re.fullmatch(r"\s*;?\s*(#.*)?", self._text[statement.end : end])
        require(alone and not self._text[start : statement.start].strip(), "the statement has its lines to itself")
        return start, end

    def indent(self, statement: n.Stmt) -> str:
        return self._text[self._text.rfind("\n", 0, statement.start) + 1 : statement.start]

    def _block(self, statement: n.Stmt, lines: Sequence[str]) -> str:
        indent = self.indent(statement)
        return "\n".join(f"{indent}{line}" if line else "" for line in lines)

    def _part(self, offset: int) -> tuple[int, int]:
        return next(part for part in self.program.source.parts if part[0] <= offset <= part[1])

    def _top(self, statement: n.Stmt) -> int:
        """Where the comment lines start that stand directly above a statement."""
        top = self.lines_of(statement)[0]
        while top > self._part(statement.start)[0]:
            above = self._text.rfind("\n", 0, top - 1) + 1
            line = self._text[above:top].strip()
            in_string = self.program.logical_line(above).start != above
            if not line.startswith("#") or _CELL_MARKER.match(line) or in_string:
                break
            top = above
        return top

    def heading(self, statement: n.Stmt) -> list[str]:
        """The comment lines directly above a statement."""
        return [
            line.strip() for line in self._text[self._top(statement) : self.lines_of(statement)[0]].split("\n")[:-1]
        ]

    def remark(self, statement: n.Stmt) -> str:
        """The comment that ends a statement's last line, with the space before it."""
        return self._text[statement.end : self.lines_of(statement)[1]].lstrip(";").rstrip()

    def same_cell(self, first: n.Stmt, second: n.Stmt) -> bool:
        return self._part(first.start) == self._part(second.start)

    def touches(self, first: n.Stmt, second: n.Stmt) -> bool:
        """Whether one statement is on the line directly above another, in the same cell."""
        return self.same_cell(first, second) and self.lines_of(first)[1] + 1 == self.lines_of(second)[0]

    def insert_before(self, statement: n.Stmt, lines: Sequence[str], *, above_comments: bool = False) -> None:
        at = self._top(statement) if above_comments else self.lines_of(statement)[0]
        if lines:
            self.patches.append(Patch(at, at, self._block(statement, lines) + "\n"))

    def insert_after(self, statement: n.Stmt, lines: Sequence[str]) -> None:
        at = self.lines_of(statement)[1]
        self.patches.append(Patch(at, at, "\n" + self._block(statement, lines)))

    def replace_statement(self, statement: n.Stmt, lines: Sequence[str], *, with_remark: bool = False) -> None:
        start, end = self.lines_of(statement)
        self.patches.append(Patch(start, end if with_remark else statement.end, self._block(statement, lines)))

    def remove(self, statement: n.Stmt, *, with_comments: bool = False, leaving: str | None = None) -> None:
        start, end = self.lines_of(statement)
        start = self._top(statement) if with_comments else start
        if leaving:
            self.patches.append(Patch(start, end, self._block(statement, [leaving])))
        else:
            self._removed.append((start, end))

    def _removals(self) -> list[Patch]:
        """Neighbours are removed as one, and take a blank line along where two would meet."""
        runs: list[tuple[int, int]] = []
        for start, end in sorted(set(self._removed)):
            if runs and self._part(start) == self._part(runs[-1][0]) and not self._text[runs[-1][1] : start].strip():
                start = runs.pop()[0]
            runs.append((start, end))
        patches = []
        for start, end in runs:
            first, last = self._part(start)
            left = self._text[first:start] + self._text[end:last]
            require(not re.fullmatch(r"\s*%%.*\s*", left), "a cell magic keeps some code")
            if not self._text[end:last].strip() and self.program.source.cells[0].number is not None:
                start, end = first + len(self._text[first:start].rstrip("\n")), last
            elif (start == first or self._text.endswith("\n\n", 0, start)) and self._text.startswith("\n\n", end, last):
                end += 2
            else:
                end = min(end + 1, last)
            patches.append(Patch(start, end, ""))
        return patches

    # Imports

    def imported(self, module: str, name: str, before: n.Node) -> str:
        """How to spell `module.name` at a place. The import is added if it is missing."""
        if (module, name) not in self._imports:
            self._imports[module, name] = self._import(module, name, before.start)
        return self._imports[module, name]

    def _import(self, module: str, name: str, offset: int) -> str:
        program = self.program
        earlier = [
            found
            for found in program.between(0, offset)
            if isinstance(found, n.Import | n.ImportFrom) and program.runs_before(found, offset)
        ]
        same = [found for found in earlier if isinstance(found, n.ImportFrom) and found.module == module]
        for found in same:
            for real, alias in found.names:
                if real == name and program.definition(alias or real, offset) is found:
                    return alias or real
        others = [write.statement for write in program.bindings(name, len(self._text))]
        harmless = bool(others) and all(isinstance(other, n.ImportFrom) and other.module == module for other in others)
        spelling = name if harmless else self.fresh(name if self._is_free(name) else f"{module.split('.')[0]}_{name}")
        clause = name if spelling == name else f"{name} as {spelling}"
        if same and program.text(last := same[-1])[-1] not in ")*" and last.end - last.start + len(clause) < 100:
            after = [real for real, _ in last.names if _import_order(real) > _import_order(name)]
            is_sorted = last.names == sorted(last.names, key=lambda pair: _import_order(pair[0]))
            if (
                after
                and is_sorted
                and (match := re.search(rf"(?<=[ ,]){after[0]}\b(?!.* import )", program.text(last)))
            ):
                self.patches.append(Patch(last.start + match.start(), last.start + match.start(), f"{clause}, "))
            else:
                self.patches.append(Patch(last.end, last.end, f", {clause}"))
            return spelling
        line = [f"from {module} import {clause}"]
        kin = [found for found in earlier if isinstance(found, n.ImportFrom) and found.module[:7] == module[:7]]
        if earlier:
            lower = [found for found in kin if found.module <= module]
            self.insert_after((lower or kin or earlier)[-1], line)
        else:
            self.insert_before(program.statements[0], line, above_comments=True)
        return spelling

    def imported_instead(self, old: n.Expr, module: str, name: str) -> str:
        """Like `imported`, for a name that replaces `old`. If that was its only use, it gives up its place."""
        program = self.program
        found = program.definition(old.id, old.start) if isinstance(old, n.Name) else None
        if isinstance(found, n.ImportFrom) and found.module == module and self._is_free(name):
            mentions = program.mentions_of(program.text(old))
            if len(mentions) == 2 and (mentions[0].name, None) in found.names:
                self.replace(mentions[0], name)
                return name
        return self.imported(module, name, old)

    def finish(self, title: str) -> Fix:
        patches = sorted([*self.patches, *self._removals()], key=lambda found: found[:2])
        require(all(one.end <= other.start for one, other in pairwise(patches)), "the edits are apart")
        lines = (self.program.logical_line(start) for start, end, _ in patches if start < end)
        require(not any("get_ipython" in self.program.text(line) for line in lines), "the code is not in a string")
        merged: list[Patch] = []
        for found in patches:
            if merged and merged[-1].end == found.start:
                last = merged.pop()
                found = Patch(last.start, found.end, last.new + found.new)
            merged.append(found)
        source = self.program.source
        edits = (Edit(source.span(start, end), self._text[start:end], new) for start, end, new in merged)
        return Fix(title, tuple(edit for edit in edits if edit.old != edit.new))


def _import_order(name: str) -> tuple[bool, str]:
    return name[0].islower(), name.lower()
