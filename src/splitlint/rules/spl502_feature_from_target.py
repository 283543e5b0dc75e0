"""An input is computed from the label of the same row, or the label is a formula of the inputs.

A ratio with the label, a rolling mean, history or rating that includes the current row, clusters of the label, today's
return beside a label that is its sign, or a label that is only a comparison of two inputs lets the model work the
answer out instead of predicting it. So does a window of inputs that takes in the row of its label, or that is scaled
together with it, and a label that is shifted the wrong way, into the past of its inputs. It is a warning where the code
itself works the label out from the inputs, from most of them or from their rolling windows, since a demonstration may
mean to.

Leave those inputs out, or compute them from earlier rows only, for example with `shift(1)`.

It is also a warning where only the names of the columns link the two: one file computes the one from the other, and
another reads both from a database, a feature store, a parameter or a path that is not known. All the code nearby that
makes that column must agree.

Inputs and labels that go into a split apart are checked even where the model is out of sight. Where the code draws the
data at random, or adds noise to make the label, the finding is a note, and a formula of drawn columns with names such
as `x1` is not reported. One that meets no scored model and no split call is a note too. A label
that counts down the time that is left is reported at low confidence.

A vectorizer that gets whole rows through a `preprocessor`, `tokenizer` or `analyzer` of your own is not taken to read
the label.

A column that only knowledge of the field shows to be a proxy for the label cannot be seen in code.
"""

from __future__ import annotations

from collections.abc import Iterator

from splitlint.domain.lineage import DRAWN
from splitlint.domain.site import Site
from splitlint.domain.taints import Read, pick
from splitlint.domain.trace import Trace
from splitlint.findings import Leak
from splitlint.guesses.statistics import numbers_rows
from splitlint.rules.exemptions import Exemption, judge
from splitlint.rules.queries.made_elsewhere import giveaways_made_elsewhere
from splitlint.rules.queries.shared import are_drawn, code, file_steps, step
from splitlint.rules.queries.target import Giveaway, giveaways
from splitlint.rules.queries.window_labels import window_giveaways
from splitlint.rules.rule import Rule
from splitlint.wording import listed

MAX_NAMED = 4  # inputs that a message lists


def _listed(names: tuple[str, ...], data: str) -> str:
    return listed([f"`{name}`" for name in names if name], MAX_NAMED) or f"a column of {code(data)}"


def _wording(giveaway: Giveaway, site: Site) -> tuple[str, str]:
    """The message and the advice."""
    training = giveaway.training
    inputs, model = _listed(giveaway.names, training.data), giveaway.model
    label = f"the label `{giveaway.label}`" if giveaway.label else "the label"
    if giveaway.kind == "window":
        message = f"the window {code(site.quote)}, an input of {model}, takes in the row that gives {label}"
        return message, "end the window before that row"
    if giveaway.kind == "scale":
        message = f"{code(site.quote)} goes over a window that ends with {label}, and shapes the inputs of {model}"
        return message, "take the statistic of the input rows alone, and apply it to the label too"
    if giveaway.kind in ("formula", "terms"):
        how = "a formula of" if giveaway.kind == "formula" else "mostly made up of"
        return f"{label} is {how} {inputs}, which {model} gets as input", f"leave {inputs} out of the inputs"
    if giveaway.kind == "recent":
        message = f"{label} is computed from values of its own row, which reach {model} through {inputs}"
        return message, f"compute {inputs} from earlier rows only, or take the label from a later row"
    if giveaway.kind == "earlier":
        message = f"{label} is taken from an earlier row, and {model} gets what came after it through {inputs}"
        return message, "shift the label the other way, as `shift(-1)` does"
    origin = f"{label} of the same row"
    if giveaway.kind == "sibling":
        made = training.labels and training.labels.table.merged().made
        origin = f"the values that give {label}{f' {made.where(site)}' if made else ''}"
    advice = f"leave {inputs} out of the inputs, or compute it from earlier rows only"
    return f"{inputs} is computed from {origin}, and is an input of {model}", advice


def _is_simulated(trace: Trace, giveaway: Giveaway) -> bool:
    """Whether the rows are drawn, or the label is an outcome that the code simulates from the inputs and noise."""
    inputs, labels = giveaway.training.inputs, giveaway.training.labels
    is_noisy = giveaway.kind != "derived" and labels is not None and DRAWN in labels.table.merged().parents
    return is_noisy or are_drawn(inputs.rows)


def _counts_down(trace: Trace, giveaway: Giveaway) -> bool:
    """As the remaining life of an engine does, which is its last cycle less the present one."""
    return giveaway.kind == "recent" and all(map(numbers_rows, giveaway.names))


EXEMPTIONS: list[Exemption[Giveaway]] = [
    Exemption("simulated-data", "the data is made up, and so must be tied to its label", _is_simulated, "minor"),
    Exemption("time-that-is-left", "the input is only the clock, and the label's end is not among them", _counts_down),
]


def query(trace: Trace) -> Iterator[Leak]:
    for giveaway in (*giveaways(trace), *window_giveaways(trace), *giveaways_made_elsewhere(trace)):
        if giveaway.kind != "label":
            training = giveaway.training
            site = giveaway.site or training.at.site
            message, advice = _wording(giveaway, site)
            message += " (only the names of the columns link the two)" if giveaway.is_linked_by_name else ""
            answers = giveaway.answers
            reads = sorted(
                {read.site for read in pick(training.inputs.taints, Read) if read.columns & answers},
                key=lambda at: at.place,
            )
            steps = (
                *(step("column", at, "the label is read here") for at in reads),
                *(step("column", at, "the inputs are taken here") for at in training.inputs.table.taken[:1]),
                *file_steps(training.inputs.taints),
                step("train", training.at.site, "trained here"),
            )
            confidence = giveaway.confidence
            leak = Leak(RULE.code, RULE.severity, confidence, site.place, message, "computed here", advice, steps)
            yield from judge(trace, leak, EXEMPTIONS, giveaway)


RULE = Rule("SPL502", "feature-from-target", "error", __doc__, query)
