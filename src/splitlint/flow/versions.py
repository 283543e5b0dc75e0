"""Joining the versions of an object that the arms of a choice edited in place. Every alias must see the result."""

from __future__ import annotations

from splitlint.domain.alternatives import Alternative, Either
from splitlint.domain.branches import Branch, Equals, both, shared
from splitlint.domain.data import Data
from splitlint.domain.events import Training
from splitlint.domain.models import Estimator, History
from splitlint.domain.site import Site
from splitlint.domain.taints import CLEAN
from splitlint.domain.values import Items, Mutable, Names, Value
from splitlint.flow.join import MAX_ALTERNATIVES, join, merge_data
from splitlint.flow.run import Run
from splitlint.flow.state import restore


def join_versions(run: Run, value: Mutable, versions: list[tuple[Branch, Mutable]], site: Site) -> None:
    """Give `value` what stands for all its versions. It still is as it was before the choice, and may be among them."""
    edited = [version for _, version in versions if version is not value]
    run.state.edit(value)
    if len(versions) == 1:
        restore(value, edited[0])
    elif isinstance(value, Data):
        _join_data(value, [each for _, each in versions if isinstance(each, Data)])
    elif isinstance(value, Items):
        _join_list(run, value, [(guard, each) for guard, each in versions if isinstance(each, Items)], site)
    elif isinstance(value, Names):
        _join_names(value, [each for each in edited if isinstance(each, Names)])
    elif isinstance(value, Estimator):
        _join_estimator(run, value, [(guard, each) for guard, each in versions if isinstance(each, Estimator)], site)


def _join_data(data: Data, versions: list[Data]) -> None:
    """A column that one arm adds is there in a run that can happen, so it counts as present."""
    merged = merge_data([version for version in versions if version.content != "filler"] or versions)
    table = merged.table
    for version in versions:
        for name, column in version.table.columns.items():
            if (
                name not in data.table.columns
                and name in table.columns
                and table.columns[name].presence < column.presence
            ):
                table = table.with_presence(name, column.presence)
    data.state, data.table, data.sides, data.content = merged.state, table, merged.sides, merged.content


def _join_list(run: Run, items: Items, versions: list[tuple[Branch, Items]], site: Site) -> None:
    """The list gains what any arm added, and loses what any arm removed."""
    lists = [each for _, each in versions]
    contents = _joined_items(run, items, versions, site)
    exact = all(each.exact for each in lists) and all(len(each.items) >= len(contents) for each in lists)
    items.certain = all(each.certain for each in lists)
    items.own = CLEAN.union(*(each.own for each in lists))
    items.mark = next((each.mark for each in lists if each.mark), None)
    items.shuffle = next((each.shuffle for each in lists if each.shuffle), None)
    items.kind = next((each.kind for each in lists if each.kind != items.kind), items.kind)
    items.sightings = {iteration: branch for each in lists for iteration, branch in each.sightings.items()}
    items.items, items.exact = contents, exact


def _joined_items(run: Run, items: Items, versions: list[tuple[Branch, Items]], site: Site) -> list[Value]:
    """Lists of one length are joined item by item."""
    lists = [each for _, each in versions]
    if len({len(each.items) for each in lists}) == 1:
        guards = [guard for guard, _ in versions]
        columns = zip(*(each.items for each in lists), strict=True)
        return [join(run, list(map(Alternative, guards, column)), site) for column in columns]
    before = set(items.items)
    kept = before.intersection(*(each.items for each in lists))
    added = [item for each in lists for item in each.items if item not in before]
    return [item for item in items.items if item in kept] + added


def _join_names(names: Names, edited: list[Names]) -> None:
    removed = frozenset().union(*(each.excluded for each in edited))
    names.listed = list(dict.fromkeys(name for each in edited for name in each.listed if name not in removed))
    names.excluded = removed
    names.doubtful = frozenset().union(*(each.doubtful for each in edited))
    names.own = CLEAN.union(*(each.own for each in edited))


def _join_estimator(run: Run, model: Estimator, versions: list[tuple[Branch, Estimator]], site: Site) -> None:
    """It has learned what any arm taught it. Trainings on other data in other arms stay apart, as its `histories`."""
    edited = [each for _, each in versions if each is not model]
    was_reset = bool(model.trainings) and any(not (each.trainings or _is_an_option(guard)) for guard, each in versions)
    histories = _distinct_histories([(guard, each) for guard, each in versions if not (was_reset and each is model)])
    learnings = {learning for _, each in versions for learning in each.learnings}
    settings = {name: value for each in (model, *edited) for name, value in each.settings.items()}
    own, traits = model.own.union(*(each.own for each in edited)), model.traits.union(*(e.traits for e in edited))
    search = next((each.search for each in edited if each.search), None)
    restore(model, max(edited, key=lambda each: each.trainings[-1].at.time if each.trainings else 0))
    model.learnings = tuple(sorted(learnings, key=lambda learning: learning.time))
    model.settings, model.own, model.traits, model.search = settings, own, traits, model.search or search
    _keep_histories(run, model, histories, site)


def _keep_histories(run: Run, model: Estimator, histories: list[tuple[Branch, History]], site: Site) -> None:
    """Give a model the trainings of the last arm, and those of each arm as alternatives."""
    model.trainings, model.histories = histories[-1][1].trainings, None
    if len(histories) > MAX_ALTERNATIVES:
        run.gap("limit", site, f"more than {MAX_ALTERNATIVES} ways to train one model")
    elif len(histories) > 1:
        run.has_alternatives = True
        model.histories = Either([Alternative(*history) for history in histories])


def _is_an_option(guard: Branch) -> bool:
    """Whether a setting picks an arm, as in `if init == "random"`. Its other values skip that arm for good."""
    return any(isinstance(choice, Equals) and isinstance(choice.value, str) for choice, _ in guard)


def _distinct_histories(versions: list[tuple[Branch, Estimator]]) -> list[tuple[Branch, History]]:
    """The histories whose training data no other one covers, oldest first."""
    found: list[tuple[Branch, History]] = []
    for guard, model in versions:
        own = model.possible_histories()
        if own is None:
            found.append((guard, History(model.trainings)))
        else:
            found += [(both(guard, inner), each) for inner, each in own.alternatives if isinstance(each, History)]
    found.sort(key=lambda item: item[1].trainings[-1].at.time if item[1].trainings else 0)
    seen = [history.seen() for _, history in found]
    kept = [item for item, data in zip(found, seen, strict=True) if not any(data < other for other in seen)]
    if len({history.seen() for _, history in kept}) > 1:
        return kept
    _stand_for_each_other([history.trainings[-1] for _, history in kept if history.trainings])
    return kept[-1:]


def _stand_for_each_other(trainings: list[Training]) -> None:
    """Of trainings on the same data in different arms, the last is kept, and so belongs to the runs of them all."""
    if len(set(trainings)) > 1:
        moments, last = [training.at for training in trainings], trainings[-1]
        branch = both(last.at.branch[:1], shared([at.branch for at in moments]))  # it stays in its own program
        last.at = last.at._replace(branch=branch, assumed=shared([at.assumed for at in moments]))
