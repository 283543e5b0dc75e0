"""Copying and moving files."""

from __future__ import annotations

import posixpath

from splitlint.domain.values import NONE, Const, Value
from splitlint.flow.effects.call import Arguments
from splitlint.flow.effects.storage import folders, locations
from splitlint.flow.effects.storage.locations import Location
from splitlint.flow.interpreter.extensions import argument, emulates
from splitlint.flow.interpreter.machine import Interpreter


@emulates("shutil.{copy, copy2, copyfile, move}", "os.{rename, replace, link, symlink}")
def _copy(it: Interpreter, arguments: Arguments) -> Value:
    run, site = it.run, arguments.site
    source, target = argument(arguments, 0, "src") or NONE, argument(arguments, 1, "dst") or NONE
    origin, location = Location.of(source), Location.of(target)
    if origin is None or location is None:
        return target
    if row := folders.item_saved(run, target, source, site):
        folders.add(run, location, row, site)
    elif (saved := locations.load(run, origin, site)) and saved.value:
        if isinstance(target, Const) and "." not in location.name:
            location = location._replace(pattern=posixpath.join(location.pattern, origin.name))
        locations.save(run, location, saved.value, saved.site)
    return target
