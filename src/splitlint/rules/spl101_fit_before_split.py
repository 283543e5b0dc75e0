"""A transformer is fitted on rows that are later held out.

A scaler, imputer, vectorizer, projection or clustering that has seen the test rows passes what it learned from them
to the model, so the test no longer stands for new data. Function forms such as `scale` count, and so do a vocabulary
built by hand, a model used as an imputer, and training and test data that are concatenated first.

A plain scaler or mean imputer usually changes the score little, since the training rows alone give nearly the same
values. The gap grows with few rows, with data that drifts, and most with a step that sees the label, as in the example.

Split first. Fit on the training side, and only transform the other.

Steps that learn nothing, such as `Normalizer` or a constant fill, are not reported, and neither is a fit that only
reaches a plot, or one on a single window or file that then becomes one example. Learning only a list of categories,
scaling only the label, scaling that a later scaler undoes, and preparing the nodes of one graph together are reported
at low confidence. So is a step that reaches only a validation set and leaves out a labelled test set, and one whose
column a choice that is not understood may leave out.

A loop that only gives each word a number is a note, and so is a step before the validation rows that a function sets
aside from its argument, with no figure reported, and a network that is pretrained without labels. Words that only pick
which pretrained vectors to load, and an unlabelled pool that is predicted in order to be trained on, have low
confidence. So has a step that learns from a joined table, such as a catalogue of products, which the model is later run
over.
"""

from __future__ import annotations

from collections.abc import Iterator

from splitlint.domain.trace import Trace
from splitlint.findings import Leak
from splitlint.rules.queries.exposure_report import held_words, learner, report, side_names
from splitlint.rules.queries.preprocess import exposures
from splitlint.rules.queries.shared import code
from splitlint.rules.rule import Rule


def query(trace: Trace) -> Iterator[Leak]:
    for exposure in exposures(trace, RULE.code):
        learning, (train, test) = exposure.learning, side_names(trace, exposure)
        subject, data = learner(learning), code(learning.data)
        verb = "is fitted on" if learning.kind in ("fit", "imputer") else "learns from"
        first = f"split {data} first" if learning.data.isidentifier() else "split first"
        advice = f"{first}, fit {subject} on `{train}` alone, and apply it to `{test}`"
        if learning.subject.isidentifier() and ".fit" in learning.site.text and learning.kind != "imputer":
            name = learning.subject
            advice = f"{first}, then `{name}.fit_transform({train})` and `{name}.transform({test})`"
        message = f"{subject} {verb} {data}, which includes {held_words(trace, exposure)}"
        if learning.data == "the data":
            message = f"{subject} {verb} {held_words(trace, exposure)}"
        yield from report(trace, RULE, exposure, message, "learns from held-out rows here", advice)


RULE = Rule("SPL101", "fit-before-split", "warning", __doc__, query)
