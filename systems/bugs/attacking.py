"""An attack waits, warns for a second, and is then announced: moves.py carries it out."""

import esper

from components import DT, HEADINGS, Attack, Attacked, Cave, Position, Ship, Tuning, Warned, ticks
from systems.geometry import length, scaled
from systems.physics.contact import sweep
from systems.world import emit, ship_position, the

WARNING_TICKS = ticks(1.0)
LOCK_TICKS = ticks(0.35)
"""Its aim stops following the ship this long before the move."""
IN_VIEW_X, IN_VIEW_Y = 145, 80
"""No attack begins from further off than this, where its warning could not be seen."""
NEED_SIGHT = ("spit", "leap", "web")
GLOB_SPEED = 80.0


class Attacking(esper.Processor):
    def process(self, dt: float) -> None:
        ship = ship_position()
        for entity, (attack, at) in sorted(esper.get_components(Attack, Position)):
            if attack.warning_ticks:
                _warn(entity, attack, at)
            elif _in_reach(attack, at, ship):
                attack.waited += dt * the(Tuning).bug_tempo
                if attack.waited >= attack.every and _in_sight(attack, at):
                    attack.waited, attack.warning_ticks = 0.0, WARNING_TICKS
                    _aim(attack, at)
                    emit(Warned(entity, at.x, at.y))


def _warn(entity: int, attack: Attack, at: Position) -> None:
    if attack.warning_ticks > LOCK_TICKS:
        _aim(attack, at)
    attack.warning_ticks -= 1
    if not attack.warning_ticks and esper.entity_exists(entity):
        emit(Attacked(entity, attack.move, at.x, at.y))
        attack.made += 1


def _in_reach(attack: Attack, at: Position, ship: Position) -> bool:
    dx, dy = abs(ship.x - at.x), abs(ship.y - at.y)
    return dx < IN_VIEW_X and dy < IN_VIEW_Y and length(dx, dy) < attack.reach


def _in_sight(attack: Attack, at: Position) -> bool:
    ship = ship_position()
    return (
        attack.move not in NEED_SIGHT
        or sweep(the(Cave), at.x, at.y, ship.x - at.x, ship.y - at.y, 0.5) is None
    )


def _aim(attack: Attack, at: Position) -> None:
    """At the ship; or, for spit, at where the ship will be if it does not turn."""
    ship, position = the(Ship), ship_position()
    lead = 0.0
    if attack.move == "spit":
        for _ in range(3):
            x, y = scaled(*HEADINGS[ship.heading], ship.speed * lead)
            flight = length(position.x + x - at.x, position.y + y - at.y) / GLOB_SPEED
            lead = LOCK_TICKS * DT + min(flight, 1.5)
    x, y = scaled(*HEADINGS[ship.heading], ship.speed * lead)
    attack.aim_x, attack.aim_y = position.x + x, position.y + y
