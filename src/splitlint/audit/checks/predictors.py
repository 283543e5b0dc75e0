"""SPL706: a column that alone all but predicts the label."""

from __future__ import annotations

import numpy as np
import polars as pl

from splitlint.audit.checks import EXAMPLES, CheckOutcome, example, finding, preview
from splitlint.audit.checks.class_shares import is_class
from splitlint.audit.data import AuditData, Floats, Rows
from splitlint.audit.wording import percent, quote

THRESHOLD = 0.97  # on a scale from guessing, 0, to always right, 1
FEWEST_ROWS = 20
FEWEST_PER_CLASS = 5
SAMPLE = 20_000


def predictors(data: AuditData, target: str) -> CheckOutcome:
    """Predict each half of the training rows from the other half, by looking up the nearest value of one column."""
    labels = data.values[target]
    classes = is_class(labels)
    rows = _sample(data, target, classes)
    if len(rows) < FEWEST_ROWS or labels.gather(rows).n_unique() < 2:
        return CheckOutcome(
            notes=[f"too few labelled rows or classes to see whether a column predicts {quote(target)}"]
        )
    truth = labels.gather(rows).rank("dense" if classes else "average").to_numpy().astype(float)
    findings = []
    for column in data.roles.features:
        if column == data.roles.time:
            continue
        predicted = _cross_predict(data.values[column].gather(rows), truth, classes)
        if classes:
            accuracy = _balanced_accuracy(truth, predicted)
            guessing = 1 / truth.max()
            skill, score = (accuracy - guessing) / (1 - guessing), f"{percent(accuracy)} balanced accuracy"
        else:
            explained = 1 - np.mean((truth - np.nan_to_num(predicted, nan=truth.mean())) ** 2) / truth.var()
            skill, score = 1 - 3 * (1 - explained), f"an R² of {explained:.3f} on its ranks"
        if skill >= THRESHOLD:
            shown = np.sort(rows[np.unique(truth, return_index=True)[1][:EXAMPLES]])
            examples = [example(data, row, preview(data, row, [column, target]).removeprefix(": ")) for row in shown]
            message = f"{quote(column)} alone predicts {quote(target)} in {data.train.name}, with {score}"
            help = f"drop {quote(column)} unless it is known, with these values, at the time of the prediction"
            findings.append(finding("SPL706", examples[0].span, message, help, examples, "medium"))
    return CheckOutcome(findings)


def _sample(data: AuditData, target: str, classes: bool) -> Rows:
    """Distinct labelled rows in the order of their labels, with an equal allowance for each class."""
    rows = np.random.default_rng(0).permutation(data.train.rows)
    frame = pl.DataFrame({"row": rows, "label": data.values[target].gather(rows)}).drop_nulls()
    if classes:
        allowance = max(SAMPLE // max(frame["label"].n_unique(), 1), 2 * FEWEST_PER_CLASS)
        frame = frame.group_by("label", maintain_order=True).head(allowance)
    else:
        frame = frame.head(SAMPLE)
    # Copies of a row would let any fine-grained column look their label up.
    distinct = frame.filter(data.values[[*data.roles.features, target]][frame["row"]].hash_rows().is_first_distinct())
    frame = distinct if distinct.height >= FEWEST_ROWS else frame
    if classes:
        frame = frame.filter(pl.len().over("label") >= FEWEST_PER_CLASS)
    return frame.sort("label", maintain_order=True)["row"].to_numpy()


def _cross_predict(values: pl.Series, truth: Floats, classes: bool) -> Floats:
    """NaN where the other half has nothing to go by."""
    ordered = values.dtype != pl.String
    # A missing value is a value of its own, far from all others.
    keys = values.rank("dense").cast(pl.Int64).fill_null(-len(values)).to_numpy()
    predicted = np.empty(len(truth))
    for half in (0, 1):
        known, answers = _lookup(keys[half::2], truth[half::2], classes, ordered)
        asked = keys[1 - half :: 2]
        nearest = np.searchsorted((known[1:] + known[:-1]) / 2, asked)
        predicted[1 - half :: 2] = np.where(ordered | (known[nearest] == asked), answers[nearest], np.nan)
    return predicted


def _lookup(keys: Rows, truth: Floats, classes: bool, ordered: bool) -> tuple[Rows, Floats]:
    """Each distinct key in order, with its commonest class or its mean."""
    known, group, sizes = np.unique(keys, return_inverse=True, return_counts=True)
    if not classes:
        return known, np.bincount(group, truth) / sizes
    width = int(truth.max()) + 1
    cells, votes = np.unique(group * width + truth.astype(np.int64), return_counts=True)
    winners = cells[np.lexsort((-votes, cells // width))]
    answers = (winners[np.unique(winners // width, return_index=True)[1]] % width).astype(float)
    if ordered:  # a lone row between two that agree is noise
        lone = (sizes[1:-1] == 1) & (answers[:-2] == answers[2:])
        answers[1:-1] = np.where(lone, answers[2:], answers[1:-1])
    return known, answers


def _balanced_accuracy(truth: Floats, predicted: Floats) -> float:
    classes = truth.astype(np.int64) - 1
    return float(np.mean(np.bincount(classes, truth == predicted) / np.bincount(classes)))
