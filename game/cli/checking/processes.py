"""Flights of the tour in processes of their own, at once, each with a hash seed of its own."""

import faulthandler
import os
import re
import signal
import subprocess
import sys
import time
from collections.abc import Sequence
from contextlib import ExitStack, suppress
from pathlib import Path
from tempfile import TemporaryDirectory

import msgspec

from game.cli.checking.report import Finding, Report, Request
from game.cli.checking.source import Source
from game.own_command import own_command

FIRST_SEED = 1
SEEDS_TRIED = range(2, 18)
TIME_ZONES = "WST+12", "EST-13:37"
CLOCK_SHIFT = 34_609_031.0
"""Seconds. With these two, a rehearsed flight has another date and hour, however a mod asks."""
PATIENCE = 30
"""Seconds with no sign of life, after which a mod is stuck where the watchdog cannot stop it."""
FRAME = re.compile(r'^  File "(.*)", line (\d+) in ', re.MULTILINE)
STACKS = re.compile(r"^(?:Current thread|Thread) 0x", re.MULTILINE)
"""These two are as faulthandler writes them, from the innermost call out."""
ORDERS = "print(*(list(set(words)) for words in eval(input())), sep='\\n')"
"""A program that prints the order in which a set has each list of words that it is given."""


def second_seed(source: Source) -> int:
    """One under which the mods' own lists of words, made into sets, come in another order.

    With any fixed pair of seeds, half of all sets of two would come in the same order. Where no
    seed will do for all of the lists, the earlier ones count for more.
    """
    lists = source.word_lists()
    if not (lists and source.sets()) or getattr(sys, "frozen", False):
        return SEEDS_TRIED[0]
    first, alike = _orders(lists, FIRST_SEED), {}
    for seed in SEEDS_TRIED:
        alike[seed] = list(map(str.__eq__, first, _orders(lists, seed)))
        if not any(alike[seed]):
            break
    return min(alike, key=alike.__getitem__)


def fly_at_once(flights: Sequence[tuple[Request, int]], source: Source) -> list[Report]:
    """Each is a request and a hash seed. The reports end with the first that has a problem."""
    with TemporaryDirectory(prefix="warpbrood-check-") as folder, ExitStack() as running:
        started = []
        for number, (request, seed) in enumerate(flights):
            file = Path(folder, f"{number}.json")
            file.write_bytes(msgspec.json.encode(request))
            printed = running.enter_context(file.with_suffix(".txt").open("wb"))
            process = subprocess.Popen(
                own_command("mods", "check", "--flight", str(file), "--", *request.paths),
                stdin=subprocess.DEVNULL,
                stdout=printed,
                stderr=printed,
                env=_with_seed(seed) | {"TZ": TIME_ZONES[request.rehearsed]},
            )
            running.callback(process.wait)
            running.callback(process.kill)
            started.append((request, process, file))
        reports: list[Report] = []
        for flight in started:
            if not any(report.problems for report in reports):
                reports.append(_result(*flight, source))
        return reports


def read_request(file: Path) -> Request:
    """In a flight's own process. If that crashes or is stopped, it prints its stack."""
    faulthandler.enable()
    if hasattr(faulthandler, "register"):
        faulthandler.register(signal.SIGTERM, chain=True)
    request = msgspec.json.decode(file.read_bytes(), type=Request)
    if request.rehearsed:
        real_time = time.time
        time.time = lambda: real_time() + CLOCK_SHIFT
    return request


def save_report(request_file: Path, report: Report) -> None:
    draft = request_file.with_suffix(".draft")
    draft.write_bytes(msgspec.json.encode(report))
    draft.replace(request_file.with_suffix(".report"))


def _result(
    request: Request, process: subprocess.Popen[bytes], file: Path, source: Source
) -> Report:
    saved = file.with_suffix(".report")
    ending = _wait(process, saved)
    report = msgspec.json.decode(saved.read_bytes(), type=Report) if saved.exists() else Report()
    printed = file.with_suffix(".txt").read_text("utf-8", errors="replace")
    if report.flying:
        for name, line in FRAME.findall(printed):
            if source.owner(name):
                ending = f"{source.place((name, int(line)))}: {ending}"
                printed = STACKS.split(printed)[0]
                break
        report.add(Finding("PROBLEM", ending, report.flying))
    if request.drawn or report.flying:
        sys.stderr.write(printed)
    return report


def _wait(process: subprocess.Popen[bytes], saved: Path) -> str:
    """Gives what to say if it did not finish. Seconds are counted, so that Ctrl-Z takes none."""
    silent, last = 0, None
    while silent < PATIENCE:
        with suppress(subprocess.TimeoutExpired):
            return f"it ended the game's process, with status {process.wait(1)}"
        stamp = saved.stat().st_mtime_ns if saved.exists() else None
        silent, last = (silent + 1 if stamp == last else 0), stamp
    process.terminate()
    with suppress(subprocess.TimeoutExpired):
        process.wait(1)
    return f"it froze the game for {PATIENCE} s, in native code"


def _orders(lists: list[list[str]], seed: int) -> list[str]:
    command = [sys.executable, "-S", "-P", "-c", ORDERS]
    done = subprocess.run(
        command, input=ascii(lists).encode(), capture_output=True, env=_with_seed(seed)
    )
    return done.stdout.decode(errors="replace").splitlines()


def _with_seed(seed: int) -> dict[str, str]:
    return {**os.environ, "PYTHONHASHSEED": str(seed), "PYTHONIOENCODING": "utf-8:backslashreplace"}
