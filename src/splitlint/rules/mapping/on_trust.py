"""What a split by row takes on trust: that its rows have nothing to do with each other."""

from __future__ import annotations

from collections.abc import Iterator

from splitlint.domain.events import Split
from splitlint.domain.rows import Source, ordered, sources
from splitlint.domain.site import Site
from splitlint.domain.trace import Trace
from splitlint.guesses.names import is_instant
from splitlint.guesses.unfollowed import identifies_a_subject, is_prepared_file
from splitlint.rules.mapping.in_use import is_symbolic
from splitlint.rules.mapping.on_the_way import of_rows
from splitlint.rules.mapping.spot import Spot
from splitlint.rules.queries.grouping import entity_of, is_by_row
from splitlint.rules.queries.ordering import disorders
from splitlint.rules.queries.shared import code


def of_split(trace: Trace, split: Split, used_at: Site) -> Iterator[Spot]:
    """Signs that rows belong together, where the code that was followed does not show enough for a finding."""
    if not is_by_row(split) or split.by_time or split.inner or _is_reported(trace, split):
        return
    yield from _hinted_groups(trace, split, used_at)
    yield from _made_out_of_sight(trace, split, used_at)
    for source in sorted(sources(split.inputs[0].rows), key=lambda source: source.number):
        if is_prepared_file(source.name):
            reason = (
                f"the code that prepared {code(source.name)} was not followed, "
                "so its rows may be windows, copies or pieces of one item, or be scaled already"
            )
            advice = "check that code by hand, or keep it in the project and let it name the same path"
            yield Spot(source.site, "path", reason, advice, used_at)
        if not split.inputs[0].state.one_per:
            yield from _telling_columns(source, split.origin, used_at)


def _is_reported(trace: Trace, split: Split) -> bool:
    entity = entity_of(trace, split)
    is_grouped = entity is not None and not entity.doubtful and entity.confidence != "low"
    return is_grouped or any(each.split.origin == split.origin for each in disorders(trace))


def _hinted_groups(trace: Trace, split: Split, used_at: Site) -> Iterator[Spot]:
    """Too little for a finding: whole tables from many files, or a key that may as well be a category."""
    data, site = split.inputs[0], split.origin
    advice = "if they do, split with `GroupShuffleSplit` or `GroupKFold`"
    if data.state.one_per:
        return
    if (entity := entity_of(trace, split)) and not entity.is_column:
        reason = f"this split goes by row, and it is not known whether several rows come from one {entity.name}"
        yield Spot(site, "rows", reason, advice, used_at)
    elif source := next((piece.source for piece in ordered(data.rows) if piece.source.is_one_of_many), None):
        reason = (
            f"this split goes by row through the files that are read {source.site.where(site)}, "
            "and it is not known whether the rows of one file belong together"
        )
        yield Spot(site, "rows", reason, advice, used_at)


def _made_out_of_sight(trace: Trace, split: Split, used_at: Site) -> Iterator[Spot]:
    """The rows were lost in another file, which whoever reads the split does not have before them."""
    site, rows = split.origin, split.inputs[0].rows
    if is_symbolic(rows) or split.inputs[0].state.one_per:
        return
    lost = next((spot.site for spot in of_rows(trace, rows, used_at) if spot.kind in ("call", "origin")), None)
    if lost and lost.document.path != site.document.path:
        reason = f"this split goes by row, and how its rows are made {lost.where(site)} was not followed"
        yield Spot(site, "rows", reason, "check that no two are windows, copies or pieces of one item", used_at)


def _telling_columns(source: Source, site: Site, used_at: Site) -> Iterator[Spot]:
    if name := min(filter(identifies_a_subject, source.columns), default=None):
        reason = f"this split goes by row, and the code does not show whether several rows share a {code(name)}"
        yield Spot(site, "rows", reason, "if they do, name it under `group` in `[tool.splitlint.columns]`", used_at)
    elif name := min(filter(is_instant, source.columns), default=None):
        reason = f"this split ignores {code(name)}, and the code does not show whether the rows are a time series"
        yield Spot(site, "rows", reason, "if they are, name it under `time` in `[tool.splitlint.columns]`", used_at)
