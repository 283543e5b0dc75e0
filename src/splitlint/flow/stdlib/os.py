"""Walking through a tree of folders."""

from __future__ import annotations

from splitlint.domain.values import NONE, Items, Unknown, Value
from splitlint.flow.effects.call import Arguments
from splitlint.flow.effects.storage import folders
from splitlint.flow.effects.storage.paths import pattern_of, text_from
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
