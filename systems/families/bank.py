"""Shots off rock, and through it."""

from dataclasses import dataclass

import esper

from components import (
    HEADINGS,
    Boost,
    Family,
    Glow,
    Hit,
    Hitbox,
    Lifetime,
    Sprite,
    Turned,
    Upgrade,
    Velocity,
    Wounding,
    ticks,
)
from resources.palette import BLUE, ICE, YOURS
from resources.sound.tone import Tone
from systems.builds.drones import owned, ship_place, spawn_owned
from systems.builds.targets import nearest_auto_target, offset_to
from systems.builds.wounding import wound_on_contact
from systems.combat.striking import vulnerable_near
from systems.content import Registry
from systems.frame.effects import Shape
from systems.frame.frame import Frame
from systems.geometry import Vector, scaled
from systems.parts.banking import Banked, OffRock
from systems.parts.flashes import Pulsed
from systems.parts.spit_stopping import StopsSpit
from systems.physics.bounce import bounce
from systems.physics.queries import is_rock
from systems.world import emit, find, the

BANK_DAMAGE = 1
RANGE = 1.25
BALLS = 3
BALL_LIFE = ticks(4)
BALL_SPEED = 150.0
BALL_RADIUS = 4.0
BALL_REACH = 12.0
BALL_DAMAGE = 2
BALL_SIGHT = 130.0
TAIL_TIME = 0.16


@dataclass(slots=True)
class Pinball:
    """Marks the great ball."""


def release_ball(bank: Banked) -> None:
    (x, y), (out_x, out_y) = bank.place, bank.out
    place = x + out_x * BALL_RADIUS * 1.5, y + out_y * BALL_RADIUS * 1.5
    _spawn_ball(place, bank.out)


def serve(turn: Turned) -> None:
    if not owned(Pinball):
        _spawn_ball(ship_place(), HEADINGS[turn.aim])


def _spawn_ball(place: Vector, way: Vector) -> None:
    if len(owned(Pinball)) < BALLS and not is_rock(*place, BALL_RADIUS):
        velocity = Velocity(*scaled(*way, BALL_SPEED))
        body = Hitbox(BALL_RADIUS, "pinball"), Lifetime(BALL_LIFE), StopsSpit(BALL_REACH)
        spawn_owned(place, Pinball(), velocity, *body, Sprite("pinball"), Glow(YOURS, 36))
        _kick(velocity, place)


def rebound(hit: Hit) -> None:
    if find(hit.entity, Pinball):
        bounce(hit.entity)
        _kick(esper.component_for_entity(hit.entity, Velocity), (hit.x, hit.y))


def _kick(velocity: Velocity, place: Vector) -> None:
    """Send a ball at a target, if there is one on the side that it is leaving for."""
    emit(Pulsed(*place, 14, ICE, "pinball"))
    if target := nearest_auto_target(place, BALL_SIGHT, (velocity.x, velocity.y)):
        velocity.x, velocity.y = scaled(*offset_to(target, place), BALL_SPEED)


class Bowling(esper.Processor):
    needs = Pinball

    def process(self, dt: float) -> None:
        for ball, _, at in owned(Pinball):
            for bumper in wound_on_contact(vulnerable_near(at.x, at.y, BALL_REACH), BALL_DAMAGE)[
                :1
            ]:
                bounce(ball, bumper)
                _kick(esper.component_for_entity(ball, Velocity), (at.x, at.y))


class BallTails(esper.Processor):
    needs = Pinball

    def process(self, dt: float) -> None:
        frame = the(Frame)
        for ball, _, at in owned(Pinball):
            velocity, (x, y) = esper.component_for_entity(ball, Velocity), frame.place(at)
            dx, dy = velocity.x * TAIL_TIME, velocity.y * TAIL_TIME
            frame.effects.draw(Shape.BOLT, x - dx, y - dy, 3, BLUE, dx * 0.7, dy * 0.7)


def hit_harder(wounding: Wounding) -> None:
    if find(wounding.bullet, OffRock) and wounding.damage:
        wounding.damage += BANK_DAMAGE


BANK_SHOT = Upgrade(
    "bank shot",
    f"+{RANGE - 1:.0%} range, and +{BANK_DAMAGE} damage once a shot is off rock.",
    "up_bank_shot",
    {Wounding: hit_harder},
    boosts=[Boost("bullet_life", RANGE)],
)
PINBALL = Upgrade(
    "pinball",
    f"A turn serves a great ball. Rock adds up to {BALLS}.",
    "up_pinball",
    {Turned: serve, Banked: release_ball, Hit: rebound},
    systems=[Bowling],
    looks=[BallTails],
)


def setup(app: Registry) -> None:
    line = "Shots off rock, and through it."
    app.add_family(Family("bank", line, "family_bank", (64, 128, 248), (BANK_SHOT, PINBALL)))
    app.add_sound("pinball", Tone("sine", 1318.5, 0.3, 0.12, fade=2.5, fm=(2, 1.6), echo=0.3))
