from pathlib import Path

import psutil
import pytest
from cli.samples import CALLER, CLEAN, CLEAN_HELPER, LEAKY, LEAKY_HELPER, LEAKY_NOTEBOOK, notebook, write
from editors.editor import marked
from lsprotocol import types
from pygls.uris import to_fs_path

from splitlint.baseline import Baselines
from splitlint.check import check
from splitlint.config import Configs

pytestmark = pytest.mark.asyncio(loop_scope="module")

FIT = "scaler.fit_transform(X)"


async def test_findings_follow_the_unsaved_text(editor, project):
    write("train.py", CLEAN)
    uri = editor.open(project / "train.py")
    assert await editor.shown(uri) == []
    editor.type(uri, LEAKY)
    [item] = await editor.shown(uri)
    assert (item.code, item.source, item.severity) == ("SPL101", "splitlint", types.DiagnosticSeverity.Warning)
    assert marked(LEAKY, item.range) == FIT
    editor.type(uri, CLEAN)
    assert await editor.shown(uri) == []


async def test_same_text_and_path_as_the_command_line(editor, project):
    [finding] = check([str(write("train.py", LEAKY))]).findings
    uri = editor.open(project / "train.py")
    [item] = await editor.shown(uri)
    assert item.message == f"{finding.message}\nhelp: {finding.help}"
    related = [
        (stop.location.uri, stop.location.range.start.line + 1, stop.message) for stop in item.related_information
    ]
    assert related
    assert related == [(uri, span.line, message) for span, message in finding.related]


async def test_the_link_opens_the_rule(editor, project):
    [item] = await editor.shown(editor.open(project / "train.py", LEAKY))
    page = Path(to_fs_path(item.code_description.href)).read_text(encoding="utf-8")
    assert page.startswith("# SPL101: fit-before-split")


async def test_positions_with_emoji_form_feeds_and_crlf(editor, project):
    text = LEAKY.replace("X_scaled =", '\f\n"é😀\u2028"; X_scaled =').replace("\n", "\r\n")
    [item] = await editor.shown(editor.open(project / "train.py", text))
    assert marked(text, item.range) == FIT


async def test_closing_clears(editor, project):
    uri = editor.open(project / "train.py", LEAKY)
    assert await editor.shown(uri)
    editor.close(uri)
    assert await editor.shown(uri) == []


async def test_the_last_of_many_quick_edits_wins(editor, project):
    uri = editor.open(project / "train.py", CLEAN)
    for blank_lines in range(30):
        editor.type(uri, "\n" * blank_lines + LEAKY)
    [item] = await editor.shown(uri)
    assert item.range.start.line == 29 + 8


async def test_a_half_typed_line_keeps_the_findings_and_moves_them(editor, project):
    uri = editor.open(project / "train.py", LEAKY)
    [before] = await editor.shown(uri)
    for text in (LEAKY.replace("scaler =", "if (\n\nscaler ="), LEAKY.replace("X_scaled =", "X_scaled, (z =")):
        editor.type(uri, text)
        leak, error = await editor.shown(uri)
        assert (leak.message, marked(text, leak.range), error.code) == (before.message, FIT, "SPL002")
        assert await editor.actions(uri, leak.range) == []
    editor.type(uri, LEAKY.replace(f"X_scaled = {FIT}", "def"))
    assert "SPL002" in [item.code for item in await editor.shown(uri)]
    editor.type(uri, CLEAN)
    assert await editor.shown(uri) == []


async def test_a_file_that_never_parsed_shows_its_error_once(editor, project):
    [item] = await editor.shown(editor.open(project / "train.py", f"{LEAKY}def\n"))
    assert (item.code, item.range.start.line) == ("SPL002", 12)


async def test_an_edit_in_one_module_refreshes_the_other(editor, project):
    write("features.py", CLEAN_HELPER)
    write("train.py", CALLER)
    helper, caller = editor.open(project / "features.py"), editor.open(project / "train.py")
    editor.type(helper, LEAKY_HELPER)
    [item] = await editor.shown(helper, ["SPL101"])
    assert caller in {stop.location.uri for stop in item.related_information}
    editor.type(caller, CALLER.replace("prepare(X)", "X"))
    await editor.shown(helper, [])
    editor.type(caller, CALLER)
    await editor.shown(helper, ["SPL101"])
    assert await editor.shown(caller) == []

    editor.type(caller, f"{CALLER}print(")
    await editor.shown(caller, ["SPL002"])
    editor.type(helper, f"\n{LEAKY_HELPER}")
    [item] = await editor.shown(helper)
    assert item.range.start.line == 5


