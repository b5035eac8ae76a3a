"""An attack waits, warns for a second, and then makes its next move."""

import esper

from components import (
    DT,
    HEADINGS,
    Attack,
    Attacked,
    Catalogue,
    Cave,
    Move,
    Position,
    Ship,
    Tuning,
    Warned,
    ticks,
)
from systems.geometry import length, scaled
from systems.physics.contact import sweep
from systems.seats import nearest_ship, ship_position
from systems.world import emit, the

WARNING_TICKS = ticks(1.0)
LOCK_TICKS = ticks(0.35)
"""Its aim stops following the ship this long before the move."""
IN_VIEW_X, IN_VIEW_Y = 145, 80
"""No attack begins from further off than this, where its warning could not be seen."""
LONGEST_LEAD = 1.5
"""It aims at most so many seconds ahead of the ship."""
UNLISTED = Move("", lambda *_: None)
"""Stands for a move that has no row. A mod makes that one itself, when it hears `Attacked`."""


class Attacking(esper.Processor):
    needs = Attack

    def process(self, dt: float) -> None:
        for entity, (attack, at) in sorted(esper.get_components(Attack, Position)):
            if attack.warning_ticks:
                _warn(entity, attack, at)
            elif _in_reach(attack, at):
                attack.waited += dt * the(Tuning).bug_tempo
                if attack.waited >= attack.every and _in_sight(attack, at):
                    attack.waited, attack.warning_ticks = 0.0, WARNING_TICKS
                    _aim(attack, at)
                    emit(Warned(entity, at.x, at.y))


def next_move(attack: Attack) -> Move:
    return the(Catalogue).moves.get(attack.move, UNLISTED)


def make_move(event: Attacked) -> None:
    attack = esper.try_component(event.entity, Attack)
    if attack and (move := the(Catalogue).moves.get(event.how)):
        move.make(event, move, scaled(attack.aim_x - event.x, attack.aim_y - event.y))


def _warn(entity: int, attack: Attack, at: Position) -> None:
    if attack.warning_ticks > LOCK_TICKS:
        _aim(attack, at)
    attack.warning_ticks -= 1
    if not attack.warning_ticks and esper.entity_exists(entity):
        emit(Attacked(entity, attack.move, at.x, at.y))
        attack.made += 1


def _in_reach(attack: Attack, at: Position) -> bool:
    ship = ship_position(nearest_ship(at))
    dx, dy = abs(ship.x - at.x), abs(ship.y - at.y)
    return dx < IN_VIEW_X and dy < IN_VIEW_Y and length(dx, dy) < attack.reach


def _in_sight(attack: Attack, at: Position) -> bool:
    if not next_move(attack).needs_sight:
        return True
    ship = ship_position(nearest_ship(at))
    return sweep(the(Cave), at.x, at.y, ship.x - at.x, ship.y - at.y, 0.5) is None


def _aim(attack: Attack, at: Position) -> None:
    """At the nearest ship; or, for a move that leads, at where it will be if it does not turn."""
    target, move = nearest_ship(at), next_move(attack)
    ship, position = esper.component_for_entity(target, Ship), ship_position(target)
    lead = 0.0
    # Each round works out the flight's time to the place that the round before found.
    for _ in range(3 if move.leads else 0):
        x, y = scaled(*HEADINGS[ship.heading], ship.speed * lead)
        flight = length(position.x + x - at.x, position.y + y - at.y) / move.speed
        lead = LOCK_TICKS * DT + min(flight, LONGEST_LEAD)
    x, y = scaled(*HEADINGS[ship.heading], ship.speed * lead)
    attack.aim_x, attack.aim_y = position.x + x, position.y + y
