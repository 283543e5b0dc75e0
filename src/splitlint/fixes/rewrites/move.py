"""Move the steps that lead straight into a split to just below it: fit on the training side, transform the other."""

from __future__ import annotations

from splitlint.domain.repairs import LearnFromTraining, ResampleTraining
from splitlint.fixes.chain import Link, links_to
from splitlint.fixes.edit.draft import Draft, Rewrite, patch, rewritten
from splitlint.fixes.edit.tree import argument, assigned, callee, holds, name_of, walk
from splitlint.fixes.learners import named_owner
from splitlint.fixes.model import Model, is_same
from splitlint.fixes.splits import Part, parts_of
from splitlint.fixes.training_rows import Revision, revisions
from splitlint.fixes.withheld import present, require
from splitlint.syntax import nodes as n

_KEPT = "# Only the training rows are resampled for the model. Other code still reads the copies made above."


def move_below_split(model: Model, repair: LearnFromTraining | ResampleTraining) -> Rewrite:
    split = present(repair.split, "the rows are held out by a split")
    model.calls, call = split.at.calls, model.call_at(split.at.site)
    sites = (
        [repair.copies.site] if isinstance(repair, ResampleTraining) else [i.learning.site for i in repair.influences]
    )
    move = _Move(model, call)
    require(
        all(any(link.is_at(site) for link in move.links) for site in sites), "the step leads straight into the split"
    )
    return move.write()


