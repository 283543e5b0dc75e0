"""Rows on their way to a model or a score pass through something that the analysis cannot follow.

A leak could hide there, so "No findings" says less than it seems to. The causes are a call that nothing describes, an
index, path or setting that is not known, a file that was prepared out of sight, a model with no evaluation, a split
that leads nowhere, and a random split that ignores a date. `splitlint map` lists the same places beside what was
followed.

Select this rule where CI should demand full sight. Each finding says what to do, such as the entry to add to
`[tool.splitlint.api]`. Silence one that you have checked by hand with `# splitlint: ignore[SPL905]`.
"""

from splitlint.rules.rule import Rule

RULE = Rule("SPL905", "blind-spot", "warning", __doc__)
