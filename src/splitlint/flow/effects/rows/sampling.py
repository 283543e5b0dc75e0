"""Random orders, samples, copies and subsets of rows."""

from __future__ import annotations

from collections.abc import Hashable

from splitlint.domain.data import Data
from splitlint.domain.models import Estimator
from splitlint.domain.numbers import Draw
from splitlint.domain.objects import Span, View
from splitlint.domain.rows import Cut, cuts_of
from splitlint.domain.site import Site
from splitlint.domain.taints import LoopVariable, Mark, Shuffle, pick
from splitlint.domain.values import NONE, Const, Counting, Items, Names, Unknown, Value, is_none, key_of, number_of
from splitlint.flow.effects.call import Call, effect, on_data
from splitlint.flow.effects.columns.arithmetic import invert, resolved
from splitlint.flow.effects.columns.choosing import without_names
from splitlint.flow.effects.columns.making import noise, sized
from splitlint.flow.effects.learning.statistics import along_rows
from splitlint.flow.effects.rows import cutting, masking, slicing
from splitlint.flow.effects.rows.collecting import as_data, take
from splitlint.flow.effects.rows.indexing import rows_at
from splitlint.flow.effects.rows.places import linear_of
from splitlint.flow.effects.rows.queries import mask_of
from splitlint.flow.effects.rows.ranges import is_range, positions
from splitlint.flow.run import Run
from splitlint.guesses.processes import seeds_by_rank


def seed_of(run: Run, value: Value | None) -> Hashable:
    """What makes two draws the same, or `None` if nothing does. A generator gives another draw each time."""
    if isinstance(value, Estimator):
        draws = value.settings["draws"] = Const(int(number_of(value.settings.get("draws")) or 0) + 1)
        seed = seed_of(run, value.settings["seed"]) if not is_none(value.settings.get("seed")) else None
        return None if seed is None else (seed, draws.value)
    if value is None or is_none(value):
        run.draws += 1
        return None if run.global_seed is None else (run.global_seed, run.draws)
    if isinstance(value, Const) or pick(value.taints, LoopVariable):
        return ("seed", key_of(value))
    return "some seed"  # two seeds that are not known are taken to be equal, which reports less


@effect("generator")
def _generator(call: Call) -> Value:
    """`kind` is `global` for a call that seeds every later draw."""
    run, seed = call.run, call.get("seed") or NONE
    if call.kind == "global" and any(seeds_by_rank(at.text, at.document.text) for at in (call.site, *run.calls[-1:])):
        run.trace.seeds_by_rank = True  # it makes no draw the same in two processes
    elif call.kind == "global":
        run.global_seed, run.draws = None if is_none(seed) else seed_of(run, seed), 0
    generator = Estimator(call.name, "generator", call.site)
    generator.settings["seed"] = seed
    generator.library = call.entry.library
    return generator


def _population(call: Call, value: Value | None) -> Data | None:
    """What is shuffled or sampled: data, or the positions up to a number."""
    if isinstance(value, (Unknown, Const)) and not value.taints:
        return positions(call.run, Counting(sized(value)), call.site)
    return as_data(call.run, value, call.site)


def shuffled(data: Data, shuffle: Shuffle) -> Data:
    time = data.state.time
    return data.with_state(
        data.state._replace(shuffle=shuffle, stacked=(), time=time and time._replace(ascending=False))
    )


def _shuffle(call: Call) -> Shuffle:
    seed = seed_of(call.run, call.get("seed"))
    return Shuffle(call.site, seed or object(), seed is not None, call.run.calls, call.flag("redrawn") is True)


def sorted_by_chance(run: Run, value: Value, keys: list[Value], site: Site) -> Data | None:
    """`sorted(rows, key=lambda _: random())` is a shuffle."""
    is_drawn = any(isinstance(linear_of(key).symbol, Draw) for key in keys)
    data = as_data(run, value, site) if is_drawn else None
    seed = seed_of(run, None) if data else None
    return data and shuffled(data, Shuffle(site, seed or object(), seed is not None, run.calls)).listed()


