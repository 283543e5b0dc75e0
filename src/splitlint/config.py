"""The settings that apply to a file: the nearest config file, under what the front end sets."""

from __future__ import annotations

import json
import os
from collections.abc import Mapping, Sequence
from functools import lru_cache
from typing import TYPE_CHECKING, NamedTuple

from splitlint.config_file import OWN_FILE, PYPROJECT, ConfigError, Table, read_table, validate
from splitlint.findings import CONFIDENCES, SEVERITIES, Confidence, Finding, Severity
from splitlint.globs import Globs
from splitlint.selection import apply_selection, default_codes

if TYPE_CHECKING:
    from splitlint.library import Library

__all__ = ["ConfigError", "Configs", "Overrides", "Settings", "library_for", "settings_for"]


class Overrides(NamedTuple):
    """What a front end sets. `None` leaves a setting to the config file; `config` names the file to use."""

    select: Sequence[str] | None = None
    extend_select: Sequence[str] | None = None
    ignore: Sequence[str] | None = None
    exclude: Sequence[str] | None = None
    force_exclude: bool | None = None
    min_confidence: Confidence | None = None
    fail_on: Severity | None = None
    config: str | None = None


NO_OVERRIDES = Overrides()


class Settings:
    """One validated config `table`, whose patterns are relative to `folder`, under the validated `options`."""

    def __init__(self, table: Table, folder: str, options: Table, file: str | None = None) -> None:
        merged = table | options
        self.min_confidence: Confidence = merged.get("min-confidence", "medium")
        self.fail_on: Severity = merged.get("fail-on", "warning")
        self.force_exclude: bool = merged.get("force-exclude", False)
        self.respect_gitignore: bool = merged.get("respect-gitignore", True)
        #: The absolute path of the file of accepted findings.
        self.baseline = os.path.normpath(os.path.join(folder, table["baseline"])) if "baseline" in table else None
        #: The config file, if there is one.
        self.file = file
        self.describes_api = bool(table.get("api"))
        self.columns: Mapping[str, Sequence[str]] = table.get("columns", {})
        #: The `api` and `columns` tables as JSON, which `library_for` takes.
        self.custom = json.dumps({key: table[key] for key in ("api", "columns") if table.get(key)}, default=str)
        self._codes = default_codes()
        for layer in (table, options):
            self._codes = apply_selection(
                self._codes, layer.get("select"), layer.get("extend-select", ()), layer.get("ignore", ())
            )
        self._per_file = [
            (Globs([pattern.removeprefix("!")], folder), pattern.startswith("!"), tuple(prefixes))
            for pattern, prefixes in table.get("per-file-ignores", {}).items()
        ]
        self._excludes = (
            Globs(table.get("extend-exclude", ()), folder),
            Globs(merged.get("exclude", ()), os.getcwd() if "exclude" in options else folder),
        )

    def enabled(self, code: str, path: str) -> bool:
        """Whether the rule is selected, and not ignored for this file."""
        return code in self._codes and not any(
            code.startswith(prefixes) and globs.covers(os.path.abspath(path)) != negated
            for globs, negated, prefixes in self._per_file
        )

    def shows(self, finding: Finding) -> bool:
        """Whether the finding is enabled and confident enough."""
        confident = CONFIDENCES.index(finding.confidence) >= CONFIDENCES.index(self.min_confidence)
        return confident and self.enabled(finding.code, finding.span.path)

    def fails(self, finding: Finding) -> bool:
        """Whether the finding is severe enough to fail the run."""
        return SEVERITIES.index(finding.severity) >= SEVERITIES.index(self.fail_on)

    def excludes(self, path: str, *, folders: bool = True) -> bool:
        """Whether an exclude pattern matches the absolute `path` or, with `folders`, a folder that holds it."""
        return any(globs.covers(path) if folders else globs.matches(path) for globs in self._excludes)


class Configs:
    """Finds the settings for many paths, reading each config file once."""

    def __init__(self, overrides: Overrides = NO_OVERRIDES) -> None:
        given = {key.replace("_", "-"): value for key, value in overrides._asdict().items() if value is not None}
        named = given.pop("config", None)
        self._options = validate(given, "--")
        self._by_folder: dict[str, Settings] = {}
        self._search = named is None
        self._default = (named and self._read(os.path.abspath(named))) or Settings({}, os.sep, self._options)

    def for_file(self, path: str) -> Settings:
        return self.for_folder(os.path.dirname(path))

    def for_folder(self, folder: str) -> Settings:
        if not self._search:
            return self._default
        if folder not in self._by_folder:
            parent = os.path.dirname(folder)
            above = self.for_folder
            self._by_folder[folder] = self._own(folder) or (self._default if parent == folder else above(parent))
        return self._by_folder[folder]

    def _own(self, folder: str) -> Settings | None:
        for name in (OWN_FILE, PYPROJECT):
            path = os.path.join(folder, name)
            if os.path.isfile(path) and (settings := self._read(path)):
                return settings
        return None

    def _read(self, path: str) -> Settings | None:
        table = read_table(path)
        if table is None:
            return None
        settings = Settings(table, os.path.dirname(path), self._options, path)
        if settings.describes_api:
            from splitlint.library import LibraryError

            try:
                library_for(settings.custom)
            except LibraryError as error:
                raise ConfigError(f"{path}: {error}") from error
        return settings


def settings_for(path: str, overrides: Overrides = NO_OVERRIDES) -> Settings:
    """The settings for the file or folder at `path`. Raises `ConfigError`."""
    path = os.path.abspath(path)
    return Configs(overrides).for_folder(path if os.path.isdir(path) else os.path.dirname(path))


@lru_cache(maxsize=8)
def library_for(custom: str) -> Library:
    """What is known about outside APIs, given `Settings.custom`."""
    from splitlint.library import Library

    return Library(json.loads(custom))
