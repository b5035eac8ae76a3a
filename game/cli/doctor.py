"""`warpbrood doctor`: what a bug report needs."""

import json
import subprocess
import sys
from concurrent.futures import ThreadPoolExecutor
from contextlib import redirect_stdout
from functools import partial

import click

from game.desktop import NoDisplayError, probes
from game.doctor import Finding, files
from game.mods.failure import GameError
from game.own_command import own_command
from game.words import counted

MARK = "finding: "
"""Begins each line of a check's result, since drivers and mods print lines too."""
CHECKS = {
    "Versions": {"versions": files.versions},
    "Graphics": {"window": probes.window, "offscreen": probes.offscreen},
    "Audio": {"audio": probes.audio},
    "Gamepads": {"gamepads": probes.gamepads},
    "Folders": {"folders": files.folders, "scores": files.scores},
    "Settings": {"settings": files.settings},
    "Mods": {"mods": files.mods},
}
BY_NAME = {name: check for section in CHECKS.values() for name, check in section.items()}
IN_OWN_PROCESS = ("window", "offscreen", "audio", "gamepads", "mods")
"""A driver or a mod may crash or hang, so each of these has a process of its own."""


@click.command()
@click.option("--probe", type=click.Choice(IN_OWN_PROCESS), hidden=True)
@click.option(
    "--timeout",
    type=click.IntRange(1, 600),
    default=20,
    show_default=True,
    help="Seconds to wait for a driver or a mod.",
)
def doctor(probe: str | None, timeout: int) -> None:
    """Check the graphics, audio, gamepads, settings and mods."""
    if probe:
        for finding in _check(probe):
            click.echo(f"\n{MARK}{json.dumps(finding)}")
        return
    with ThreadPoolExecutor(len(IN_OWN_PROCESS)) as pool:
        results = pool.map(partial(check_in_own_process, timeout), IN_OWN_PROCESS)
        found = dict(zip(IN_OWN_PROCESS, results, strict=True))
    problems = 0
    for title, names in CHECKS.items():
        click.secho(title, bold=True)
        for name in names:
            for label, text, problem in found[name] if name in found else _check(name):
                problems += problem
                mark = click.style("PROBLEM: ", fg="red") if problem else ""
                click.echo(f"  {label:<10} {mark}{_printable(text)}")
    click.echo(f"\n{counted(problems, 'problem') if problems else 'No problems'} found.")


def _check(name: str) -> list[Finding]:
    findings = []
    try:
        with redirect_stdout(sys.stderr):
            for finding in BY_NAME[name]():
                findings.append(finding)
    except (NoDisplayError, GameError) as error:
        findings.append(Finding(name, str(error), True))
    except Exception as error:
        # The rest of the report is still wanted.
        findings.append(Finding(name, f"the check failed with {error!r}", True))
    return findings


def check_in_own_process(timeout: int, name: str) -> list[Finding]:
    advice = "try `warpbrood mods off NAME`" if name == "mods" else "update or reinstall the driver"
    command = own_command("doctor", "--probe", name)
    try:
        done = subprocess.run(command, input=b"", capture_output=True, timeout=timeout)
    except subprocess.TimeoutExpired:
        return [Finding(name, f"the check had no answer in {timeout} s: {advice}", True)]
    lines = done.stdout.decode(errors="replace").splitlines()
    findings = [Finding(*json.loads(line[len(MARK) :])) for line in lines if line.startswith(MARK)]
    crash = Finding(name, f"the check crashed, with status {done.returncode}: {advice}", True)
    return findings or [crash]


def _printable(text: str) -> str:
    """A path may hold what the terminal cannot show."""
    encoding = sys.stdout.encoding or "utf-8"
    return " ".join(text.splitlines()).encode(encoding, "backslashreplace").decode(encoding)
