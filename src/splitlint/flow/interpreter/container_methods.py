"""The methods of lists, dicts, strings, paths and lists of column names."""

from __future__ import annotations

import re

from splitlint.domain.data import Data
from splitlint.domain.site import Site
from splitlint.domain.taints import LoopVariable, without
from splitlint.domain.values import (
    NONE,
    Const,
    Entries,
    Items,
    Names,
    OptionalName,
    Unknown,
    Value,
    number_of,
    taints_of,
    text_of,
)
from splitlint.flow.effects import dispatch
from splitlint.flow.effects.call import Arguments
from splitlint.flow.effects.columns.choosing import among, matching, shared, without_names
from splitlint.flow.effects.columns.picking import column_keys
from splitlint.flow.effects.learning.scoring import decide
from splitlint.flow.effects.rows.appending import append, note_bucket
from splitlint.flow.effects.rows.collecting import as_data, gathered
from splitlint.flow.effects.rows.joining import stacked
from splitlint.flow.effects.rows.lists import take_out
from splitlint.flow.effects.rows.masking import without_rows
from splitlint.flow.effects.storage.path_objects import path_method
from splitlint.flow.effects.storage.paths import pattern_of, text_from
from splitlint.flow.interpreter.assignment import entry_key, set_entry
from splitlint.flow.interpreter.extensions import DICT_METHODS, FILE_METHODS
from splitlint.flow.interpreter.iteration import examples, keys_of, known_items, lines_of, visited
from splitlint.flow.interpreter.loops import repeat
from splitlint.flow.interpreter.machine import Interpreter
from splitlint.flow.interpreter.members import entry
from splitlint.flow.interpreter.operators import MAX_ITEMS, binary
from splitlint.flow.join import one_of
from splitlint.syntax import nodes

STORING = ("append", "add", "insert")  # these keep an argument as it is, with its alternatives
_EDITING = ("remove", "discard", "pop", "append", "extend", "insert", "add")
_FIELD = re.compile(r"\{(\w*)[^{}]*\}")
_FOLDED = frozenset(
    (
        *("lower", "upper", "title", "capitalize", "strip", "lstrip", "rstrip", "removeprefix", "removesuffix"),
        *("startswith", "endswith", "split", "rsplit", "partition", "rpartition", "count"),
    )
)


def add_item(it: Interpreter, items: Items, value: Value, arguments: Arguments) -> None:
    it.run.state.edit(items)
    branches, loops = it.doubt
    is_always_added = branches <= items.born[0]
    if not is_always_added and text_of(value) and not any(each.code for each in it.run.iterations):
        value = OptionalName(text_of(value), value.taints)
    else:
        items.certain &= is_always_added
    items.exact &= items.certain and is_always_added and loops <= items.born[1] and len(items.items) < MAX_ITEMS
    items.own |= it.run.condition if isinstance(value, (Const, Unknown)) else frozenset()
    if len(items.items) < MAX_ITEMS:
        append(it.run, items, value, arguments.site)
    elif not isinstance(value, (Const, Unknown)):
        it.run.gap("limit", arguments.site, f"more than {MAX_ITEMS} items in a list")


def extend(it: Interpreter, items: Items, values: Value, arguments: Arguments) -> None:
    site = arguments.site
    if isinstance(values, Data) and values.state.granularity == "batch":
        add_item(it, items, values, arguments)
    else:
        it.run.state.edit(items).certain &= isinstance(values, Items) and values.certain
        repeat(it, values, "", nodes.Node(site.start, site.end), lambda item: add_item(it, items, item, arguments))


def file_method(it: Interpreter, file: Value, name: str, arguments: Arguments) -> Value | None:
    """The methods that read or write the lines of a file, or `None` for any other."""
    if name in FILE_METHODS:
        return FILE_METHODS[name](it, arguments.after(file, None))
    if name == "readline":
        line = examples(it.run, file, arguments.site)[0]
        return visited(it.run, line, it.run.iterations[-1]) if it.run.iterations else line
    separators = [text_of(argument) for argument in arguments.args]
    if name in ("readlines", "splitlines") or (name == "split" and separators in (["\n"], ["\n\n"])):
        return lines_of(it.run, file, arguments.site)
    return file if name == "lower" or (isinstance(file, Unknown) and name in ("read", "strip")) else None


