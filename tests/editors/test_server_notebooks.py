import pytest
from cli.samples import LEAKY
from editors.editor import marked

pytestmark = pytest.mark.asyncio(loop_scope="module")

FIT = "scaler.fit_transform(X)"
LOAD, SPLIT = LEAKY.split(f"X_scaled = {FIT}\n")
SCALE = f'%matplotlib inline\n"😀"; X_scaled = {FIT}'
CELLS = ("markdown", "# A title ("), ("python", LOAD), ("python", SCALE), ("sql", "select ("), ("python", SPLIT)


@pytest.fixture
def path(project):
    return project / "train.ipynb"


async def test_a_leak_across_cells(editor, path):
    _, load, scale, _, split = editor.open_notebook(path, *CELLS)
    [item] = await editor.shown(scale)
    assert marked(SCALE, item.range) == FIT
    assert split in {stop.location.uri for stop in item.related_information}
    assert await editor.shown(load) == await editor.shown(split) == []
    editor.close(path.as_uri())
    assert await editor.shown(scale) == []


async def test_typing_in_a_cell(editor, path):
    scale = editor.open_notebook(path, *CELLS)[2]
    [item] = await editor.shown(scale)
    editor.type_in_cell(path, scale, (0, 0), (0, 0), "\f\n")
    [item] = await editor.shown(scale)
    assert marked(editor.texts[scale], item.range) == FIT
    editor.type_in_cell(path, scale, (2, item.range.start.character), (2, item.range.end.character), "X")
    assert await editor.shown(scale) == []


async def test_adding_and_deleting_cells(editor, path):
    scale = editor.open_notebook(path, *CELLS)[2]
    await editor.shown(scale, ["SPL101"])
    editor.insert_cell(path, 3, "python", "X_scaled = X")
    await editor.shown(scale, [])
    editor.delete_cell(path, 3)
    await editor.shown(scale, ["SPL101"])


async def test_a_half_typed_cell_keeps_the_findings_of_the_others(editor, path):
    *_, scale, _, split = editor.open_notebook(path, *CELLS)
    await editor.shown(scale, ["SPL101"])
    editor.type_in_cell(path, split, (0, 0), (0, 0), "print(\n")
    await editor.shown(split, ["SPL002"])
    [item] = await editor.shown(scale)
    stops = [stop.location.range for stop in item.related_information if stop.location.uri == split]
    assert min(stop.start.line for stop in stops) == 1
    assert [action.title for action in await editor.actions(scale, item.range)] == ["Ignore SPL101 here"]


async def test_a_quick_fix_across_cells(editor, path):
    cells = ("python", LOAD), ("python", f"X_scaled = {FIT}"), ("python", SPLIT)
    _, scale, split = editor.open_notebook(path, *cells)
    [item] = await editor.shown(scale)
    fix, _ = await editor.actions(scale, item.range)
    after = editor.after(fix)
    assert after.keys() == {scale, split}
    for uri, text in after.items():
        editor.type(uri, text)
    assert await editor.shown(scale) == await editor.shown(split) == []


@pytest.mark.parametrize(("language", "text"), [("plaintext", LEAKY), ("python", f"%%writefile step.py\n{LEAKY}")])
async def test_python_outside_ordinary_cells(editor, path, language, text):
    _, cell = editor.open_notebook(path, ("python", "x = 1"), (language, text))
    [item] = await editor.shown(cell, ["SPL101"])
    assert marked(text, item.range) == FIT
