"""The opening, in three shots: the jump, the wrecked controls, and how the ship flies now."""

from cmath import rect
from itertools import pairwise
from math import radians, sin

from game.interface.scenes.canvas import MIDDLE, SceneCanvas, Shot, SoundCues, ease_out, progress
from game.interface.scenes.cockpit import AHEAD, AT_LEVER, AT_PANEL, cockpit
from resources.font import BOLD
from resources.palette import BLUE, CYAN, ICE, INK, ORANGE, WHITE, YELLOW
from systems import Frame

IN_COCKPIT, IN_FLIGHT = 3.2, 6.5
"""When the second and the third shot start."""

HIVE = complex(200, 104)
JUMPS, ARRIVES = 1.7, 2.0
"""Seconds into the first shot."""

TESTS = (0.9, 1.4, 1.9)
"""When the panel tests each control, in seconds into the second shot."""
TEST_SOUNDS = ("menu_deny", "menu_deny", "menu_confirm")
BROKEN_WIRES = complex(42, 52)

SPEED = 88.0
START = complex(-14, 76)
LEGS = ((0, 1.2), (45, 0.72), (0, 0.7), (-45, 0.62), (0, 1.0))
"""The third shot's flight: each leg's heading in degrees, and its seconds."""
HIT_AFTER = 0.3
POD_RANGES = (97, 148, 91, 120)
"""How far ahead a pod stands as each turn is made. The last is off the screen."""


class OpeningScene:
    LENGTH = 10.2

    def __init__(self) -> None:
        self.sounds = SoundCues(
            (0.6, "warp_rising"),
            (JUMPS, "warp"),
            (IN_COCKPIT, "hurt"),
            *((IN_COCKPIT + at, name) for at, name in zip(TESTS, TEST_SOUNDS, strict=True)),
            *((IN_FLIGHT + at, "shot") for at, _, _ in _turns()[1:]),
            *((IN_FLIGHT + at + HIT_AFTER, "kill_pod") for at, _, _ in _turns()[1:4]),
        )

    def draw(self, frame: Frame, time: float) -> None:
        self.sounds.play(frame, time)
        canvas = SceneCanvas(frame)
        canvas.sky(time)
        canvas.stars(time)
        canvas.play(SHOTS, time)
        canvas.bars()
        canvas.caption(WORDS, time)
        canvas.fade(progress(time, self.LENGTH - 0.4, self.LENGTH))


def _jump(canvas: SceneCanvas, time: float) -> None:
    hive = HIVE + complex(time * 2, 0)
    canvas.background("opening_wake", hive.real - 40, hive.imag, 0.9 + 0.1 * sin(time * 5))
    canvas.subject("opening_hive", hive.real, hive.imag)
    ship = complex(-60 + 110 * ease_out(time, 0, 1.4), 58)
    nose = ship + 52
    if time < JUMPS:
        canvas.subject("opening_ship", ship.real, ship.imag)
        charge = progress(time, 0.7, JUMPS)
        canvas.hud.glow(nose.real, nose.imag + 2, 26 * charge, CYAN, charge)
        canvas.hud.ring(nose.real, nose.imag + 2, 26 * (1 - charge), ICE, charge)
        return
    head = nose + (hive - nose) * progress(time, JUMPS, ARRIVES)
    tail = nose - 50 + (hive - nose + 50) * progress(time, JUMPS + 0.1, ARRIVES + 0.3)
    if time < ARRIVES + 0.3:
        canvas.beam(tail, head)
    if 0 < (spread := ease_out(time, ARRIVES, ARRIVES + 1.4)) < 1:
        canvas.hud.glow(hive.real, hive.imag, 50, BLUE, 1 - spread)
        for share in (1.0, 0.94, 0.6):
            canvas.hud.ring(hive.real, hive.imag, 64 * spread * share, ICE, 1 - spread**3)
        canvas.effect("title_glint", hive, spread)


