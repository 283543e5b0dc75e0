"""Questions to git. Only plumbing commands are used, and the work tree and its index are never written."""

from __future__ import annotations

import os
from collections.abc import Callable, Iterator, Sequence
from tempfile import TemporaryDirectory
from typing import NamedTuple

from splitlint.globs import is_within
from splitlint.source.git import run_git

LINK, SUBMODULE = "120000", "160000"

_PATHS_PER_COMMAND = 100
_PRIVATE_INDEX = (
    "-c",
    "core.splitIndex=false",
    "-c",
    "core.sparseCheckout=false",
    "-c",
    f"core.hooksPath={os.devnull}",
)


class GitError(Exception):
    """The comparison cannot be made; the message says why."""


class TreeEntry(NamedTuple):
    """A file, symbolic link or submodule of a commit."""

    mode: str
    object: str
    name: str


class Repository:
    def __init__(self, folder: str) -> None:
        self.root = folder
        self.root = os.path.realpath(self._text("rev-parse", "--show-toplevel"))

    @classmethod
    def around(cls, folder: str) -> Repository:
        """The repository whose refs the user means: for a folder in a submodule, the one that the user stands in."""
        repository, here = cls(folder), os.path.realpath(os.getcwd())
        while not is_within(here, repository.root):
            outer = repository._text("rev-parse", "--show-superproject-working-tree")
            if not outer:
                break
            repository = cls(outer)
        return repository

    def submodule(self, name: str) -> Repository | None:
        """`None` if it is not checked out."""
        return Repository(self.path(name)) if os.path.exists(self.path(f"{name}/.git")) else None

    def commit(self, ref: str) -> str:
        """The id of the commit at `ref`. It is empty if there is none."""
        return self._text("rev-parse", "--verify", "--quiet", "--end-of-options", f"{ref}^{{commit}}", may_fail=True)

    def parents(self, commit: str) -> list[str]:
        """As the commit names them, whether or not a shallow clone has them."""
        header = self._text("cat-file", "commit", commit).partition("\n\n")[0]
        return [line.removeprefix("parent ") for line in header.split("\n") if line.startswith("parent ")]

    def fork_point(self, ref: str) -> str:
        """The last commit that `ref` and the checked-out commit share."""
        commit = self.commit(ref)
        base = commit and self._text("merge-base", commit, "HEAD", may_fail=True)
        if base:
            return base
        problem = f"`{ref}` and HEAD have no commit in common" if commit else f"git knows no commit `{ref}`"
        shallow = self._text("rev-parse", "--is-shallow-repository") == "true"
        remote, _, branch = ref.partition("/")
        fetch = "git fetch --unshallow" if shallow else "git fetch"
        if branch and remote in self._text("remote").split():
            branch = branch.replace("^", "~").partition("~")[0]
            fetch += f" {remote} +refs/heads/{branch}:refs/remotes/{remote}/{branch}"
        if shallow:
            raise GitError(
                f"{problem} in this shallow clone. Run `{fetch}`, or clone with full history "
                "(`fetch-depth: 0` for actions/checkout, `GIT_DEPTH: 0` on GitLab)"
            )
        raise GitError(problem if commit else f"{problem}. Check its spelling, or run `{fetch}`")

    def has(self, commit: str) -> bool:
        return bool(self._text("cat-file", "-t", commit, may_fail=True))

    def changes(self, commit: str, is_code: Callable[[str], bool]) -> dict[str, str]:
        """Each file of code that differs between `commit` and the work tree: its path then, and its path now."""
        fields = iter(os.fsdecode(self._run("diff-index", "-z", "--find-renames", commit)).split("\0")[:-1])
        changes: dict[str, str] = {}
        modified = {}
        for record in fields:
            mode, _, identifier, _, status = record.removeprefix(":").split()
            name = next(fields)
            now = self.path(next(fields) if status.startswith("R") else name)
            if mode == SUBMODULE:
                submodule = self.submodule(name)
                changes |= submodule.changes(identifier, is_code) if submodule and submodule.has(identifier) else {}
            elif is_code(now):
                changes[self.path(name)] = now
                if status == "M" and mode != LINK:
                    modified[now] = identifier
        # Git also lists a file that was only touched.
        for path, identifier in zip(modified, self._identifiers(list(modified)), strict=True):
            if identifier == modified[path]:
                del changes[path]
        return changes

    def _identifiers(self, paths: Sequence[str]) -> Iterator[str]:
        """The id that each file would get if it were committed."""
        for start in range(0, len(paths), _PATHS_PER_COMMAND):
            yield from self._text("hash-object", "--", *paths[start : start + _PATHS_PER_COMMAND]).split()

    def entries(self, commit: str) -> Iterator[TreeEntry]:
        for record in os.fsdecode(self._run("ls-tree", "-r", "-z", commit)).split("\0")[:-1]:
            details, _, name = record.partition("\t")
            mode, _, identifier = details.split()
            yield TreeEntry(mode, identifier, name)

    def check_out(self, commit: str, names: Sequence[str], folder: str) -> None:
        """Write these files of `commit` below `folder` as a checkout would, so through filters such as git-crypt."""
        if not names:
            return
        with TemporaryDirectory(prefix="splitlint-") as temporary:
            index = os.path.join(temporary, "index")
            self._run(*_PRIVATE_INDEX, "read-tree", commit, GIT_INDEX_FILE=index)
            command = "checkout-index", "-z", "--stdin", f"--prefix={os.path.join(folder, '')}"
            listed = b"".join(os.fsencode(name) + b"\0" for name in names)
            self._run(*_PRIVATE_INDEX, *command, stdin=listed, GIT_INDEX_FILE=index)

    def path(self, name: str) -> str:
        return os.path.normpath(os.path.join(self.root, name))

    def _text(self, *arguments: str, may_fail: bool = False) -> str:
        return os.fsdecode(self._run(*arguments, may_fail=may_fail)).rstrip("\r\n")

    def _run(self, *arguments: str, may_fail: bool = False, stdin: bytes = b"", **variables: str) -> bytes:
        try:
            done = run_git(self.root, arguments, stdin, variables)
        except OSError as error:
            raise GitError(f"--since needs git, which could not be run: {error.strerror}") from error
        if done.returncode and not may_fail:
            said = " ".join(done.stderr.decode(errors="replace").split())
            raise GitError(f"--since cannot compare in {self.root}; git says: {said}")
        return b"" if done.returncode else done.stdout
