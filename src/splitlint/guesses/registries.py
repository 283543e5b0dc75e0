"""What the text of a call or a module says about its effect on other modules."""

from __future__ import annotations

import re


def acts_on_other_modules(call: str) -> bool:
    """Whether a decorator or a call looks like `@register("mlp")`, `MODELS.add(...)` or `sys.path.append(...)`."""
    return re.match(r"[\w.]*(?i:regist)|[A-Z_]+\.|sys\.path\.", call) is not None


def keeps_the_class(hook: str) -> bool:
    """Whether the code of an `__init_subclass__` looks like `MODELS[name] = cls` or `register(cls)`."""
    return re.search(r"\] *= *cls\b(?!\.)|(?i:regist)|\.(?:append|add|setdefault)\(.*\bcls\)", hook) is not None


def makes_a_registry(code: str) -> bool:
    return re.search(r"\bdef regist|Registry", code) is not None


def registers(code: str) -> bool:
    """Whether importing a module puts one of its classes or functions into a registry."""
    return re.search(r"^@?[\w.]*regist", code, re.MULTILINE) is not None
