"""A copy of a commit's code in another folder, under today's configuration."""

from __future__ import annotations

import os
import shutil
from collections.abc import Collection

from splitlint.config_file import OWN_FILE, PYPROJECT
from splitlint.guesses.settings import may_hold_settings
from splitlint.since.git import LINK, SUBMODULE, GitError, Repository
from splitlint.source.kinds import has_code_suffix, has_settings_suffix


def lay_out(repository: Repository, commit: str, folder: str, named: Collection[str]) -> None:
    """Write the commit's code and settings, and the files at the `named` paths of the work tree whatever their suffix.

    Today's configuration is used so that turning a rule on does not make old leaks new.
    """
    entries = [entry for entry in repository.entries(commit) if not {"", "..", ".git"} & set(entry.name.split("/"))]
    os.makedirs(os.path.join(folder, ".git"))  # marks a project's root, as in the work tree
    files = [
        name
        for mode, _, name in entries
        if mode not in (LINK, SUBMODULE)
        and (has_code_suffix(name) or _is_settings(name) or repository.path(name) in named)
    ]
    repository.check_out(commit, files, folder)
    for parent, _, _ in list(os.walk(folder)):
        _copy_configs(repository.path(os.path.relpath(parent, folder)), parent)
    for entry in entries:
        if entry.mode == SUBMODULE and (submodule := repository.submodule(entry.name)):
            if not submodule.has(entry.object):
                raise GitError(f"the submodule {entry.name} lacks its earlier commit; fetch {entry.object} there")
            lay_out(submodule, entry.object, os.path.join(folder, entry.name), named)
    # Links come last, so that nothing is written through one.
    repository.check_out(commit, [entry.name for entry in entries if entry.mode == LINK], folder)


def _is_settings(name: str) -> bool:
    return has_settings_suffix(name) and may_hold_settings(name) and os.path.basename(name) not in (OWN_FILE, PYPROJECT)


def _copy_configs(origin: str, folder: str) -> None:
    for name in (PYPROJECT, OWN_FILE):
        if os.path.isfile(os.path.join(origin, name)):
            shutil.copyfile(os.path.join(origin, name), os.path.join(folder, name))
