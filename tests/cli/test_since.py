import os
from pathlib import Path

import pytest
from cli.samples import CALLER, CLEAN, LEAKY, LEAKY_HELPER, LEAKY_NOTEBOOK, notebook, write

SINCE = ("--since", "main")


@pytest.fixture
def branch(git):
    """Commit the files on `main`, and go on in a branch."""

    def start(files):
        for name, text in files.items():
            write(name, text)
        git.commit()
        git("switch", "--create", "work")

    return start


def test_only_new_leaks_are_reported(branch, git, places, splitlint):
    branch({"old.py": LEAKY, "old.ipynb": LEAKY_NOTEBOOK, "edited.py": CLEAN})
    write("old.py", "\n\n" + LEAKY.replace("(X)", "( X )"))
    write("old.ipynb", notebook("pass", LEAKY))
    write("edited.py", LEAKY)
    git.commit()
    write("untracked.py", LEAKY)
    assert places(*SINCE) == ["edited.py:9", "untracked.py:9"]
    assert "Not shown: 2 findings already in main." in splitlint("check", *SINCE).stdout


def test_the_change_may_be_in_a_settings_file(branch, places):
    code = "import yaml\n" + LEAKY.replace(
        ".fit_transform(X)", ".fit_transform(X) if yaml.load(open('{}'))['scale'] else X"
    )
    files = {f"{name}.py": code.format(f"{name}.yaml") for name in ("old", "new")}
    branch(files | {"old.yaml": "scale: true", "new.yaml": "scale: false"})
    write("new.yaml", "scale: true")
    assert places(*SINCE) == ["new.py:10"]


def test_the_change_may_be_at_the_other_end(branch, places):
    branch({"features.py": LEAKY_HELPER, "train.py": CALLER.replace("prepare(X)", "X")})
    write("train.py", CALLER)
    assert places(*SINCE) == ["features.py:5"]


@pytest.mark.parametrize("staged", [True, False])
@pytest.mark.parametrize("paths", [(), ("b/new.py",)])
def test_a_rename_is_not_new(branch, git, places, staged, paths):
    branch({"a/old.py": LEAKY})
    os.renames("a/old.py", "b/new.py")
    if staged:
        write("b/new.py", LEAKY.replace("transform(X)", "transform(X, y)"))
        git("add", "--all")
    assert places(*SINCE, *paths) == []


def test_moved_code_is_old_and_copied_code_is_new(branch, places):
    branch({"a.py": LEAKY, "b.py": "pass\n"})
    write("a.py", LEAKY + "pass\n")
    write("b.py", LEAKY)
    assert places(*SINCE) == places(*SINCE, "b.py") == ["b.py:9"]
    write("a.py", "pass\n")
    assert places(*SINCE) == []


def test_a_leak_that_is_touched_up_is_old(branch, places):
    branch({"train.py": LEAKY})
    write("train.py", LEAKY.replace("transform(X)", "transform(X, y)"))
    assert places(*SINCE) == []


def test_mending_one_leak_does_not_pay_for_another(branch, places):
    branch({"train.py": LEAKY + CLEAN.replace("X_scaled", "Z")})
    write("train.py", CLEAN + LEAKY.replace("X_scaled", "Z").replace("transform(X)", "transform(X, y)"))
    assert places(*SINCE) == ["train.py:21"]


def test_what_the_ref_did_later_does_not_count(branch, git, places):
    branch({"train.py": LEAKY})
    git("switch", "main")
    write("train.py", CLEAN)
    git.commit()
    git("switch", "work")
    assert places(*SINCE) == []


def test_turning_a_rule_on_makes_no_leak_new(branch, places):
    branch({"train.py": LEAKY, "splitlint.toml": 'ignore = ["SPL101"]'})
    write("splitlint.toml", "")
    assert (places(), places(*SINCE)) == (["train.py:9"], [])


def test_a_changed_script_that_cannot_be_parsed_never_looks_clean(branch, places):
    branch({"a.py": LEAKY + "def (\n", "b.py": LEAKY + "def (\n", "c.ipynb": "{"})
    write("b.py", "import os\n" + LEAKY + "def (\n")
    write("c.ipynb", "{{")
    assert [place.partition(":")[0] for place in places(*SINCE)] == ["b.py", "c.ipynb"]


def test_links_and_submodules_are_followed(branch, git, places, monkeypatch, project):
    with monkeypatch.context() as inside:
        inside.chdir(write("vendor/train.py", LEAKY).parent)
        git("init")
        git.commit()
    write("shared/helper.py", LEAKY_HELPER)
    os.symlink("shared/helper.py", "features.py")
    branch({"train.py": CALLER})
    assert (len(places()), places(*SINCE)) == (2, [])
    os.symlink(project, project.with_name("alias"))
    assert places(*SINCE, "../alias") == []


