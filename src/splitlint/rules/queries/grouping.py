"""Splits by row of data that has several rows per entity."""

from __future__ import annotations

from collections.abc import Iterator
from typing import NamedTuple

from splitlint.domain.branches import compatible
from splitlint.domain.data import Data
from splitlint.domain.events import Grouping, GroupSign, Split
from splitlint.domain.lineage import root
from splitlint.domain.rows import Cut, Source, cuts_of, is_one_recording, overlaps, sides_of, sources
from splitlint.domain.site import Site
from splitlint.domain.taints import Influence, Mark, pick
from splitlint.domain.trace import Trace
from splitlint.findings import CONFIDENCES, Confidence
from splitlint.guesses.data_sets import (
    DataSet,
    data_set_in,
    data_set_used_by,
    data_set_with,
    holds_folders,
    is_given_entities,
    may_list_entities,
    tells_people_apart,
)
from splitlint.guesses.entities import (
    counts_each_group,
    identifies_a_measured_thing,
    is_a_plain_label,
    is_about,
    is_measured,
    is_often_the_class,
    is_person_among,
    kind_of_key,
    may_be_the_class,
    picks_one_step,
    stepped_entity,
    wholes_and_pieces,
)
from splitlint.guesses.file_names import holds_each_once, may_be_the_only_file
from splitlint.guesses.formats import format_in, format_listed
from splitlint.guesses.names import role_of
from splitlint.guesses.pieces import kind_named, lists_folders, repeats_each_value, takes_every_nth
from splitlint.guesses.repeats import lists_files, walks_a_tree
from splitlint.rules.exemptions import Exemption
from splitlint.rules.queries import held_out
from splitlint.rules.queries.evaluations import evaluations_of
from splitlint.rules.queries.ordering import parts_neighbours
from splitlint.rules.queries.shared import once

MAX_CHAINED = 80  # characters after a `groupby` that are read for what it computes

_SIGNS: dict[GroupSign, str] = {
    "grouped": "the rows are grouped by it",
    "ordered": "its rows are followed in order",
    "merged": "another table is merged on it",
    "folder": "it is the folder of each file",
    "named": "it is a part of each file's name",
    "listed": "it is listed with each file",
    "stratified": "the split is stratified by it",
    "called": "it is called `groups`",
    "tagged": "a whole file is tagged with it",
}


class Entity(NamedTuple):
    """`site` shows that it has several rows, and `sign` says how, in words.

    It is `doubtful` where it may as well be a category, or a filter may have left it one row.
    """

    name: str
    site: Site
    is_column: bool
    confidence: Confidence
    sign: str
    doubtful: bool = False
    pieces_at: Site | None = None


def entity_of(trace: Trace, split: Split) -> Entity | None:
    """The entity whose rows a split tears apart."""
    known = _entities_by_split(trace)
    if split not in known:
        known[split] = _torn_entity(trace, split)
    return known[split]


@once
def _entities_by_split(trace: Trace) -> dict[Split, Entity | None]:
    """Filled as the rules and the map ask."""
    return {}


def _torn_entity(trace: Trace, split: Split) -> Entity | None:
    if not is_by_row(split) or split.groups_ignored:
        return None
    data = split.inputs[0]
    if outer := grouped_around(trace, split):
        name = outer[0].column if isinstance(outer[0].column, str) else "group of the outer split"
        entity = Entity(name, outer[0].site, name == outer[0].column, "high", "it is kept together")
        is_shown = _shows_its_groups(outer[0])
        return entity if is_shown and not (split.folds or data.state.one_per) else None  # inner folds are SPL602
    found = [each for each in _entities(trace, split) if not _is_within_one(split, each.name)]
    return max(found, key=lambda each: (not each.doubtful, CONFIDENCES.index(each.confidence)), default=None)


