import subprocess
import sys

import psutil
import pytest
from cli.samples import LEAKY, write
from click.testing import CliRunner
from editors.editor import start
from lsprotocol import types

from splitlint.frontends.cli import main
from splitlint.frontends.server import process
from splitlint.frontends.server.messages import Document, Part, Request


def test_without_the_extra_it_says_how_to_install_it(monkeypatch):
    monkeypatch.setitem(sys.modules, "pygls", None)
    result = CliRunner().invoke(main, ["server"])
    assert result.exit_code == 2
    assert 'pip install ".[server]"' in result.stderr


@pytest.mark.asyncio
async def test_a_plain_editor_from_start_to_exit(project):
    for name in ("pickle", "random", "libcst"):
        write(f"{name}.py", "open('ran', 'w')\n")
    blocked = write(project / "not a folder", "")
    capabilities = types.ClientCapabilities(general=types.GeneralClientCapabilities(position_encodings=["utf-8"]))
    async with start(project, capabilities, SPLITLINT_CACHE_DIR=str(blocked)) as editor:
        uri = editor.open(project / "train.py", LEAKY.replace("X_scaled =", '"é😀"; X_scaled ='))
        [item] = await editor.shown(uri)
        assert item.range.start.character == len('"é😀"; X_scaled = '.encode())
        assert item.code_description is None
        assert uri in (await editor.actions(uri, item.range))[-1].edit.changes
        [worker] = psutil.Process(editor.client._server.pid).children()
    assert editor.client._server.returncode == 0
    assert not worker.is_running()
    assert not (project / "ran").exists()


@pytest.mark.asyncio
async def test_a_worker_past_the_time_limit_is_replaced(project, monkeypatch):
    path = str(project / "train.py")
    request = Request(path, (Document(path, (Part("file:train.py", 1, None, LEAKY),)),), "utf-16")
    with monkeypatch.context() as patch:
        patch.setattr(process, "TIME_LIMIT", 0)
        patch.setattr(process, "_START", "import time; time.sleep(600)")
        worker = process.Worker()
        with pytest.raises(process.WorkerDied, match="took more than 0 seconds"):
            await worker.ask(request)
    try:
        assert [note.code for note in await worker.ask(request)] == ["SPL101"]
    finally:
        worker.close()


@pytest.mark.parametrize("options", [["--clientProcessId", "1"], ["--stdio", "--clientProcessId=1"]])
def test_it_starts_with_the_options_that_the_protocol_recommends(options):
    done = subprocess.run([sys.executable, "-m", "splitlint", "server", *options], input=b"", capture_output=True)
    assert done.returncode == 1, done.stderr  # the editor left without a shutdown; 2 would be a refusal
