"""How to play: a few sheets, each with a moving picture."""

from collections.abc import Callable
from dataclasses import dataclass
from typing import TYPE_CHECKING

from components import HEADINGS
from game.interface.screens.menu import STEPS
from game.interface.screens.page import BOTTOM, LEFT, TOP, Overlay
from game.interface.screens.screen import Screen
from game.interface.screens.tabs import draw_tabs
from game.interface.screens.widgets import footer, paragraph
from game.start import Start
from resources.palette import BLUE, LIME, ORANGE, SILVER, SLATE, YELLOW
from systems import Canvas

if TYPE_CHECKING:
    from game.interface.shell import Shell

LOOP = 3.2
SHIP_SPEED, BULLET_SPEED, STEP = 22, 150, 0.04
CORNER = complex(LEFT + 6, BOTTOM + 6)
"""Of the picture, which is a square."""
SIDE = 103


@dataclass(frozen=True)
class Sheet:
    name: str
    words: tuple[str, ...]
    turns: tuple[tuple[float, int], ...]
    """When the ship in the picture turns, and which way. It starts at the left, flying east."""
    targets: tuple[tuple[int, int], ...]
    """For each: the turn whose shot it stops, and how far from there it stands."""
    reward: Callable[[int], str] = lambda kill: f"+{100 * kill}"
    sprite: str = "pod"


SHEETS = (
    Sheet(
        "TURN TO FIRE",
        (
            "Your ship cannot stop. Turn with {left} and {right}.",
            "Every turn fires one shot, and makes you faster.",
            "Destroy every pod. Touch nothing.",
        ),
        ((1.5, 1),),
        ((0, 58),),
    ),
    Sheet(
        "SHOOT AHEAD",
        (
            "The dotted lines show where each turn would shoot.",
            "To hit what is straight ahead, turn away and back at once.",
        ),
        ((1.0, 1), (1.16, -1)),
        ((1, 58),),
    ),
    Sheet(
        "CHAINS AND PAR",
        (
            "A kill within three seconds of the last raises the multiplier, up to x8.",
            "Clear the cave in fewer turns than par for a bonus and a better medal.",
        ),
        ((0.8, -1), (1.4, 1), (2.1, 1)),
        ((0, 36), (1, 54), (2, 52)),
    ),
    Sheet(
        "THE RAID",
        (
            "Five sectors lead to the Queen. Your hull takes three hits.",
            "Each generator holds a door shut. Killing it also slows you: choose the moment.",
        ),
        ((1.5, 1),),
        ((0, 52),),
        lambda kill: "SLOWER",
        "generator",
    ),
)


class HowToPlay(Overlay):
    heading = "HOW TO PLAY"

    def __init__(self, shell: "Shell", parent: Screen, offer_training: bool = True) -> None:
        super().__init__(shell, parent)
        self.offer_training = offer_training
        self.idle = False
        self.sheet = 0
        self.turned_at = 0.0

    def repeat(self, command: str) -> None:
        """One sheet for each press."""

    def command(self, command: str) -> None:
        super().command(command)
        if command in STEPS:
            self.shell.sound("menu_move")
            self.sheet, self.turned_at = (self.sheet + STEPS[command]) % len(SHEETS), self.age
        elif command == "confirm" and self.offer_training:
            self.shell.ready(Start("training", "training"))

    def draw(self, hud: Canvas) -> None:
        super().draw(hud)
        sheet, label = SHEETS[self.sheet], self.shell.label
        draw_tabs(self, hud, sheet.name, self.sheet, len(SHEETS))
        still = self.shell.options.reduced_motion
        _picture(
            hud, sheet, sheet.turns[-1][0] + 0.2 if still else (self.age - self.turned_at) % LOOP
        )
        y = TOP - 13
        for words in sheet.words:
            words = words.format(left=label("left"), right=label("right"))
            y = paragraph(hud, words, LEFT + SIDE + 13, y, 152) - 6
        footer(hud, "Left and right turn the page.")
        self.prompt(
            hud, ({"confirm": "FLY THE TRAINING"} if self.offer_training else {}) | {"back": "BACK"}
        )


def _picture(hud: Canvas, sheet: Sheet, time: float) -> None:
    hud.rect(CORNER.real, CORNER.imag, SIDE, SIDE, SLATE, 0.35)
    ranges, kills = dict(sheet.targets), 0
    for number, (fired, _) in enumerate(sheet.turns):
        muzzle, heading = _ship_at(sheet, fired)
        way, flown = complex(*HEADINGS[heading]), (time - fired) * BULLET_SPEED
        reach = ranges.get(number, 55)
        target, since = muzzle + way * reach, (flown - reach) / BULLET_SPEED
        if 0 < flown < reach:
            head, tail = muzzle + way * flown, muzzle + way * max(0, flown - 10)
            hud.streak(tail.real, tail.imag, head.real, head.imag, YELLOW)
        if number in ranges and since < 0:
            hud.sprite(sheet.sprite, target.real, target.imag)
        elif number in ranges:
            kills += 1
            hud.disc(target.real, target.imag, max(0, 7 - since * 20), ORANGE, since < 0.35)
            hud.ring(target.real, target.imag, min(12, 4 + since * 24), LIME, 1 - since * 3)
            hud.text(sheet.reward(kills), target.real - 3, target.imag + 7, YELLOW, "center")

    for back in range(1, 20):
        place, _ = _ship_at(sheet, max(0, time - back * STEP))
        hud.rect(place.real, place.imag, 1, 1, BLUE, 1 - back / 20)
    ship, heading = _ship_at(sheet, time)
    for side in (1, -1):
        for distance in range(12, 31, 6):
            dot = ship + complex(*HEADINGS[(heading + side) % len(HEADINGS)]) * distance
            hud.rect(dot.real, dot.imag, 1, 1, SILVER, 0.6)
    hud.sprite("ship", ship.real, ship.imag, heading)


def _ship_at(sheet: Sheet, time: float) -> tuple[complex, int]:
    place, heading, then = CORNER + complex(9, 42), 0, 0.0
    for when, side in (*(turn for turn in sheet.turns if turn[0] <= time), (time, 0)):
        place += complex(*HEADINGS[heading]) * SHIP_SPEED * (when - then)
        heading, then = (heading + side) % len(HEADINGS), when
    return place, heading
