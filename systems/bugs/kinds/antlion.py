"""It fences a ship in. The gap is to one side, so the way out is two turns, made in good time."""

import esper

from components import HEADINGS, Attack, Bug, Chase, Move, Position, Ship, ticks
from resources.sound.tone import Tone
from systems.combat.marking import place_after, side_of
from systems.content import Registry
from systems.geometry import along
from systems.parts.traps import Lane, Trapper
from systems.physics.queries import is_clear

CENTRE_AFTER = 0.8
"""The fence is centred on where the ship will be after so many seconds."""
RADIUS = 30.0
RADIUS_PER_SPEED = 0.18
"""A faster ship needs more room to turn in."""
RUN_OUT = 14.0
"""Beyond the gap, this much is clear of rock."""
ROOM = 6.0


def fence(at: Position, ship: int) -> list[Lane]:
    """Six sides of an octagon. The gap faces away from the antlion, if rock allows."""
    flight = esper.component_for_entity(ship, Ship)
    centre, radius = place_after(ship, CENTRE_AFTER), RADIUS + RADIUS_PER_SPEED * flight.speed
    for side in (-side_of(ship, at), side_of(ship, at)):
        gap = flight.heading + 2 * side
        out = along(centre, gap, radius + RUN_OUT)
        if is_clear(place_after(ship, 0), centre) and is_clear(centre, out, ROOM):
            posts = [along(centre, gap + post, radius) for post in range(1, len(HEADINGS))]
            # Every lane's chevrons point round towards the gap.
            return [
                (posts[3 + n * way], posts[3 + (n + 1) * way]) for way in (1, -1) for n in range(3)
            ]
    return []


BUG = Bug(
    "antlion",
    "antlion",
    [
        Chase(26, distance=60),
        Attack(("antlion_fence",), every=3.4, reach=130, waited=2.4),
        Trapper(fence, radius=3, active_ticks=ticks(2.2)),
    ],
    health=2,
    worth=350,
    radius=6,
    line="Fences you in, and leaves one gap.",
    counter="Turn twice for the gap, or kill it and the fence falls.",
)
TELL = Tone("noise", (300, 1400), 0.9, 0.24, attack=0.5, fade=0.3, tremolo=(14, 0.8))
FENCE = (
    Tone("saw", (70, 140, 110), 0.4, 0.24, cutoff=(400, 2200, 500), detune=0.3),
    Tone("noise", (4000, 700), 0.35, 0.2),
)
DEATH = (
    Tone("noise", (2500, 200), 0.7, 0.34, fade=1.5, tremolo=(26, 0.7)),
    Tone("square", (196, 147, 110, 73), 0.4, 0.16, steps=True, cutoff=1200),
)


def setup(app: Registry) -> None:
    app.add_bug(BUG)
    app.add_move(Move("antlion_fence", lambda *_: None))
    app.add_sound("tell_antlion", TELL)
    app.add_sound("attack_antlion_fence", *FENCE)
    app.add_sound("kill_antlion", *DEATH)
