"""Flies a seat by its pilot's name, through stages, reloads and failures."""

from collections.abc import Mapping

from components import Input
from game.mods.declared import Declared
from game.mods.rows.play import PilotKind
from game.pilot import SKILLS, Pilot
from game.simulation.onlooker import Onlooker
from resources.chance import seeded

STAND_IN = "steady"
"""It flies for a pilot that has failed, or whose mod has gone."""


class SeatPilot:
    def __init__(
        self, onlooker: Onlooker, name: str, seat: int, scripted: Mapping[str, PilotKind]
    ) -> None:
        """`scripted` are those that a script gave. Their errors are the script's own."""
        self.onlooker, self.run = onlooker, onlooker.run
        self.name, self.scripted = name, scripted.get(name)
        self.pilot = Pilot(SKILLS[STAND_IN], self.run.start.seed, seat)
        self.rng = seeded(self.run.start.seed, f"own pilot {seat}")

    def take(self) -> Input:
        """This tick's input."""
        if kind := self.scripted:
            return self.onlooker.look(lambda: self._fly(kind), self.rng)
        owner, row = self._current()
        if owner is self.run.loaded.base:
            return self._fly(row)
        pressed = self.onlooker.ask(owner, self.name, row.where, lambda: self._fly(row), self.rng)
        return pressed or Input()

    def _fly(self, kind: PilotKind) -> Input:
        self.pilot.steer_with(kind.steer, kind.wraps)
        return self.pilot.take()

    def _current(self) -> tuple[Declared, PilotKind]:
        """A mod is executed anew at each stage and reload, and then has a new row."""
        loaded = self.run.loaded
        for member in reversed(loaded.members):
            kind = member.pilots.get(self.name)
            if kind and not member.failed and self.onlooker.trusts(member, self.name):
                return member, kind
        return loaded.base, loaded.base.pilots[STAND_IN]
