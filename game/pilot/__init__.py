"""Computer pilots. They see what a player sees, and press what a player presses."""

from dataclasses import dataclass

import esper

from components import TICK_RATE, Cave, Input, Progress, Stage, ticks
from game.pilot.chart import Chart
from game.pilot.goals import Goals
from game.pilot.search import best_turn
from resources.chance import below, seeded
from systems import ships, the
from systems.world import call_as


@dataclass(frozen=True)
class Skill:
    """Seconds between decisions, and the standard deviation of a press's timing."""

    interval: float
    timing_error: float


SKILLS = {"casual": Skill(0.25, 0.06), "expert": Skill(0.15, 0.02)}


class Pilot:
    def __init__(self, skill: Skill, seed: str, seat: int = 0) -> None:
        self.seat = seat
        self.interval = ticks(skill.interval)
        self.error = skill.timing_error * TICK_RATE
        self.rng = seeded(seed, f"pilot {seat}" if seat else "pilot")
        self.chart = Chart()
        self.goals = Goals()
        self.turn = 0
        self.press_tick = 0

    def take(self) -> Input:
        return call_as(ships()[self.seat], self._decide)

    def _decide(self) -> Input:
        """This tick's input. A turn is planned half an interval ahead, and lands early or late."""
        for _, stage in esper.get_component(Stage):
            if stage.offer:
                return Input(choice=below(self.rng, len(stage.offer)))
        now = the(Progress).ticks
        if now % self.interval == 0:
            lead = self.interval // 2
            self.chart.update(the(Cave), self.goals.now(self.interval))
            self.turn = best_turn(self.chart, self.goals, lead, self.interval)
            # Three even draws add up to a bell curve whose standard deviation is a half.
            slip = (
                2 * (self.rng.random() + self.rng.random() + self.rng.random() - 1.5) * self.error
            )
            self.press_tick = now + min(max(round(lead + slip), 0), self.interval - 1)
        return Input(self.turn if now == self.press_tick else 0)
