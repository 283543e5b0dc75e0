"""TensorFlow 1, where `session.run(nodes, feed_dict)` trains or predicts, depending on the nodes."""

from __future__ import annotations

from splitlint.domain.data import Data
from splitlint.domain.events import Prediction
from splitlint.domain.models import Estimator
from splitlint.domain.taints import Influence, only, pick
from splitlint.domain.values import NONE, Container, Entries, Items, Unknown, Value, taints_of
from splitlint.flow.effects.call import Call, effect
from splitlint.flow.effects.learning import fitting
from splitlint.flow.effects.learning.naming import note_training
from splitlint.flow.effects.learning.objects import construct, shared_model
from splitlint.flow.effects.learning.scoring import record_score
from splitlint.flow.effects.rows.collecting import as_data, gathered, lead
from splitlint.guesses.measures import needs_labels

MAX_NESTING = 2  # of the lists and groups in which nodes are run together


@effect("feeds")
def _feeds(call: Call) -> Value:
    """The graph is one model. Its nodes are not followed, but for those that train it or reset it."""
    if call.kind:
        return construct(call)
    run, site = call.run, call.site
    graph = shared_model(run, call.entry.library, site)
    nodes = _kinds_of_nodes(call)
    if "initialise" in nodes:
        run.state.edit(graph).trainings = ()
    fed = _fed_data(call)
    if "update" in nodes:
        note_training(run)
    if not fed:
        return Unknown()
    inputs = lead(fed).with_table(lead(fed).table.collapsed().tainted(only(taints_of(list(fed)), Influence)))
    use = fitting.Use(run, site, call.receiver, "feed_dict")
    if "update" in nodes:
        _enter_session(call, graph)
        fitting.train(use, graph, gathered(inputs), None)
        return Unknown()
    output = fitting.predict_with(use, graph, inputs)
    given = [data for data in fed if not _is_state(data)]
    for prediction in pick(output.taints, Prediction):
        prediction.beside = given
    if len(given) > 1 or _fetches_a_loss(call):  # the labels are fed too
        output = output.tainted(record_score(run, [output], site))
    fetches = call.args[1] if len(call.args) > 1 else None
    return Items([output.copy() for _ in fetches.items]) if isinstance(fetches, Items) else output


def _enter_session(call: Call, graph: Estimator) -> None:
    """The weights live in a session, so a training in another one, or in one that is not known, starts afresh."""
    session = call.args[0] if call.args else NONE
    if not isinstance(session, Estimator) or session.kind != "session" or graph.settings.get("session") is not session:
        call.run.state.edit(graph).trainings = ()
        graph.settings["session"] = session


def _is_state(fed: Data) -> bool:
    """A recurrent network is fed zeros at first, and then its own output."""
    return fed.content == "filler" or bool(pick(fed.taints, Prediction))


def _fetches_a_loss(call: Call) -> bool:
    """Whether a node is named as a loss or an accuracy, and so needs labels, though they may have been lost."""
    return any(needs_labels(site.text) for at, site in call.arguments.sites.items() if at in (0, 1))


def _kinds_of_nodes(call: Call) -> set[str]:
    values = call.arguments.values()
    for _ in range(MAX_NESTING):
        values = [item for value in values for item in (value.contents() if isinstance(value, Container) else [value])]
    return {value.kind for value in values if isinstance(value, Estimator) and value.role == "feeds"}


def _fed_data(call: Call) -> list[Data]:
    feed = next((value for value in reversed(call.arguments.values()) if isinstance(value, Entries)), None)
    values = feed.contents() if feed else []
    return [data for value in values if (data := as_data(call.run, value, call.site))]
