"""`splitlint audit`: look for leaks in the data itself."""

from __future__ import annotations

import codecs
import math
import os
from importlib.util import find_spec
from typing import TYPE_CHECKING, Any

import click

from splitlint.audit import AuditError, Request
from splitlint.audit.outputs import protect_inputs, require_groups_file
from splitlint.frontends.cli.errors import Failure, failing_on
from splitlint.frontends.cli.options import output_options, selection_options
from splitlint.frontends.cli.progress import progress_bar
from splitlint.frontends.cli.report import Output, exit_code, show
from splitlint.frontends.cli.terminal import emit
from splitlint.output import Report
from splitlint.output.text import printable

if TYPE_CHECKING:
    from splitlint.config import Overrides, Settings

_WITHOUT_SUMMARY = ("json", "gitlab", "sarif")
_EXTRA = ("polars", "numpy", "scipy", "rensa", "PIL", "imagehash")


def _coordinates(ctx: click.Context, param: click.Parameter, value: str | None) -> tuple[str, ...]:
    names = () if value is None else tuple(name.strip() for name in value.split(","))
    if value is not None and (len(names) != 2 or names[0].lower() == names[1].lower()):
        raise click.BadParameter("name two columns, the latitude first, as in `lat,lon`")
    return names


def _encoding(ctx: click.Context, param: click.Parameter, value: str) -> str:
    try:
        "text".encode(value)
    except LookupError as error:
        raise click.BadParameter(f"{value!r} is not a text encoding") from error
    return "utf8" if codecs.lookup(value).name == "utf-8" else value


@click.command("audit", short_help="Look for duplicates, shared groups and other leaks in the data itself.")
@click.argument("paths", metavar="TRAIN TEST [MORE]...", nargs=-1, required=True, type=click.Path(exists=True))
@click.option("--split-column", metavar="COL", help="Take one table, whose column COL names the side of each row.")
@click.option("--train-value", metavar="VALUE", help="The training side in that column.  [default: train]")
@click.option("--group", "groups", metavar="COL", multiple=True, help="Report entities on both sides. May be repeated.")
@click.option("--time", metavar="COL", help="Report training rows at or after the first held-out row.")
@click.option("--coordinates", metavar="LAT,LON", callback=_coordinates, help="Report points near a training point.")
@click.option("--radius", metavar="KM", type=click.FloatRange(min=0), help="What counts as near.")
@click.option("--target", metavar="COL", help="Report columns that predict this label, and unequal class shares.")
@click.option(
    "--text", "texts", metavar="COL", multiple=True, help="Find near-duplicates in COL.  [default: free-text columns]"
)
@click.option(
    "--similarity",
    metavar="SHARE",
    type=click.FloatRange(0.5, 1),
    default=Request._field_defaults["similarity"],
    show_default=True,
    help="How alike two texts must be.",
)
@click.option("--ignore-column", "ignored", metavar="COL", multiple=True, help="Leave COL out. May be repeated.")
@click.option("--date-format", metavar="FORMAT", help="How dates are spelled, such as %d/%m/%Y.")
@click.option("--encoding", metavar="NAME", default="utf8", callback=_encoding, help="Of text input.  [default: utf8]")
@click.option("--no-quotes", is_flag=True, help="Take quotation marks in CSV and TSV files as plain text.")
@click.option(
    "--write-groups",
    metavar="FILE",
    type=click.Path(dir_okay=False),
    help="Write a CSV file with one id per cluster of duplicates, near-duplicates and shared entities.",
)
@selection_options
@output_options
def command(overrides: Overrides, output: Output, write_groups: str | None, **options: Any) -> None:
    """Compare held-out data with the training data.

    TRAIN, TEST and MORE are CSV, TSV, Parquet or JSON files, or folders of Parquet, image or text files. Duplicates,
    near-duplicates and shared ids are always looked for; the other checks need a column, from an option or the config.
    """
    from splitlint.config import ConfigError

    request = Request(**options)
    _require_consistent(request)
    if missing := [module for module in _EXTRA if find_spec(module) is None]:
        raise Failure(
            f"`splitlint audit` needs the extra `splitlint[audit]` ({missing[0]} is missing). "
            'In a clone of splitlint, run: pip install ".[audit]"'
        )
    with failing_on(AuditError, ConfigError), progress_bar(output.quiet) as draw:
        for _, path in output.reports:
            protect_inputs("--report", path, request.paths)
        if write_groups:
            protect_inputs("--write-groups", write_groups, request.paths)
            require_groups_file(write_groups, [path for _, path in output.reports])
        settings = _settings(request.paths[0], overrides)

        from splitlint.audit.run import audit

        result = audit(
            request._replace(configured=settings.columns),
            lambda code: any(settings.enabled(code, path) for path in request.paths),
            lambda stage, done, total: draw(done, total, stage.capitalize()) if draw else None,
            write_groups,
        )
    findings = [finding for finding in result.findings if settings.shows(finding)]
    notes = [printable(f"{note[0].upper()}{note[1:]}.") for note in result.notes]
    show(Report(findings, result.files, notes=notes), output)
    if output.output_format in _WITHOUT_SUMMARY and not output.quiet:  # what was left unchecked must still show
        emit("".join(f"{note}\n" for note in notes), err=True)
    raise click.exceptions.Exit(exit_code(output, failed=any(map(settings.fails, findings))))


def _require_consistent(request: Request) -> None:
    if request.split_column is None and len(request.paths) < 2:
        raise click.UsageError("Give the training data and the held-out data, or one table with --split-column.")
    if request.split_column is not None and len(request.paths) > 1:
        raise click.UsageError("--split-column takes one table.")
    if request.train_value is not None and request.split_column is None:
        raise click.UsageError("--train-value needs --split-column.")
    if bool(request.coordinates) != (request.radius is not None):
        raise click.UsageError("--coordinates and --radius go together.")
    if request.radius is not None and math.isnan(request.radius):
        raise click.UsageError("--radius must be a number.")


def _settings(training: str, overrides: Overrides) -> Settings:
    """The config nearest to the data, or, since data often lies outside its project, to the current folder."""
    from splitlint.config import Configs

    configs = Configs(overrides)
    settings = configs.for_file(os.path.abspath(training))
    return configs.for_folder(os.getcwd()) if settings is configs.for_folder(os.sep) else settings
