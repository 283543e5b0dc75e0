"""Which input problems are only notes, because nothing that could hold a leak was lost."""

from __future__ import annotations

import os
import re

from splitlint.runner.reports import LocatedLeak
from splitlint.runner.workspace import Project
from splitlint.source import Source
from splitlint.source.scan import skeleton

UNREAD = ("SPL001", "SPL002", "SPL003")
_TEMPLATE_PATH = r"\{\{.*\}\}|\{%.*%\}"
_TEMPLATE_TAG = r"\{%[-+]?\s*[a-z]+\b|\{\{-?\s*[A-Za-z_][\w.]*\s*(?:[|(\[][^\n]*?)?-?\}\}|\$\{\w+\}|<%[=!\s]"
_DATA_LIBRARY = r"\b(?:import|from)[ \t]+(?:numpy|scipy|datasets|pyspark|jax|transformers|xarray|dask)\b"


def graded(report: LocatedLeak, project: Project) -> LocatedLeak:
    """The report as a note, if it is a problem in a project template or in a file with no sign of data or models."""
    leak = report.leak
    if leak.code not in UNREAD or leak.severity == "note":
        return report
    source = project.files.source(leak.place.path)
    if _is_template(source, project.root):
        advice = "this is a template; check the code that is made from it, or add it to `exclude`"
    elif not source.problems and not _concerns_data(source, project):
        advice = f"{leak.help}; it shows no sign of data or models"
    else:
        return report
    return report._replace(leak=leak._replace(severity="note", help=advice))


def _is_template(source: Source, root: str) -> bool:
    """Whether cookiecutter, Jinja or the like fills in its name or its code."""
    if re.search(_TEMPLATE_PATH, source.path.removeprefix(os.path.dirname(root))):
        return True
    return not source.interactive and re.search(_TEMPLATE_TAG, skeleton(source.text)) is not None


def _concerns_data(source: Source, project: Project) -> bool:
    """Strings and comments count too: after a stray quote, nobody knows what is code."""
    words = set(re.findall(r"\w+", source.text))
    return (
        not words.isdisjoint(project.words.signs | project.words.hints)
        or re.search(_DATA_LIBRARY, source.text) is not None
        or project.may_leak(source.path)
    )
