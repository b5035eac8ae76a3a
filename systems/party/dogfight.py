"""The last ship flying wins the round. If the last ones crash in one tick, it is a draw."""

import esper

from components import Seats, Upgrades, Wrecked
from components.party import Match, Seat
from systems.party.rounds import decide_round, is_flying
from systems.ship.wreck import Wreck, wreck_ship
from systems.world import end_run, find, the

MOST_ROUNDS = 100
"""A match that is still not won then ends with no winner, so that draws cannot go on for ever."""


class DogfightWreck(Wreck):
    def lose_last_ships(self) -> None:
        flying = the(Seats).flying
        for ship in [ship for ship in flying if not find(ship, Wrecked)]:
            wreck_ship(ship)
            # Bugs and mods count on one ship in `flying`. With no upgrades, it does nothing there.
            if not flying:
                flying.append(ship)
                esper.add_component(ship, Upgrades())


class LastShipFlying(esper.Processor):
    def process(self, dt: float) -> None:
        left = [ship for ship in the(Seats).flying if not find(ship, Wrecked)]
        if is_flying() and len(left) <= 1:
            match = the(Match)
            winner = esper.component_for_entity(left[0], Seat).number if left else None
            decide_round(winner, last=match.number >= MOST_ROUNDS)
            if match.winner or match.number >= MOST_ROUNDS:
                end_run("won" if match.winner else "crashed")
