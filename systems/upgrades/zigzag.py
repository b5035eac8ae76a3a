"""A turn that quickly undoes the last one also fires from each side of the ship."""

from dataclasses import dataclass

from components import (
    HEADINGS,
    Progress,
    Turned,
    Upgrade,
    ticks,
)
from systems.content import Registry
from systems.physics.queries import is_rock
from systems.seats import ship_position
from systems.ship.spawning import fire
from systems.world import find_or_add, the

QUICK = ticks(0.4)
SPACING = 9


@dataclass(slots=True)
class LastTurn:
    """Its side, and the tick of the run at which it came."""

    side: int = 0
    tick: int = 0


def fire_abreast(turn: Turned) -> None:
    last, now = find_or_add(turn.ship, LastTurn()), the(Progress).ticks
    if last.side == -turn.side and now - last.tick <= QUICK:
        (dx, dy), at = HEADINGS[turn.heading], ship_position()
        for aside in (SPACING, -SPACING):
            x, y = at.x - dy * aside, at.y + dx * aside
            if not is_rock(x, y, 1):
                fire(dx, dy, start=(x, y))
    last.side, last.tick = turn.side, now


def setup(app: Registry) -> None:
    line = "A quick left-right fires three abreast."
    app.add_upgrade(Upgrade("zigzag", line, "up_zigzag", {Turned: fire_abreast}))
