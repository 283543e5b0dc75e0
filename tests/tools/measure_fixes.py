"""Count the findings in a folder that have a fix, and check what fixing them all would do. Nothing is written.

Usage: python tests/tools/measure_fixes.py FOLDER
"""

import json
import re
import subprocess
import sys
from collections import Counter

from splitlint.check import check
from splitlint.config import Overrides
from splitlint.fixing import fix_all
from splitlint.syntax.parse import parse

COUNTED = re.compile(r"SPL(1\d\d|20[123]|30[12])")


def undefined_names(path, content):
    command = [sys.executable, "-m", "ruff", "check", "--isolated", "--select=F821", "--output-format=json"]
    report = subprocess.run([*command, f"--stdin-filename={path}"], input=content, capture_output=True, check=False)
    return {item["message"] for item in json.loads(report.stdout) if item["code"] == "F821"}


def main(folder):
    findings = [finding for finding in check([folder], fixes=True).findings if COUNTED.fullmatch(finding.code)]
    total = Counter(finding.code for finding in findings)
    fixable = Counter(finding.code for finding in findings if finding.fix)
    for code in sorted(total):
        print(f"{code}: {fixable[code]} of {total[code]}")
    print(f"all: {fixable.total()} of {total.total()} have a fix")

    outcome = fix_all([folder], Overrides())
    left = sum(bool(COUNTED.fullmatch(finding.code)) for finding in outcome.result.findings)
    print(f"{len(outcome.fixed)} fixes change {len(outcome.changes)} files and leave {left} of these findings")
    broken = 0
    for path, before, after, content in outcome.changes:
        unparsed = len(parse(after)[1]) > len(parse(before)[1])
        new = undefined_names(path, content) - undefined_names(path, before.apply(()))
        if unparsed or new:
            broken += 1
            print(path, "no longer parses" if unparsed else sorted(new))
    print(f"{broken} files no longer parse or have a new undefined name")
    return bool(broken)


if __name__ == "__main__":
    sys.exit(main(sys.argv[1]))
