"""The game's colours, and the letter for each in a sprite drawn as text."""

from components import Color

INK = (10, 8, 20)
WHITE = (255, 241, 232)
SILVER = (194, 195, 210)
STEEL = (110, 116, 145)
SLATE = (52, 56, 84)
CYAN = (100, 220, 255)
BLUE = (50, 120, 240)
NAVY = (32, 56, 140)
LIME = (170, 255, 110)
GREEN = (40, 190, 80)
MOSS = (18, 108, 62)
YELLOW = (255, 226, 80)
ORANGE = (255, 150, 40)
RUST = (160, 78, 40)
RED = (240, 56, 80)
WINE = (130, 24, 56)
PINK = (255, 140, 190)
VIOLET = (165, 90, 220)
PLUM = (84, 40, 120)

LETTERS: dict[str, Color] = {
    "k": INK,
    "w": WHITE,
    "s": SILVER,
    "S": STEEL,
    "d": SLATE,
    "c": CYAN,
    "b": BLUE,
    "B": NAVY,
    "l": LIME,
    "g": GREEN,
    "G": MOSS,
    "y": YELLOW,
    "o": ORANGE,
    "O": RUST,
    "r": RED,
    "R": WINE,
    "m": PINK,
    "p": VIOLET,
    "P": PLUM,
}

STREAKS = (CYAN, BLUE, VIOLET, PINK, GREEN, ORANGE)