def data_list_method(it: Interpreter, rows: Data, name: str, arguments: Arguments) -> Value | None:
    """The methods that change a list of rows in place, or `None` for any other."""
    run, site = it.run, arguments.site
    if name == "copy":
        return rows.copy()
    if name == "difference_update" and (other := as_data(run, next(iter(arguments.args), None), site)):
        run.state.edit(rows).become(without_rows(run, rows, other, site))
        return NONE
    if name in ("remove", "discard") or (name == "pop" and not any(map(text_of, arguments.args))):
        return take_out(run, rows, site, _place_popped(arguments) if name == "pop" else None)
    if name not in ("extend", "update", "append", "add") or not arguments.args:
        return None
    other = as_data(run, arguments.args[0], site)
    if other is not None and (name in ("extend", "update") or other.state.granularity != "table"):
        run.state.edit(rows).become(stacked(run, [rows, gathered(other)], site, site.quote))
    return NONE


def list_method(it: Interpreter, items: Items, name: str, arguments: Arguments) -> Value:
    args = arguments.args
    if name in _EDITING:
        it.run.state.edit(items)
    if name in ("append", "extend") and it.run.iterations:
        note_bucket(it.run, items, arguments.site)
    if name in STORING and args:
        add_item(it, items, args[-1], arguments)
        if name == "insert" and items.exact and isinstance(position := number_of(args[0]), int):
            items.items.insert(position, items.items.pop())
    elif name in ("extend", "update") and args:
        extend(it, items, args[0], arguments)
    elif name in ("remove", "discard") and args:
        _remove(it, items, args[0], arguments.site)
    elif name == "pop":
        position = number_of(args[0]) if args else -1
        if items.exact and isinstance(position, int) and -len(items.items) <= position < len(items.items):
            return items.items.pop(position)
        items.exact = items.certain = False
        return take_out(it.run, items, arguments.site, _place_popped(arguments))
    elif name == "sort":
        decide(it.run, items.taints, arguments.site, "ranks")
    else:
        return _read_list(it, items, name, arguments)
    return NONE


def _place_popped(arguments: Arguments) -> Value:
    return arguments.args[0] if arguments.args else Const(-1)


def _read_list(it: Interpreter, items: Items, name: str, arguments: Arguments) -> Value:
    """A method that leaves the list as it is."""
    args = arguments.args
    if name in ("union", "difference", "intersection") and args:
        op = {"union": "|", "difference": "-"}.get(name, "&")
        return binary(it, op, (items, arguments.site), (args[0], arguments.site), arguments.site)
    if name in ("index", "count"):
        return Unknown(taints_of(args))
    if name not in ("copy", "tolist") and (data := as_data(it.run, items, arguments.site)):
        return dispatch.call_method(it.run, data, name, arguments, None)
    if name in ("copy", "tolist", "astype", "flatten", "ravel", "reshape"):
        return it.born(items.tainted(frozenset()))
    return dispatch.call_method(it.run, Unknown(items.taints), name, arguments, None)


def _remove(it: Interpreter, items: Items, removed: Value, site: Site) -> None:
    items.certain &= isinstance(removed, Const)
    items.exact &= items.certain
    items.own |= without(removed.taints | it.run.condition, LoopVariable)
    if isinstance(removed, Data) and removed.state.granularity == "row":
        take_out(it.run, items, site)
    else:
        items.items = [item for item in items.items if column_keys(item) != column_keys(removed)]


def dict_method(it: Interpreter, entries: Entries, name: str, arguments: Arguments) -> Value:
    if name in ("keys", "values", "items"):
        keys, values = keys_of(entries), entries.contents()
        pairs: list[Value] = [Items([key, value], "tuple") for key, value in zip(keys, values, strict=True)]
        return Items({"keys": keys, "values": values, "items": pairs}[name], exact=entries.exact).tainted(entries.own)
    if name in ("get", "pop", "setdefault") and arguments.args:
        return _entry_or_default(it, entries, name, arguments)
    if name == "update":
        _update(it, entries, arguments)
        return NONE
    if name == "copy":
        return entries.tainted(frozenset())
    if name in DICT_METHODS and not any(isinstance(value, Data) for value in entries.contents()):
        return DICT_METHODS[name](it, arguments.after(entries, None))
    if entries.entries and all(isinstance(value, Data) for value in entries.entries.values()):
        return dispatch.map_parts(it.run, entries, name, arguments, None)
    return Unknown(entries.taints)


