"""It shields other bugs, on tethers that burn, so it has to be flown round to and shot first."""

from dataclasses import dataclass, field

import esper

from components import (
    Attacked,
    Boss,
    BossFight,
    Bug,
    Chase,
    Creature,
    Danger,
    Opening,
    PartOf,
    Position,
    Velocity,
    Warned,
    ticks,
)
from resources.sound.tone import Tone
from systems.bugs.fodder import is_fodder
from systems.combat.marking import mark_lane
from systems.content import Registry
from systems.geometry import length
from systems.physics.despawning import despawn
from systems.physics.queries import is_clear, name_of, nearby
from systems.physics.tracking import teleport
from systems.world import emit, find, find_or_add

MOST_WARDS = 2
LOOK_TICKS = ticks(1.0)
REACH = 110.0
SNAPS_BEYOND = 140.0
SNAPS_ABOVE = 70.0
"""A shielded bug's speed. A tether that it swung any faster could not be dodged."""
TETHER_RADIUS = 2.0


@dataclass(slots=True)
class Shielding:
    ticks: int = 0
    """Since it woke."""


@dataclass(slots=True)
class Tether:
    """A Danger from the shielder that it is PartOf to its ward."""

    ward: int = field(compare=False)


@dataclass(slots=True)
class Ward:
    """On a shielded bug. Its Opening is shut from when its tether burns until that is gone."""

    tether: int = field(compare=False)
    had_opening: bool


class CastingTethers(esper.Processor):
    needs = Shielding

    def process(self, dt: float) -> None:
        for shielder, (shielding, at) in sorted(esper.get_components(Shielding, Position)):
            shielding.ticks += 1
            if shielding.ticks % LOOK_TICKS:
                continue
            owners = [part.whole for _, (_, part) in esper.get_components(Tether, PartOf)]
            wards = _wards(at, held=owners.count(shielder))
            for ward in wards:
                start = at.x, at.y
                tether = mark_lane(shielder, start, start, TETHER_RADIUS, None, "shielder's tether")
                esper.add_component(tether, Tether(ward))
                esper.add_component(ward, Ward(tether, esper.has_component(ward, Opening)))
            if wards:
                emit(Warned(shielder, at.x, at.y))


def _wards(at: Position, held: int) -> list[int]:
    """The bugs to shield: the furthest, for long tethers. Fodder only if there is no other."""
    near = reversed(nearby(at.x, at.y, REACH, Creature))
    found = [bug for bug in near if _is_free(bug) and _holds(at, bug)]
    big = [bug for bug in found if not is_fodder(name_of(bug))]
    return big[: MOST_WARDS - held] if big or held else found[:1]


def _is_free(bug: int) -> bool:
    return not any(esper.has_component(bug, kind) for kind in (Shielding, Ward, Boss, BossFight))


def _holds(at: Position, ward: int) -> bool:
    """Whether a tether from here to a bug would hold. One that sleeps has no Velocity."""
    end, velocity = find(ward, Position), find(ward, Velocity)
    return (
        end is not None
        and velocity is not None
        and length(velocity.x, velocity.y) <= SNAPS_ABOVE
        and length(end.x - at.x, end.y - at.y) <= SNAPS_BEYOND
        and is_clear((at.x, at.y), (end.x, end.y))
    )


class HoldingTethers(esper.Processor):
    needs = Tether

    def process(self, dt: float) -> None:
        for entity, (tether, danger, part) in sorted(esper.get_components(Tether, Danger, PartOf)):
            start = find(part.whole, Position)
            if not (start and _holds(start, tether.ward)):
                despawn(entity)
                continue
            end = esper.component_for_entity(tether.ward, Position)
            teleport(entity, start.x, start.y)
            danger.dx, danger.dy = end.x - start.x, end.y - start.y
            if danger.warning_ticks == 1:
                find_or_add(tether.ward, Opening()).open = False
                emit(Attacked(part.whole, "shielder_shield", start.x, start.y))


class FreeingWards(esper.Processor):
    needs = Ward

    def process(self, dt: float) -> None:
        for bug, ward in sorted(esper.get_component(Ward)):
            if not esper.entity_exists(ward.tether):
                esper.remove_component(bug, Ward)
                if ward.had_opening:
                    find_or_add(bug, Opening()).open = True
                else:
                    esper.try_remove_component(bug, Opening)


BUG = Bug(
    "shielder",
    "shielder",
    [Chase(30, distance=72), Shielding()],
    health=2,
    worth=300,
    radius=5,
    line="Shields two other bugs, on tethers that burn.",
    counter="Keep off the tethers, and shoot the shielder first.",
)
TELL = Tone("triangle", (220, 330, 440), 0.9, 0.16, attack=0.4, fade=0.2, tremolo=(16, 0.7))
SHIELD = Tone("sine", (330, 660), 0.35, 0.2, fade=2, fm=(1.5, 2), detune=0.2)
DEATH = (
    Tone("triangle", (880, 55), 0.55, 0.3, tremolo=(20, 0.8), detune=0.3),
    Tone("noise", (5000, 2500), 0.05, 0.3),
)


def setup(app: Registry) -> None:
    app.add_bug(BUG)
    app.add_system(CastingTethers, after="Movement")
    app.add_system(HoldingTethers, after="CastingTethers")
    app.add_system(FreeingWards, after="Destruction")
    app.add_sound("tell_shielder", TELL)
    app.add_sound("attack_shielder_shield", SHIELD)
    app.add_sound("kill_shielder", *DEATH)
