"""Copying and moving files."""

from __future__ import annotations

import posixpath

from splitlint.domain.data import Data
from splitlint.domain.rows import Piece
from splitlint.domain.values import NONE, Const, Value
from splitlint.flow.effects.call import Arguments
from splitlint.flow.effects.storage import folders, locations
from splitlint.flow.effects.storage.locations import Location
from splitlint.flow.interpreter.extensions import argument, emulates
from splitlint.flow.interpreter.machine import Interpreter


@emulates("shutil.move", "os.{rename, replace}")
def _move(it: Interpreter, arguments: Arguments) -> Value:
    """If a random sample is moved to a folder for testing, the files that stay are for training."""
    target, source = _copy(it, arguments, is_moved=True), argument(arguments, 0, "src")
    roles = it.run.trace.roles
    for piece in source.rows if isinstance(source, Data) else ():
        if piece.sides and piece.sides[-1][0].kind == "random" and roles.get(piece) in ("test", "validation"):
            *earlier, (cut, side) = piece.sides
            roles.setdefault(Piece(piece.source, (*earlier, (cut, 1 - side))), "train")
    return target


@emulates("shutil.{copy, copy2, copyfile}", "os.{link, symlink}")
def _copy(it: Interpreter, arguments: Arguments, *, is_moved: bool = False) -> Value:
    run, site = it.run, arguments.site
    source, target = argument(arguments, 0, "src") or NONE, argument(arguments, 1, "dst") or NONE
    origin, location = Location.of(source), Location.of(target)
    if origin is None or location is None:
        return target
    if row := folders.item_saved(run, target, source, site):
        folders.add(run, location, row, site, is_moved=is_moved)
    elif (saved := locations.load(run, origin, site)) and saved.value:
        if isinstance(target, Const) and "." not in location.name:
            location = location._replace(pattern=posixpath.join(location.pattern, origin.name))
        locations.save(run, location, saved.value, saved.site)
    return target
