from subprocess import CompletedProcess

import pytest

from game.cli import main


@pytest.fixture
def command(capsys, monkeypatch, tmp_path):
    """Like `warpbrood`, but in this process: quicker, and only for what opens no GL."""
    monkeypatch.chdir(tmp_path)
    monkeypatch.setattr("threading.excepthook", None)

    def run(*arguments):
        monkeypatch.setattr("sys.argv", ["warpbrood", *map(str, arguments)])
        try:
            status = main() or 0
        except SystemExit as ending:
            status = ending.code
        return CompletedProcess(arguments, status, *capsys.readouterr())

    return run
