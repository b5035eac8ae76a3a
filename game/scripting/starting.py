"""`start_run`: the command line's options, from Python."""

import re
import warnings
from collections.abc import Callable, Mapping, Sequence
from dataclasses import replace
from inspect import signature
from pathlib import Path
from typing import Any

from msgspec import structs

from components import Level
from game.input.script import parse_script
from game.mods.finding import choose_mods
from game.mods.mod import Mod
from game.mods.rows.play import PilotKind, Steer, pilot_kind
from game.names import plain_name
from game.replay.recorder import Recorder
from game.scripting.options import OptionError, RunOptions, start_for
from game.scripting.request import Request
from game.scripting.scripted_run import ScriptedRun, raise_failure
from game.simulation.run import Run
from game.simulation.tick_driver import TickDriver
from game.start import Difficulty, Start
from game.storage.report import Reporter
from game.storage.settings import Settings
from game.suggest import nearest


class Silence(Reporter):
    """A script gets exceptions, and the player's log gets nothing."""

    def tell(self, text: str, brief: str | None = None, details: str | None = None) -> None:
        pass


def start_run(
    *mods: str | Path,
    seed: str | int = "test",
    mode: str | None = None,
    difficulty: Difficulty | None = None,
    ship: str | None = None,
    alert: int | None = None,
    stage: str | int | None = None,
    upgrades: str | Sequence[str] = (),
    level: str | Path | Level | None = None,
    pilot: str | Steer | None = None,
    players: str | Sequence[str | Steer] | None = None,
    turns: str = "",
    settings: Mapping[str, object] | None = None,
    record: bool = True,
    on_failure: Callable[[str], object] = raise_failure,
    **fields: Any,
) -> ScriptedRun:
    """Open a run with these mods alone, by path or by name, and the options that `sim` takes."""
    known = [*signature(start_run).parameters, *Start.__struct_fields__]
    for name in (name for name in fields if name not in Start.__struct_fields__):
        raise TypeError(f"start_run has no option {name!r}: {nearest(name, known)}")
    if isinstance(stage, int):
        fields["stage"], stage = stage, None
    if isinstance(level, Level):
        fields |= {"level": level, "mode": mode or "classic"}
        level = mode = None
    scripted: dict[str, PilotKind] = {}
    pilot = _pilot_name(pilot or "none", scripted)
    seats = players.split(",") if isinstance(players, str) else players
    options = RunOptions(
        mode,
        difficulty,
        ship,
        alert,
        stage,
        ((upgrades,) if isinstance(upgrades, str) else tuple(upgrades)) or None,
        None if level is None else str(level),
        None if seats is None else [_pilot_name(each, scripted) for each in seats],
        str(seed),
        None if pilot == "none" else pilot,
    )
    chosen = _with_settings(mods, settings or {})
    try:
        start = structs.replace(start_for(options, chosen, Silence()), **fields)
    except OptionError as error:
        raise ValueError(re.sub(r"--(?=\w)", "", str(error))) from None
    request = Request(start, pilot, parse_script(turns), chosen, Silence(), scripted)
    return _open(request, record, on_failure)


def _pilot_name(pilot: str | Steer, scripted: dict[str, PilotKind]) -> str:
    """One that is given as code joins `scripted`, under the name that its replay shows."""
    if isinstance(pilot, str):
        return plain_name(pilot)
    name = f"script_{len(scripted) + 1}"
    scripted[name] = pilot_kind(pilot)
    return name


def _with_settings(named: Sequence[str | Path], settings: Mapping[str, object]) -> list[Mod]:
    """The player's own settings play no part."""
    values = {plain_name(name): value for name, value in settings.items()}
    mods = choose_mods(Settings(), [str(mod) for mod in named], only_named=True)
    return [replace(mod, settings=values) for mod in mods]


def _open(request: Request, record: bool, on_failure: Callable[[str], object]) -> ScriptedRun:
    run = Run(request.start, request.mods)
    try:
        driver = TickDriver(run, request.pilot, request.turns, scripted=request.scripted)
        scripted = ScriptedRun(run, driver, on_failure)
        request.check_names(run)
        _warn_of_settings(run)
        if record:
            driver.recorder = recorder = Recorder(run, request.pilot)
            recorder.conceals = False
    except BaseException:
        run.close()
        raise
    return scripted


def _warn_of_settings(run: Run) -> None:
    """Every mod is given all of them, so one is amiss only if no mod takes it."""
    members = run.loaded.mod_members
    known = {name for member in members for name in member.settings}
    given = {name for member in members for name in member.mod.settings}
    problems = [f"no mod has a setting {name!r}: {nearest(name, known)}" for name in given - known]
    problems += [text for one in members for text in one.warnings if "has no setting" not in text]
    for problem in sorted(problems):
        warnings.warn(problem, stacklevel=4)
