"""How upgrades wound targets and stop spit, by other means than a shot."""

from collections.abc import Iterable

import esper

from components import Generator, Glob, ticks
from resources.palette import YOURS
from systems.builds.cooldowns import use_if_ready
from systems.builds.targets import along_line, vulnerable_along
from systems.combat.impacts import wound
from systems.combat.striking import vulnerable_near
from systems.geometry import Vector
from systems.parts.flashes import Pulsed
from systems.parts.spit_stopping import stop_spit
from systems.world import emit, find

COOLDOWN = ticks(0.5)
"""The usual time between two wounds of one target by one upgrade."""


def clear_spit_along(start: Vector, end: Vector, reach: float) -> None:
    for glob in along_line(start, end, reach, Glob):
        stop_spit(glob)


def wound_on_contact(targets: Iterable[int], damage: int, cooldown: int = COOLDOWN) -> list[int]:
    """Wound what is being touched, unless this upgrade has just done so. Gives those wounded."""
    living = filter(esper.entity_exists, _except_generators(targets))
    wounded = [target for target in living if use_if_ready(cooldown, target)]
    for target in wounded:
        wound(target, damage)
    return wounded


def cut_along(start: Vector, end: Vector, reach: float, damage: int) -> None:
    """Wound the targets that touch a line, and stop the spit."""
    clear_spit_along(start, end, reach)
    wound_on_contact(vulnerable_along(start, end, reach), damage)


def burst(x: float, y: float, radius: float, damage: int = 1, sound: str = "") -> None:
    """Wound all that is near a place, with a ring to show how far."""
    emit(Pulsed(x, y, radius, YOURS, sound))
    for target in _except_generators(vulnerable_near(x, y, radius)):
        wound(target, damage)


def _except_generators(targets: Iterable[int]) -> list[int]:
    return [target for target in targets if not find(target, Generator)]
