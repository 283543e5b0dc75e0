"""The cases in test_corpus/: their files, the findings that their marks expect, and what the linter finds."""

import os
import re
from collections import Counter
from pathlib import Path
from typing import NamedTuple
from unittest import mock

import clothes

from splitlint.check import check
from splitlint.source import read_source
from splitlint.source.kinds import SETTINGS_SUFFIXES

ROOT = Path(__file__).parent.parent / "test_corpus"
MARK = re.compile(r" *# leak: (SPL\d{3})")

#: Each leaky or fixed twin, as `FAMILY/NAME/leaky`.
TWINS = sorted(path.relative_to(ROOT).as_posix() for side in ("leaky", "fixed") for path in ROOT.glob(f"*/*/{side}"))


class Spot(NamedTuple):
    """A mark, or a finding with the lines that it covers."""

    code: str
    file: str
    cell: int | None
    lines: range

    def covers(self, mark):
        return self[:3] == mark[:3] and mark.lines.start in self.lines

    def __str__(self):
        return f"{self.code}@{self.file}:{f'cell {self.cell}:' if self.cell else ''}{self.lines.start}"


def listed(name):
    """The entries of a list in test_corpus/, each with the reason after its colon."""
    lines = (ROOT / name).read_text(encoding="utf-8").splitlines()
    return dict(line.split(": ", 1) for line in lines if line and not line.startswith("#"))


def files(twin):
    """The text of each file without its marks, by relative path."""
    paths = sorted(path for path in (ROOT / twin).rglob("*") if path.suffix in (".py", ".ipynb", *SETTINGS_SUFFIXES))
    return {path.relative_to(ROOT / twin).as_posix(): MARK.sub("", path.read_text(encoding="utf-8")) for path in paths}


def marks(twin):
    found = []
    for name in files(twin):
        source = read_source(str(ROOT / twin / name))
        for mark in MARK.finditer(source.original):
            span = source.span(*mark.span())
            found.append(Spot(mark[1], name, span.cell, range(span.line, span.line + 1)))
    return found


def lint(texts, folder, **options):
    """Write the files as a project of their own in `folder`, and check it with unhandled syntax as an error."""
    for name, text in {"pyproject.toml": "", **texts}.items():
        (folder / name).parent.mkdir(parents=True, exist_ok=True)
        (folder / name).write_text(text, encoding="utf-8")
    with mock.patch.dict(os.environ, SPLITLINT_JOBS="1"):
        findings = check([str(folder)], cache=False, **options).findings
    return [
        Spot(code, Path(span.path).relative_to(folder).as_posix(), span.cell, range(span.line, span.end_line + 1))
        for code, span in ((finding.code, finding.span) for finding in findings)
    ]


def agree(expected, found):
    """Whether each mark has a finding of its code on its line, and there is no other finding."""
    same_codes = Counter(mark.code for mark in expected) == Counter(spot.code for spot in found)
    return same_codes and all(any(spot.covers(mark) for spot in found) for mark in expected)


def comparison(expected, found):
    return f"expected {', '.join(map(str, expected)) or 'nothing'}; got {', '.join(map(str, found)) or 'nothing'}"


def changed_by_clothes(twin, folder):
    """What each outfit that changes the codes found in a twin does to them, by the outfit's name."""
    texts = files(twin)
    needs_names = twin.startswith(("reuse/", "exempt/")) or twin.rpartition("/")[0] in listed("telling_names.txt")
    unfit = {clothes.neutral_names} if needs_names else set()
    if twin.rpartition("/")[0] in listed("found_by_name.txt"):
        unfit |= clothes.MOVING | {clothes.neutral_names}
    plain, changes = lint(texts, folder / "plain"), {}
    for outfit in clothes.OUTFITS if clothes.is_plain(texts) else ():
        if outfit not in unfit:
            found = lint(clothes.dress(texts, outfit), folder / outfit.__name__)
            if sorted(spot.code for spot in found) != sorted(spot.code for spot in plain):
                changes[outfit.__name__] = comparison(plain, found)
    return changes
