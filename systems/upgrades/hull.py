"""Upgrades that keep the ship alive."""

import esper

from components import (
    DT,
    Bumper,
    Crashed,
    Crashing,
    Deflected,
    Gained,
    Glob,
    Hit,
    Hitbox,
    Hull,
    Position,
    PowerFailed,
    Progress,
    Satellite,
    Ship,
    Sprite,
    Ticked,
    Tuning,
    Upgrade,
    Velocity,
    ticks,
)
from systems.combat.impacts import wound
from systems.geometry import scaled
from systems.physics.despawning import despawn_later
from systems.upgrades.shots import soft_targets, strike
from systems.world import emit, find, ship_position, the

BUMPER_TICKS = ticks(30)
PULSE_RANGE = 150.0
ORBIT = 17.0
ORBIT_RATE = 4.0
"""Radians a second."""
SATELLITE_REST = ticks(0.5)


def plate(gained: Gained) -> None:
    the(Tuning).hull += 1
    the(Hull).points += 1


def fit_bumper(gained: Gained) -> None:
    for ship, _ in esper.get_component(Ship):
        esper.add_component(ship, Bumper())


def bump(crashing: Crashing) -> None:
    bumper, now = esper.component_for_entity(crashing.ship, Bumper), the(Progress).ticks
    if crashing.other is None and now >= bumper.ready_at:
        bumper.ready_at = now + BUMPER_TICKS
        crashing.cancel()
        emit(Deflected(crashing.x, crashing.y))


def mend(event: PowerFailed) -> None:
    hull = the(Hull)
    if 0 < hull.points < the(Tuning).hull:
        hull.points += 1


def pulse(event: PowerFailed | Crashed) -> None:
    at = ship_position()
    for target in soft_targets(at.x, at.y, PULSE_RANGE):
        strike((at.x, at.y), target, damage=2)


def launch(gained: Gained) -> None:
    at, hitbox = ship_position(), Hitbox(4.0, "satellite", hits=("target", "glob"))
    esper.create_entity(
        Satellite(ORBIT, 0), Position(at.x, at.y), hitbox, Sprite("satellite", fps=6)
    )


def orbit(tick: Ticked) -> None:
    ship, velocity = ship_position(), esper.component_for_entity(tick.ship, Velocity)
    for _, (moon, at) in esper.get_components(Satellite, Position):
        spin = ORBIT_RATE * DT
        moon.x, moon.y = scaled(moon.x - moon.y * spin, moon.y + moon.x * spin, ORBIT)
        moon.rest_ticks = max(0, moon.rest_ticks - 1)
        at.x, at.y = ship.x + velocity.x * DT + moon.x, ship.y + velocity.y * DT + moon.y


def guard(hit: Hit) -> None:
    moon = find(hit.entity, Satellite)
    if not (moon and hit.other):
        return
    if find(hit.other, Glob):
        despawn_later(hit.other)
        emit(Deflected(hit.x, hit.y))
    elif not moon.rest_ticks:
        moon.rest_ticks = SATELLITE_REST
        wound(hit.other)


UPGRADES = (
    Upgrade("plating", "The hull takes one more hit.", "up_plating", {Gained: plate}),
    Upgrade(
        "bumper",
        "Hit rock unharmed, once in 30 seconds.",
        "up_bumper",
        {Gained: fit_bumper, Crashing: bump},
    ),
    Upgrade("mender", "A power failure mends one hit.", "up_mender", {PowerFailed: mend}),
    Upgrade(
        "pulse",
        "A power failure, or a hit on you, strikes all around.",
        "up_pulse",
        {PowerFailed: pulse, Crashed: pulse},
    ),
    Upgrade(
        "satellite",
        "A drone circles you, wounding bugs and stopping spit.",
        "up_satellite",
        {Gained: launch, Ticked: orbit, Hit: guard},
    ),
)
