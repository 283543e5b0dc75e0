import os
import subprocess

import pytest
from click.testing import CliRunner

from splitlint.frontends.cli import main


@pytest.fixture(autouse=True)
def project(tmp_path, monkeypatch):
    """An empty current folder, and an environment free of the developer's settings."""
    folder = tmp_path.resolve() / "project"
    folder.mkdir()
    monkeypatch.chdir(folder)
    for name in list(os.environ):
        if name.startswith("GIT_") or name in ("NO_COLOR", "FORCE_COLOR", "SPLITLINT_NO_CACHE"):
            monkeypatch.delenv(name)
    monkeypatch.setenv("GIT_CONFIG_GLOBAL", os.devnull)
    monkeypatch.setenv("GIT_CONFIG_NOSYSTEM", "1")
    monkeypatch.setenv("SPLITLINT_CACHE_DIR", str(tmp_path / "cache"))
    return folder


@pytest.fixture
def splitlint():
    return lambda *arguments, stdin=None: CliRunner().invoke(main, arguments, input=stdin, catch_exceptions=False)


@pytest.fixture
def places(splitlint):
    """`path:line` of each finding that `check` reports."""

    def run(*arguments):
        result = splitlint("check", "--output-format", "concise", *arguments)
        assert result.exit_code == (1 if result.stdout else 0), result.output
        return [line.partition(": SPL")[0].rpartition(":")[0] for line in result.stdout.splitlines()]

    return run


class Git:
    def __call__(self, *arguments):
        identity = ["-c", "user.name=Test", "-c", "user.email=test@example.invalid"]
        return subprocess.run(["git", *identity, *arguments], check=True, capture_output=True, text=True).stdout

    def commit(self):
        self("add", "--all")
        self("commit", "--allow-empty", "--message", "Change")


@pytest.fixture
def git():
    """Runs git in the current folder, which becomes a repository on the branch `main`."""
    run = Git()
    run("init", "--initial-branch", "main")
    return run
