"""A flowchart from sources to figures, in which the edge of each leak is red and a figure out of sight is dashed."""

from __future__ import annotations

from collections.abc import Hashable, Sequence

from splitlint.findings import Finding
from splitlint.output.map import MapEntry
from splitlint.output.map.sentences import MAX_NAMED
from splitlint.output.text import printable

MAX_EVALUATIONS = 4  # in one diagram; the list below it has them all
MAX_LABEL = 40

_SHAPES = {"source": '[("{}")]', "split": '{{{{"{}"}}}}', "rows": '["{}"]', "step": '(["{}"])', "figure": '[["{}"]]'}


class _Chart:
    def __init__(self) -> None:
        self.nodes: dict[Hashable, tuple[str, str]] = {}
        self.edges: dict[tuple[str, str], None] = {}
        self.unfollowed: dict[str, None] = {}
        self.leaks: dict[tuple[str, str], dict[str, None]] = {}

    def node(self, shape: str, key: Hashable, label: str, *parents: str) -> str:
        name, _ = self.nodes.setdefault((shape, key), (f"n{len(self.nodes)}", _SHAPES[shape].format(_text(label))))
        self.edges.update({(parent, name): None for parent in parents})
        return name

    def render(self) -> str:
        plain = [edge for edge in self.edges if edge not in self.leaks]
        lines = [name + shape for name, shape in self.nodes.values()]
        lines += [f"{start} --> {end}" for start, end in plain]
        lines += [f'{start} =="{", ".join(codes)}"==> {end}' for (start, end), codes in self.leaks.items()]
        lines += [f"style {name} stroke-dasharray:5 5" for name in self.unfollowed]
        if self.leaks:
            numbers = ",".join(str(len(plain) + at) for at in range(len(self.leaks)))
            lines.append(f"linkStyle {numbers} stroke:#d1242f,color:#d1242f")
        return "flowchart TD\n" + "".join(f"  {line}\n" for line in lines)


def diagram(entries: Sequence[MapEntry]) -> str:
    chart = _Chart()
    held_out = [entry for entry in entries if not entry.evaluation.is_training_score]
    for entry in (held_out or entries)[:MAX_EVALUATIONS]:
        _add(chart, entry)
    return chart.render()


def _add(chart: _Chart, entry: MapEntry) -> None:
    evaluation = entry.evaluation
    last = [chart.node("source", source, source.message) for source in evaluation.sources[:MAX_NAMED]]
    origin = last[0]
    for split in evaluation.splits:
        last = [chart.node("split", split, f"split {split.message}", *last)]
    is_loaded_apart = not evaluation.splits and len(last) > 1  # then the scored rows are those that are loaded last
    sides = (last[:-1], last[-1:]) if is_loaded_apart else (last, last)
    scored = chart.node("rows", (evaluation.scored.message, *sides[1]), evaluation.scored.message, *sides[1])
    inputs = []
    if evaluation.trained:
        inputs = [chart.node("rows", (evaluation.trained.message, *sides[0]), evaluation.trained.message, *sides[0])]
    leaking = {finding.span for finding in entry.findings}
    shown = ([step for step in evaluation.steps if step.span in leaking] or evaluation.steps[:1])[:MAX_NAMED]
    steps = {step.span: chart.node("step", step.span, step.name, *inputs) for step in shown}
    model = chart.node("step", evaluation.trained or evaluation.model, evaluation.model, *(steps.values() or inputs))
    figure = chart.node("figure", evaluation.figures[0], evaluation.figures[0].message, model, scored)
    if not evaluation.is_followed:
        chart.unfollowed[figure] = None
    edges = {"SPL3": (last[0], scored), "SPL4": (figure, model), "SPL5": (origin, model), "SPL6": (last[0], scored)}
    for finding in entry.findings:
        edge = (scored, steps[finding.span]) if finding.span in steps else edges.get(_family(finding), (scored, model))
        chart.leaks.setdefault(edge, {})[finding.code] = None


def _family(finding: Finding) -> str:
    return finding.code[:4]


def _text(label: str) -> str:
    """Every sign is written as its number, so that nothing in a user's name is Mermaid, Markdown or HTML."""
    label = printable(label.replace("`", ""))
    label = label if len(label) <= MAX_LABEL else label[: MAX_LABEL - 3] + "..."
    return "".join(char if char.isalnum() or char == " " else f"#{ord(char)};" for char in label)
