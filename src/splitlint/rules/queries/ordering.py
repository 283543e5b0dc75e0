"""Splits that ignore the time order of their rows."""

from __future__ import annotations

from typing import NamedTuple

from splitlint.domain.branches import Branch, both, compatible
from splitlint.domain.data import Data, TimeOrder
from splitlint.domain.events import Split
from splitlint.domain.rows import Cut, Source, cuts_of, ordered, overlaps, sides_of, sources
from splitlint.domain.site import Site
from splitlint.domain.taints import Lagged, pick
from splitlint.domain.trace import Trace
from splitlint.findings import Confidence, Step
from splitlint.guesses.columns import of_a_series, sorts_by_a_column
from splitlint.guesses.names import is_entity, is_identifier, is_time
from splitlint.rules.exemptions import Exemption
from splitlint.rules.queries import held_out
from splitlint.rules.queries.evaluations import evaluations_of, is_unread_search
from splitlint.rules.queries.shared import call_steps, file_steps, once, option_steps, step
from splitlint.wording import listed

MAX_NAMED = 3  # columns that a message lists


class Disorder(NamedTuple):
    split: Split
    time: TimeOrder
    confidence: Confidence
    columns: tuple[str, ...] = ()  # where only their names show the order

    @property
    def evidence(self) -> str:
        if self.columns:
            return f"as its columns {listed([f'`{name}`' for name in self.columns], MAX_NAMED)} show"
        return f"as shown {self.time.site.where(self.split.origin)}"

    def steps(self) -> tuple[Step, ...]:
        split, data = self.split, self.split.inputs[0]
        steps = [step("order", self.time.site, "the rows are treated as a time series here"), *file_steps(data.taints)]
        shuffle = split.cut.shuffle or (data.state.shuffle.site if data.state.shuffle and split.by_time else None)
        if shuffle is not None:
            steps.append(step("order", shuffle, "shuffled here"))
        if split.origin != split.at.site:
            steps.append(held_out.split_step(split))
        return (*steps, *option_steps(split), *call_steps(split.at.calls))


def time_order(datas: list[Data]) -> TimeOrder | None:
    """What shows that these values are ordered in time."""
    for data in datas:
        if data.state.time:
            return data.state.time
    lags = [lag.site for data in datas for lag in pick(data.taints, Lagged)]
    return TimeOrder(min(lags, key=lambda site: site.place)) if lags else None


@once
def disorders(trace: Trace) -> list[Disorder]:
    found: dict[object, Disorder] = {}
    spoiled: set[Cut] = set()
    for split in held_out.splits_in_use(trace):
        data = split.inputs[0]
        disorder = _disorder(trace, split) if parts_neighbours(split) else None
        if disorder is not None:
            is_inherited = not split.folds and not spoiled.isdisjoint(cuts_of(data.rows))
            spoiled.add(split.cut)
            if not is_inherited and not (data.state.has("window") and split.random):  # windows are SPL204
                found.setdefault(split.origin, disorder)
    return list(found.values())


def parts_neighbours(split: Split) -> bool:
    """Whether a split goes by single rows, without regard to their order or their groups."""
    is_by_row = split.random or (split.cut.kind == "fold" and split.cut.declared)
    return is_by_row and not split.cut.grouped and not split.inputs[0].state.sequences


def _parts_only_held_out_rows(trace: Trace, split: Split) -> bool:
    """Whether the models that it scores train elsewhere, or the code calls its sides validation and test."""
    roles = {role for piece, role in trace.roles.items() if piece.sides and piece.sides[-1][0] is split.cut}
    if split.cut in held_out.trainings_by_cut(trace) or split.folds or "train" in roles:
        return False
    trained = [each.trained_rows for each in evaluations_of(trace, split) if each.training]
    is_apart = bool(trained) and not any(overlaps(rows, split.given) for rows in trained)
    return is_apart or (roles == {"validation", "test"} and trace.role(split.given) != "train")


PARTS_HELD_OUT_ROWS: Exemption[Split] = Exemption(
    "parts-held-out-rows", "neither side of this split is trained on", _parts_only_held_out_rows
)


def _disorder(trace: Trace, split: Split) -> Disorder | None:
    """The rows that are split show their order, or else other work on their source does.

    Harm is certain only where rows hold values of their neighbours, and the split gives a figure of its own.
    """
    trainings = held_out.trainings_by_cut(trace).get(split.cut, [])[:1]
    later = [each for training in trainings for each in (training.inputs, training.labels) if each]
    if time := time_order(split.inputs) or time_order([each for each in later if each.state.time is None]):
        has_lags = any(pick(each.taints, Lagged) for each in (*split.inputs, *later))
        is_certain = has_lags and _is_a_series(trace, split) and not split.inner
        return Disorder(split, time, "high" if is_certain else "medium")
    if site := _next_row_as_label(split):
        return Disorder(split, TimeOrder(site), "medium")
    for piece in ordered(split.inputs[0].rows):
        if walked := _walked_in_the_run_of(trace, split, piece.source):
            return Disorder(split, TimeOrder(walked), "high")
        if lagged := trace.series.get(piece.source) or trace.series.get(
            trace.same_dates.get(piece.source, piece.source)
        ):
            return Disorder(split, TimeOrder(lagged), "medium")
    for piece in ordered(split.inputs[0].rows):
        if names := of_a_series(piece.source.columns):
            return Disorder(split, TimeOrder(piece.source.site), "medium", tuple(names))
    return None


