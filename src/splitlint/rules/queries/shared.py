"""Helpers for writing queries and their messages."""

from __future__ import annotations

from collections.abc import Callable, Iterable
from functools import wraps
from typing import TypeVar, cast

from splitlint.domain.data import Data
from splitlint.domain.events import Split
from splitlint.domain.rows import Rows, sources
from splitlint.domain.site import Site
from splitlint.domain.taints import Stored, Taint, pick
from splitlint.domain.trace import Trace
from splitlint.findings import Step, StepRole
from splitlint.guesses import names as guess
from splitlint.guesses.figures import is_loss
from splitlint.guesses.splits import draws_its_rows

T = TypeVar("T")

MAX_CALL_STEPS = 3  # the innermost calls that the path of a finding shows
MAX_FILE_STEPS = 4  # the files that it shows, each saved and read back


def once(query: Callable[[Trace], T]) -> Callable[[Trace], T]:
    """Answer a query once per trace."""

    @wraps(query)
    def remembered(trace: Trace) -> T:
        if query not in trace.memo:
            trace.memo[query] = query(trace)
        return cast("T", trace.memo[query])

    return remembered


def step(role: StepRole, site: Site, message: str) -> Step:
    return Step(role, site.place, message)


def call_steps(calls: tuple[Site, ...]) -> list[Step]:
    """The calls that lead to a finding inside a function, outermost first."""
    return [
        step("call", site, "reached through this call") for site in calls[-MAX_CALL_STEPS:] if site.end > site.start
    ]


def flow_steps(data: Data) -> list[Step]:
    """The last statements that gave some rows a name or returned them."""
    return [step("flow", site, "the rows come through here") for site in data.state.trail]


def option_steps(split: Split) -> list[Step]:
    return [step("option", site, "the way of splitting is set here") for site in split.options]


def file_steps(taints: Iterable[Taint]) -> list[Step]:
    stops = sorted(pick(taints, Stored), key=lambda stored: (stored.saved.place, stored.loaded.place))
    return [
        each
        for stored in stops[:MAX_FILE_STEPS]
        for each in (
            step("save", stored.saved, f"saved to `{stored.name}`"),
            step("load", stored.loaded, "read back here"),
        )
    ]


def code(text: str) -> str:
    """The user's words, marked as code, unless they are our own stand-in."""
    return text if text.startswith("the ") else f"`{text}`"


def rows_name(trace: Trace, rows: Rows, fallback: str, calls: tuple[Site, ...] = ()) -> str:
    name = variable_of(trace, rows, calls)
    return f"`{name}`" if name else fallback


def variable_of(trace: Trace, rows: Rows, calls: tuple[Site, ...] = ()) -> str | None:
    """The user's name for the inputs with these rows, nearest to a statement that these `calls` lead to."""
    aliases, role = trace.aliases.get(rows, {}), trace.role(rows)

    def distance(name: str) -> tuple[bool, bool, bool, int]:
        scope = aliases[name]
        is_private = scope != calls[: len(scope)]
        return (
            _names_no_inputs(name),
            guess.role_of(name) != role,
            is_private,
            (len(scope) if is_private else -len(scope)),
        )

    parameters = [source.name for source, sides in rows if source.kind == "parameter" and not sides]
    nearest = min(aliases, key=distance, default=None) or min(parameters, default=None) or trace.name(rows)
    return None if nearest is None or _names_no_inputs(nearest) else nearest


def _names_no_inputs(name: str) -> bool:
    return guess.picks_rows(name) or guess.is_label(name) or guess.is_output(name) or is_loss(name)


def are_drawn(rows: Rows) -> bool:
    """Whether the code makes all these rows up at random."""
    return all(source.kind == "dataset" and draws_its_rows(source.site.text) for source in sources(rows))
