"""An interpreter that also fills a `Recording`. Only a file that is to be fixed pays for it."""

from __future__ import annotations

from bisect import bisect_left

from splitlint.domain.data import Data
from splitlint.domain.models import Estimator
from splitlint.domain.recording import Observation, Recording, Variables
from splitlint.domain.values import Items, Value
from splitlint.flow.interpreter.container_types import ContainerTypes, operand_of
from splitlint.flow.interpreter.definitions import Scope, UserModule
from splitlint.flow.interpreter.index_labels import LabelTracker
from splitlint.flow.interpreter.machine import Interpreter
from splitlint.flow.run import Run
from splitlint.syntax import nodes

MAX_PARTS = 12  # the sides of a split of six arrays

_RESHAPING = ("reshape", "ravel", "flatten")


class Recorder(Interpreter):
    """Notes the value of each expression in the recorded file, and the variables before some of its statements."""

    def __init__(self, run: Run, document: nodes.Module, module: UserModule, recording: Recording) -> None:
        super().__init__(run, document, module)
        self._recording = recording
        self._types = ContainerTypes(recording)
        self._labels = LabelTracker(recording)

    def eval(self, node: nodes.Expr) -> Value:
        value = super().eval(node)
        if isinstance(node, nodes.Call) and isinstance(value, Data) and self._may_regroup_rows(node, value):
            value = value.realigned()
        if self.document.path == self._recording.path:
            if isinstance(node, nodes.Call) and isinstance(value, Data):
                value = self._labels.widened(node, value)
            has_parts = isinstance(node, nodes.Call) and isinstance(value, Items) and len(value.items) <= MAX_PARTS
            parts = value.items if has_parts and isinstance(value, Items) else []
            self._types.note(node, value, parts, self.document.text)
            operand = operand_of(node, self._recording.callees.get((node.start, node.end)))
            self._labels.note(node, value, operand, self.document.text)
            seen = self._observation(value, tuple(map(self._observation, parts)))
            self._recording.values[node.start, node.end].append(seen)
        else:
            self._labels.forget(value)
        return value

    def _may_regroup_rows(self, call: nodes.Call, result: Data) -> bool:
        """To find leaks, it is enough that a reshaped array has the same rows. A fix also needs their positions."""
        if not isinstance(call.func, nodes.Attribute) or call.func.attr not in _RESHAPING:
            return False
        shape = "".join(self.document.text[call.func.end : call.end].split()).replace("((", "(")
        is_one_column = result.table.is_single and bool(result.table.merged().equivalents or result.table.name)
        keeps_length = ".shape[0]," in shape.partition(",")[0] + "," or shape.startswith("(len(")
        return not keeps_length and not (is_one_column and shape.rstrip(")") in ("(", "(-1", "(-1,1"))

    def spend(self, node: nodes.Node) -> None:
        """Every statement starts here."""
        super().spend(node)
        offsets = self._recording.offsets
        at = bisect_left(offsets, node.start)
        if at < len(offsets) and offsets[at] < node.end and self.document.path == self._recording.path:
            known = self._recording.variables[node.start, node.end]
            if not known or known[-1].calls != self.run.calls:
                known.append(Variables(self.run.calls, self._variables(self.scope)))

    def _variables(self, scope: Scope | None) -> dict[str, Observation]:
        if scope is None:
            return {}
        own = {str(name): self._observation(value) for name, value in scope.variables.items()}
        return self._variables(scope.parent) | own

    def _observation(self, value: Value, parts: tuple[Observation, ...] = ()) -> Observation:
        kept = value.copy() if isinstance(value, (Data, Estimator)) else value
        return Observation(
            kept, value, next(self._recording.clock), self.run.calls, parts, self._recording.labels.get(value)
        )
