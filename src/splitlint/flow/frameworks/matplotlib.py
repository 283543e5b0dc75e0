"""Pictures of single items, such as spectrograms, that are drawn and saved to be a model's inputs."""

from __future__ import annotations

from functools import partial

from splitlint.domain.values import NONE, Value
from splitlint.flow.effects import dispatch
from splitlint.flow.effects.call import Arguments
from splitlint.flow.effects.storage import folders
from splitlint.flow.effects.storage.locations import Location
from splitlint.flow.interpreter.extensions import argument, emulates, state_of
from splitlint.flow.interpreter.machine import Interpreter


class Plot:
    image: Value = NONE


def _show(name: str, it: Interpreter, arguments: Arguments) -> Value:
    state_of(it, Plot).image = argument(arguments, 0, "X", "data") or NONE
    return dispatch.call_external(it.run, name, arguments)


for _name in ("matplotlib.pyplot.imshow", "librosa.display.specshow"):
    emulates(_name)(partial(_show, _name))


@emulates("matplotlib.pyplot.savefig")
def _save(it: Interpreter, arguments: Arguments) -> Value:
    figure, location = state_of(it, Plot), Location.of(argument(arguments, 0, "fname"))
    if location and "*" in location.name and (row := folders.item_saved(it.run, NONE, figure.image, arguments.site)):
        folders.add(it.run, location, row, arguments.site)
    figure.image = NONE
    return NONE
