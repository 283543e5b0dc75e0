"""A fix while it is put together: patches to the text, and new names."""

from __future__ import annotations

import builtins
import keyword
import re
from collections.abc import Hashable, Iterable, Iterator, Mapping, Sequence
from contextlib import contextmanager
from itertools import count, pairwise
from typing import NamedTuple

from splitlint.fixes.edit.code import Code
from splitlint.fixes.edit.keywords import with_keywords
from splitlint.fixes.edit.numbering import renumbered
from splitlint.fixes.edit.tree import holds
from splitlint.fixes.withheld import Withheld, require
from splitlint.syntax import nodes as n

LINE_LENGTH = 100  # past this, new code gets a line of its own where it can

_CELL_MARKER = re.compile(r"#\s*(%%|In ?\[|COMMAND -|Databricks|!|\||-\*-|.*coding[:=])")
_ONLY_A_CELL_MAGIC = re.compile(r"\s*%%.*(\s*#.*)*\s*")


class Patch(NamedTuple):
    """Put `new` in place of a range of offsets."""

    start: int
    end: int
    new: str


class Rewrite(NamedTuple):
    """The patches that mend one finding. Rewrites that need the same new code have equal patches for it."""

    title: str
    patches: tuple[Patch, ...]


def patch(node: n.Node, new: str) -> Patch:
    return Patch(node.start, node.end, new)


def in_order(patches: Iterable[Patch]) -> list[Patch]:
    """Each patch once. Insertions at one offset stay in the order in which they were made."""
    return sorted(dict.fromkeys(patches), key=lambda found: found[:2])


def are_apart(patches: Iterable[Patch]) -> bool:
    return all(one.end <= other.start for one, other in pairwise(in_order(patches)))


def rewritten(code: Code, node: n.Node, patches: Iterable[Patch]) -> str:
    """The text of a node after patches within it."""
    pieces: list[str] = []
    done = node.start
    for start, end, new in in_order(patches):
        require(start >= done, "the edits are apart")
        pieces += code.original[done:start], new
        done = end
    return "".join([*pieces, code.original[done : node.end]])


def atom(code: Code, node: n.Expr, text: str | None = None) -> str:
    """The text of an expression, ready for an attribute or a subscript to follow."""
    text = code.text(node) if text is None else text
    return text if isinstance(node, n.Name | n.Attribute | n.Subscript | n.Call | n.Constant) else f"({text})"


def keyword_patch(code: Code, call: n.Call, keywords: Mapping[str, str | None]) -> Patch:
    """The smallest patch that sets keyword arguments of a call, or removes those whose value is `None`."""
    old = code.text(call)
    new = with_keywords(old, keywords)
    head = _shared_length(old, new)
    tail = _shared_length(old[head:][::-1], new[head:][::-1])
    return Patch(call.start + head, call.end - tail, new[head : len(new) - tail])


def _shared_length(one: str, other: str) -> int:
    pairs = enumerate(zip(one, other, strict=False))
    return next((at for at, (first, second) in pairs if first != second), min(len(one), len(other)))


class Names:
    """The new variables of all fixes in a file."""

    def __init__(self, code: Code) -> None:
        self._code = code
        self._given: dict[Hashable, str] = {}
        self._taken: set[str] = set()

    def fresh(self, wanted: str, purpose: Hashable) -> str:
        """A name like `wanted` that no code uses. The same purpose gets the same name."""
        if (wanted, purpose) not in self._given:
            stem = re.sub(r"[^A-Za-z0-9]+", "_", wanted).strip("_")
            stem = stem if stem[:1].isalpha() else f"column_{stem}"
            names = (stem if number == 1 else f"{stem}_{number}" for number in count(1))
            self._given[wanted, purpose] = next(filter(self._is_free, names))
            self._taken.add(self._given[wanted, purpose])
        return self._given[wanted, purpose]

    @contextmanager
    def on_trial(self, wanted: str, purpose: Hashable) -> Iterator[str]:
        """A fresh name, which is free again if the code that it is for is withheld."""
        is_new = (wanted, purpose) not in self._given
        try:
            yield self.fresh(wanted, purpose)
        except Withheld:
            if is_new:
                self._taken.remove(self._given.pop((wanted, purpose)))
            raise

    def _is_free(self, name: str) -> bool:
        is_reserved = keyword.iskeyword(name) or hasattr(builtins, name)
        return not (is_reserved or name in self._taken or name in self._code.outside or self._code.mentions(name))


