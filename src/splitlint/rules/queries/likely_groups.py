"""Splits by row of data that was not followed back to its making, in a project that makes several rows per entity."""

from __future__ import annotations

import os
from collections.abc import Iterator
from itertools import chain
from typing import NamedTuple

from splitlint.domain.cutters import Cutter
from splitlint.domain.events import Split
from splitlint.domain.rows import Source, sources
from splitlint.domain.site import Document, Site
from splitlint.domain.trace import Trace
from splitlint.guesses import cutters as guess
from splitlint.guesses.data_sets import data_set_in, data_set_named_by, may_list_entities, tells_people_apart
from splitlint.guesses.entities import entity_word
from splitlint.guesses.formats import format_in, format_listed
from splitlint.guesses.repeats import lists_files
from splitlint.guesses.splits import draws_its_rows
from splitlint.rules.queries.grouping import grouped_around, is_by_row, names_of_split

LISTING_LINES = 2  # from a listing on, in which its files are picked or opened


class Maker(NamedTuple):
    """The code at `site` shows several rows for each `entity`. `evidence` says how, as a clause."""

    site: Site
    entity: str
    evidence: str


def likely_maker(trace: Trace, split: Split) -> Maker | None:
    """What probably made the rows of a split by row, where they have several per entity if it did."""
    data = split.inputs[0]
    if not is_by_row(split) or split.groups_ignored or split.by_time or grouped_around(trace, split):
        return None
    origins = sorted(sources(data.rows), key=lambda source: source.number)
    if data.state.one_per or data.is_summary or _has_whole_items(split) or any(map(_is_ready_made, origins)):
        return None
    names = names_of_split(trace, split)
    sites = (split.at.site, *reversed(split.at.calls), *(source.site for source in origins), *data.state.trail)
    files = list(dict.fromkeys(site.document for site in sites))
    makers = _cutters(trace, split, origins, names, files)
    return next(chain(makers, _data_sets(split, origins, names, files), _joined(split)), None)


def _has_whole_items(split: Split) -> bool:
    """Whether each row holds all the pieces of one file. Within the pass for a file, they are rows."""
    loops = [each.loop for each in split.at.iterations]
    return any(mark.kind == "pieces" and mark.loop not in loops for mark in split.inputs[0].state.marks)


def _is_ready_made(source: Source) -> bool:
    """Whether a library bundles, fetches or generates the rows, or they are a few numbers such as those of folds."""
    is_bundled = not source.path.strip("*")
    is_published = source.kind == "dataset" and (bool(source.name) or is_bundled or "download" in source.site.text)
    is_counted_out = source.kind == "range" and guess.counts_to_a_number(source.site.text)
    return is_published or is_counted_out or draws_its_rows(source.site.text) or "://" in source.path


def _is_a_listing(source: Source) -> bool:
    return source.kind != "table" and lists_files(source.site.text.replace("open(", ""))


def _cutters(
    trace: Trace, split: Split, origins: list[Source], names: list[str], files: list[Document]
) -> Iterator[Maker]:
    for file, cutters, is_saved in trace.cutting_files(files):
        for cutter in cutters:
            has_run = _has_run_before(trace, split, file, cutter)
            if has_run is False or (any(map(guess.names_wholes, names)) and not _lists_pieces(cutter, file, origins)):
                continue
            if _may_give(cutter, origins) if has_run else is_saved and _may_have_saved(cutter, file, origins, files):
                site = Site(file, cutter.start, cutter.end)
                evidence = f"each {cutter.whole} is cut into pieces {site.where(split.origin)}"
                yield Maker(site, cutter.whole, evidence)


def _has_run_before(trace: Trace, split: Split, file: Document, cutter: Cutter) -> bool | None:
    """Whether the cutting comes before the split or after it, if both are in one program."""
    if cutter.function:
        time = trace.first_calls.get((file.path, cutter.function, split.at.program))
        return None if time is None else time < split.at.time
    start = (*split.at.calls, split.at.site)[0]
    return cutter.start < start.start if start.document.path == file.path else None


