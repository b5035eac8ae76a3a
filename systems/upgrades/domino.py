"""A kill's husk is knocked on, away from the ship, as a broad shot."""

import esper

from components import Destroyed, Sprite, Upgrade, Velocity
from resources.palette import YOURS
from resources.sound.tone import Tone
from systems.builds.drones import ship_place
from systems.builds.levels import LEVELS, by_level
from systems.builds.shots import Tracer, add_damage, widen
from systems.builds.sprays import spray
from systems.content import Registry
from systems.geometry import scaled

NAME = "domino"
DAMAGE = (1, 2, 3)
REACH = (5, 7, 9)
RANGE = (0.6, 0.8, 1.0)
SLOWING = 2
HUSK = Tracer(YOURS, "domino", width=0.3)


def topple(kill: Destroyed) -> None:
    x, y = ship_place()
    way = scaled(kill.x - x, kill.y - y)
    for husk in spray((kill.x, kill.y), [way], HUSK, by_level(NAME, RANGE) * SLOWING):
        add_damage(husk, by_level(NAME, DAMAGE) - 1)
        widen(husk, by_level(NAME, REACH))
        velocity = esper.component_for_entity(husk, Velocity)
        velocity.x, velocity.y = velocity.x / SLOWING, velocity.y / SLOWING
        esper.add_component(husk, Sprite("husk", fps=16))


def setup(app: Registry) -> None:
    line = "What you kill is knocked into what is behind it."
    cards = [f"A kill's husk flies on, for {DAMAGE[0]} damage."]
    cards += [f"Husks fly further, for {damage} damage." for damage in DAMAGE[1:]]
    app.add_upgrade(
        Upgrade(
            NAME,
            line,
            "up_domino",
            {Destroyed: topple},
            LEVELS,
            family="blast",
            price=35,
            cards=cards,
        )
    )
    app.add_sound("domino", Tone("sine", (620, 480), 0.06, 0.16, fade=3, fm=(2.76, 2)))
