"""Imports. A module of the project runs when one of its names is first used."""

from __future__ import annotations

import os
from collections.abc import Iterator
from contextlib import contextmanager

from splitlint.domain.alternatives import Alternative, Either
from splitlint.domain.objects import External
from splitlint.domain.site import Site
from splitlint.domain.values import Const, Value
from splitlint.flow.effects.storage.paths import pattern_of
from splitlint.flow.host import Host
from splitlint.flow.interpreter.definitions import Imported, UserModule
from splitlint.flow.interpreter.machine import Interpreter, Signal, evaluates
from splitlint.flow.interpreter.mixups import mixups_in
from splitlint.flow.interpreter.on_demand import outline_of
from splitlint.flow.join import join
from splitlint.guesses import registries as guess
from splitlint.syntax import nodes


class Modules:
    """The modules of one process."""

    def __init__(self, it: Interpreter, host: Host, main: UserModule) -> None:
        self.it = it
        self.host = host
        self.folder = os.path.dirname(main.path)
        self.search = [self.folder]
        self.loaded = {main.path: main}
        self.running: set[str] = {main.path}
        self.importing = 0  # how many imports are under way
        self._has_registry = False
        self._undefined: dict[UserModule, tuple[nodes.Module, dict[str, list[nodes.Stmt]]]] = {}
        self._have_run: set[nodes.Stmt] = set()

    def add_search_path(self, folder: Value) -> None:
        """A start that is not known, such as `sys.path[0]`, is taken for the script's folder or the project's."""
        if "*" not in (text := pattern_of(folder).removeprefix("*/")):
            self.search += [os.path.normpath(os.path.join(base, text)) for base in (self.folder, self.host.root)]

    def find(self, name: str, level: int, importer: str, known_as: str) -> UserModule | None:
        if not level and self.it.run.library.is_never_local(name):
            return None
        path = self.host.find_module(name, level, importer, tuple(self.search))
        if path is None or (path == importer and not level):  # a script named after the library that it imports
            return None
        return self.loaded.setdefault(path, UserModule(path, known_as))

    def start(self, module: UserModule, name: str | None = None) -> None:
        if module.started:
            return
        module.started = True
        module.scope.variables.update({"__name__": Const(name or module.name), "__file__": Const(module.path)})
        document = self.host.load(module.path) if module.path.endswith((".py", ".ipynb")) or name else None
        if document is None:
            return
        self.it.run.trace.sides.mixups += mixups_in(document)
        if name is not None:
            with self._on_its_own(is_import=False):
                self.it.run_module(document, module.scope)
        elif self.it.skimming.skims(module.path):
            self._import_on_demand(module, document)
        else:
            self._import(module, document)

    def _import(self, module: UserModule, document: nodes.Module) -> None:
        with self._on_its_own(is_import=True):
            self.it.run_module(document, module.scope)
            self._has_registry |= guess.makes_a_registry(document.text)
            if self._has_registry and self.importing == 1:
                self._fill_registries()

    def _import_on_demand(self, module: UserModule, document: nodes.Module) -> None:
        """Each name stands for itself as an import, until `_define` has run the statements that set it."""
        outline = outline_of(document)
        self.it.allow_steps_for(document)
        self._undefined[module] = document, dict(outline.by_name)
        module.scope.variables.update({name: Imported(module, name) for name in outline.by_name})
        for statement in outline.at_once:
            self._run_once(module, document, statement)

    def _define(self, module: UserModule, name: str) -> None:
        document, undefined = self._undefined[module]
        for statement in undefined.pop(name, ()):
            self._run_once(module, document, statement)
        _forget_placeholder(module, name)

    def _run_once(self, module: UserModule, document: nodes.Module, statement: nodes.Stmt) -> None:
        if statement not in self._have_run:
            self._have_run.add(statement)
            with self._on_its_own(is_import=True):
                self.it.run_statements(document, module.scope, [statement])

    @contextmanager
    def _on_its_own(self, is_import: bool) -> Iterator[None]:
        """A module's code runs outside the branches, loops and calls of whatever first needs it."""
        it, run = self.it, self.it.run
        outer = it.unrolled, run.iterations, run.branch, run.calls, run.condition
        it.unrolled, run.iterations, run.branch, run.calls, run.condition = 1, (), (), (), frozenset()
        self.importing += is_import
        try:
            with run.state.for_good(), it.skimming.importing():
                yield
        finally:
            self.importing -= is_import
            it.unrolled, run.iterations, run.branch, run.calls, run.condition = outer

    def _fill_registries(self) -> None:
        """Run the modules that are imported only so that they register something, and the packages that do that."""
        seen: set[str] = set()
        while waiting := [module for path, module in self.loaded.items() if path not in seen]:
            for module in waiting:
                seen.add(module.path)
                package = os.path.join(os.path.dirname(module.path), "__init__.py")
                if package not in self.loaded and self.host.load(package):
                    self.loaded[package] = UserModule(package, module.name.rpartition(".")[0])
                document = self.host.load(module.path) if module.path.endswith(".py") else None
                if document and (module.path == package or guess.registers(document.text)):
                    self.start(module)
                for value in list(module.scope.variables.values()):
                    if isinstance(value, Imported) and value.module.path.endswith("__init__.py"):
                        self.find(value.name, 1, value.module.path, f"{value.module.name}.{value.name}")

    def member(self, module: UserModule, name: str) -> Value | None:
        self.start(module)
        if module in self._undefined:
            self._define(module, name)
        value = module.scope.variables.get(name)
        found = value and self.resolved(value)
        if found is not None or (module.path.endswith(".py") and not module.path.endswith("__init__.py")):
            return found
        inside = module.path if module.path.endswith(".py") else os.path.join(module.path, "__init__.py")
        return self.find(name, 1, inside, f"{module.name}.{name}")

    def resolved(self, value: Value) -> Value | None:
        """The value, or each of its alternatives, once the modules that it is imported from have run."""
        if isinstance(value, Imported):
            return self._resolve(value)
        if not isinstance(value, Either) or not any(isinstance(each, Imported) for _, each in value.alternatives):
            return value
        found = [Alternative(guard, real) for guard, each in value.alternatives if (real := self.resolved(each))]
        return join(self.it.run, found, Site(self.it.document, 0, 0)) if found else None

    def _resolve(self, imported: Imported) -> Value | None:
        if imported.resolving:
            return None
        imported.resolving = True
        try:
            return self.member(imported.module, imported.name)
        finally:
            imported.resolving = False


