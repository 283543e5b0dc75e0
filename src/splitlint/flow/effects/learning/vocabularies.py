"""Bags of words by hand: a row is described by which words of a vocabulary it holds."""

from __future__ import annotations

from splitlint.domain.columns import Column
from splitlint.domain.data import Data
from splitlint.domain.objects import Instance
from splitlint.domain.rows import sources
from splitlint.domain.site import Site
from splitlint.domain.taints import CLEAN, Influence, Taints, applied, pick
from splitlint.domain.values import Items, Value
from splitlint.flow.effects.rows.collecting import as_data
from splitlint.flow.run import Run


def _vocabularies(value: Value) -> Taints:
    return frozenset(each for each in pick(value.taints, Influence) if each.learning.kind == "vocabulary")


def note_vocabulary(run: Run, value: Value, site: Site) -> None:
    """Words that are kept under the name of a vocabulary are meant for a model, whether or not one is in sight."""
    holders = value.attributes.values() if isinstance(value, Instance) else [value]
    for influence in pick(CLEAN.union(*map(_vocabularies, holders)), Influence):
        if all(source.kind != "parameter" for source in sources(influence.learning.rows)):
            run.trace.reapplied.setdefault(influence.learning, site)


def occurrence(run: Run, word: Value, text: Value, site: Site) -> Data | None:
    """`word in text`, for a word of a vocabulary and the text of one row, is a feature of that row."""
    learned = _vocabularies(word) if isinstance(text, (Data, Items)) else None
    row = as_data(run, text, site) if learned else None
    if not learned or row is None or row.state.granularity == "table" or _vocabularies(row):
        return None
    feature = row.with_state(row.state._replace(granularity="row"))
    return feature.with_column(Column(row.taints | applied(learned, "encode", site)))


def marking_row(run: Run, index: Value) -> Data | None:
    """The row for which an array is marked, as in `bag[number_of[word]] = 1` or `if word in text: bag[at] = 1`."""
    test = run.branch[-1][0] if run.branch else None
    places = index.items if isinstance(index, Items) else [index]
    rows = (each for each in (test, *places) if isinstance(each, Data) and each.state.granularity != "table")
    return next((row for row in rows if not row.is_summary and _vocabularies(row)), None)
