"""A kill leaves a cloud of gas. A turn's own shot sets it off, and it sets off its neighbours."""

from cmath import rect
from dataclasses import dataclass
from math import tau

import esper

from components import Destroyed, Hit, Hitbox, Lifetime, Shot, Upgrade, ticks
from resources.palette import BLUE, YOURS
from resources.sound.tone import Tone
from systems.builds.drones import owned, spawn_owned
from systems.builds.levels import LEVELS, by_level
from systems.builds.wounding import burst
from systems.content import Registry
from systems.frame.frame import Frame
from systems.physics.despawning import despawn
from systems.physics.queries import nearby
from systems.spawn import spawn_explosion
from systems.world import find, the

NAME = "firedamp"
RADIUS = (32, 40, 48)
DAMAGE = (2, 3, 4)
LIFE = ticks(8)
SIZE = 11.0
SPACING = 20.0
MOST_CLOUDS = 8
FUSE_TICKS = 6
FORMING_TICKS = ticks(0.25)
"""Until then the shot that made it cannot light it."""
FIREBALL = 13.0
PUFFS = 5


@dataclass(slots=True)
class Gas:
    fuse_ticks: int | None = None


def leak(kill: Destroyed) -> None:
    if not nearby(kill.x, kill.y, SPACING, Gas):
        spawn_owned((kill.x, kill.y), Gas(), Hitbox(SIZE, "gas", hits=("shot",)), Lifetime(LIFE))
        for oldest, _, _ in owned(Gas)[:-MOST_CLOUDS]:
            despawn(oldest)


def touch(hit: Hit) -> None:
    if find(hit.entity, Gas) and _age(hit.entity) >= FORMING_TICKS:
        shot = find(hit.other, Shot)
        if shot and shot.aimed:
            _light(hit.entity, 1)


def _age(cloud: int) -> int:
    return LIFE - esper.component_for_entity(cloud, Lifetime).ticks


def _light(cloud: int, fuse_ticks: int) -> None:
    gas = esper.component_for_entity(cloud, Gas)
    if gas.fuse_ticks is None:
        gas.fuse_ticks = fuse_ticks


class Igniting(esper.Processor):
    needs = Gas

    def process(self, dt: float) -> None:
        for cloud, gas, at in owned(Gas):
            if gas.fuse_ticks is None:
                continue
            gas.fuse_ticks -= 1
            if gas.fuse_ticks <= 0:
                despawn(cloud)
                radius = by_level(NAME, RADIUS)
                spawn_explosion(at.x, at.y, FIREBALL)
                burst(at.x, at.y, radius, by_level(NAME, DAMAGE), "firedamp")
                for neighbour in nearby(at.x, at.y, radius + SIZE, Gas):
                    _light(neighbour, FUSE_TICKS)


class Clouds(esper.Processor):
    """Thin enough to see a bug through."""

    needs = Gas

    def process(self, dt: float) -> None:
        frame = the(Frame)
        for cloud, _, at in owned(Gas):
            size = min(1.0, _age(cloud) / FORMING_TICKS, (LIFE - _age(cloud)) / FORMING_TICKS)
            for puff in range(PUFFS):
                out = rect(6 * size, frame.motion_time + cloud + tau * puff / PUFFS)
                frame.world.disc(at.x + out.real, at.y + out.imag, 5 * size, BLUE, 0.16)
                out *= out / 4.5
                frame.world.rect(at.x + out.real, at.y + out.imag, 1, 1, YOURS, 0.8)


def setup(app: Registry) -> None:
    line = "Kills leave gas. Shoot it, and it explodes."
    cards = [f"Shoot a kill's gas: {DAMAGE[n]} damage within {RADIUS[n]}." for n in range(LEVELS)]
    app.add_upgrade(
        Upgrade(
            NAME,
            line,
            "up_firedamp",
            {Destroyed: leak, Hit: touch},
            LEVELS,
            systems=[Igniting],
            looks=[Clouds],
            family="blast",
            price=35,
            cards=cards,
        )
    )
    whump = Tone("noise", (300, 2400, 200), 0.35, 0.3, attack=0.03, fade=1.5, drive=1)
    app.add_sound("firedamp", whump, Tone("sine", (110, 40), 0.25, 0.25))
