"""split-folders, which copies the files of each class folder into `train`, `val` and `test` at random."""

from __future__ import annotations

from splitlint.domain.rows import Cut
from splitlint.domain.values import NONE, Const, Value, is_none
from splitlint.flow.effects.call import Arguments
from splitlint.flow.effects.rows.cutting import on_sides
from splitlint.flow.effects.rows.splitting import record_split
from splitlint.flow.effects.storage import folders, locations
from splitlint.flow.effects.storage.locations import Location
from splitlint.flow.interpreter.extensions import argument, emulates
from splitlint.flow.interpreter.machine import Interpreter

_SIDES = ("train", "val", "test")


@emulates("{splitfolders, split_folders}.{ratio, fixed}")
def _split(it: Interpreter, arguments: Arguments) -> Value:
    run, site = it.run, arguments.site
    source = argument(arguments, 0, "input") or NONE
    files = folders.saved_items(run, source, site, nested=True) or folders.listing(run, source, site)
    cut = Cut("random", site)
    cut.sides, cut.grouped = len(_SIDES), not is_none(arguments.kwargs.get("group_prefix"))
    subject = arguments.sites.get(0) or arguments.sites.get("input") or site
    record_split(run, cut, [files], site, subject.quote).seeded = True
    if output := Location.of(argument(arguments, 1, "output") or Const("output")):
        for side, name in enumerate(_SIDES):
            folder = output._replace(pattern=f"{output.pattern}/{name}/")
            locations.save(run, folder, on_sides(run, files, [(cut, side)]), site)
    return NONE
