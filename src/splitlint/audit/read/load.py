"""Read every input, line their columns up, and give each column its role."""

from __future__ import annotations

import os
from itertools import combinations, permutations
from typing import NamedTuple

import numpy as np
import polars as pl

from splitlint.audit import AuditError, Progress, Request
from splitlint.audit.data import CONTENT, FILE, FOLDER, AuditData, Input, Roles, Side
from splitlint.audit.read.ids import exact_ids, lookalikes
from splitlint.audit.read.numbers import uses_decimal_comma
from splitlint.audit.read.parquet import is_parquet_folder
from splitlint.audit.read.roles import Named, align_names, named_columns, table_roles
from splitlint.audit.read.sides import sides_by_column, sides_by_input
from splitlint.audit.read.tables import read_table
from splitlint.audit.read.values import InputColumn, normalise, unify
from splitlint.audit.wording import listing, quote
from splitlint.globs import is_within


class Loaded(NamedTuple):
    """`unreadable` pairs the path of each file that had to be skipped with the reason."""

    data: AuditData
    notes: list[str]
    unreadable: list[tuple[str, str]]


def load(request: Request, progress: Progress) -> Loaded:
    try:
        for one, other in combinations(request.paths, 2):
            if os.path.samefile(one, other):
                raise AuditError(f"{one} and {other} are the same input")
        for inner, outer in permutations(request.paths, 2):
            if is_within(os.path.realpath(inner), os.path.realpath(outer)) and os.path.isdir(inner):
                raise AuditError(f"{inner} lies inside {outer}, so its files would be compared with themselves")
        folders = [os.path.isdir(path) and not is_parquet_folder(path) for path in request.paths]
        if any(folders) and not all(folders):
            raise AuditError("give either tables or folders, not both")
        return (_load_folders if all(folders) else _load_tables)(request, progress)
    except OSError as error:
        raise AuditError(f"cannot read {error.filename}: {error.strerror}" if error.filename else str(error)) from error


def _load_tables(request: Request, progress: Progress) -> Loaded:
    inputs = _read_tables(request, progress)
    named = named_columns(request, inputs)
    train, *held_out = sides = _sides(request, inputs, named)

    every = list(dict.fromkeys(name for source in inputs for name in source.frame.columns))
    shared = _shared_columns(inputs, every)
    used = [name for name in shared if name not in (*named.ignored, named.split)]
    values, notes = _values(request, inputs, named, used, progress)

    # A column that is empty on one side, as a hidden label is, would hide every duplicate.
    compared = [name for name in used if all(values[name].gather(side.rows).count() for side in sides)]
    expected = (*compared, *named.ignored, named.split, named.target)
    if lone := [name for name in every if name not in expected and (name not in values or values[name].count())]:
        notes.append(f"not compared, being absent or empty on one side: {listing(lone)}")
    roles = table_roles(values[compared], named, train, held_out)
    if roles.marks:
        notes.append(f"not compared, since it only marks the side: {listing(roles.marks)}")
    for name in roles.ids:
        exact = exact_ids([source.frame[name] for source in inputs], loose := values[name])
        notes += lookalikes(exact, loose, train, held_out)
        values = values.with_columns(exact)
    return Loaded(AuditData(inputs, values, train, held_out, roles), notes, [])


def _shared_columns(inputs: list[Input], every: list[str]) -> list[str]:
    shared = [name for name in every if all(name in source.frame for source in inputs)]
    if not shared:
        found = "; ".join(f"{source.name} has {listing(source.frame.columns)}" for source in inputs)
        raise AuditError(f"the inputs share no column: {found}")
    return shared


def _read_tables(request: Request, progress: Progress) -> list[Input]:
    inputs = []
    for done, path in enumerate(request.paths):
        progress("reading tables", done, len(request.paths))
        inputs.append(read_table(path, request.encoding, quoted=not request.no_quotes))
        if inputs[-1].frame.is_empty():
            raise AuditError(f"{path} has no rows")
    return align_names(inputs)


def _values(
    request: Request, inputs: list[Input], named: Named, used: list[str], progress: Progress
) -> tuple[pl.DataFrame, list[str]]:
    with_roles = (*named.groups, *named.coordinates, *named.texts, named.time, named.target)
    wanted = list(dict.fromkeys([*used, *filter(None, with_roles)]))
    if not wanted:
        raise AuditError("no column is left to audit")
    commas = [uses_decimal_comma(source.frame) for source in inputs]
    values, strays = {}, []
    for done, name in enumerate(wanted):
        progress("reading columns", done, len(wanted))
        columns = [
            InputColumn(_having(source, name), name, comma) for source, comma in zip(inputs, commas, strict=True)
        ]
        values[name], stray = unify(columns, request.date_format, is_time=name == named.time)
        if stray:
            strays.append((name, stray))
    notes = [f"read as text because of values such as {stray}: {listing(dict(strays))}" for _, stray in strays[:1]]
    return pl.DataFrame({name: _evenly_rounded(column, inputs) for name, column in values.items()}), notes


def _evenly_rounded(column: pl.Series, inputs: list[Input]) -> pl.Series:
    """Where one input has cut its fractions short, cut them all, or no copy in another format would be equal."""
    if not column.dtype.is_float() or len({source.decimals for source in inputs}) == 1:
        return column
    start = 0
    for source in inputs:
        own = column.slice(start, source.frame.height)
        if source.decimals and own.round(source.decimals).equals(own):
            return column.round(source.decimals)
        start += source.frame.height
    return column


def _having(source: Input, name: str) -> Input:
    """An input without the label, as one whose labels are all missing."""
    if name in source.frame:
        return source
    return source._replace(frame=source.frame.select(pl.repeat(None, pl.len(), dtype=pl.Int64).alias(name)))


def _load_folders(request: Request, progress: Progress) -> Loaded:
    from splitlint.audit.read.folders import read_folder

    folders = [read_folder(path, request.encoding, progress) for path in request.paths]
    inputs = [folder.input for folder in folders]
    if len({source.kind for source in inputs}) > 1:
        raise AuditError(", but ".join(f"{source.name} holds {source.kind} files" for source in inputs))
    named = named_columns(request, inputs)
    if named.time or named.coordinates:
        raise AuditError(f"folders have no dates or coordinates, only the columns {quote(FILE)} and {quote(FOLDER)}")
    train, *held_out = _sides(request, inputs, named)
    saved = pl.concat([source.frame for source in inputs])
    values = saved.with_columns(normalise(saved[CONTENT]), pl.col(FOLDER).replace("", None))
    texts, prints = [CONTENT], None
    if inputs[0].kind == "image":
        joined = b"".join(file.image_print for folder in folders for file in folder.files)
        texts, prints = [], np.frombuffer(joined, np.uint8).reshape(values.height, -1)
    return Loaded(
        AuditData(
            inputs,
            values,
            train,
            held_out,
            Roles([CONTENT], [CONTENT], [], named.groups, texts, None, named.target, []),
            prints,
        ),
        [note for folder in folders for note in folder.notes],
        [
            (os.path.abspath(os.path.join(folder.input.name, file.name)), file.problem)
            for folder in folders
            for file in folder.unreadable
        ],
    )


def _sides(request: Request, inputs: list[Input], named: Named) -> list[Side]:
    return sides_by_column(inputs[0], named.split, request.train_value) if named.split else sides_by_input(inputs)