def is_by_row(split: Split) -> bool:
    """Whether the rows of one entity can land on both sides: by chance, by folds, or because every nth is taken."""
    is_interleaved = split.cut.kind == "part" and takes_every_nth(split.cut.site.text) and not split.cut.grouped
    return (parts_neighbours(split) or is_interleaved) and split.inputs[0].content != "keys"


def grouped_around(trace: Trace, split: Split) -> list[Cut]:
    """The splits by group that the rows came through. A filter that keeps some groups is none."""
    grouped = [cut for cut in cuts_of(split.inputs[0].rows) if cut.grouped]
    return [cut for cut in grouped if any(other.cut is cut for other in held_out.splits_in_use(trace))]


def _shows_its_groups(cut: Cut) -> bool:
    """A test that sends whole tables to one side or the other may as well go by their fold."""
    return cut.declared or isinstance(cut.column, str)


def may_lie_in_no_groups(trace: Trace, split: Split) -> bool:
    """Whether only a test in a loop seems to group the rows around a split, and what it holds out is not scored."""
    outer = grouped_around(trace, split)
    is_unshown = bool(outer) and not any(map(_shows_its_groups, outer))
    return is_unshown and not split.groups_ignored and not _is_within_grouped_sides(trace, split)


def _is_within_grouped_sides(trace: Trace, split: Split) -> bool:
    """Whether a split by group lies around this one, and the rows that it holds out are scored."""
    outer = (held_out.split_of(trace, cut, split.at.time) for cut in grouped_around(trace, split))
    return any(each.score for other in outer if other for each in evaluations_of(trace, other))


INSIDE_GROUPED_SIDES: Exemption[Split] = Exemption(
    "inside-grouped-sides",
    "only an inner split is by row, and the final figure is for groups that the model has not seen",
    _is_within_grouped_sides,
    "minor",
)


def grouped_beside(trace: Trace, split: Split) -> Split | None:
    """Another split of the same rows, in the same run, that keeps groups together."""
    rows = split.inputs[0].rows
    grouped = (other for other in trace.splits if other.cut.grouped and other.inputs[0].rows == rows)
    return next((other for other in grouped if compatible(other.at.branch, split.at.branch)), None)


def _entities(trace: Trace, split: Split) -> Iterator[Entity]:
    data = split.inputs[0]
    if data.state.one_per:
        if (name := stepped_entity(data.state.one_per)) and kind_of_key(name) == "entity":
            yield Entity(name, _oldest_site(data), True, "medium", "each of its steps becomes a row")
        return
    yield from _collected(trace, split)
    yield from _configured(trace, data)
    if not any(source.kind == "derived" for source in sources(data.rows)):
        yield from _keys(trace, split)
        yield from _numbered(data)
        yield from _documented(trace, split)
    yield from _named_pieces(trace, split)
    if not split.inner and (other := grouped_beside(trace, split)) and isinstance(key := other.cut.column, str):
        is_a_contrast = other.at.time > split.at.time  # the code goes on to show the right way
        doubtful = is_a_contrast or kind_of_key(key) == "category"
        yield Entity(key, other.at.site, True, "medium", "another split keeps it together", doubtful)


def _collected(trace: Trace, split: Split) -> Iterator[Entity]:
    """The entities and files that a loop takes several rows from, or whose labels are repeated for their rows."""
    data = split.inputs[0]
    of_labels = [mark for labels in split.inputs[1:] for mark in labels.state.marks]
    if data.state.has("copy") or data.state.has("window"):  # that is why their labels repeat
        of_labels = [mark for mark in of_labels if mark.kind != "group" or not repeats_each_value(mark.site.text)]
    if data.labels is not None:  # a dataset has the marks of both
        first = {mark.loop: mark for mark in reversed(data.state.marks)}
        of_labels += [mark for mark in data.state.marks if mark.loop and mark.site != first[mark.loop].site]
    repeats = [mark for mark in of_labels if mark.kind == "copy"]
    for mark in [*data.state.marks, *of_labels]:
        if mark.kind not in ("group", "pieces"):
            continue
        if any(each.loop is mark.loop for each in split.at.iterations):
            is_torn = not is_often_the_class(mark.subject) and _is_pooled(trace, split, mark)
        else:
            has_labels_to_match = (mark.loop and mark in of_labels) or (repeats and not data.tentative)
            is_torn = mark.kind == "group" and bool(mark.sure or has_labels_to_match)
        if is_torn:
            is_unique = holds_each_once(split.subject, split.at.site.document.text)
            yield Entity(mark.subject, mark.site, False, "medium", "they are collected", is_unique, mark.pieces_at)
    if repeats and not data.state.marks and repeats_each_value(repeats[0].site.text):
        yield Entity("labelled example", repeats[0].site, False, "medium", "its label is repeated")


