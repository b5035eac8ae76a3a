"""The ending, in three shots: the hive breaks up, the brake works again, and the ship lands."""

from cmath import rect
from itertools import pairwise
from math import pi, sin, tau

from game.interface.scenes.canvas import (
    MIDDLE,
    SceneCanvas,
    Shot,
    SoundCues,
    ease_in_out,
    ease_out,
    progress,
)
from game.interface.scenes.cockpit import AHEAD, AT_PANEL, SMILING, cockpit
from resources.palette import CYAN, ICE, ORANGE, WHITE, YELLOW
from systems import Frame

# Seconds from the start.
BREAKS = 4.2
IN_COCKPIT = 8.4
MENDED = 10.0
AT_DAWN = 12.4
LANDED = 16.4
THANKS = 19.5

HIVE = complex(122, 100)
PIECE_COLUMNS, PIECE_SPACING = 5, 38
"""The grid on which scripts/art/ending.py breaks the hive."""
BLAST_EVERY, BLAST_TIME = 0.42, 0.8
"""Fewer than three a second, so that they never add up to a flash."""
BLASTS = 15

LANDING = complex(104, 73)
SEAT = complex(205, 60)
SUN = complex(222, 68)
SUNLIGHT = (255, 232, 176)


class EndingScene:
    LENGTH = 24.0

    def __init__(self) -> None:
        self.sounds = SoundCues(
            *((number * BLAST_EVERY, "explosion") for number in range(1, BLASTS)),
            (BREAKS, "kill_boss"),
            (BREAKS + 0.3, "power_down"),
            (MENDED - 0.5, "bolts"),
            (MENDED, "upgrade"),
            (LANDED, "door"),
        )

    def draw(self, frame: Frame, time: float) -> None:
        self.sounds.play(frame, time)
        canvas = SceneCanvas(frame)
        # The warp speed falls evenly from the moment that the hive breaks.
        slowing = AT_DAWN - BREAKS
        warp = 1 - progress(time, BREAKS, AT_DAWN)
        flown = min(time, BREAKS) + slowing * (1 - warp * warp) / 2
        canvas.sky(flown)
        if time < AT_DAWN:
            canvas.stars(flown, warp)
        canvas.play(SHOTS, time)
        canvas.bars()
        canvas.caption(WORDS, time)
        if shown := progress(time, THANKS, THANKS + 1.5):
            canvas.hud.sprite("logo_small", 222, 148, alpha=shown)
            thanks = "THANK YOU FOR PLAYING"
            canvas.hud.text(thanks, 222, 126, SUNLIGHT, "center", alpha=shown)