class _Move:
    """The longest run of steps before the first input of a split that can move. All their findings share one fix."""

    def __init__(self, model: Model, call: n.Call) -> None:
        self.model, self.code, self.call = model, model.code, call
        self.parts: list[Part] = parts_of(model, call)
        self.statement = self.code.statement(call)
        self.links: list[Link] = []
        self.kept: list[Link] = []  # steps whose output other code reads, so that they also stay where they are
        self.labels = self.parts[1].whole if len(self.parts) > 1 else None  # as they are before the steps
        for link in reversed(links_to(model, self.parts[0].whole)):
            if not self._can_move(link):
                break
            if self.kept or not self._is_unread(link):
                if not link.is_sampler or self.kept:
                    break
                self.kept.append(link)
            self.links.insert(0, link)
            self.labels = link.fit.labels if link.is_sampler else self.labels

    def _can_move(self, link: Link) -> bool:
        code, fit = self.code, link.fit
        is_one_step = link.is_sampler or (fit.applied_by == "transform" and not link.framed)
        if not is_one_step or not code.are_beside(link.statement, self.statement) or not self._takes_labels(link):
            return False
        if link.is_sampler and (len(self.parts) != 2 or not isinstance(fit.owner, n.Name | n.Call)):
            return False
        moved = [link.statement, *(later.statement for later in self.links)]
        used = [node for node in walk(fit.call) if isinstance(node, n.Name)]
        mentions = (n.Name(self.call.start, self.call.start, node.id) for node in used)
        if any(write.statement not in moved for name in mentions for write in code.changes(name, link.statement.start)):
            return False
        sides = {name for part in self.parts for name in part[1:]}
        if "_" in sides or sides & {node.id for node in walk(fit.owner or fit.call.func) if isinstance(node, n.Name)}:
            return False
        return all(map(self.model.is_repeatable, fit.inputs)) and self._is_left_alone(link, moved)

    def _takes_labels(self, link: Link) -> bool:
        given, labels = link.fit.labels, self.labels
        if given is None or labels is None:
            return given is None
        if link.is_sampler:
            return (
                isinstance(labels, n.Name)
                and labels.id == link.outputs[1]
                and self.code.definition(labels) is link.statement
            )
        is_alike = self.code.text(given) == self.code.text(labels)
        return is_alike or is_same(self.model.seen(given), self.model.seen(labels))

    def _is_left_alone(self, link: Link, moved: list[n.Stmt]) -> bool:
        """Whether no code uses the step's object, or changes its data through another name, before the split."""
        model, fit = self.model, link.fit
        first, last = model.seen(fit.call).time, model.seen(self.call).time
        uses = model.uses_of(model.seen(fit.owner).original) if fit.owner else []
        if any(first < seen.time < last and self.code.statement(node) not in moved for node, seen in uses):
            return False
        if isinstance(fit.owner, n.Name):
            between = (
                found for found in self.code.mentions(fit.owner.id) if link.statement.end <= found.start < self.call.end
            )
            if not all(self.code.statement(found) in moved for found in between):
                return False
        inputs = (
            model.seen(node)
            for given in fit.inputs
            for node in walk(given)
            if isinstance(node, n.Name) and model.every(node)
        )
        later = (use for seen in inputs for use in model.uses_of(seen.original) if first < use[1].time < last)
        return not any(
            not write.binds and write.statement is self.code.statement(node)
            for node, _ in later
            for write in self.code.writes(name_of(node), node.start)
        )

    def _is_unread(self, link: Link) -> bool:
        """Whether only the next step, or the split, reads what a step gives."""
        users = [node for later in self.links for node in later.fit.inputs]
        users += [self.parts[0].whole]
        if link.is_sampler:
            users += filter(None, (self.parts[1].whole, argument(self.call, None, "stratify")))
        return all(self.code.is_only_read_in(name, link.statement, *users) for name in link.outputs)

    def write(self) -> Rewrite:
        draft, first = self.model.draft(), self.links[0]
        options = self._rewire(draft, first)
        lines: list[str] = []
        for link in self.links:
            lines += self._carried(draft, link) if link not in self.kept else [_KEPT]
            lines += self._on_sides(draft, link)
        draft.insert_after(self.statement, lines)
        verb = "resample" if all(link.is_sampler for link in self.links) else "fit on"
        rewrite = draft.finish(f"Split first, then {verb} `{self.parts[0].train}` only")
        if any(link.is_sampler for link in self.links):
            revisions(self.model)[self.call] = Revision(rewrite.patches, options, first.fit.data)
        return rewrite

    def _rewire(self, draft: Draft, first: Link) -> dict[str, n.Expr]:
        """Give the split the values from before the steps. Returns the options that change."""
        code, stratify = self.code, argument(self.call, None, "stratify")
        draft.replace(self.parts[0].whole, self._raw(draft, first.fit.data))
        if not any(link.is_sampler for link in self.links):
            return {}
        labels = present(self.labels, "the sampler takes labels")
        draft.replace(self.parts[1].whole, self._raw(draft, labels))
        is_share = all(
            isinstance(self.model.constant(value), float) for name, value in self.call.keywords if "size" in str(name)
        )
        require(is_share, "the split's sizes are shares")
        for name in (side for part in self.parts for side in part[1:]) if self.kept else ():
            readers = code.readers(name, self.statement)
            require(not any(code.follows(reader, r"\.index\b") for reader in readers), "no code looks the rows up")
        if stratify is None or self.model.constant(stratify) is None:
            return {}
        require(code.text(stratify) == code.text(self.parts[1].whole), "the split is stratified by its labels")
        draft.replace(stratify, self._raw(draft, labels))
        return {"stratify": labels}

    def _raw(self, draft: Draft, node: n.Expr) -> str:
        """Code for an input of the first step. A step that stays may overwrite it, and then it is kept first."""
        text, first = self.code.text(node), self.links[0]
        if not any(name_of(inner) in link.outputs for link in self.kept for inner in walk(node)):
            return text
        require(first in self.kept, "the raw data can be kept")
        name = draft.names.fresh(f"{name_of(node) or 'data'}_raw", node)
        draft.insert_above(first.statement, [f"{name} = {text}"])
        return name

    def _carried(self, draft: Draft, link: Link) -> list[str]:
        """Take a step out. Gives its comments, with the line just above it if that only creates its object."""
        if not link.outputs:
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
            case [(n.Name(id=name), n.Call() as made)] if above and name == name_of(link.fit.owner):
                is_plain = callee(made)[:1].isupper() and not any(
                    isinstance(node, n.Name) and not holds(made.func, node.start) for node in walk(made)
                )
                return above if is_plain and draft.same_cell(above, link.statement) else None
        return None

    def _on_sides(self, draft: Draft, link: Link) -> list[str]:
        fit, (_, train, test) = link.fit, self.parts[0]
        remark = draft.remark(link.statement) if link.outputs and link not in self.kept else ""
        sides = [train, self.parts[1].train] if fit.labels else [train]
        if link.is_sampler:
            return [f"{', '.join(sides)} = {rewritten(self.code, fit.call, map(patch, fit.inputs, sides))}{remark}"]
        owner, lines = named_owner(self.model, draft, fit)
        return [
            *lines,
            f"{train} = {owner}.fit_transform({', '.join(sides)}){remark}",
            f"{test} = {owner}.transform({test})",
        ]
