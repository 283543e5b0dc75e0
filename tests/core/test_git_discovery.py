import subprocess

import pytest
from core.programs import LEAKY

FILES = "a.py gen_b.py data/c.py data/raw/d.py data/data/e.py src/models/f.py src/g.py models/h.py n.py/i.py"

RULES = [
    "* !*/ !*.py",
    "* !*/ !src/*.py",
    "data/** !data/**/*.py",
    "data/** !data/**/ !data/**/*.py",
    "data/* !data/raw",
    "data/* !data/raw/ *.py !a.py",
    "data !data/c.py",
    "*.py !data",
    "*.py !data/",
    "*.py !data/**",
    "/* !/src",
    "/* !/src src/models",
    "models/",
    "/models",
    "**/models/*",
    "*.py/",
    "*/",
    "data/**/",
    "gen_[a-c].py",
    "d* !data",
]


def git(folder, *arguments):
    done = subprocess.run(["git", *arguments], cwd=folder.root, capture_output=True, text=True, check=True)
    return done.stdout.split()


@pytest.fixture
def repository(folder):
    git(folder, "init", "-q")
    return folder.write(dict.fromkeys(FILES.split(), ""))


@pytest.mark.parametrize("rules", RULES)
def test_the_files_are_those_that_git_keeps_with_or_without_git(repository, rules, monkeypatch):
    repository.write({".gitignore": rules.replace(" ", "\n")})
    kept = sorted(name for name in git(repository, "ls-files", "-co", "--exclude-standard") if name.endswith(".py"))
    assert repository.files() == kept
    monkeypatch.setenv("PATH", "")
    assert repository.files() == kept


def test_a_tracked_file_is_checked_whatever_the_rules_say(repository):
    repository.write({".gitignore": "models/", "src/models/f.py": LEAKY, "models/h.py": LEAKY})
    git(repository, "add", "-f", "src/models/f.py")
    assert repository.found() == repository.found("src") == ["src/models/f.py:6 SPL101"]


def test_a_folder_that_is_asked_for_is_checked_though_git_ignores_it(repository):
    repository.write({".gitignore": "data/", "data/.gitignore": "d.py", "dist/j.py": ""})
    assert repository.files("data", "dist") == ["data/c.py", "data/data/e.py", "dist/j.py"]
    assert repository.files("data/data") == ["data/data/e.py"]


def test_a_repository_within_another_answers_for_itself(repository):
    git(repository, "init", "-q", "src")
    repository.write({".gitignore": "*.py", "src/.gitignore": "g.py"})
    assert repository.files() == ["src/models/f.py"]


def test_folders_that_git_knows_only_by_name_are_searched(repository):
    (repository.root / "link").symlink_to("data/raw")
    assert repository.files("link") == ["link/d.py"]
    git(repository, "update-index", "--add", "--cacheinfo", f"160000,{'1' * 40},models")  # a submodule, copied in
    assert "models/h.py" in repository.files()


def test_a_deleted_file_that_is_still_in_the_index_is_no_finding(repository):
    git(repository, "add", ".")
    (repository.root / "a.py").unlink()
    assert repository.found() == []


def test_a_suffix_may_be_in_capitals(folder):
    assert folder.write({"A.PY": LEAKY}).found() == ["A.PY:6 SPL101"]
