"""Computer pilots. They see what a player sees, and press what a player presses."""

from random import Random
from typing import Any

import esper

from components import TICK_RATE, Cave, Input, Progress, Stage, ticks
from components.party import Match, Meddler
from components.pilots import SEEING, Reflexes
from game.mods.app import App
from game.mods.play_rows import Steer
from game.pilot.answers import as_choice, as_input
from game.pilot.blind import Holding, Mashing
from game.pilot.chart import Chart
from game.pilot.dangers import Dangers, Ends, ends_now
from game.pilot.goals import Goals
from game.pilot.habits import Habits
from game.pilot.party import DogfightSearch, PartyGoals, PartySearch, meddling_turn
from game.pilot.search import Search
from game.pilot.stops import Stops
from resources.chance import seeded
from systems import current_ship, find, ship_position, ships, the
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


class Planning:
    """A turn is planned half an interval ahead, and lands early or late."""

    def __init__(self, reflexes: Reflexes, rng: Random, hunts: bool) -> None:
        self.reflexes = reflexes
        self.interval = ticks(reflexes.interval)
        self.error = reflexes.timing_error * TICK_RATE
        self.rng = rng
        self.chart = Chart()
        self.goals = Goals(hunts)
        self.danger_ends: dict[int, Ends] = {}
        self.turn = 0
        self.press_tick = 0

    def turn_at(self, tick: int) -> int:
        if tick % self.interval == 0:
            lead = self.interval // 2
            self.turn = self._decide(lead)
            # Three even draws add up to a bell curve whose standard deviation is a half.
            slip = (
                2 * (self.rng.random() + self.rng.random() + self.rng.random() - 1.5) * self.error
            )
            self.press_tick = tick + min(max(round(lead + slip), 0), self.interval - 1)
        elif (tick + 1) % self.interval == 0:
            self.danger_ends = ends_now()
        if tick != self.press_tick or not self.turn:
            return 0
        self.goals.last_side, self.goals.turned_at = self.turn, tick
        return self.turn

    def _decide(self, lead: int) -> int:
        search = Search
        for _, match in esper.get_component(Match):
            search = DogfightSearch if match.versus else PartySearch
            if find(current_ship(), Meddler):
                return meddling_turn()
            if not isinstance(self.goals, PartyGoals):
                self.goals = PartyGoals()
        self.chart.update(the(Cave), self.goals.now(self.interval), ship_position())
        dangers = Dangers(ship_position(), self.danger_ends)
        return search(self.chart, self.goals, dangers, self.interval).best_turn(lead)
