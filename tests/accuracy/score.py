"""Score splitlint on a manifest of public code, and show what a change adds or removes. See docs/accuracy.md."""

import argparse
import json
import re
import sys
import tempfile
from collections import Counter
from pathlib import Path

sys.path.insert(0, str(Path(__file__).parent.parent))

from accuracy.checkouts import check_out

from splitlint.check import check
from splitlint.rules.rule import FAMILIES

LEAK_FAMILIES = [FAMILIES[digit] for digit in "123456"]
NEAR = 3  # lines between a label and a place that count as the same


def families(label):
    return {label["family"]} if "family" in label else {FAMILIES[code[3]] for code in label["code"].split(",")}


def parts_of(at):
    """`at` is PATH, PATH:LINE or PATH:CELL:LINE. A path may hold a colon itself."""
    return re.split(r":(?=[\d:]+$)", at)


def is_at(span, at, folder):
    path, *numbers = parts_of(at)
    if Path(span.path) != folder / path or (len(numbers) == 2 and span.cell != int(numbers[0])):
        return False
    return not numbers or abs(span.line - int(numbers[-1])) <= NEAR


def judge_file(row, findings):
    """One outcome for each rule family of a script or notebook."""
    reported = {FAMILIES[finding.code[3]] for finding in findings}
    for family in row.get("families", LEAK_FAMILIES):
        verdicts = {label["verdict"] for label in row.get("labels", []) if family in families(label)}
        if "leak" in verdicts:
            yield "found" if family in reported else "missed", family
        elif verdicts:
            yield "grey shown" if family in reported else "grey quiet", family
        elif family in reported and "labels" in row:
            yield "false", family


def judge_repository(row, result, folder):
    """One outcome for each label. A leak is found by any end of a finding; a verdict is on a finding's own place."""
    for label in row["labels"]:
        verdict, about = label["verdict"], f"{label['code']} {label['at'][0]}"
        findings = [finding for finding in result.findings if FAMILIES[finding.code[3]] in families(label)]
        spans = [finding.span for finding in findings if verdict != "pedantic" or finding.severity != "note"]
        spans += [stop.span for finding in findings for stop in finding.related if verdict == "leak"]
        is_shown = any(is_at(span, at, folder) for span in spans for at in label["at"])
        if verdict != "leak":
            yield f"{verdict} {'shown' if is_shown else 'gone'}", about
        elif is_shown:
            yield "found", about
        else:
            yield "missed, and admitted" if admits(result.map, label, folder) else "missed", about


def admits(overview, label, folder):
    """Whether a file of the leak has a blind spot, or a model or figure that lies behind one."""
    files = {str(folder / parts_of(at)[0]) for at in label["at"]}
    spans = [span for spot in overview.blind_spots for span in (spot.span, spot.reaches)]
    spans += [stop for evaluation in overview.evaluations if evaluation.blind_at for stop in evaluation.stops]
    return any(span.path in files for span in spans)


def listed(row, findings, folder):
    for finding in findings:
        span = finding.span
        place = ":".join(str(part) for part in (Path(span.path).relative_to(folder), span.cell, span.line) if part)
        yield f"{row['id']}/{place} {finding.code} {finding.severity}"


def print_totals(totals):
    print("; ".join(f"{outcome} {count}" for outcome, count in sorted(totals.items())))
    if totals["found"]:
        leaks = totals["found"] + totals["missed"] + totals["missed, and admitted"]
        precision = totals["found"] / (totals["found"] + totals["false"])
        print(f"recall {totals['found'] / leaks:.2f}" + (f", precision {precision:.2f}" if "false" in totals else ""))


def main():
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("manifest", type=Path)
    parser.add_argument("ids", nargs="*", help="only these rows")
    parser.add_argument("--clones", type=Path, required=True, help="a folder of git clones, each named OWNER+NAME")
    parser.add_argument("--checkouts", type=Path, default=Path(tempfile.gettempdir(), "splitlint-accuracy"))
    parser.add_argument("--save", type=Path, metavar="FILE", help="list every finding in this file")
    parser.add_argument("--compare", type=Path, metavar="FILE", help="show the difference from a saved list")
    options = parser.parse_args()

    totals, lines = Counter(), []
    for row in map(json.loads, options.manifest.read_text(encoding="utf-8").splitlines()):
        if options.ids and row["id"] not in options.ids:
            continue
        folder = options.checkouts.resolve() / options.manifest.stem / row["id"]
        check_out(row, options.clones, folder)
        result = check([str(folder)], cache=False)
        lines += listed(row, result.findings, folder)
        if "files" in row:
            outcomes = list(judge_file(row, result.findings))
            totals["false"] += 0
        else:
            outcomes = list(judge_repository(row, result, folder))
        totals.update(outcome for outcome, _ in outcomes)
        if result.map.evaluations or any(spot.kind == "figure" for spot in result.map.blind_spots):
            totals["with a blind spot" if result.map.blind_spots else "in full sight"] += 1
        for outcome, about in outcomes:
            if outcome.startswith(("missed", "false", "wrong shown", "pedantic shown")):
                print(f"{outcome}: {row['id']} {about}", flush=True)
    if options.compare:
        before = options.compare.read_text(encoding="utf-8").splitlines()
        for sign, some, others in (("-", before, set(lines)), ("+", lines, set(before))):
            print("".join(f"{sign} {line}\n" for line in some if line not in others), end="")
    if options.save:
        options.save.write_text("".join(f"{line}\n" for line in lines), encoding="utf-8")
    print_totals(totals)


if __name__ == "__main__":
    main()
