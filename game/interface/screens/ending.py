"""After the Queen: the ship gets out, the hive breaks up behind it, and at last it can stop."""

from cmath import rect
from math import tau
from typing import TYPE_CHECKING

import numpy as np

from components import CANVAS_HEIGHT, CANVAS_WIDTH, Warp
from game.input.bindings import MENU, action_of
from game.interface.screens.playing import InFlight
from game.interface.screens.result import Result
from game.interface.screens.sky import fly_stars
from game.interface.screens.widgets import MIDDLE, paragraph
from game.simulation.tick_driver import TickDriver
from resources.caves.automaton import smoothed
from resources.caves.fields import Grid
from resources.chance import noise, seeded
from resources.palette import BLUE, CYAN, INK, LIME, ORANGE, RED, WHITE, YELLOW
from systems import Canvas, Frame, StarLines, the

if TYPE_CHECKING:
    from game.interface.shell import Shell

OUTSIDE, BREAKS, GONE, STOPS, OVER = 2.5, 6.0, 11.5, 17.0, 23.0
"""Seconds from the Queen's death."""
FADE = 0.7
WORDS = (
    (OUTSIDE, "The Queen is dead, and her hive is coming apart."),
    (BREAKS + 1, "The last generator goes. The brood will reach no one."),
    (GONE + 0.5, "The jolt shakes something loose in your controls."),
    (STOPS - 0.5, "For the first time in a long while, you stop."),
)
CELL = 3
COLUMNS, ROWS = 112, 64
HIVE = complex(104, 98)
BURST_EVERY, BURST_TIME = 0.4, 0.9
LAST_BURST = int((GONE - OUTSIDE) / BURST_EVERY) - 3


class Ending(InFlight):
    def __init__(self, shell: "Shell", driver: TickDriver) -> None:
        super().__init__(shell, driver)
        self.stars = StarLines(brightness=1.5)
        self.bursts = 0
        rng = seeded(driver.run.start.seed, "ending")
        row, column = np.ogrid[:ROWS, :COLUMNS]
        x, y = (column - HIVE.real / CELL) / 27, (row - HIVE.imag / CELL) / 15
        self.solidity = 1.25 - x * x - y * y - noise(rng, COLUMNS, ROWS) * 0.5
        self.cracks = noise(rng, COLUMNS // 4, ROWS // 4).repeat(4, axis=0).repeat(4, axis=1)
        self.rock: dict[int, Grid] = {}
        """By how far it has crumbled."""

    def press(self, control: str) -> None:
        if self.age > OUTSIDE and action_of(control, MENU) in ("confirm", "back"):
            self.command("confirm")

    def command(self, command: str) -> None:
        self.shell.screen = _Finale(self)

    def backdrop(self, dt: float) -> Frame:
        if self.age < OUTSIDE:
            self.driver.advance(dt)
            return self.driver.run.frame
        return self.space(self.age, dt)

    def space(self, time: float, dt: float) -> Frame:
        frame = self.driver.run.frame
        frame.left = frame.bottom = 0.0
        frame.ambient = 1.0
        frame.warp = the(Warp).speed = 1 - _between(time, BREAKS, STOPS)
        fly_stars(dt)
        self.stars.process(dt)
        self._explosions(frame, time)
        if frame.painter:
            frame.painter.backdrop(frame, self._hive(int(_between(time, BREAKS, GONE) * 14)), CELL)
        out = _between(time, OUTSIDE, STOPS)
        x, y = 186 + 60 * (1 - (1 - out) ** 3) - 86 * _between(time, GONE, STOPS), HIVE.imag
        thrust = 1 - _between(time, STOPS - 2, STOPS)
        frame.world.streak(x - 50 * thrust, y, x, y, CYAN, thrust)
        frame.world.glow(x - 7, y, 10, BLUE, thrust)
        frame.world.sprite("ship", x, y)
        return frame

    def draw(self, hud: Canvas) -> None:
        time = self.age
        hud.rect(0, 0, CANVAS_WIDTH, CANVAS_HEIGHT, INK, 1 - abs(time - OUTSIDE) / FADE)
        if time < OUTSIDE:
            return
        hud.rect(0, 0, CANVAS_WIDTH, 34, INK)
        hud.rect(0, CANVAS_HEIGHT - 14, CANVAS_WIDTH, 14, INK)
        words = next(words for start, words in reversed(WORDS) if time >= start)
        paragraph(hud, words, 4, 20, CANVAS_WIDTH - 8, WHITE, centred=True)
        if shown := _between(time, STOPS + 1, STOPS + 2):
            hud.sprite("logo", MIDDLE, 138, alpha=shown)
            hud.text("THANK YOU FOR PLAYING", MIDDLE, 62, YELLOW, "center", alpha=shown)
        self.prompt(hud, {"confirm": "GO ON"})
        if time > OVER:
            self.command("confirm")

    def _hive(self, crumbled: int) -> Grid:
        if crumbled not in self.rock:
            self.rock[crumbled] = smoothed((self.solidity > 0) & (self.cracks >= crumbled / 14))
        return self.rock[crumbled]

    def _explosions(self, frame: Frame, time: float) -> None:
        """Small, and fewer than three a second, so that they never add up to a flash."""
        latest = int((min(time, GONE) - OUTSIDE) / BURST_EVERY)
        if latest > self.bursts and time < GONE:
            self.bursts = latest
            frame.play("kill_boss" if self.bursts == LAST_BURST else "explosion")
        for number in range(max(0, latest - 2), latest + 1):
            age = (time - OUTSIDE - number * BURST_EVERY) / BURST_TIME
            if age < 1:
                way = rect(0.3 + number * 0.37 % 0.65, number * 2.4)
                place = HIVE + complex(way.real * 70, way.imag * 38)
                size = (7 if time < BREAKS else 12) * min(1.0, age * 6) * (1 - age**2)
                frame.lights.glow(place.real, place.imag, 50, ORANGE, 1 - age)
                for color, share in ((RED, 1.0), (ORANGE, 0.8), (YELLOW, 0.55), (WHITE, 0.3)):
                    frame.world.disc(place.real, place.imag, size * share, color)
                for spark in range(10):
                    at = place + rect(34 * (1 - (1 - age) ** 3), (spark + number / 3) * tau / 10)
                    frame.world.rect(at.real, at.imag, 1, 1, LIME, 2 - age * 2)


class _Finale(Result):
    """The summary, under the still stars."""

    def __init__(self, ending: Ending) -> None:
        super().__init__(ending.shell, ending.driver)
        self.ending = ending

    def backdrop(self, dt: float) -> Frame:
        return self.ending.space(OVER, dt)


def _between(time: float, start: float, end: float) -> float:
    return min(1.0, max(0.0, (time - start) / (end - start)))
