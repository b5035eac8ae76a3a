"""Upgrades that reward a way of flying."""

import esper

from components import (
    HEADINGS,
    Bomb,
    Bullet,
    Charge,
    Ember,
    Fired,
    Gained,
    Hit,
    Hitbox,
    Input,
    LastTurn,
    Lifetime,
    Position,
    Progress,
    Spin,
    Sprite,
    Ticked,
    Tuning,
    Turned,
    Upgrade,
    ticks,
)
from systems.combat.impacts import blast, wound
from systems.geometry import rotated
from systems.physics.despawning import despawn, despawn_later
from systems.physics.queries import is_rock
from systems.ship.spawning import fire
from systems.upgrades.shots import soft_targets, strike
from systems.world import find, part_of, ship_position, the

CHARGE_TICKS = ticks(1.0)
ZIGZAG_TICKS = ticks(0.4)
PIROUETTE_TURNS = 4
GRAZE_GAP = 7.0
GRAZE_EVERY = ticks(0.5)
GRAZE_RANGE = 90.0
EMBER_EVERY = ticks(0.12)
EMBER_LIFE = ticks(1.6)
BOMB_EVERY = 5
BOMB_LIFE = ticks(6)
BOMB_TRIGGER, BOMB_RADIUS = 22.0, 30.0


def backhand(turn: Turned) -> None:
    fire(*HEADINGS[(turn.heading - 2 * turn.side) % len(HEADINGS)])


def trident(turn: Turned) -> None:
    for notches in (1, -1):
        if bullet := fire(*rotated(*HEADINGS[turn.heading], notches)):
            esper.component_for_entity(bullet, Lifetime).ticks //= 2


def store(tick: Ticked) -> None:
    charge = part_of(tick.ship, Charge(CHARGE_TICKS))
    charge.ticks = 0 if the(Input).turn else min(charge.ticks + 1, charge.full)


def discharge(fired: Fired) -> None:
    charge = esper.try_component(fired.ship, Charge)
    if charge and charge.ticks >= charge.full and the(Input).turn:
        esper.component_for_entity(fired.bullet, Bullet).damage += 2
        esper.component_for_entity(fired.bullet, Hitbox).reach += 5
        esper.add_component(fired.bullet, Sprite("big_bullet"))


def zigzag(turn: Turned) -> None:
    last = part_of(turn.ship, LastTurn())
    if last.side == -turn.side and the(Progress).ticks - last.tick <= ZIGZAG_TICKS:
        (dx, dy), at = HEADINGS[turn.heading], ship_position()
        for aside in (9, -9):
            if not is_rock(x := at.x - dy * aside, y := at.y + dx * aside, 1):
                fire(dx, dy, start=(x, y))
    last.side, last.tick = turn.side, the(Progress).ticks


def pirouette(turn: Turned) -> None:
    spin = part_of(turn.ship, Spin())
    spin.turns = spin.turns + turn.side if spin.turns * turn.side > 0 else turn.side
    if abs(spin.turns) == PIROUETTE_TURNS:
        spin.turns = 0
        for way in range(1, len(HEADINGS)):
            fire(*HEADINGS[(turn.heading + way) % len(HEADINGS)])


def graze(tick: Ticked) -> None:
    at = ship_position()
    if _every(GRAZE_EVERY) and is_rock(at.x, at.y, the(Tuning).ship_radius + GRAZE_GAP):
        for target in soft_targets(at.x, at.y, GRAZE_RANGE)[:1]:
            strike((at.x, at.y), target)


def drop_ember(tick: Ticked) -> None:
    if _every(EMBER_EVERY):
        at, hitbox = ship_position(), Hitbox(5.0, "ember", hits=("target",))
        looks = Sprite("ember", fps=8)
        esper.create_entity(Ember(), Position(at.x, at.y), hitbox, Lifetime(EMBER_LIFE), looks)


def burn(hit: Hit) -> None:
    if hit.other and find(hit.entity, Ember):
        despawn_later(hit.entity)
        wound(hit.other)


def drop_bomb(turn: Turned) -> None:
    if the(Progress).turns % BOMB_EVERY == 0:
        at, looks = ship_position(), Sprite("bomb", fps=2)
        esper.create_entity(Bomb(), Position(at.x, at.y), Lifetime(BOMB_LIFE), looks)


def watch_bombs(tick: Ticked) -> None:
    for entity, (_, at) in sorted(esper.get_components(Bomb, Position)):
        if soft_targets(at.x, at.y, BOMB_TRIGGER):
            despawn(entity)
            blast(at.x, at.y, BOMB_RADIUS, damage=2)


def overdrive(gained: Gained) -> None:
    the(Tuning).speed_per_turn *= 1.5


def hit_harder(fired: Fired) -> None:
    esper.component_for_entity(fired.bullet, Bullet).damage += 1


def trim(gained: Gained) -> None:
    the(Tuning).speed_per_turn *= 2 / 3


def _every(period: int) -> bool:
    return the(Progress).ticks % period == 0


UPGRADES = (
    Upgrade(
        "backhand", "Also shoot to the side you turn away from.", "up_backhand", {Turned: backhand}
    ),
    Upgrade("trident", "Each turn adds two short shots.", "up_trident", {Turned: trident}),
    Upgrade(
        "capacitor",
        "Fly straight for a second to charge a heavy shot.",
        "up_capacitor",
        {Ticked: store, Fired: discharge},
    ),
    Upgrade("zigzag", "A quick left-right fires three abreast.", "up_zigzag", {Turned: zigzag}),
    Upgrade("pirouette", "Four turns one way fire all round.", "up_pirouette", {Turned: pirouette}),
    Upgrade("flint", "Graze rock to strike the nearest target.", "up_flint", {Ticked: graze}),
    Upgrade("afterburner", "Your trail burns.", "up_afterburner", {Ticked: drop_ember, Hit: burn}),
    Upgrade(
        "depth charge",
        "Every fifth turn leaves a bomb.",
        "up_depth_charge",
        {Turned: drop_bomb, Ticked: watch_bombs},
    ),
    Upgrade(
        "overdrive",
        "Shots hit twice as hard, but turns add more speed.",
        "up_overdrive",
        {Gained: overdrive, Fired: hit_harder},
    ),
    Upgrade("trim", "Turns add a third less speed.", "up_trim", {Gained: trim}),
)
