"""A turn that quickly undoes the last one also fires from each side of the ship."""

from dataclasses import dataclass

from components import HEADINGS, Progress, Turned, Upgrade, ticks
from systems.builds.levels import LEVELS, by_level
from systems.builds.shots import fire_painted
from systems.builds.turn_shots import ZIGZAG_SHOT
from systems.content import Registry
from systems.physics.queries import is_rock
from systems.seats import ship_position
from systems.world import find_or_add, the

NAME = "zigzag"
QUICK = ticks(0.4)
SPACING = 9
PAIRS = (1, 2, 3)


@dataclass(slots=True)
class LastTurn:
    """Its side, and the tick of the run at which it came. Edition 1 has no `Maneuvers`."""

    side: int = 0
    tick: int = 0


def fire_abreast(turn: Turned) -> None:
    last, now = find_or_add(turn.ship, LastTurn()), the(Progress).ticks
    if last.side == -turn.side and now - last.tick <= QUICK:
        (dx, dy), at = HEADINGS[turn.aim], ship_position()
        for pair in range(1, by_level(NAME, PAIRS) + 1):
            for aside in (SPACING * pair, -SPACING * pair):
                x, y = at.x - dy * aside, at.y + dx * aside
                if not is_rock(x, y, 1):
                    fire_painted((dx, dy), ZIGZAG_SHOT, (x, y))
    last.side, last.tick = turn.side, now


def setup(app: Registry) -> None:
    cards = [f"A zigzag fires {1 + 2 * pairs} abreast." for pairs in PAIRS]
    app.add_upgrade(
        Upgrade(
            NAME,
            "A quick left-right fires three abreast.",
            "up_zigzag",
            {Turned: fire_abreast},
            LEVELS,
            family="zigzag",
            price=45,
            cards=cards,
        )
    )
