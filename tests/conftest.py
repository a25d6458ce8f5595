import json
from pathlib import Path

import pytest
from typer.testing import CliRunner

from mmsmt.cli.commands import app

ROOT = Path(__file__).parent.parent


@pytest.fixture
def cli(monkeypatch):
    """Run a command in this process, from the project's root."""
    monkeypatch.chdir(ROOT)
    for name in ("COLUMNS", "FORCE_COLOR", "GITHUB_ACTIONS"):
        monkeypatch.delenv(name, raising=False)

    def run(*args, stdin=None):
        result = CliRunner().invoke(app, list(map(str, args)), input=stdin, catch_exceptions=False)
        if "--json" in args:
            result.records = [json.loads(line) for line in result.stdout.splitlines()]
        return result

    return run


@pytest.fixture
def file(tmp_path):
    def write(content, name="puzzle.txt"):
        path = tmp_path / name
        path.write_bytes(content if isinstance(content, bytes) else content.encode())
        return path

    return write


@pytest.fixture
def gallery():
    from mmsmt import load

    return lambda name, **settings: load(ROOT / "puzzles" / f"{name}.txt", **settings)
