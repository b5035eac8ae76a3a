"""Flies a pilot with a mod twice, to find its errors, its cost and any chance that it hides."""

import re
from collections.abc import Sequence
from contextlib import closing
from dataclasses import dataclass, field

import esper

from components import DT, TICK_RATE, Input, Position, Velocity, ticks
from game.checksum import checksum
from game.declared import Declared
from game.mods.failure import Failure
from game.mods.mod import Mod
from game.pilot import SKILLS, Pilot
from game.run import Run
from game.start import Start

AFTERMATH = ticks(1)
"""Systems still run once the ship is gone, and many a mod does not expect it."""
SAMPLING = ticks(4)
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
    seconds: dict[str, float] = field(default_factory=lambda: {"tick": 0.0, "frame": 0.0})
    draws_in_ticks: bool = False

    def repeats(self, other: "Flown") -> bool:
        return (self.checksum, self.trace) == (other.checksum, other.trace)

    def milliseconds(self, phase: str) -> float:
        return self.seconds[phase] / max(self.ticks, 1) * 1000


def declared_by(mod: Mod, mods: Sequence[Mod], seed: str) -> tuple[Declared | None, list[str]]:
    """What a mod's `setup` asks for, and the modes that there are."""
    with closing(Run(Start(seed), mods)) as run:
        return run.roster.member(mod.name), list(run.roster.modes)


def fly(mod: Mod, mods: Sequence[Mod], start: Start, limit: int, drawing: bool) -> Flown:
    """The expert flies, and presses each of the mod's actions every few seconds."""
    with closing(Run(start, mods)) as run:
        flown = Flown([], run.roster.member(mod.name))
        actions = tuple(flown.declared.actions) if flown.declared else ()
        pilot, after = Pilot(SKILLS["expert"], start.seed), 0
        while flown.declared and flown.ticks < limit and after < AFTERMATH:
            pressed = pilot.take() if run.outcome == "running" else Input()
            flown.ticks += 1
            after += run.outcome != "running"
            pressed.actions = () if flown.ticks % (3 * TICK_RATE) else actions
            spent = _spent(run, mod)
            guard = run.guard
            run.step(pressed)
            if guard is run.guard:
                flown.seconds["tick"] += _spent(run, mod) - spent
            moving = sorted(str(pair) for _, pair in esper.get_components(Position, Velocity))
            flown.trace = hash((flown.trace, *moving, flown.ticks % SAMPLING or checksum()))
            frame = run.frame
            flown.draws_in_ticks |= any(canvas.take()[0] for canvas in (frame.hud, frame.world))
            if drawing:
                spent = _spent(run, mod)
                frame.events += run.events
                run.draw(DT)
                flown.seconds["frame"] += _spent(run, mod) - spent
            frame.finish()
        flown.failures = run.roster.failures
        flown.outcome, flown.checksum = run.outcome, checksum()
        return flown


def suspects(mod: Mod) -> list[str]:
    """The lines that import a source of chance or the clock."""
    files = sorted(mod.file.parent.rglob("*.py")) if mod.is_package else [mod.file]
    return [
        f"{file.name}:{number} imports {match[1].decode()}"
        for file in files
        for number, line in enumerate(mod.read(file).splitlines(), 1)
        if (match := UNSTEADY.match(line))
    ]


def _spent(run: Run, mod: Mod) -> float:
    """The seconds that a mod's systems and listeners have taken in this world."""
    slots = [slot for slot in run.roster.slots if slot.owner.mod is mod]
    return sum(slot.seconds for slot in slots) + run.guard.listening.get(mod.name, 0.0)
