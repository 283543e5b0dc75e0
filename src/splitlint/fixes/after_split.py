"""Move a transformer, a selector or a resampler after the split: fit on the training side, transform the other.

The statements from the finding to the split form a chain. Each takes the value before it and gives the next, and the
last goes into the split. The split takes the first instead, and the chain runs on its sides.
"""

from __future__ import annotations

from splitlint.findings import Fix, Leak
from splitlint.fixes.displays import is_glance, only_shown, other_data
from splitlint.fixes.draft import Draft, Patch, patch, rewritten
from splitlint.fixes.kinds import kind_of
from splitlint.fixes.learners import RESAMPLES, Fit, as_fit, fits_in, fitted_name, is_sampler, statistics_in
from splitlint.fixes.moving import Moved, hoist, sink
from splitlint.fixes.program import Mention, Program
from splitlint.fixes.replay import Replay
from splitlint.fixes.splits import Part, Split, culprits, is_same_value, split_of
from splitlint.fixes.tree import assigned, callee, calls, holds, name_of
from splitlint.fixes.withheld import Withheld, present, require, shaped
from splitlint.syntax import nodes as n

_WIDTH = r"\.shape\s*\[\s*-?1\s*\]|\.columns\b"


def move_after_split(program: Program, leak: Leak) -> Fix:
    split, statements = split_of(program, leak), culprits(program, leak)
    block = program.sites[split.statement].block
    require(
        all(found in block and found.start < split.statement.start for found in statements),
        "the steps are beside the split",
    )
    failure = Withheld("the split has an array")
    for part in split.parts:
        try:
            return _Chain(program, split, part, statements).mend()
        except Withheld as withheld:
            failure = withheld if part is split.parts[0] else failure
    raise failure


def move_out_of_split(program: Program, leak: Leak) -> Fix:
    """The step is written inside the split's call."""
    draft, split = Draft(program), split_of(program, leak)
    part = present(next((part for part in split.parts if holds(part.whole, leak.place.start)), None), "it is an input")
    fits = fits_in(program, part.whole)
    require(len(fits) == 1 and fits[0].labels is None and "_" not in part, "the input has one plain fit")
    require(not any(callee(call) == "DataFrame" for call in calls(part.whole)), "no index is lost")
    replay = Replay(draft, lambda node: node is fits[0].data, lambda _: None, part.train)
    setup, for_train, for_test = replay.both(part.whole, part.test)
    draft.replace(part.whole, program.text(fits[0].data))
    draft.insert_after(split.statement, [*setup, f"{part.train} = {for_train}", f"{part.test} = {for_test}"])
    return draft.finish(f"Split first, then fit on `{part.train}` only")


