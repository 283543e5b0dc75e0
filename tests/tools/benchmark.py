"""Time splitlint beside its peer and beside parsing alone, and print Markdown tables.

Each option adds its own rows. Nothing in the folders is changed: what is edited is a copy. ml-leakproof is looked for
in $PEER_VENVS/ml-leakproof/bin, beside this Python and on PATH; without it, its rows have no ratio.
Needs Linux or macOS.
"""

import argparse
import asyncio
import os
import shutil
import statistics
import subprocess
import sys
import tempfile
import time
from pathlib import Path
from typing import NamedTuple

import generated
from timing import Cost, Timer, program, row

PARSE = """
import contextlib, json, pathlib, sys, time, libcst
folder = pathlib.Path(sys.argv[1])
texts = [path.read_bytes() for path in folder.rglob("*.py")]
for path in folder.rglob("*.ipynb"):
    with contextlib.suppress(ValueError, KeyError):
        cells = json.loads(path.read_bytes())["cells"]
        texts += ["".join(cell["source"]).encode() for cell in cells if cell["cell_type"] == "code"]
began = time.process_time()
for text in texts:
    with contextlib.suppress(Exception):
        libcst.parse_module(text)
print(time.process_time() - began, sum(text.count(b"\\n") for text in texts))
"""
MAX_MEGABYTES = 500
SERVER_EDITS = 30


class Checkout(NamedTuple):
    """The cold run on one repository, the CPU time of parsing it, and the wall time of ml-leakproof."""

    name: str
    lines: int
    ours: Cost
    parsing: float
    peer: float | None

    @property
    def is_slow(self):
        return self.ours.cpu > 3 * self.parsing + 3


def measure_checkout(timer, folder):
    parsing, lines = subprocess.check_output([sys.executable, "-c", PARSE, folder], text=True).split()
    timer.forget()
    ours = timer.once([program("splitlint"), "check", folder.resolve()])
    return Checkout(folder.name, int(lines), ours, float(parsing), timer.peer("ml-leakproof", folder.resolve()))


def totals(name, checkouts, cpu_limit, wall_limit):
    peers = [checkout.peer for checkout in checkouts]
    costs = [checkout.ours for checkout in checkouts]
    parsing = sum(checkout.parsing for checkout in checkouts)
    row(f"{name}: CPU time", sum(cost.cpu for cost in costs), "LibCST's parse", parsing, cpu_limit)
    row(f"{name}: wall time", sum(cost.wall for cost in costs), "ml-leakproof", all(peers) and sum(peers), wall_limit)
    row(f"{name}: largest process", max(cost.memory for cost in costs), "limit", MAX_MEGABYTES, 1, "MB")


def repositories(timer, folder):
    checkouts = [measure_checkout(timer, path) for path in sorted(folder.iterdir()) if path.is_dir()]
    name = f"{len(checkouts)} repositories of {sum(checkout.lines for checkout in checkouts):,} lines"
    totals(name, checkouts, cpu_limit=1, wall_limit=1 / 2)
    slow = sum(checkout.is_slow for checkout in checkouts)
    print(f"| {name}: over 3 times their parse plus 3 s | {slow} | | | none: {'missed' if slow else 'met'} |")
    return checkouts


def scripts(timer, folder):
    checkout = measure_checkout(timer, folder)
    totals(f"separate scripts of {checkout.lines:,} lines", [checkout], cpu_limit=1.5, wall_limit=1 / 3)
    timer.forget()
    fixing = timer.once([program("splitlint"), "check", "--diff", folder.resolve()])
    row("the same with `--diff`: wall time", fixing.wall, "without", checkout.ours.wall)


def one_file(timer, checkout, name):
    """A script of a large repository, as an editor or a commit hook checks it."""
    path = checkout / name
    importing = "`import libcst`", timer.measure([sys.executable, "-c", "import libcst"]).wall, 10
    row(f"`{name}` alone, cold", timer.check(path).wall, *importing)
    if program("flake8"):
        command = [program("flake8"), "--isolated", "--select=SPL", path]
        row(f"`{name}` by flake8, cold", timer.measure(command, timer.forget).wall, *importing)
    times = asyncio.run(edit_in_server(timer, path))
    row(f"an edit of `{name}` in the server, median", statistics.median(times), "limit", 200, 1, "ms")
    row(f"an edit of `{name}` in the server, worst", max(times), unit="ms")