def _wrecked_controls(canvas: SceneCanvas, time: float) -> None:
    eyes = AHEAD if time < 0.5 else AT_PANEL if 1.3 < time < 2.3 else AT_LEVER
    results = zip(TESTS, (False, False, True), strict=True)
    cockpit(canvas, time, eyes, [works if time > at else None for at, works in results])
    lowered = 90 * (1 - ease_out(time, 0.3, 1.0))
    canvas.subject("cockpit_lever", 54, 84 - lowered)
    canvas.background("cockpit_alarm", 130, 125, 0.7 + 0.3 * sin(time * 5))
    for number in range(0 if canvas.still else 9):
        age = (time * 1.7 + number * 0.31) % 1
        thrown = rect(26, number * 0.4)
        tail, head = (
            BROKEN_WIRES + thrown * at - 1j * (30 * at * at + lowered) for at in (age, age + 0.12)
        )
        color = (YELLOW, WHITE, ORANGE)[number % 3]
        canvas.hud.streak(tail.real, tail.imag, head.real, head.imag, color, 1.3 - age)


def _turns() -> list[tuple[float, complex, int]]:
    """The time, the place and the new heading at the start of each leg."""
    turns, time, place = [], 0.0, START
    for heading, seconds in LEGS:
        turns.append((time, place, heading))
        time, place = time + seconds, place + rect(SPEED * seconds, radians(heading))
    return turns


def _flight(canvas: SceneCanvas, time: float) -> None:
    hud, turns = canvas.hud, _turns()
    made = [turn for turn in turns if turn[0] <= time]
    since, corner, heading = made[-1]
    ship = corner + rect(SPEED * (time - since), radians(heading))
    for start, end in pairwise([*(place for _, place, _ in made), ship]):
        hud.line(start.real, start.imag, end.real, end.imag, CYAN, 0.8)
        hud.line(start.real, start.imag - 1, end.real, end.imag - 1, BLUE, 0.8)
    for number, reach in enumerate(POD_RANGES):
        turned_at, place, aim = turns[number + 1]
        _shot_at_pod(canvas, time - turned_at, place, place + rect(reach, radians(aim)), number)
    canvas.subject("opening_tunnel", MIDDLE, 100)
    for (_, _, before), (_, place, after) in pairwise(made):
        _key(canvas, place + (-22j if after > before else 22j), "◀" if after > before else "▶")
    canvas.subject("opening_turn", ship.real, ship.imag, heading // 45 + 1)


def _shot_at_pod(canvas: SceneCanvas, age: float, gun: complex, pod: complex, number: int) -> None:
    if age < HIT_AFTER:
        canvas.subject("opening_pod", pod.real, pod.imag, number)
    if 0 < age < HIT_AFTER:
        canvas.beam(*(gun + (pod - gun) * max(0.0, age / HIT_AFTER - lag) for lag in (0.3, 0)))
    canvas.effect("title_burst", pod, (age - HIT_AFTER) / 0.45)


def _key(canvas: SceneCanvas, place: complex, arrow: str) -> None:
    x, y = int(place.real), int(place.imag)
    canvas.hud.rect(x - 7, y - 9, 15, 16, INK)
    canvas.hud.rect(x - 6, y - 8, 13, 14, BLUE)
    canvas.hud.rect(x - 6, y - 5, 13, 11, WHITE)
    canvas.hud.text(arrow, x, y - 3, INK, "center", face=BOLD, outline=False)


SHOTS = (
    Shot(0.0, _jump, still_at=1.5),
    Shot(IN_COCKPIT, _wrecked_controls, still_at=2.6),
    Shot(IN_FLIGHT, _flight, still_at=2.86),
)
WORDS = (
    (0.0, "You jumped into the bugs' hive, at warp."),
    (IN_COCKPIT, "The jump wrecked your controls."),
    (IN_FLIGHT, "You cannot stop. You fire only when you turn."),
)