class Draft:
    """Collects patches. Lines of new code are given without their indent."""

    def __init__(self, code: Code, names: Names) -> None:
        self.code = code
        self.names = names
        self.patches: list[Patch] = []
        self._text = code.original
        self._gone: set[n.Stmt] = set()
        self._removed: list[tuple[int, int]] = []
        self._numbers: list[Patch] = []

    def include(self, other: Draft) -> None:
        """Take over the edits of a draft that several fixes need."""
        self.patches += other.patches
        self._removed += other._removed

    def replace(self, node: n.Node, new: str) -> None:
        self.patches.append(patch(node, new))

    def quoted(self, text: str) -> str:
        """A string literal, in the quotes that the file uses most."""
        if not text.isprintable() or {*text} & {*"'\"\\"}:
            return repr(text)
        return f'"{text}"' if self._text.count('"') >= self._text.count("'") else f"'{text}'"

    def _lines_of(self, statement: n.Stmt) -> tuple[int, int]:
        """The whole lines of a statement that shares them with no other."""
        start = self._line_start(statement)
        end = self.code.logical_line(statement.end - 1).end
        require(re.fullmatch(r"\s*;?\s*(#.*)?", self._text[statement.end : end]), "the statement ends its line")
        return start, end

    def _line_start(self, statement: n.Stmt) -> int:
        start = self._text.rfind("\n", 0, statement.start) + 1
        is_first = start == self.code.logical_line(statement.start).start
        is_own = is_first and not self._text[start : statement.start].strip()
        require(is_own and not self._text.startswith("elif", statement.start), "the statement starts its line")
        return start

    def _indented(self, statement: n.Stmt, lines: Sequence[str]) -> str:
        indent = self._text[self._line_start(statement) : statement.start]
        return "\n".join(f"{indent}{line}" if line else "" for line in lines)

    def _cell(self, offset: int) -> tuple[int, int]:
        return next(part for part in self.code.source.all_parts if part[0] <= offset <= part[1])

    def top(self, statement: n.Stmt) -> int:
        """Where the comment lines start that stand directly above a statement."""
        top = self._line_start(statement)
        while top > self._cell(statement.start)[0]:
            above = self._text.rfind("\n", 0, top - 1) + 1
            line = self._text[above:top].strip()
            if not line.startswith("#") or _CELL_MARKER.match(line) or self.code.logical_line(above).start != above:
                break
            top = above
        return top

    def heading(self, statement: n.Stmt) -> list[str]:
        """The comment lines directly above a statement."""
        top = n.Node(self.top(statement), self._line_start(statement))
        numbers = [found for found in self._numbers if holds(top, found.start)]
        return [line.strip() for line in rewritten(self.code, top, numbers).split("\n")[:-1]]

    def renumber(self, moved: Sequence[n.Stmt], to: int) -> None:
        """Keep numbered comments in order, where some statements are about to move to an offset with their own."""
        own = sorted((self.top(statement), statement.end) for statement in moved)
        edges = sorted([to, *(edge for extent in own for edge in extent)])
        others = [extent for extent in pairwise(edges) if extent not in own]
        numbers = renumbered(self._text, [*others, *own] if to > own[0][0] else [*own, *others])
        self._numbers = [Patch(start, end, number) for (start, end), number in numbers.items()]
        self.patches += (found for found in self._numbers if not any(start <= found.start < end for start, end in own))

    def remark(self, statement: n.Stmt) -> str:
        """The comment that ends a statement's last line, with the space before it."""
        return self._text[statement.end : self._lines_of(statement)[1]].lstrip(";").rstrip()

    def same_cell(self, first: n.Stmt, second: n.Stmt) -> bool:
        return self._cell(first.start) == self._cell(second.start)

    def insert_above(self, statement: n.Stmt, lines: Sequence[str]) -> None:
        """Put lines above a statement and its comments."""
        at = self.top(statement)
        self.patches.append(Patch(at, at, self._indented(statement, lines) + "\n"))

    def insert_before(self, statement: n.Stmt, lines: Sequence[str]) -> None:
        """Put lines between a statement and its comments."""
        at = self._line_start(statement)
        self.patches.append(Patch(at, at, self._indented(statement, lines) + "\n"))

    def insert_after(self, statement: n.Stmt, lines: Sequence[str]) -> None:
        at = self._lines_of(statement)[1]
        self.patches.append(Patch(at, at, "\n" + self._indented(statement, lines)))

    def extract(self, node: n.Expr, name: str) -> None:
        """Give part of a statement a variable. Its text stays where it is, so that another fix can still edit it."""
        statement = self.code.statement(node)
        rest = self._indented(statement, [rewritten(self.code, statement, [patch(node, name)])])
        self.patches += Patch(statement.start, node.start, f"{name} = "), Patch(node.end, statement.end, f"\n{rest}")

    def replace_statement(self, statement: n.Stmt, lines: Sequence[str]) -> None:
        """The comment that ends the statement goes too."""
        self.patches.append(Patch(*self._lines_of(statement), self._indented(statement, lines)))

    def remove(self, statement: n.Stmt, *, with_comments: bool = False) -> None:
        """Its comments stay, unless the caller takes them along."""
        start, end = self._lines_of(statement)
        self._gone.add(statement)
        block, parent = self.code.positions[statement]
        require(parent is None or not self._gone.issuperset(block), "the block keeps a statement")
        if not with_comments and (remark := self.remark(statement).strip()):
            self.replace_statement(statement, [remark])
        else:
            self._removed.append((self.top(statement) if with_comments else start, end))

    def _removals(self) -> Iterable[Patch]:
        """Neighbours are removed as one, and take a blank line along where two would meet."""
        runs: list[tuple[int, int]] = []
        for start, end in sorted(set(self._removed)):
            if runs and self._cell(start) == self._cell(runs[-1][0]) and not self._text[runs[-1][1] : start].strip():
                start = runs.pop()[0]
            runs.append((start, end))
        for start, end in runs:
            first, last = self._cell(start)
            left = self._text[first:start] + self._text[end:last]
            require(not _ONLY_A_CELL_MAGIC.fullmatch(left), "a cell magic keeps some code")
            if not self._text[end:last].strip() and self.code.source.cells[0].number is not None:
                start, end = first + len(self._text[first:start].rstrip("\n")), last
            elif (start == first or self._text.endswith("\n\n", 0, start)) and self._text.startswith("\n\n", end, last):
                end += 2
            else:
                end = min(end + 1, last)
            yield Patch(start, end, "")

    def finish(self, title: str) -> Rewrite:
        code, patches = self.code, in_order([*self.patches, *self._removals()])
        require(patches and are_apart(patches), "the edits are apart")
        require(all(code.source.is_fixable(start, end) for start, end, _ in patches), "only code is edited")
        lines = (code.logical_line(start) for start, end, new in patches if start < end or not new.endswith("\n"))
        require(not any("get_ipython" in code.text(line) for line in lines), "the code is not in a string")
        return Rewrite(title, tuple(patches))