@effect("shuffles")
def _shuffles(call: Call) -> Value:
    """`kind` is `each` where all positional arguments are shuffled alike."""
    shuffle, value = _shuffle(call), call.get("data")
    if call.kind == "each" and len(call.args) > 1:
        datas = [as_data(call.run, value, call.site) for value in call.args]
        return Items([shuffled(data, shuffle) if data else Unknown() for data in datas])
    data = _population(call, value)
    if data is None:
        return value or NONE
    if isinstance(value, Counting) and "in_place" in call.traits:
        call.run.state.edit(data).become(shuffled(data, shuffle))
        return NONE
    if isinstance(value, Items) and "in_place" in call.traits:
        call.run.state.edit(value).shuffle = shuffle
        return NONE
    return call.result(shuffled(data, shuffle))


@effect("samples")
def _samples(call: Call) -> Value:
    values = call.args if call.kind == "each" else [call.get("data") or NONE]
    datas = [_population(call, value) for value in values]
    if call.kind == "one" and _are_labels(values[0]) and (rows := sized(call.get("count"))):
        return noise(call, rows)
    if not datas or datas[0] is None or not along_rows(call.get("axis")):
        return datas[0] if datas and datas[0] else call.nothing()
    has_no_size = is_none(call.get("share")) and is_none(call.get("count"))
    if has_no_size and (call.kind == "one" or (datas[0].tentative and not call.kind)):  # such as `tasks.sample()`
        return take(datas[0], None)
    return _drawn(call, datas[0], datas)


def _are_labels(value: Value) -> bool:
    """Whether a draw is among a few constants, as `["train", "test"]` and `[True, False]` are."""
    return isinstance(value, Items) and value.exact and all(isinstance(item, Const) for item in value.items)


def _drawn(call: Call, first: Data, datas: list[Data | None]) -> Value:
    """The same sample of each of `datas`."""
    run, site = call.run, call.site
    share, count, replace = call.get("share"), call.get("count"), call.flag("replace")
    shuffle = _shuffle(call)
    everything = not replace and (number_of(share) == 1 or sized(count) == first.rows)
    cut = run.cut((first.rows, shuffle.token, linear_of(share or count or NONE)), lambda: Cut("random", site))
    cut.unseeded_in = None if shuffle.seeded else run.calls
    is_meant = call.site_of("replace") is not None or number_of(count) is None or bool(cuts_of(first.rows))
    is_meant &= not (isinstance(count, Items) and len(count.items) > 1)  # a shape asks for a table of random values
    results: list[Value] = []
    for data in datas:
        if data is not None and not everything and data.state.granularity == "table":
            data = cutting.on_sides(run, data, [(cut, 0)])
        if data is not None and replace and is_meant:  # a fixed number out of all the rows may repeat next to none
            data = data.with_state(data.state.marked(Mark("copy", site, call.quote(), run.calls)))
        results.append(shuffled(data, shuffle) if data else Unknown())
    return results[0] if len(results) == 1 else Items(results)


@on_data("repeats")
def _repeats(call: Call, data: Data) -> Value:
    axis = call.get("axis")
    copies = number_of(axis) == 0 or (is_none(axis) and data.content == "positions") or _tiles_rows(call.get("tiles"))
    if is_none(axis) and not copies and _repeats_each_value(call, data):
        return _explodes(call, data)
    if not copies or data.state.granularity != "table":
        return data.copy()
    mark = Mark("copy", call.site, call.quote(), call.run.calls)
    repeated = data.copy() if is_range(data.rows) else data.with_state(data.state.marked(mark))  # as for a grid
    if data.content == "positions":  # they no longer name each row once, so they may serve as groups
        repeated.table = data.table.map(lambda column: column._replace(made=call.site))
    return repeated


