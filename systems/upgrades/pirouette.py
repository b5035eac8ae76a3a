"""Every fourth turn in a row to one side fires along all the other headings."""

from dataclasses import dataclass

import esper

from components import HEADINGS, Turned, Upgrade
from systems.builds.drawing import draw_pip, on_ship
from systems.builds.levels import LEVELS, by_level
from systems.builds.shots import add_damage, fire_painted
from systems.builds.turn_shots import LILAC, SPIN_SHOT, way_along
from systems.content import Registry
from systems.geometry import scaled
from systems.parts.maneuvers import Spun
from systems.seats import current_ship
from systems.world import find, find_or_add

NAME = "pirouette"
TURNS = 4
SECOND_RING_DAMAGE = (0, 1, 3)
"""Of the shots between the headings. Level 1 has none."""


@dataclass(slots=True)
class Spin:
    """The turns in a row to one side: positive to the left."""

    turns: int = 0


def count_turn(turn: Turned) -> None:
    spin = find_or_add(turn.ship, Spin())
    spin.turns = spin.turns + turn.side if spin.turns * turn.side > 0 else turn.side
    if abs(spin.turns) == TURNS:
        spin.turns = 0
        for way in range(1, len(HEADINGS)):
            fire_painted(way_along(turn.aim + way), SPIN_SHOT)


def fire_between(spun: Spun) -> None:
    """`count_turn` has heard this turn already, so a count of 0 means that it fired."""
    damage, spin = by_level(NAME, SECOND_RING_DAMAGE), find(spun.ship, Spin)
    if damage and spin and not spin.turns:
        for heading, (x, y) in enumerate(HEADINGS):
            next_x, next_y = way_along(heading + 1)
            add_damage(fire_painted(scaled(x + next_x, y + next_y), SPIN_SHOT), damage - 1)


class TurnPips(esper.Processor):
    """A pip for each turn so far, on the side to turn to."""

    def process(self, dt: float) -> None:
        turns = (find(current_ship(), Spin) or Spin()).turns
        for pip in range(abs(turns)):
            draw_pip(on_ship(-4 * pip, 10 if turns > 0 else -10), LILAC)


def setup(app: Registry) -> None:
    cards = [
        f"{TURNS} turns one way fire {len(HEADINGS) - 1} more shots.",
        f"Ending on a spin fires {len(HEADINGS)} more.",
        f"Those {len(HEADINGS)} do {SECOND_RING_DAMAGE[2]} damage.",
    ]
    app.add_upgrade(
        Upgrade(
            NAME,
            "Four turns one way fire all round.",
            "up_pirouette",
            {Turned: count_turn, Spun: fire_between},
            LEVELS,
            looks=[TurnPips],
            family="spin",
            price=40,
            cards=cards,
        )
    )
