"""Writes the code that a manifest points to into a folder, from local git clones. Nothing in it is run."""

import subprocess
import tempfile
from pathlib import Path

CODE = (".py", ".ipynb")
SETTINGS = (".yaml", ".yml", ".toml", ".json", ".cfg", ".ini")
MAX_SETTINGS_BYTES = 200_000


def check_out(row, clones, folder):
    """A row lists its `files` by blob, or names a whole `commit`. A folder that exists is left as it is."""
    if folder.exists():
        return
    git = ["git", "-C", str(_clone(row["repo"], clones))]
    blobs = row.get("files") or _tree(git, row["commit"])
    folder.parent.mkdir(parents=True, exist_ok=True)
    draft = Path(tempfile.mkdtemp(dir=folder.parent))
    for name, content in zip(blobs, _contents(git, blobs.values()), strict=True):
        if content is not None and (name.endswith(CODE) or len(content) <= MAX_SETTINGS_BYTES):
            (draft / name).parent.mkdir(parents=True, exist_ok=True)
            (draft / name).write_bytes(content)
    (draft / "pyproject.toml").touch()  # makes it a project of its own
    draft.rename(folder)


def _clone(repo, clones):
    folder = clones / repo.replace("/", "+")
    if not folder.is_dir():
        raise SystemExit(f"{repo} is not cloned as {folder}")
    return folder / "repo" if (folder / "repo").is_dir() else folder


def _tree(git, commit):
    listing = subprocess.check_output([*git, "ls-tree", "-rz", commit]).decode(errors="surrogateescape")
    entries = (entry.split("\t", 1) for entry in listing.split("\0") if entry.startswith("100"))
    return {path: about.split()[2] for about, path in entries if path.endswith(CODE + SETTINGS)}


def _contents(git, blobs):
    """The bytes of each blob, or `None` where a partial clone lacks it."""
    blobs = list(blobs)
    answer = subprocess.check_output([*git, "cat-file", "--batch"], input="".join(f"{b}\n" for b in blobs).encode())
    start = 0
    for _ in blobs:
        end = answer.index(b"\n", start)
        size = answer[start:end].split()[-1]
        if size == b"missing":
            yield None
            start = end + 1
        else:
            start = end + int(size) + 2
            yield answer[end + 1 : start - 1]
