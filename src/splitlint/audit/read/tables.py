"""Table files, told apart by their extension."""

from __future__ import annotations

import os

import polars as pl

from splitlint.audit import AuditError
from splitlint.audit.data import Input
from splitlint.audit.read.compression import unpack
from splitlint.audit.read.delimited import read_delimited
from splitlint.audit.read.json_tables import read_json
from splitlint.audit.read.parquet import PARQUET, read_parquet
from splitlint.audit.wording import first_line

DELIMITED = (".csv", ".tsv", ".tab", ".txt")
JSON = (".jsonl", ".ndjson", ".json")


def read_table(name: str, encoding: str, quoted: bool) -> Input:
    path = os.path.abspath(name)
    # pandas suggests `.parquet.gzip` for a file that is compressed within.
    is_parquet = os.path.isdir(path) or name.lower().removesuffix(".gzip").endswith(PARQUET)
    try:
        if is_parquet:
            return read_parquet(name, path)
        content, extension = unpack(name, path)
        if extension in DELIMITED:
            return read_delimited(name, path, content, encoding, quoted)
        if extension in JSON:
            return read_json(name, path, content, encoding, expects_lines=extension != ".json")
    except UnicodeError as error:
        raise AuditError(
            f"{name} is not {encoding} text. Name its encoding, such as `--encoding cp1252` or `--encoding utf-16`"
        ) from error
    except pl.exceptions.PolarsError as error:
        form = "Parquet" if is_parquet else "JSON"
        raise AuditError(f"{name} cannot be read as {form}: {first_line(error)}") from error
    raise AuditError(f"{name} is not a .csv, .tsv, .parquet, .json or .jsonl file, nor a folder")
