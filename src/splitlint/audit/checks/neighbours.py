"""SPL705: held-out points with a training point nearby."""

from __future__ import annotations

import numpy as np
import polars as pl
from scipy.spatial import KDTree

from splitlint.audit import AuditError
from splitlint.audit.checks import EXAMPLES, CheckOutcome, example, finding, unchecked, where
from splitlint.audit.data import AuditData, Floats
from splitlint.audit.wording import quote, share

EARTH_RADIUS = 6371.0088
HELP = "split by spatial blocks, and drop the training points within the radius of a held-out block"


def neighbours(data: AuditData, radius: float) -> CheckOutcome:
    latitude, longitude = data.roles.coordinates
    north, east = _angles(data, latitude, "latitude", 90), _angles(data, longitude, "longitude", 360)
    # On the unit sphere, so that neither the poles nor the date line need care.
    points = np.column_stack([np.cos(north) * np.cos(east), np.cos(north) * np.sin(east), np.sin(north)])
    placed = ~np.isnan(points[:, 0])
    training = data.train.rows[placed[data.train.rows]]
    # A tree cannot part equal points, and would search them one by one.
    training = training[pl.DataFrame(points[training], orient="row").to_struct().is_first_distinct().to_numpy()]
    tree = KDTree(points[training], balanced_tree=False)
    chord = 2 * np.sin(min(radius / EARTH_RADIUS, np.pi) / 2)
    findings = []
    for side in data.held_out:
        rows = side.rows[placed[side.rows]]
        chords, nearest = tree.query(points[rows], distance_upper_bound=chord + 1e-12, workers=-1)
        near = np.flatnonzero(np.isfinite(chords))
        if not len(near):
            continue
        distances = 2 * EARTH_RADIUS * np.arcsin(np.minimum(chords / 2, 1))
        examples = [
            example(data, rows[point], f"{distances[point]:,.3f} km from {where(data, training[nearest[point]])}")
            for point in near[:EXAMPLES]
        ]
        message = (
            f"{data.train.name} has a point within {radius:g} km of "
            f"{share(len(near), len(side.rows), 'row')} in {side.name}"
        )
        findings.append(finding("SPL705", examples[0].span, message, HELP, examples))
    return CheckOutcome(findings, unchecked(data, int((~placed).sum()), "coordinates"))


def _angles(data: AuditData, column: str, name: str, limit: int) -> Floats:
    values = data.values[column]
    degrees = values.cast(pl.Float64, strict=False)
    if len(wrong := (values.is_not_null() & (degrees.abs() > limit).fill_null(True)).arg_true()):
        raise AuditError(
            f"--coordinates: {quote(column)} has {quote(data.saved(wrong[0], column))} at {where(data, wrong[0])}, "
            f"which is not a {name} in decimal degrees. The latitude comes first"
        )
    angles: Floats = np.radians(degrees.to_numpy())
    return angles
