"""A Raid explains each of its rules once, in a line, when the player first meets it."""

from collections.abc import Callable
from typing import NamedTuple

import esper

from components import BossFight, Bulkhead, Generator, Heat, Hull, Scrap, Ship, Stage
from game.interface.widgets import Box, Ui, fill, width_of, write
from game.interface.widgets.theme import ABOVE_HUD, BLUE, MIDDLE, WHITE
from game.storage.scores import Scores
from resources.font import LARGE
from systems import Frame, find, ship_position, stats, the
from systems.hud.panel import Panel
from systems.raid.objectives import places_of
from systems.raid.passage import is_over
from systems.raid.scrap import bay_bonus, bay_limit, left_in_bay
from systems.raid.shelling import Shell
from systems.seats import current_ship

FACT = "tips"
"""The names of the tips that the player has seen are remembered under this."""
SHOWN_FOR, GAP = 4.5, 0.8
FIRST_AFTER = 3.0
"""Seconds of flight, in which the sector's name and idea are read."""
LOOK_EVERY = 0.25
FAST = 0.75
"""Of the way from a ship's base speed to its top speed."""
HEIGHT, ICON_WIDTH = 11, 13
FAINTEST_WORDS = 0.8


def _is_hot() -> bool:
    heat = find(current_ship(), Heat)
    return bool(heat and heat.at_top_speed and heat.level)


def _is_shelled() -> bool:
    return bool(esper.get_component(Shell))


def _is_hurt() -> bool:
    return the(Hull).points < stats().hull


def _sees_generator() -> bool:
    return any(the(Frame).shows(x, y, margin=-ABOVE_HUD) for x, y in places_of(Generator))


def _is_fast() -> bool:
    base, top = stats().ship_speed, stats().top_speed
    return the(Ship).speed > base + FAST * (top - base) and bool(places_of(Generator))


def _has_scrap() -> bool:
    scrap = find(current_ship(), Scrap)
    return bool(scrap and scrap.amount)


def _nears_bonus() -> bool:
    x = ship_position().x
    return _has_scrap() and bay_bonus(x) > 0 and 0 < left_in_bay(x) < bay_limit(x)


class Tip(NamedTuple):
    name: str
    is_due: Callable[[], bool]
    icon: str
    words: str


TIPS = (
    Tip("heat", _is_hot, "icon_notice", "At top speed, turns heat the hull. Fly straight."),
    Tip("shelling", _is_shelled, "icon_notice", "Circle in one spot, and the hive shells it."),
    Tip("hull", _is_hurt, "hull_icon", "Rock, and all that is pink, costs one hull."),
    Tip("generator", _sees_generator, "generator_icon", "Shoot this generator to open the door."),
    Tip("speed", _is_fast, "generator_icon", "Too fast? Only a generator slows you down."),
    Tip("scrap", _has_scrap, "scrap", "Kills pay scrap, for the shop after this sector."),
    Tip("bonus", _nears_bonus, "scrap", "Empty the bar under your scrap, for a bonus."),
)
"""The most urgent first."""


class Tips:
    """One at a time. A tip that a pause or a crash cuts short comes again."""

    def __init__(self, ui: Ui, scores: Scores) -> None:
        self.ui, self.scores = ui, scores
        self.seen = scores.fact(FACT).split()
        self.shown: Tip | None = None
        self.time_left = FIRST_AFTER
        """Until the tip goes; or if there is none, until the next look for one."""
        self.panel = Panel()

    def show(self, dt: float) -> None:
        self.time_left -= dt
        if self.time_left <= 0:
            self._change()
        if self.shown:
            self._draw(self.shown, dt)

    def _change(self) -> None:
        if self.shown:
            self.seen.append(self.shown.name)
            self.scores.remember(FACT, " ".join(self.seen))
            self.shown, self.time_left = None, GAP
        elif self._in_sector():
            unseen = (tip for tip in TIPS if tip.name not in self.seen)
            self.shown = next((tip for tip in unseen if tip.is_due()), None)
            self.time_left = SHOWN_FOR if self.shown else LOOK_EVERY
            if self.shown:
                self.ui.sound("lesson")

    def _in_sector(self) -> bool:
        """A boss has advice of its own, in the same place."""
        bays = esper.get_component(Bulkhead) and not esper.get_component(BossFight)
        return bool(bays) and not is_over(the(Stage))

    def _draw(self, tip: Tip, dt: float) -> None:
        """Between the speed and the notices. It turns faint while anything is under it."""
        ui = self.ui
        width = ICON_WIDTH + width_of(ui, tip.words, LARGE) + 4
        box = Box(MIDDLE - width // 2, ABOVE_HUD - HEIGHT, width, HEIGHT)
        alpha = self.panel.update(ui.frame, dt, *box)
        fill(ui, box, BLUE.deep, 0.85 * alpha)
        for x in (box.x - 1, box.right):
            fill(ui, Box(x, box.y, 1, HEIGHT), BLUE.bright, alpha)
        ui.hud.sprite(tip.icon, box.x + ICON_WIDTH / 2, box.y + HEIGHT / 2, alpha=alpha)
        alpha = max(alpha, FAINTEST_WORDS)
        write(ui, tip.words, box.x + ICON_WIDTH + 1, box.y + 2, WHITE, face=LARGE, alpha=alpha)
