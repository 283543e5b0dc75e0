"""When a function or a loop has been followed often enough in one run."""

from __future__ import annotations

from collections.abc import Hashable, Iterable

from splitlint.domain.alternatives import Either, is_scalar
from splitlint.domain.data import Data
from splitlint.domain.events import Prediction, Score
from splitlint.domain.objects import Instance
from splitlint.domain.taints import Influence, LoopVariable, only, without
from splitlint.domain.values import NONE, Const, Container, Items, Names, Unknown, Value, number_of, text_of
from splitlint.flow.effects.call import Arguments
from splitlint.guesses.names import is_label, role_of

IDLE_CALLS = 20  # after this many calls that touched no data, a function is not followed again without data
IDLE_UNKNOWN_CALLS = 2  # the same for a function whose result is never known, such as one that stacks layers

ALWAYS_FOLLOWED = 3  # calls of a function or passes of a loop, at any cost: training, validation and test
ALIKE_CALLS_FOLLOWED = 2  # the same for calls that are alike, since the second shows what the first left behind
CHEAP_CALL_STEPS = 12  # a function whose calls take no more than this on average is always followed
STEPS_WITHOUT_DATA = 200  # for the calls of one function that neither gets nor gives data or a model
STEPS_WITH_DATA = 800  # if it does, but never splits, trains, predicts or scores
STEPS_WITH_MILESTONES = 2_000
NEW_CALL_FACTOR = 5  # on these three limits, for a call from a new place or with new arguments

_DEPTH = 3  # how deep in lists, dicts and objects to look for data


class Repeats:
    """What the calls of one function have cost so far, and what they have shown."""

    __slots__ = ("_calls", "_idle_after", "_limit", "_seen", "_steps")

    def __init__(self) -> None:
        self._calls = 0
        self._steps = 0
        self._limit = STEPS_WITHOUT_DATA
        self._idle_after: int | None = 0  # `None` once a call has done more than compute a number or a text
        self._seen: set[Hashable] = set()

    def note(
        self, receiver: Value | None, arguments: Arguments, result: Value, steps: int, has_milestones: bool
    ) -> None:
        """Learn from a call that was followed."""
        if has_milestones or not is_scalar(result):
            self._idle_after = None
        elif self._idle_after is not None:
            self._idle_after = max(self._idle_after, IDLE_UNKNOWN_CALLS if _says_nothing(result) else IDLE_CALLS)
        if has_milestones:
            self._raise_limit(STEPS_WITH_MILESTONES)
        elif self._limit == STEPS_WITHOUT_DATA and _matters([result, receiver or NONE, *arguments.values()]):
            self._raise_limit(STEPS_WITH_DATA)
        self._calls += 1
        self._steps += steps
        if self._steps > STEPS_WITHOUT_DATA:
            self._seen.add(_signature(arguments))

    def is_idle(self, arguments: Arguments) -> bool:
        """Whether the function only ever computes a number or a text, and this call gets nothing more."""
        return bool(self._idle_after) and self._calls > (self._idle_after or 0) and carries_nothing(arguments)

    def is_spent(self, receiver: Value | None, arguments: Arguments) -> bool:
        """Whether the function has had the steps that a call like this one is worth."""
        if self._calls < ALIKE_CALLS_FOLLOWED or self._steps <= max(self._limit, self._calls * CHEAP_CALL_STEPS):
            return False
        if self._limit == STEPS_WITHOUT_DATA and _matters([*arguments.values(), receiver or NONE]):
            return False
        if _signature(arguments) in self._seen:
            return True
        return self._calls >= ALWAYS_FOLLOWED and self._steps > self._limit * NEW_CALL_FACTOR

    def _raise_limit(self, limit: int) -> None:
        """The earlier calls did less, so they do not count."""
        if limit > self._limit:
            self._limit, self._calls, self._steps = limit, 0, 0


class Passes:
    """What the passes of one loop over known items have cost so far. `is_skimmed` holds in a project's library."""

    __slots__ = ("_has_milestones", "_is_skimmed", "_is_steady", "_latest", "_steps")

    def __init__(self, is_skimmed: bool) -> None:
        self._is_skimmed = is_skimmed
        self._steps = self._latest = 0
        self._has_milestones = False
        self._is_steady = False  # the last two passes took equally many steps

    def note(self, steps: int, has_milestones: bool) -> None:
        self._steps += steps
        self._has_milestones |= has_milestones
        self._is_steady, self._latest = steps == self._latest, steps

    def can_spare(self, items: list[Value], number: int) -> bool:
        """Whether a pass is in the middle of a costly loop, and its item is unlikely to send it another way."""
        limit = STEPS_WITH_MILESTONES if self._has_milestones else STEPS_WITHOUT_DATA
        if self._steps <= limit or not ALWAYS_FOLLOWED <= number < len(items) - 1:
            return False
        if None not in map(number_of, items):
            return True
        is_routine = self._is_skimmed or (self._is_steady and self._steps > STEPS_WITH_MILESTONES)
        return is_routine and _is_just_a_name(items[number])


def _is_just_a_name(item: Value) -> bool:
    """Whether an item is a text or a number, or a tuple of those, that names neither a side nor the label."""
    if isinstance(item, Items):
        return all(map(_is_just_a_name, item.items))
    text = text_of(item) or ""
    return isinstance(item, Const) and not (role_of(text) or is_label(text))


def carries_nothing(arguments: Arguments) -> bool:
    """Whether a call gets only numbers and texts that were not learned from data."""
    return all(is_scalar(value) and not _is_learned(value) for value in arguments.values())


def _is_learned(value: Value) -> bool:
    return bool(only(value.taints, Influence, Score, Prediction))


def _says_nothing(result: Value) -> bool:
    return isinstance(result, Unknown) and not (without(result.taints, LoopVariable) or result.describes)


def _matters(values: Iterable[Value], depth: int = _DEPTH) -> bool:
    """Whether the values hold data, a model, something learned, or code that may lead to those."""
    for value in values:
        if isinstance(value, (Const, Unknown, Names)):
            found = _is_learned(value)
        elif isinstance(value, Data):
            found = not value.tentative or bool(value.taints)
        elif isinstance(value, Either):
            found = _matters(value.values(), depth)
        elif isinstance(value, Container):
            found = depth > 0 and _matters(value.contents(), depth - 1)
        elif isinstance(value, Instance):
            found = value.base is not None or (depth > 0 and _matters(value.attributes.values(), depth - 1))
        else:
            found = True
        if found:
            return True
    return False


def _signature(arguments: Arguments) -> Hashable:
    """Equal for calls from one place with the same texts and flags, and the same rows."""
    return arguments.site, *(
        value.rows if isinstance(value, Data) else value.value
        for value in arguments.values()
        if (isinstance(value, Data) and not value.tentative)
        or (isinstance(value, Const) and isinstance(value.value, (str, bool)))
    )
