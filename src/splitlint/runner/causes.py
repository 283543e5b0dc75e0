"""One finding for one cause, however many models, folds or codes it reaches."""

from __future__ import annotations

from collections.abc import Hashable, Iterator

from splitlint.findings import OUTRANKS, SEVERITIES, Finding, Leak, Related, StepRole

_CAUSE_AT: dict[str, tuple[StepRole, ...]] = {
    "SPL201": ("split",),  # the same rows go to several models
    "SPL302": ("order",),  # one series is cross-validated with several models
    "SPL401": ("split", "load"),
    "SPL402": ("split", "load"),
    "SPL403": ("split", "load"),  # no validation set was made, so each model follows the test set
    "SPL404": ("split", "load"),
    "SPL501": ("column",),
}
"""The steps that locate the cause, for the codes whose own place is only where it shows."""

_MADE_UPSTREAM = ("SPL201", "SPL501")
"""One edit at the cause mends these in every script. The others are mended script by script."""

_SHARED_ROWS = ("SPL201", "SPL202")
"""One entry may report these where a side is made, and another where the model is trained."""

_RANDOM_SPLITS = frozenset(OUTRANKS).union(*OUTRANKS.values())


def causes(leak: Leak) -> Iterator[Hashable]:
    """Two leaks are one mistake if they share any of these."""
    roles = _CAUSE_AT.get(leak.code, ())
    if places := frozenset(step.place for step in leak.steps if step.role in roles):
        is_shared = leak.code in _MADE_UPSTREAM and all(place.path != leak.place.path for place in places)
        yield leak.code, places, None if is_shared else leak.place.path
    if leak.code in _SHARED_ROWS:
        yield from (("side", place) for place in (leak.place, *(s.place for s in leak.steps if s.role == "side")))
    yield from (("maker", step.place, leak.place.path) for step in leak.steps if step.role == "maker")
    if leak.code == "SPL401":  # one entry may see rival models in a pick, where another sees epochs
        yield from (("pick", step.place) for step in leak.steps if step.role == "choose")
    if leak.code == "SPL403":
        yield "pick", leak.place
    if leak.code in _RANDOM_SPLITS:
        yield leak.place
        yield from (step.place for step in leak.steps if step.role in ("split", "cv"))


def precedence(code: str) -> int:
    """Lower for the code that names a random split best."""
    return -len(OUTRANKS.get(code, ()))


def is_only_likely(leak: Leak) -> bool:
    """Whether the rows were not followed to the split. Any leak of that split which was followed stands for it."""
    return any(step.role == "maker" for step in leak.steps)


def lacks_its_model(leak: Leak) -> bool:
    """Whether only the sides show that rows are shared. A leak that shows the model too stands for it."""
    return leak.code in _SHARED_ROWS and all(step.role not in ("score", "split", "load") for step in leak.steps)


def absorbing(finding: Finding, others: list[Finding]) -> Finding:
    """The finding, with the others of its cause on its path."""
    same = [Related(other.span, _mention(other, finding.code)) for other in others]
    severity = max((each.severity for each in (finding, *others)), key=SEVERITIES.index)
    alike = sum(other.code == finding.code for other in others)
    message = f"{finding.message} ({alike} more like it)" if alike else finding.message
    return finding._replace(severity=severity, message=message, related=(*finding.related, *same), merged=tuple(others))


def _mention(other: Finding, code: str) -> str:
    return "the same here" if other.code == code else f"also {other.code} ({other.name}): {other.help}"
