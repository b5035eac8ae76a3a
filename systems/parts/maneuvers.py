"""The ways of turning that upgrades reward: a long straight, a zigzag and a spin."""

from dataclasses import dataclass

import esper

from components import DT, Progress, Ship, Ticked, Turned, Upgrades, ticks
from systems.content import Registry
from systems.seats import current_ship
from systems.world import emit, find_or_add, the

ZIGZAG_TIME = 0.4
"""A zigzag is a turn to the other side, within this time of the last turn."""
SPIN_TIME = 0.25
SPIN_DISTANCE = 15.0
"""A spin is a turn to the same side, after this time and distance. A held key repeats sooner."""


@dataclass(slots=True)
class Maneuvers:
    """What a ship that has upgrades has been doing."""

    turned_at: int
    """The tick of its last turn, or else of its start."""
    side: int = 0
    straight_ticks: int = 0
    """For how long it flew straight before that turn."""
    kind: str = ""
    """What that turn was: "zigzag", "spin" or neither."""
    spins: int = 0
    """Since it last changed sides."""


@dataclass(slots=True)
class Zigzagged:
    ship: int
    turn: Turned


@dataclass(slots=True)
class Spun:
    """`count` is of the spins in a row, this one included."""

    ship: int
    turn: Turned
    count: int


def maneuvers() -> Maneuvers:
    """The current ship's. Frame systems ask too, so this must add nothing to the ship."""
    return esper.try_component(current_ship(), Maneuvers) or Maneuvers(the(Progress).ticks)


def ticks_since_turn() -> int:
    return the(Progress).ticks - maneuvers().turned_at


def is_turning(kind: str) -> bool:
    """Whether the ship has made a "zigzag", or a "spin", in this very tick."""
    return maneuvers().kind == kind and not ticks_since_turn()


def ends_straight(seconds: float) -> bool:
    """Whether the ship has turned in this very tick, after flying straight for so long."""
    return not ticks_since_turn() and maneuvers().straight_ticks >= ticks(seconds)


def start_clock(ticked: Ticked) -> None:
    _kept()


def note_turn(turn: Turned) -> None:
    if not the(Upgrades).names:
        return
    done, flown = _kept(), ticks_since_turn()
    before = done.side
    done.turned_at, done.side = the(Progress).ticks, turn.side
    done.straight_ticks, done.kind = flown, ""
    if before != turn.side:
        done.spins = 0
        if before and flown <= ticks(ZIGZAG_TIME):
            done.kind = "zigzag"
            emit(Zigzagged(turn.ship, turn))
    elif flown >= ticks(SPIN_TIME) and flown * DT * the(Ship).speed >= SPIN_DISTANCE:
        done.kind = "spin"
        done.spins += 1
        emit(Spun(turn.ship, turn, done.spins))


def _kept() -> Maneuvers:
    return find_or_add(current_ship(), maneuvers())


def setup(app: Registry) -> None:
    app.on(Ticked, start_clock)
    app.on(Turned, note_turn)