def _update(it: Interpreter, entries: Entries, arguments: Arguments) -> None:
    args = arguments.args
    for other in args:
        entries.exact &= isinstance(other, Entries) and other.exact
        entries.own |= other.own if isinstance(other, Entries) else other.taints
    new = {key: value for other in args if isinstance(other, Entries) for key, value in other.entries.items()}
    for key, value in (new | dict(arguments.kwargs.items())).items():
        it.run.state.store(entries.entries, key, value)


def _entry_or_default(it: Interpreter, entries: Entries, name: str, arguments: Arguments) -> Value:
    """`get`, `pop` or `setdefault`."""
    args, site = arguments.args, arguments.site
    default = args[1] if len(args) > 1 else NONE
    found = entry(it, entries, args[0], site)
    if name == "pop":
        it.run.state.delete(entries.entries, entry_key(args[0]))
    if name == "setdefault" and entry_key(args[0]) not in entries.entries:
        set_entry(it, entries, args[0], default, site)
        return default
    if isinstance(found, Unknown) and isinstance(default, Const) and not found.taints and default.value is not None:
        return Const(default.value, soft=True) if isinstance(args[0], Const) else found
    return default if found is None else found if entries.exact else one_of(it.run, enumerate((found, default)), site)


def text_method(it: Interpreter, text: Const, name: str, arguments: Arguments) -> Value:
    value, args = str(text.value), arguments.args
    if name == "format":
        given = iter(args)

        def field(match: re.Match[str]) -> str:
            numbered = (
                args[int(match[1])]
                if match[1].isdecimal() and len(match[1]) < 4 and int(match[1]) < len(args)
                else None
            )
            return pattern_of(numbered or arguments.kwargs.get(match[1]) or next(given, Unknown()))

        return text_from([text, *arguments.values()], _FIELD.sub(field, value))
    if name == "join" and args:
        parts = known_items(args[0])
        data = as_data(it.run, args[0], arguments.site)
        if data is not None:  # windows that are pasted together are one text again
            return data.with_state(data.state._replace(marks=tuple(m for m in data.state.marks if m.kind != "window")))
        return text_from(parts, value.join(map(pattern_of, parts))) if parts else Unknown(args[0].taints)
    if text.path and name in ("strip", "rstrip", "decode"):
        return text
    if name == "replace" and len(args) == 2 and (old := text_of(args[0])):
        return text_from([text, args[1]], value.replace(old, pattern_of(args[1])))
    if name in _FOLDED and not arguments.kwargs and (folded := _folded(text, name, args)):
        return folded
    return path_method(it.run, text, name, arguments) or Unknown(text.taints)


def _folded(text: Const, name: str, args: list[Value]) -> Value | None:
    """What a method of `str` gives, where all its arguments are known."""
    known = [
        tuple(map(text_of, arg.items)) if isinstance(arg, Items) else arg.value if isinstance(arg, Const) else arg
        for arg in args
    ]
    try:
        result = getattr(text.value, name)(*known)
    except (TypeError, ValueError, OverflowError):
        return None
    if isinstance(result, (list, tuple)):
        return Items([Const(part, text.taints, text.soft) for part in result])
    return Const(result, text.taints, text.soft)


def names_method(it: Interpreter, names: Names, name: str, arguments: Arguments) -> Value:
    args = arguments.args
    if name in _EDITING:
        it.run.state.edit(names)
    if name in ("drop", "difference", "remove", "discard") and (args or arguments.kwargs):
        kept = without_names(names, arguments.values()[0])
        if name in ("drop", "difference"):
            return kept
        names.listed, names.excluded, names.doubtful = kept.listed, kept.excluded, kept.doubtful
        names.own = without(kept.own | it.run.condition, LoopVariable)
    elif name in ("append", "extend", "insert", "add") and args:
        added = [key for key in column_keys(args[-1]) if isinstance(key, str)]
        names.listed, names.excluded = [*names.listed, *added], names.excluded - set(added)
        names.own |= without(args[-1].taints, LoopVariable)
    elif name == "pop":
        names.doubtful = names.uncertain().doubtful
        return Unknown()
    elif name == "isin" and args:
        return among(names, args[0])
    elif name == "intersection" and args:
        return shared(names, args[0])
    elif "case" not in arguments.kwargs and (mask := matching(names, name, args)):
        return mask
    elif name in ("tolist", "to_list", "copy", "to_numpy", "astype", "unique", "sort_values"):
        return names.tainted(frozenset())
    elif name not in ("sort", "reverse"):
        return names.uncertain(taints_of(args))
    return NONE