def _may_give(cutter: Cutter, origins: list[Source]) -> bool:
    """Whether rows may be the pieces that this run has cut. A listing is of the wholes, unless pieces get files."""
    return any(
        (source.kind != "table" and not _is_a_listing(source)) or (cutter.files and _is_a_listing(source))
        for source in origins
    )


def _may_have_saved(cutter: Cutter, file: Document, origins: list[Source], readers: list[Document]) -> bool:
    """Whether rows may be read from what the cutter's file saves: by their file's name or format, or their topic."""
    if any(map(_is_a_listing, origins)):
        return _lists_pieces(cutter, file, origins)
    named = [source.name for source in origins if format_in(source.name) and "*" not in source.name]
    if any(map(guess.names_pieces, named)):
        return True
    if cutter.files in ("pictures", "sounds"):
        return _lists_pieces(cutter, file, origins)
    if any(name in file.text for name in named):
        return True
    if any(source.kind == "table" for source in origins) or (named and cutter.files):
        return False
    if guess.is_an_experiment(file.text) and all(reader.path != file.path for reader in readers):
        return False
    read = {format_in(source.site.text) for source in origins if not named} - {None}
    is_read_back = not read.isdisjoint(map(format_in, file.text.splitlines()))
    return is_read_back or any(cutter.whole in guess.wholes_in(reader.text) for reader in readers)


def _lists_pieces(cutter: Cutter, file: Document, origins: list[Source]) -> bool:
    """Whether listed files are the pieces: their folder is named so, or they have a format that no whole has."""
    for source in origins if cutter.files else ():
        listed = _format_of(source)
        is_each_a_row = listed == "pictures" or _is_a_listing(source)
        if is_each_a_row and listed == cutter.files and guess.is_only_for_pieces(listed, cutter.whole, file.text):
            return True
        if _is_a_listing(source) and guess.names_pieces(f"{source.name} {source.path}") and cutter.whole != "video":
            return listed is None or cutter.files in (listed, "any")
    return False


def _format_of(source: Source) -> str | None:
    """What kind of file is read. A library that makes arrays of a whole folder reads pictures."""
    site = source.site
    if named := format_in(source.path) or format_in(site.text):
        return named
    if lists_files(site.text):
        return format_listed(site.document.text, site.start, LISTING_LINES)
    return "pictures" if source.kind == "array" and not {".", "*"} & set(source.name) else None


def _data_sets(split: Split, origins: list[Source], names: list[str], files: list[Document]) -> Iterator[Maker]:
    """A public data set that the code around the split names, where the rows have no path that says otherwise."""
    if any(source.kind in ("table", "parameter") for source in origins) or tells_people_apart(
        split.at.site.document.text
    ):
        return
    for file in files:
        first_line = 0, len(file.text.partition("\n")[0])
        known, start, end = data_set_named_by(file.text) or (data_set_in(os.path.basename(file.path)), *first_line)
        if known is None or any(may_list_entities(name, known) for name in names):
            continue
        listings = [source for source in origins if _is_a_listing(source)]
        if not any(known.recordings or data_set_in(source.path) for source in listings):
            evidence = f"the code is about {known.name}, which has several rows per {known.entity}"
            yield Maker(Site(file, start, end), known.entity, evidence)


def _joined(split: Split) -> Iterator[Maker]:
    """What a loop got for each entity was put end to end. It may have been one row each, though that is rare."""
    for mark in split.inputs[0].state.marks:
        is_after_it = mark.loop and all(each.loop is not mark.loop for each in split.at.iterations)
        if mark.kind == "group" and is_after_it and not mark.sure and entity_word(mark.subject):
            evidence = f"what is read for each {mark.subject} {mark.site.where(split.origin)} is put end to end"
            yield Maker(mark.site, mark.subject, evidence)
