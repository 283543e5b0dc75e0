"""The fixes of one file: run it again with its values recorded, write each repair as code, and verify the result."""

from __future__ import annotations

from collections.abc import Collection, Iterator

from splitlint.domain.recording import Recording
from splitlint.findings import SEVERITIES, Leak
from splitlint.fixes.edit.code import WORD, Code
from splitlint.fixes.edit.draft import Rewrite
from splitlint.fixes.model import Model
from splitlint.fixes.plan import rewrites_for
from splitlint.fixes.verify import Key, Verifier, key_of
from splitlint.flow.project import analyse
from splitlint.rules.run import find_leaks
from splitlint.runner import memo
from splitlint.runner.analysis import leaks_of
from splitlint.runner.cache import Record
from splitlint.runner.fix_request import FixRequest
from splitlint.runner.host import RecordingHost
from splitlint.runner.workspace import Project
from splitlint.selection import default_codes
from splitlint.source import Source
from splitlint.syntax.parse import parse


def find_fixes(project: Project, request: FixRequest) -> Record:
    """A verified fix or `None` for each wanted leak."""
    path = request.wanted[0].place.path
    source = project.files.source(path)
    if "import marimo" in source.text:  # its cells may not assign a name twice
        return {}, [None] * len(request.wanted)
    questions = [memo.key_of("content", file) for file in (path, *request.importers)]
    answers = {question: project.memo.answer(question) for question in questions}
    codes = default_codes() | {leak.code for leak in request.wanted}

    def recheck(edited: Source) -> list[Leak]:
        module, problems = parse(edited)
        leaks = [*edited.problems, *problems]
        for entry in request.entries:
            host = RecordingHost(project, entry, module)
            leaks += leaks_of(host, entry, codes)[0]
            answers.update(host.answers)
        return leaks

    before = [*project.files.parsed(path)[1], *(leak for leak in request.before if leak.code in codes)]
    fixes = Verifier(source, before, recheck).fixes(_candidates(project, request, answers))
    return answers, [fixes.get(key_of(leak)) for leak in request.wanted]


def _candidates(project: Project, request: FixRequest, answers: dict[str, str]) -> dict[Key, Iterator[Rewrite]]:
    """The rewrites for each leak, from the first entry whose run shows it."""
    path = request.wanted[0].place.path
    outside = frozenset(
        word for file in request.importers for word in WORD.findall(project.files.source(file).original)
    )
    code = Code(project.files.source(path), project.files.parsed(path)[0], outside)
    places = [place for leak in request.wanted for place in (leak.place, *(step.place for step in leak.steps))]
    order = [key_of(leak) for leak in sorted(request.wanted, key=_turn)]
    found: dict[Key, Iterator[Rewrite]] = {}
    for entry in sorted(request.entries, key=lambda entry: entry != path):
        missing: Collection[Key] = {key for key in order if key not in found}
        if missing:
            host = RecordingHost(project, entry)
            recording = Recording(path, (place.end - 1 for place in places if place.path == path))
            trace = analyse(entry, host, host.library, recording=recording)
            answers.update(host.answers)
            leaks = {key_of(leak): leak for leak in find_leaks(trace, {code for code, _ in missing})}
            repairs = {key: leaks[key].repair for key in order if key in missing and key in leaks}
            model = Model(code, trace, recording, list(repairs.values()))
            found |= {key: rewrites_for(model, repair) for key, repair in repairs.items()}
    return {key: found[key] for key in order if key in found}


def _turn(leak: Leak) -> tuple[bool, int]:
    """The worst comes first. A step that is to learn from the training side waits until the split is settled."""
    return leak.code.startswith(("SPL1", "SPL503")), -SEVERITIES.index(leak.severity)
