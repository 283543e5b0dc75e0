"""Import a name that a fix needs."""

from __future__ import annotations

from splitlint.fixes.edit.draft import LINE_LENGTH, Draft, Patch
from splitlint.syntax import nodes as n


def imported(draft: Draft, module: str, name: str, user: n.Node, instead_of: n.Expr | None = None) -> str:
    """How to spell `module.name` at a place. The import is added if it is missing.

    If the fix removes the only use of the name `instead_of`, the new one takes its place in the import.
    """
    code = draft.code
    bindings = [write.statement for write in code.writes(name, user.start)]
    is_only_import = bool(bindings) and all(_imports_from(found, module) for found in bindings)
    if is_only_import and any(code.runs_before(found, user.start) for found in bindings):
        return name
    package = module.partition(".")[0]
    prefix = package.title() if name[0].isupper() else f"{package}_"
    wanted = prefix + name if code.mentions(name) else name
    spelling = name if is_only_import else draft.names.fresh(wanted, module)
    clause = name if spelling == name else f"{name} as {spelling}"
    if isinstance(instead_of, n.Name) and (unused := _only_import(draft, instead_of, module)):
        draft.replace(unused, clause)
        return spelling
    imports = (found for found in code.between(0, user.start) if isinstance(found, n.Import | n.ImportFrom))
    earlier = [found for found in imports if code.runs_before(found, user.start)]
    same = [found for found in earlier if _imports_from(found, module) and code.text(found)[-1] not in ")*"]
    if same and len(code.text(same[-1]) + clause) < LINE_LENGTH:
        draft.patches.append(Patch(same[-1].end, same[-1].end, f", {clause}"))
    elif earlier:
        kin = [found for found in earlier if isinstance(found, n.ImportFrom) and found.module.startswith(package)]
        lower = [found for found in kin if found.module <= module]
        draft.insert_after((lower or kin or earlier)[-1], [f"from {module} import {clause}"])
    else:
        draft.insert_above(code.around(user.start)[-1], [f"from {module} import {clause}"])
    return spelling


def _imports_from(statement: n.Stmt, module: str) -> bool:
    return isinstance(statement, n.ImportFrom) and statement.module == module and not statement.level


def _only_import(draft: Draft, name: n.Name, module: str) -> n.Name | None:
    """Where a name is imported from a module, if it has no other use."""
    code, mentions = draft.code, draft.code.mentions(name.id)
    statement = code.definition(name) if len(mentions) == 2 and name.id not in code.outside else None
    is_plain = isinstance(statement, n.ImportFrom) and statement.module == module and (name.id, None) in statement.names
    return mentions[0] if is_plain else None
