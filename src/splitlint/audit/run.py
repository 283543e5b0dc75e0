"""Run the checks that the data, the roles and the selection call for."""

from __future__ import annotations

from collections.abc import Callable, Iterator
from functools import partial
from typing import NamedTuple

from splitlint.audit import AuditError, Progress, Request
from splitlint.audit.checks import CheckOutcome, finding
from splitlint.audit.checks.class_shares import class_shares, is_class
from splitlint.audit.checks.duplicates import Duplicates
from splitlint.audit.checks.groups import entity_links, shared_groups
from splitlint.audit.checks.ids import shared_ids
from splitlint.audit.checks.near_duplicates import near_duplicates
from splitlint.audit.checks.predictors import predictors
from splitlint.audit.checks.time_order import time_order
from splitlint.audit.data import AuditData, Pairs, start_of
from splitlint.audit.read.load import load
from splitlint.audit.wording import count, listing, quote
from splitlint.findings import Finding

UNREADABLE_HELP = "mend or remove the file: it was not compared with any other"


class Audit(NamedTuple):
    """`notes` say what was checked and what was not."""

    findings: list[Finding]
    notes: list[str]
    files: int


class Check(NamedTuple):
    code: str
    subject: str
    run: Callable[[], CheckOutcome]


def audit(
    request: Request, enabled: Callable[[str], bool], progress: Progress, groups_file: str | None = None
) -> Audit:
    """Raises `AuditError`. The groups do not depend on which codes are `enabled`."""
    data, notes, unreadable = load(request, progress)
    findings = [
        finding("SPL001", start_of(path), f"the file cannot be read: {problem}", UNREADABLE_HELP)
        for path, problem in unreadable
    ]
    progress("duplicates", 0, 1)
    duplicates = Duplicates(data)
    checks = list(_checks(request, data, duplicates, progress))
    if not groups_file and not any(enabled(check.code) for check in checks):
        raise AuditError(
            "nothing would be checked: no selected rule applies. Select them all with `--select SPL7`, "
            "or name the column that a selected rule needs, such as `--group COL`"
        )
    checked, links = [], list[Pairs]()
    for done, (code, subject, run) in enumerate(checks):
        if enabled(code) or (groups_file and code == "SPL702"):
            progress(subject, done, len(checks))
            outcome = run()
            links += outcome.links
            if enabled(code):
                findings += outcome.findings
                notes += outcome.notes
                checked.append(subject)
    if enabled("SPL703"):
        notes += shared_ids(data, duplicates.copied)
    sizes = ", ".join(f"{side.name} ({len(side.rows):,})" for side in data.held_out)
    training = f"{data.train.name} ({count(len(data.train.rows), data.unit)})"
    notes.insert(0, f"compared {training} with {sizes} for {', '.join(checked) or 'nothing: no SPL7 rule applies'}")
    if groups_file:
        from splitlint.audit.clusters import cluster_ids, write_groups

        progress("groups", 0, 1)
        links += [*duplicates.links(), *(entity_links(data, column) for column in data.roles.groups)]
        notes.append(write_groups(groups_file, data, cluster_ids(data.values.height, links)))
    files = len(data.inputs) if data.kind == "table" else data.values.height + len(unreadable)
    return Audit(findings, list(dict.fromkeys(notes)), files)


def _checks(request: Request, data: AuditData, duplicates: Duplicates, progress: Progress) -> Iterator[Check]:
    roles = data.roles
    yield Check("SPL701", "duplicates", duplicates.outcome)
    if roles.texts or data.kind == "image":
        subject = f"near-duplicates of {listing(roles.texts)}" if data.kind == "table" else "near-duplicates"
        yield Check("SPL702", subject, partial(near_duplicates, data, duplicates.copied, request.similarity, progress))
    for column in roles.groups:
        yield Check("SPL703", f"shared {quote(column)}", partial(shared_groups, data, column))
    if roles.time:
        yield Check("SPL704", f"order of {quote(roles.time)}", partial(time_order, data, roles.time))
    if roles.coordinates and request.radius is not None:
        from splitlint.audit.checks.neighbours import neighbours

        yield Check("SPL705", "nearby points", partial(neighbours, data, request.radius))
    if roles.target and data.kind == "table":
        yield Check("SPL706", f"predictors of {quote(roles.target)}", partial(predictors, data, roles.target))
    if roles.target and is_class(data.values[roles.target]):
        yield Check("SPL707", "class shares", partial(class_shares, data, roles.target))
