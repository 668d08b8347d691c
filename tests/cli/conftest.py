import io
import json
import sys
from typing import NamedTuple

import pytest

from app.cli.main import main
from app.cli.window import DATA_DIR_VARIABLE


class Run(NamedTuple):
    code: int
    out: str
    err: str

    @property
    def json(self):
        return json.loads(self.out)

    @property
    def refusal(self):
        """The message, once the run is known to have been refused in one plain line."""
        assert (self.code, len(self.err.splitlines())) == (1, 1), self
        assert self.err.endswith(".\n"), self
        return self.err


@pytest.fixture
def gamr(folder, monkeypatch, capsys):
    """Runs the command in this process, on the `folder` fixture's save.

    Ask for `game` as well to have that save's luck fixed.
    """
    monkeypatch.setenv(DATA_DIR_VARIABLE, str(folder.path))

    def run(*arguments, stdin=""):
        monkeypatch.setattr(sys, "argv", ["gamr", *map(str, arguments)])
        monkeypatch.setattr(sys, "stdin", io.StringIO(stdin))
        with pytest.raises(SystemExit) as stop:
            main()
        return Run(stop.value.code or 0, *capsys.readouterr())

    return run
