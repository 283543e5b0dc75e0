"""Python outside scripts and ordinary cells: under wrong tags, in written files and in Markdown."""

import json

import pytest
from core.programs import CALLER, CLEAN_HELPER, HELPER, LEAKY, READER, WRITER, commented, notebook

from splitlint.config import Overrides
from splitlint.fixing import fix_all

HEAD, TAIL = LEAKY[: LEAKY.index("X = S")], LEAKY[LEAKY.index("X = S") :]
JUPYTEXT = "---\njupyter:\n  kernelspec:\n    language: python\n---\n"
MYST = "---\njupytext:\n  formats: md:myst\nkernelspec:\n  language: python\n---\n"

DOCUMENTS = {
    "a.qmd": f"It's\n```{{python}}\n#| echo: false\n{HEAD}```\n```{{r}}\nx <- df$a\n```\n```{{python}}\n{TAIL}```\n",
    "a.Rmd": f"```{{python setup, echo=FALSE}}\n{HEAD}```\nSome (prose\n```{{python}}\n%matplotlib inline\n{TAIL}```",
    "jupytext.md": f'{JUPYTEXT}```python\n{HEAD}```\n```bash\nls -l *\n```\n```python tags=["a"]\n{TAIL}```\n',
    "myst.md": f"{MYST}```{{code-cell}} ipython3\n:tags: [a]\n{HEAD}```\n:::{{code-cell}}\n---\nb c\n---\n{TAIL}:::\n",
}


def cells(result):
    return [(finding.span.cell, finding.span.line, finding.code) for finding in result.findings]


def tagged(language, *cells):
    document = json.loads(notebook(*(code for _, code in cells)))
    document["metadata"] = {"language_info": {"name": language}}
    for cell, (tag, _) in zip(document["cells"], cells, strict=True):
        cell["metadata"] = {"vscode": {"languageId": tag}} if tag else {}
    return json.dumps(document)


@pytest.mark.parametrize(
    ("language", "tag"), [("python", "plaintext"), ("python", "powershell"), ("plaintext", None), ("R", None)]
)
def test_python_is_read_under_a_wrong_tag(project, language, tag):
    project.write({"a.ipynb": tagged(language, (tag, HEAD), (tag, TAIL), ("sql", "SELECT a FROM b"))})
    assert cells(project.check()) == [(2, 1, "SPL101")]


@pytest.mark.parametrize(("kind", "found"), [("Code", 1), ("python-block", 1), ("raw", 0), ("markdown", 0)])
def test_python_is_read_in_any_cell_that_is_not_prose(project, kind, found):
    assert len(project.write({"a.ipynb": notebook(LEAKY).replace('"code"', f'"{kind}"')}).found()) == found


def test_python_cells_of_a_sql_notebook_are_read(project):
    code = (None, "SELECT a FROM b"), (None, f"%python\n{HEAD}"), (None, f"%python\n{TAIL}")
    assert cells(project.write({"a.ipynb": tagged("sql", *code)}).check()) == [(3, 2, "SPL101")]


def test_files_in_another_language_are_told_apart(project):
    project.write({"a.ipynb": tagged("R", (None, "x <- df$a")), "b.Rmd": "```{r}\nm.fit(x)\n```\n"})
    project.write({"c.ipynb": notebook("x = 1"), "empty.ipynb": notebook()})
    for _ in ("cold", "cached"):
        result = project.check()
        assert (result.findings, sorted(map(project.name, result.skipped))) == ([], ["a.ipynb", "b.Rmd"])


@pytest.mark.parametrize("magic", ["%%writefile step.py", "%%file '/kaggle/working/my step.py'", "%%python3"])
def test_a_written_script_is_checked_in_its_cell(project, magic):
    assert cells(project.write({"a.ipynb": notebook("x = 1", f"{magic}\n{LEAKY}")}).check()) == [(2, 7, "SPL101")]


def test_a_written_file_shares_no_names_with_its_notebook(project):
    lines = LEAKY.splitlines(keepends=True)
    fit, split = "".join(lines[:6]), "".join(lines[:4] + lines[6:])
    project.write({"a.ipynb": notebook(f"%%writefile step.py\n{fit}", split)})
    assert project.found() == []


def test_only_python_files_are_read_and_appends_join_them(project):
    written = f"%%writefile a.py\n{HEAD}", "%%writefile notes.txt\nnot (python", f"%%writefile -a a.py\n{TAIL}"
    assert cells(project.write({"a.ipynb": notebook(*written)}).check()) == [(3, 2, "SPL101")]