def _repeats_each_value(call: Call, data: Data) -> bool:
    """Whether a column, or a vector from a file, gets several entries for each of its own, as labels of pieces do."""
    if data.content or data.state.granularity != "table":
        return False
    files = [source.name for source, _ in data.rows if source.kind in ("array", "unknown")]
    is_a_file = len(files) == len(data.rows) and all("." in name and "class" not in name.lower() for name in files)
    if (tiles := call.get("tiles")) is not None:  # any other array grows along its last axis
        return is_a_file and not isinstance(tiles, Items) and data.table in call.run.label_tables
    return is_a_file or (data.table.is_single and not data.tentative)


def _tiles_rows(counts: Value | None) -> bool:
    """Whether the counts are like `(3, 1)`, which repeat the rows and no other axis."""
    numbers = [number_of(count) for count in counts.items] if isinstance(counts, Items) and counts.exact else []
    return len(numbers) > 1 and numbers[0] != 1 and set(numbers[1:]) == {1}


@on_data("explodes")
def _explodes(call: Call, data: Data) -> Value:
    """Each row becomes several."""
    return data.with_state(data.state.marked(Mark("group", call.site, f"row of `{call.quote()}`", call.run.calls)))


@on_data("subsets")
def _subsets(call: Call, data: Data) -> Value:
    """`kind` is `head`, `tail` or `skip` for a number of rows, else the argument holds positions."""
    run, site = call.run, call.site
    if call.kind in ("some", "group"):
        return cutting.some_of(data, site)
    if call.kind == "labels":
        lower, upper = (None if value is None else (value, site) for value in (call.get("which"), call.get("until")))
        return slicing.sliced(run, data, Span(lower, upper, None), site)
    which = call.get("which") or Const(5)
    bound = (which, call.site_of("which") or site)
    if isinstance(which, (Data, Items, Counting, Span)) and not (
        isinstance(which, Data) and which.tentative and call.kind
    ):
        return rows_at(run, data, which, bound[1], site)
    if call.kind == "tail":
        return slicing.sliced(run, data, Span((Unknown(key=-linear_of(which)), site), None, None), site)
    if call.kind == "slice":
        length = call.get("length")
        if length is not None and number_of(which) == 0:
            return slicing.sliced(run, data, Span(None, (length, call.site_of("length") or site), None), site)
        return (
            slicing.sliced(run, data, Span(bound, None, None), site) if length is None else cutting.some_of(data, site)
        )
    if call.kind in ("head", "skip"):
        return slicing.sliced(
            run, data, Span(None, bound, None) if call.kind == "head" else Span(bound, None, None), site
        )
    return cutting.some_of(data, site)


@on_data("filters")
def _filters(call: Call, data: Data) -> Value:
    run, site = call.run, call.site
    condition = resolved(call.get("condition") or NONE, data)
    condition = mask_of(run, data, condition, site) or condition
    if isinstance(condition, Data):
        condition = invert(run, condition, "~", site) if "negated" in call.traits else condition
        return call.result(masking.masked(run, data, condition, site))
    if isinstance(condition, (Items, Names)) or call.get("condition") is None:
        return data.with_table(data.table.uncertain())
    kept = cutting.some_of(data, site)
    return call.result(kept.tainted(masking.filtering(condition.taints, site)))


@on_data("positions")
def _positions(call: Call, data: Data) -> Value:
    """The positions at which a mask is true."""
    index = masking.masked(call.run, data.with_table(data.table.collapsed()), data, call.site)
    index.content = "positions"
    return Items([index], "tuple", exact=False) if call.kind == "tuple" else index


@effect("differs")
def _differs(call: Call) -> Value:
    first, other = call.get("data"), call.get("other") or NONE
    if isinstance(first, Names):
        return without_names(first, other)
    data, rest = call.data(), call.data("other")
    if data is None or rest is None:
        return call.nothing()
    return masking.without_rows(call.run, data, rest, call.site)


@on_data("iterates")
def _iterates(call: Call, data: Data) -> Value:
    """`kind` is `batches`, `labelled` for pairs of a label and a row, or `columns` for pairs of a name and a column."""
    if call.kind == "batches":
        return data.with_state(data.state._replace(batched=True))
    return View(call.kind, data, call.site) if call.kind else data
