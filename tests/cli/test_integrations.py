"""The GitHub action and the pre-commit hook. Two of these tests install splitlint, and so need a package index."""

import json
import os
import re
import shutil
import subprocess
import sys
from pathlib import Path

import pytest
import yaml
from cli.samples import CLEAN, LEAKY, LEAKY_NOTEBOOK, write

ROOT = Path(__file__).parents[2]
ACTION = yaml.safe_load((ROOT / "action.yml").read_bytes())


@pytest.fixture
def distribution(tmp_path):
    """What a user's clone of splitlint holds."""
    folder = tmp_path / "splitlint"
    shutil.copytree(ROOT / "src", folder / "src", ignore=shutil.ignore_patterns("__pycache__", ".*"))
    for name in ("pyproject.toml", "README.md", "LICENSE", ".pre-commit-hooks.yaml"):
        shutil.copy(ROOT / name, folder)
    return folder


class Runner:
    """Runs the action's shell steps as GitHub does. The Python of the tests stands in for setup-python's."""

    def __init__(self, temporary, action_path="", **inputs):
        temporary.mkdir(exist_ok=True)
        self.summary, self._outputs = temporary / "summary.md", temporary / "outputs"
        self.context = {f"inputs.{name}": inputs.get(name, spec["default"]) for name, spec in ACTION["inputs"].items()}
        self.context["steps.python.outputs.python-path"] = self.context["steps.install.outputs.python"] = sys.executable
        self._environment = os.environ | {
            "RUNNER_TEMP": str(temporary),
            "GITHUB_ACTION_PATH": str(action_path),
            "GITHUB_OUTPUT": str(self._outputs),
            "GITHUB_STEP_SUMMARY": str(self.summary),
        }

    def run(self, identifier):
        [step] = (step for step in ACTION["runs"]["steps"] if step.get("id") == identifier)
        own = {name: self.context[re.fullmatch(r"\${{ (\S+) }}", value)[1]] for name, value in step["env"].items()}
        self._outputs.write_text("")
        command = ["bash", "--noprofile", "--norc", "-eo", "pipefail", "-c", step["run"]]
        folder = self.context[step["working-directory"].strip("${ }")] if "working-directory" in step else "."
        done = subprocess.run(command, cwd=folder, env=self._environment | own, capture_output=True, text=True)
        for line in self._outputs.read_text().splitlines():
            name, _, value = line.partition("=")
            self.context[f"steps.{identifier}.outputs.{name}"] = value
        return done


def test_the_action_installs_annotates_and_reports(git, distribution, tmp_path):
    write("old.py", LEAKY)
    git.commit()
    write("new.py", LEAKY)
    for module in ("venv", "pip", "splitlint"):
        write(f"{module}.py", "raise SystemExit('code of the pull request ran')\n")
    runner = Runner(
        tmp_path / "runner", distribution, since="main", **{"upload-sarif": "true", "sarif-file": "a.sarif"}
    )
    installed = runner.run("install")
    assert installed.returncode == 0, installed.stderr
    checked = runner.run("check")
    assert checked.returncode == 1, checked.stderr
    assert re.findall(r"^::warning .*file=(\S+?),", checked.stdout, re.MULTILINE) == ["new.py"]
    assert "`new.py:9`" in runner.summary.read_text()
    assert runner.context["steps.check.outputs.exit-code"] == "1"
    uploaded = Path(runner.context["steps.check.outputs.upload"]).read_bytes()
    assert uploaded == Path("a.sarif").read_bytes()
    assert len(json.loads(uploaded)["runs"][0]["results"]) == 1


def test_the_inputs_of_the_action_stay_text(tmp_path):
    names = ["--my $(touch ran) file.py", "b.py"]
    for name in (*names, "unnamed.py"):
        write(name, LEAKY)
    runner = Runner(tmp_path / "runner", paths="\n".join(names) + "\n", args="--exclude *.py\n--fail-on error")
    checked = runner.run("check")
    assert checked.returncode == 0, checked.stderr
    assert re.findall(r"file=(.*?),", checked.stdout) == names
    assert not Path("ran").exists()
    assert not any("${{" in step.get("run", "") for step in ACTION["runs"]["steps"])


def test_the_action_uploads_nothing_after_a_failed_check(tmp_path):
    runner = Runner(tmp_path / "runner", baseline="missing.json", **{"upload-sarif": "true"})
    assert runner.run("check").returncode == 2
    assert "steps.check.outputs.upload" not in runner.context


@pytest.fixture
def annotated(tmp_path, monkeypatch):
    """The files that the action annotates for an event."""

    def run(event, **inputs):
        monkeypatch.setenv("GITHUB_EVENT_PATH", str(write(tmp_path / "event.json", json.dumps(event))))
        checked = Runner(tmp_path / "runner", **inputs).run("check")
        assert checked.returncode < 2, checked.stderr
        return re.findall(r"file=(.*?),", checked.stdout)

    return run


