"""Shots bounce off rock, and a kill off the wall pays a bonus."""

from dataclasses import dataclass

import esper

from components import Fired, Health, HittingRock, Lifetime, Sprite, Wounding, ticks
from game import App
from systems import add_score, bounce, emit, find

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
    bouncy = find(event.bullet, Bouncy)
    if bouncy and bouncy.left > 0:
        event.cancel()
        bounce(event.bullet)
        bouncy.left -= 1
        bouncy.made += 1
        esper.component_for_entity(event.bullet, Lifetime).ticks += EXTRA_LIFE
        esper.component_for_entity(event.bullet, Sprite).tint = (255, 140, 190)


def spot_bank_shot(wound: Wounding) -> None:
    bouncy, health = find(wound.bullet, Bouncy), find(wound.target, Health)
    if bouncy and bouncy.made and health and health.worth and 0 < health.points <= wound.damage:
        emit(BankShot(bouncy.made, wound.x, wound.y))


def setup(app: App) -> None:
    bounces = app.setting("bounces", 2, "How often a shot may bounce.")
    app.on(Fired, lambda event: esper.add_component(event.bullet, Bouncy(bounces)))
    app.on(HittingRock, rebound)
    app.on(Wounding, spot_bank_shot)
    app.on(BankShot, lambda shot: add_score(BONUS * shot.bounces, (shot.x, shot.y + 9)))
