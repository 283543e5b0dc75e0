"""The data has several rows per patient, user or session, and is split by row.

Rows of one entity resemble each other. With the same entity on both sides, the model is rewarded for recognising it,
which does not carry over to new ones.

Split by the entity, with `GroupShuffleSplit` or `GroupKFold`, or aggregate to one row per entity first.

The code shows several rows per entity when it:

- groups by a column that names one, such as a patient or a molecule, or keeps that column as `groups`;
- groups a side of the split by the id of a picture, match or the like;
- lags, numbers or sorts the rows within an identifier, or computes the label per identifier;
- has a column for the patient, video or game, and another that numbers its visits, frames or moves;
- reads a public data set that is known to repeat its entities, such as RAVDESS, HAM10000 or UrbanSound8K;
- reads the patient or speaker out of the name of each picture or sound, or stratifies the split by patient;
- tags each file that it reads with a subject, gives one label to all the rows of a recording, or cuts each file or
  trial into segments, frames, planes or tiles;
- lists files with names such as `*_frame_*.jpg`, or repeats the id of a subject for all its rows;
- has a dataset that turns an index into a file and a frame or slice within it;
- builds rows in a loop over entities, writes the id of a pass into several rows, or keeps the same key together in
  another split;
- calls the rows frames, slices, patches, segments or conformers, in a file that also mentions what those are cut from.

The split may be a library call, a shuffle and a slice, every nth row, or a random draw for each row or file. Splitting
each subject's rows counts once they are pooled for one model. It does not where each subject gets a model of its own,
or where the entity is the class to predict, as in face recognition.

It is a note inside a split by group whose held-out side is scored. A split that only parts held-out rows into a
validation and a test set is reported at low confidence.

It is also a note where the rows were not followed back to their making, but probably have several per entity: the same
program or a script near it cuts recordings, videos, volumes or pictures into examples, the code around the split
names such a public data set, or the arrays of several subjects are put end to end.

A class, a place, a product or a period is no entity. Naming a column under `columns.group` in the configuration makes
it one, whatever it stands for. Recommenders, where known users are the task, and identifiers that are only grouped by
are reported at low confidence, and so are files of which each patient may have only one, and the named pieces of a
single recording.
To count the entities that both sides share in the data itself, run
`splitlint audit TRAIN TEST --group COLUMN`.
"""

from __future__ import annotations

from collections.abc import Iterator

from splitlint.domain.events import Split
from splitlint.domain.rows import sources
from splitlint.domain.trace import Trace
from splitlint.findings import Leak
from splitlint.guesses import names as guess
from splitlint.rules.exemptions import Exemption, judge
from splitlint.rules.queries import held_out
from splitlint.rules.queries.grouping import INSIDE_GROUPED_SIDES, Entity, entity_of
from splitlint.rules.queries.likely_groups import Maker, likely_maker
from splitlint.rules.queries.ordering import PARTS_HELD_OUT_ROWS
from splitlint.rules.queries.shared import call_steps, code, file_steps, option_steps, step
from splitlint.rules.rule import Rule


def _is_recommender(trace: Trace, subject: tuple[Split, Entity]) -> bool:
    split, entity = subject
    names = [name for source in sources(split.inputs[0].rows) for name in source.columns]
    return entity.is_column and entity.confidence != "high" and any(map(guess.is_rated, names))


EXEMPTIONS: list[Exemption[tuple[Split, Entity]]] = [
    Exemption("known-users", "a recommender is meant for the users that it knows", _is_recommender),
    Exemption(
        "key-may-be-a-category",
        "the key may be a category whose values come back in use, or there may be only one row of each",
        lambda trace, subject: subject[1].doubtful,
    ),
]


def query(trace: Trace) -> Iterator[Leak]:
    yield from _followed(trace)
    yield from _not_followed(trace)


def _not_followed(trace: Trace) -> Iterator[Leak]:
    seen = set()
    for split in held_out.splits_in_use(trace):
        entity = entity_of(trace, split)
        if (entity is None or entity.doubtful) and (maker := likely_maker(trace, split)) and maker.site not in seen:
            seen.add(maker.site)
            yield from judge(trace, _likely(split, maker), [PARTS_HELD_OUT_ROWS], split)


def _likely(split: Split, maker: Maker) -> Leak:
    message = f"{code(split.subject)} is split by row, and {maker.evidence} (these rows were not followed from there)"
    advice = f"if the rows come from there, split by {maker.entity}, for example with `{_splitter_for(split)}`"
    steps = (step("maker", maker.site, "the rows probably come from here"), *call_steps(split.at.calls))
    label = f"one {maker.entity} may land on both sides"
    return Leak(RULE.code, "note", "medium", split.origin.place, message, label, advice, steps)


def _splitter_for(split: Split) -> str:
    return "GroupKFold" if split.folds else "GroupShuffleSplit"


def _followed(trace: Trace) -> Iterator[Leak]:
    audit = "`splitlint audit TRAIN TEST --group COLUMN` counts the entities on both sides"
    seen = set()
    for split in held_out.splits_in_use(trace):
        entity = entity_of(trace, split)
        if entity is None or entity.site in seen:
            continue
        seen.add(entity.site)
        site, data = split.origin, code(split.subject)
        name = f"`{entity.name}`" if entity.is_column or " " not in entity.name else entity.name
        steps = (
            step("group", entity.site, "several rows per entity are seen here"),
            *([step("group", entity.pieces_at, "cut into pieces here")] if entity.pieces_at else []),
            *file_steps(split.inputs[0].taints),
            *([step("split", split.cut.shuffle, "shuffled here")] if split.cut.shuffle else []),
            *option_steps(split),
            *call_steps(split.at.calls),
        )
        leak = Leak(
            RULE.code,
            RULE.severity,
            entity.confidence,
            site.place,
            f"{data} has several rows per {name} ({entity.sign} {entity.site.where(site)}), but is split by row",
            "one entity can land on both sides",
            f"split by {name}, for example with `{_splitter_for(split)}`; {audit}",
            steps,
            {"group_column": entity.name} if entity.is_column else {},
        )
        for judged in judge(trace, leak, [INSIDE_GROUPED_SIDES, PARTS_HELD_OUT_ROWS], split):
            yield from judge(trace, judged, EXEMPTIONS, (split, entity))


RULE = Rule("SPL601", "ungrouped-split", "error", __doc__, query)
