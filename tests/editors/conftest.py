import os

import pytest
import pytest_asyncio
from editors.editor import start
from pytest_lsp import client_capabilities

# Loaded by every Python that has its folder on PYTHONPATH: the parser then fails on a marked text.
_FAULTS = """\
import os
import splitlint.syntax.parse as module

def parse(source, *arguments, real=module.parse, **keywords):
    if "# parser dies" in source.text:
        os._exit(139)
    if "# parser raises" in source.text:
        raise RuntimeError("a fault")
    return real(source, *arguments, **keywords)

module.parse = parse
"""


@pytest.fixture(scope="session")
def faults(tmp_path_factory):
    folder = tmp_path_factory.mktemp("faults")
    (folder / "sitecustomize.py").write_text(_FAULTS)
    return {"PYTHONPATH": os.pathsep.join(filter(None, (str(folder), os.environ.get("PYTHONPATH"))))}


@pytest.fixture
def project(tmp_path, monkeypatch):
    """The current folder: a project with nothing in it."""
    folder = tmp_path.resolve() / "a project é"
    folder.mkdir()
    (folder / "pyproject.toml").touch()
    monkeypatch.chdir(folder)
    monkeypatch.setenv("SPLITLINT_CACHE_DIR", str(tmp_path / "cache"))
    return folder


@pytest_asyncio.fixture(scope="module", loop_scope="module")
async def running_editor(tmp_path_factory, faults):
    folder = tmp_path_factory.mktemp("editor").resolve()
    cache = {"SPLITLINT_CACHE_DIR": str(folder / "cache"), "SPLITLINT_NO_CACHE": ""}
    async with start(folder, client_capabilities("visual_studio_code"), **cache, **faults) as editor:
        yield editor


@pytest_asyncio.fixture(loop_scope="module")
async def editor(running_editor):
    """One server serves all tests of a module, since starting it takes most of the time."""
    running_editor.client.messages.clear()
    yield running_editor
    running_editor.close_all()
