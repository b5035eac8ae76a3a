"""Every fourth turn in a row to one side fires along all the other headings."""

from dataclasses import dataclass

from components import (
    HEADINGS,
    Turned,
    Upgrade,
)
from systems.content import Registry
from systems.ship.spawning import fire
from systems.world import find_or_add

TURNS = 4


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
            fire(*HEADINGS[(turn.heading + way) % len(HEADINGS)])


def setup(app: Registry) -> None:
    line = "Four turns one way fire all round."
    app.add_upgrade(Upgrade("pirouette", line, "up_pirouette", {Turned: count_turn}))
