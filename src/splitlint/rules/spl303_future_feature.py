"""A model input takes values from later rows.

A negative shift, a centred window, a backward fill, two-sided interpolation, a two-sided filter or decomposition, a
total of the row's whole month or day, or a merge on a date that was moved back puts values into a row that are not
known yet at its time.

Use only the past: a positive shift, a trailing window, `ffill`, or a one-sided filter.

Where the model is out of sight, inputs that were parted from their label or smoothed as a whole are still checked.

A negative shift that only builds the label is correct. So are a filter that a loop runs over the history up to each
row, and a backward fill of a column that can lack only its first values.

Fills and filters are reported only where the rows are ordered in time. Fills and totals of a period are
warnings, since the harm depends on the data, and so is any step on rows that are not seen to be sorted by time. Later
values within a sequence that is kept whole on one side of the split are reported at low confidence, and so are those of
a column that is known ahead, such as holidays or what an unlabelled test file gives for all its rows, or that code out
of sight may leave out of the inputs. So is a fill or a filter of the training rows alone, and a fill or a clustering of
a history of which nothing is held out. One that meets no scored model and no split call is a note.
"""

from __future__ import annotations

from collections.abc import Iterator

from splitlint.domain.rows import Cut, cuts_of, disjoint, sources, whole, within
from splitlint.domain.taints import Future, pick
from splitlint.domain.trace import Trace
from splitlint.findings import Confidence, Leak
from splitlint.guesses.names import is_known_ahead
from splitlint.rules.exemptions import Exemption, judge
from splitlint.rules.queries.held_out import splits_in_use
from splitlint.rules.queries.lookahead import Lookahead, lookaheads
from splitlint.rules.queries.shared import call_steps, code, file_steps, once, step
from splitlint.rules.queries.target import may_pick_its_columns
from splitlint.rules.rule import Rule


def _within_a_whole_sequence(trace: Trace, lookahead: Lookahead) -> bool:
    state = lookahead.training.inputs.state
    is_per_sequence = bool(lookahead.future.keys) or state.time is None
    return state.sequences or (is_per_sequence and any(cut.grouped for cut in cuts_of(state.rows)))


def _may_not_be_read(trace: Trace, lookahead: Lookahead) -> bool:
    """A table often holds later values as labels of other horizons, until code out of sight picks the inputs."""
    future, training = lookahead.future, lookahead.training
    if future.needs_time or future.is_centred or not training.subject:
        return False
    is_lost = not lookahead.name and any(cut.kind == "opaque" for cut in cuts_of(training.inputs.rows))
    has_later_label = training.labels is None or bool(pick(training.labels.taints, Future))
    return has_later_label and (is_lost or may_pick_its_columns(trace, training))


def _stays_on_the_training_side(trace: Trace, lookahead: Lookahead) -> bool:
    """Whether it runs over the training rows alone, and the model is tried on rows that take nothing from ahead."""
    rows, training = lookahead.future.rows, lookahead.training
    tried = [each for each in trace.predictions if training in each.trainings and not within(each.rows, rows)]
    if not rows or not tried or not within(rows, training.inputs.rows):
        return False
    return all(disjoint(each.rows, rows) and not pick(each.inputs.taints, Future) for each in tried)


def _forecasts_no_known_row(trace: Trace, lookahead: Lookahead) -> bool:
    """Whether gaps are filled, or series are only clustered, in a history of which no part is held out or scored."""
    training = lookahead.training
    rows, is_unsupervised = training.inputs.rows, training.labels is None and "warm" not in training.model.traits
    if not training.subject or not (lookahead.future.how == "fill" or is_unsupervised):
        return False
    if not _cuts_in_use(trace).isdisjoint(cuts_of(rows)):
        return False
    return not any(each.scored and training in each.trainings and each.rows != rows for each in trace.predictions)


def _comes_with_the_test_file(trace: Trace, lookahead: Lookahead) -> bool:
    """Whether a file without labels gives these columns for all the rows to predict, as a weather forecast does."""
    future, training = lookahead.future, lookahead.training
    names = {name for name in future.columns if isinstance(name, str)}
    label = training.labels.table.merged().parents if training.labels else frozenset()
    if not names or not any(isinstance(name, str) for name in label) or names & label:
        return False
    return any(
        future in each.inputs.taints and any(trace.role(whole(source)) == "test" for source in sources(each.rows))
        for each in trace.predictions
        if training in each.trainings and not each.scored and disjoint(each.rows, training.inputs.rows)
    )


@once
def _cuts_in_use(trace: Trace) -> set[Cut]:
    return {split.cut for split in splits_in_use(trace)}


EXEMPTIONS = [
    Exemption("whole-history", "no later row is held out, so none is forecast from ahead", _forecasts_no_known_row),
    Exemption(
        "within-the-training-side",
        "only training rows are filled or smoothed, and no held-out row takes anything from ahead",
        _stays_on_the_training_side,
    ),
    Exemption(
        "whole-sequence",
        "each sequence stays on one side of the split, and may be known whole when it is predicted",
        _within_a_whole_sequence,
    ),
    Exemption(
        "may-be-another-label", "code out of sight picks the inputs, and may leave it out", _may_not_be_read, "unproven"
    ),
    Exemption(
        "given-with-the-test-file",
        "the file to predict has no labels, and gives these columns for all its rows at once",
        _comes_with_the_test_file,
    ),
    Exemption(
        "known-ahead",
        "a calendar, a plan or the rest of a text is known when the row is predicted",
        lambda _, lookahead: is_known_ahead(f"{lookahead.future.site.text} {lookahead.name}"),
    ),
]


def _message(lookahead: Lookahead) -> str:
    future, training, name = lookahead.future, lookahead.training, lookahead.name
    model = f"{code(training.subject)} {training.at.site.where(future.site)}" if training.subject else "the model"
    takes = "takes values from later rows"
    if future.how == "period":
        takes = "covers the whole period, later rows included"
    if name and lookahead.is_made_there:
        return f"`{name}` {takes}, and is an input of {model}"
    return f"`{future.site.quote}` {takes}, which reach {model} through {code(name or training.data)}"


def query(trace: Trace) -> Iterator[Leak]:
    for lookahead in lookaheads(trace):
        future, training = lookahead.future, lookahead.training
        advice = "use only earlier rows (a positive shift, a trailing window, `ffill`), or leave it out"
        if future.how == "period":
            advice = "use the period so far (`cumsum`, `expanding`) or the period before, or leave it out"
        steps = (
            *call_steps(future.calls),
            *file_steps(training.inputs.taints),
            step("train", training.at.site, "an input here"),
        )
        confidence: Confidence = "high" if lookahead.is_sure else "medium"
        place, message = future.site.place, _message(lookahead)
        leak = Leak(RULE.code, RULE.severity, confidence, place, message, "looks ahead here", advice, steps)
        yield from judge(trace, leak, EXEMPTIONS, lookahead)


RULE = Rule("SPL303", "future-feature", "error", __doc__, query)
