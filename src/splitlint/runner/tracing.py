"""What the analysis knows about the values on one line."""

from __future__ import annotations

import os

from splitlint.findings import Place, Related
from splitlint.runner.analysis import describe_values
from splitlint.runner.workspace import Workspace
from splitlint.source.statements import statement_lines

Values = list[tuple[str, list[Related | str]]]

_MOST_ENTRIES = 5


def trace_values(workspace: Workspace, path: str, cell: int | None, line: int) -> Values:
    """See `splitlint.check.trace_line`. Must run on the big stack."""
    source = workspace.files.source(path)
    watch = Place(path, *statement_lines(source, source.offset(cell, line, 1)))
    project = workspace.project(workspace.root_of(path))
    index = project.index
    importers = index.reaching([path]) & index.members - {path}
    views: dict[str, Values] = {}
    # Those that nothing imports come first: they are the ones that people run.
    for entry in sorted(importers, key=lambda entry: (index.is_imported(entry), entry)):
        values = describe_values(project, entry, watch)
        if values and not (views and index.is_imported(entry)) and values not in views.values():
            views[entry] = values
        if len(views) == _MOST_ENTRIES or (views and index.is_imported(entry)):
            break
    if not views:
        return describe_values(project, path, watch)
    return [
        (text, [f"when {os.path.relpath(entry, project.root)} runs", *lines])
        for entry, values in views.items()
        for text, lines in values
    ]
