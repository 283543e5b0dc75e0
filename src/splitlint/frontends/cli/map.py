"""`splitlint map`."""

from __future__ import annotations

from typing import TYPE_CHECKING

import click

from splitlint.frontends.cli.errors import Failure, failing_on
from splitlint.frontends.cli.options import color_option, map_options
from splitlint.frontends.cli.terminal import emit
from splitlint.output.map import FORMATS, render, report_of

if TYPE_CHECKING:
    from splitlint.check import Result
    from splitlint.config import Overrides


@click.command("map", short_help="Show each figure with its data, and the blind spots.")
@click.argument("paths", nargs=-1, type=click.Path(exists=True, readable=False))
@map_options
@click.option("--since", metavar="REF", help="Show only what passes a file that changed since this git ref.")
@click.option("--output-format", type=click.Choice(FORMATS), default="text", show_default=True, help="How to print.")
@color_option
@click.option("--no-cache", is_flag=True, help="Neither read nor write the cache.")
def command(
    paths: tuple[str, ...],
    overrides: Overrides,
    since: str | None,
    output_format: str,
    color: str | None,
    no_cache: bool,
) -> None:
    """Show what was followed in PATHS, and where the analysis was blind.

    Each evaluation is listed with its figures, its model, the rows that it was trained and scored on, the split, the
    learned steps and the findings. Exits with 0 whatever it finds, and with 2 if it could not do its job.
    """
    from splitlint.check import check
    from splitlint.config import ConfigError
    from splitlint.frontends.cli.progress import progress_bar
    from splitlint.runner.maps import BLIND_SPOT

    paths = paths or (".",)
    with failing_on(ConfigError), progress_bar(quiet=False) as progress:
        result = check(paths, overrides, cache=not no_cache, progress=progress)
    if since is not None:
        _keep_changed(result, since, paths, overrides)
    findings = [finding for finding in result.findings if finding.code != BLIND_SPOT]
    emit(render(output_format, report_of(result.map, findings, of_change=since is not None)), color or "auto")
    if result.crashed:
        raise Failure("the map is incomplete, since splitlint failed on a file")


def _keep_changed(result: Result, ref: str, paths: tuple[str, ...], overrides: Overrides) -> None:
    from splitlint.runner.maps import touching
    from splitlint.since import GitError, Since

    with failing_on(GitError):
        change = Since(ref, paths, overrides)
    changed = set(filter(change.touches, result.files))
    result.map = touching(result.map, changed)
    result.findings = [f for f in result.findings if changed & {f.span.path, *(stop.span.path for stop in f.related)}]
