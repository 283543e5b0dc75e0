"""Same program, other clothes: a case keeps its findings however it is written."""

import ast
import subprocess
import sys

import clothes
import corpus
import pytest

PROGRAM = """\
import math
from statistics import mean as average

def scaled(values, by=2):
    return [value * by + offset for value in values]

class Tally:
    start = 1
    def total(self, values):
        return self.start + sum(values)

steps = {"small": 3, "large": 30}
offset = steps["small"] if math.pi > 3 else steps["large"]
values = scaled([1, 2], by=4)
for offset in range(2):
    values += scaled(values)
values = sorted(values, key=lambda offset: -offset)
print(math.floor(average(values)), Tally().total(values), values)
"""


@pytest.mark.parametrize("twin", [twin for twin in corpus.TWINS if clothes.is_plain(corpus.files(twin))])
def test_findings_survive_every_outfit(twin, tmp_path):
    assert not corpus.changed_by_clothes(twin, tmp_path)


@pytest.mark.parametrize("outfit", [outfit for outfit in clothes.OUTFITS if outfit is not clothes.as_a_notebook])
def test_outfit_changes_the_code_but_not_its_result(outfit, tmp_path):
    dressed = clothes.dress({"main.py": PROGRAM}, outfit)
    for name, code in {"plain.py": PROGRAM, **dressed}.items():
        (tmp_path / name).write_text(code, encoding="utf-8")
    plain, changed = (subprocess.check_output([sys.executable, tmp_path / name]) for name in ("plain.py", "main.py"))
    assert dressed["main.py"] != clothes.text(ast.parse(PROGRAM))
    assert changed == plain
