"""Rewrites that change how a program looks and keep what it does.

Each outfit takes the parsed modules of a project, by relative path, and gives the text of the files that replace them.
"""

import ast
import json
from pathlib import PurePosixPath

IMPORTS = ast.Import, ast.ImportFrom
DEFINITIONS = ast.FunctionDef, ast.ClassDef
SCOPES = *DEFINITIONS, ast.Lambda, ast.ListComp, ast.SetComp, ast.DictComp, ast.GeneratorExp
NOTEBOOK_SIGNS = "# %%", "# Databricks notebook", "import marimo"


def nodes(trees, kinds):
    return [node for tree in trees for node in ast.walk(tree) if isinstance(node, kinds)]


def names(*trees):
    return {node.id for node in nodes(trees, ast.Name)}


def bound(*trees):
    """The names that this code binds in its own scope, apart from imports."""
    found = set()
    for node in trees:
        if isinstance(node, DEFINITIONS):
            found.add(node.name)
        elif isinstance(node, ast.arg):
            found.add(node.arg)
        elif isinstance(node, ast.Name) and isinstance(node.ctx, ast.Store):
            found.add(node.id)
        elif not isinstance(node, SCOPES):
            found |= bound(*ast.iter_child_nodes(node))
    return found


def imported(modules):
    """Every word of every import."""
    dotted = [alias.name for alias in nodes(modules.values(), ast.alias)]
    dotted += [node.module or "" for node in nodes(modules.values(), ast.ImportFrom)]
    calls = [node for node in nodes(modules.values(), ast.Call) if ast.unparse(node.func).endswith("import_module")]
    dotted += [node.value for node in nodes(calls, ast.Constant)]
    return {word for name in dotted for word in name.split(".")}


def scripts(modules):
    """The path, imports and other statements of each module that no other imports."""
    libraries = imported(modules) | {"__init__"}
    for path, tree in modules.items():
        if PurePosixPath(path).stem not in libraries:
            imports = [node for node in tree.body if isinstance(node, IMPORTS)]
            yield PurePosixPath(path), imports, [node for node in tree.body if node not in imports]


def text(*parts, indent=0):
    code = "\n".join(part if isinstance(part, str) else ast.unparse(part) for part in parts)
    return "".join(f"{' ' * indent}{line}\n" for line in code.splitlines())


def rename(trees, new):
    for node in nodes(trees, (ast.Name, ast.arg, *DEFINITIONS)):
        field = {ast.Name: "id", ast.arg: "arg"}.get(type(node), "name")
        setattr(node, field, new.get(getattr(node, field), getattr(node, field)))


def aliased_imports(modules):
    for path, tree in modules.items():
        if not path.endswith("__init__.py"):
            aliases = [alias for alias in nodes([tree], ast.alias) if alias.asname or alias.name.isidentifier()]
            new = {alias.asname or alias.name: f"lib{number}" for number, alias in enumerate(aliases)}
            for alias in aliases:
                alias.asname = new[alias.asname or alias.name]
            rename([tree], new)
    return {path: text(tree) for path, tree in modules.items()}


def neutral_names(modules):
    """Rename variables, parameters and functions, unless a keyword, an attribute or an import refers to them."""
    trees = list(modules.values())
    attributes = {node.attr for node in nodes(trees, ast.Attribute)}
    keywords = {node.arg for node in nodes(trees, ast.keyword)} | {node.value for node in nodes(trees, ast.Constant)}
    parameters = {node.arg for node in nodes(trees, ast.arg)}
    members = {name for node in nodes(trees, ast.ClassDef) for name in bound(*node.body)}
    exported = {name for tree in trees for name in bound(tree)} & attributes if len(trees) > 1 else set()
    kept = imported(modules) | members | exported | (parameters & keywords) | {"self", "cls", "__all__"}
    own = {name for scope in nodes(trees, (ast.Module, *SCOPES)) for name in bound(*ast.iter_child_nodes(scope))}
    rename(trees, {name: f"v{number}" for number, name in enumerate(sorted(own - kept))})
    return {path: text(tree) for path, tree in modules.items()}


def in_a_function(modules):
    call = 'if __name__ == "__main__":\n    everything()'
    return {
        str(path): text(*imports, "def everything():", text(*body, indent=4), call)
        for path, imports, body in scripts(modules)
    }


def as_a_notebook(modules):
    """One cell for each statement. A notebook has no `__file__`, so a script that needs it stays as it is."""
    changed = {}
    for path, imports, body in scripts(modules):
        if "__file__" not in names(*body):
            cells = [{"cell_type": "code", "metadata": {}, "source": text(node)} for node in imports + body]
            changed[str(path)] = None
            changed[str(path.with_suffix(".ipynb"))] = json.dumps({"cells": cells, "metadata": {}, "nbformat": 4})
    return changed


