"""Write the tables of roles and traits at the end of docs/library-data.md from the schema."""

from pathlib import Path

from splitlint.library.roles import GROUPS, ROLES, TRAITS

PAGE = Path(__file__).parents[2] / "docs" / "library-data.md"
HEADING = "\n## Roles\n"
USUAL_DATA = ROLES["keeps"].slots["data"]


def row(*cells):
    return "| " + " | ".join(cell.replace("|", "\\|") for cell in cells) + " |"


def slot_text(slot, usual):
    if usual == USUAL_DATA:
        return f"`{slot}`†"
    return f"`{slot}` (`{usual}`)" if usual else f"`{slot}`"


def role_row(name, role):
    slots = ", ".join(slot_text(slot, usual) for slot, usual in role.slots.items())
    by_meaning = {}
    for kind, meaning in role.kinds.items():
        by_meaning.setdefault(meaning, []).append(f"`{kind}`")
    kinds = "; ".join(f"{', '.join(names)}: {meaning}" for meaning, names in by_meaning.items())
    return row(f"`{name}`", role.meaning, slots, kinds)


def page():
    """The page with its tables brought up to date."""
    lines = [
        PAGE.read_text(encoding="utf-8").partition(HEADING)[0] + HEADING,
        f"Each slot has its usual place in brackets, and † stands for `{USUAL_DATA}`.",
        "A slot with neither has no usual place: give it one under `args`.",
    ]
    for title, roles in GROUPS.items():
        lines += [f"\n### {title}\n", "| Role | Meaning | Slots | Kinds |", "|---|---|---|---|"]
        lines += [role_row(name, role) for name, role in roles.items()]
    lines += ["\n## Traits\n", "| Trait | Meaning |", "|---|---|"]
    lines += [row(f"`{name}`", meaning) for name, meaning in TRAITS.items()]
    return "\n".join(lines) + "\n"


if __name__ == "__main__":
    PAGE.write_text(page(), encoding="utf-8", newline="\n")
