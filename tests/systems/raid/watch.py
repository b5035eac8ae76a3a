"""Flies a stage at random, in a ship that cannot be lost, and checks all that appears in it."""

from math import dist
from random import Random

import esper

from components import (
    HEADINGS,
    LEFT,
    RIGHT,
    TICK_RATE,
    Arming,
    Asleep,
    Attack,
    Attacked,
    BossFight,
    Bulkhead,
    Crashed,
    Creature,
    Danger,
    Generator,
    Glob,
    Hitbox,
    Hull,
    Input,
    PartOf,
    Position,
    Ship,
    Warned,
)
from systems import find, is_rock, ship_position, teleport, the
from systems.physics.queries import name_of
from tests.systems.helpers import doom, every, place_of
from tests.systems.raid.survey import boss_faults

A_SECOND = TICK_RATE - 2
"""A warning may count down in the tick in which it begins, and hurt in its last."""
OLDEST_WARNING = 7 * TICK_RATE
"""Spit needs a warning from near where it starts. A sentry's holds while its eye is open."""
NEAR_WARNING = 48
SHIP_ROOM = 8
"""Between the ship's centre and the rim of whatever appears."""
TURNS_A_TICK = 0.03


def flight_faults(run, ticks):
    """It spends its time evenly on the bays, or on a boss's phases, whatever it hits."""
    watcher, rng = Watcher(), Random(run.start.seed)
    spawn, entering = place_of(min(every(Ship))), every(BossFight)
    for tick in range(ticks):
        _hurry(tick, ticks)
        the(Hull).points = 9
        turn = rng.choice((LEFT, RIGHT)) if rng.random() < TURNS_A_TICK else 0
        run.step(Input(LEFT if tick % 8 == 0 and _faces_rock() else turn))
        if run.outcome != "running" or run.offer:
            return
        yield from watcher.look(run.events)
        if entering and the(BossFight).state != "entering":
            entering = None
            yield from boss_faults(BossFight, spawn)


def _faces_rock():
    at, (dx, dy) = ship_position(), HEADINGS[the(Ship).heading]
    return is_rock(at.x + dx * 24, at.y + dy * 24, 4)


def _hurry(tick, ticks):
    for _, fight in esper.get_component(BossFight):
        if fight.state == "fighting" and fight.ticks > ticks / (len(fight.phases) + 2):
            fight.hits = fight.phases[fight.phase]
    if tick in (ticks // 3, ticks * 3 // 4) and every(Generator):
        doom(min(every(Generator)))
    if tick == ticks // 3 + 1 and every(Bulkhead):
        teleport(min(every(Ship)), *place_of(min(every(Bulkhead))))
        the(Ship).heading = 0


class Watcher:
    def __init__(self):
        self.tick = 0
        self.born = dict.fromkeys(every(Hitbox) + every(Danger), -TICK_RATE)
        self.warned = {}
        """The tick of each entity's last warning."""
        self.warnings = []
        self.attacks = {}
        """This tick's, by attacker, which may have died as it fired."""
        self.hatched = []
        """Where pods have just hatched. A hatchling only takes its pod's place."""

    def look(self, events):
        """The faults of the tick that has just run."""
        self.tick += 1
        self.attacks = {e.entity: e for e in events if isinstance(e, Attacked)}
        self.hatched = [(e.x, e.y) for e in events if isinstance(e, Attacked) and e.how == "hatch"]
        for event in events:
            if isinstance(event, Attacked) and find(event.entity, Attack):
                if event.how in find(event.entity, Attack).moves and not self._has_warned(
                    event.entity
                ):
                    yield f"the move {event.how} gives no second's warning"
            elif isinstance(event, Warned):
                self.warned[event.entity] = self.tick
                self.warnings.append((self.tick, event))
            elif isinstance(event, Crashed) and self._is_sudden(event.other):
                yield f"a {name_of(event.other)} hurts in its first second"
        for kind, check in ((Hitbox, self._body_faults), (Danger, self._danger_faults)):
            for entity, part in esper.get_component(kind):
                if entity not in self.born:
                    self.born[entity] = self.tick
                    yield from check(entity, part)

    def _has_warned(self, entity):
        return self.tick - self.warned.get(entity, self.tick) >= A_SECOND

    def _excuses(self, then, warning, spit):
        at = find(warning.entity, Position) or self.attacks.get(warning.entity, warning)
        near = dist((at.x, at.y), (spit.last_x, spit.last_y)) < NEAR_WARNING
        return near and A_SECOND <= self.tick - then <= OLDEST_WARNING

    def _is_sudden(self, other):
        is_body = find(other, Hitbox) and not find(other, Glob)
        return is_body and self.tick - self.born.get(other, self.tick) < A_SECOND

    def _body_faults(self, entity, hitbox):
        at, ship, name = find(entity, Position), ship_position(), name_of(entity)
        if find(entity, Glob):
            if not any(self._excuses(*warning, at) for warning in self.warnings):
                yield f"{name} comes with no second's warning"
        elif hitbox.group == "target" and at and not find(entity, PartOf):
            if is_rock(at.x, at.y, hitbox.radius / 2):
                yield f"a {name} appears in rock"
            near = dist((at.x, at.y), (ship.x, ship.y)) < hitbox.radius + SHIP_ROOM
            if near and (at.last_x, at.last_y) not in self.hatched:
                yield f"a {name} appears on the ship"
            if find(entity, Creature) and not (find(entity, Arming) or find(entity, Asleep)):
                yield f"a {name} can hurt as soon as it appears"

    def _danger_faults(self, entity, danger):
        if danger.warning_ticks < A_SECOND:
            yield f"the danger {danger.cause!r} gives no second's warning"
