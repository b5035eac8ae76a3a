"""Computer pilots. They see what a player sees, and press what a player presses."""

from typing import Any

import esper

from components import Input, Progress, Stage
from components.party import Match
from components.pilots import SEEING, Reflexes
from game.mods.app import App
from game.mods.rows.play import Steer
from game.pilot.answers import as_choice, as_input
from game.pilot.blind import Holding, Mashing
from game.pilot.habits import Habits
from game.pilot.planning import Planning
from game.pilot.stops import Stops
from resources.chance import seeded
from systems import ships, the
from systems.world import call_as

SKILLS: dict[str, Steer] = {**SEEING, "hold": Holding, "mash": Mashing}
"""The game's own pilots."""
LINES = {
    "casual": "Slow to react.",
    "steady": "A fair match.",
    "expert": "Quick, and exact.",
    "hold": "Holds one button down.",
    "mash": "Drums on both buttons.",
}


def setup(app: App) -> None:
    for name, steer in SKILLS.items():
        app.add_pilot(name, steer, LINES[name])


class Pilot:
    """Flies one seat with the game's algorithm, with code of its own, or with both."""

    def __init__(
        self, steer: Steer, seed: str, seat: int = 0, habits: Habits | None = None
    ) -> None:
        self.seat, self.habits = seat, habits or Habits()
        self.rng = seeded(seed, f"pilot {seat}" if seat else "pilot")
        self.stops = Stops(self.habits, self.rng)
        self.steer: Steer | None = None
        self.planning: Planning | None = None
        self.code: Any = None
        self.steer_with(steer)

    def steer_with(self, steer: Steer, wraps: Reflexes | None = None) -> None:
        """Whatever has not changed keeps its state."""
        reflexes = steer if isinstance(steer, Reflexes) else wraps
        if reflexes is None:
            self.planning = None
        elif self.planning is None or self.planning.reflexes != reflexes:
            self.planning = Planning(reflexes, self.rng, self.habits.hunts)
        if steer is not self.steer:
            self.steer, self.code = steer, None if steer is reflexes else steer

    def take(self) -> Input:
        """This tick's input."""
        return call_as(ships()[self.seat], self._take)

    def _take(self) -> Input:
        if isinstance(self.code, type):
            self.code = self.code()
        for _, stage in esper.get_component(Stage):
            if stage.stop:
                return Input(choice=self._choice(stage.stop))
        if any(match.phase != "flying" for _, match in esper.get_component(Match)):
            return Input()
        planned = [self.planning.turn_at(the(Progress).ticks)] if self.planning else []
        if self.code is None:
            return Input(planned[0])
        return as_input(getattr(self.code, "turn", self.code)(*planned))

    def _choice(self, stop: str) -> int:
        own = as_choice(self.code.choose(stop)) if hasattr(self.code, "choose") else None
        return self.stops.choice() if own is None else own