@pytest.fixture
def commits(git):
    """A branch adds `own.py` while `landed.py` lands on main. HEAD is the branch."""

    def commit(name):
        write(name, LEAKY)
        git.commit()
        return git("rev-parse", "HEAD").strip()

    start, main = commit("old.py"), commit("landed.py")
    git("update-ref", "refs/remotes/origin/main", main)
    git("switch", "--create", "work", start)
    return {"start": start, "main": main, "head": commit("own.py")}


@pytest.mark.parametrize(("since", "merged"), [("HEAD^1", True), ("auto", True), ("start", True), ("auto", False)])
def test_a_pull_request_fails_only_for_its_own_leaks(git, commits, annotated, monkeypatch, since, merged):
    if merged:
        git("switch", "--detach", "main")
        git("merge", "--no-ff", "--no-edit", "work")
        monkeypatch.setenv("GITHUB_SHA", git("rev-parse", "HEAD").strip())
    event = {"pull_request": {"base": {"sha": commits["start"], "ref": "main"}, "head": {"sha": commits["head"]}}}
    assert annotated(event, since=commits.get(since, since)) == ["own.py"]


def test_merge_groups_and_pushes_find_their_base(commits, annotated):
    push = {"ref": "refs/heads/work", "repository": {"default_branch": "main"}, "before": "0" * 40}
    assert annotated({"merge_group": {"base_sha": commits["start"]}}, since="auto") == ["own.py"]
    assert annotated(push | {"before": commits["start"]}, since="auto") == ["own.py"]
    assert annotated(push, since="auto") == annotated(push, since=push["before"]) == ["own.py"]
    assert annotated(push | {"ref": "refs/heads/main"}, since="auto") == ["old.py", "own.py"]


@pytest.mark.parametrize("inputs", [{"working-directory": "project"}, {"paths": "project"}])
def test_a_checkout_in_a_subfolder_is_annotated_by_its_own_paths(commits, annotated, monkeypatch, inputs):
    monkeypatch.chdir("..")
    assert annotated({}, since="main", **inputs) == ["own.py"]


def test_the_action_follows_its_schema():
    command = [sys.executable, "-m", "check_jsonschema", "--builtin-schema", "github-actions", ROOT / "action.yml"]
    done = subprocess.run(command, capture_output=True, text=True)
    assert done.returncode == 0, done.stdout


@pytest.mark.skipif(not shutil.which("actionlint"), reason="actionlint is not on the PATH")
def test_actionlint_accepts_the_workflow_and_the_steps_of_the_action(git):
    """actionlint reads only workflows, so the steps are also given to it as one."""
    shutil.copytree(ROOT / ".github", ".github")
    shutil.copy(ROOT / "action.yml", ".")
    inputs = {name: {"type": "string"} for name in ACTION["inputs"]}
    job = {"runs-on": "ubuntu-latest", "steps": ACTION["runs"]["steps"]}
    write(".github/workflows/steps.yml", yaml.dump({"on": {"workflow_call": {"inputs": inputs}}, "jobs": {"a": job}}))
    done = subprocess.run(["actionlint"], capture_output=True, text=True)
    assert done.returncode == 0, done.stdout + done.stderr


def test_the_pre_commit_hook(git, distribution, tmp_path, monkeypatch):
    with monkeypatch.context() as inside:
        inside.chdir(distribution)
        git("init")
        git.commit()
    write("unstaged.py", LEAKY)
    write("splitlint.toml", 'exclude = ["attic"]')
    staged = {"clean.py": CLEAN, "train.py": LEAKY, "explore.ipynb": LEAKY_NOTEBOOK, "attic/old.py": LEAKY}
    staged |= {"report.Rmd": f"```{{python}}\n{LEAKY}```\n", "README.md": f"```python\n{LEAKY}```\n"}
    staged |= {
        "tool": f"#!/usr/bin/env python\n{LEAKY}",
        "Makefile": "all:\n\tpython train.py\n",
        "ci.yaml": "on: push\n",
    }
    git("add", *(write(name, text) for name, text in staged.items()))
    monkeypatch.setenv("PRE_COMMIT_HOME", str(tmp_path / "pre-commit"))
    command = [sys.executable, "-m", "pre_commit", "try-repo", distribution, "splitlint", "--color", "never"]
    done = subprocess.run(command, capture_output=True, text=True)
    reported = re.findall(r"^([^:\n]+):.*: SPL\d", done.stdout, re.MULTILINE)
    assert reported == ["explore.ipynb", "report.Rmd", "tool", "train.py"], done.stdout
    assert done.returncode == 1
