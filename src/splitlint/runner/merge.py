"""From the reports of many entries to one finding per mistake."""

from __future__ import annotations

from collections.abc import Callable, Hashable, Iterator, Sequence
from typing import NamedTuple

from splitlint.config import Configs
from splitlint.findings import ACCEPTED_AS, CONFIDENCES, SEVERITIES, Finding, Leak, Related
from splitlint.runner.causes import absorbing, causes, is_only_likely, lacks_its_model, precedence
from splitlint.runner.maps import BLIND_SPOT, as_report
from splitlint.runner.plan import Plan
from splitlint.runner.reports import LocatedLeak, locate
from splitlint.runner.severity import UNREAD
from splitlint.selection import HYGIENE, INPUT
from splitlint.suppression import BARE_NOQA, UNUSED, Suppression, unused

_OTHER_FILES = 8


class Variant(NamedTuple):
    """What one entry says about a place."""

    finding: Finding
    leak: Leak
    entry: str
    plan: Plan


def merge(plans: Sequence[Plan], configs: Configs, excluded: Callable[[str], bool]) -> list[Variant]:
    """The findings to show: selected, not suppressed, and with a location in a checked file."""
    checked = frozenset().union(*(plan.checked for plan in plans))
    used: set[tuple[str, int, str]] = set()
    groups: dict[object, list[Variant]] = {}
    silenced = set()
    accepted: set[Hashable] = set()  # the causes of the findings with a comment on their own statement
    for plan in plans:
        for entry, reports in (*plan.reports.items(), *_blind_spots(plan, configs)):
            for report, comments in zip(reports, _suppressing(plan, reports), strict=True):
                used.update((path, comment.start, comment.selector) for path, comment in comments)
                finding, key = report.finding, _mistake(report.leak)
                if any(
                    path == finding.span.path and item.covers(finding.code, finding.span) for path, item in comments
                ):
                    silenced.add(key)
                    if any(item.lines is not None for _, item in comments):
                        accepted.update(causes(report.leak))
                elif not comments and configs.for_file(finding.span.path).shows(finding):
                    groups.setdefault(key, []).append(Variant(finding, report.leak, entry, plan))

    def wanted(variant: Variant) -> bool:
        finding, path = variant.finding, variant.finding.span.path
        if path in checked:
            return True
        if finding.code.startswith(INPUT):  # an entry that failed may have had findings in the checked files
            if finding.code in UNREAD and excluded(path):
                return False
            if finding.code == "SPL002" and not variant.plan.project.may_leak(path):
                return False
            return finding.code == "SPL005" or (path != variant.entry and variant.entry in checked)
        return any(stop.span.path in checked for stop in finding.related) and not excluded(path)

    def rank(variant: Variant) -> tuple[object, ...]:
        finding, _, entry, _ = variant
        strength = -CONFIDENCES.index(finding.confidence), -SEVERITIES.index(finding.severity)
        distance = finding.code.startswith(INPUT) and entry not in checked, entry != finding.span.path
        return *strength, *distance, len(finding.related), entry, finding.code, finding.message

    kept = [best for key, group in groups.items() if key not in silenced for best in _best(sorted(group, key=rank))]
    kept = _one_per_cause(kept, accepted)
    return [*filter(wanted, kept), *(variant for plan in plans for variant in _unused(plan, configs, used))]


def _blind_spots(plan: Plan, configs: Configs) -> Iterator[tuple[str, list[LocatedLeak]]]:
    """Each as a finding of its own file, where it is selected or a comment about it could seem unused."""
    for spot in plan.map.blind_spots:
        path = spot.span.path
        is_wanted = any(configs.for_file(path).enabled(code, path) for code in (BLIND_SPOT, UNUSED))
        if is_wanted and spot.kind != "unchecked":  # that has a finding already
            yield path, [as_report(spot, plan.project.files.source)]


