"""Commands that are handed to a shell. Only one that has ffmpeg cut a video into frames is understood."""

from __future__ import annotations

import re

from splitlint.domain.taints import Mark
from splitlint.domain.values import NONE, Const, Items, Unknown, Value
from splitlint.flow.effects.call import Arguments
from splitlint.flow.effects.storage import folders
from splitlint.flow.effects.storage.locations import Location
from splitlint.flow.effects.storage.paths import pattern_of
from splitlint.flow.interpreter.extensions import argument, emulates
from splitlint.flow.interpreter.machine import Interpreter

_FRAMES = re.compile(r"""ffmpeg .* ["']?([^\s"']*)/([^\s/]*)%\d*d(\.\w+)""")


@emulates("subprocess.{run, call, check_call, check_output, Popen}", "os.system")
def _command(it: Interpreter, arguments: Arguments) -> Value:
    """Frames that are only numbered lie in a folder of their video, which may well be split as a whole."""
    run, site = it.run, arguments.site
    command = argument(arguments, 0, "args", "command") or NONE
    found = _FRAMES.search(" ".join(map(pattern_of, command.items if isinstance(command, Items) else [command])))
    if found and "*" in found[2] and (folder := Location.of(Const(found[1]))):
        frames = run.fresh("", "unknown", site)
        marked = frames.with_state(frames.state.marked(Mark("group", site, "video", run.calls)))
        folders.fill(run, folder._replace(unknowns=(site,) * found[1].count("*")), marked, site, found[3])
    return Unknown()
