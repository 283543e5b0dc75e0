"""Put the steps that lead straight into a split after it: fit on the training side, and transform the other."""

from __future__ import annotations

import re

from splitlint.domain.repairs import LearnFromTraining, ResampleTraining
from splitlint.fixes.edit.draft import Draft, Patch, Rewrite, patch, rewritten
from splitlint.fixes.edit.imports import imported
from splitlint.fixes.edit.tree import argument, assigned, holds, name_of, named, names_in
from splitlint.fixes.model import Model, is_same
from splitlint.fixes.rows.selections import Revision, revisions
from splitlint.fixes.rows.splits import MODEL_SELECTION, has_shares_for_sizes, parts_of, twins_of
from splitlint.fixes.steps.chain import Link, links_to, raw_value, sites_of
from splitlint.fixes.steps.displays import is_display, is_set_against_data
from splitlint.fixes.steps.learners import named_owner
from splitlint.fixes.withheld import present, require
from splitlint.syntax import nodes as n

_APART = "no code sets the sides against the resampled rows"
_COLUMN_VECTOR = re.compile(r"reshape|\[\[.*(values|to_numpy)|newaxis")


def move_below_split(model: Model, repair: LearnFromTraining | ResampleTraining, *, repeats: bool = False) -> Rewrite:
    split = present(repair.split, "the rows are held out by a split")
    model.calls = split.at.calls
    move = _Move(model, model.call_at(split.at.site), repeats=repeats)
    can_move = all(any(link.is_at(site) for link in move.links) for site in sites_of(repair))
    require(can_move, "the step leads straight into the split")
    return move.write()


def resample_again(model: Model, repair: LearnFromTraining | ResampleTraining) -> Rewrite:
    """Leave a sampler for the other code that reads its output, and run it once more on the training side."""
    return move_below_split(model, repair, repeats=True)


