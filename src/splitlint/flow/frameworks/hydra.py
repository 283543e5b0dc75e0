"""Hydra: defaults lists and config groups, `instantiate`, and sweepers that search by what `main` returns."""

from __future__ import annotations

import os
import posixpath
import re
from collections.abc import Iterator, Mapping
from typing import NamedTuple

from splitlint.domain.objects import Partial
from splitlint.domain.site import Site
from splitlint.domain.values import Const, Entries, Items, Unknown, Value, flag_of, text_of
from splitlint.flow.effects import dispatch
from splitlint.flow.effects.call import Arguments
from splitlint.flow.effects.unknown import unknown_call
from splitlint.flow.frameworks.omegaconf import resolved
from splitlint.flow.interpreter.calls import call_value
from splitlint.flow.interpreter.extensions import Callback, argument, decorator, emulates, state_of
from splitlint.flow.interpreter.iteration import known_items
from splitlint.flow.interpreter.machine import Interpreter
from splitlint.flow.stdlib.commands import Command, word_value
from splitlint.flow.stdlib.importlib import locate, located
from splitlint.flow.stdlib.settings import MAX_CANDIDATES, YAML, folders_above, read, to_value
from splitlint.flow.stdlib.variants import chosen
from splitlint.guesses import settings as guess
from splitlint.library.entry import parse_entry
from splitlint.source.settings import MAX_NESTING, Unresolved

MAX_FILES = 100  # in one composition
_SEARCHING_SWEEPERS = re.compile(r"optuna|nevergrad|\bax\b|ax_sweeper|smac", re.IGNORECASE)

Tree = dict[object, object]


class Default(NamedTuple):
    """One item of a defaults list. A plain file has no `group`."""

    group: str
    option: object
    package: str | None
    overrides: bool


def _defaults(tree: Tree, parent: str) -> Iterator[Default]:
    items = tree.get("defaults")
    for item in items if isinstance(items, list) else ():
        for key, option in item.items() if isinstance(item, dict) else [(item, None)]:
            *keywords, spec = str(key).split() or [""]
            name, at, package = spec.partition("@")
            path = name if name == "_self_" else posixpath.normpath(posixpath.join(parent, name)).lstrip("/")
            group, option = (path, option) if isinstance(item, dict) else ("", path)
            yield Default(group, option, package if at else None, "override" in keywords)


def _laid_over(base: object, other: object) -> object:
    if not isinstance(base, dict) or not isinstance(other, dict):
        return other
    return base | {key: _laid_over(base.get(key), value) for key, value in other.items()}


def _nested(package: list[str], tree: object) -> object:
    for key in reversed(package[:MAX_NESTING]):
        tree = {key: tree}
    return tree


def _package(spec: str, parent: list[str], group: str) -> list[str]:
    words = spec.replace("_group_", "_global_." + group.replace("/", ".")).split(".")
    return [*([] if "_global_" in words else parent), *(word for word in words if word and word != "_global_")]