def _is_a_series(trace: Trace, split: Split) -> bool:
    """Whether the order is that of these very rows, and not of their columns or of a table that was joined to them."""
    state = split.inputs[0].state
    return state.flipped_at is None and (state.time is not None or not sources(state.rows).isdisjoint(trace.series))


def _next_row_as_label(split: Split) -> Site | None:
    """Where the labels are cut in `split(states[:-1], states[1:])`, which pairs each row with a later one."""
    inputs, labels = split.inputs[0].rows, split.inputs[-1].rows
    ends, starts = (list(set(sides_of(a)) - set(sides_of(b))) for a, b in ((inputs, labels), (labels, inputs)))
    if sources(inputs) != sources(labels) or len(ends) != 1 or len(starts) != 1:
        return None
    (end, inputs_side), (start, labels_side) = ends[0], starts[0]
    return start.site if end.kind == start.kind == "position" and (inputs_side, labels_side) == (0, 1) else None


def _tunes_before_a_later_test(trace: Trace, disorder: Disorder) -> bool:
    """Whether it parts the training side of a split by time that is scored, and at most steers a search or fit."""
    split = disorder.split
    is_watched = all(each.prediction.monitored for each in evaluations_of(trace, split))
    if not (is_unread_search(trace, split) or (is_watched and not split.folds)):
        return False
    rows = split.inputs[0].rows
    return any(
        prediction and prediction.scored and overlaps(training.inputs.rows, rows) and not overlaps(held, rows)
        for training, held, outer, prediction in held_out.holdouts(trace)
        if outer is None or not parts_neighbours(outer)
    )


def _has_one_row_per_entity(trace: Trace, disorder: Disorder) -> bool:
    """Whether the order served only to keep the latest row of each, as before `drop_duplicates("customer")`."""
    data = disorder.split.inputs[0]
    keys = [key for key in data.state.one_per if isinstance(key, str)]
    is_sorted = disorder.time.column is None and sorts_by_a_column(disorder.time.site.text)
    are_settings = is_sorted and any(not isinstance(key, (str, Site)) for key in data.state.one_per)
    is_per_entity = (are_settings or any(is_entity(key) or is_identifier(key) for key in keys)) and not any(
        map(is_time, keys)
    )
    return is_per_entity and all(set(keys).intersection(lag.keys) for lag in pick(data.taints, Lagged))


def _is_sorted_by_its_label(trace: Trace, disorder: Disorder) -> bool:
    """A `time` that is predicted is a duration, as in a study of survival."""
    inputs, labels = disorder.split.inputs[0], disorder.split.inputs[-1]
    is_the_label = labels is not inputs and labels.table.is_single and labels.table.name == disorder.time.column
    return is_the_label and disorder.time.column is not None and not pick(inputs.taints, Lagged)


def _is_ordered_on_another_arm(trace: Trace, disorder: Disorder) -> bool:
    """Whether an option both treats the rows as a series and picks another split, as that of the kind of task does."""
    split, branches = disorder.split, trace.ordered_in.get(disorder.time.site)
    if not branches or any(map(_is_fixed, sources(split.inputs[0].rows))):
        return False
    guard = _guard_of(split)
    shuffled_in = trace.ordered_in.get(split.cut.shuffle or split.at.site) or {guard}
    return not any(
        compatible(branch, guard) and compatible(branch, other) for branch in branches for other in shuffled_in
    )


EXEMPTIONS: list[Exemption[Disorder]] = [
    Exemption(
        "series-on-another-arm",
        "no run that makes this split treats its rows as a series",
        _is_ordered_on_another_arm,
        "unproven",
    ),
    Exemption("series-by-its-columns", "only the names of columns show a series", lambda _, each: bool(each.columns)),
    Exemption("sorted-by-a-duration", "the time that the rows are sorted by is their label", _is_sorted_by_its_label),
    Exemption(
        "one-row-per-entity", "only one row of each entity is kept, so the rows are no series", _has_one_row_per_entity
    ),
    Exemption(
        "tunes-before-a-later-test",
        "only the tuning ignores time, and the figure comes from later rows",
        _tunes_before_a_later_test,
        "minor",
    ),
]


def _walked_in_the_run_of(trace: Trace, split: Split, source: Source) -> Site | None:
    """Where a split by time goes over a source. On another arm, any but a named file may stand for other data."""
    is_fixed = _is_fixed(source)
    guard, walks = _guard_of(split), _walked(trace).get(source, {})
    return next((site for branch, site in reversed(walks.items()) if is_fixed or compatible(branch, guard)), None)


def _guard_of(split: Split) -> Branch:
    """The runs in which a split is made of these rows."""
    return both(split.at.branch, split.at.assumed)


def _is_fixed(source: Source) -> bool:
    return source.kind in ("table", "array") and bool(source.path) and "*" not in source.path


@once
def _walked(trace: Trace) -> dict[Source, dict[Branch, Site]]:
    """The sources that a split by time goes over, with the branches in which it does."""
    found: dict[Source, dict[Branch, Site]] = {}
    for split in held_out.splits_in_use(trace):
        for source in sources(split.inputs[0].rows) if split.by_time else ():
            found.setdefault(source, {})[_guard_of(split)] = split.at.site
    return found
