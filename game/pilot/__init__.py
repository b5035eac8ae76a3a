"""Computer pilots. They see what a player sees, and press what a player presses."""

from dataclasses import dataclass
from random import Random

import esper

from components import TICK_RATE, Cave, Input, Progress, Stage, ticks
from components.party import Match, Meddler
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


@dataclass(frozen=True)
class Skill:
    """Seconds between decisions, and the standard deviation of a press's timing."""

    interval: float
    timing_error: float


Blind = type[Holding | Mashing]

SEEING = {"casual": Skill(0.25, 0.06), "steady": Skill(0.2, 0.04), "expert": Skill(0.15, 0.02)}
SKILLS: dict[str, Skill | Blind] = {**SEEING, "hold": Holding, "mash": Mashing}
"""Every pilot, by its name."""


class Pilot:
    def __init__(
        self, skill: Skill | Blind, seed: str, seat: int = 0, habits: Habits | None = None
    ) -> None:
        self.seat, self.habits = seat, habits or Habits()
        self.rng = seeded(seed, f"pilot {seat}" if seat else "pilot")
        self.stops = Stops(self.habits, self.rng)
        self.steering = (
            Planning(skill, self.rng, self.habits.hunts) if isinstance(skill, Skill) else skill()
        )

    def take(self) -> Input:
        """This tick's input."""
        ship = ships()[self.seat]
        for _, stage in esper.get_component(Stage):
            if stage.stop:
                return Input(choice=call_as(ship, self.stops.choice))
        if any(match.phase != "flying" for _, match in esper.get_component(Match)):
            return Input()
        return Input(call_as(ship, self.steering.turn_at, the(Progress).ticks))


class Planning:
    """A turn is planned half an interval ahead, and lands early or late."""

    def __init__(self, skill: Skill, rng: Random, hunts: bool) -> None:
        self.interval = ticks(skill.interval)
        self.error = skill.timing_error * TICK_RATE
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
