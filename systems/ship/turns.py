"""Where a turn leads and where it shoots. Steering, the aim lines and the pilots share these."""

from typing import NamedTuple

import esper

from components import HEADINGS, Gun, Handling, MirrorDrone, Ship
from systems.seats import ship_position, stats


class AimLine(NamedTuple):
    """Where a gun's shot leaves from, and its heading."""

    gun: Gun
    x: float
    y: float
    heading: int


def heading_after(handling: Handling, heading: int, side: int) -> int:
    return (heading + side * handling.towards(side).angle) % len(HEADINGS)


def gun_heading(gun: Gun, new_heading: int, side: int) -> int:
    """Given the ship's heading after the turn."""
    heading = new_heading + side * gun.angle
    return (-heading if gun.drone else heading) % len(HEADINGS)


def aim_lines(ship: int, side: int, turned: bool = False) -> list[AimLine]:
    """The shots of a turn now, the main one first. Or those of one that it has just `turned`."""
    handling, at = esper.component_for_entity(ship, Handling), ship_position(ship)
    heading = esper.component_for_entity(ship, Ship).heading
    heading = heading if turned else heading_after(handling, heading, side)
    drone = esper.try_component(ship, MirrorDrone)
    above = drone.offset if drone else 0.0
    return [
        AimLine(gun, at.x, at.y + above if gun.drone else at.y, gun_heading(gun, heading, side))
        for gun in handling.towards(side).guns
    ]


def speed_after(ship: int, cost: float) -> float:
    """The ship's speed once it has paid for so many turns."""
    numbers = stats(ship)
    speed = esper.component_for_entity(ship, Ship).speed + numbers.speed_per_turn * cost
    capped = esper.component_for_entity(ship, Handling).capped
    return min(speed, numbers.top_speed) if capped else speed


def speed_damage(ship: int) -> int:
    """What the ship's speed adds to the damage of its shots."""
    step = esper.component_for_entity(ship, Handling).speed_per_damage
    if not step:
        return 0
    added = esper.component_for_entity(ship, Ship).speed - stats(ship).ship_speed
    return max(0, int(added / step))