def _is_pooled(trace: Trace, split: Split, mark: Mark) -> bool:
    """Whether the rows that are split in the pass for one entity join those of the others, for one model of all."""
    trainings = held_out.trainings_by_cut(trace).get(split.cut, [])
    if not trainings:
        return split.inputs[0].state.granularity != "table"  # each row is sent to its side as it is made
    after = [each for each in trainings if all(iteration.loop is not mark.loop for iteration in each.at.iterations)]
    return any(each.inputs.state.has("group") for each in after)


def _numbered(data: Data) -> Iterator[Entity]:
    """A table that has a column for the patient and one for the visit or slice has a row for each of the latter."""
    is_narrowed = any(not cut.declared and picks_one_step(cut.site.text) for cut in cuts_of(data.rows))
    for source in sorted(sources(data.rows), key=lambda source: source.number):
        for name, piece in wholes_and_pieces(source.columns) if source.kind == "table" else ():
            yield Entity(
                name, source.site, True, "medium", f"`{piece}` tells them apart in the table read", is_narrowed
            )


def _documented(trace: Trace, split: Split) -> Iterator[Entity]:
    """The rows are those of a public data set that has several for each entity."""
    data = split.inputs[0]
    for source in sorted(sources(data.rows), key=lambda source: source.number):
        known = _data_set_of(source)
        if known is None or _may_keep_entities_whole(split, source, known) or is_given_entities(split.at.site.text):
            continue
        names = names_of_split(trace, split)
        if not any(may_list_entities(name, known) or is_about(known.entity, name) for name in names):
            is_narrowed = known.key in source.columns and any(not cut.declared for cut in cuts_of(data.rows))
            sign = f"as {known.name} does, which is read"
            doubtful = is_narrowed or tells_people_apart(split.at.site.document.text)
            yield Entity(known.entity, source.site, False, "medium", sign, doubtful)


def _may_keep_entities_whole(split: Split, source: Source, known: DataSet) -> bool:
    """Whether a plain list of folders or recordings is split, or each pass of a loop splits one recording."""
    data = split.inputs[0]
    is_a_plain_list = data.is_list and len(split.inputs) == 1 and not data.state.served_by
    if len(split.inputs) == 1 and lists_folders(source.site.text) and holds_folders(source.path, known):
        return not walks_a_tree(source.site.text)
    if not known.recordings:
        return is_a_plain_list and lists_files(source.site.text) and format_in(source.path) is None
    return is_a_plain_list or any(not each.folds for each in split.at.iterations)


def _data_set_of(source: Source) -> DataSet | None:
    """A path that only a setting gives is taken for that of the data set which the code around it speaks of."""
    known = data_set_in(source.path) or data_set_with(source.columns)
    if known and known.recordings and source.kind != "table" and "*" not in source.path:
        return known if lists_files(source.site.text) else None  # one file is one entity
    is_any_folder = source.path.startswith("*") and format_in(source.path) not in ("tables", "json")
    if known is None and is_any_folder and lists_files(source.site.text):
        return data_set_used_by(source.site.document.text)
    return known


