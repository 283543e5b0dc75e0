"""Settings files as values: nested dicts whose items are attributes too."""

from __future__ import annotations

import os
import re
from collections.abc import Callable, Hashable
from fnmatch import fnmatchcase

from splitlint.domain.data import Data
from splitlint.domain.objects import Instance
from splitlint.domain.site import Site
from splitlint.domain.values import NONE, Const, Entries, Items, Unknown, Value, text_of
from splitlint.flow.effects import dispatch
from splitlint.flow.effects.call import Arguments
from splitlint.flow.effects.storage import locations
from splitlint.flow.effects.storage.locations import Location
from splitlint.flow.effects.storage.paths import Pattern, SettingName, pattern_of
from splitlint.flow.effects.unknown import summary_method
from splitlint.flow.host import Host
from splitlint.flow.interpreter.extensions import Native, argument, emulates
from splitlint.flow.interpreter.machine import Interpreter
from splitlint.flow.run import Run
from splitlint.flow.stdlib.variants import chosen
from splitlint.guesses import settings as guess
from splitlint.source.kinds import has_settings_suffix
from splitlint.source.settings import MAX_NESTING, MAX_VALUES, SettingsFile, Unresolved

YAML = (".yaml", ".yml")
MAX_CANDIDATES = 40  # files that are parsed to find those that an option may select

Keys = tuple[Hashable, ...]


class UnknownSetting(Unknown, Native):
    """A setting, or a group of them, that is known only by its keys. Equal keys give equal values."""

    __slots__ = ("keys",)

    def __init__(self, keys: Keys = ()) -> None:
        super().__init__(key=SettingName(keys) if keys else None)
        self.keys = keys

    def attribute(self, it: Interpreter, name: str, site: Site) -> Value:
        return UnknownSetting((*self.keys, name))

    def item(self, it: Interpreter, index: Value, site: Site) -> Value:
        return UnknownSetting((*self.keys, index.value)) if isinstance(index, Const) else Unknown()

    def method(self, it: Interpreter, name: str, arguments: Arguments) -> Value:
        if name in ("copy", "to_dict"):
            return self
        if name != "get" or not arguments.args:
            return summary_method(it.run, self, name, arguments)
        default = argument(arguments, 1)
        if isinstance(default, Const) and isinstance(default.value, str):
            return Const(default.value, soft=True)
        return self.item(it, arguments.args[0], arguments.site)


def to_value(it: Interpreter, tree: object, site: Site) -> Value:
    """A fresh copy of plain data. References may have made it larger than any file, so the limits apply again."""
    room = MAX_VALUES

    def convert(node: object, keys: Keys) -> Value:
        nonlocal room
        room -= 1
        if isinstance(node, Unresolved):
            return _unresolved(node, keys)
        if not isinstance(node, (dict, list)):
            return _scalar(node, keys)
        if room < 0 or len(keys) > MAX_NESTING:
            it.run.gap("limit", site, "the size of settings")
            return UnknownSetting(keys)
        if isinstance(node, list):
            return it.born(Items([convert(item, (*keys, at)) for at, item in enumerate(node)]))
        return it.born(Entries({key: convert(item, (*keys, key)) for key, item in node.items()}))

    return convert(tree, ())


def _unresolved(node: Unresolved, keys: Keys) -> Value:
    if node.pattern == "*":
        return UnknownSetting(keys)
    text = Unknown(key=Pattern(node.pattern, (SettingName(keys),)))
    text.pattern = node.pattern
    return text


def _scalar(node: object, keys: Keys) -> Value:
    value = node if node is None or isinstance(node, (str, int, float)) else str(node)  # such as a date
    return Const(value, soft=bool(keys) and isinstance(value, (str, bool)) and guess.picks_a_stage(keys))


def merge(it: Interpreter, target: Entries, other: Value, depth: int = 0) -> None:
    """Lay settings over others, group by group."""
    entries = other.attributes if isinstance(other, Instance) else other.entries if isinstance(other, Entries) else None
    if entries is None:
        soften(it, target)
        return
    for key, value in list(entries.items()):
        old = target.entries.get(key)
        if isinstance(old, Entries) and isinstance(value, Entries) and depth < MAX_NESTING:
            merge(it, old, value, depth + 1)
        else:
            it.run.state.store(target.entries, key, value)


def soften(it: Interpreter, settings: Entries) -> None:
    """After something unknown was laid over them, settings are only defaults."""
    groups = [settings]
    for group in groups:
        group.exact = False
        for key, value in list(group.entries.items()):
            if isinstance(value, Const):
                it.run.state.store(group.entries, key, Const(value.value, soft=True, path=value.path))
            elif isinstance(value, Entries) and value not in groups:
                groups.append(value)


def folders_up(folder: str, root: str) -> list[str]:
    folders = [folder]
    while len(folders[-1]) > len(root):
        folders.append(os.path.dirname(folders[-1]))
    return folders


def folders_above(it: Interpreter) -> list[str]:
    """The script's folder and those above it in the project: where it may be started."""
    return folders_up(it.modules.folder, it.modules.host.root)


