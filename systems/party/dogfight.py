"""The last ship flying wins the round. If the last ones crash in one tick, it is a draw."""

import esper

from components import Seats, Upgrades, Wrecked
from systems.party.rounds import end_round
from systems.ship.wreck import Wreck, wreck_ship
from systems.world import find, the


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
        if len(left) <= 1:
            end_round(left[0] if left else None)
