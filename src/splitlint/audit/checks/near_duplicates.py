"""SPL702: held-out texts and images that nearly repeat a training one."""

from __future__ import annotations

import numpy as np
import polars as pl

from splitlint.audit import Progress
from splitlint.audit.checks import EXAMPLES, CheckOutcome, example, finding, preview, where
from splitlint.audit.data import AuditData, Floats, Mask, Pairs
from splitlint.audit.similar.images import similar_images
from splitlint.audit.similar.text import similar_texts
from splitlint.audit.wording import listing, share

HELP = "keep each cluster on one side: split by the ids that `--write-groups FILE` writes"


def near_duplicates(data: AuditData, exact: Mask, similarity: float, progress: Progress) -> CheckOutcome:
    """`exact` marks the rows that are reported as exact duplicates already."""
    pairs, scores = similar_pairs(data, similarity, progress)
    both = Pairs.join([pairs, Pairs(pairs.right, pairs.left)])
    scores = np.tile(scores, 2)
    subject = f" of {listing(data.roles.texts)}" if data.kind == "table" else ""
    findings = []
    for side in data.held_out:
        crossing = np.flatnonzero((data.mask(side.rows) & ~exact)[both.left] & data.in_training[both.right])
        crossing = crossing[np.argsort(-scores[crossing], kind="stable")]
        rows, closest = np.unique(both.left[crossing], return_index=True)
        if not len(rows):
            continue
        examples = [
            example(
                data,
                row,
                f"{scores[pair]:.0%} like {where(data, both.right[pair])}{preview(data, row, data.roles.texts)}",
            )
            for row, pair in zip(rows[:EXAMPLES], crossing[closest], strict=False)
        ]
        message = (
            f"{data.train.name} has a near-duplicate{subject} for "
            f"{share(len(rows), len(side.rows), data.unit)} in {side.name}"
        )
        findings.append(finding("SPL702", data.span(rows[0]), message, HELP, examples, "medium"))
    return CheckOutcome(findings, links=[pairs])


def similar_pairs(data: AuditData, similarity: float, progress: Progress) -> tuple[Pairs, Floats]:
    if data.image_prints is not None:
        return similar_images(data.image_prints, data.in_training, progress)
    joined = pl.concat_str(pl.col(pl.String), separator=" ", ignore_nulls=True)
    texts = data.values[data.roles.texts].cast(pl.String).select(joined).to_series()
    return similar_texts(texts, data.in_training, similarity, progress)
