"""The label is still among the inputs.

The model only has to copy that column, so it scores almost perfectly and is useless on rows whose label is not known.
It happens when the result of `drop` is not kept, when the inputs are taken before a `pop`, when an alias gains the
column, when a range of positions reaches one column too far, or when only one of its one-hot levels is dropped.

Drop the label from the inputs.

Arrays that a dict calls inputs and labels are checked even where the model is out of sight.

Autoencoders, lagged labels, and a label that is a later value of an input are not reported. Nor is a batch or a graph
that carries its label, unless the network's `forward` joins that to its other inputs, or a network that is handed the
labels as an input of their own. A network whose `forward` hands no layer the label, or that gets a dict of columns,
is not reported either. A fit of nameless arrays that never predicts has low confidence. A column that a loop copies
only if it passes a test that is not understood is not taken to be an input.
"""

from __future__ import annotations

from collections.abc import Iterator

from splitlint.domain.rows import overlaps
from splitlint.domain.taints import Influence, pick
from splitlint.domain.trace import Trace
from splitlint.findings import Leak, Step
from splitlint.guesses.loaders import names_an_altered_image
from splitlint.rules.exemptions import Exemption, judge
from splitlint.rules.queries.shared import call_steps, code, file_steps, step
from splitlint.rules.queries.target import Giveaway, giveaways
from splitlint.rules.rule import Rule


def _entry_steps(giveaway: Giveaway) -> list[Step]:
    """Where the label gets among the inputs."""
    table, answers = giveaway.training.inputs.table, giveaway.answers
    made = [column.named or column.made for column in table.every() if column.equivalents & answers]
    picks = [each.learning.site for each in pick(table.taints, Influence) if each.how == "select"]
    return [
        *(step("column", at, "it gets among the inputs here") for at in list(filter(None, made))[:1]),
        *(step("column", at, "the inputs are taken here") for at in table.taken),
        *(step("column", at, "the inputs are picked by this") for at in sorted(picks, key=lambda at: at.place)[:1]),
    ]


def _steps(trace: Trace, giveaway: Giveaway) -> tuple[Step, ...]:
    training, rows = giveaway.training, giveaway.training.inputs.rows
    steps = _entry_steps(giveaway)
    drops = [drop.site for drop in trace.drops if giveaway.label in drop.names and overlaps(drop.rows, rows)]
    note = "only this level is dropped" if giveaway.names else "dropped here, but not from what the model gets"
    steps += [step("column", at, note) for at in drops[-1:]]
    if training.labels and (source := training.labels.table.merged().made):
        steps.append(step("column", source, "the label is made here"))
    return (*steps, *file_steps(training.inputs.taints), *call_steps(training.at.calls))


def _name_of_copy(giveaway: Giveaway) -> str | None:
    """The name under which the label stays among the inputs, where its own column is dropped."""
    table, answers = giveaway.training.inputs.table, giveaway.answers
    copies = (name for name, column in table.columns.items() if isinstance(name, str) and column.equivalents & answers)
    return next(copies, None) if giveaway.label in table.dropped else None


def _wording(giveaway: Giveaway) -> tuple[str, str]:
    """The message and the advice."""
    data, model = code(giveaway.training.data), giveaway.model
    label = f"the label `{giveaway.label}`" if giveaway.label else "the label"
    if not giveaway.names and (copy := _name_of_copy(giveaway)):
        return f"`{copy}` is a copy of {label}, and a column of {data}, the inputs of {model}", f"drop `{copy}` too"
    if not giveaway.names:
        return f"{label} is still a column of {data}, the inputs of {model}", f"drop {label} from {data}"
    encoded = giveaway.names[0]
    message = f"{label} is one level of `{encoded}`, whose other levels are still columns of {data}"
    return message, f"drop every `{encoded}_` column from {data}"


def _restores_its_input(trace: Trace, giveaway: Giveaway) -> bool:
    training = giveaway.training
    return "warm" in training.model.traits and names_an_altered_image(training.data)


def _only_solves_an_equation(trace: Trace, giveaway: Giveaway) -> bool:
    """Whether a fit relates nameless arrays of unknown origin, and never predicts, as when it aligns two point sets."""
    training = giveaway.training
    if giveaway.label or not training.subject or any(training in each.trainings for each in trace.predictions):
        return False
    return all(piece.source.tentative and not piece.sides for piece in training.inputs.rows)


EXEMPTIONS: list[Exemption[Giveaway]] = [
    Exemption(
        "solves-an-equation", "nothing shows that these arrays are examples and labels", _only_solves_an_equation
    ),
    Exemption("image-to-image", "a network restores or aligns an image, and so must be given it", _restores_its_input),
]


def query(trace: Trace) -> Iterator[Leak]:
    for giveaway in giveaways(trace):
        if giveaway.kind == "label":
            message, advice = _wording(giveaway)
            leak = Leak(
                RULE.code,
                RULE.severity,
                giveaway.confidence,
                giveaway.training.at.site.place,
                message,
                "trained on its own answer",
                advice,
                _steps(trace, giveaway),
                {"label_column": giveaway.label} if giveaway.label and not giveaway.names else {},
            )
            yield from judge(trace, leak, EXEMPTIONS, giveaway)


RULE = Rule("SPL501", "target-in-features", "error", __doc__, query)
