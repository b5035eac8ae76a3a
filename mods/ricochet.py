"""Shots bounce off rock, and a kill off the wall pays a bonus."""

from dataclasses import dataclass

import esper

from components import Fired, Health, Hit, HittingRock, Lifetime, Sprite, ticks
from game import App
from systems import add_score, bounce, emit

BONUS = 150
EXTRA_LIFE = ticks(0.2)


@dataclass
class Bouncy:
    left: int
    made: int = 0


@dataclass
class BankShot:
    """This mod's own event, which other mods may listen to."""

    bounces: int
    x: float
    y: float


def rebound(event: HittingRock) -> None:
    bouncy = esper.try_component(event.bullet, Bouncy)
    if bouncy and bouncy.left > 0:
        event.cancel()
        bounce(event.bullet)
        bouncy.left -= 1
        bouncy.made += 1
        esper.component_for_entity(event.bullet, Lifetime).ticks += EXTRA_LIFE
        esper.component_for_entity(event.bullet, Sprite).tint = (255, 140, 190)


def spot_bank_shot(hit: Hit) -> None:
    bouncy = esper.try_component(hit.entity, Bouncy)
    health = esper.try_component(hit.other, Health) if hit.other else None
    if bouncy and bouncy.made and health and health.worth and health.points == 1:
        emit(BankShot(bouncy.made, hit.x, hit.y))


def setup(app: App) -> None:
    bounces = app.setting("bounces", 2, "How often a shot may bounce.")
    app.on(Fired, lambda event: esper.add_component(event.bullet, Bouncy(bounces)))
    app.on(HittingRock, rebound)
    app.on(Hit, spot_bank_shot)
    app.on(BankShot, lambda shot: add_score(BONUS * shot.bounces, (shot.x, shot.y + 9)))
