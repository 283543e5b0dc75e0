"""Fuzz the readers and the interpreter with atheris, starting from the cases in test_corpus/.

    pip install atheris
    python tests/tools/fuzz.py --seconds 1200 FOLDER
    python tests/tools/fuzz.py FOLDER/crash-...

FOLDER keeps the inputs that reached new code, and a `crash-` file for each line that raised; the run goes on after
an exception. Give such a file to see its traceback. Options of libFuzzer, such as `-seed=1`, are passed on.
"""

import argparse
import json
import os
import random
import re
import sys
import traceback
from functools import partial
from pathlib import Path

import atheris
import libcst  # noqa: F401  (imported here, so that it is not instrumented)

ROOT = Path(__file__).parent.parent.parent / "test_corpus"
SEEDS = [path.read_bytes() for path in sorted(ROOT.glob("*/*/*/**/*")) if path.suffix in (".py", ".ipynb")]
LINES = [line for seed in SEEDS if not seed.startswith(b"{") for line in seed.splitlines() if line.strip()]
WORD = re.compile(rb"""\b[A-Za-z_][\w.]*|\d[\d.]*|"[^"\n]*"|'[^'\n]*'""")
ODDITIES = rb"""None [] {} () 0 -1 1e999 "" ... *a **a a[::-1] a[0] ~a (lambda:a) f"{a}" [a,a] {a:a} (yield) (a:=a)
(a)if(a)else(a) [(a)for(a)in(a)] a+a a==a a() len(a) a.T f'{a!r:{a}}' b'\n' \ ` ; : # ' " ''' """.split()
HEADERS = [
    *(b"if a:", b"while a:", b"for a in a:", b"def f(a, *b, **c):", b"class A:", b"with a as b:", b"else:"),
    *(b"match a:\n case 1 | [b]:", b"try: a\nexcept E:", b"%%time", b"%time", b"a = !ls", b"%run train.py", b"print"),
    *(b"# %%", b"# In[ ]:", b"# MAGIC %python", b"get_ipython().run_cell_magic('time', '', 'a = \\'b\\'\\n!c')"),
]

sys.path.insert(0, str(ROOT.parent / "tests"))
with atheris.instrument_imports(include=["splitlint"]):
    from reader.analysed import leaks_in

    from splitlint.findings import Edit
    from splitlint.rules import all_rules
    from splitlint.source import notebook, read_source  # noqa: F401  (loaded late otherwise)
    from splitlint.source.statements import comments, statement_lines
    from splitlint.syntax import marimo, nodes, python2  # noqa: F401
    from splitlint.syntax.exported import walk
    from splitlint.syntax.parse import parse

    all_rules()


def to_source(data):
    """JSON is read as a notebook. Other input is a script, or by its length a notebook of its paragraphs."""
    if not data.startswith(b"{"):
        if len(data) % 3:
            return read_source("/project/train.py", data)
        cells = [
            {"cell_type": "code", "source": text.splitlines(True)} for text in data.decode("latin-1").split("\n\n")
        ]
        data = json.dumps({"cells": cells}, indent=1).encode()
    return read_source("/project/train.ipynb", data)


def check_source(source):
    assert len(source.text) == len(source.original)
    for start, end in comments(source)[:3]:
        first, last = statement_lines(source, start)
        assert first <= start < end <= last
    for cell in source.cells[-1:]:
        span = source.span(cell.end, cell.end)
        assert source.offset(span.cell, span.line, span.column) == cell.end
        assert source.file_line(span.cell, span.line) >= 1
        edits = [Edit(span, "", "#\nend")]
        assert read_source(source.path, source.apply(edits)).original == source.edited(edits).original


def check_offsets(module):
    for node in walk(module.body):
        assert 0 <= node.start <= node.end <= len(module.text)
        if isinstance(node, nodes.Name) and " " not in node.id and "magic" not in module.text:
            assert module.text[node.start : node.end] == node.id


def run(data, readers_only):
    source = to_source(data)
    check_source(source)
    module, problems = parse(source)
    check_offsets(module)
    if not readers_only:
        problems += leaks_in(module)
    for leak in problems:
        for place in (leak.place, *(step.place for step in leak.steps)):
            assert place.path == source.path
            assert 0 <= place.start <= place.end <= len(source.text)


def mutate(data, max_size, seed):
    """Mostly change whole lines and words, so that the program still parses and reaches the interpreter."""
    choose = random.Random(seed)
    lines = data.split(b"\n")
    row = choose.randrange(len(lines))
    indent = re.match(rb" *", lines[row])[0]
    words = list(WORD.finditer(lines[row]))
    way = choose.randrange(10)
    if way == 0:
        del lines[row]
    elif way <= 2:
        lines.insert(row, indent + choose.choice(LINES if way == 1 else lines).lstrip())
    elif way == 3:
        lines[row] = indent + choose.choice(HEADERS).replace(b"\n", b"\n" + indent) + b" " + lines[row].lstrip()
    elif way <= 7 and words:
        start, end = choose.choice(words).span()
        others = WORD.findall(choose.choice(LINES) if way == 4 else data) or ODDITIES
        word = choose.choice(others)
        if way == 5:
            word = re.sub(rb"\ba\b", lambda _: word, choose.choice(ODDITIES))
        lines[row] = lines[row][:start] + word + lines[row][end:]
    else:
        return atheris.Mutate(data, max_size)
    return b"\n".join(lines)[:max_size]


def keep_failures(target, folder):
    """Save the shortest input for each line that raises, and go on. The exit status does not show these."""

    def guarded(data):
        try:
            target(data)
        except Exception as error:
            frame = traceback.extract_tb(error.__traceback__)[-1]
            saved = folder / f"crash-{type(error).__name__}-{Path(frame.filename).stem}-{frame.lineno}"
            if not saved.exists():
                print(f"FAILED: {saved}: {error}", file=sys.stderr)
            if not saved.exists() or len(data) < saved.stat().st_size:
                saved.write_bytes(data)

    return guarded


def main():
    parser = argparse.ArgumentParser(description=__doc__, formatter_class=argparse.RawDescriptionHelpFormatter)
    parser.add_argument("path", type=Path, metavar="FOLDER")
    parser.add_argument("--seconds", type=int, default=120)
    parser.add_argument("--readers", action="store_true", help="leave the interpreter out")
    options, passed_on = parser.parse_known_args()
    path = options.path
    flags = ["-timeout=30", "-max_len=8192"]
    target = partial(run, readers_only=options.readers)
    if not path.is_file():
        target = keep_failures(target, path)
        flags += [f"-max_total_time={options.seconds}", f"-artifact_prefix={path}{os.sep}"]
        path /= "inputs"
        path.mkdir(parents=True, exist_ok=True)
        for index, seed in enumerate(SEEDS):
            (path / f"seed-{index}").write_bytes(seed)
    sys.setrecursionlimit(20_000)
    arguments = [sys.argv[0], *flags, *passed_on, str(path)]
    atheris.Setup(arguments, target, custom_mutator=mutate)
    atheris.Fuzz()


if __name__ == "__main__":
    main()
