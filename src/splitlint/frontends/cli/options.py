"""Options that several commands share. Each decorator hands the command one object in place of its options."""

from __future__ import annotations

from collections.abc import Callable, Sequence
from functools import wraps
from typing import TYPE_CHECKING, Any

import click

from splitlint.findings import CONFIDENCES, SEVERITIES
from splitlint.frontends.cli.report import Output
from splitlint.output import FORMATS

if TYPE_CHECKING:
    from splitlint.config import Overrides

_Command = Callable[..., Any]
_Decorator = Callable[[_Command], _Command]

_INPUTS = {
    "code": (".py", ".ipynb", ".qmd", ".rmd"),
    "a config": (".toml",),
    "data": (".csv", ".tsv", ".parquet", ".pq", ".jsonl", ".ndjson", ".gz", ".bz2", ".xz"),
}


def _list_option(name: str, metavar: str, text: str) -> _Decorator:
    """An option that takes a comma-separated list, may be repeated, and is `None` when absent."""

    def split(ctx: click.Context, param: click.Parameter, values: Sequence[str]) -> tuple[str, ...] | None:
        items = (item.strip() for value in values for item in value.split(","))
        given = tuple(item for item in items if item)
        if values and not given and name == "--select":  # an unset shell variable must not pass every check
            raise click.BadParameter("it names no rule, so no leak would be reported")
        return given if values else None

    return click.option(name, metavar=metavar, multiple=True, callback=split, help=text)


def _bundle(name: str, build: Callable[..., object], **options: _Decorator) -> _Decorator:
    """Add `options`, and pass those that the user gave to the command as the one argument `name`."""

    def decorate(command: _Command) -> _Command:
        @wraps(command)
        def bundled(**arguments: Any) -> Any:
            given = {key: value for key in options if (value := arguments.pop(key)) is not None}
            return command(**arguments, **{name: build(**given)})

        decorated: _Command = bundled
        for option in reversed(options.values()):
            decorated = option(decorated)
        return decorated

    return decorate


def _overrides(**given: Any) -> Overrides:
    from splitlint.config import Overrides

    return Overrides(**given)


def _output(**given: Any) -> Output:
    output = Output(**given)
    if output.statistics and output.output_format not in ("full", "concise", "json"):
        raise click.UsageError(f"--statistics prints text or JSON, not {output.output_format}")
    return output


def _spare_inputs(ctx: click.Context, param: click.Parameter, reports: Sequence[tuple[str, str]]) -> object:
    """`--report json train.py` is a forgotten file name, not a wish to overwrite the script."""
    for _, path in reports:
        for kind, suffixes in _INPUTS.items():
            if path.lower().endswith(suffixes):
                raise click.BadParameter(f"{path!r} is {kind}; name a file for the report after the format")
    return reports


_CONFIG = click.option(
    "--config",
    type=click.Path(exists=True, dir_okay=False, resolve_path=True),
    help="Use this pyproject.toml or splitlint.toml for every file, not the nearest one.",
)
_SELECTION = {
    "select": _list_option("--select", "CODES", "Report only these codes or prefixes, such as SPL1,SPL301."),
    "extend_select": _list_option("--extend-select", "CODES", "Report these as well."),
    "ignore": _list_option("--ignore", "CODES", "Do not report these."),
    "min_confidence": click.option(
        "--min-confidence", type=click.Choice(CONFIDENCES), help="Hide findings less sure than this.  [default: medium]"
    ),
    "fail_on": click.option(
        "--fail-on", type=click.Choice(SEVERITIES), help="Exit with 1 from this severity up.  [default: warning]"
    ),
    "config": _CONFIG,
}

color_option = click.option(
    "--color", type=click.Choice(("auto", "always", "never")), help="When to use colour.  [default: auto]"
)

_FILES = {
    "exclude": _list_option("--exclude", "GLOBS", "Skip these files and folders."),
    "force_exclude": click.option(
        "--force-exclude/--no-force-exclude", default=None, help="Skip excluded files even when they are named."
    ),
}

# These pass `overrides: Overrides`.
config_option = _bundle("overrides", _overrides, config=_CONFIG)
selection_options = _bundle("overrides", _overrides, **_SELECTION)
file_and_selection_options = _bundle("overrides", _overrides, **_SELECTION, **_FILES)
map_options = _bundle(
    "overrides", _overrides, **{key: _SELECTION[key] for key in _SELECTION if key != "fail_on"}, **_FILES
)

# Passes `output: Output`.
output_options = _bundle(
    "output",
    _output,
    output_format=click.option(
        "--output-format", type=click.Choice(FORMATS), help="How to print findings.  [default: full]"
    ),
    reports=click.option(
        "--report",
        "reports",
        type=(click.Choice(FORMATS), click.Path(dir_okay=False, writable=True)),
        multiple=True,
        callback=_spare_inputs,
        metavar="FORMAT FILE",
        help="Also write the findings to FILE in FORMAT. May be repeated.",
    ),
    statistics=click.option("--statistics", is_flag=True, help="Print a count per rule in place of the findings."),
    color=color_option,
    quiet=click.option("-q", "--quiet", is_flag=True, help="Print findings only: no summary and no progress bar."),
    exit_zero=click.option("--exit-zero", is_flag=True, help="Exit with 0 even when there are findings."),
)
