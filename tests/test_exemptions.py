"""Each exemption has a case in test_corpus/exempt/ that depends on it, and `trace` names it there."""

import corpus
import pytest

from splitlint.check import check, trace_line
from splitlint.config import Overrides
from splitlint.rules import all_rules, run  # noqa: F401 (importing the rules declares their exemptions)
from splitlint.rules.exemptions import DECLARED

all_rules()


def findings(folder):
    return check([str(folder)], Overrides(min_confidence="low"), cache=False).findings


@pytest.fixture(autouse=True)
def in_this_process(monkeypatch):
    monkeypatch.setenv("SPLITLINT_JOBS", "1")
    monkeypatch.setenv("SPLITLINT_NO_CACHE", "1")


def test_every_case_is_named_after_an_exemption():
    assert {path.name for path in (corpus.ROOT / "exempt").iterdir()} <= set(DECLARED)


@pytest.mark.parametrize("name", sorted(DECLARED))
def test_case_depends_on_its_exemption_and_trace_names_it(name, tmp_path, monkeypatch):
    exemption = DECLARED[name]
    twin = f"exempt/{name}/{'leaky' if exemption.verdict == 'minor' else 'fixed'}"
    assert twin in corpus.TWINS, f"add test_corpus/{twin}/train.py"
    corpus.lint(corpus.files(twin), tmp_path)
    exempted = findings(tmp_path)
    with monkeypatch.context() as patched:
        patched.setattr(exemption, "applies", lambda trace, subject: False)
        unexempted = [finding for finding in findings(tmp_path) if finding not in exempted]
    assert unexempted, "the case has the same findings without the exemption"
    span = unexempted[0].span
    lines = [line for _, lines in trace_line(span.path, span.cell, span.line) for line in lines]
    assert f"{name}: {exemption.reason}" in [getattr(line, "message", line) for line in lines]


@pytest.mark.parametrize(("name", "kinds"), [("may-be-another-label", {"unproven"}), ("known-ahead", set())])
def test_only_a_leak_that_lacks_proof_is_a_blind_spot(name, kinds, tmp_path):
    corpus.lint(corpus.files(f"exempt/{name}/fixed"), tmp_path)
    spots = check([str(tmp_path)], cache=False).map.blind_spots
    assert {spot.kind for spot in spots if DECLARED[name].reason in spot.reason} == kinds
