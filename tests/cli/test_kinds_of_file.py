"""Markdown notebooks and written files, through each way into and out of the command."""

import json
from pathlib import Path

import pytest
from cli.samples import LEAKY, notebook, write

from splitlint.output import FORMATS

FIT = "scaler.fit_transform(X)"
FILES = {"a.qmd": f"---\ntitle: A\n---\n```{{python}}\n{LEAKY}```\n", "a.ipynb": notebook(f"%%writefile b.py\n{LEAKY}")}


@pytest.mark.parametrize("name", FILES)
@pytest.mark.parametrize("form", FORMATS)
def test_every_format_names_the_file_that_holds_the_code(splitlint, name, form):
    write(name, FILES[name])
    result = splitlint("check", "--output-format", form)
    assert (result.exit_code, name in result.stdout, "b.py" in result.stdout) == (1, True, False)
    if form == "gitlab":
        line = json.loads(result.stdout)[0]["location"]["lines"]["begin"]
        assert FIT in FILES[name].split("\n")[line - 1]


@pytest.mark.parametrize("name", FILES)
def test_standard_input_with_or_without_a_name(splitlint, name):
    for arguments in (["-"], ["--stdin-filename", name]):
        assert "SPL101" in splitlint("check", *arguments, stdin=FILES[name]).stdout


@pytest.mark.parametrize("name", FILES)
def test_added_comments_silence_the_finding(splitlint, places, name):
    write(name, FILES[name])
    splitlint("check", "--add-ignore")
    assert Path(name).read_text().replace("  # splitlint: ignore[SPL101]", "") == FILES[name]
    assert places() == []


def test_files_in_another_language_are_counted(splitlint):
    write("a.py", "")
    write("b.Rmd", "```{r}\nx <- 1\n```\n")
    assert splitlint("check").stdout.startswith("No findings in 1 file.\nSkipped 1 file in another language.\n")


def test_a_deleted_current_folder_is_named(splitlint, project):
    project.rmdir()
    result = splitlint("check")
    assert (result.exit_code, result.stderr) == (
        2,
        "Error: the current folder no longer exists. Change to another one.\n",
    )