class Composition:
    """The settings of one run. `chosen` holds the option of each group, where that is not its default."""

    def __init__(self, it: Interpreter, folder: str, name: str, options: Mapping[str, object], site: Site) -> None:
        self._it, self._folder, self._site = it, folder, site
        self.chosen = dict(options)
        self.groups: dict[str, object] = {}
        for _ in range(2):  # an `override` may come after the item that it changes
            self._room = MAX_FILES
            self.tree = self._include(name, [], None, ()) or {}

    def _include(self, name: str, package: list[str], spec: str | None, open_files: tuple[str, ...]) -> object:
        self._room -= 1
        if name in open_files or self._room < 0:
            self._it.run.gap(
                "settings-file", self._site, f"`{name}`, since defaults lists go in a circle or are too long"
            )
            return None
        path = os.path.normpath(os.path.join(self._folder, name if name.endswith(YAML) else f"{name}.yaml"))
        file = read(self._it.run, self._it.modules.host, path, self._site)
        if file is None:
            return None
        group = posixpath.dirname(name)
        if spec is None and (heading := re.search(r"@package\s+(\S+)", file.heading)):
            package = _package(heading[1], [], group)
        own = file.tree if isinstance(file.tree, dict) else {}
        content = _nested(package, {key: value for key, value in own.items() if key != "defaults"})
        defaults = list(_defaults(own, group))
        tree: object = {}
        for default in defaults:
            parts = (
                [content] if default.option == "_self_" else self._parts(default, group, package, (*open_files, name))
            )
            for part in parts:
                tree = _laid_over(tree, part)
        return tree if any(default.option == "_self_" for default in defaults) else _laid_over(tree, content)

    def _parts(self, default: Default, parent: str, package: list[str], open_files: tuple[str, ...]) -> list[object]:
        if default.overrides:
            self.chosen.setdefault(default.group, default.option)
            return []
        option = self.chosen.get(default.group, default.option) if default.group else default.option
        group = default.group or posixpath.dirname(str(option))
        if default.group:
            self.groups[group] = option
        relative = "" if group == parent else group.removeprefix(f"{parent}/").replace("/", ".")
        inner = _package(relative if default.package is None else default.package, package, group)
        parts = []
        for each in option if isinstance(option, list) else [] if option is None else [option]:
            part = self._include(posixpath.join(default.group, str(each)), inner, default.package, open_files)
            if part is None and not group.startswith("hydra"):
                self._it.run.gap("setting", self._site, f"{group}: {each}")
                part = _nested(inner, Unresolved()) if inner != package else None
            parts.append(part or {})
        return parts

    @property
    def searches(self) -> bool:
        sweeper = self.chosen.get("hydra/sweeper") or self.groups.get("hydra/sweeper")
        return _SEARCHING_SWEEPERS.search(str(sweeper)) is not None


def _settings(it: Interpreter, run: Composition, site: Site) -> Value:
    return to_value(it, resolved(run.tree or Unresolved()), site)


def _options(it: Interpreter, folder: str) -> list[str]:
    paths = [path for path in it.modules.host.settings_files() if os.path.dirname(path) == folder]
    return [os.path.basename(path).removesuffix(".yaml") for path in paths if path.endswith(YAML)][:MAX_CANDIDATES]


def _compositions(it: Interpreter, folder: str, name: str | None, words: list[str], site: Site) -> list[Composition]:
    """The run that the words select, and those that one other option of one group gives."""
    given = dict(word.lstrip("+").split("=", 1) for word in words if "=" in word)
    name = given.pop("--config-name", name)
    first = Composition(it, folder, name or "config", given, site)
    if not first.tree:
        it.run.gap("setting", site, name or site.quote)
        return [Composition(it, folder, other, given, site) for other in _options(it, folder)] or [first]
    for key, text in given.items():
        if key not in first.groups:
            first.tree = _laid_over(first.tree, _nested(key.split("."), _scalar(text)))
    others = [
        (group, option)
        for group, current in first.groups.items()
        if not given and (guess.may_change_data(group) or guess.sets_a_search(group))
        for option in _options(it, os.path.join(folder, group))
        if option != str(current).removesuffix(".yaml")
    ]
    others.sort(key=lambda other: (not guess.sets_a_search(other[0]), "model" in other[0]))
    if len(others) > MAX_CANDIDATES:
        it.run.gap("limit", site, f"more than {MAX_CANDIDATES} options of config groups")
    return [first, *(Composition(it, folder, name or "config", dict([each]), site) for each in others[:MAX_CANDIDATES])]


def _scalar(text: str) -> object:
    word = word_value(text)
    return {"true": True, "false": False, "null": None}.get(
        text.lower(), word.value if isinstance(word, Const) else Unresolved()
    )


def _folder(it: Interpreter, path: Value | None) -> str:
    """`config_path` is relative to the file that names it."""
    text = text_of(path)
    folder = os.path.normpath(os.path.join(os.path.dirname(it.document.path), text or "."))
    if text is not None or path is None:
        return folder
    folders = (os.path.join(above, name) for above in folders_above(it) for name in ("conf", "configs", "config"))
    return next((each for each in folders if _options(it, each)), folder)