def _named_pieces(trace: Trace, split: Split) -> Iterator[Entity]:
    """Rows that the code calls frames, slices or the like. An item that holds all the pieces of a file is none."""
    data = split.inputs[0]
    if data.state.has("pieces") or data.is_summary:
        return
    for name, site in _names_of_rows(trace, split):
        if kind := kind_named(name):
            is_shown = any(kind.sign.search(each.document.text) for each in (site, split.at.site))
            doubtful = not is_shown or (kind.whole == "recording" and is_one_recording(data.rows))
            yield Entity(kind.whole, site, False, "medium", f"they are called `{name}`", doubtful)


def names_of_split(trace: Trace, split: Split) -> list[str]:
    """What the code calls the sides of a split, and the rows that it is given."""
    return [name for name, _ in _names_of_rows(trace, split) if role_of(name)] + [split.subject]


def _names_of_rows(trace: Trace, split: Split) -> Iterator[tuple[str, Site]]:
    """What the code calls the rows of a split, its sides, and the files, parameters or class that they come from."""
    data, site = split.inputs[0], split.at.site
    if split.subject.replace(".", "").isidentifier():
        yield split.subject.rpartition(".")[2], site
    yield from ((name, site) for name in _names_of_sides(trace).get(split.cut, ()))
    for source in sorted(sources(data.rows), key=lambda source: source.number):
        if not lists_folders(source.site.text) or format_listed(source.site.document.text, source.site.start, 2):
            yield source.name, source.site


@once
def _names_of_sides(trace: Trace) -> dict[Cut, list[str]]:
    """The names of the rows that each cut was the last to narrow."""
    found: dict[Cut, list[str]] = {}
    for rows, names in trace.aliases.items():
        last = {piece.sides[-1][0] if piece.sides else None for piece in rows}
        if len(last) == 1 and (cut := last.pop()):
            found.setdefault(cut, []).extend(names)
    return found


def _oldest_site(data: Data) -> Site:
    return min(sources(data.rows), key=lambda source: source.number).site


def _configured(trace: Trace, data: Data) -> Iterator[Entity]:
    loaded = sorted(sources(data.rows), key=lambda source: source.number)
    is_mentioned = any(source.columns & trace.group_columns for source in loaded)
    for source in loaded:
        for name in sorted(trace.group_columns):
            if name in source.columns or (source.kind == "table" and not is_mentioned):
                yield Entity(name, source.site, True, "high", "`columns.group` names it for the data read")


def _keys(trace: Trace, split: Split) -> Iterator[Entity]:
    """The columns whose values the code takes to repeat. A name alone is not enough, and a category is no entity."""
    data = split.inputs[0]
    columns = [name for source in sources(data.rows) for name in source.columns]
    for grouping in dict.fromkeys(trace.groupings):
        kind = kind_of_key(grouping.column)
        if grouping.sign in ("named", "listed", "stratified"):
            is_served = grouping.served_by is not None and grouping.served_by == data.state.served_by
            is_of_these = is_served or overlaps(grouping.rows, data.rows)
            if is_of_these and not _is_split_or_predicted(trace, split, grouping):
                doubtful = _may_keep_one_each(data, grouping) or _may_have_one_file_each(grouping)
                yield Entity(grouping.column, grouping.site, True, "medium", _SIGNS[grouping.sign], doubtful)
        elif grouping.sign == "called":
            if _are_unused_groups(trace, data, grouping):
                doubtful = _may_keep_one_each(data, grouping)
                yield Entity(grouping.column, grouping.site, True, "medium", _SIGNS[grouping.sign], doubtful)
        elif kind in ("entity", "candidate") and overlaps(grouping.rows, data.rows) and not _is_rebuilt(data, grouping):
            is_named = kind == "entity" or is_person_among(grouping.column, columns)
            is_weak = grouping.sign == "grouped" or (grouping.sign == "merged" and not is_measured(grouping.column))
            is_shown = is_named or not is_weak or _gives_the_label(trace, split, grouping.column)
            is_shown |= identifies_a_measured_thing(grouping.column) and split.cut in cuts_of(grouping.rows)
            doubtful = not is_shown or _may_keep_one_each(data, grouping)
            yield Entity(grouping.column, grouping.site, True, "medium", _SIGNS[grouping.sign], doubtful)


