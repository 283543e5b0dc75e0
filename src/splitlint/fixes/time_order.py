"""Hold out the latest rows, where the rows are in ascending order of time."""

from __future__ import annotations

from splitlint.findings import Fix, Leak
from splitlint.fixes.displays import only_shown
from splitlint.fixes.draft import Draft
from splitlint.fixes.folds import CROSS_VALIDATORS, SEARCHES, as_validation, replace_folds, splitter_of
from splitlint.fixes.program import Program
from splitlint.fixes.splits import split_at
from splitlint.fixes.tree import assigned, blocks, callee, calls, name_of, walk
from splitlint.fixes.withheld import Withheld, present, require
from splitlint.syntax import nodes as n


def split_in_order(program: Program, leak: Leak) -> Fix:
    draft, split = Draft(program), split_at(program, leak.place)
    require(not program.loops_at(split.call.start) or not _varies(program, split.option("random_state")), "one split")
    require(leak.facts.get("time_order") == "ascending", "the rows are in order of time")
    draft.set_keywords(split.call, {"shuffle": "False", "stratify": None, "random_state": None})
    return draft.finish("Hold out the latest rows")


def _varies(program: Program, seed: n.Expr | None) -> bool:
    return not isinstance(program.constant(seed), int)


def validate_in_order(program: Program, leak: Leak) -> Fix:
    draft, call = Draft(program), program.call_at(leak.place)
    if callee(call) == "split":
        loop = program.statement(call)
        stores = (target for node in walk(loop) for target, _ in assigned(node) if isinstance(target, n.Subscript))
        fills = any(isinstance(node, n.AugAssign) and isinstance(node.target, n.Subscript) for node in walk(loop))
        require(isinstance(loop, n.For) and not fills and not any(stores), "no table needs a prediction for every row")
        data = call.args[:2]
    else:
        everywhere = (found for s in program.statements if not blocks(s) for found in calls(s))
        runs = [v for found in everywhere if (v := as_validation(program, found)) and call in (v.setup, v.run)]
        require(len(runs) == 1, "the folds are used for one set of rows")
        call, data = runs[0].setup, [node for node in (runs[0].data, runs[0].labels) if node]
        require(program.api(call) in (CROSS_VALIDATORS | SEARCHES) - {"cross_val_predict"}, "the folds may skip rows")
    if program.api(program.resolve(splitter_of(call))) == "TimeSeriesSplit":
        return _drop_shuffle(draft, data)
    require(leak.facts.get("time_order") == "ascending", "the rows are in order of time")
    replace_folds(draft, call, "TimeSeriesSplit")
    return draft.finish("Validate on later rows, with `TimeSeriesSplit`")


def _drop_shuffle(draft: Draft, data: list[n.Expr]) -> Fix:
    """The folds take the rows to be in order of time, and `X, y = shuffle(X, y)` undoes that."""
    program = draft.program
    statement = present(program.definition(name_of(data[0]), data[0].start), "the rows are shuffled")
    match assigned(statement):
        case [(n.Sequence(items=targets), n.Call() as call)] if program.api(call) == "shuffle":
            require(list(map(program.key, targets)) == list(map(program.key, call.args)), "they keep their names")
        case _:
            raise Withheld("the rows are shuffled")
    for reader in (found for target in targets for found in program.readers(name_of(target), statement.end)):
        is_whole = program.follows(reader, r"\s*[,)]") and "_split" not in program.text(
            program.logical_line(reader.start)
        )
        require(is_whole or only_shown(program, reader), "nothing cuts the shuffled rows")
    require(len(program.sites[statement].block) > 1, "the block keeps a statement")
    draft.remove(statement)
    return draft.finish("Keep the rows in order of time")