def _hive_breaks_up(canvas: SceneCanvas, time: float) -> None:
    since = max(0.0, time - BREAKS)
    apart = 0.42 * ease_out(since, 0, 2.5) + since * 0.09
    canvas.background("opening_wake", HIVE.real - 40, HIVE.imag, 1 - progress(time, 2.5, BREAKS))
    heat = ease_out(since, 0, 0.8) * (1 - progress(since, 1.5, 6))
    canvas.background("ending_core", HIVE.real, HIVE.imag, heat)
    for number in range(len(canvas.frame.art["ending_pieces"])):
        row, column = divmod(number, PIECE_COLUMNS)
        offset = complex(column - PIECE_COLUMNS // 2, 0.5 - row) * PIECE_SPACING
        drift = complex(
            offset.real * (0.5 + number % 3 * 0.2), offset.imag * (0.5 + number * 3 % 7 * 0.3)
        )
        place = HIVE + offset + drift * apart
        canvas.subject("ending_pieces", place.real, place.imag, number)
    # The whole hive fades away, which shows the cracks between the pieces under it.
    if whole := 1 - progress(time, 0.8, 3.6):
        canvas.hud.sprite("opening_hive", HIVE.real, HIVE.imag, alpha=whole)
    for number in range(BLASTS):
        way = rect(0.35 + number * 0.37 % 0.65, number * 2.4)
        place = HIVE + complex(way.real * 76, way.imag * 34)
        canvas.effect("ending_blast", place, (time - number * BLAST_EVERY) / BLAST_TIME)
    if since:
        _shock_wave(canvas, since)
    out = ease_out(time, 1.0, 4.0)
    ship = complex(186 + 64 * out + time * 2, 98 - 40 * out + 2 * sin(time * 2))
    if out:
        canvas.subject("ending_escape", ship.real, ship.imag, min(7, out * 8))
    canvas.effect("title_burst", HIVE + 84, (time - 0.9) / 0.5)


def _shock_wave(canvas: SceneCanvas, since: float) -> None:
    if strength := 1 - progress(since, 0.6, 2.0):
        # A flat ring, seen at a slant.
        circle = [rect(since * 130, number * tau / 32) for number in range(33)]
        ring = [HIVE + complex(at.real, at.imag * 0.3 + at.real * 0.15) for at in circle]
        for start, end in pairwise(ring):
            for drop, color in ((0, WHITE), (1, ORANGE)):
                x1, y1, x2, y2 = start.real, start.imag - drop, end.real, end.imag - drop
                canvas.hud.line(x1, y1, x2, y2, color, strength)
    for number in range(24):
        way = rect(30 + number * 29 % 70, number * 2.4)
        tail, head = (HIVE + way * 2.2 * ease_out(at, 0, 5) for at in (since - 0.15, since))
        canvas.hud.streak(tail.real, tail.imag, head.real, head.imag, YELLOW, 1.5 - since / 3)


def _brake_works(canvas: SceneCanvas, time: float) -> None:
    since = time + IN_COCKPIT - MENDED
    eyes = AHEAD if since < 0.1 else AT_PANEL if since < 1.1 else SMILING
    cockpit(canvas, time, eyes, [since > 0, False, True])
    canvas.background("cockpit_alarm", 130, 125, 0.8 * (1 - progress(since, 0, 0.6)))


def _landing(canvas: SceneCanvas, time: float) -> None:
    hud, landed = canvas.hud, LANDED - AT_DAWN
    hud.sprite("ending_dawn", MIDDLE, 90)
    canvas.fade(0.65 if canvas.high_contrast else 0.5 * (1 - canvas.background_strength))
    _meteors(canvas, time)
    for number in range(12):
        y = SUN.imag - 3 - number * 3
        x = SUN.real + sin(number * 2.1 + time * 0.5) * (8 + number)
        hud.rect(x - 3, y, 4 + number // 2, 1, SUNLIGHT, sin(time * 1.3 + number * 1.7))
    ship = LANDING + complex(
        -180 * (1 - ease_out(time, 0, landed)), 44 * (1 - ease_in_out(time, 0, landed))
    )
    if thrust := 1 - progress(time, landed - 1.5, landed + 0.5):
        for y in (-1, 0, 1, 2, 3):
            length = (46 - 10 * abs(y - 1)) * thrust
            x = ship.real - 44
            hud.streak(x - length, ship.imag + y, x, ship.imag + y, ICE if y == 1 else CYAN, thrust)
        hud.glow(ship.real - 46, ship.imag, 22, CYAN, thrust)
    canvas.subject("ending_shore", MIDDLE, 34)
    canvas.subject("ending_ship", ship.real, ship.imag)
    if seated := progress(time, landed + 1, landed + 2.2):
        canvas.subject("ending_pilot", SEAT.real, SEAT.imag, time * 3, seated)


def _meteors(canvas: SceneCanvas, time: float) -> None:
    """What is left of the hive burns up."""
    for number in range(4):
        count, age = divmod(time * 0.22 + number * 0.27, 1)
        start = complex(130 + (number * 53 + count * 71) % 190, 176 - number * 9)
        tail, head = (start + complex(-70, -46) * along for along in (age - 0.25, age))
        brightness = sin(age * pi) * 0.9
        canvas.hud.streak(tail.real, tail.imag, head.real, head.imag, SUNLIGHT, brightness)


SHOTS = (
    Shot(0.0, _hive_breaks_up, still_at=BREAKS + 0.8),
    Shot(IN_COCKPIT, _brake_works, still_at=3.0),
    Shot(AT_DAWN, _landing, still_at=8.0),
)
WORDS = (
    (0.0, "The Queen is dead, and her hive is coming apart."),
    (BREAKS + 0.2, "The last generator goes. The brood will reach no one."),
    (IN_COCKPIT, "The jolt shakes something loose in your controls."),
    (AT_DAWN, ""),
    (LANDED - 0.6, "For the first time in a long while, you stop."),
)
