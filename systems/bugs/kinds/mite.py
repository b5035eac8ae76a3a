"""It marches in file. A pop runs back to the tail, so the best shot is the one at the head."""

from components import Bug, Position
from resources.sound.tone import Tone
from systems.bugs.fodder import SPACING, in_file, next_in_file
from systems.bugs.roaming import move_on, steer
from systems.content import Registry
from systems.geometry import Vector, length, scaled
from systems.parts.formations import Formation, Pattern, places_round
from systems.world import find

LOOK_AHEAD = 22.0
STRAIGHT_STEPS = 2
"""The fewest between two turns towards the ship."""


def march(file: Formation) -> list[Vector]:
    """Each takes the place of the one in front."""
    file.x, file.y = file.places[0]
    if leader := find(file.leader, Position):
        return _follow(file, leader)
    steer(file, LOOK_AHEAD, may_turn_back=file.steps % STRAIGHT_STEPS == 0)
    move_on(file, SPACING)
    return [(file.x, file.y), *file.places[:-1]]


def _follow(file: Formation, leader: Position) -> list[Vector]:
    dx, dy = leader.x - file.x, leader.y - file.y
    if length(dx, dy) < 2 * SPACING:
        return file.places
    [(file.x, file.y)] = places_round(file.x, file.y, 0, [scaled(dx, dy, SPACING)])
    return [(file.x, file.y), *file.places[:-1]]


BUG = Bug(
    "mite",
    "mite",
    [Formation(Pattern(6, in_file, next_in_file, march, step_ticks=16))],
    worth=10,
    radius=3,
    line="Marches in file. Each pop sets off the one behind.",
    counter="Shoot the head.",
    fodder=True,
)
POP = Tone("sine", (900, 260), 0.06, 0.26), Tone("noise", (7000, 2500), 0.05, 0.14, fade=2)


def setup(app: Registry) -> None:
    app.add_bug(BUG)
    app.add_sound("kill_mite", *POP)
