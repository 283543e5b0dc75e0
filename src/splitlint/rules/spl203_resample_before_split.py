"""Rows are oversampled, duplicated or augmented before a split.

Copies and near-copies of one row land on both sides, so the model is tested on what it has already seen. The test set
also no longer has the class balance of real data. A cross-validation or `validation_split` on resampled data leaks in
the same way.

Split first and resample the training side only. For cross-validation, put the sampler in an imbalanced-learn
`Pipeline`.

Where the copying is not followed, names can show it: a function such as `oversample(X, y)`, a loop over
`augment(image)`, or a folder called `augmented`. That is a warning. Undersampling is not reported, and neither
are toy data that a function generates around repeated centres, the negatives that a recommender draws for each pair, or
a fixed number of rows that `np.random.choice` draws from all of them. Nor are copies that a slice or a flag takes
out again, or rows from an unknown function that are stacked on its input, unless its name says that it alters rows.
Repeated ranges have low confidence, and so has what a loop gathers where neither the rows' origin nor a score is in
sight. Copies that only fill up a last batch are a note.
"""

from __future__ import annotations

from collections.abc import Iterator

from splitlint.domain.events import Split
from splitlint.domain.numbers import Operation
from splitlint.domain.rows import Piece, are_nameless, sources
from splitlint.domain.taints import Mark
from splitlint.domain.trace import Trace
from splitlint.findings import Confidence, Leak
from splitlint.guesses.file_names import holds_each_once
from splitlint.guesses.repeats import adds_rows, draws_negatives
from splitlint.guesses.sides import makes_a_stand_in
from splitlint.rules import repairs
from splitlint.rules.exemptions import Exemption, judge
from splitlint.rules.queries import held_out
from splitlint.rules.queries.overlap import is_never_seen_whole, marked_splits
from splitlint.rules.queries.shared import call_steps, code, file_steps, step
from splitlint.rules.rule import Rule


def _draws_around_centres(trace: Trace, subject: tuple[Mark, Split]) -> bool:
    """Whether a function such as `random_blobs` repeats rows that it makes up itself."""
    mark, split = subject
    makers = [call.text.partition("(")[0] for call in mark.calls if makes_a_stand_in(call.text)]
    return are_nameless(split.inputs[0].rows) and any(adds_rows(maker) is None for maker in makers)


def _samples_negatives(trace: Trace, subject: tuple[Mark, Split]) -> bool:
    mark = subject[0]
    return mark.adjacent and draws_negatives(mark.site.document.text, mark.site.start)


def _are_counted_numbers(trace: Trace, subject: tuple[Mark, Split]) -> bool:
    """Whether ranges are repeated and no data goes into the split with them, as for the cells of a grid."""
    return all(source.kind == "range" for each in subject[1].inputs for source in sources(each.rows))


def _is_gathered_out_of_sight(trace: Trace, subject: tuple[Mark, Split]) -> bool:
    mark, split = subject
    return mark.adjacent and mark.sure and is_never_seen_whole(trace, split)


def _fills_a_last_batch(trace: Trace, subject: tuple[Mark, Split]) -> bool:
    """Whether rows are stacked on as many of themselves as a remainder such as `size - len(X) % size` says."""
    rows = subject[1].inputs[0].rows
    heads = [piece for piece in rows if piece.sides and Piece(piece.source, piece.sides[:-1]) in rows]
    ends = [cut.position for cut, side in (piece.sides[-1] for piece in heads) if cut.position and not side]
    return any(isinstance(each, Operation) and each.op == "%" for end in ends for each in end.symbols)


EXEMPTIONS: list[Exemption[tuple[Mark, Split]]] = [
    Exemption("generated-blobs", "the rows are generated around centres that are repeated", _draws_around_centres),
    Exemption("repeated-ranges", "only counted numbers are repeated", _are_counted_numbers),
    Exemption(
        "copies-of-untraced-rows",
        "a loop seems to repeat rows that come from out of sight, and no figure is seen to rest on their split",
        _is_gathered_out_of_sight,
        "unproven",
    ),
    Exemption("last-batch-filled-up", "fewer rows are copied than one batch holds", _fills_a_last_batch, "minor"),
    Exemption("negative-samples", "each pair is listed with other items that serve as negatives", _samples_negatives),
]


def _confidence(marks: list[Mark], split: Split) -> Confidence:
    if holds_each_once(split.subject, split.at.site.document.text):
        return "low"
    return "high" if any(mark.sure for mark in marks) else "medium"


def query(trace: Trace) -> Iterator[Leak]:
    by_split: dict[Split, list[Mark]] = {}
    for mark, split in marked_splits(trace, "copy"):
        by_split.setdefault(split, []).append(mark)
    for split, (mark, *others) in by_split.items():
        what = "cross-validation" if split.folds else "split"
        rows = f"rows of {code(mark.subject)}" if mark.subject else "rows"
        message = f"{rows} are copied before the {what} {split.at.site.where(mark.site)}, so copies land on both sides"
        advice = f"split the original {rows} first, and resample or augment only the training side"
        is_read_so = any(source.site == mark.site for source in sources(split.inputs[0].rows))
        if is_read_so and not mark.sure:
            message = f"these rows are named as augmented, and go into the {what} {split.at.site.where(mark.site)}"
            message += ", so versions of one row land on both sides"
        elif split.folds:
            advice = "resample inside each fold, for example with the sampler in an imbalanced-learn `Pipeline`"
        steps = (
            *call_steps(mark.calls),
            *(step("same", other.site, "more copies here") for other in others),
            *file_steps(split.inputs[0].taints),
            held_out.split_step(split),
        )
        leak = Leak(
            RULE.code,
            RULE.severity,
            _confidence([mark, *others], split),
            mark.site.place,
            message,
            "rows are copied here",
            advice,
            steps,
            None if is_read_so else repairs.for_copies([mark, *others], split),
        )
        yield from judge(trace, leak, EXEMPTIONS, (mark, split))


RULE = Rule("SPL203", "resample-before-split", "error", __doc__, query)