class Attributes(ast.NodeTransformer):
    """Turns each use of a script's variable into an attribute of `job`, unless an inner scope binds the name."""

    def __init__(self, variables):
        self.variables = variables

    def visit(self, node):
        if isinstance(node, ast.Name) and node.id in self.variables:
            return ast.Attribute(ast.Name("job", ast.Load()), node.id, node.ctx)
        if isinstance(node, SCOPES):
            return Attributes(self.variables - bound(*ast.iter_child_nodes(node))).generic_visit(node)
        return self.generic_visit(node)


def in_a_class(modules):
    """One method for each statement. The script's variables become attributes."""
    changed = {}
    for path, imports, body in scripts(modules):
        attributes, methods = Attributes(bound(*body)), []
        for number, node in enumerate(body):
            keep = [f"job.{node.name} = {node.name}"] if isinstance(node, DEFINITIONS) else []
            methods.append(text(f"def step{number}(job):", text(attributes.visit(node), *keep, indent=4), indent=4))
        calls = text(*(f"job.step{number}()" for number in range(len(body))), indent=8)
        changed[str(path)] = text(*imports, "class Job:", *methods, "    def run(job):", calls, "Job().run()")
    return changed


def in_a_second_module(modules):
    """One function in another module for each statement, with variables passed in and returned.

    Definitions stay, and so does a block that sets a variable which one of them may read.
    """
    changed = {}
    for path, imports, body in scripts(modules):
        module, functions, calls, known = f"{path.stem}_steps", [], [], set()
        shared = names(*(node for node in body if isinstance(node, DEFINITIONS)))
        for number, node in enumerate(body):
            sets_shared = hasattr(node, "body") and bound(node) & shared
            if isinstance(node, DEFINITIONS) or sets_shared or "__name__" in names(node):
                calls.append(node)
            else:
                call = f"step{number}({', '.join(sorted(names(node) & known))})"
                results = ", ".join(sorted(bound(node)))
                functions += [f"def {call}:", text(node, f"return {results}", indent=4)]
                calls.append(f"{results} = {module}.{call}" if results else f"{module}.{call}")
            known |= bound(node)
        changed[str(path)] = text(*imports, f"import {module}", *calls)
        changed[str(path.with_stem(module))] = text(*imports, *functions)
    return changed


def swapped_arms(modules):
    """Negate every test, and swap its arms."""
    for node in nodes(modules.values(), (ast.If, ast.IfExp)):
        node.test = ast.UnaryOp(ast.Not(), node.test)
        node.body, node.orelse = node.orelse or [ast.Pass()], node.body
    return {path: text(tree) for path, tree in modules.items()}


def reordered_dicts(modules):
    """Reverse each dict with constant keys, unless the program goes through a dict, where order means something."""
    walked = {node.attr for node in nodes(modules.values(), ast.Attribute)} & {"items", "values", "keys"}
    for node in nodes(modules.values(), ast.Dict) if not walked else ():
        if all(isinstance(key, ast.Constant) for key in node.keys):
            node.keys, node.values = node.keys[::-1], node.values[::-1]
    return {path: text(tree) for path, tree in modules.items()}


def literals_in_settings(modules):
    """Each literal that a script passes to a call is read from one dict instead."""
    changed = {}
    for path, imports, body in scripts(modules):
        settings = {}

        def moved(node, settings=settings):
            if not isinstance(node, ast.Constant) or node.value is Ellipsis:
                return node
            settings[key := f"item{len(settings)}"] = node.value
            return ast.Subscript(ast.Name("SETTINGS", ast.Load()), ast.Constant(key), ast.Load())

        for call in nodes(body, ast.Call):
            call.args = list(map(moved, call.args))
            for keyword in call.keywords:
                keyword.value = moved(keyword.value)
        changed[str(path)] = text(*imports, f"SETTINGS = {settings!r}", *body)
    return changed


OUTFITS = (
    aliased_imports,
    neutral_names,
    in_a_function,
    as_a_notebook,
    in_a_class,
    in_a_second_module,
    swapped_arms,
    reordered_dicts,
    literals_in_settings,
)
MOVING = {in_a_function, as_a_notebook, in_a_class, in_a_second_module}


def is_plain(files):
    """Whether the project has only ordinary modules. One with notebooks is dressed already."""
    return not any(name.endswith(".ipynb") or code.startswith(NOTEBOOK_SIGNS) for name, code in files.items())


def dress(files, outfit):
    """The files of a project after the rewrite."""
    modules = {name: ast.parse(code) for name, code in files.items() if name.endswith(".py")}
    return {name: code for name, code in (files | outfit(modules)).items() if code is not None}
