import textwrap

import pytest

from splitlint.check import check
from splitlint.runner import analysis


@pytest.fixture(autouse=True)
def cache_folder(tmp_path, monkeypatch):
    monkeypatch.setenv("SPLITLINT_CACHE_DIR", str(tmp_path / "cache"))
    monkeypatch.delenv("SPLITLINT_NO_CACHE", raising=False)
    return tmp_path / "cache"


class Folder:
    """A project on disk, addressed by relative paths."""

    def __init__(self, root):
        self.root = root

    def write(self, files):
        for name, text in files.items():
            (self.root / name).parent.mkdir(parents=True, exist_ok=True)
            (self.root / name).write_text(textwrap.dedent(text), encoding="utf-8")
        return self

    def path(self, name):
        return str(self.root / name)

    def name(self, path):
        return path[len(str(self.root)) + 1 :].replace("\\", "/")

    def check(self, *names, **options):
        return check([self.path(name) for name in names or [""]], **options)

    def found(self, *names, **options):
        return self.places(self.check(*names, **options))

    def places(self, result):
        return [f"{self.name(item.span.path)}:{item.span.line} {item.code}" for item in result.findings]

    def files(self, *names, **options):
        return [self.name(path) for path in self.check(*names, **options).files]


@pytest.fixture
def folder(tmp_path):
    """Has no project marker."""
    (tmp_path / "work").mkdir()
    return Folder(tmp_path / "work")


@pytest.fixture
def project(folder):
    return folder.write({"pyproject.toml": ""})


@pytest.fixture
def analysed(monkeypatch, folder):
    """The entries that are interpreted, for leaks or for what they write."""
    entries = []

    def spy(name):
        original = getattr(analysis, name)

        def noting(project, entry):
            entries.append(folder.name(entry))
            return original(project, entry)

        monkeypatch.setattr(analysis, name, noting)

    spy("find_leaks")
    spy("find_linked_leaks")
    spy("find_writes")
    return entries
