"""The Scrapper, who keeps the shop, and what it says."""

from components import Hive, Hull, Progress, Scrap, Stage, Upgrades
from game.interface.widgets import Ui, write
from game.interface.widgets.theme import GOLD, ORANGE
from resources.font import BOLD, LARGE
from systems import stats, the

LINES = {
    "welcome": (
        "No refunds. No brakes.",
        "Still in one piece? Pity.",
        "All of it fell off a ship.",
        "Don't park. Oh. You can't.",
        "Barely used. One owner each.",
        "I'm no bug. I'm a business.",
        "The last pilot left me plenty.",
    ),
    "unarmed": ("Scrap buys upgrades. Pick one.",),
    "boss": ("That was my landlord. Thanks!", "I heard the bang from here."),
    "battered": ("You're leaking on my floor.", "I'll have that hull soon enough."),
    "coupon": ("A coupon. How I hate those.",),
    "bought": ("Sold! Mind the sharp end.", "Lovely. Shiny. Mine.", "It hardly ever explodes."),
    "set": ("A matching set! Such taste.", "Oh, those two get along."),
    "sold": ("Half price. I have overheads.", "I'll wipe it down for the next."),
    "rerolled": ("Let me look in the back.", "Fussy, for a flying wreck.", "Fresh off the rocks."),
    "repaired": ("Spit and tape. Good as new.", "Try going round the walls."),
    "poor": ("Go and shoot something.", "No scrap, no sale."),
    "full": ("No room. Sell me something.",),
    "whole": ("Not a dent on it. Boring.",),
    "gone": ("You just bought that.",),
}
LAUGHS_AT = ("bought", "set", "sold", "repaired")
STARING, GLANCING, BLINKING, LAUGHING = range(4)
"""The frames of its sprite."""
LAUGH_TIME = 0.9
REWARD_TIME = 2.5
X, Y = 28, 132
NAME_X, LINE_X, LINE_Y, LINE_WIDTH = 5, 70, 169, 190


def _greeting() -> str:
    if the(Scrap).coupons:
        return "coupon"
    if the(Stage).job == "boss":
        return "boss"
    if not the(Upgrades).names:
        return "unarmed"
    return "battered" if the(Hull).points == 1 < stats().hull else "welcome"


class Keeper:
    def __init__(self) -> None:
        self.say(_greeting(), 0.0)
        self.reward = the(Hive).chamber.reward
        """It is announced before the first line."""

    def say(self, topic: str, time: float) -> None:
        """The run's tick picks the line, so that it changes with each stage and each trade."""
        lines, self.reward = LINES[topic], None
        self.line = lines[the(Progress).ticks % len(lines)]
        self.laughs_until = time + LAUGH_TIME if topic in LAUGHS_AT else 0.0

    def draw(self, ui: Ui) -> None:
        time = ui.time
        if 0 < time < self.laughs_until:
            frame = (LAUGHING, STARING)[int(time * 5) % 2]
        else:
            frame = BLINKING if time % 3.7 > 3.55 else GLANCING if time % 5 > 2.5 else STARING
        ui.hud.sprite("shop_keeper", X, Y, frame)
        write(ui, "SCRAPPER", NAME_X, LINE_Y, ORANGE.bright, face=BOLD)
        if self.reward and ui.screen.age < REWARD_TIME:
            words, color = f"REWARD: {self.reward.label.upper()}", GOLD.bright
        else:
            words, color = f'"{self.line}"', ORANGE.pale
        write(ui, words, LINE_X, LINE_Y, color, face=LARGE, room=LINE_WIDTH)
