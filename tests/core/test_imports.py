import pytest

from splitlint.config import Configs
from splitlint.project.imports import Resolver
from splitlint.project.layout import Layout
from splitlint.project.written import WrittenFiles
from splitlint.source import read_source
from splitlint.source.discover import Tree

FILES = """
    main.py config.py data.py data/raw.csv xgboost.py wandb/run/log.txt
    src/pkg/__init__.py src/pkg/a.py src/pkg/random.py src/pkg/sub/__init__.py src/pkg/sub/b.py
    space/deep/c.py space/config.py lib/d.py vendor/pyproject.toml vendor/e.py ../outside.py
"""


def layout():
    return Layout(Tree(), Configs())


def resolver(project):
    return Resolver(layout(), str(project.root), WrittenFiles(list, lambda notebook: []), read_source)


@pytest.mark.parametrize(
    ("name", "importer", "search", "expected"),
    [
        ("config", "main.py", [], "config.py"),
        ("config", "space/deep/c.py", ["space"], "space/config.py"),
        ("data", "main.py", [], "data.py"),
        ("data.raw", "main.py", [], None),
        ("pkg", "main.py", [], "src/pkg/__init__.py"),
        ("pkg", "src/pkg/__init__.py", [], "src/pkg/__init__.py"),
        ("src.pkg.sub.b", "main.py", [], "src/pkg/sub/b.py"),
        ("space", "main.py", [], "space"),
        ("deep.c", "space/config.py", [], "space/deep/c.py"),
        (".", "src/pkg/a.py", [], "src/pkg/__init__.py"),
        ("..a", "src/pkg/sub/b.py", [], "src/pkg/a.py"),
        (".sub", "src/pkg/__init__.py", [], "src/pkg/sub/__init__.py"),
        ("d", "main.py", [], None),
        ("d", "main.py", ["space/../lib"], "lib/d.py"),
        ("xgboost", "xgboost.py", [""], None),
        ("wandb", "main.py", [], None),
        ("random", "src/pkg/a.py", ["src/pkg"], None),
        ("vendor.e", "main.py", [], None),
        ("outside", "main.py", [".."], None),
        ("..outside", "main.py", [], None),
    ],
)
def test_what_an_import_means(project, name, importer, search, expected):
    project.write(dict.fromkeys(FILES.split(), ""))
    level = len(name) - len(name.lstrip("."))
    found = resolver(project).find(
        name[level:], level, project.path(importer), [project.path(folder) for folder in search]
    )
    assert found == (expected and project.path(expected))


def test_a_project_that_is_a_package_can_import_itself(project):
    project.write({"__init__.py": "", "a.py": ""})
    assert resolver(project).find("work.a", 0, project.path("b.py")) == project.path("a.py")


@pytest.mark.parametrize(
    ("files", "root"),
    [
        ("", "a/b"),
        ("a/.git/HEAD", "a"),
        ("a/setup.py pyproject.toml", "a"),
        ("a/splitlint.toml", "a"),
        ("a/splitlint.toml pyproject.toml", ""),
        ("a/b/__init__.py", "a"),
        ("a/b/__init__.py a/b/setup.py", "a"),
    ],
)
def test_where_a_project_starts(folder, files, root):
    folder.write(dict.fromkeys(["a/b/x.py", *files.split()], ""))
    assert layout().root_of(folder.path("a/b")) == folder.path(root)


@pytest.mark.parametrize(
    ("importer", "text", "is_own"),
    [
        ("pkg/train.py", "from datasets import load_dataset", False),
        ("pkg/train.py", "import datasets\ndatasets.load_dataset('a')", False),
        ("pkg/train.py", "from . import a\nfrom datasets import Scans", False),
        ("pkg/datasets/scans.py", "from datasets import Scans", False),
        ("pkg/train.py", "from datasets import (Scans as S, scans)", True),
    ],
)
def test_a_packages_own_module_does_not_hide_the_library_of_that_name(project, importer, text, is_own):
    project.write({"pkg/__init__.py": "", "pkg/datasets/__init__.py": "class Scans: ...", "pkg/datasets/scans.py": ""})
    found = resolver(project.write({importer: text})).find("datasets", 0, project.path(importer), [project.path("pkg")])
    assert found == (project.path("pkg/datasets/__init__.py") if is_own else None)
