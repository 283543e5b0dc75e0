"""What the text of a call says about its effect on other modules."""

from __future__ import annotations

import re


def acts_on_other_modules(call: str) -> bool:
    """Whether a decorator or a call looks like `@register("mlp")`, `MODELS.add(...)` or `sys.path.append(...)`."""
    return re.match(r"[\w.]*(?i:regist)|[A-Z_]+\.|sys\.path\.", call) is not None
