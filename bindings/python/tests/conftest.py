"""The tests run against the installed package, and the command that came with it."""

import json
import os
import shlex
import subprocess
import sysconfig
import textwrap
from pathlib import Path

import pytest

ROOT = Path(__file__).resolve().parents[3]
COMMAND = Path(sysconfig.get_path("scripts"), "gametree")


class Desk:
    """An empty current folder, in which the command runs."""

    def write(self, name: str, text: str) -> str:
        Path(name).write_text(textwrap.dedent(text).lstrip("\n"), encoding="utf-8")
        return name

    def run(self, line: str, status: int = 0, **environment: str) -> subprocess.CompletedProcess[str]:
        command = [COMMAND, *shlex.split(line)]
        done = subprocess.run(
            command, capture_output=True, encoding="utf-8", env={**os.environ, **environment}, check=False
        )
        assert done.returncode == status, done.stderr
        return done

    def json(self, line: str) -> dict:
        return json.loads(self.run(f"{line} --format json").stdout)


@pytest.fixture(autouse=True)
def desk(tmp_path: Path, monkeypatch: pytest.MonkeyPatch) -> Desk:
    monkeypatch.chdir(tmp_path)
    return Desk()
