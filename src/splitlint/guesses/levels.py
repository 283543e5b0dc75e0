"""What the name of a column says after one-hot encoding."""

from __future__ import annotations

from splitlint.guesses.names import words

_ANSWERS = frozenset(("yes", "no", "true", "false", "positive", "negative"))
_PROPERTIES = frozenset(
    words(
        "status type kind class category group code id name flag label target level grade score rate ratio range "
        "amount count total size length value price cost date year month days time age duration result outcome"
    )
)


def encoded_column(name: str) -> str | None:
    """`Churn` for `Churn_Yes` and `pay` for `pay_>50`: names that a column can hardly have had before."""
    column, _, level = name.rpartition("_")
    return column if column and (level.lower() in _ANSWERS or level.lstrip().startswith(("<", ">"))) else None


def names_a_property(name: str) -> bool:
    """Whether a name such as `loan_status` is a column of its own, rather than a level of `loan`."""
    return name.rpartition("_")[2].lower() in _PROPERTIES
