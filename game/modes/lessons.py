"""The training's second edition: each lesson brings its own pods, and must be passed in turn."""

from dataclasses import dataclass, field

import esper

from components import (
    HEADINGS,
    TILE,
    Cave,
    Deflected,
    EggPod,
    Fired,
    Progress,
    RunStarted,
    Turned,
    Wounding,
    ticks,
)
from game.mods.app import App
from systems import EdgeMarker, Hud, Minimap, Wreck, cast_ray, emit, end_run, find, spawn_pod, the
from systems.cave.clutches import STALK
from systems.draw.still_camera import StillCamera

PodLine = tuple[int, int]
"""Pixels to the right of the room's centre, and the heading from there to the pod's wall."""

TURN, SHOOT_BY_TURNING, SHOOT_AHEAD, FINISH = range(4)
PODS: dict[int, tuple[PodLine, ...]] = {
    TURN: ((88, 2), (-80, 6)),
    SHOOT_AHEAD: ((0, 0),),
    FINISH: ((48, 6), (-56, 2)),
}
"""Those that each lesson adds."""
QUICK = ticks(0.5)
"""A turn that undoes the last within this time shoots straight ahead."""
MOST_DEFLECTIONS = 5
"""After these any shot will do, so that nobody is stuck."""
FAR = 400
ROOM_LIFT = 12
"""Pixels by which the room is raised on the screen, clear of the lesson's words."""


@dataclass
class Lesson:
    number: int = TURN
    sides: set[int] = field(default_factory=set)
    """Those that the ship has turned to."""
    last_side: int = 0
    last_tick: int = 0
    undone: bool = False
    """Whether the last turn quickly undid the one before."""
    deflections: int = 0


@dataclass
class StraightAhead:
    """Marks the second shot of a quick left-right."""


class Lessons(esper.Processor):
    def process(self, dt: float) -> None:
        now = the(Lesson)
        passed = len(now.sides) == 2 if now.number == TURN else not esper.get_component(EggPod)
        if not passed:
            return
        if now.number == FINISH:
            end_run("won")
        else:
            now.number += 1
            plant_pods(PODS.get(now.number, ()))


def lesson() -> int | None:
    """The lesson that the ship is on, from 0. None in a run that has none."""
    return next((now.number for _, now in esper.get_component(Lesson)), None)


def plant_pods(lines: tuple[PodLine, ...]) -> None:
    cave = the(Cave)
    for offset, heading in lines:
        x, y, (dx, dy) = cave.width * TILE / 2 + offset, cave.height * TILE / 2, HEADINGS[heading]
        if wall := cast_ray(x, y, dx * FAR, dy * FAR):
            x, y = x + dx * wall.distance, y + dy * wall.distance
            spawn_pod(x - dx * STALK, y - dy * STALK, root=(x, y))


def begin(event: RunStarted) -> None:
    esper.create_entity(Lesson())
    plant_pods(PODS[TURN])


def note_turn(turn: Turned) -> None:
    now, tick = the(Lesson), the(Progress).ticks
    now.sides.add(turn.side)
    now.undone = turn.side == -now.last_side and tick - now.last_tick <= QUICK
    now.last_side, now.last_tick = turn.side, tick


def mark_shot(fired: Fired) -> None:
    if the(Lesson).undone:
        esper.add_component(fired.bullet, StraightAhead())


def deflect_other_shots(wounding: Wounding) -> None:
    now = the(Lesson)
    strict = now.number == SHOOT_AHEAD and now.deflections < MOST_DEFLECTIONS
    if strict and not find(wounding.bullet, StraightAhead):
        now.deflections += 1
        wounding.cancel()
        emit(Deflected(wounding.x, wounding.y))


class LessonHud(Hud):
    """Each lesson plants its own pods, so their total would mean nothing."""

    counts_pods = False


def setup(app: App) -> None:
    app.add_system(Lessons, before=Wreck)
    app.add_system(LessonHud, after=Hud, phase="frame")
    app.add_system(StillCamera(ROOM_LIFT), after="Camera", phase="frame")
    for system in (Hud, Minimap, EdgeMarker):
        app.remove_system(system)
    app.on(RunStarted, begin)
    app.on(Turned, note_turn)
    app.on(Fired, mark_shot)
    app.on(Wounding, deflect_other_shots)