async def edit_in_server(timer, path):
    import benchmark_server as server

    text, capabilities = path.read_text(encoding="utf-8"), server.client_capabilities("visual_studio_code")
    async with server.start(timer.scratch, capabilities, SPLITLINT_CACHE_DIR=str(timer.cache)) as editor:
        uri = editor.open(path, text)
        await editor.shown(uri)
        return [await server.answer(editor, uri, f"edited = {number}\n{text}") for number in range(SERVER_EDITS)]


def reruns(timer, checkout, name):
    def edit():
        with (copy / name).open("a") as file:
            file.write(f"\nedited = {time.time_ns()}\n")

    copy = Path(shutil.copytree(checkout, timer.scratch / "rerun", ignore=shutil.ignore_patterns(".git")))
    (copy / "pyproject.toml").touch()
    cold = timer.check(copy).wall
    for what, before, share in [("nothing changed", lambda: None, 1 / 20), (f"`{name}` changed", edit, 1 / 10)]:
        row(f"its repository again, {what}", timer.check(copy, before=before).wall, "cold", cold, max(share, 1 / cold))


def growth(timer):
    for generate, size, noun in [(generated.project, 100, "modules and scripts"), (generated.script, 1_000, "lines")]:
        small, large = (
            timer.check(generated.write(timer.scratch / f"{n}{noun}", generate(n))) for n in (size, 10 * size)
        )
        row(f"{10 * size:,} generated {noun}: CPU time", large.cpu, f"{size:,}", small.cpu, 10)


def print_checkouts(checkouts):
    print("\n| Repository | Lines | Wall time | CPU time | LibCST's parse | ml-leakproof, wall | Memory |")
    print("|---|---|---|---|---|---|---|")
    for checkout in sorted(checkouts, key=lambda checkout: -checkout.ours.cpu):
        name, lines, ours, parsing, peer = checkout
        cpu = f"{ours.cpu:.1f} s{' (slow)' * checkout.is_slow}"
        beside = f"{parsing:.1f} s | {f'{peer:.1f} s' if peer else ''}"
        print(f"| {name} | {lines:,} | {ours.wall:.1f} s | {cpu} | {beside} | {ours.memory:.0f} MB |")


def main():
    parser = argparse.ArgumentParser(description=__doc__, formatter_class=argparse.RawDescriptionHelpFormatter)
    parser.add_argument("--repositories", type=Path, nargs="+", default=[], metavar="FOLDER", help="of checkouts")
    parser.add_argument("--scripts", type=Path, metavar="FOLDER", help="of scripts that stand alone")
    parser.add_argument("--one-file", nargs=2, metavar=("CHECKOUT", "SCRIPT"), help="a script, relative to a checkout")
    parser.add_argument("--growth", action="store_true", help="generated projects and scripts of two sizes")
    options = parser.parse_args()
    if not (options.repositories or options.scripts or options.one_file or options.growth):
        parser.error("say what to measure")
    if not program("splitlint"):
        parser.error("splitlint is not installed")
    print(f"Python {sys.version.split()[0]}, {os.cpu_count()} cores\n")
    print("| Run | splitlint | Beside | Ratio | Target |\n|---|---|---|---|---|")
    with tempfile.TemporaryDirectory() as scratch:
        timer = Timer(Path(scratch))
        checkouts = [checkout for folder in options.repositories for checkout in repositories(timer, folder)]
        if options.scripts:
            scripts(timer, options.scripts)
        if options.one_file:
            checkout, name = Path(options.one_file[0]).resolve(), options.one_file[1]
            one_file(timer, checkout, name)
            reruns(timer, checkout, name)
        if options.growth:
            growth(timer)
    if checkouts:
        print_checkouts(checkouts)


if __name__ == "__main__":
    main()
