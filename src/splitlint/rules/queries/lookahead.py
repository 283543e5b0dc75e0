"""Inputs that hold values from later rows."""

from __future__ import annotations

from collections.abc import Iterator
from typing import NamedTuple

from splitlint.domain.columns import SURE, Column
from splitlint.domain.data import Data
from splitlint.domain.events import Training
from splitlint.domain.site import Site
from splitlint.domain.taints import Future, pick
from splitlint.domain.trace import Trace
from splitlint.rules.queries.ordering import time_order
from splitlint.rules.queries.preprocess import exposures
from splitlint.rules.queries.target import giveaways
from splitlint.rules.queries.unseen_training import unseen_trainings
from splitlint.rules.queries.window_labels import within_windows


class Lookahead(NamedTuple):
    """A step that looks ahead, and the input that it reaches. `name` is empty where that is not one named column."""

    future: Future
    training: Training
    name: str
    column: Column

    @property
    def is_made_there(self) -> bool:
        """Whether the step is part of the expression that makes the input, and not of an earlier one."""
        made = self.column.made
        return made is not None and made.holds(self.future.site)

    @property
    def is_sure(self) -> bool:
        """A fill harms only where there are gaps, and a period's total only where a period has several rows.

        A model that is not seen may not read the input. Rows that are not known to be sorted may be newest first, or
        no series at all. A label that lies further ahead may rightly follow a window of inputs.
        """
        future, training, time = self.future, self.training, self.training.inputs.state.time
        ahead = pick(training.labels.taints, Future) if training.labels else []
        is_past_the_label = future.is_centred or all(each.lead <= future.lead for each in ahead)
        is_read = self.column.presence == SURE and bool(training.subject)
        return is_read and not future.how and bool(time and time.ascending) and is_past_the_label


def lookaheads(trace: Trace) -> Iterator[Lookahead]:
    """For each training, the inputs that each step reaches, with the one that it makes first."""
    for training in (*trace.trainings, *unseen_trainings(trace)):
        reached = [each for view in (training, *within_windows(training)) for each in _reaching(view)]
        found = [each for each in reached if not _is_reported_otherwise(trace, each.future)]
        yield from sorted(found, key=_order)


def _order(lookahead: Lookahead) -> tuple[object, ...]:
    """One expression may be reached through several calls, and a set has no order of its own."""
    future = lookahead.future
    return not lookahead.is_made_there, [site.place for site in (future.site, *future.calls)]


def _reaching(training: Training) -> Iterator[Lookahead]:
    table, labels = training.inputs.table, training.labels
    if not pick(table.taints, Future):
        return
    answers = labels.table.merged().equivalents if labels else frozenset()
    is_timed = time_order([training.inputs, *filter(None, [labels])]) is not None
    for key, column in [*table.columns.items(), *([(None, table.rest)] if table.rest else [])]:
        is_input = column.is_present and not column.equivalents & answers
        for future in pick(column.taints, Future):
            if is_timed if future.needs_time else is_input and _passes_the_window(future, labels):
                is_everywhere = all(future in other.taints for other in table.every())
                is_named = isinstance(key, str) and (table.is_single or not is_everywhere)
                if training.subject or labels or (is_everywhere and _smooths(future)):
                    yield Lookahead(future, training, str(key) if is_named else "", column)


def _smooths(future: Future) -> bool:
    """Such a step makes no label and changes every row, so it harms whichever model gets its result."""
    return future.is_centred or (future.needs_time and not future.how)


def _passes_the_window(future: Future, labels: Data | None) -> bool:
    """A label that is shifted ahead may rightly be in a window of the rows before it. A longer horizon may not."""
    if not future.in_window:
        return True
    if labels is None or not isinstance(labels.table.name, str):
        return False
    return all(each.site != future.site or each.lead < future.lead for each in pick(labels.taints, Future))


def _is_reported_otherwise(trace: Trace, future: Future) -> bool:
    """A total of a period may also hold the row's own label, or held-out rows."""
    return future.how == "period" and future.site in _leaking_statistics(trace)


def _leaking_statistics(trace: Trace) -> set[Site | None]:
    exposed = [each for code in ("SPL103", "SPL105", "SPL503") for each in exposures(trace, code)]
    return {each.site for each in giveaways(trace)} | {e.learning.site for e in exposed if not e.exemptions}
