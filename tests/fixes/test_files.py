"""Fixing leaves everything else in a file as it was, and writes safely."""

import json
import os
import stat
from unittest import mock

import pytest

from splitlint import fixing
from splitlint.config import Overrides
from splitlint.fixing import FileChanged, fix_all, write
from splitlint.runner import fixes as runner_fixes

LOAD = """\
from sklearn.linear_model import Ridge
from sklearn.model_selection import train_test_split
from sklearn.preprocessing import StandardScaler
X, y = load("café")
"""
SCALE = "X = StandardScaler().fit_transform(X)\n"
SPLIT = "X_train, X_test, y_train, y_test = train_test_split(X, y)\n"
MOVED = "scaler = StandardScaler()\nX_train = scaler.fit_transform(X_train)\nX_test = scaler.transform(X_test)\n"
SCORE = "print(Ridge().fit(X_train, y_train).score(X_test, y_test))\n"


def changes(path):
    return fix_all([str(path)], Overrides(), cache=False).changes


@pytest.fixture
def script(tmp_path):
    path = tmp_path / "train.py"
    path.write_text(LOAD + SCALE + SPLIT + SCORE, encoding="utf-8")
    return path


@pytest.mark.parametrize(
    ("head", "encoding", "newline"), [("", "utf-8-sig", "\r\n"), ("# coding: latin-1\n", "latin-1", "\n")]
)
def test_encoding_and_line_ends_stay(script, head, encoding, newline):
    script.write_text(head + LOAD + SCALE + SPLIT + SCORE, encoding=encoding, newline=newline)
    write(*changes(script))
    assert script.read_bytes() == (head + LOAD + SPLIT + MOVED + SCORE).replace("\n", newline).encode(encoding)


def notebook(*texts):
    output = {"output_type": "stream", "name": "stdout", "text": ["0.9\n"]}
    cells = [
        {"cell_type": "code", "metadata": {"tags": ["a"]}, "outputs": [output], "source": text.strip().splitlines(True)}
        for text in texts
    ]
    return json.dumps({"cells": cells, "metadata": {"title": "é"}, "nbformat": 4}, indent=1, ensure_ascii=False)


def test_a_step_moves_between_cells_and_outputs_stay(tmp_path):
    path = tmp_path / "train.ipynb"
    path.write_text(notebook("%matplotlib inline\n" + LOAD + SCALE, SPLIT, SCORE), encoding="utf-8")
    write(*changes(path))
    assert path.read_text(encoding="utf-8") == notebook("%matplotlib inline\n" + LOAD, SPLIT + MOVED, SCORE)


@pytest.mark.parametrize("reader", ["%timeit Ridge().fit(X, y)", "assert X.max() < 9", "def later():\n    return X"])
def test_code_outside_the_analysis_still_gets_the_scaled_rows(tmp_path, reader):
    path = tmp_path / "train.ipynb"
    path.write_text(notebook(LOAD + SCALE, SPLIT, SCORE, reader), encoding="utf-8")
    assert ".transform(X)" in changes(path)[0].after.original


def test_permissions_and_symlinks_stay(script):
    script.chmod(0o751)
    link = script.with_name("link.py")
    link.symlink_to(script)
    write(*changes(link))
    assert link.is_symlink()
    assert MOVED in script.read_text(encoding="utf-8")
    assert stat.S_IMODE(script.stat().st_mode) == 0o751


def test_a_file_that_changed_meanwhile_is_left_alone(script):
    (change,) = changes(script)
    script.write_text("newer = True\n")
    with pytest.raises(FileChanged):
        write(change)
    assert script.read_text() == "newer = True\n"


def test_a_failed_write_leaves_no_trace(script, monkeypatch):
    def full_disk(_):
        raise OSError("no space")

    (change,) = changes(script)
    monkeypatch.setattr(os, "fsync", full_disk)
    with pytest.raises(OSError, match="no space"):
        write(change)
    assert SCALE in script.read_text(encoding="utf-8")
    assert os.listdir(script.parent) == [script.name]


def test_a_file_that_is_saved_during_the_check_is_left_alone(script):
    def save_meanwhile(result):
        script.write_text("# a note\n" + LOAD + SCALE + SPLIT + SCORE, encoding="utf-8")
        return result.findings

    assert not fix_all([str(script)], Overrides(), only=save_meanwhile, cache=False).changes


def test_a_file_whose_owner_cannot_be_given_to_a_new_one_is_written_in_place(script, monkeypatch):
    (change,) = changes(script)
    inode = script.stat().st_ino
    monkeypatch.setattr(fixing, "_give_owner", mock.Mock(side_effect=PermissionError))
    write(change)
    assert (script.read_text(encoding="utf-8"), script.stat().st_ino) == (LOAD + SPLIT + MOVED + SCORE, inode)
    assert os.listdir(script.parent) == [script.name]


def test_a_cell_magic_keeps_its_code(tmp_path):
    path = tmp_path / "train.ipynb"
    path.write_text(notebook(LOAD, "%%time\n" + SCALE, SPLIT, SCORE), encoding="utf-8")
    assert "\nX = scaler.transform(X)\n" in changes(path)[0].after.original


@pytest.mark.parametrize("report", ["from train import X", "import train\ntrain.X", "from train import *\nprint(X)"])
def test_a_variable_that_another_file_reads_is_still_scaled(script, report):
    script.with_name("pyproject.toml").touch()
    script.with_name("report.py").write_text(report)
    assert "X = scaler.transform(X)" in changes(script)[0].after.original


def test_a_class_of_the_users_own_library_data_is_fixed(script):
    script.with_name("pyproject.toml").write_text('[tool.splitlint.api]\n"acme.Whitener" = "learns"\n')
    step = "import acme\nX = acme.Whitener().fit_transform(X)\n"
    script.write_text(LOAD + step + SPLIT + SCORE, encoding="utf-8")
    assert "X_test = whitener.transform(X_test)" in changes(script)[0].after.original


def test_a_resampler_is_fixed_beside_early_stopping_on_the_test_set(script):
    head = "from imblearn.over_sampling import SMOTE\nfrom xgboost import XGBClassifier\n" + LOAD
    stop = "model = XGBClassifier(early_stopping_rounds=9).fit(X_train, y_train, eval_set=[(X_test, y_test)])\n"
    stop += "print(model.score(X_test, y_test))\n"
    script.write_text(head + "X, y = SMOTE().fit_resample(X, y)\n" + SPLIT + stop, encoding="utf-8")
    moved = "X_train, y_train = SMOTE().fit_resample(X_train, y_train)\n"
    assert changes(script)[0].after.original == head + SPLIT + moved + stop


def test_the_fixes_of_a_file_are_verified_by_one_analysis(script, monkeypatch):
    leaks = (f'X, y = load("{number}")\n{SCALE}{SPLIT}{SCORE}' for number in range(8))
    script.write_text(LOAD + "".join(leaks), encoding="utf-8")
    monkeypatch.setattr(runner_fixes, "parse", parse := mock.Mock(wraps=runner_fixes.parse))
    outcome = fix_all([str(script)], Overrides(), cache=False)
    assert (len(outcome.fixed), parse.call_count) == (8, 1)
