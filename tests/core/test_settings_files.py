"""A project's own YAML, JSON and TOML files: what depends on them, and what happens when they are bad."""

import os

import pytest

from splitlint.flow import project

TRAIN = """\
import json, tomllib, hydra, yaml
import pandas as pd
from omegaconf import OmegaConf
from sklearn.linear_model import Ridge
from sklearn.model_selection import train_test_split
from sklearn.preprocessing import StandardScaler
cfg = {load}
X = pd.read_csv("houses.csv")
y = X.pop("price")
if cfg["scale"]:
    X = StandardScaler().fit_transform(X)
X_train, X_test, y_train, y_test = train_test_split(X, y)
print(Ridge().fit(X_train, y_train).score(X_test, y_test))
"""
LEAK = ["train.py:11 SPL101"]
LOADS = {
    "config.yaml": 'yaml.safe_load(open("config.yaml"))',
    "config.json": 'json.load(open("config.json"))',
    "config.toml": 'tomllib.load(open("config.toml", "rb"))',
}
OFF = {"config.yaml": "scale: false\n", "config.json": '{"scale": false}', "config.toml": "scale = false\n"}


def start(folder, name, text, load=None):
    return folder.write({"pyproject.toml": "", "train.py": TRAIN.format(load=load or LOADS[name]), name: text})


def gaps(folder):
    return " ".join(spot.reason for spot in folder.check().map.blind_spots)


def multiplying(template):
    return "a0: &a0 {x: 1}\n" + "".join(f"a{n + 1}: &a{n + 1} {template.replace('@', str(n))}\n" for n in range(40))


@pytest.mark.parametrize("name", LOADS)
def test_the_cache_notices_a_change(folder, name):
    assert start(folder, name, OFF[name]).found() == []
    assert folder.write({name: OFF[name].replace("false", "true")}).found() == LEAK
    assert folder.write({name: OFF[name]}).found() == []
    os.remove(folder.path(name))
    assert folder.found() == LEAK


def test_the_cache_notices_a_new_file_that_an_option_may_name(folder):
    start(folder, "configs/a.yaml", "scale: false", "yaml.safe_load(open(input()))")
    assert folder.found() == []
    assert folder.write({"configs/b.yaml": "scale: true"}).found() == LEAK


def test_settings_that_no_steps_are_left_for_are_a_blind_spot(folder, monkeypatch):
    monkeypatch.setattr(project, "MAX_VARIANT_STEPS", 1)
    load = 'yaml.safe_load(open(os.environ.get("CONFIG", "config.yaml")))'
    start(folder, "config.yaml", OFF["config.yaml"], load).write({"other.yaml": "scale: true\n"})
    assert "only some of the settings files" in gaps(folder)


def test_a_named_settings_file_stands_for_the_code_that_reads_it(folder):
    start(folder, "config.yaml", "scale: true")
    folder.write({"other.py": TRAIN.format(load="{'scale': True}"), "ci.yaml": "on: push"})
    assert folder.found("config.yaml") == LEAK
    assert folder.files("ci.yaml") == []


@pytest.mark.parametrize("name", LOADS)
def test_a_file_saved_on_windows_is_read(folder, name):
    start(folder, name, "")
    (folder.root / name).write_bytes(OFF[name].replace("\n", "\r\n").encode("utf-8-sig"))
    assert folder.found() == []


@pytest.mark.parametrize(
    ("name", "text", "cause"),
    [
        ("config.yaml", "scale: [false", "syntax error"),
        ("config.yaml", "scale: !!bool maybe", "syntax error"),
        ("config.yaml", "scale: false\nday: 2020-13-45", "syntax error"),
        ("config.yaml", "scale: false\nme: &me [*me]", "refers to itself"),
        ("config.yaml", "scale: false\n" + multiplying("[*a@, *a@]"), "20,000 values"),
        ("config.yaml", "scale: false\n" + multiplying("{<<: [*a@, *a@]}"), "20,000 values"),
        ("config.yaml", "[" * 100 + "]" * 100, "nested too deeply"),
        ("config.yaml", "[" * 100_000, "was not read"),
        ("config.yaml", "scale: false\n" + "# padding\n" * 30_000, "200 kB"),
        ("config.json", '{"scale": false,}', "syntax error"),
        ("config.json", "[" * 1000 + "]" * 1000, "nested too deeply"),
        ("config.toml", "scale = ", "syntax error"),
        ("config.toml", "scale = false\n" + "a." * 100 + "a = 1", "nested too deeply"),
    ],
    ids=lambda value: value[:24],
)
def test_a_bad_file_is_a_gap_and_decides_nothing(folder, name, text, cause):
    assert start(folder, name, text).found() == LEAK
    assert cause in gaps(folder)


def test_a_tag_runs_nothing_and_spoils_only_its_own_value(folder):
    marker = folder.path("made")
    start(folder, "config.yaml", f"scale: false\nx: !!python/object/apply:os.mkdir ['{marker}']\ny: !include z.yaml")
    assert folder.found() == []
    assert not os.path.exists(marker)


@pytest.mark.parametrize(
    "text",
    [
        "scale: ${other}\nother: ${scale}",
        "scale: ${group.inner.x}\ngroup: {inner: '${group}'}",
        "scale: ${a40}\na0: xx\n" + "".join(f"a{n + 1}: ${{a{n}}}${{a{n}}}\n" for n in range(40)),
        "scale: ${a0}\na0: true\n" + "".join(f"a{n + 1}: ['${{a{n}}}', '${{a{n}}}']\n" for n in range(60)),
    ],
    ids=["circle", "own group", "doubling text", "doubling lists"],
)
def test_references_that_never_end_are_cut(folder, text):
    assert start(folder, "config.yaml", text, 'OmegaConf.load("config.yaml")').found() == LEAK


def test_defaults_lists_that_include_each_other_are_a_gap(folder):
    start(folder, "conf/config.yaml", "defaults: [other]\nscale: true", 'hydra.compose("config")')
    assert folder.write({"conf/other.yaml": "defaults: [config, other]"}).found() == LEAK
    assert "circle" in gaps(folder)