def _are_unused_groups(trace: Trace, data: Data, grouping: Grouping) -> bool:
    """Whether the groups are entities of these rows. Where another split goes by groups, that says more."""
    is_an_entity = kind_of_key(grouping.column) in ("entity", "candidate")
    is_of_these = sources(grouping.rows) == sources(data.rows)
    return is_an_entity and is_of_these and not any(each.cut.grouped or each.groups_ignored for each in trace.splits)


def _is_split_or_predicted(trace: Trace, split: Split, grouping: Grouping) -> bool:
    """Whether the entities themselves are split, or may be the classes, as speakers are if no label is named."""
    key, names = grouping.column, [name for name, _ in _names_of_rows(trace, split)]
    if any(is_about(key, name) for name in (split.subject, *names) if role_of(name) or name == split.subject):
        return True
    trained = [training.labels for training in held_out.trainings_by_cut(trace).get(split.cut, [])[:1]]
    labels = [name for each in (*split.inputs[1:], *trained) if each and isinstance(name := each.table.name, str)]
    is_unsaid = grouping.sign != "listed" and all(map(is_a_plain_label, labels))
    return any(is_about(key, name) for name in labels) or (is_unsaid and may_be_the_class(key))


def _may_keep_one_each(data: Data, grouping: Grouping) -> bool:
    """Whether a later filter picks a step, or may go by the number of rows that was counted for each entity."""
    later, site = set(cuts_of(data.rows)) - set(cuts_of(grouping.rows)), grouping.site
    filters = [cut for cut in later if not cut.declared and cut.kind != "order"]
    is_counted = counts_each_group(site.document.text[site.start : site.end + MAX_CHAINED])
    return any((is_counted and cut.kind in ("equal", "filter")) or picks_one_step(cut.site.text) for cut in filters)


def _may_have_one_file_each(grouping: Grouping) -> bool:
    file = grouping.site.document.text
    patterns = [source.path for source in sources(grouping.rows)] if grouping.sign != "stratified" else []
    return any(may_be_the_only_file(grouping.column, pattern, file) for pattern in patterns)


def _is_rebuilt(data: Data, grouping: Grouping) -> bool:
    """Whether a loop over the groups made new rows, perhaps one for each."""
    looped = any(cut.kind == "filter" and cut.column == (grouping.column,) for cut in cuts_of(data.rows))
    is_kept = any(isinstance(root(column.equivalents), str) for column in data.table.columns.values())
    return looped and data.table.rest is None and not is_kept


def _gives_the_label(trace: Trace, split: Split, key: str) -> bool:
    """Whether the label is computed from all the rows of each key, as the remaining life of an engine is."""
    trained = [training.labels for training in held_out.trainings_by_cut(trace).get(split.cut, [])[:1]]
    labels = [each for each in (*split.inputs[1:], *trained) if each and each.table.is_single and _is_computed(each)]
    return any(key in influence.learning.keys for each in labels for influence in pick(each.taints, Influence))


def _is_computed(labels: Data) -> bool:
    """Whether the code made the labels, in their table or in a summary that it merged into that."""
    column = labels.table.merged()
    return column.made is not None or column.read_as is None


def _is_within_one(split: Split, key: str) -> bool:
    """Whether only the rows of one entity are split, for a model of its own."""
    for cut, side in (*sides_of(split.given), *sides_of(split.inputs[0].rows)):
        picks_one = (cut.kind == "equal" and cut.family is not None and cut.column == key and side == 1) or (
            cut.kind == "filter" and cut.column == (key,)
        )
        is_fixed = cut.at is not None and cut.at[0] in ("number", "text")
        if picks_one and (is_fixed or split.at.iterations):
            return True
    return False
