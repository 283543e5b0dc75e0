"""Folders of images or text files, as tables with one row for each file."""

from __future__ import annotations

import os
from concurrent.futures import ThreadPoolExecutor
from typing import NamedTuple

import polars as pl

from splitlint.audit import AuditError, Progress
from splitlint.audit.data import CONTENT, FILE, FOLDER, Input, Kind, start_of
from splitlint.audit.read.images import ImageError, hash_image
from splitlint.audit.read.listing import IMAGES, TEXTS, files_below
from splitlint.audit.wording import count, listing

BATCH = 256


class File(NamedTuple):
    """`content` is the text, or the digest of an image. It is empty where `problem` says why there is none."""

    name: str
    content: str = ""
    image_print: bytes = b""
    problem: str = ""


class Folder(NamedTuple):
    input: Input
    files: list[File]
    unreadable: list[File]
    notes: list[str]


def read_folder(name: str, encoding: str, progress: Progress) -> Folder:
    root = os.path.abspath(name)
    names = sorted(files_below(root))
    images = [file for file in names if file.lower().endswith(IMAGES)]
    texts = [file for file in names if file.lower().endswith(TEXTS)]
    # Image sets often keep one label file beside each image, and a list of classes too.
    kind: Kind = "image" if images and 2 * len(images) >= len(texts) else "text"
    chosen = images if kind == "image" else texts
    if not chosen:
        raise AuditError(f"{name} holds no images, text or Parquet files. To audit other tables, name the files")

    def read(file: str) -> File:
        try:
            if kind == "image":
                return File(file, *hash_image(os.path.join(root, file)))
            with open(os.path.join(root, file), encoding=encoding) as stream:
                return File(file, stream.read().removeprefix("\ufeff"))
        except UnicodeError:
            return File(file, problem=f"it is not {encoding} text; name its encoding with `--encoding`")
        except (OSError, ImageError) as error:
            return File(file, problem=str(error))

    results: list[File] = []
    with ThreadPoolExecutor(os.cpu_count()) as pool:
        for start in range(0, len(chosen), BATCH):
            progress(f"reading {name}", start, len(chosen))
            results += pool.map(read, chosen[start : start + BATCH])
    files = [file for file in results if not file.problem]
    if not files:
        raise AuditError(f"no file in {name} can be read. {results[0].name}: {results[0].problem}")
    shown = [os.fsencode(file.name).decode(errors="backslashreplace").replace(os.sep, "/") for file in files]
    frame = pl.DataFrame(
        {FILE: shown, FOLDER: [file.rpartition("/")[0] for file in shown], CONTENT: [file.content for file in files]}
    )
    others = sorted(set(names) - set(chosen))
    return Folder(
        Input(name, kind, frame, lambda row: start_of(os.path.join(root, files[row].name))),
        files,
        [file for file in results if file.problem],
        [f"skipped {count(len(others), 'file')} of another kind in {name}: {listing(others, 3)}"] if others else [],
    )
