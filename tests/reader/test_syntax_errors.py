import pytest
from reader.lowered import notebook, outline, problems, script, statements

from splitlint.syntax.parse import parse


@pytest.mark.parametrize(
    ("code", "line", "column", "cause"),
    [
        ("a = 1\nb = (1,  # é\n  2 3)", 3, 5, "expected `,`"),
        ("é = ü = = 1", 1, 9, "expected an expression"),
        ("a = f(1,\nb = 2\n", 1, 6, "this `(` is never closed"),
        ("a = 'text\nb = 2", 1, 5, "this string is never closed"),
        ('a = """text\nb = 2', 1, 5, "this string is never closed"),
        ("a = 1\nb = f'{a b}'", 2, 5, "f-string"),
        ("a = 1\nprint(a b)", 2, 9, "expected `,`"),
        ("a = 1\nprint(f'{a b}')", 2, 7, "f-string"),
        ("a = 1\n  print(a)", 2, 3, "unexpected indentation"),
        ("if a:\n  b\nprint(a)\nelse:\n  c", 4, 1, "expected a statement"),
        ("@decorate\nprint(a)", 2, 1, "after decorator"),
        ("if a:", 1, 6, "expected an indented block"),
        ("a = 1\n\n(b): int = 1\nc = 2", 3, 1, "unsupported syntax:"),
        ("a = \\ \nb", 1, 5, "line continuation"),
        ("a = \0", 1, 5, "U+0000 (control character)"),
        ("a =\xa0b", 1, 4, "U+00A0 (no-break space)"),
    ],
)
def test_the_place_and_the_cause(code, line, column, cause):
    ((found, _, *place, message),) = problems(script(code))
    assert (found, place) == ("SPL002", [line, column])
    assert cause in message


def test_half_a_surrogate_pair_is_an_error_only_in_code():
    assert problems(script("a = '\ud83d'  # \ud83d")) == []
    assert [problem[0] for problem in problems(script("a = \ud83d"))] == ["SPL002"]


def test_a_notebook_loses_only_the_broken_cell():
    source = notebook("a = 1", {"cell_type": "markdown", "source": "# ("}, "b = 2\nc = (", "d = '''", "e = 3")
    assert [problem[:4] for problem in problems(source)] == [("SPL002", 3, 2, 5), ("SPL002", 4, 1, 5)]
    assert statements(source) == ["a = 1", "e = 3"]


@pytest.mark.parametrize("marker", ["# In[ ]:", "# In[12]:", "# %%", "#%% Load", "# COMMAND ----------"])
def test_a_script_with_cell_markers_loses_only_the_broken_cell(marker):
    source = script(f"a = 1\n{marker}\nb = 2\nc = (\n{marker}\n  d = '''\n{marker}\n'''\n")
    assert [problem[:4] for problem in problems(source)] == [("SPL002", None, 4, 5)]
    assert statements(source) == ["a = 1", f"d = '''\n{marker}\n'''"]


def test_a_cell_marker_may_stand_inside_a_block():
    assert len(statements(script("def f():\n    a = 1\n# %%\n    return a\n"))) == 1


def test_a_plain_script_is_skipped_whole():
    source = script("a = 1\nb = = 2\n")
    assert statements(source) == []
    assert "this file is not checked" in parse(source)[1][0].help


@pytest.mark.parametrize(
    ("code", "cause"),
    [
        ("x.cuda(0, async=True)", "`async` argument"),
        ('print "a", b,', "`print` statement"),
        ("print'a'", "`print` statement"),
        ("if a: print >>f, 'a'; print b", "`print` statement"),
        ("exec 'a' in b", "`exec` statement"),
        ("raise ValueError, 'a'", "`raise` with a comma"),
        ("a <> b", "`<>` operator"),
        ("a = 10L", "long integer"),
        ("a = 0755", "octal number"),
        ("a = ur'a'", "`ur` string"),
        ("a = lambda (k, v): v", "tuple parameter"),
        ("a = `b`", "backquote"),
    ],
)
def test_python_2_is_reported_and_still_lowered(code, cause):
    source = script(f"first = 1e-05\n{code}\nlast = 2")
    ((found, _, line, _, message),) = problems(source)
    assert (found, line, message) == ("SPL002", 2, f"Syntax error: Python 2 {cause}")
    assert statements(source)[::2] == ["first = 1e-05", "last = 2"]


def test_python_2_prints_evaluate_their_arguments_and_are_reported_once():
    source = notebook("print model.score(X, y)", "print 'done'")
    module, found = parse(source)
    call = module.body[0].value.items[-1]
    assert outline(call) == ("Call", ("Attribute", "model", "score"), ["X", "y"], [])
    assert (source.text[call.start : call.end], len(found)) == ("model.score(X, y)", 1)


def library(line):
    return script("def used():\n    a = 1\n    b = 2\n    yield a\ndef unused():\n    a = 1\n    b = 2\n    " + line)


def test_an_error_in_a_function_that_nothing_calls_is_reported():
    assert [problem[:4] for problem in problems(library("c = = 3"))] == [("SPL002", None, 8, 9)]


def test_a_body_that_is_lowered_late_has_its_places():
    source = library("return [a,\n  b]")
    used, unused = parse(source)[0].body
    assert (used.is_generator, unused.is_generator) == (True, False)
    assert source.text[unused.body[-1].start : unused.end] == "return [a,\n  b]"