def _one_per_cause(variants: list[Variant], accepted: set[Hashable]) -> list[Variant]:
    """The first finding of each cause that no comment accepts, with the others merged into it."""

    def order(variant: Variant) -> tuple[object, ...]:
        finding = variant.finding
        doubt = finding.confidence == "low", is_only_likely(variant.leak)
        strength = *doubt, precedence(finding.code), -SEVERITIES.index(finding.severity)
        return *strength, lacks_its_model(variant.leak), variant.leak.place, finding.code

    groups: list[list[Variant]] = []
    by_cause: dict[Hashable, list[Variant]] = {}
    for variant in sorted(variants, key=order):
        own = list(causes(variant.leak))
        if accepted.isdisjoint(own):
            group = next((by_cause[cause] for cause in own if cause in by_cause), [])
            groups += [] if group else [group]
            group.append(variant)
            by_cause.update({cause: group for cause in own if cause not in by_cause})
    return [
        first._replace(finding=absorbing(first.finding, [other.finding for other in others])) if others else first
        for first, *others in groups
    ]


def _mistake(leak: Leak) -> object:
    """Entries may give one mistake different codes of its family, as with a split here and folds there."""
    if leak.code.startswith(INPUT):
        return leak.place, leak.code, leak.message
    return leak.place, leak.code if leak.code.startswith(HYGIENE) else leak.code[:4]


def _best(ranked: list[Variant]) -> list[Variant]:
    """What the first entry says. The other entries' files join its path, so that checking one of them shows it too."""
    first = ranked[0]
    related = list(first.finding.related)
    paths = {first.finding.span.path, *(stop.span.path for stop in related)}
    most = len(related) + _OTHER_FILES
    for variant in ranked[1:]:
        for stop in _most_telling_first(variant):
            if stop.span.path not in paths and len(related) < most:
                paths.add(stop.span.path)
                related.append(Related(stop.span, f"on another path: {stop.message}"))
    others = {other.finding.code: other for other in reversed(ranked) if other.entry == first.entry}
    others[first.finding.code] = first._replace(finding=first.finding._replace(related=tuple(related)))
    return list(others.values())


def _most_telling_first(variant: Variant) -> list[Related]:
    """The stops of a path: its splits, then its calls from the innermost outwards, then the rest."""
    stops = list(zip(variant.leak.steps, variant.finding.related, strict=True))
    splits = [stop for step, stop in stops if step.role in ("split", "cv")]
    calls = [stop for step, stop in reversed(stops) if step.role == "call"]
    return [*splits, *calls, *variant.finding.related]


def _suppressing(plan: Plan, reports: Sequence[LocatedLeak]) -> list[list[tuple[str, Suppression]]]:
    """For each report of one entry, the comments that silence it.

    A comment that stands at one finding is about that one, even if the path of another leads through its line.
    """

    def covering(report: LocatedLeak, stops: slice, *other_codes: str) -> list[tuple[str, Suppression]]:
        return [
            (span.path, comment)
            for span in report.spans[stops]
            for comment in plan.project.suppressions(span.path)
            if any(comment.covers(code, span) for code in (report.leak.code, *other_codes))
        ]

    own = [covering(report, slice(1)) for report in reports]
    taken = {(path, item.start) for comments in own for path, item in comments if item.lines is not None}

    def on_path(report: LocatedLeak) -> list[tuple[str, Suppression]]:
        found = covering(report, slice(1, None), *ACCEPTED_AS.get(report.leak.code, ()))
        return [(path, item) for path, item in found if (path, item.start) not in taken and item.selector != BARE_NOQA]

    return [comments + on_path(report) for report, comments in zip(reports, own, strict=True)]


def _unused(plan: Plan, configs: Configs, used: set[tuple[str, int, str]]) -> Iterator[Variant]:
    """Where an entry was not checked in full, nobody knows what a comment would have silenced."""
    incomplete = {entry for entry, found in plan.reports.items() if any(r.leak.code.startswith(INPUT) for r in found)}
    for path in plan.checked - incomplete:
        if not configs.for_file(path).enabled(UNUSED, path):
            continue
        comments = plan.project.suppressions(path)
        for comment in comments:
            if comment.selector == BARE_NOQA or comment.prefix == UNUSED:
                continue
            if (path, comment.start, comment.selector) in used:
                continue
            report = locate(unused(path, comment), plan.project.files.source)
            if not any(other.prefix == UNUSED and other.covers(UNUSED, report.spans[0]) for other in comments):
                yield Variant(report.finding, report.leak, path, plan)