class _Move:
    """The longest run of steps before the first input of a split that can move. All their findings share one fix.

    The steps move down. If code prints what a sampler gives, the split moves up and the training side is `shown`.
    """

    def __init__(self, model: Model, call: n.Call, *, repeats: bool) -> None:
        self.model, self.code, self.call = model, model.code, call
        self.parts = parts_of(model, call)
        self.statement = self.code.statement(call)
        self.links: list[Link] = []
        self.staying: Link | None = None
        self.shown: list[tuple[n.Name, str]] = []
        self.labels = self.parts[1].whole if len(self.parts) > 1 else None  # as they are before the steps
        for link in reversed(links_to(model, self.parts[0].whole)):
            if not self._can_move(link):
                break
            if repeats and link.is_sampler and not self._is_unread(link):
                self._require_readers_apart(link)
                self.staying = link
            elif not (self._is_unread(link) or self._take_displays(link)):
                break
            self.links.insert(0, link)
            self.labels = link.fit.labels if link.is_sampler else self.labels
            if self.staying or self._overwritten(link) or self._column_readers(link):
                break
        require(self.staying or not repeats, "other code reads a sampler's output")

    # What can move

    def _can_move(self, link: Link) -> bool:
        fit = link.fit
        if link.is_sampler:
            is_plain = len(self.parts) == 2 and isinstance(fit.owner, n.Name | n.Call)
        else:
            is_plain = fit.applied_by == "transform" and not link.framed
        if not is_plain or not self.code.are_beside(link.statement, self.statement) or not self._takes_labels(link):
            return False
        sides = {name for part in self.parts for name in (part.train, part.test)}
        if "_" in sides or any(name.id in sides for name in names_in(fit.owner or fit.call.func)):
            return False
        moved = [link.statement, *(later.statement for later in self.links)]
        is_steady = self._keeps_its_inputs(link, moved) and self._is_object_left_alone(link, moved)
        return is_steady and all(map(self.model.is_repeatable, fit.inputs))

    def _takes_labels(self, link: Link) -> bool:
        """Whether a step takes no labels, or those that are split."""
        given, labels = link.fit.labels, self.labels
        if given is None or labels is None:
            return given is None
        if link.is_sampler:
            is_its_output = isinstance(labels, n.Name) and labels.id == link.outputs[1]
            return is_its_output and isinstance(labels, n.Name) and self.code.definition(labels) is link.statement
        is_alike = self.code.text(given) == self.code.text(labels)
        return is_alike or is_same(self.model.seen(given), self.model.seen(labels))

    def _used_before_split(self, link: Link, node: n.Expr) -> list[n.Expr]:
        """The expressions between a step and the split that give the same object as a node, under any name."""
        first, last = self.model.seen(link.fit.call).time, self.model.seen(self.call).time
        uses = self.model.uses_of(self.model.seen(node).original) if self.model.every(node) else []
        return [use for use, seen in uses if first < seen.time < last]

    def _keeps_its_inputs(self, link: Link, moved: list[n.Stmt]) -> bool:
        """Whether all that a step reads has the same value at the split."""
        code = self.code
        changes = code.changes_to(link.fit.call, link.statement.start, self.call)
        inputs = {name.id for given in link.fit.inputs for name in names_in(given)} - {name_of(link.fit.owner)}
        are_kept = (link.is_sampler and write.binds and write.name in inputs for write in changes)
        if not all(is_kept or write.statement in moved for write, is_kept in zip(changes, are_kept, strict=True)):
            return False
        names = (name for given in link.fit.inputs for name in names_in(given))
        aliases = (use for name in names for use in self._used_before_split(link, name))
        writes = ((use, write) for use in aliases for write in code.writes(name_of(use), use.start))
        return not any(not write.binds and holds(write.statement, use.start) for use, write in writes)

    def _overwritten(self, link: Link) -> bool:
        """Whether code that stays replaces an input of a step, which must then be kept for the split."""
        moved = [found.statement for found in self.links]
        changes = self.code.changes_to(link.fit.call, link.statement.start, self.call)
        return any(write.statement not in moved for write in changes)

    def _is_object_left_alone(self, link: Link, moved: list[n.Stmt]) -> bool:
        """Whether no code needs the step's object to be fitted before the split."""
        if (owner := link.fit.owner) is None:
            return True
        mentions = (
            name for name in self.code.mentions(name_of(owner)) if link.statement.end <= name.start < self.call.end
        )
        return all(self.code.statement(use) in moved for use in (*mentions, *self._used_before_split(link, owner)))

    def _users(self, link: Link) -> list[n.Expr]:
        """Where the later steps and the split read what a step gives."""
        users = [self.parts[0].whole, *(node for later in self.links for node in later.fit.inputs)]
        labels = [self.parts[1].whole, argument(self.call, None, "stratify")] if link.is_sampler else []
        return [*users, *filter(None, labels)]

    def _is_unread(self, link: Link) -> bool:
        users = [*self._users(link), *self._column_readers(link)]
        return all(self.code.is_only_read_in(name, link.statement, *users) for name in link.outputs)

    def _column_readers(self, link: Link) -> list[n.Name]:
        """Where code asks only for the columns of a table that a sampler replaces. They are the same without it."""
        name, is_last = name_of(link.fit.data), not self.links or self.links == [link]
        if not (link.is_sampler and is_last and name == link.outputs[0]):
            return []
        later = (found for found in self.code.mentions(name) if found.start > link.statement.end)
        return [found for found in later if self.code.follows(found, r"\.(columns\b(?! *=[^=])|shape\[1\])")]

    def _require_readers_apart(self, link: Link) -> None:
        """The sides no longer add up to a sampler's output, so no code may set one against the other."""
        code, sides = self.code, {side for part in self.parts for side in (part.train, part.test)}
        for name in link.outputs:
            for reader in code.readers(name, link.statement, *self._users(link)):
                user = code.statement(reader)
                has_side = user is self.statement or any(found.id in sides for found in names_in(user))
                counts = code.is_measured(reader) and not code.follows(reader, r"\.shape\[-?1")
                require(not counts or isinstance(user, n.ExprStmt), _APART)
                require(not has_side and not is_set_against_data(self.model, reader, link.outputs), _APART)
        by_index = (code.follows(found, r"\.index\b") for side in sides for found in code.mentions(side))
        require(not any(by_index) and "sample_indices_" not in code.words, _APART)

    def _take_displays(self, link: Link) -> bool:
        """Whether other code only shows a sampler's output, at points where the training side is that output."""
        code, users = self.code, [*self._users(link), *self._column_readers(link)]
        if not link.is_sampler or self.shown or code.outside.intersection(link.outputs):
            return False
        shown = [
            (reader, part.train)
            for name, part in zip(link.outputs, self.parts, strict=True)
            for reader in code.readers(name, link.statement, *users)
        ]
        if not all(self._can_show_side(link, reader, side) for reader, side in shown):
            return False
        self.shown = shown
        return True

    def _can_show_side(self, link: Link, reader: n.Name, side: str) -> bool:
        code = self.code
        is_overtaken = reader.id == link.outputs[0] and any(step.statement.start < reader.start for step in self.links)
        is_changed = reader.start > self.call.end and code.changes(named(side, reader), self.call.end)
        is_current = not is_overtaken and not is_changed and code.are_beside(code.statement(reader), link.statement)
        return is_current and reader.start > link.statement.end and is_display(self.model, reader, link.outputs)

    # Writing it

    def write(self) -> Rewrite:
        draft, data = self.model.draft(), self.links[0].fit.data
        has_sampler = any(link.is_sampler for link in self.links)
        raw = {self.parts[0].whole: data} | (self._raw_labels() if has_sampler else {})
        if self.shown:
            self._move_split_up(draft, [patch(given, self.code.text(node)) for given, node in raw.items()], raw)
        else:
            moving = [link for link in self.links if link.outputs and link is not self.staying]
            moved = [found for link in moving for found in (self._creation(draft, link), link.statement) if found]
            for given, node in raw.items():
                draft.replace(given, raw_value(self.model, draft, node, given, moved))
            if moved:
                draft.renumber(moved, self.statement.end)
            steps = ([*self._carried(draft, link), *self._on_sides(draft, link)] for link in self.links)
            draft.insert_after(self.statement, [line for lines in steps for line in lines])
        verb = "resample" if all(link.is_sampler for link in self.links) else "fit on"
        rewrite = draft.finish(f"Split first, then {verb} `{self.parts[0].train}` only")
        if has_sampler:
            options = {str(name): raw[value] for name, value in self.call.keywords if value in raw}
            revisions(self.model)[self.call] = Revision(rewrite.patches, options, data)
        return rewrite

    def _raw_labels(self) -> dict[n.Expr, n.Expr]:
        """Each argument of the split that is the resampled labels, with the labels from before the sampler."""
        code, stratify = self.code, argument(self.call, None, "stratify")
        labels, given = present(self.labels, "the sampler takes labels"), self.parts[1].whole
        require(has_shares_for_sizes(self.model, self.call), "the split's sizes are shares")
        require(not self.staying or not twins_of(self.model, self.call), "no other split must come out the same")
        require(not _COLUMN_VECTOR.search(code.text(code.value(labels))), "the sampler keeps the labels' shape")
        if stratify is None or self.model.constant(stratify) is None:
            return {given: labels}
        require(code.text(stratify) == code.text(given), "the split is stratified by its labels")
        return {given: labels, stratify: labels}

    def _move_split_up(self, draft: Draft, inputs: list[Patch], raw: dict[n.Expr, n.Expr]) -> None:
        """The steps and their displays stay where they are, and work on the training side."""
        code, first = self.code, self.links[0]
        top = self._creation(draft, first) or first.statement
        require(code.are_beside(top, self.statement), "the steps are beside the split")
        require(all(link.outputs for link in self.links), "each step has a statement")
        sides = (side for part in self.parts for side in (part.train, part.test))
        require(
            not any(code.is_mentioned(side, top.start, self.statement.start) for side in sides), "its names are new"
        )
        options = (value for _, value in self.call.keywords if value not in raw)
        require(not any(code.changes_to(value, top.start, self.call) for value in options), "its options are ready")
        require(not any(code.changes_to(node, top.start, node) for node in raw.values()), "its inputs are ready")
        if code.changes_to(self.call.func, top.start, self.call):
            inputs = [*inputs, patch(self.call.func, imported(draft, MODEL_SELECTION, "train_test_split", top))]
        draft.renumber([self.statement], draft.top(top))
        split = rewritten(code, self.statement, inputs) + draft.remark(self.statement)
        draft.insert_above(top, [*draft.heading(self.statement), split, ""])
        draft.remove(self.statement, with_comments=True)
        for link in self.links:
            draft.replace_statement(link.statement, self._on_sides(draft, link))
        draft.patches += (patch(reader, side) for reader, side in self.shown)

    def _carried(self, draft: Draft, link: Link) -> list[str]:
        """Take a step out. Gives its comments, with the line just above it if that only creates its object."""
        if not link.outputs or link is self.staying:
            return []
        lines: list[str] = []
        if creation := self._creation(draft, link):
            lines += *draft.heading(creation), self.code.text(creation) + draft.remark(creation)
            draft.remove(creation, with_comments=True)
        lines += draft.heading(link.statement)
        draft.remove(link.statement, with_comments=True)
        return ["", *lines] if lines else []

    def _creation(self, draft: Draft, link: Link) -> n.Stmt | None:
        block = self.code.positions[link.statement].block
        above = block[index - 1] if (index := block.index(link.statement)) else None
        match assigned(above):
            case [(n.Name(id=name), n.Call() as made)] if (
                above and name == name_of(link.fit.owner) and not link.fit.clips
            ):
                reads_nothing = all(holds(made.func, found.start) for found in names_in(made))
                is_constructor = self.model.callee(made).role in ("learns", "resamples", "model")
                return above if reads_nothing and is_constructor and draft.same_cell(above, link.statement) else None
        return None

    def _on_sides(self, draft: Draft, link: Link) -> list[str]:
        fit, (_, train, test) = link.fit, self.parts[0]
        remark = draft.remark(link.statement) if link.outputs and link is not self.staying else ""
        sides = [train, self.parts[1].train] if fit.labels else [train]
        if link.is_sampler:
            return [f"{', '.join(sides)} = {rewritten(self.code, fit.call, map(patch, fit.inputs, sides))}{remark}"]
        owner, lines = named_owner(self.model, draft, fit)
        fitted, applied = f"{owner}.fit_transform({', '.join(sides)})", f"{owner}.transform({test})"
        return [*lines, f"{train} = {fitted}{remark}", f"{test} = {applied}"]
