"""How to play: a few sheets, each with a moving picture of one rule."""

from game.interface.navigation import Navigator
from game.interface.widgets import (
    STEPS,
    Box,
    Overlay,
    Screen,
    Tab,
    blueprint,
    diagrams,
    draw_diagram,
    draw_tabs,
    footer,
    header,
    key_cap,
    paragraph,
    plate,
    write,
)
from game.interface.widgets.theme import BLUE, BODY, GOLD, GREY, TEAL
from game.modes import TRAINING
from game.start import Start
from resources.font import BOLD

SHEETS = {
    Tab("TURN", "icon_retry"): (
        "EVERY TURN FIRES",
        "Your ship cannot stop. Each turn fires one shot, and makes you faster.",
        "Destroy every pod. Touch nothing.",
        "Flying straight is free. Only turns add speed.",
    ),
    Tab("AIM", "icon_aim"): (
        "SHOOT AHEAD",
        "The dotted lines show where each turn would shoot.",
        "To hit what is ahead, turn away and straight back.",
        "A line that would hit lights up, and brackets its target.",
    ),
    Tab("SCORE", "icon_scores"): (
        "CHAINS AND PAR",
        "A kill within three seconds of the last raises the multiplier, up to x8.",
        "Take fewer turns than par for a bonus and a better medal.",
        "A miss never breaks a chain.",
    ),
    Tab("RAID", "icon_raid"): (
        "CUT THE POWER",
        "Each generator holds a door shut. Killing it also slows you down.",
        "At top speed, turns heat the hull. Circle too long, and you are shelled.",
        "Save a generator for when you are too fast.",
    ),
}
TABS = list(SHEETS)
PICTURE = Box(BODY.x, BODY.y, 160, BODY.height)
WORDS = Box(169, BODY.y, 146, BODY.height)
PRESSED_TIME = 0.3


class HowToPlay(Overlay):
    heading, hue = "HOW TO PLAY", TEAL

    def __init__(self, parent: Screen, go: Navigator | None) -> None:
        """It offers the training only if it is given a way there."""
        super().__init__(parent)
        self.go = go
        self.idle = False
        self.tab = 0
        self.turned_at = 0.0

    def repeat(self, command: str) -> None:
        """One sheet for each press."""

    def turn_to(self, tab: int) -> None:
        self.ui.sound("menu_tab")
        self.tab, self.turned_at = tab, self.age

    def command(self, command: str) -> None:
        super().command(command)
        if command in STEPS:
            self.turn_to((self.tab + STEPS[command]) % len(TABS))
        elif command == "confirm" and self.go:
            self.ui.sound("menu_confirm")
            self.go.ready(Start(TRAINING.name, TRAINING.name))

    def draw(self) -> None:
        ui, tab = self.ui, TABS[self.tab]
        draw_tabs(ui, TABS, self.tab, header(ui, self.heading, self.hue) + 4, self.turn_to)
        diagram = diagrams()[f"how to {tab.name.lower()}"]
        time = (self.age - self.turned_at) % diagram.length
        blueprint(ui, PICTURE, BLUE)
        draw_diagram(ui, diagram, PICTURE, time)
        x = PICTURE.x + 6
        for side, action in ((1, "left"), (-1, "right")):
            turned = any(way == side and 0 <= time - at < PRESSED_TIME for at, way in diagram.turns)
            pressed = turned and not ui.options.reduced_motion
            x += (
                key_cap(
                    ui, ui.label(action), x, PICTURE.top - 16 - pressed, BLUE if pressed else GREY
                )
                + 4
            )
        rule, *parts, tip = SHEETS[tab]
        plate(ui, WORDS, self.hue)
        write(ui, rule, WORDS.x + 7, WORDS.top - 15, GOLD.bright, face=BOLD)
        for number, words in enumerate(parts):
            box = Box(WORDS.x + 7, WORDS.top - 62 - 44 * number, WORDS.width - 12, 42)
            paragraph(ui, words, box, align="left")
        does = {"confirm": "FLY THE TRAINING"} if self.go else {}
        footer(ui, tip, {"right": "NEXT", **does, "back": "BACK"})
