"""`splitlint check`: its options. The work is in `checking`, so that `--help` does not import it."""

from __future__ import annotations

from typing import TYPE_CHECKING

import click

from splitlint.frontends.cli.errors import failing_on
from splitlint.frontends.cli.options import file_and_selection_options, output_options
from splitlint.frontends.cli.report import Output

if TYPE_CHECKING:
    from splitlint.config import Overrides


@click.command("check", short_help="Find leaks in scripts, notebooks and folders.")
@click.argument("paths", nargs=-1, type=click.Path(readable=False, allow_dash=True))
@file_and_selection_options
@click.option("--stdin-filename", metavar="PATH", help="Read standard input as if it were this file.")
@click.option("--since", metavar="REF", help="Report only what was introduced since the branch left this git ref.")
@click.option("--baseline", type=click.Path(dir_okay=False), help="Do not report the findings listed in this file.")
@click.option("--write-baseline", is_flag=True, help="Accept today's findings: write them to the baseline.")
@click.option("--no-baseline", is_flag=True, help="Report the findings in the config's baseline too.")
@click.option("--diff", is_flag=True, help="Print what --fix, or --add-ignore, would change. Writes nothing.")
@click.option("--fix", is_flag=True, help="Mend the leaks that have a verified fix. Your scores will change.")
@click.option("--add-ignore", is_flag=True, help="Write `# splitlint: ignore[CODE]` at each leak.")
@output_options
@click.option("--no-cache", is_flag=True, help="Neither read nor write the cache.")
@click.pass_context
def command(
    ctx: click.Context,
    paths: tuple[str, ...],
    overrides: Overrides,
    stdin_filename: str | None,
    since: str | None,
    baseline: str | None,
    write_baseline: bool,
    no_baseline: bool,
    diff: bool,
    fix: bool,
    add_ignore: bool,
    output: Output,
    no_cache: bool,
) -> None:
    """Find data leakage in PATHS: scripts, notebooks and folders. The default is `.`, and `-` is standard input.

    Exits with 0 when clean, 1 on findings, and 2 when the check itself failed.
    """
    if no_baseline and (write_baseline or baseline is not None):
        ctx.fail("--no-baseline cannot be combined with --baseline or --write-baseline")
    if baseline == "":
        ctx.fail("--baseline names no file")
    if write_baseline and (fix or diff or add_ignore or since is not None):
        ctx.fail("--write-baseline cannot be combined with --fix, --diff, --add-ignore or --since")
    if fix and add_ignore:
        ctx.fail("--fix cannot be combined with --add-ignore; run one after the other")
    if (diff or write_baseline) and output.reports:
        ctx.fail("--report cannot be combined with --diff or --write-baseline")

    from splitlint.baseline import Baselines
    from splitlint.config import ConfigError
    from splitlint.frontends.cli.accepting import accept, spare_baselines
    from splitlint.frontends.cli.checking import Checking
    from splitlint.frontends.cli.known import Known

    with failing_on(ConfigError):
        checking = Checking(paths, stdin_filename, overrides, output, cache=not no_cache)
        baselines = Baselines(checking.configs, baseline)
        if write_baseline:
            ctx.exit(accept(checking, baselines))
        if not no_baseline:
            spare_baselines(checking, baselines)
        checking.known = Known(checking.paths, overrides, None if no_baseline else baselines, since)
        if fix or diff or add_ignore:
            from splitlint.frontends.cli import rewrite

            ctx.exit((rewrite.add_ignore if add_ignore else rewrite.fix)(checking, preview=diff))
        ctx.exit(checking.report(checking.run(fixes=output.shows_fixes)))
