"""It whirls in a ring that opens and closes. Only in a closed ring does a pop reach the next."""

from collections.abc import Iterable

from components import Bug
from resources.sound.tone import Tone
from systems.bugs.roaming import move_on, steer
from systems.content import Registry
from systems.geometry import NOTCHES, Vector, rotated
from systems.parts.formations import Formation, Pattern, places_round

CLOSED, OPEN = 12.0, 23.0
RADII = (20.0, 15.0, *[CLOSED] * 9, 15.0, 19.0, 22.0, *[OPEN] * 4)
"""At each step of its cycle. It arrives open, so that the first shot to hand is not the best."""
STRIDE = 3.5
LOOK_AHEAD = 30.0
STEER_EVERY = 2


def in_ring(count: int, radius: float = OPEN, notches: int = 0) -> list[Vector]:
    return [rotated(radius, 0, notches + slot * NOTCHES // count) for slot in range(count)]


def neighbours(slot: int, count: int) -> Iterable[int]:
    return sorted({(slot + 1) % count, (slot - 1) % count} - {slot})


def whirl(ring: Formation) -> list[Vector]:
    if ring.steps % STEER_EVERY == 0:
        steer(ring, LOOK_AHEAD)
    move_on(ring, STRIDE)
    radius = RADII[ring.steps % len(RADII)] if len(ring.members) > 1 else STRIDE
    offsets = in_ring(len(ring.members), radius, ring.steps)
    return places_round(ring.x, ring.y, ring.first_heading, offsets)


BUG = Bug(
    "midge",
    "midge",
    [Formation(Pattern(8, in_ring, neighbours, whirl, step_ticks=12))],
    worth=10,
    radius=3,
    line="Whirls in a ring that opens and closes.",
    counter="Shoot while the ring is closed.",
    fodder=True,
)
POP = (Tone("sine", (1500, 2600), 0.09, 0.16, fade=2, fm=(2, 1.5)), Tone("sine", (500, 200), 0.05))


def setup(app: Registry) -> None:
    app.add_bug(BUG)
    app.add_sound("kill_midge", *POP)
