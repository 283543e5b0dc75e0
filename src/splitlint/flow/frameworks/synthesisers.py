"""CTGAN and SDV, whose models make up rows like those that they were fitted on."""

from __future__ import annotations

from splitlint.domain.data import Data
from splitlint.domain.rows import Cut
from splitlint.domain.values import Unknown, Value
from splitlint.flow.effects.call import Arguments
from splitlint.flow.effects.rows.collecting import as_data
from splitlint.flow.effects.rows.cutting import on_sides
from splitlint.flow.interpreter.extensions import Native, argument, emulates
from splitlint.flow.interpreter.machine import Interpreter


class Synthesiser(Native):
    """Its samples count as versions of the rows that it saw, so that stacking the two makes copies."""

    __slots__ = ("seen",)

    def __init__(self) -> None:
        self.seen: Data | None = None

    def method(self, it: Interpreter, name: str, arguments: Arguments) -> Value:
        run, site = it.run, arguments.site
        if name == "fit":
            self.seen = as_data(run, argument(arguments, 0, "data", "train_data"), site)
        elif name.startswith("sample"):
            return on_sides(run, self.seen, [(Cut("filter", site), 0)]).realigned() if self.seen else run.anything(site)
        return Unknown()


@emulates(
    "ctgan.{CTGAN, TVAE, CTGANSynthesizer}",
    "sdv.single_table.{CTGANSynthesizer, TVAESynthesizer, CopulaGANSynthesizer, GaussianCopulaSynthesizer}",
    "sdv.tabular.{CTGAN, TVAE, CopulaGAN, GaussianCopula}",
)
def _synthesiser(it: Interpreter, arguments: Arguments) -> Value:
    return Synthesiser()