async def test_a_leak_in_a_closed_file_is_shown_there_with_a_pointer(editor, project):
    write("features.py", LEAKY_HELPER)
    caller, helper = editor.open(project / "train.py", CALLER), (project / "features.py").as_uri()
    [pointer] = await editor.shown(caller)
    [item] = await editor.shown(helper)
    assert marked(LEAKY_HELPER, item.range) == "StandardScaler().fit_transform(table)"
    assert pointer.message == f"in features.py:5: {item.message}"
    assert pointer.related_information[0].location == types.Location(helper, item.range)

    editor.changed_on_disk(write(project / "features.py", CLEAN_HELPER))
    await editor.shown(helper, [])
    await editor.shown(caller, [])


async def test_a_path_through_a_closed_notebook_points_into_its_json(editor, project):
    text = notebook(CALLER)
    path = write(project / "train.ipynb", text)
    [item] = await editor.shown(editor.open(project / "features.py", LEAKY_HELPER))
    stops = [stop.location.range for stop in item.related_information if stop.location.uri == path.as_uri()]
    assert any("train_test_split(X_scaled" in marked(text, stop) for stop in stops)


@pytest.mark.parametrize("line_end", ["\n", "\r\n"])
async def test_the_quick_fix_is_that_of_the_command_line(editor, project, line_end):
    text = LEAKY.replace("\n", line_end)
    result = check([str(write("train.py", text))], fixes=True)
    expected = result.source(result.files[0]).apply(result.findings[0].fix.edits).decode()
    uri = editor.open(project / "train.py", text)
    [item] = await editor.shown(uri)
    fix, ignore = await editor.actions(uri, item.range)
    assert (fix.is_preferred, ignore.is_preferred, list(fix.diagnostics)) == (True, False, [item])
    assert editor.after(fix) == {uri: expected}
    editor.type(uri, expected)
    assert await editor.shown(uri) == []


async def test_ignore_here(editor, project):
    uri = editor.open(project / "train.py", LEAKY)
    [item] = await editor.shown(uri)
    action = (await editor.actions(uri, item.range))[-1]
    assert action.title == "Ignore SPL101 here"
    assert editor.after(action) == {uri: LEAKY.replace(FIT, f"{FIT}  # splitlint: ignore[SPL101]")}
    editor.type(uri, editor.after(action)[uri])
    assert await editor.shown(uri) == []


async def test_ignore_here_on_a_pointer(editor, project):
    write("features.py", LEAKY_HELPER)
    uri = editor.open(project / "train.py", CALLER)
    [pointer] = await editor.shown(uri)
    [action] = await editor.actions(uri, pointer.range)
    editor.type(uri, editor.after(action)[uri])
    assert await editor.shown(uri) == []


async def test_no_actions_elsewhere_or_on_save(editor, project):
    uri = editor.open(project / "train.py", LEAKY)
    [item] = await editor.shown(uri)
    assert await editor.actions(uri, types.Range(types.Position(0, 0), types.Position(0, 0))) == []
    assert await editor.actions(uri, item.range, only=[types.CodeActionKind.SourceFixAll]) == []


async def test_config_changes_and_errors(editor, project):
    config = project / "pyproject.toml"
    uri, other = editor.open(project / "train.py", LEAKY), editor.open(project / "other.py", CLEAN)
    await editor.shown(uri, ["SPL101"])
    editor.changed_on_disk(write(config, '[tool.splitlint]\nignore = ["SPL101"]\n'))
    await editor.shown(uri, [])

    editor.changed_on_disk(write(config, '[tool.splitlint]\nignroe = ["SPL101"]\n'))
    [item] = await editor.shown(uri, ["SPL000"])
    await editor.shown(other, ["SPL000"])
    [message] = editor.client.messages
    assert "ignroe" in item.message
    assert "ignroe" in message.message

    write(config, "")  # an editor that watches no files
    editor.type(uri, f"{LEAKY}\n")
    assert [item.code for item in await editor.shown(uri)] == ["SPL101"]
    await editor.shown(other, [])


async def test_a_settings_file_changes(editor, project):
    settings = write(project / "config.yaml", "scale: true")
    code = "import yaml\n" + LEAKY.replace(FIT, f"{FIT} if yaml.safe_load(open('config.yaml'))['scale'] else X")
    uri = editor.open(project / "train.py", code)
    await editor.shown(uri, ["SPL101"])
    editor.changed_on_disk(write(settings, "scale: false"))
    await editor.shown(uri, [])


