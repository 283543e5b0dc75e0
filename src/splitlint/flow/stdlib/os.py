"""Walking through a tree of folders, and asking for a file."""

from __future__ import annotations

from splitlint.domain.values import NONE, Const, Items, Unknown, Value
from splitlint.flow.effects.call import Arguments
from splitlint.flow.effects.storage import folders, locations
from splitlint.flow.effects.storage.paths import pattern_of, text_from
from splitlint.flow.effects.unknown import unknown_call
from splitlint.flow.interpreter.extensions import argument, emulates
from splitlint.flow.interpreter.machine import Interpreter


@emulates("os.walk")
def _walk(it: Interpreter, arguments: Arguments) -> Value:
    """One folder stands for all, and its files for all the files."""
    top = argument(arguments, 0, "top") or NONE
    files = folders.saved_items(it.run, top, arguments.site, nested=True) or folders.listing(
        it.run, top, arguments.site
    )
    folder = text_from([top, Unknown()], f"{pattern_of(top)}/*", path=True)
    return Items([Items([folder, Unknown(), files.listed()], "tuple")], exact=False)


@emulates("os.path.{exists, isfile}")
def _exists(it: Interpreter, arguments: Arguments) -> Value:
    is_there = locations.is_written(it.run, argument(arguments, 0, "path"))
    return Const(True) if is_there else unknown_call(it.run, "os.path.exists", arguments)