def test_a_submodule_may_be_the_first_path(branch, git, places, monkeypatch):
    with monkeypatch.context() as inside:
        inside.chdir(write("vendor/train.py", LEAKY).parent)
        write("broken.py", LEAKY + "def (\n")
        git("init", "--initial-branch", "other")
        git.commit()
    branch({"train.py": LEAKY})
    assert places(*SINCE, "vendor", "train.py") == []
    write("vendor/broken.py", "import os\n" + LEAKY + "def (\n")
    assert [place.partition(":")[0] for place in places(*SINCE, "vendor")] == ["vendor/broken.py"]


def test_a_file_that_was_only_touched_has_not_changed(branch, places):
    branch({"broken.py": LEAKY + "def (\n"})
    os.utime("broken.py", (1, 1))
    assert places(*SINCE) == []


def test_the_old_code_is_read_through_git_filters(branch, git, places):
    for direction in ("clean", "smudge"):
        git("config", f"filter.secret.{direction}", "tr a-z n-za-m")
    branch({".gitattributes": "*.py filter=secret\n", "same.py": LEAKY, "edited.py": LEAKY})
    write("edited.py", "import os\n" + LEAKY)
    write("new.py", LEAKY)
    assert places(*SINCE) == ["new.py:9"]


@pytest.mark.parametrize(
    ("name", "form"),
    [
        ("train", str),
        ("TRAIN.PY", str),
        ("a.qmd", "```{{python}}\n{}```\n".format),
        ("README.md", "```python\n{}```\n".format),
        ("a.ipynb", lambda code: notebook(f"%%writefile step.py\n{code}")),
    ],
)
def test_every_kind_of_file_is_compared(branch, places, name, form):
    branch({f"old/{name}": form(LEAKY), f"new/{name}": form(CLEAN)})
    write(f"old/{name}", form("import os\n" + LEAKY))
    write(f"new/{name}", form(LEAKY))
    assert [place.partition(":")[0] for place in places(*SINCE, f"old/{name}", f"new/{name}")] == [f"new/{name}"]


def test_a_tracked_file_under_an_ignore_rule_is_compared(branch, places):
    branch({"models/train.py": CLEAN, "models/old.py": LEAKY})
    write(".gitignore", "models/\n")
    write("models/train.py", LEAKY)
    assert places(*SINCE) == ["models/train.py:9"]


def test_the_repository_is_not_written(branch, places, project):
    def state():
        return {path: (path.stat().st_mtime_ns, path.is_file() and path.read_bytes()) for path in project.rglob("*")}

    branch({"train.py": LEAKY, "other.py": CLEAN})
    os.utime("train.py", (1, 1))  # would tempt `git diff` to refresh the index
    write("other.py", LEAKY)
    before = state()
    assert places(*SINCE) == ["other.py:9"]
    assert state() == before


def test_it_works_inside_a_git_hook(branch, places, project, monkeypatch):
    branch({"src/train.py": LEAKY, "features.py": LEAKY_HELPER, "run.py": CALLER})
    monkeypatch.setenv("GIT_DIR", str(project / ".git"))
    monkeypatch.setenv("GIT_INDEX_FILE", ".git/index")
    assert places(*SINCE, "src", "features.py") == []


def test_a_shallow_clone_is_told_what_to_fetch(branch, git, splitlint, places, project, monkeypatch):
    branch({"old.py": LEAKY})
    write("new.py", LEAKY)
    git.commit()
    git("clone", "--depth", "1", project.as_uri(), "../clone")
    monkeypatch.chdir("../clone")
    result = splitlint("check", "--since", "origin/main")
    assert result.exit_code == 2
    [advice] = (part for part in result.stderr.split("`") if part.startswith("git fetch"))
    git(*advice.split()[1:])
    assert places("--since", "origin/main") == ["new.py:9"]


@pytest.mark.parametrize("ref", ["mian", "--output=x", ""])
def test_an_unknown_ref_is_an_error(branch, splitlint, ref):
    branch({})
    result = splitlint("check", "--since", ref)
    assert result.exit_code == 2
    assert f"git knows no commit `{ref}`" in result.stderr
    assert not Path("x").exists()


def test_outside_a_repository_it_is_an_error(splitlint, monkeypatch, project):
    monkeypatch.setenv("GIT_CEILING_DIRECTORIES", str(project.parent))
    result = splitlint("check", *SINCE)
    assert result.exit_code == 2
    assert "--since cannot compare" in result.stderr
