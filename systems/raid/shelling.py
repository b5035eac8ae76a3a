"""The hive marks and shells a ship that circles in one spot."""

from cmath import rect
from dataclasses import dataclass
from math import pi

import esper

from components import Attacked, BossFight, Danger, Position, Seats, Stage, Tuning, ticks
from resources.palette import HURTS, WHITE
from resources.sound.tone import Tone
from systems.content import Registry
from systems.frame.frame import Frame
from systems.geometry import length
from systems.parts.dangers import spawn_danger
from systems.raid.passage import is_over
from systems.seats import ship_position
from systems.spawn import spawn_explosion
from systems.world import emit, find_or_add, the

RELOAD = ticks(1.7)
WARNING_TICKS = ticks(1.2)
RADIUS = 26.0


@dataclass(slots=True)
class Loitering:
    """Where a ship came to its present spot, and the sum of its places since."""

    x: float
    y: float
    ticks: int = 0
    sum_x: float = 0.0
    sum_y: float = 0.0


@dataclass(slots=True)
class Shell:
    """Marks a Danger on which a shell is about to fall."""


def spawn_shell(x: float, y: float, radius: float = RADIUS) -> int:
    danger = Danger(radius, warning_ticks=WARNING_TICKS, cause="shelling")
    return spawn_danger(x, y, danger, Shell())


class Shelling(esper.Processor):
    needs = Stage

    def process(self, dt: float) -> None:
        for entity, (_, danger, at) in sorted(esper.get_components(Shell, Danger, Position)):
            if danger.warning_ticks == 1:
                spawn_explosion(at.x, at.y, danger.radius * 0.7)
                emit(Attacked(entity, "shell", at.x, at.y))
        truce, tuning = _is_truce(), the(Tuning)
        patience = ticks(tuning.shelling_time)
        for ship in the(Seats).flying:
            at = ship_position(ship)
            spot = find_or_add(ship, Loitering(at.x, at.y))
            if truce or length(at.x - spot.x, at.y - spot.y) > tuning.shelling_spot:
                spot.x, spot.y, spot.ticks, spot.sum_x, spot.sum_y = at.x, at.y, 0, 0.0, 0.0
            spot.ticks += 1
            spot.sum_x += at.x
            spot.sum_y += at.y
            if spot.ticks >= patience and (spot.ticks - patience) % RELOAD == 0:
                spawn_shell(spot.sum_x / spot.ticks, spot.sum_y / spot.ticks)


def _is_truce() -> bool:
    """Nobody is shelled after the stage, or while a boss enters, rests or dies."""
    fights = esper.get_component(BossFight)
    return is_over(the(Stage)) or any(fight.state != "fighting" for _, fight in fights)


class ShellMarks(esper.Processor):
    """Cross-hairs close in on the mark."""

    needs = Shell

    def process(self, dt: float) -> None:
        frame = the(Frame)
        for _, (_, danger, at) in esper.get_components(Shell, Danger, Position):
            if left := danger.warning_ticks / WARNING_TICKS:
                centre, turn = complex(at.x, at.y), 0 if frame.comfort.reduced_motion else left
                for arm in range(4):
                    way = rect(1, pi / 4 + (arm + turn) * pi / 2)
                    near, far = (centre + way * (danger.radius * left + out) for out in (3, 11))
                    color = HURTS if left > 0.3 else WHITE
                    frame.world.line(near.real, near.imag, far.real, far.imag, color)


def setup(app: Registry) -> None:
    app.add_system(Shelling, before="Dangers")
    app.add_system(ShellMarks, after="DangerMarks", phase="frame")
    thud = Tone("sine", (140, 35), 0.45, volume=0.6, drive=3)
    app.add_sound("attack_shell", thud, Tone("noise", 900, 0.5, 0.4, fade=2, cutoff=(3000, 200)))
