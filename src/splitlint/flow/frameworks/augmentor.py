"""Augmentor, whose pipelines write altered copies of the pictures in one folder into another."""

from __future__ import annotations

import posixpath

from splitlint.domain.values import NONE, Const, Unknown, Value
from splitlint.flow.effects.call import Arguments
from splitlint.flow.effects.rows.repeating import named_copies
from splitlint.flow.effects.storage import folders
from splitlint.flow.effects.storage.locations import Location
from splitlint.flow.effects.storage.paths import pattern_of, text_from
from splitlint.flow.interpreter.extensions import Native, argument, emulates
from splitlint.flow.interpreter.machine import Interpreter


class Pipeline(Native):
    """Its `output` folder is relative to its `source`."""

    __slots__ = ("output", "source")

    def __init__(self, source: Value, output: Value) -> None:
        self.source = source
        self.output = text_from([source, output], posixpath.join(pattern_of(source), pattern_of(output)), path=True)

    def method(self, it: Interpreter, name: str, arguments: Arguments) -> Value:
        run, site = it.run, arguments.site
        if name == "sample" and (folder := Location.of(self.output)):
            pictures = folders.listing(run, self.source, site)
            folders.fill(run, folder, pictures.with_state(pictures.state.marked(named_copies(run, site))), site, ".jpg")
        return Unknown()


@emulates("Augmentor.Pipeline")
def _pipeline(it: Interpreter, arguments: Arguments) -> Value:
    source = argument(arguments, 0, "source_directory") or NONE
    return Pipeline(source, argument(arguments, 1, "output_directory") or Const("output"))
