"""Upgrades that change what a shot does. They apply to every shot, whatever fired it."""

import esper

from components import (
    Arced,
    Boss,
    Bullet,
    Destroyed,
    Fired,
    Gained,
    Health,
    HittingRock,
    Lifetime,
    Position,
    Rebounds,
    Returning,
    Ticked,
    Tuning,
    Upgrade,
    Velocity,
    Wounding,
    ticks,
)
from systems.combat.impacts import wound
from systems.geometry import Vector, length, rotated, scaled
from systems.physics.bounce import bounce
from systems.physics.queries import nearby
from systems.physics.rock import carve
from systems.ship.spawning import fire
from systems.spawn import spawn_explosion
from systems.world import emit, find, the

REBOUND_TICKS = ticks(0.15)
"""The life that a bounce adds."""
SEEK_RANGE = 60.0
SEEK_PULL = 0.14
ARC_RANGE = 48.0
WARHEAD_RADIUS = 24.0


def pierce(wounding: Wounding) -> None:
    wounding.spent = False


def make_bouncy(fired: Fired) -> None:
    esper.add_component(fired.bullet, Rebounds(2))


def rebound(hitting: HittingRock) -> None:
    rebounds = esper.try_component(hitting.bullet, Rebounds)
    if rebounds and rebounds.left:
        rebounds.left -= 1
        esper.component_for_entity(hitting.bullet, Lifetime).ticks += REBOUND_TICKS
        bounce(hitting.bullet)
        hitting.cancel()


def dig(hitting: HittingRock) -> None:
    velocity = esper.component_for_entity(hitting.bullet, Velocity)
    dx, dy = scaled(velocity.x, velocity.y, 3)
    carve(hitting.x + dx, hitting.y + dy, 9)


def fork(wounding: Wounding) -> None:
    bullet, velocity = find(wounding.bullet, Bullet), find(wounding.bullet, Velocity)
    if bullet and velocity and not bullet.struck:
        for notches in (3, -3):
            way = rotated(*scaled(velocity.x, velocity.y), notches)
            if half := fire(*way, start=(wounding.x, wounding.y)):
                esper.component_for_entity(half, Bullet).struck = (wounding.target,)


def seek(tick: Ticked) -> None:
    for _, (bullet, at, velocity) in esper.get_components(Bullet, Position, Velocity):
        for target in soft_targets(at.x, at.y, SEEK_RANGE):
            there = esper.component_for_entity(target, Position)
            (x, y), (dx, dy) = (
                scaled(velocity.x, velocity.y),
                scaled(there.x - at.x, there.y - at.y),
            )
            if target not in bullet.struck and x * dx + y * dy > 0.5:
                speed = length(velocity.x, velocity.y)
                velocity.x, velocity.y = scaled(x + dx * SEEK_PULL, y + dy * SEEK_PULL, speed)
                break


def throw(fired: Fired) -> None:
    life = esper.component_for_entity(fired.bullet, Lifetime)
    esper.add_component(fired.bullet, Returning(life.ticks * 3 // 4))
    life.ticks *= 2


def come_back(tick: Ticked) -> None:
    for entity, (returning, velocity, bullet) in esper.get_components(Returning, Velocity, Bullet):
        returning.ticks -= 1
        if returning.ticks <= 0:
            esper.remove_component(entity, Returning)
            velocity.x, velocity.y = -velocity.x, -velocity.y
            bullet.struck = bullet.struck and (entity,)


def burst(wounding: Wounding) -> None:
    if wounding.bullet is not None:
        spawn_explosion(wounding.x, wounding.y, 7)
        for target in soft_targets(wounding.x, wounding.y, WARHEAD_RADIUS):
            if target != wounding.target:
                wound(target)


def arc(kill: Destroyed) -> None:
    for target in soft_targets(kill.x, kill.y, ARC_RANGE)[:1]:
        strike((kill.x, kill.y), target)


def lengthen(gained: Gained) -> None:
    the(Tuning).bullet_life *= 1.5


def strike(start: Vector, target: int, damage: int = 1) -> None:
    """Wound a target with lightning."""
    at = esper.component_for_entity(target, Position)
    emit(Arced(*start, at.x, at.y))
    wound(target, damage)


def soft_targets(x: float, y: float, radius: float) -> list[int]:
    """What is near, alive and can be hurt, nearest first."""
    return [
        entity
        for entity in nearby(x, y, radius, Health)
        if esper.component_for_entity(entity, Health).points > 0
        and not esper.has_component(entity, Boss)
    ]


UPGRADES = (
    Upgrade("lance", "Shots pass through what they hit.", "up_lance", {Wounding: pierce}),
    Upgrade("auger", "Shots dig through rock.", "up_auger", {HittingRock: dig}),
    Upgrade(
        "ricochet",
        "Shots bounce off rock twice.",
        "up_ricochet",
        {Fired: make_bouncy, HittingRock: rebound},
    ),
    Upgrade("fork", "A shot that hits splits in two.", "up_fork", {Wounding: fork}),
    Upgrade("seeker", "Shots curve towards targets.", "up_seeker", {Ticked: seek}),
    Upgrade(
        "boomerang",
        "Shots come back, and fly on behind you.",
        "up_boomerang",
        {Fired: throw, Ticked: come_back},
    ),
    Upgrade("warhead", "A hit wounds all that is near it.", "up_warhead", {Wounding: burst}),
    Upgrade("arc", "A kill throws lightning at the next target.", "up_arc", {Destroyed: arc}),
    Upgrade("long barrel", "Shots fly half as far again.", "up_long_barrel", {Gained: lengthen}),
)
