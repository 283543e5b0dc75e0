"""JSON Lines, and whole JSON documents in the layouts that pandas' `to_json` writes."""

from __future__ import annotations

import json
from collections.abc import Iterable
from itertools import islice
from typing import Any

import polars as pl

from splitlint.audit import AuditError
from splitlint.audit.data import Input, start_of
from splitlint.audit.read.compression import Content, open_text
from splitlint.findings import Span

PANDAS_DECIMALS = 10

Record = dict[str, Any]


def read_json(name: str, path: str, content: Content, encoding: str, *, expects_lines: bool) -> Input:
    """In a whole document, a row's position is its number."""
    with open_text(content, encoding, newline=None) as file:
        text = file.read().removeprefix("\ufeff")
    if not text.strip():
        raise AuditError(f"{name} is empty")
    records = _document_records(name, text, expects_lines)
    if records is not None:
        if not records:
            raise AuditError(f"{name} has no rows")
        frame = _read_lines(name, "\n".join(map(json.dumps, records)))
        return Input(name, "table", frame, lambda row: start_of(path, row + 1), PANDAS_DECIMALS)

    def locate(row: int) -> Span:
        with open_text(content, encoding, newline=None) as file:
            filled = (number for number, line in enumerate(file, 1) if line.strip())
            return start_of(path, next(islice(filled, row, None)))

    return Input(name, "table", _read_lines(name, text), locate, PANDAS_DECIMALS)


def _document_records(name: str, text: str, expects_lines: bool) -> list[Record] | None:
    """The rows of a text that is one JSON document, or `None` for JSON Lines."""
    try:
        document = json.loads(text, parse_constant=lambda _: None)
    except json.JSONDecodeError as error:
        if expects_lines or error.msg == "Extra data":
            return None
        raise AuditError(f"{name}:{error.lineno} is not valid JSON: {error.msg}") from error
    except (ValueError, RecursionError) as error:
        raise AuditError(f"{name} cannot be read as JSON: {error}") from error
    if isinstance(document, list) and _all(document, dict):
        return document
    if isinstance(document, dict) and _all(document.values(), dict):
        return _from_nested(document)
    if expects_lines:
        return None
    records = _from_object(document) if isinstance(document, dict) else None
    if records is None:
        raise AuditError(f'{name} is JSON, but no table with column names. Save it with `to_json(orient="records")`')
    return records


def _from_nested(document: dict[str, Record]) -> list[Record]:
    """pandas' default has an object for each column, and `orient="index"` one for each row."""
    inner = list(dict.fromkeys(key for value in document.values() for key in value))
    rows_outside = not _are_numbers(inner) and (_are_numbers(document) or len(document) > len(inner))
    if rows_outside:
        return list(document.values())
    return [{column: values.get(row) for column, values in document.items()} for row in inner]


def _from_object(document: Record) -> list[Record] | None:
    """The `split` and `table` layouts, a list for each column, records under one key, or a single row."""
    columns, rows = document.get("columns"), document.get("data")
    if isinstance(columns, list) and isinstance(rows, list) and _all(rows, list):
        return [dict(zip(map(str, columns), row, strict=False)) for row in rows]
    lists = [value for value in document.values() if isinstance(value, list)]
    if len(lists) == 1 and _all(lists[0], dict):
        return lists[0]
    if len(lists) == len(document) and len(set(map(len, lists))) == 1:
        return [dict(zip(document, row, strict=True)) for row in zip(*lists, strict=True)]
    is_flat = not any(isinstance(value, list | dict) for value in document.values())
    return [document] if is_flat and not _are_numbers(document) else None


def _all(values: Iterable[object], kind: type) -> bool:
    return all(isinstance(value, kind) for value in values)


def _are_numbers(keys: Iterable[str]) -> bool:
    return all(key.removeprefix("-").isdigit() for key in keys)


def _read_lines(name: str, text: str) -> pl.DataFrame:
    try:
        return pl.read_ndjson(text.encode(), infer_schema_length=None)
    except pl.exceptions.PolarsError:
        _require_objects(name, text)
        raise


def _require_objects(name: str, text: str) -> None:
    """Name the line that polars refused, which its own error does not."""

    def refuse(constant: str) -> None:
        raise ValueError(f"JSON has no {constant}, so write null")

    for number, line in enumerate(text.split("\n"), 1):
        try:
            if line.strip() and not isinstance(json.loads(line, parse_constant=refuse), dict):
                raise ValueError("it holds another kind of value")
        except (ValueError, RecursionError) as error:
            reason = getattr(error, "msg", error)
            raise AuditError(f"{name}:{number} is not one JSON object, as JSON Lines requires: {reason}") from error
