"""Flying straight loads missiles, and the next turn fires them at the nearest targets."""

import esper

from components import HEADINGS, Turned, Upgrade, ticks
from resources.palette import ICE
from resources.sound.tone import Tone
from systems.builds.aiming import auto_targets, way_to_hit
from systems.builds.drawing import draw_bolt, on_ship
from systems.builds.drones import ship_place
from systems.builds.levels import LEVELS, by_level
from systems.builds.shots import Tracer, fire_painted
from systems.builds.turn_shots import fire_fan
from systems.content import Registry
from systems.parts.maneuvers import maneuvers, ticks_since_turn

NAME = "salvo"
LOAD_TIME = (0.3, 0.2, 0.15)
MOST = (3, 5, 8)
RANGE = 120.0
MISSILE = Tracer(ICE, "salvo", tail=2.2, width=0.5)


def launch(turn: Turned) -> None:
    if count := _loaded(maneuvers().straight_ticks):
        start = ship_place()
        targets = auto_targets(start, RANGE, count)
        ways = [way_to_hit(target, start) for target in targets]
        for way in ways:
            fire_painted(way, MISSILE)
        fire_fan(HEADINGS[turn.aim], count - len(ways), MISSILE)


class Racks(esper.Processor):
    def process(self, dt: float) -> None:
        for missile in range(_loaded(ticks_since_turn())):
            row, side = missile // 2, 1 - missile % 2 * 2
            left, ahead = side * (9 + 3 * row), -3.0 * row
            draw_bolt(on_ship(ahead - 7, left), on_ship(ahead, left), 0.6, ICE)


def _loaded(straight_ticks: int) -> int:
    return min(by_level(NAME, MOST), straight_ticks // ticks(by_level(NAME, LOAD_TIME)))


def setup(app: Registry) -> None:
    cards = [
        f"Loads 1 each {time:g} s straight, up to {most}."
        for time, most in zip(LOAD_TIME, MOST, strict=True)
    ]
    app.add_upgrade(
        Upgrade(
            NAME,
            "Fly straight to load missiles. A turn fires them at bugs.",
            "up_salvo",
            {Turned: launch},
            LEVELS,
            looks=[Racks],
            family="straight",
            price=55,
            cards=cards,
        )
    )
    app.add_sound("salvo", Tone("noise", (1200, 6000), 0.25, 0.16, attack=0.02, floor=500))
