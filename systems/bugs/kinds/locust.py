"""It flies in a wedge, in surges. A pop runs along one wing, or from the tip along both."""

from collections.abc import Iterable

from components import Bug
from resources.sound.tone import Tone
from systems.bugs.roaming import move_on, steer
from systems.content import Registry
from systems.geometry import Vector
from systems.parts.formations import Formation, Pattern, places_round

RANK = 8.0
"""Each pair is this far behind the last, and this far out: a wing lies along a firing line."""
STRIDES = (0.5, 0.5, 1.0, 2.0, 11.0, 13.0, 11.0, 7.0, 3.0, 1.0)
"""At each step of its cycle. It turns while it rests, and so shows where it will surge."""
WHEEL_STEPS = 2
LOOK_AHEAD = 44.0


def in_wedge(count: int) -> list[Vector]:
    ranks = [(slot + 1) // 2 * RANK for slot in range(count)]
    return [(-rank, rank if slot % 2 else -rank) for slot, rank in enumerate(ranks)]


def along_wing(slot: int, count: int) -> Iterable[int]:
    linked = (slot - 2, slot + 2) if slot else (1, 2)
    return [other for other in linked if 0 < other < count]


def surge(wedge: Formation) -> list[Vector]:
    step = wedge.steps % len(STRIDES)
    if step < WHEEL_STEPS:
        steer(wedge, LOOK_AHEAD)
    move_on(wedge, STRIDES[step])
    return places_round(wedge.x, wedge.y, wedge.heading, in_wedge(len(wedge.members)))


BUG = Bug(
    "locust",
    "locust",
    [Formation(Pattern(7, in_wedge, along_wing, surge, step_ticks=10))],
    worth=15,
    radius=3,
    line="Flies in a wedge, which rests and then surges.",
    counter="Shoot the tip while it rests.",
    fodder=True,
)
POP = (
    Tone("noise", (9000, 3000), 0.09, 0.22, floor=1500, tremolo=(70, 0.9)),
    Tone("pulse", (700, 240), 0.06, 0.14, cutoff=3500),
)


def setup(app: Registry) -> None:
    app.add_bug(BUG)
    app.add_sound("kill_locust", *POP)
