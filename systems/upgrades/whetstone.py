"""Grazing hones an edge, and each turn spends one on heavy shots."""

from dataclasses import dataclass

import esper

from components import Fired, Input, Progress, Upgrade
from resources.palette import ORANGE
from systems.builds.drawing import draw_path, on_ship
from systems.builds.levels import LEVELS, by_level
from systems.builds.shots import add_damage, paint
from systems.builds.turn_shots import GRAZE_SHOT
from systems.content import Registry
from systems.parts.grazing import Grazed
from systems.seats import current_ship
from systems.world import find, find_or_add, the

NAME = "whetstone"
GRAZES = 2
"""How many grazes store one heavy turn, which is an edge."""
MOST = (3, 4, 5)
EXTRA_DAMAGE = (1, 2, 3)


@dataclass(slots=True)
class Edges:
    grazes: int = 0
    spent_at: int = -1
    """The tick of the last turn that spent one. All of its shots are heavy."""


def hone(graze: Grazed) -> None:
    edges = find_or_add(graze.ship, Edges())
    edges.grazes = min(edges.grazes + 1, GRAZES * by_level(NAME, MOST))


def cut(fired: Fired) -> None:
    edges, now = find(fired.ship, Edges), the(Progress).ticks
    if not (edges and the(Input).turn):
        return
    if edges.spent_at != now and edges.grazes >= GRAZES:
        edges.grazes, edges.spent_at = edges.grazes - GRAZES, now
    if edges.spent_at == now:
        add_damage(fired.bullet, by_level(NAME, EXTRA_DAMAGE))
        paint(fired.bullet, GRAZE_SHOT)


class EdgeMarks(esper.Processor):
    """A chevron before the nose for each edge."""

    def process(self, dt: float) -> None:
        for edge in range((find(current_ship(), Edges) or Edges()).grazes // GRAZES):
            tip = 11 + 3 * edge
            draw_path([on_ship(tip - 2, 2), on_ship(tip), on_ship(tip - 2, -2)], ORANGE)


def setup(app: Registry) -> None:
    cards = [
        f"Stores {most} turns of +{damage} damage."
        for most, damage in zip(MOST, EXTRA_DAMAGE, strict=True)
    ]
    app.add_upgrade(
        Upgrade(
            NAME,
            "Graze anything to sharpen your next turns' shots.",
            "up_whetstone",
            {Grazed: hone, Fired: cut},
            LEVELS,
            looks=[EdgeMarks],
            family="graze",
            price=50,
            cards=cards,
        )
    )
