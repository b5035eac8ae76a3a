"""Flies a pilot with a mod twice, to find its errors, its cost and any chance that it hides."""

import re
from collections.abc import Sequence
from contextlib import closing
from dataclasses import dataclass, field
from pathlib import Path

import esper

from components import DT, TICK_RATE, Input, Position, Velocity, ticks
from game.mods.declared import Declared
from game.mods.failure import Failure
from game.mods.mod import Mod
from game.pilot import SKILLS, Pilot
from game.simulation.profile import Timing, take_timings
from game.simulation.run import Run
from game.simulation.world_checksum import world_checksum
from game.start import Start

AFTERMATH = ticks(1)
"""Systems still run once the ship is gone, and many a mod does not expect it."""
SAMPLING = ticks(4)
DEFINITION = re.compile(rb"^(?:class|def) (\w+)\(", re.MULTILINE)
UNSTEADY = re.compile(rb"^\s*(?:import|from)\s[^#\n]*?\b(random|time|datetime|secrets|uuid)\b")


@dataclass
class Flown:
    """One flight, as it concerns one mod."""

    failures: list[Failure]
    declared: Declared | None
    ticks: int = 0
    outcome: str = ""
    checksum: str = ""
    trace: int = 0
    """Of how things moved on the way, since what differed may be gone by the end."""
    spent: dict[str, float] = field(default_factory=lambda: {"tick": 0.0, "frame": 0.0})
    draws_in_ticks: bool = False

    def repeats(self, other: "Flown") -> bool:
        return (self.checksum, self.trace) == (other.checksum, other.trace)

    def charge(self, phase: str, timings: list[Timing], mod: Mod) -> None:
        self.spent[phase] += sum(row.milliseconds for row in timings if row.owner == mod.name)

    def milliseconds(self, phase: str) -> float:
        return self.spent[phase] / max(self.ticks, 1)


def declared_by(mod: Mod, mods: Sequence[Mod], seed: str) -> tuple[Declared | None, list[str]]:
    """What a mod's `setup` asks for, and the modes that there are."""
    with closing(Run(Start(seed), mods)) as run:
        return run.loaded.member(mod.name), list(run.loaded.modes)


def fly(mod: Mod, mods: Sequence[Mod], start: Start, limit: int, drawing: bool) -> Flown:
    """The expert flies, and presses each of the mod's actions every few seconds."""
    with closing(Run(start, mods)) as run:
        flown = Flown([], run.loaded.member(mod.name))
        actions = tuple(flown.declared.actions) if flown.declared else ()
        pilot, after = Pilot(SKILLS["expert"], start.seed), 0
        while flown.declared and flown.ticks < limit and after < AFTERMATH:
            pressed = pilot.take() if run.outcome == "running" else Input()
            flown.ticks += 1
            after += run.outcome != "running"
            pressed.actions = () if flown.ticks % (3 * TICK_RATE) else actions
            run.step(pressed)
            flown.charge("tick", take_timings(run), mod)
            moving = sorted(str(pair) for _, pair in esper.get_components(Position, Velocity))
            flown.trace = hash((flown.trace, *moving, flown.ticks % SAMPLING or world_checksum()))
            frame = run.frame
            flown.draws_in_ticks |= any(canvas.take()[0] for canvas in (frame.hud, frame.world))
            if drawing:
                run.pass_events_to_frame()
                run.draw(DT)
                flown.charge("frame", take_timings(run), mod)
            frame.finish()
        flown.failures = run.loaded.failures
        flown.outcome, flown.checksum = run.outcome, world_checksum()
        return flown


def forgotten(mod: Mod) -> list[str]:
    """Its systems and functions that nothing names again: `setup` may have left them out."""
    text = b"\n".join(mod.read(file) for file in _files(mod))
    names = DEFINITION.findall(text)
    return [name.decode() for name in names if len(re.findall(rb"\b%b\b" % name, text)) == 1]


def suspects(mod: Mod) -> list[str]:
    """The lines that import a source of chance or the clock."""
    return [
        f"{file.name}:{number} imports {match[1].decode()}"
        for file in _files(mod)
        for number, line in enumerate(mod.read(file).splitlines(), 1)
        if (match := UNSTEADY.match(line))
    ]


def _files(mod: Mod) -> list[Path]:
    return sorted(mod.file.parent.rglob("*.py")) if mod.is_package else [mod.file]