def test_each_version_of_a_written_file_is_checked(project):
    project.write({"a.ipynb": notebook(f"%%writefile a.py\n{LEAKY}", "%%writefile a.py\nx = 1")})
    assert cells(project.check()) == [(1, 7, "SPL101")]


def test_a_notebook_imports_what_it_wrote_not_the_file_on_disk(project):
    project.write({"a.ipynb": notebook(f"%%writefile helper.py\n{HELPER}", CALLER), "helper.py": CLEAN_HELPER})
    assert cells(project.check()) == [(1, 4, "SPL101")]
    project.write({"a.ipynb": notebook(f"%%writefile helper.py\n{CLEAN_HELPER}", CALLER), "helper.py": HELPER})
    assert project.found() == []


def test_a_script_imports_what_a_notebook_wrote(project):
    project.write({"train.py": CALLER.replace("from helper", "from lib.helper")})
    assert project.found() == []
    project.write({"a.ipynb": notebook(f"%%writefile lib/helper.py\n{HELPER}")})
    assert project.found() == project.found("train.py") == project.found("a.ipynb") == ["a.ipynb:4 SPL101"]
    assert project.write({"a.ipynb": notebook(f"%%writefile lib/helper.py\n{CLEAN_HELPER}")}).found() == []


@pytest.mark.parametrize("origin", ["helper", ".helper"])
def test_written_files_import_each_other(project, origin):
    caller = CALLER.replace("from helper", f"from {origin}")
    project.write({"a.ipynb": notebook(f"%%writefile job/helper.py\n{HELPER}", f"%%writefile job/train.py\n{caller}")})
    assert cells(project.check()) == [(1, 4, "SPL101")]


@pytest.mark.parametrize(
    ("first", "second"), [("%%file a.py", "%%file b.py"), ("#", "%%file b.py"), ("%%file a.py", "#")]
)
def test_rows_are_followed_through_files_between_a_notebook_and_its_scripts(project, first, second):
    project.write({"a.ipynb": notebook(f"{first}\n{WRITER}", f"{second}\n{READER}")})
    assert [place[:2] for place in cells(project.check())] == [(1, 4)]


def test_a_written_file_takes_comments_and_reports_its_syntax(project):
    silenced = commented(LEAKY, 6, "# splitlint: ignore[SPL101]")
    project.write({"a.ipynb": notebook(f"%%writefile a.py\n{silenced}", "%%writefile b.py\nx = (")})
    assert cells(project.check()) == [(2, 2, "SPL002")]


def test_a_written_file_gets_no_fix(project):
    project.write({"a.ipynb": notebook(f"%%writefile a.py\n{LEAKY}")})
    assert [(finding.code, finding.fix) for finding in project.check(fixes=True).findings] == [("SPL101", None)]


@pytest.mark.parametrize("name", DOCUMENTS)
def test_a_markdown_notebook_is_one_program_and_findings_give_lines_of_the_file(project, name):
    line = DOCUMENTS[name].split("\n").index(TAIL.partition("\n")[0]) + 1
    assert project.write({name: DOCUMENTS[name]}).found() == [f"{name}:{line} SPL101"]


@pytest.mark.parametrize("name", DOCUMENTS)
def test_a_fix_leaves_the_prose_and_the_fences_alone(project, name):
    outcome = fix_all([project.write({name: DOCUMENTS[name]}).path(name)], Overrides())
    [change] = outcome.changes

    def prose(source):
        edges = [0, *(edge for part in source.parts for edge in part), None]
        return [source.original[start:end] for start, end in zip(edges[::2], edges[1::2], strict=True)]

    assert (outcome.result.findings, prose(change.after)) == ([], prose(change.before))


@pytest.mark.parametrize(
    "opening", ["```python", "```{{python}}", "```{python, eval=FALSE}", "```{python}\n#| eval: false"]
)
def test_code_that_is_only_shown_is_not_checked(project, opening):
    assert project.write({"a.qmd": f"{opening}\n{LEAKY}```\n"}).found() == []


def test_a_block_of_markdown_may_write_a_file(project):
    project.write({"a.qmd": f"```{{python}}\n%%writefile helper.py\n{HELPER}```\n```{{python}}\n{CALLER}```\n"})
    assert project.found() == ["a.qmd:5 SPL101"]


def test_plain_markdown_is_read_only_when_named(project):
    project.write({"README.md": f"```python\n>>> 1 + 1\n<two>\n```\n~~~py\n{LEAKY}~~~\n", "Makefile": "all:\n"})
    assert project.files() == []
    assert project.found("README.md") == ["README.md:11 SPL101"]
    project.write({"run": f"#!/usr/bin/env python3\n{LEAKY}"})
    assert project.files("README.md", "Makefile", "run", overrides=Overrides(force_exclude=True)) == ["run"]
