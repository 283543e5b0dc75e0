"""Lightning's command line and saved hyperparameters. Its trainer and hooks are in the library data."""

from __future__ import annotations

from splitlint.domain.objects import Instance
from splitlint.domain.values import NONE, Entries, Unknown, Value, flag_of
from splitlint.flow.effects import dispatch
from splitlint.flow.effects.call import Arguments
from splitlint.flow.effects.learning.copying import snapshot
from splitlint.flow.effects.unknown import unknown_call
from splitlint.flow.interpreter.calls import call_value
from splitlint.flow.interpreter.extensions import argument, emulates
from splitlint.flow.interpreter.machine import Interpreter

_PACKAGES = "{lightning, lightning.pytorch, pytorch_lightning}"


@emulates(_PACKAGES + ".{LightningModule, LightningDataModule}.save_hyperparameters")
def _save_hyperparameters(it: Interpreter, arguments: Arguments) -> Value:
    """The arguments of the running `__init__` become `self.hparams`. One that is passed here replaces them all."""
    module, given = arguments.args[0], argument(arguments, 1)
    if isinstance(module, Instance):
        values = given.entries if isinstance(given, Entries) else it.scope.variables
        saved = given if isinstance(given, Instance) else Instance(None, dict(values))
        it.run.state.store(module.attributes, "hparams", saved)
    return NONE


@emulates(_PACKAGES + ".LightningModule.load_from_checkpoint")
def _load_from_checkpoint(it: Interpreter, arguments: Arguments) -> Value:
    """The path of a callback's best model gives the module that was last trained. Any other is not followed."""
    trainings, path = it.run.trace.trainings, arguments.sites.get(1) or arguments.sites.get("checkpoint_path")
    if trainings and path and path.text.endswith(("best_model_path", "last_model_path")):
        return snapshot(trainings[-1].model)
    return unknown_call(it.run, "load_from_checkpoint", arguments.replaced(arguments.args[1:], arguments.kwargs))


@emulates(_PACKAGES + ".{cli, utilities.cli}.LightningCLI")
def _command_line(it: Interpreter, arguments: Arguments) -> Value:
    """Make the model and the data module with options that are not known. Unless told not to, fit and test."""
    run, site = it.run, arguments.site
    options = Arguments(site, [])
    options.open = True
    classes = argument(arguments, 0, "model_class"), argument(arguments, 1, "datamodule_class")
    model, datamodule = (call_value(it, each, options, None) if each else Unknown() for each in classes)
    trainer = dispatch.call_external(run, "lightning.Trainer", Arguments(site, []))
    if "run" not in arguments.kwargs or flag_of(arguments.kwargs["run"]):
        for command in ("fit", "test"):
            dispatch.call_method(run, trainer, command, Arguments(site, [model], {"datamodule": datamodule}), None)
    return Instance(None, {"model": model, "datamodule": datamodule, "trainer": trainer})
