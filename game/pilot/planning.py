"""When the game's own pilots decide on a turn, and when they press it."""

from random import Random

import esper

from components import TICK_RATE, Cave, ticks
from components.party import Match, Meddler
from components.pilots import Reflexes
from game.pilot.chart import Chart
from game.pilot.dangers import Dangers, Ends, ends_now
from game.pilot.goals import Goals
from game.pilot.party import DogfightSearch, PartyGoals, PartySearch, meddling_turn
from game.pilot.search import Search
from systems import current_ship, find, ship_position, the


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
