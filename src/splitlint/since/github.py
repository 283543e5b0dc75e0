"""The commit that a run of the GitHub action compares with. The action runs this module, with its `since` input."""

from __future__ import annotations

import json
import os
import sys
from collections.abc import Mapping
from typing import Any

from splitlint.since.git import GitError, Repository

AUTO = "auto"


def base_of_run(since: str, event: Mapping[str, Any], commit: str, repository: Repository) -> str:
    """The ref for `--since`, or an empty one if every leak counts. `commit` is the one that the event is about.

    The event's own commits are put right too: a workflow that names one means what `auto` means.
    """
    if request := event.get("pull_request"):
        if since not in (AUTO, request["base"]["sha"]):
            return since
        # The merge that GitHub makes for the run can be built on a later commit than `base.sha`.
        is_merge = repository.commit("HEAD") == commit and repository.parents("HEAD")[1:] == [request["head"]["sha"]]
        return "HEAD^1" if is_merge else f"origin/{request['base']['ref']}"
    if since not in (AUTO, event.get("before")):
        return since
    if group := event.get("merge_group"):
        return str(group["base_sha"])
    if "before" not in event:
        return ""
    if repository.has(event["before"]):  # it is all zeros on a new branch, and gone after a forced push
        return str(event["before"])
    default = event["repository"]["default_branch"]
    return "" if event["ref"] == f"refs/heads/{default}" else f"origin/{default}"


def main(since: str) -> str:
    event = {}
    if path := os.environ.get("GITHUB_EVENT_PATH"):
        with open(path, "rb") as file:
            event = json.load(file)
    try:
        return base_of_run(since, event, os.environ.get("GITHUB_SHA", ""), Repository(os.getcwd()))
    except GitError:  # the check meets the same trouble, and explains it
        return since


if __name__ == "__main__":
    print(main(sys.argv[1]), end="")
