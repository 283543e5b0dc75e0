"""`splitlint rule`."""

from __future__ import annotations

import click

from splitlint.frontends.cli.errors import Failure
from splitlint.frontends.cli.terminal import emit


@click.command("rule", short_help="Explain a rule, or list them all.")
@click.argument("code", required=False)
def command(code: str | None) -> None:
    """Explain the rule with this CODE or name. With a prefix such as SPL1, a family, or nothing, list rules."""
    from splitlint.output.rule_page import listing, page
    from splitlint.rules import all_rules

    rules = all_rules()
    wanted = (code or "").strip()
    by_key = {key: rule for rule in rules for key in (rule.code.lower(), rule.name)}
    if rule := by_key.get(wanted.lower()):
        emit(page(rule))
    elif family := [rule for rule in rules if rule.code.startswith(wanted.upper()) or rule.family == wanted.lower()]:
        emit(listing(family))
    else:
        from splitlint.selection import nearest_of

        nearest = [by_key[key] for key in nearest_of(wanted, by_key)]
        hint = f"Did you mean {nearest[0].code} ({nearest[0].name})? " if nearest else ""
        raise Failure(f"there is no rule `{wanted}`. {hint}`splitlint rule` lists them all.")