class _Chain:
    """The steps that lead to one array of a split."""

    def __init__(self, program: Program, split: Split, part: Part, culprits: list[n.Stmt]) -> None:
        self.program, self.split, self.part, self.culprits = program, split, part, culprits
        self.draft = Draft(program)
        self.first = culprits[0]
        inputs = [fit.data for fit in fits_in(program, self.first)]
        inputs += (statistic.data for statistic in statistics_in(program, self.first))
        self.source = present(next(iter(inputs), None), "the statement learns from a value")
        self.label_source: n.Expr | None = None
        self.label_part: Part | None = None
        self.current = {program.key(self.source)}
        self.current_labels: set[str] = set()
        self.made: dict[str, n.Stmt] = {}  # the variables that the steps no longer set
        self.stale: set[str] = set()  # those of them that a later step has superseded
        self.steps: list[Moved] = []
        self.shown: list[tuple[Mention, str]] = []
        self.must_hoist = False
        self.transforms = False
        self.is_frame = kind_of(program, self.source) == "pandas"
        self.replay = Replay(self.draft, self._is_rows, self._training_labels, part.train)

    def _is_rows(self, node: n.Node) -> bool:
        return isinstance(node, n.Name | n.Subscript | n.Attribute | n.Call) and self.program.key(node) in self.current

    def _labels_part(self, labels: n.Expr) -> Part | None:
        if self.current_labels:
            return self.label_part if self.program.key(labels) in self.current_labels else None
        others = (part for part in self.split.parts if part is not self.part)
        return next((part for part in others if is_same_value(self.program, labels, part.whole)), None)

    def _training_labels(self, labels: n.Expr) -> str | None:
        return part.train if (part := self._labels_part(labels)) else None

    def mend(self) -> Fix:
        program, split = self.program, self.split
        lazy = program.resolve(self.source)
        require(callee(lazy) not in ("open", "map", "filter", "values", "iter"), "the data can be indexed")
        require(not (isinstance(lazy, n.Comprehension) and lazy.kind == "generator"), "the data can be indexed")
        require("_" not in (self.part.train, self.part.test), "both sides are kept")
        self._follow()
        require(program.key(self.part.whole) in self.current, "the last step goes into the split")
        require(
            all(any(step.statement is found for step in self.steps) for found in self.culprits),
            "the whole finding moves",
        )
        keeps_name = self._keeps_name()
        inputs = self._inputs(keeps_name)
        self._later_readers(keeps_name)
        self.must_hoist |= self._used_by_a_call()
        if self.must_hoist or not all(self._survives(mention, keeps_name) for mention, _ in self.shown):
            reads = (step.statement.start for step in self.steps if self.program.names(self.source) - self.made.keys())
            require(program.steady(self.source, self.first.end, max(reads, default=0)), "the data stays as it is")
            self._show_training_side()
            hoist(self.draft, split, self.steps, self._inputs(keeps_name=False))
            require(
                not keeps_name or not program.readers(name_of(self.part.whole), split.statement.end),
                "nothing reads the input later",
            )
        else:
            self._require_steady()
            self.draft.patches += inputs
            if keeps_name:
                left = f"{program.text(self.part.whole)} = {program.text(self.source)}"
                self.steps[0] = self.steps[0]._replace(stays=left)
            sink(self.draft, split, self.steps)
        verb = "resample" if self.label_part and not self.transforms else "fit on"
        return self.draft.finish(f"Split first, then {verb} `{self.part.train}` only")

    # Reading the chain

    def _follow(self) -> None:
        program, end = self.program, self.split.statement.start
        position = self.first.start
        for statement in program.sites[self.first].block:
            if not position <= statement.start <= end:
                continue
            self._aside(position, statement.start)
            position = statement.end
            if statement is self.split.statement:
                return
            if not self._step(statement):
                self._aside(statement.start, statement.end)

    def _step(self, statement: n.Stmt) -> bool:
        """Take a statement into the chain, if it is a link of it."""
        program, replay = self.program, self.replay
        names = program.names(statement)
        concerned = statement in self.culprits or names & (self.made.keys() | replay.learned)
        if not concerned or not isinstance(statement, n.Assign | n.ExprStmt) or statement.value is None:
            return False
        value, targets = statement.value, [target for target, _ in assigned(statement)]
        fit = as_fit(program, value)
        if fit and fit.method in RESAMPLES and replay.is_row_wise(fit.data):
            self._resample(statement, fit, targets)
        elif len(targets) > 1 or (targets and not isinstance(targets[0], n.Name)):
            return False
        elif fit and fit.method != "fit_transform" and replay.is_row_wise(fit.data):
            self.steps.append(Moved(statement, [replay.fitted(fit, statement)]))
            replay.learned |= {name_of(fit.owner), fitted_name(statement, fit)} - {""}
        elif targets and replay.is_row_wise(value) and self._leads_on(statement, name_of(targets[0])):
            self._transform(statement, name_of(targets[0]), value)
        elif targets and replay.is_summary(value):
            self.steps.append(Moved(statement, [f"{program.text(targets[0])} = {replay.on(value, self.part.train)}"]))
            replay.learned.add(name_of(targets[0]))
        else:
            return False
        old = (mention for mention in program.mentions(value.start, value.end) if mention.name in self.stale)
        require(all(map(self._is_header, old)), "a step reads only the step before it")
        self.stale = self.made.keys() - self.current - self.current_labels
        return True

    def _is_header(self, mention: Mention) -> bool:
        return mention.name == name_of(self.source) and self.program.follows(mention, r"\.columns\b")

    def _leads_on(self, statement: n.Stmt, name: str) -> bool:
        readers = self.program.readers(name, statement.end)
        return statement in self.culprits or not all(only_shown(self.program, reader) for reader in readers)

    def _resample(self, statement: n.Stmt, fit: Fit, targets: list[n.Expr]) -> None:
        program = self.program
        names = [
            name_of(item)
            for item in shaped(next(iter(targets), None), n.Sequence, "the resampler gives two values").items
        ]
        require(len(names) == 2 and all(names) and len(self.split.parts) == 2, "inputs and labels are resampled")
        labels = present(fit.labels, "the resampler takes labels")
        require(not self.current_labels or program.key(labels) in self.current_labels, "the labels follow the chain")
        self.label_part = next(part for part in self.split.parts if part is not self.part)
        self.label_source = self.label_source or labels
        require(self._is_rows(fit.data), "the resampler reads the rows as they are")
        train, label = self.part.train, self.label_part.train
        call = rewritten(program, fit.call, [patch(fit.data, train), patch(labels, label)])
        self.steps.append(Moved(statement, [f"{train}, {label} = {call}"]))
        require(is_sampler(program, fit.owner, pipelines=True), "the held-out side needs nothing from the step")
        self.current, self.current_labels = {names[0]}, {names[1]}
        self.made |= dict.fromkeys(names, statement)

    def _transform(self, statement: n.Stmt, target: str, value: n.Expr) -> None:
        program, (_, train, test) = self.program, self.part
        self.made[target] = statement
        if self._is_rows(value) and isinstance(value, n.Name):
            self.steps.append(Moved(statement, []))
            self.current.add(target)
            return
        setup, for_train, for_test = self.replay.both(value, test)
        require(not any(callee(call) == "DataFrame" for call in calls(value)), "the sides keep their index")
        self.steps.append(Moved(statement, [*setup, f"{train} = {for_train}", f"{test} = {for_test}"]))
        self.replay.learned |= {name_of(fit.owner) for fit in fits_in(program, value)} - {""}
        self.is_frame = kind_of(program, value) == "pandas"
        self.current, self.transforms = {target}, True

    def _aside(self, start: int, end: int) -> None:
        """Check code that stays where it is."""
        program = self.program
        for mention in program.mentions(start, end):
            if mention.name in self.made and mention in program.readers(mention.name, self.made[mention.name].end):
                require(only_shown(program, mention), "only displays read a value of the chain")
                is_label = mention.name in self.current_labels and self.label_part
                side = self.label_part.train if is_label and self.label_part else self.part.train
                self.shown.append((mention, side if mention.name in self.current | self.current_labels else ""))
            elif mention.name in self.replay.learned:
                self.must_hoist = True
        for name in self.current | self.current_labels:
            require(not name.isidentifier() or not program.writes(name, start, end), "nothing else changes the chain")

    # Writing it again

    def _keeps_name(self) -> bool:
        """Whether `X = vectorizer.fit_transform(df.text)` can leave `X = df.text` behind."""
        name = name_of(self.part.whole)
        plain = not isinstance(self.source, n.Name) and name not in self.program.names(self.source)
        return plain and name in self.made and (len(name) == 1 or name == "features")

    def _inputs(self, keeps_name: bool) -> list[Patch]:
        program, split = self.program, self.split
        patches = [] if keeps_name else [patch(self.part.whole, program.text(self.source))]
        if self.label_part and self.label_source:
            require(program.key(self.label_part.whole) in self.current_labels, "the resampled labels are split")
            labels = [self.label_part.whole, split.option("stratify")]
            current = [node for node in labels if node and program.key(node) in self.current_labels]
            patches += (patch(node, program.text(self.label_source)) for node in current)
        for mention in program.mentions(split.call.func.end, split.call.end):
            patched = holds(self.part.whole, mention.start) or any(p.start <= mention.start < p.end for p in patches)
            require(patched or mention.name not in self.made.keys() | self.replay.learned, "the split needs no step")
        return patches

    def _still_set(self, name: str, keeps_name: bool) -> n.Expr | None:
        """What a variable of the chain holds once the steps have gone."""
        if name == name_of(self.source) or (keeps_name and name == name_of(self.part.whole)):
            return self.source
        return self.label_source if name == name_of(self.label_source) else None

    def _survives(self, mention: Mention, keeps_name: bool) -> bool:
        """Whether a display still does its job with the value from before the steps."""
        value = self._still_set(mention.name, keeps_name)
        if value is None or (self.label_part and mention.start < self.split.statement.start):
            return False
        kind = kind_of(self.program, value)
        if self.transforms and kind == "unknown" and self.program.follows(mention, r"\."):
            return False
        return is_glance(self.program, mention, pandas=kind == "pandas")

    def _used_by_a_call(self) -> bool:
        """Whether a function of this file that runs before the split may need what the steps learn."""
        program, end = self.program, self.split.statement.start
        uses = (found for name in self.replay.learned for found in program.mentions_of(name))
        in_function = any(program.function_at(use.start) is not program.function_at(end) for use in uses)
        between = (call for statement in program.between(self.first.start, end) for call in calls(statement))
        return in_function and any(map(program.function_called, between))

    def _require_steady(self) -> None:
        program, moved = self.program, [step.statement for step in self.steps]
        for statement in moved:
            for name in program.names(statement) - self.made.keys():
                writes = program.writes(name, statement.end, self.split.statement.start)
                require(all(write.statement in moved for write in writes), "what the steps read stays as it is")
                is_input = name in {name_of(self.source), *(name_of(part.whole) for part in self.split.parts)}
                require(is_input or name not in self.split.names, "the split replaces nothing that a step reads")

    def _show_training_side(self) -> None:
        program = self.program
        known = self.made.keys() | self.replay.learned
        pending = [mention for mention, _ in self.shown]
        for mention, side in self.shown:
            require(side, "a display shows the latest step")
            self.draft.replace(mention, side)
        while pending:
            mention = pending.pop()
            statement = program.statement_at(mention.start)
            derived = {name_of(target) for target, _ in assigned(statement)} - known
            known |= derived
            require(not other_data(program, program.logical_line(mention.start), known), "a display shows one side")
            pending += (reader for name in derived if statement for reader in program.readers(name, statement.end))

    def _later_readers(self, keeps_name: bool) -> None:
        program, end = self.program, self.split.statement.end
        for name, statement in self.made.items():
            for reader in program.readers(name, statement.end):
                if self.first.start <= reader.start < end or name in self.split.names:
                    continue
                is_current = name in self.current and not self.transforms
                if self._survives(reader, keeps_name) and not program.follows(reader, _WIDTH):
                    continue
                require(program.follows(reader, _WIDTH), "nothing else reads the preprocessed rows")
                if not (is_current and name == name_of(self.source)):
                    steady = reader.start > end and not program.writes(self.part.train, end, reader.start)
                    here = program.function_at(reader.start) is program.function_at(end - 1)
                    require(name in self.current and steady and here, "the training side has the same columns")
                    self.draft.replace(reader, self.part.train)
