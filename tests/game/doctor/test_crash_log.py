import sys
import threading

import pytest

from game.cli import main
from game.simulation.run import Run
from game.storage.report import MAX_LOG_BYTES, write_log


@pytest.fixture
def sim(monkeypatch, capsys):
    """Runs `warpbrood sim` with a fault in each tick, and gives its status and its stderr."""

    def run(fault):
        monkeypatch.setattr(threading, "excepthook", threading.excepthook)
        monkeypatch.setattr(sys, "argv", ["warpbrood", "sim", "--seed", "doomed"])
        monkeypatch.setattr(Run, "step", fault)
        with pytest.raises(SystemExit) as ending:
            main()
        return ending.value.code, capsys.readouterr().err

    return run


def divide(*_):
    return 1 / 0


def test_a_crash_writes_a_log_and_says_in_one_line_where_it_is(sim, home):
    status, said = sim(divide)
    assert status == 1
    [line] = said.splitlines()
    assert "ZeroDivisionError" in line
    assert line.endswith(str(home / "log.txt"))
    log = (home / "log.txt").read_text()
    assert all(fact in log for fact in ("Traceback", "in divide", "doomed", "arcade 3."))


def test_a_crash_in_another_thread_is_logged_too(sim, home):
    def in_a_thread(*_):
        thread = threading.Thread(target=divide)
        thread.start()
        thread.join()
        sys.exit()

    assert "log.txt" in sim(in_a_thread)[1]
    assert "in divide" in (home / "log.txt").read_text()


def test_where_no_log_can_be_written_the_traceback_is_printed(sim, home):
    home.write_text("a file in the way")
    status, said = sim(divide)
    assert status == 1
    assert "in divide" in said


def test_a_full_log_is_moved_aside(home):
    write_log("x" * MAX_LOG_BYTES)
    assert write_log("news").stat().st_size < 100
    assert (home / "log.old.txt").stat().st_size > MAX_LOG_BYTES
