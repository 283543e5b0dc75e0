"""The work that is done for one file. Each function gives a record, and must run on the big stack."""

from __future__ import annotations

from collections.abc import Collection, Iterable
from functools import cache
from typing import TYPE_CHECKING

from splitlint.findings import Leak, Place, Related, Span
from splitlint.maps import Map
from splitlint.rules import rule_codes
from splitlint.runner.cache import Record
from splitlint.runner.host import RecordingHost
from splitlint.runner.links import FileUse
from splitlint.runner.maps import map_of_text
from splitlint.runner.memo import key_of
from splitlint.runner.reports import LocatedLeak, locate
from splitlint.source.validity import MAX_COMPILED, all_compiles

if TYPE_CHECKING:
    from splitlint.domain.trace import Trace
    from splitlint.runner.workspace import Project


def find_problems(project: Project, entry: str) -> Record:
    """For a file that cannot have a leak. Python's own parser is quick, so ours is asked only when that one objects."""
    answers = {key_of("file", entry): project.memo.answer(key_of("file", entry))}
    source = project.files.source(entry)
    is_fine = len(source.original) > MAX_COMPILED or all_compiles(source)
    problems = source.problems or ([] if is_fine else project.files.parsed(entry)[1])
    reports = [locate(leak, project.files.source) for leak in problems]
    return answers, {"reports": reports, "maps": [map_of_text(source)], "other_language": source.is_other_language}


def find_writes(project: Project, entry: str) -> Record:
    """For a file that cannot have a leak, but may save data for one that can."""
    from splitlint.flow.project import analyse_alone

    host = RecordingHost(project, entry, linked=False)
    return host.answers, {"files": FileUse.of([analyse_alone(entry, host, host.library)], host.loaded)}


def find_leaks(project: Project, entry: str) -> Record:
    """The leaks of a file when no other script has run, and the data files that it uses."""
    host = RecordingHost(project, entry, linked=False)
    reports, traces = _reports(project, host, entry)
    return host.answers, {
        "reports": reports,
        "maps": _maps(project, entry, traces, reports),
        "files": FileUse.of(traces, host.loaded),
    }


def find_linked_leaks(project: Project, entry: str) -> Record:
    """The leaks of a file when the scripts that write what it reads have run."""
    host = RecordingHost(project, entry)
    reports, traces = _reports(project, host, entry)
    return host.answers, {"reports": reports, "maps": _maps(project, entry, traces, reports)}


def _maps(project: Project, entry: str, traces: list[Trace], reports: list[LocatedLeak]) -> list[Map]:
    from splitlint.rules.mapping import map_of

    @cache
    def span_at(place: Place) -> Span:
        return project.files.source(place.path).span(place.start, place.end)

    leaks = [report.leak for report in reports]
    return [*(map_of(trace, leaks, span_at) for trace in traces), map_of_text(project.files.source(entry))]


def _reports(project: Project, host: RecordingHost, entry: str) -> tuple[list[LocatedLeak], list[Trace]]:
    """All rules run, so that one record serves any selection."""
    problems = host.own_problems()
    leaks, traces = leaks_of(host, entry, rule_codes()) if host.load(entry) else ([], [])
    reports = [locate(leak, project.files.source) for leak in (*problems, *host.problems, *leaks)]
    for path in {span.path for report in reports for span in report.spans}:
        project.suppressions(path)  # while the text is at hand
    return reports, traces


def leaks_of(host: RecordingHost, entry: str, codes: Collection[str]) -> tuple[list[Leak], list[Trace]]:
    from splitlint.flow.project import analyse_variants
    from splitlint.rules import run

    leaks: list[Leak] = []
    traces: list[Trace] = []
    for script in host.scripts():
        for trace in analyse_variants(script, host, host.library):
            leaks += (leak for leak in run.find_leaks(trace, codes) if not traces or _is_new(leak, leaks))
            traces.append(trace)
    return leaks, traces


def _is_new(leak: Leak, known: Iterable[Leak]) -> bool:
    return all((other.code, other.place) != (leak.code, leak.place) for other in known)


def describe_values(project: Project, entry: str, watch: Place) -> list[tuple[str, list[Related | str]]]:
    """What the values within `watch` hold when `entry` runs."""
    from splitlint.flow.project import analyse_variants
    from splitlint.rules.explain import describe, exemptions_at, gaps_at

    def related(place: Place, message: str) -> Related:
        return Related(project.files.source(place.path).span(place.start, place.end), message)

    host = RecordingHost(project, entry)
    traces = analyse_variants(entry, host, host.library, watch)
    trace = next((each for each in traces if each.watched), traces[0])
    return [
        (text, [line if isinstance(line, str) else related(line.place, line.message) for line in lines])
        for text, lines in [*describe(trace), *gaps_at(trace, watch), *exemptions_at(trace, watch)]
    ]