class Application(Command):
    """A function under `@hydra.main`."""

    __slots__ = ("config", "folder")

    def __init__(self, function: Value, folder: str, config: str | None) -> None:
        super().__init__(function)
        self.folder = folder
        self.config = config

    def call(self, it: Interpreter, arguments: Arguments) -> Value:
        if arguments.args:
            return call_value(it, self.function or Unknown(), arguments, None)
        return super().call(it, arguments)

    def invoke(self, it: Interpreter, values: dict[str, Value], site: Site) -> Value:
        runs = _compositions(it, self.folder, self.config, list(it.command), site)
        run = runs[chosen(it.run, [{"searches": run.searches, "tree": run.tree} for run in runs], site)]
        main = Partial(self.function or Unknown(), [_settings(it, run, site)], {}, site)
        if run.searches:
            _search(it, main, site)
        else:
            it.run.machine.invoke(main, [], site)
        return Unknown()


def _search(it: Interpreter, main: Value, site: Site) -> None:
    objective = Callback(lambda _: it.run.machine.invoke(main, [], site))
    arguments = Arguments(site, [objective])
    arguments.sites[0] = site
    dispatch.apply_entry(it.run, "hydra.main", parse_entry("hydra.main", "optimises", "hydra"), arguments)


@emulates("hydra.main")
def _main(it: Interpreter, arguments: Arguments) -> Value:
    path, name = argument(arguments, 0, "config_path"), text_of(argument(arguments, 1, "config_name"))
    folder = _folder(it, path)
    if folder.endswith(YAML):  # before Hydra 1.0, the path named the file
        folder, name = os.path.split(folder)

    def declare(function: Value) -> Value:
        application = Application(function, folder, name)
        application.start_later(it, arguments.site)
        return application

    return decorator(declare)


class Initialised:
    folder = ""


@emulates("{hydra, hydra.experimental}.{initialize, initialize_config_dir}")
def _initialize(it: Interpreter, arguments: Arguments) -> Value:
    state_of(it, Initialised).folder = _folder(it, argument(arguments, 0, "config_path", "config_dir"))
    return Unknown()


@emulates("{hydra, hydra.experimental}.compose")
def _compose(it: Interpreter, arguments: Arguments) -> Value:
    folder = state_of(it, Initialised).folder or _folder(it, Unknown())
    words = [text_of(word) or "" for word in known_items(argument(arguments, 1, "overrides") or Items([])) or ()]
    runs = _compositions(it, folder, text_of(argument(arguments, 0, "config_name")), words, arguments.site)
    return _settings(it, runs[0], arguments.site)


@emulates("hydra.utils.{instantiate, call}")
def _instantiate(it: Interpreter, arguments: Arguments, within: tuple[Value, ...] = ()) -> Value:
    node, site = argument(arguments, 0, "config"), arguments.site
    if not isinstance(node, (Items, Entries)) or node in within:
        it.run.gap("factory", site, site.quote)
        return unknown_call(it.run, site.quote, arguments)

    def built(value: Value) -> Value:
        is_group = isinstance(value, (Items, Entries))
        return _instantiate(it, Arguments(site, [value]), (*within, node)) if is_group else value

    if isinstance(node, Items):
        return Items([built(item) for item in node.items], node.kind, node.exact)
    given = {str(key): value for key, value in node.entries.items()} | arguments.kwargs
    special = {key: given.pop(key) for key in list(given) if re.fullmatch(r"_[a-z]+_", key)}
    if flag_of(special.get("_recursive_", Const(True))):
        given = {key: value if key in arguments.kwargs else built(value) for key, value in given.items()}
    if "_target_" not in special:
        return Entries(dict(given.items()), node.exact)
    target = locate(it, special["_target_"], site)
    args = arguments.args[1:] or known_items(built(special.get("_args_", Items([])))) or []
    if flag_of(special.get("_partial_")):
        return Partial(target, args, given, site)
    return it.run.machine.evaluate(target, args, site, given)


emulates("hydra.utils.{get_class, get_method, get_object}")(located)
emulates("hydra.utils.get_original_cwd")(lambda it, arguments: Const(".", path=True))
emulates("hydra.utils.to_absolute_path")(lambda it, arguments: argument(arguments, 0, "path") or Unknown())
