"""A generator brakes the ship that shoots it, and no other. It then has to recharge."""

from dataclasses import dataclass

import esper

from components import Door, Generator, Health, Opening, Position, Wounded, ticks
from components.party import Braked
from resources.palette import PAYS
from systems.content import Registry
from systems.frame.frame import Frame
from systems.hud.meter import meter
from systems.parts.flashes import Pulsed
from systems.physics.despawning import despawn
from systems.raid.power import slow_ship
from systems.seats import ship_position
from systems.world import emit, find, the

RECHARGE_TICKS = ticks(6)
METER_WIDTH = 14


@dataclass(slots=True)
class Recharging:
    ticks: int = RECHARGE_TICKS


def brake(wound: Wounded) -> None:
    """It opens its doors too, if it has any."""
    generator, at = find(wound.target, Generator), find(wound.target, Position)
    if not (generator and at and wound.ship):
        return
    esper.component_for_entity(wound.target, Health).points = 1
    esper.add_component(wound.target, Recharging())
    esper.add_component(wound.target, Opening(open=False))
    for entity, door in sorted(esper.get_component(Door)):
        if door.circuit == generator.circuit:
            despawn(entity)
    slow_ship(wound.ship)
    there = ship_position(wound.ship)
    emit(Braked(wound.ship, at.x, at.y))
    emit(Pulsed(there.x, there.y, 18, PAYS))


class Recharge(esper.Processor):
    needs = Recharging

    def process(self, dt: float) -> None:
        for entity, recharging in esper.get_component(Recharging):
            recharging.ticks -= 1
            if not recharging.ticks:
                esper.remove_component(entity, Recharging)
                esper.try_remove_component(entity, Opening)


class RechargeLook(esper.Processor):
    needs = Recharging

    def process(self, dt: float) -> None:
        world = the(Frame).world
        for _, (recharging, at) in esper.get_components(Recharging, Position):
            share = 1 - recharging.ticks / RECHARGE_TICKS
            meter(world, at.x - METER_WIDTH / 2, at.y - 15, METER_WIDTH, share, PAYS, 1)


def setup(app: Registry) -> None:
    app.on(Wounded, brake)
    app.add_system(Recharge, after="Expiry")
    app.add_system(RechargeLook, after="Gauges", phase="frame")
