"""A drone marks the toughest target near by. A turn's shot that would pass close to it is heavy."""

from dataclasses import dataclass, field

import esper

from components import (
    Fired,
    Gained,
    Health,
    Opening,
    Position,
    Progress,
    Sprite,
    Upgrade,
    Velocity,
    WeakSpot,
    ticks,
)
from resources.palette import ICE, YOURS
from resources.sound.tone import Tone
from systems.builds.drones import beside_ship, ease_to, owned, ship_place, spawn_owned
from systems.builds.levels import LEVELS, by_level
from systems.builds.shots import Tracer, add_damage, paint, way_of
from systems.builds.targets import is_auto_target, offset_to, place_of
from systems.combat.striking import is_vulnerable, vulnerable_near
from systems.content import Registry
from systems.frame.frame import Frame
from systems.geometry import length, scaled
from systems.physics.queries import nearby
from systems.world import find, the

NAME = "spotter"
DAMAGE = (1, 2, 3)
LEEWAY = (14, 20, 26)
"""How far wide of the mark the shot may be aimed."""
RANGE = 130
LOOK_EVERY = ticks(0.25)
PERCH = (11.0, 15.0)
HOVER = 19.0
GUIDED = Tracer(ICE, "spotter", tail=2.0)


@dataclass(slots=True)
class Spotter:
    mark: int | None = field(default=None, compare=False)


def launch(gained: Gained) -> None:
    if gained.level == 1:
        spawn_owned(ship_place(), Spotter(), Sprite("spotter", fps=10))


def guide(fired: Fired) -> None:
    velocity = find(fired.bullet, Velocity)
    for _, spotter, _ in owned(Spotter) if fired.aimed else ():
        if not (velocity and spotter.mark and find(spotter.mark, Health)):
            continue
        (x, y), (dx, dy) = way_of(fired.bullet), offset_to(spotter.mark, place_of(fired.bullet))
        if x * dx + y * dy > 0 and abs(x * dy - y * dx) <= by_level(NAME, LEEWAY):
            add_damage(fired.bullet, by_level(NAME, DAMAGE))
            paint(fired.bullet, GUIDED)
            # No upgrade steers a shot onto a boss's weak spot.
            if is_vulnerable(spotter.mark):
                velocity.x, velocity.y = scaled(dx, dy, length(velocity.x, velocity.y))


class Spotting(esper.Processor):
    def process(self, dt: float) -> None:
        for _, spotter, at in owned(Spotter):
            if the(Progress).ticks % LOOK_EVERY == 0:
                spotter.mark = _best_mark(spotter.mark)
            there = find(spotter.mark, Position)
            ease_to(at, (there.x, there.y + HOVER) if there else beside_ship(*PERCH), 0.2)


def _best_mark(old: int | None) -> int | None:
    """A weak spot, or else the target with the most health. Among equals it keeps the old one."""
    place = ship_place()
    for spot in nearby(*place, RANGE * 1.5, WeakSpot):
        if (find(spot, Opening) or Opening()).open:
            return spot

    def merit(target: int) -> tuple[int, bool]:
        return esper.component_for_entity(target, Health).points, target == old

    ranked = sorted(vulnerable_near(*place, RANGE), key=merit, reverse=True)
    return next((target for target in ranked if is_auto_target(target, place)), None)


class Sights(esper.Processor):
    def process(self, dt: float) -> None:
        frame = the(Frame)
        for _, spotter, at in owned(Spotter):
            if there := find(spotter.mark, Position):
                (x, y), drone = frame.place(there), frame.place(at)
                frame.world.ring(x, y, 9, YOURS, 0.8)
                for aside in (-9, 9):
                    frame.world.streak(x + aside, y, *drone, YOURS, 0.7)


def setup(app: Registry) -> None:
    line = "A drone marks a target. Shoot near it for a heavy hit."
    cards = [f"Aim within {LEEWAY[n]} of its mark: +{DAMAGE[n]} damage." for n in range(LEVELS)]
    app.add_upgrade(
        Upgrade(
            NAME,
            line,
            "up_spotter",
            {Gained: launch, Fired: guide},
            LEVELS,
            systems=[Spotting],
            looks=[Sights],
            family="escort",
            price=45,
            cards=cards,
        )
    )
    app.add_sound(
        "spotter",
        Tone("pulse", (2600, 900, 200), 0.18, 0.18, fade=1.6, cutoff=(8000, 1500), echo=0.3),
    )
