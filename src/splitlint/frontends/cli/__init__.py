"""The command line. Each subcommand is the `command` of the module with its name, imported when it is used."""

from __future__ import annotations

import gc
import io
import os
import sys
from importlib import import_module
from typing import Any

import click

from splitlint import __version__

_COMMANDS = ("check", "map", "rule", "trace", "audit", "server")
_INTERRUPTED = 130


class _Program(click.Group):
    def list_commands(self, ctx: click.Context) -> list[str]:
        return list(_COMMANDS)

    def get_command(self, ctx: click.Context, cmd_name: str) -> click.Command | None:
        if cmd_name not in _COMMANDS:
            return None
        command: click.Command = import_module(f"{__name__}.{cmd_name}").command
        return command

    def resolve_command(
        self, ctx: click.Context, args: list[str]
    ) -> tuple[str | None, click.Command | None, list[str]]:
        if args[0] not in _COMMANDS and not ctx.resilient_parsing:
            ctx.fail(f"No such command {args[0]!r}. Choose from {', '.join(_COMMANDS)}, as in `splitlint check PATH`.")
        return super().resolve_command(ctx, args)

    def invoke(self, ctx: click.Context) -> Any:
        """Keep exit code 1 for findings: left alone, click and Python also use it for Ctrl-C and for a crash."""
        try:
            return super().invoke(ctx)
        except KeyboardInterrupt:
            click.echo("\nInterrupted.", err=True)
            ctx.exit(_INTERRUPTED)
        except (click.ClickException, click.exceptions.Exit, click.Abort, BrokenPipeError):
            raise
        except Exception as error:
            if isinstance(error, FileNotFoundError) and not _has_current_folder():
                click.echo("Error: the current folder no longer exists. Change to another one.", err=True)
                ctx.exit(2)
            sys.excepthook(*sys.exc_info())
            click.echo("Error: splitlint crashed, so the check is incomplete. This is a bug in splitlint.", err=True)
            ctx.exit(2)

    def __call__(self, *args: Any, **kwargs: Any) -> Any:
        """Run as the whole process, which unless it is the server is tuned for a short life."""
        for stream in (sys.stdout, sys.stderr):
            if isinstance(stream, io.TextIOWrapper):
                stream.reconfigure(errors="backslashreplace")
        # Imports and syntax trees make many objects and few cycles, so frequent collections find nothing.
        if sys.argv[1:2] != ["server"]:
            gc.set_threshold(200_000)
        try:
            return self.main(*args, **kwargs)
        finally:
            gc.freeze()  # spares the interpreter its last collections


def _has_current_folder() -> bool:
    try:
        return bool(os.getcwd())
    except FileNotFoundError:
        return False


@click.group(cls=_Program, name="splitlint", context_settings={"help_option_names": ["-h", "--help"]})
@click.version_option(__version__, "-V", "--version", message="splitlint %(version)s")
def main() -> None:
    """Find data leakage in machine-learning scripts, notebooks and projects, without running them."""
