"""What source text says about the random draws of a script that runs in several processes."""

from __future__ import annotations

import re

_ADDS_THE_RANK = re.compile(r"(?i)\+ *[\w.]*(?:rank|process_index)\b|(?:rank|process_index)(?:\(\))? *\+")
_SEEDED_BY_A_NAME = re.compile(r"[\w.]+\(([\w.]+)\)")


def seeds_by_rank(call: str, code: str) -> bool:
    """Whether a call that seeds adds the number of its process, or is given a variable to which the code adds it."""
    if "seed" not in call.partition("(")[0]:
        return False
    given = _SEEDED_BY_A_NAME.fullmatch(call)
    values = re.findall(rf"(?m)^[ \t]*{re.escape(given[1])} ?(\+?)=(.*)", code) if given else [("", call)]
    return bool(values) and all(_ADDS_THE_RANK.search("".join(value)) for value in values)


def shares_between_processes(code: str) -> bool:
    """Whether code sends what one process has made to the others."""
    return re.search(r"broadcast(_object\w*)?\(|scatter_object|main_process_first", code) is not None


def speaks_of_a_seed(code: str) -> bool:
    return re.search("(?i)seed|determinis", code) is not None
