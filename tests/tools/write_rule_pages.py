"""Write docs/rules/ from the rules' own explanations and examples."""

from itertools import groupby
from pathlib import Path

from splitlint.output.rule_page import page
from splitlint.rules import all_rules

FOLDER = Path(__file__).parents[2] / "docs" / "rules"

INTRO = """\
# Rules

One principle covers the leak rules: whatever learns from data, or chooses by a score, may see only the rows on its own
side of the split, and only what is known at prediction time.

`splitlint rule CODE` prints a rule's page. The scores on a page come from one run of its two scripts on synthetic
data that is made to show the leak. The gap on your data will differ, and may be far smaller.

## Severity and confidence

*Severity* is how much harm a finding does: `error`, `warning` or `note`. By default, a note does not fail the run. The
tables give each rule's usual severity. A milder case is lowered. A leak in code is an error only where its rows, the
model's training and a score were all followed, with no guess or unknown selection on the way. Any other is a warning.

*Confidence* is how sure splitlint is: `high`, `medium` or `low`. Low is for code that can be defended either way, and
is shown only with `--min-confidence low`.
"""


def file_name(rule):
    return f"{rule.code}.md"


def index(rules):
    lines = [INTRO]
    for (family, on), members in groupby(rules, lambda rule: (rule.family, rule.on_by_default)):
        lines += [f"## {family.capitalize()}{'' if on else ' (off by default)'}\n"]
        lines += ["| Code | Name | Severity | Finding |", "|---|---|---|---|"]
        for rule in members:
            lines.append(f"| [{rule.code}]({file_name(rule)}) | {rule.name} | {rule.severity} | {rule.summary} |")
        lines.append("")
    return "\n".join(lines)


def pages():
    """The text of each file in docs/rules/, by name."""
    rules = all_rules()
    return {"README.md": index(rules)} | {file_name(rule): page(rule) for rule in rules}


def main():
    FOLDER.mkdir(parents=True, exist_ok=True)
    texts = pages()
    for old in FOLDER.glob("SPL*.md"):
        old.unlink()
    for name, text in texts.items():
        (FOLDER / name).write_text(text, encoding="utf-8", newline="\n")


if __name__ == "__main__":
    main()
