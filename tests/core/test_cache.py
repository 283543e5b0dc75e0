import json
import os
import tempfile
from pathlib import Path

import pytest
from core.programs import CALLER, CLEAN_HELPER, HELPER, LEAKY, READER, WRITER, commented
from hypothesis import HealthCheck, given, settings
from hypothesis import strategies as st

from splitlint.check import Session, check
from splitlint.project.graph import GraphBuilder
from splitlint.runner import cache, files

VERSIONS = {
    "a.py": [CALLER, READER, commented(CALLER, 7, "# noqa: SPL101"), "def broken(:"],
    "helper.py": [HELPER, CLEAN_HELPER, "from inner import prepare"],
    "helper/__init__.py": [HELPER, CLEAN_HELPER],
    "src/inner.py": [HELPER, CLEAN_HELPER],
    "src/pyproject.toml": [""],
    "read.py": [READER, LEAKY],
    "write.py": [WRITER, WRITER.replace('"filled.csv"', "names.OUT").replace("import", "import names,"), ""],
    "rival.py": [WRITER, WRITER.replace("filled", "other")],
    "names.py": ['OUT = "filled.csv"', 'OUT = "other.csv"'],
    ".gitignore": ["rival.py", "write.py"],
    "splitlint.toml": ['ignore = ["SPL101"]', '[api]\n"sklearn.preprocessing.StandardScaler" = "stateless"'],
}
START = {"pyproject.toml": "", "a.py": CALLER, "helper.py": HELPER, "read.py": READER, "write.py": WRITER}
CHANGES = [(name, text) for name, texts in VERSIONS.items() for text in (*texts, None)]


@settings(max_examples=25, deadline=None, database=None, suppress_health_check=list(HealthCheck))
@given(st.lists(st.tuples(st.sampled_from(CHANGES), st.sampled_from(["", "read.py", "helper.py"])), max_size=8))
def test_cached_runs_equal_fresh_ones_while_files_come_change_and_go(tmp_path, steps):
    root, session = Path(tempfile.mkdtemp(dir=tmp_path)), Session()
    for name, text in START.items():
        (root / name).write_text(text)
    for (name, text), target in [(("a.py", CALLER), ""), *steps]:
        (root / name).parent.mkdir(exist_ok=True)
        (root / name).unlink(missing_ok=True) if text is None else (root / name).write_text(text)
        paths = [str(root / target)]
        fresh = check(paths, cache=False).findings
        assert check(paths).findings == fresh
        assert session.check(paths, cache=False).findings == fresh


def test_only_what_a_change_touches_is_analysed_again(project, analysed):
    project.write(START).check()
    analysed.clear()
    assert len(project.found()) == 2
    assert analysed == []
    assert project.write({"helper.py": CLEAN_HELPER}).found() == ["write.py:3 SPL103"]
    assert "a.py" in analysed
    assert "read.py" not in analysed


def test_an_edit_that_keeps_size_and_time_is_noticed(project):
    path = project.write({"a.py": LEAKY}).root / "a.py"
    session, before = Session(), path.stat()
    assert session.check([str(path)]).findings
    path.write_text(LEAKY.replace("X = Stand", "Z = Stand"))
    os.utime(path, ns=(before.st_atime_ns, before.st_mtime_ns))
    assert not session.check([str(path)]).findings


def test_a_file_that_changes_during_a_run_leaves_no_stale_result(project, monkeypatch):
    read_source = files.read_source
    project.write({"a.py": LEAKY})
    with monkeypatch.context() as patch:
        patch.setattr(files, "read_source", lambda path: project.write({"a.py": READER}) and read_source(path))
        assert project.found() == []
    assert project.write({"a.py": LEAKY}).found() == ["a.py:6 SPL101"]


@pytest.mark.parametrize("damage", [lambda text: text[:-40], lambda text: text.replace("SPL101", "SPL102"), str.upper])
def test_a_damaged_cache_changes_nothing(project, cache_folder, damage):
    expected = project.write(START).found()
    for path in cache_folder.iterdir():
        path.write_text(damage(path.read_text()))
    assert project.found() == expected


def test_a_cache_that_cannot_be_written_changes_nothing(project, cache_folder):
    cache_folder.write_text("a file is in the way")
    assert project.write({"a.py": LEAKY}).found() == project.found() == ["a.py:6 SPL101"]


def test_results_of_other_code_are_not_used(project, analysed, monkeypatch):
    project.write({"a.py": LEAKY}).check()
    monkeypatch.setattr(cache, "_code_digest", lambda: "another build")
    project.check()
    assert analysed == ["a.py", "a.py"]


def test_the_cache_is_json_outside_the_project(project, tmp_path, monkeypatch):
    monkeypatch.delenv("SPLITLINT_CACHE_DIR")
    monkeypatch.setenv("XDG_CACHE_HOME", str(tmp_path / "home"))
    project.write({"a.py": LEAKY}).check()
    assert sorted(os.listdir(project.root)) == ["a.py", "pyproject.toml"]
    assert any(json.loads(path.read_text().split("\n")[-1]) for path in (tmp_path / "home/splitlint").iterdir())


def test_the_cache_can_be_turned_off(project, cache_folder, monkeypatch):
    project.write({"a.py": LEAKY}).check(cache=False)
    monkeypatch.setenv("SPLITLINT_NO_CACHE", "1")
    project.check()
    assert not cache_folder.exists()


def test_old_cache_files_are_dropped_and_other_files_kept(project, cache_folder):
    cache_folder.mkdir()
    for name in ("old.splitlint.json", "notes.json"):
        (cache_folder / name).touch()
        os.utime(cache_folder / name, (0, 0))
    project.write({"a.py": ""}).check()
    assert not (cache_folder / "old.splitlint.json").exists()
    assert (cache_folder / "notes.json").exists()


def test_the_import_graph_is_built_again_only_when_an_import_or_a_folder_changes(project, monkeypatch):
    built, build = [], GraphBuilder.build
    monkeypatch.setattr(GraphBuilder, "build", lambda builder: built.append(1) or build(builder))
    assert project.write({"a.py": "", "helper.py": HELPER}).found("helper.py") == []
    assert project.write({"a.py": CALLER}).found("helper.py") == ["helper.py:3 SPL101"]
    assert project.write({"a.py": CALLER + "done = True\n"}).found("helper.py") == ["helper.py:3 SPL101"]
    assert len(built) == 2
