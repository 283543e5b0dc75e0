import pytest
from reader.lowered import body, notebook, outline, problems, script, statements

from splitlint.syntax import nodes


@pytest.mark.parametrize("make", [notebook, script])
@pytest.mark.parametrize(
    "magic",
    [
        "!pip install x",
        "!echo it's (",
        "%matplotlib inline",
        "!wget a \\\n  b \\\n  c",
        "?len",
        "df.head??",
        "pip install -q x",
        "cd ../input",
        "%timeit y = f(x)",
        "%time !ls",
        "%%time",
        "!",
    ],
)
def test_a_magic_is_no_code_and_no_error(make, magic):
    source = make(f"a = 1\n{magic}\nif a:\n    {magic}\nb = 2")
    first, branch, last = body(source)
    assert (outline(first.targets), branch.body, source.text[last.start : last.end]) == (["a"], [], "b = 2")
    assert len(source.text) == len(source.original)


@pytest.mark.parametrize(
    "code",
    [
        "a = (b\n  % c)",
        "a = [b\n  != c]",
        "a = b \\\n  % c",
        "a = '''\n!ls\n%time x\n'''",
        "a = 'x = !ls'  # y = %time",
        "time //= 60",
        "run = [run for\nrun in runs]",
        "cat is None",
    ],
)
def test_python_that_looks_like_a_magic_is_left_alone(code):
    assert notebook(code).text == f"{code}\n"


def test_the_output_of_a_magic_is_an_unknown_name():
    assert outline(body(notebook("files = !ls"))) == [("Assign", ["files"], "___")]


@pytest.mark.parametrize(
    ("cell", "expected"),
    [
        ("%time y = f(x)", ["y = f(x)"]),
        ("%prun -s cumulative -q y = f(x)  # why", ["y = f(x)"]),
        ("y = %time f(x)", ["y = %time f(x)"]),
        ("\n%%time\ny = f(x)", ["y = f(x)"]),
        ("%%capture out\n!ls\ny = f(x)", ["y = f(x)"]),
        ("%%bash\nls (", []),
        ("#@title Set up\n%%capture\n%%bash\nls (", []),
        ("%%timeit\ny = f(x)", []),
        ("%%writefile a.py\ny = f(x)", []),
        ("%sql\nSELECT 1 FROM t", []),
        ("  y = 1\n  z = 2", ["y = 1", "z = 2"]),
        (">>> y = (1,\n...  2)\n>>> z = 2", ["y = (1,\n...  2)", "z = 2"]),
        ("In [1]: y = await f()", ["y = await f()"]),
    ],
)
def test_what_a_cell_runs(cell, expected):
    assert (statements(notebook(cell)), problems(notebook(cell))) == (expected, [])


def test_a_timed_loop_keeps_the_columns_of_its_parts():
    source = notebook("%time for x in xs: f(x)")
    (loop,) = body(source)
    assert source.original[loop.body[0].start : loop.body[0].end] == "f(x)"


@pytest.mark.parametrize(
    ("text", "path"),
    [
        ("%run prep.py", "prep.py"),
        ("%run -i 'my prep.ipynb' --fast", "my prep.ipynb"),
        ("get_ipython().run_line_magic('run', '-i prep.py')", "prep.py"),
        ("get_ipython().magic(u'run prep.py')", "prep.py"),
        ("get_ipython().run_cell_magic('capture', '', '%run prep.py\\n')", "prep.py"),
        ("# %%\n# %run prep.py", "prep.py"),
        ("# Databricks notebook source\n# MAGIC %run ./prep $a=1\n\n# COMMAND ----------\n", "./prep"),
        ('# Databricks notebook source\n# DBTITLE 1,Set up\n# MAGIC %run\n# MAGIC "./a b"\n', "./a b"),
    ],
)
def test_run(text, path):
    assert outline(body(script(text))) == [("RunMagic", path)]


def test_an_exported_cell_is_code_at_its_place_in_the_string():
    source = script(r"get_ipython().run_cell_magic('time', '', 'a = \'é\\n\'\nif a:\n    !ls\n    b = f(a)\n')")
    assign, branch = body(source)
    assert assign.value.value == "é\n"
    assert [source.text[node.start : node.end] for node in (assign, branch.body[0])] == [r"a = \'é\\n\'", "b = f(a)"]


@pytest.mark.parametrize(
    "text",
    [
        "get_ipython().run_line_magic('time', 'y = f(x)')",
        "y = get_ipython().run_line_magic('time', 'f(x)')",
        "get_ipython().magic('time y = f(x)')",
        "get_ipython().run_cell_magic('time', '', 'y = ' 'f(x)')",
        "# %%\n# %time y = f(x)",
        "# ---\n# jupyter:\n# ---\n\n# y = %time f(x)",
        "# Databricks notebook source\n# MAGIC %python\n# MAGIC y = f(x)\n# COMMAND ----------\n# MAGIC %md y",
    ],
)
def test_code_that_an_export_has_hidden(text):
    assert outline(body(script(text))) == [("Assign", ["y"], ("Call", "f", ["x"], []))]


@pytest.mark.parametrize("start", ["", "# %% [markdown]\n", "# %% [code]\n", '# %% language="bash"\n'])
def test_other_comments_stay_comments(start):
    assert body(script(f"{start}# %time y = f(x)")) == []


def test_an_exported_cell_in_another_language_is_only_a_call():
    (statement,) = body(script("get_ipython().run_cell_magic('bash', '', 'ls (')"))
    assert isinstance(statement.value, nodes.Call)


def test_a_broken_exported_cell_is_skipped_alone():
    source = script("a = 1\nget_ipython().run_cell_magic('time', '', 'b = 1\\nc = (')\nd = 2")
    assert [problem[:4] for problem in problems(source)] == [("SPL002", None, 2, 54)]
    assert statements(source) == ["a = 1", "d = 2"]


MARIMO = """\
import marimo
app = marimo.App()
with app.setup:
    import numpy
@app.cell
def _(b, a):
    c = a + b
    return
@app.cell(hide_code=True)
def _(a):
    b = helper(a)
    return (b,)
@app.function
def helper(x): return x
@app.cell
async def load():
    a = 1
    return a
"""


def test_marimo_cells_run_after_those_they_need():
    source = script(MARIMO)
    assert statements(source)[3:] == ["def helper(x): return x", "a = 1", "b = helper(a)", "c = a + b"]
    assert body(source)[3].decorators == []
