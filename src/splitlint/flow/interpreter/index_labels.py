"""Which tables still carry the index labels that an earlier table gave their rows."""

from __future__ import annotations

import re

from splitlint.domain.data import Data
from splitlint.domain.objects import View
from splitlint.domain.recording import Callee, IndexLabels, Observation, Recording
from splitlint.domain.values import Const, Value, text_of
from splitlint.syntax import nodes

_LOADERS = frozenset(("read_csv", "read_table", "read_excel", "read_sql", "read_sql_query"))
_KEEPING_ROLES = frozenset(
    (
        *("assigns", "compares", "computes", "deduplicates", "drops", "drops_missing", "fills", "filters"),
        *("isin", "isnull", "pops", "samples", "selects", "shuffles", "sorts"),
    )
)
_KEEPING_NAMES = frozenset(
    ("copy", "astype", "convert_dtypes", "infer_objects", "to_frame", "map", "head", "tail", "get_dummies", "dropna")
)
_SETS_THE_INDEX = re.compile(r"\.index *[-+*]?=(?!=)(?P<dates> *(pd|pandas)\.to_datetime\()?")


class LabelTracker:
    """Fills `Recording.labels`. A step that is not known to keep the labels loses them."""

    def __init__(self, recording: Recording) -> None:
        self._recording = recording

    def forget(self, value: Value) -> None:
        self._recording.labels.pop(value, None)

    def widened(self, call: nodes.Call, result: Data) -> Data:
        """A join of two tables that have the same rows under the same labels leaves those rows as they are."""
        left = self._joined_to_itself(call)
        return result.with_state(left.value.state) if left and isinstance(left.value, Data) else result

    def _joined_to_itself(self, call: nodes.Call) -> Observation | None:
        name, options = nodes.last_name(call.func), {name for name, _ in call.keywords}
        keys = {"join": set(), "merge": {"left_index", "right_index"}}.get(name)
        if keys is None or not keys <= options <= keys | {"lsuffix", "rsuffix", "suffixes", "how"}:
            return None
        operands = [call.func.value, *call.args] if isinstance(call.func, nodes.Attribute) else call.args
        tables = [seen for node in operands if (seen := self._seen(node)) and isinstance(seen.value, Data)]
        how = self._seen(dict(call.keywords).get("how"))
        alignments = {seen.value.state.alignment for seen in tables if isinstance(seen.value, Data)}
        labels = _common(tables) if len(tables) == 2 and len(alignments) == 1 else None
        keeps_order = how is None or text_of(how.value) in ("left", "inner")
        return tables[0] if labels and not labels.repeat and keeps_order else None

    def note(self, node: nodes.Expr, value: Value, operand: nodes.Expr | None, text: str) -> None:
        """Called with each value just after its operands. `operand` is what a call or a subscript works on."""
        callee, table = self._recording.callees.get((node.start, node.end)), self._seen(operand)
        if isinstance(node, nodes.Call) and table and any(name == "inplace" for name, _ in node.keywords):
            labels = self._of_call(node, callee, table) if callee else None
            is_sure = table.labels or (labels and labels.dated)  # in a branch, the old labels may have stayed
            self._set(table.original, labels if is_sure else None)
        elif store := _SETS_THE_INDEX.match(text, node.end):
            self._set(value, _dates() if store["dates"] else None)
        elif isinstance(value, Data) and isinstance(node, nodes.Call) and callee:
            self._set(value, self._of_call(node, callee, table))
        elif isinstance(value, Data) and isinstance(node, nodes.Subscript | nodes.Attribute) and table:
            self._note_part(node, value, table)
        elif isinstance(node, nodes.BinOp | nodes.Compare):
            sides = (seen for side in (node.left, node.right) if (seen := self._seen(side)))
            self._set(value, _common([seen for seen in sides if isinstance(seen.value, Data)]))
        elif isinstance(value, View) and value.kind in ("loc", "iloc") and table:
            self._set(value, table.labels)

    def _seen(self, node: nodes.Expr | None) -> Observation | None:
        return self._recording.last(node)

    def _set(self, value: Value, labels: IndexLabels | None) -> None:
        if labels is None:
            self.forget(value)
        elif isinstance(value, Data):
            repeat, ancestors = labels.repeat or value.state.has("copy"), labels.ancestors | {value.state.alignment}
            self._recording.labels[value] = labels._replace(repeat=repeat, ancestors=ancestors)
        else:
            self._recording.labels[value] = labels

    def _note_part(self, node: nodes.Subscript | nodes.Attribute, part: Data, table: Observation) -> None:
        """A list of positions or labels may name a row twice."""
        if table.labels is None or part.state.granularity != "table":
            return
        if isinstance(node, nodes.Subscript):
            index = node.index.items[0] if isinstance(node.index, nodes.Sequence) and node.index.items else node.index
            rows = self._seen(index)
            is_listed = rows is not None and isinstance(rows.value, Data) and rows.value.content == "positions"
            self._set(part, table.labels._replace(repeat=table.labels.repeat or is_listed))
        elif part.table.name == node.attr != "index":
            self._set(part, table.labels)

    def _of_call(self, call: nodes.Call, callee: Callee, table: Observation | None) -> IndexLabels | None:
        name, options = callee.name.rpartition(".")[2], {name for name, _ in call.keywords}
        if None in options or callee.library not in ("pandas", "numpy", "sklearn"):
            return None
        if left := self._joined_to_itself(call):
            return left.labels
        if self._numbers_its_rows(call, callee, table):
            return IndexLabels(object(), repeat=False)
        if name == "set_index" and table and len(call.args) == 1 and "append" not in options:
            key = self._seen(call.args[0])
            is_dated = key and isinstance(table.value, Data) and table.value.table.get(text_of(key.value)).dated
            return _dates() if is_dated else None
        if table is None or "ignore_index" in options:
            return None
        if (
            name == "concat"
            and isinstance(listed := next(iter(call.args), None), nodes.Sequence)
            and "keys" not in options
        ):
            labels = _common([seen for item in listed.items if (seen := self._seen(item))])
            return labels and labels._replace(repeat=labels.repeat or self._stacks_rows(call))
        renames_columns = name == "rename" and options <= {"columns", "inplace"} and not call.args
        is_numpy_function = callee.library == "numpy" and callee.role != "computes"
        keeps = (callee.role in _KEEPING_ROLES and not is_numpy_function) or name in _KEEPING_NAMES or renames_columns
        return table.labels if keeps else None

    def _stacks_rows(self, call: nodes.Call) -> bool:
        axis = self._seen(dict(call.keywords).get("axis"))
        return axis is None or not isinstance(axis.value, Const) or axis.value.value not in (1, "columns")

    def _numbers_its_rows(self, call: nodes.Call, callee: Callee, table: Observation | None) -> bool:
        """Whether a call gives a table whose labels count from zero."""
        name, options = callee.name.rpartition(".")[2], dict(call.keywords)
        if callee.library != "pandas" or {"index_col", "left_index", "right_index", "level", "index"} & set(options):
            return False
        if name == "DataFrame":
            is_array = table is not None and self._recording.containers.get(table.original) == "array"
            return is_array and len(call.args) == 1
        flag = self._seen(options.get("ignore_index"))
        ignores_index = flag is not None and isinstance(flag.value, Const) and flag.value.value is True
        return name in _LOADERS or name in ("reset_index", "merge") or (ignores_index and self._stacks_rows(call))


def _dates() -> IndexLabels:
    return IndexLabels(object(), repeat=True, dated=True)


def _common(tables: list[Observation]) -> IndexLabels | None:
    """The labels of some tables, if they all have them from one table."""
    found = [seen.labels for seen in tables if seen.labels]
    if len(found) != len(tables) or len({labels.origin for labels in found}) != 1:
        return None
    ancestors = frozenset.intersection(*(labels.ancestors for labels in found))
    return found[0]._replace(repeat=any(labels.repeat for labels in found), ancestors=ancestors)
