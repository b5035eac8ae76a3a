"""It slashes the course ahead and one of the two turns, so it chooses your next turn for you."""

import esper

from components import Attack, Bug, Chase, Handling, Move, Position, Ship
from resources.sound.tone import Tone
from systems.combat.marking import place_after, side_of
from systems.content import Registry
from systems.geometry import along
from systems.parts.traps import Lane, Trapper
from systems.physics.queries import is_clear
from systems.ship.turns import heading_after

REACTION = 0.4
"""The way out is clear of rock for a ship that turns after so many seconds."""
WAY_OUT = 0.9
"""And for so many seconds' flight after that."""
ROOM = 5.0
OVERSHOOT = 0.15


def scythe(at: Position, ship: int) -> list[Lane]:
    """The blade is on the mantis's own side if it can be, so that a shot at it is a risk."""
    flight = esper.component_for_entity(ship, Ship)
    handling = esper.component_for_entity(ship, Handling)
    now, turn, ahead = (place_after(ship, time) for time in (0, REACTION, 1 + OVERSHOOT))
    for barred in (side_of(ship, at), -side_of(ship, at)):
        out = along(turn, heading_after(handling, flight.heading, -barred), flight.speed * WAY_OUT)
        if is_clear(now, turn) and is_clear(turn, out, ROOM):
            # Whenever a ship turns that way, it is on the blade when the second is up.
            heading = heading_after(handling, flight.heading, barred)
            tip = along(now, heading, flight.speed * (1 + OVERSHOOT))
            return [(turn, ahead), (ahead, tip)]
    return []


BUG = Bug(
    "mantis",
    "mantis",
    [
        Chase(42, distance=64),
        Attack(("mantis_slash",), every=1.7, reach=125, waited=0.8),
        Trapper(scythe, radius=5, active_ticks=24),
    ],
    health=2,
    worth=250,
    radius=5,
    line="Slashes the way ahead, and one of your two turns.",
    counter="Turn to the side that its blade leaves open.",
)
TELL = Tone("noise", (3000, 9000), 0.5, 0.16, attack=0.3, floor=2500, tremolo=(9, 0.9))
SLASH = (
    Tone("noise", (12000, 1500), 0.16, 0.34, floor=900),
    Tone("sine", (2600, 900), 0.2, 0.12, fm=(1.41, 3)),
)
DEATH = (
    Tone("noise", (10000, 5000), 0.05, 0.34, floor=2000),
    Tone("noise", (8000, 3000), 0.05, 0.3, 0.08, floor=1500),
    Tone("saw", (1400, 1900, 200), 0.3, 0.16, cutoff=4000, vibrato=(30, 2)),
)


def setup(app: Registry) -> None:
    app.add_bug(BUG)
    app.add_move(Move("mantis_slash", lambda *_: None))
    app.add_sound("tell_mantis", TELL)
    app.add_sound("attack_mantis_slash", *SLASH)
    app.add_sound("kill_mantis", *DEATH)