async def test_it_asks_to_be_told_of_changes_on_disk(editor, project):
    await editor.shown(editor.open(project / "train.py", ""))
    [registration] = editor.registrations
    patterns = {watcher["globPattern"] for watcher in registration.register_options["watchers"]}
    assert patterns >= {"**/*.py", "**/*.toml", "**/*.yaml", "**/*.json"}


async def test_excluded_files_are_left_alone(editor, project):
    uri = editor.open(write(project / ".venv" / "demo.py", LEAKY))
    assert await editor.shown(uri) == []
    editor.type(uri, "def")
    assert await editor.shown(uri) == []


async def test_an_old_revision_does_not_stand_in_for_the_file(editor, project):
    uri = editor.open(project / "train.py", LEAKY)
    editor.open(uri.replace("file:", "git:"), CLEAN)
    editor.type(uri, f"{LEAKY}\n")
    assert await editor.shown(uri)


async def test_a_buffer_without_a_file(editor):
    [item] = await editor.shown(editor.open("untitled:Untitled-1", LEAKY))
    assert item.code == "SPL101"


async def test_a_notebook_as_json(editor, project):
    uri = editor.open(project / "train.ipynb", LEAKY_NOTEBOOK)
    [item] = await editor.shown(uri)
    assert FIT in marked(LEAKY_NOTEBOOK, item.range)
    assert await editor.actions(uri, item.range) == []


async def test_jupyterlabs_script_of_a_notebook_finds_the_notebooks_imports(editor, project):
    write("features.py", LEAKY_HELPER)
    [pointer] = await editor.shown(editor.open(project / ".virtual_documents" / "train.ipynb", CALLER))
    assert pointer.message.startswith("in features.py:5: ")


async def test_a_file_that_kills_the_parser_costs_only_its_own_findings(editor, project):
    good = editor.open(project / "good.py", LEAKY)
    bad = editor.open(project / "bad.py", f"{LEAKY}# parser dies\n")
    [item] = await editor.shown(bad, ["SPL000"])
    assert "crashed" in item.message
    editor.type(good, f"{LEAKY}\n")
    assert [item.code for item in await editor.shown(good)] == ["SPL101"]
    editor.type(bad, LEAKY)
    assert [item.code for item in await editor.shown(bad)] == ["SPL101"]


async def test_a_worker_that_dies_while_idle_is_replaced(editor, project):
    uri = editor.open(project / "train.py", CLEAN)
    await editor.shown(uri)
    [worker] = psutil.Process(editor.client._server.pid).children()
    worker.kill()
    editor.type(uri, LEAKY)
    await editor.shown(uri)
    editor.type(uri, f"{LEAKY}\n")
    assert [item.code for item in await editor.shown(uri)] == ["SPL101"]


@pytest.mark.parametrize(
    "line",
    ["x = " + "[" * 5000 + "]" * 5000, "x = y" + ".f()" * 5000, "x = 1 \0 2"],
    ids=["brackets", "chain", "nul"],
)
async def test_text_that_cannot_be_parsed_is_reported(editor, project, line):
    [item] = await editor.shown(editor.open(project / "train.py", f"{LEAKY}{line}\n"))
    assert item.code in ("SPL001", "SPL002", "SPL003")


async def test_the_baseline_of_the_config_applies(editor, project):
    write("splitlint.toml", 'baseline = "known.json"')
    Baselines(Configs()).accept(check([str(write("train.py", LEAKY))]))
    uri = editor.open(project / "train.py", "import os\n" + LEAKY)
    assert await editor.shown(uri) == []
    editor.type(uri, LEAKY.replace(FIT, "scaler.fit_transform(X, y)"))
    assert [item.code for item in await editor.shown(uri)] == ["SPL101"]


async def test_a_markdown_notebook(editor, project):
    text = f"It's prose\n```{{python}}\n{LEAKY}```\n"
    [item] = await editor.shown(editor.open(project / "report.qmd", text))
    assert marked(text, item.range) == FIT


async def test_hover_traces_the_unsaved_text(editor, project):
    write("train.py", CLEAN)
    uri = editor.open(project / "train.py", LEAKY)
    await editor.shown(uri)

    async def hover(line):
        params = types.HoverParams(types.TextDocumentIdentifier(uri), types.Position(line - 1, 0))
        return await editor.client.text_document_hover_async(params)

    text = (await hover(11)).contents.value
    assert "`X_train`\n- holds the training side of the split" in text
    assert "depends on `scaler`, learned from all rows" in text
    assert await hover(1) is None
