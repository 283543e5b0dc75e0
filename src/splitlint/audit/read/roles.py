"""Which column plays which part."""

from __future__ import annotations

import re
from collections.abc import Iterable, Sequence
from typing import NamedTuple

import polars as pl

from splitlint.audit import AuditError, Request
from splitlint.audit.data import Input, Roles, Rows, Side
from splitlint.audit.read.marks import marks_a_side
from splitlint.audit.similar.text import WORD
from splitlint.audit.wording import listing, quote

ID_WORDS = {"id", "idx", "index", "uid", "uuid", "guid", "key", "unnamed", "rownames", "rowid", "rownum", "pk"}
NUMBER_WORDS = {"no", "nr", "num", "number", "row"}  # these name ids only where no value repeats
UUID = r"^[0-9a-f]{8}(-[0-9a-f]{4}){3}-[0-9a-f]{12}$"
SAMPLE = 2000
PROSE_WORDS = 8
SHORTEST_COUNTER = 20


class Named(NamedTuple):
    """The columns that the options or the config name, as the data spells them."""

    split: str | None
    groups: list[str]
    time: str | None
    target: str | None
    coordinates: list[str]
    texts: list[str]
    ignored: list[str]


def column_key(name: str) -> str:
    """What is left of a name without its case, spaces and underscores."""
    return re.sub(r"[\s_]+", "", name).casefold()


def align_names(inputs: list[Input]) -> list[Input]:
    """Spell each column as the first input that has it does."""
    known: dict[str, str] = {}
    aligned = []
    for source in inputs:
        keys = [column_key(name) for name in source.frame.columns]
        names = {
            name: known.setdefault(key, _literal(name))
            for name, key in zip(source.frame.columns, keys, strict=True)
            if keys.count(key) == 1
        }
        aligned.append(source._replace(frame=source.frame.rename(names)))
    return aligned


def _literal(name: str) -> str:
    """polars takes `*` and `^...$` for patterns. A leading space stops that, and no message shows it."""
    return f" {name}" if name.startswith(("*", "^")) else name


def named_columns(request: Request, inputs: list[Input]) -> Named:
    """An option replaces the config's names for its role. Held-out data may lack the label."""

    def role(given: Iterable[str | None], option: str, among: Sequence[Input], configured: str = "") -> list[str]:
        if names := [name for name in given if name is not None]:
            return list(dict.fromkeys(_require(name, option, among) for name in names))
        found = ([_find(name, source) for source in among] for name in request.configured.get(configured, ()))
        return [spellings[0] for spellings in found if spellings[0] and all(spellings)]

    def first(names: list[str]) -> str | None:
        return names[0] if names else None

    ignored = [
        _require(name, "--ignore-column", [source for source in inputs if _find(name, source)] or inputs)
        for name in request.ignored
    ]
    return Named(
        first(role([request.split_column], "--split-column", inputs)),
        role(request.groups, "--group", inputs, "group"),
        first(role([request.time], "--time", inputs, "time")),
        first(role([request.target], "--target", inputs[:1], "label")),
        role(request.coordinates, "--coordinates", inputs),
        role(request.texts, "--text", inputs),
        ignored,
    )


def _find(name: str, source: Input) -> str | None:
    columns = source.frame.columns
    return name if name in columns else next((c for c in columns if column_key(c) == column_key(name)), None)


def _require(name: str, option: str, inputs: Sequence[Input]) -> str:
    for source in inputs:
        if _find(name, source) is None:
            columns = listing(source.frame.columns, 100)
            raise AuditError(f"{option}: {source.name} has no column {quote(name)}. Its columns are {columns}")
    return _find(name, inputs[0]) or name


def table_roles(compared: pl.DataFrame, named: Named, train: Side, held_out: Sequence[Side]) -> Roles:
    measured = (named.time, named.target, *named.coordinates, *named.texts)
    ids = [
        column.name
        for column in compared
        if column.name not in measured and (column.name in named.groups or _is_id(column, train.rows))
    ]
    others = (column for column in compared if column.name not in (*ids, *measured))
    marks = [column.name for column in others if marks_a_side(column, train, held_out)]
    plain = [name for name in compared.columns if name not in (*ids, *marks)]
    features = [name for name in plain if name != named.target]
    texts = named.texts or [name for name in features if _is_prose(compared[name])]
    return Roles(plain, features, ids, named.groups, texts, named.time, named.target, named.coordinates, marks)


def _is_id(column: pl.Series, train: Rows) -> bool:
    """Whether a column names or counts rows, and so tells a copy from its original."""
    words = [word.lower() for word in re.findall(r"[A-Z]+(?![a-z])|[A-Z]?[a-z]+", column.name)]
    if words[-1:] == ["index"] and len(words) > 1 and words[0] != "row":  # `uv_index` is a measurement
        return False
    if words and (words[0] in ID_WORDS or words[-1] in ID_WORDS):
        return not column.dtype.is_float()
    if column.dtype.is_float() or column.dtype.is_temporal():
        return False
    sample = column.gather(train[:SAMPLE]).drop_nulls()
    if sample.n_unique() < len(sample) or sample.is_empty():
        return False
    if words and (words[-1].endswith("id") or words[-1] in NUMBER_WORDS):
        return True
    if column.dtype == pl.String:
        return sample.str.contains(UUID).all()
    if len(train) < SHORTEST_COUNTER or column.has_nulls():
        return False
    # Row numbers under any name: no value twice, and few gaps.
    numbers = column.gather(train)
    if numbers.n_unique() < len(train):
        return False
    return bool(numbers.max() - numbers.min() < 2 * len(column))  # type: ignore[operator]


def _is_prose(column: pl.Series) -> bool:
    """Whether a column holds free text: many words, and mostly different from row to row."""
    if column.dtype != pl.String:
        return False
    sample = column.drop_nulls().gather_every(len(column) // SAMPLE + 1)
    words = sample.str.count_matches(WORD).sum()
    return bool(words) and words >= PROSE_WORDS * len(sample) and 2 * sample.n_unique() >= len(sample)
