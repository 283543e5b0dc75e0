"""NNI and Ray Tune, which search by the figures that a trial reports."""

from __future__ import annotations

from splitlint.domain.values import NONE, Value, taints_of
from splitlint.flow.effects.call import Arguments
from splitlint.flow.effects.learning.tuners import steer_search
from splitlint.flow.interpreter.extensions import emulates
from splitlint.flow.interpreter.machine import Interpreter


@emulates("nni.report_final_result", "ray.tune.{report, track.log}")
def _report(it: Interpreter, arguments: Arguments) -> Value:
    site = arguments.site
    steer_search(it.run, taints_of(arguments.values()), site, site.text.partition("(")[0])
    return NONE
