import pytest
from core.programs import CALLER, LEAKY, notebook


@pytest.mark.parametrize(
    ("name", "text", "severity"),
    [
        ("{{cookiecutter.name}}/train.py", LEAKY + "def broken(:\n", "note"),
        ("{{cookiecutter.name}}/a.ipynb", "{% if x %}", "note"),
        ("train.py", "{% if scale %}\n" + LEAKY + "{% endif %}\n", "note"),
        ("train.py", "from {{ cookiecutter.name }} import a\n" + LEAKY, "note"),
        ("deploy.py", "import json\ndef broken(:\n", "note"),
        ("notes.ipynb", notebook("some prose here"), "note"),
        ("old.py", 'import sklearn\nprint "done"\n', "note"),
        ("train.py", LEAKY + "def broken(:\n", "error"),
        ("train.py", LEAKY + 'text = f"{{name}}"\ndef broken(:\n', "error"),
        ("train.py", '"""\n' + LEAKY, "error"),
        ("data.py", "import numpy as np\ndef broken(:\n", "error"),
        ("main.py", "import helper\ndef broken(:\n", "error"),
        ("a.ipynb", "<<<<<<< HEAD", "error"),
    ],
)
def test_a_problem_fails_the_run_only_if_a_leak_could_hide_behind_it(project, name, text, severity):
    result = project.write({name: text, "helper.py": CALLER.replace("helper", "other")}).check()
    assert [finding.severity for finding in result.findings] == [severity]
    assert result.failed == (severity == "error")
