"""`splitlint server`."""

from __future__ import annotations

import gc
from contextlib import closing
from importlib.util import find_spec

import click

from splitlint.frontends.cli.errors import Failure


@click.command("server")
@click.option("--stdio", is_flag=True, hidden=True, expose_value=False, help="Some editors always pass this.")
@click.option("--clientProcessId", hidden=True, expose_value=False, help="The protocol lets editors pass this.")
@click.pass_context
def command(ctx: click.Context) -> None:
    """Run the language server on standard input and output."""
    if not find_spec("pygls"):
        raise Failure('The language server needs the `server` extra. In a clone of splitlint: pip install ".[server]"')
    from splitlint.frontends.server.process import Worker

    # The worker starts first, so that the two processes do their imports side by side.
    with closing(Worker()) as worker:
        from splitlint.frontends.server.app import serve

        gc.freeze()
        gc.set_threshold(2_000)  # this process lives long
        ctx.exit(serve(worker))