def _find(it: Interpreter, path: str) -> str | None:
    paths = (os.path.normpath(os.path.join(folder, path.replace("\\", "/"))) for folder in folders_above(it))
    return next((each for each in paths if has_settings_suffix(each) and it.modules.host.settings(each)), None)


def read(run: Run, host: Host, path: str, site: Site) -> SettingsFile | None:
    """The file at an absolute path, or `None` if there is none. One that cannot be read is a gap too."""
    file = host.settings(path)
    if file is not None and file.problem:
        run.gap("settings-file", site, f"`{os.path.relpath(path, host.root)}`, since {file.problem}")
        return None
    return file


def _keys(it: Interpreter, path: str) -> set[str]:
    file = it.modules.host.settings(path)
    return set(map(str, file.tree)) if file and isinstance(file.tree, dict) else set()


def _mostly_among(keys: set[str], known: set[str]) -> bool:
    return 2 * len(keys & known) >= len(keys) > 0


def _beside(it: Interpreter, default: str) -> list[str]:
    """The files that an option may name in place of its default: those of the same shape in the same folder."""
    folder, suffix, keys = os.path.dirname(default), os.path.splitext(default)[1], _keys(it, default)
    near = [path for path in it.modules.host.settings_files() if os.path.dirname(path) == folder and path != default]
    return [path for path in near[:MAX_CANDIDATES] if path.endswith(suffix) and _mostly_among(keys, _keys(it, path))]


def _fitting(it: Interpreter, pattern: str, suffixes: tuple[str, ...], known: set[str]) -> list[str]:
    """The project's files that a path with unknown parts may name. Those with the most keys in the code come first."""
    host = it.modules.host
    tail = "*/" + re.sub(r"^(\*|\.+/|/)+", "", pattern.removeprefix(host.root)).replace("[", "[[]")
    tails = (tail, tail.replace("/", "/*", 1)) if pattern.startswith("*") else (tail,)
    paths = [
        path
        for path in host.settings_files()
        if path.endswith(suffixes)
        and any(fnmatchcase(path, each) for each in tails)
        and guess.holds_settings(os.path.relpath(path, host.root))
    ]
    paths.sort(key=lambda path: -len(os.path.commonpath([path, it.modules.folder])))
    if not known:
        documents = {it.document, *(site.document for site in it.run.calls)}
        known = {word for document in documents for word in re.findall(r"\w+", document.text)}
    shared = {path: len(_keys(it, path) & known) for path in paths[:MAX_CANDIDATES]}
    best = max(shared.values(), default=0)
    return sorted((path for path, count in shared.items() if 2 * count > best), key=lambda path: -shared[path])


def selected_tree(
    it: Interpreter, path: Value, suffixes: tuple[str, ...], site: Site, known: set[str] | None = None
) -> object:
    """The content of the file at a path, or `Unresolved`. If an option gives the path, any file that fits may be it.

    `known` holds the keys that such a file is expected to have.
    """
    text = text_of(path)
    found = _find(it, text) if text else None
    if isinstance(path, Const) and not path.soft:
        paths = [found] if found else []
    elif found:
        paths = [found, *_beside(it, found)]
    else:
        paths = _fitting(it, pattern_of(path) if text is None else "*", suffixes, known or set())
    if not paths:
        it.run.gap("setting", site, text or site.quote)
    trees = [file.tree for each in paths if (file := read(it.run, it.modules.host, each, site))]
    return trees[chosen(it.run, trees, site)] if trees else Unresolved()


def load(
    it: Interpreter,
    path: Value | None,
    suffixes: tuple[str, ...],
    site: Site,
    prepare: Callable[[object], object] = lambda tree: tree,
) -> Value:
    """The settings at a path. An open file, and the text read from one, stand for their path."""
    return to_value(it, prepare(selected_tree(it, path or NONE, suffixes, site)), site)


@emulates("{tomllib, tomli, toml, tomlkit}.{load, loads}")
def _load_toml(it: Interpreter, arguments: Arguments) -> Value:
    return load(it, argument(arguments, 0, "f"), (".toml",), arguments.site)


@emulates("json.{load, loads}")
def _load_json(it: Interpreter, arguments: Arguments) -> Value:
    """JSON is data, unless the file, or the variable that holds its path, is named as settings are."""
    path, site = argument(arguments, 0, "fp", "s") or NONE, arguments.site
    location = Location.of(path)
    if location and guess.holds_settings(_name_of(it, path)) and not locations.load(it.run, location, site):
        tree = selected_tree(it, path, (".json",), site)
        if isinstance(tree, dict):
            return to_value(it, tree, site)
    return dispatch.call_external(it.run, "json.load", arguments)


def _name_of(it: Interpreter, path: Value) -> str:
    """The known part of a path, or else the name of the option or parameter that gives it."""
    if isinstance(path, Data) and path.tentative:
        return " ".join(piece.source.name for piece in path.rows) + ".json"
    return pattern_of(path).removeprefix(it.modules.host.root)
