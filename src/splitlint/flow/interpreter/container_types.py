"""Whether data is a pandas object or an array. A type is noted only where the code leaves no doubt."""

from __future__ import annotations

from splitlint.domain.data import Data
from splitlint.domain.models import Estimator
from splitlint.domain.objects import View
from splitlint.domain.recording import Callee, ContainerType, Recording
from splitlint.domain.values import Items, Names, Value, text_of
from splitlint.syntax import nodes

_GIVE_ARRAYS = frozenset(("values", "to_numpy", "toarray", "array", "asarray", "reshape", "ravel", "flatten"))
_GIVE_TABLES = frozenset(("DataFrame", "Series", "get_dummies"))
_GIVE_ANYTHING = frozenset(("read_pickle", "read_html"))
_KEEP_TYPE = frozenset(("copy", "astype", "convert_dtypes", "infer_objects", "ffill", "apply", "map"))
_ROLES_THAT_KEEP_TYPE = frozenset(("computes", "compares", "isnull", "isin", "shuffles", "samples", "subsets"))
_ROLES_THAT_MAKE_DATA = frozenset(("loads", "stacks", "merges", "creates", "ranges", "shuffles"))
_ROLES_OF_TABLES = frozenset(
    (
        "drops",
        "renames",
        "assigns",
        "selects",
        "indexes",
        "resets",
        "deduplicates",
        "fills",
        "merges",
        "filters",
        "pops",
    )
)
_TYPE_BY_LIBRARY: dict[str, ContainerType] = {"pandas": "pandas", "numpy": "array"}


class ContainerTypes:
    """Fills `Recording.containers`, from how each value is made and how it is used."""

    def __init__(self, recording: Recording) -> None:
        self._recording = recording
        self._types = recording.containers

    def note(self, node: nodes.Expr, value: Value, parts: list[Value], text: str) -> None:
        """Called with each value just after its operands."""
        callee = self._recording.callees.get((node.start, node.end))
        if callee and isinstance(node, nodes.Call) and _gives_parts_like_inputs(callee) and node.args:
            for at, part in enumerate(parts):
                self._types[part] = self._type_of(node.args[at * len(node.args) // len(parts)])
        if not isinstance(value, Data) or value.state.library not in ("", "pandas", "numpy", "sklearn"):
            return
        operand = operand_of(node, callee)
        if self._shows_a_table(node, callee, value) and (table := self._value_of(operand)):
            self._types[table] = "pandas"
        if self._types.get(value, "unknown") == "unknown":
            self._types[value] = self._of_call(callee, operand, text) if callee else self._of_operator(node)

    def _value_of(self, node: nodes.Expr | None) -> Value | None:
        return seen.original if (seen := self._recording.last(node)) else None

    def _type_of(self, node: nodes.Expr | None) -> ContainerType:
        return self._types.get(value, "unknown") if (value := self._value_of(node)) else "unknown"

    def _shows_a_table(self, node: nodes.Expr, callee: Callee | None, result: Data) -> bool:
        """Data that came from pandas is still a table where it has its columns picked by name, or a table's method."""
        if result.state.library != "pandas":
            return False
        if callee:
            is_method = "." not in callee.name and callee.library == "pandas"
            return is_method and (callee.role in _ROLES_OF_TABLES or callee.name in ("dropna", "sort_values"))
        if isinstance(node, nodes.Attribute):
            return result.table.name == node.attr
        index = self._value_of(node.index) if isinstance(node, nodes.Subscript) else None
        return isinstance(index, Names) or any(map(text_of, index.items if isinstance(index, Items) else [index]))

    def _of_operator(self, node: nodes.Expr) -> ContainerType:
        if isinstance(node, nodes.BinOp | nodes.Compare):
            types = {self._type_of(side) for side in (node.left, node.right) if isinstance(self._value_of(side), Data)}
            return "pandas" if "pandas" in types else "array" if types == {"array"} else "unknown"
        if isinstance(node, nodes.UnaryOp):
            return self._type_of(node.operand)
        if not isinstance(node, nodes.Subscript | nodes.Attribute):
            return "unknown"
        if isinstance(view := self._value_of(node.value), View):
            return "pandas" if view.kind in ("loc", "iloc") else "unknown"
        own = self._type_of(node.value)
        return own if isinstance(node, nodes.Subscript) or own == "pandas" else "unknown"

    def _of_call(self, callee: Callee, operand: nodes.Expr | None, text: str) -> ContainerType:
        name, is_function = callee.name.rpartition(".")[2], "." in callee.name
        if callee.library in _TYPE_BY_LIBRARY:
            if callee.kind == "index" and callee.role == "accesses":  # what is computed from an index is no series
                return "array"
            if name in _GIVE_ARRAYS or name in _GIVE_TABLES:
                return "array" if name in _GIVE_ARRAYS else "pandas"
            is_maker = is_function or callee.library == "numpy"
            if is_maker and callee.role in _ROLES_THAT_MAKE_DATA and name not in _GIVE_ANYTHING:
                return _TYPE_BY_LIBRARY[callee.library]
        if callee.role in ("transform", "fit_transform") and not callee.kind:
            step, asks_for_tables = self._value_of(operand), "set_output" in text or "transform_output" in text
            is_plain = isinstance(step, Estimator) and (step.library, step.role) == ("sklearn", "learns")
            return "array" if is_plain and not asks_for_tables else "unknown"
        is_of_tables = not is_function and (callee.role in _ROLES_OF_TABLES or name in ("dropna", "sort_values"))
        return (
            self._type_of(operand)
            if is_of_tables or callee.role in _ROLES_THAT_KEEP_TYPE or name in _KEEP_TYPE
            else "unknown"
        )


def _gives_parts_like_inputs(callee: Callee) -> bool:
    return callee.role in ("splits", "shuffles") or callee.kind == "resample"


def operand_of(node: nodes.Expr, callee: Callee | None) -> nodes.Expr | None:
    """The receiver of a method or a subscript, or the first argument of a function."""
    if isinstance(node, nodes.Call) and callee and "." in callee.name:
        return node.args[0] if node.args else dict(node.keywords).get("data")
    inner = node.func if isinstance(node, nodes.Call) else node
    return inner.value if isinstance(inner, nodes.Attribute | nodes.Subscript) else None
