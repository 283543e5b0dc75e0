import json
from typing import NamedTuple

import polars as pl
import pytest
from click.testing import CliRunner

from splitlint.frontends.cli import main


class Run(NamedTuple):
    status: int
    findings: list
    text: str

    @property
    def codes(self):
        return [finding["code"] for finding in self.findings]

    def only(self, code):
        (finding,) = (finding for finding in self.findings if finding["code"] == code)
        return finding


@pytest.fixture
def audit(tmp_path, monkeypatch):
    """Run the command in an empty folder. `train` and `test` are frames or text, saved as CSV files."""
    monkeypatch.chdir(tmp_path)

    def run(*arguments, **tables):
        for name, table in tables.items():
            text = table.write_csv() if isinstance(table, pl.DataFrame) else table
            (tmp_path / f"{name}.csv").write_bytes(text if isinstance(text, bytes) else text.encode())
        report = tmp_path / "report.json"
        report.unlink(missing_ok=True)
        names = [f"{name}.csv" for name in tables]
        command = ["audit", *names, *arguments, "--report", "json", str(report)]
        result = CliRunner().invoke(main, command, catch_exceptions=False)
        assert "crashed" not in result.output, result.output
        return Run(result.exit_code, json.loads(report.read_text()) if report.exists() else [], result.output)

    return run
