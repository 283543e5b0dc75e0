"""One entry of the library data, and its validation."""

from __future__ import annotations

import json
import re
from collections.abc import Iterable
from functools import cache
from typing import Any, NamedTuple

from splitlint.library.roles import ROLES, TRAITS

GIVEN = "*"  # in `when`: any value but None

_SLOT = re.compile(r"(?P<names>\*|[\w|]*)(?:@(?P<position>\d+))?(?:=(?P<default>.+))?")
_HOOK = re.compile(r"""(?P<name>\w+)(?:\((?:(?P<quote>['"])(?P<text>[^'"]*)(?P=quote))?\))?""")
_BRACES = re.compile(r"\{([^{}]*)\}")
_KEYS: dict[str, tuple[type, str]] = {
    "role": (str, "a string"),
    "kind": (str, "a string"),
    "traits": (list, "a list"),
    "args": (dict, "a table"),
    "then": (dict, "a table"),
    "when": (dict, "a table"),
    "calls": (list, "a list"),
    "from_hooks": (dict, "a table"),
}


class LibraryError(ValueError):
    """An entry is not valid."""


class Slot(NamedTuple):
    """Where a call has an argument. `default` holds one value, or none when there is no default."""

    names: tuple[str, ...]
    position: int | None
    default: tuple[object, ...]
    variadic: bool


class ArgumentCondition(NamedTuple):
    """An argument has one of these `values`."""

    slot: Slot
    values: tuple[object, ...]


class Hook(NamedTuple):
    """A method of the user's object that a framework calls, with the text that it passes."""

    name: str
    args: tuple[str, ...]


class Entry(NamedTuple):
    """What a function, class or method does.

    - `stated` names the slots that the entry itself gives.
    - The first of the `variants` whose conditions (`when`) a call meets takes this entry's place.
    - `then` is applied to the result, which takes the place of the first argument.
    - The hooks in `calls` run first. Those in `from_hooks` fill the slots that a call leaves out.
    """

    role: str
    kind: str
    traits: frozenset[str]
    slots: dict[str, Slot]
    stated: tuple[str, ...]
    library: str
    when: tuple[ArgumentCondition, ...] = ()
    variants: tuple[Entry, ...] = ()
    then: Entry | None = None
    calls: tuple[Hook, ...] = ()
    from_hooks: tuple[tuple[str, Hook], ...] = ()

    @property
    def hooks(self) -> tuple[Hook, ...]:
        return (*self.calls, *(hook for _, hook in self.from_hooks))


def expand(key: str) -> list[str]:
    """The names that a key such as `package.{a, b}` stands for."""
    match = _BRACES.search(key)
    if match is None:
        return [key]
    head, tails = key[: match.start()], expand(key[match.end() :])
    return [head + part.strip() + tail for part in match[1].split(",") for tail in tails]


def parse_entry(key: str, raw: object, library: str) -> Entry:
    """Validate an entry: the name of a role, a table, or a list of those in which all but the last have `when`."""
    if not key or re.search("[{}]", _BRACES.sub("", key)):
        raise LibraryError(f"`{key}` is not a name such as `package.function` or `package.{{a, b}}`")
    *variants, usual = (_parse_table(key, each, library) for each in (raw if isinstance(raw, list) and raw else [raw]))
    if usual.when or not all(variant.when for variant in variants):
        raise LibraryError(f"`{key}` must be a list in which every table but the last has `when`")
    return usual._replace(variants=tuple(variants))


def _parse_table(key: str, raw: object, library: str) -> Entry:
    table = _checked_keys(key, raw)
    role, kind, args = table["role"], table.get("kind", ""), table.get("args", {})
    require(role, ROLES, f"role of `{key}`")
    if kind:
        require(kind, ROLES[role].kinds, f"kind of `{key}`")
    for trait in table.get("traits", ()):
        require(trait, TRAITS, f"trait of `{key}`")
    for name in (*args, *table.get("from_hooks", ())):
        require(name, ROLES[role].slots, f"argument of `{key}`")
    return Entry(
        role,
        kind,
        frozenset(table.get("traits", ())),
        _default_slots(role) | {name: _parse_slot(text, key) for name, text in args.items()},
        tuple(args),
        library,
        when=tuple(_parse_condition(slot, values, key) for slot, values in table.get("when", {}).items()),
        then=_parse_table(key, table["then"], library) if "then" in table else None,
        calls=tuple(_parse_hook(text, key) for text in table.get("calls", ())),
        from_hooks=tuple((slot, _parse_hook(text, key)) for slot, text in table.get("from_hooks", {}).items()),
    )


def _checked_keys(key: str, raw: object) -> dict[str, Any]:
    table = {"role": raw} if isinstance(raw, str) else raw
    if not isinstance(table, dict):
        raise LibraryError(f"`{key}` must be a role or a table with a `role`")
    for name, value in table.items():
        require(name, _KEYS, f"key in `{key}`" + ("" if "role" in table else " (put quotes around a dotted name)"))
        expected, description = _KEYS[name]
        if not isinstance(value, expected):
            raise LibraryError(f"in `{key}`, `{name}` must be {description}")
    if "role" not in table:
        raise LibraryError(f"`{key}` needs a `role`")
    return table


def require(word: object, known: Iterable[str], what: str) -> None:
    if not isinstance(word, str) or word not in known:
        from difflib import get_close_matches

        names = sorted(known)
        close = get_close_matches(str(word), names, 1)
        listed = f"expected one of: {', '.join(names)}" if names else "this role has none"
        raise LibraryError(f"unknown {what}: `{word}`; " + (f"did you mean `{close[0]}`?" if close else listed))


@cache
def _default_slots(role: str) -> dict[str, Slot]:
    return {name: _parse_slot(text, role) for name, text in ROLES[role].slots.items()}


def _parse_slot(text: object, key: str) -> Slot:
    match = _SLOT.fullmatch(text) if isinstance(text, str) else None
    problem = LibraryError(
        f"in `{key}`, `{text}` is not of the form `name@position=default`, with the default written as JSON"
    )
    if match is None:
        raise problem
    try:
        default = (json.loads(match["default"]),) if match["default"] else ()
    except ValueError:
        raise problem from None
    if default and isinstance(default[0], (list, dict)):
        raise problem
    names = tuple(filter(None, match["names"].strip("*").split("|")))
    return Slot(names, int(match["position"]) if match["position"] else None, default, match["names"] == "*")


def _parse_condition(slot: str, values: object, key: str) -> ArgumentCondition:
    listed = tuple(values) if isinstance(values, list) else (values,)
    if not all(isinstance(value, (str, int, float)) for value in listed):
        raise LibraryError(f"in `{key}`, `when.{slot}` must be a string, a number, a boolean or a list of those")
    return ArgumentCondition(_parse_slot(slot, key), listed)


def _parse_hook(text: object, key: str) -> Hook:
    match = _HOOK.fullmatch(text) if isinstance(text, str) else None
    if match is None:
        raise LibraryError(f"in `{key}`, `{text}` is not a hook such as `setup` or `setup('fit')`")
    return Hook(match["name"], (match["text"],) if match["quote"] else ())
