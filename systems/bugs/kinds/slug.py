"""It slides across your bow, and its trail is a wall for as long as it lives."""

from dataclasses import dataclass, field

import esper

from components import Attack, Bug, Chase, Danger, Dash, Move, Position, Warned, ticks
from resources.sound.tone import Tone
from systems.bugs.attacking import LOCK_TICKS
from systems.bugs.moves.dashes import dash
from systems.combat.marking import mark_lane, place_after
from systems.content import Registry
from systems.physics.queries import short_of_rock
from systems.seats import nearest_ship
from systems.world import find

LEAD = 1.5
"""It slides at the place that the ship will reach after so many seconds."""
TRAIL_RADIUS = 3.0
TRAIL_TICKS = ticks(6)


@dataclass(slots=True)
class Slime:
    trail: int | None = field(default=None, compare=False)
    """The one that it is laying, or is about to."""


def begin_trail(warned: Warned) -> None:
    """It has no length until the slug slides, along the lane that its warning shows."""
    if slime := find(warned.entity, Slime):
        at = warned.x, warned.y
        slime.trail = mark_lane(warned.entity, at, at, TRAIL_RADIUS, TRAIL_TICKS, "slug's trail")


class Sliming(esper.Processor):
    needs = Slime

    def process(self, dt: float) -> None:
        for slug, (slime, attack, at) in esper.get_components(Slime, Attack, Position):
            if attack.warning_ticks >= LOCK_TICKS:
                ship = nearest_ship(at)
                aim = short_of_rock(place_after(ship, 0), place_after(ship, LEAD))
                attack.aim_x, attack.aim_y = aim
            elif esper.has_component(slug, Dash):
                trail, start = find(slime.trail, Danger), find(slime.trail, Position)
                if trail and start:
                    trail.dx, trail.dy = at.x - start.x, at.y - start.y


BUG = Bug(
    "slug",
    "slug",
    [Chase(24, distance=60), Attack(("slug_slide",), every=2.4, reach=130, waited=1.8), Slime()],
    health=2,
    worth=200,
    radius=5,
    line="Slides across your bow, and leaves a trail that burns.",
    counter="Turn along its trail, or kill it and the trail goes out.",
)
TELL = Tone("sine", (90, 150, 110, 220), 0.7, 0.26, attack=0.1, fm=(0.5, 3), tremolo=(11, 0.8))
SLIDE = Tone("noise", (600, 2600, 900), 0.8, 0.22, attack=0.1, tremolo=(16, 0.5))
DEATH = (
    Tone("sine", (140, 420, 60), 0.26, 0.36, fm=(0.5, 4)),
    Tone("noise", (7000, 5000), 0.6, 0.14, 0.1, attack=0.05, floor=3000),
)


def setup(app: Registry) -> None:
    app.add_bug(BUG)
    app.add_move(Move("slug_slide", dash, speed=95, dash_time=1.2, needs_sight=True))
    app.add_system(Sliming, after="Attacking")
    app.on(Warned, begin_trail)
    app.add_sound("tell_slug", TELL)
    app.add_sound("attack_slug_slide", SLIDE)
    app.add_sound("kill_slug", *DEATH)
