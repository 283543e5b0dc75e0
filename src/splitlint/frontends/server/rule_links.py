"""Links to the rules' explanations, which are written into the user's cache folder so that they open offline."""

from __future__ import annotations

from functools import cache
from pathlib import Path

from splitlint import __version__
from splitlint.output.rule_page import page
from splitlint.rules import get_rule, rule_codes
from splitlint.runner.cache import cache_folder


@cache
def rule_link(code: str) -> str | None:
    """`None` if there is no such rule, or no cache folder to write to."""
    folder = cache_folder()
    if folder is None or code not in rule_codes():
        return None
    path = Path(folder, "rules", __version__, f"{code}.md")
    try:
        Path(folder).mkdir(0o700, parents=True, exist_ok=True)
        path.parent.mkdir(parents=True, exist_ok=True)
        path.write_text(page(get_rule(code)), encoding="utf-8")
    except OSError:
        return None
    return path.as_uri()