def _forget_placeholder(module: UserModule, name: str) -> None:
    """For a name that its statements did not bind after all."""
    value = module.scope.variables.get(name)
    if isinstance(value, Imported) and (value.module, value.name) == (module, name):
        del module.scope.variables[name]


@evaluates(nodes.Import)
def _import(it: Interpreter, node: nodes.Import) -> Signal:
    for dotted, alias in node.names:
        name = dotted if alias else dotted.partition(".")[0]
        module = it.modules.find(name, 0, it.document.path, name)
        if module is not None and name != dotted and it.modules.find(dotted, 0, it.document.path, dotted) is None:
            module = None
        it.run.state.store(it.scope.variables, alias or name, module or External(name))
    return None


@evaluates(nodes.ImportFrom)
def _import_from(it: Interpreter, node: nodes.ImportFrom) -> Signal:
    package = it.scope.module.name.split(".")[: -node.level or None] if node.level else []
    if node.level and it.document.path.endswith("__init__.py"):
        package = it.scope.module.name.split(".")[: 1 - node.level or None]
    known_as = ".".join(filter(None, [*package, node.module]))
    module = it.modules.find(node.module, node.level, it.document.path, known_as)
    for name, alias in node.names:
        if name != "*":
            it.run.state.store(
                it.scope.variables, alias or name, Imported(module, name) if module else External(f"{known_as}.{name}")
            )
        elif module is None:
            it.scope.module.stars.append(it.run.library.canonical(known_as))
        else:
            it.modules.start(module)
            it.scope.module.stars += [star for star in module.stars if star not in it.scope.module.stars]
            for key, value in list(module.scope.variables.items()):
                if not str(key).startswith("_"):
                    it.run.state.store(it.scope.variables, key, value)
    return None


@evaluates(nodes.RunMagic)
def _run(it: Interpreter, node: nodes.RunMagic) -> Signal:
    modules = it.modules
    folders = (os.path.dirname(it.document.path), modules.host.root)
    for path in (os.path.normpath(os.path.join(f, node.path + end)) for f in folders for end in ("", ".py", ".ipynb")):
        if path not in modules.running and path.endswith((".py", ".ipynb")) and (document := modules.host.load(path)):
            modules.running.add(path)
            try:
                it.run_module(document, it.scope)
            finally:
                modules.running.discard(path)
            break
    return None
