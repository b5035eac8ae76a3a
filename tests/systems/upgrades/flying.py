"""For scenes in which the ship flies: places beside it, and the ways of turning."""

import esper

from components import HEADINGS, LEFT, RIGHT, Glob, Heat, Hull, Ship
from systems import add_rock, ship_position, spawn_glob, the
from tests.systems.helpers import MIDDLE, dummy
from tests.systems.upgrades.scenes import FULL_HEALTH, turn

SPIN_TICKS = 24
SPEED = 60.0


def beside(ahead, left=0, turned=0):
    """A place, from where the ship is and the heading that so many left turns would give it."""
    at, (x, y) = ship_position(), HEADINGS[(the(Ship).heading + turned) % len(HEADINGS)]
    return at.x + x * ahead - y * left, at.y + y * ahead + x * left


def targets_beside(*offsets, turned=0):
    return [dummy(*beside(*offset, turned=turned), FULL_HEALTH) for offset in offsets]


def spit_beside(*offsets, turned=0):
    """It hangs still."""
    return [spawn_glob(*beside(*offset, turned=turned), 0, 0) for offset in offsets]


def spit_left():
    return len(esper.get_component(Glob))


def zigzag(trial, then=30):
    """A right and a left, which leave the ship facing as it was."""
    turn(trial, RIGHT, every=6)
    trial.step(then, turn=LEFT)


def spin(trial, spins):
    """Fly left turns, of which so many are spins. The next left turn will be one too."""
    the(Ship).speed = SPEED
    turn(trial, *[LEFT] * (1 + spins), every=SPIN_TICKS)


def lay_wall(length=0):
    """Rock to the right of a ship that flies east from the centre, near enough to graze."""
    for x in range(MIDDLE - 12, MIDDLE + 13 + length, 8):
        add_rock(x, MIDDLE - 12)
        add_rock(x, MIDDLE - 20)


def ticks_unhurt(trial, most=900):
    """For how long the ship lasts, when spit falls on it in every tick."""
    hull = the(Hull).points
    for tick in range(most):
        spit_beside((0, 0))
        trial.step()
        if the(Hull).points < hull:
            return tick
    return most


def heat_after(flight):
    """In hundredths, from half."""
    the(Heat).level = 0.5
    flight()
    return round(100 * the(Heat).level)
