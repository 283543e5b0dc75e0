"""What only a real process shows: imports, pipes, signals and terminals."""

import os
import signal
import subprocess
import sys

import pytest
from cli.samples import LEAKY, write

from splitlint import __version__
from splitlint.frontends.cli import checking, progress

COMMAND = [sys.executable, "-m", "splitlint"]
posix = pytest.mark.skipif(os.name != "posix", reason="needs POSIX signals and terminals")


def imports(*arguments):
    done = subprocess.run([sys.executable, "-v", *COMMAND[1:], *arguments], capture_output=True, text=True)
    assert done.returncode in (0, 1)
    return {line.split("'")[1] for line in done.stderr.splitlines() if line.startswith("import '")}


def test_version(splitlint):
    assert splitlint("--version").stdout == f"splitlint {__version__}\n"


def test_help_imports_nothing_heavy():
    imported = imports("--help")
    assert "splitlint.frontends.cli.check" in imported
    assert not imported & {"libcst", "splitlint.check", "polars", "pygls"}


def test_a_cached_check_does_not_import_the_parser():
    write("train.py", LEAKY)
    assert "libcst" in imports("check")
    assert not imports("check") & {"libcst", "splitlint.since", "multiprocessing", "difflib"}


def test_a_closed_pipe_changes_nothing():
    write("train.py", LEAKY)
    reader, writer = os.pipe()
    os.close(reader)
    done = subprocess.run([*COMMAND, "check", "--exit-zero"], stdout=writer, stderr=subprocess.PIPE)
    os.close(writer)
    assert (done.returncode, done.stderr) == (0, b"")


@pytest.mark.skipif(sys.platform != "linux", reason="needs /dev/full")
@pytest.mark.parametrize(("redirection", "cause"), [("- <&-", "input is closed"), (">/dev/full", "No space left")])
def test_an_unusable_stream_is_named(redirection, cause):
    done = subprocess.run(["sh", "-c", f'"$@" check {redirection}', "sh", *COMMAND], capture_output=True, text=True)
    assert done.returncode == 2
    assert cause in done.stderr
    assert "Traceback" not in done.stderr


def test_a_terminal_that_lacks_a_character_still_gets_the_report():
    write("train.py", LEAKY.replace("scaler", "尺度"))
    done = subprocess.run([*COMMAND, "check"], capture_output=True, env=os.environ | {"PYTHONIOENCODING": "cp1252"})
    assert (done.returncode, done.stderr) == (1, b"")
    assert rb"\u5c3a\u5ea6.fit_transform" in done.stdout


@posix
def test_ctrl_c_ends_quietly():
    def listen():
        signal.signal(signal.SIGINT, signal.SIG_DFL)

    pipe = subprocess.PIPE
    with subprocess.Popen([*COMMAND, "check", "-"], stdin=pipe, stderr=pipe, preexec_fn=listen) as process:
        process.stdin.write(b"#" * 1_000_000)  # more than a pipe holds, so this returns once the command is reading
        process.send_signal(signal.SIGINT)
        _, said = process.communicate()
    assert (process.returncode, said.strip()) == (130, b"Interrupted.")


def test_a_crash_is_not_taken_for_findings(splitlint, monkeypatch):
    monkeypatch.setattr(checking, "check", lambda *_, **__: 1 / 0)
    result = splitlint("check", "--exit-zero")
    assert result.exit_code == 2
    assert "ZeroDivisionError" in result.stderr


def test_the_progress_bar_waits_and_wipes_itself(monkeypatch, capsys):
    with progress.progress_bar(quiet=False) as draw:
        assert draw is None
    monkeypatch.setattr(sys.stderr, "isatty", lambda: True)
    monkeypatch.setattr(progress.time, "monotonic", lambda: now)
    now = 0
    with progress.progress_bar(quiet=False) as draw:
        draw(1, 4)
        now = 2
        draw(2, 4)
    bar = "Checking [############------------] 2/4"
    assert capsys.readouterr().err == f"\r{bar}\r{' ' * len(bar)}\r"
