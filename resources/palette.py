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
ICE = (200, 246, 255)
HOT_PINK = (255, 62, 122)
AMBER = (224, 154, 32)

# The colour code. In flight, each of these means one thing, and the sky and the rock are dimmer.
YOURS = CYAN
"""With white: the ship, its shots and its aim. Their shapes are long and pointed."""
HURTS = HOT_PINK
"""Bugs, spit and their warnings. They are round, with a dark outline and a bright core."""
PAYS = YELLOW
"""Points, crates and generators. Their sign is a diamond."""
PODS = LIME
"""Pods, and a boss's weak points. They are eggs with a slit."""

# Shades for painting, from dark to light.
HURTS_SHADES = ((92, 12, 56), (160, 20, 76), (216, 34, 98), HOT_PINK, PINK, (255, 232, 242))
PODS_SHADES = ((10, 62, 44), MOSS, GREEN, LIME, (240, 255, 208))
CHITIN_SHADES = ((60, 14, 60), (116, 22, 90), (178, 32, 112), (232, 80, 148), PINK)
BONE_SHADES = ((108, 60, 96), (172, 118, 140), (222, 178, 180), (250, 226, 212))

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
    "i": ICE,
    "Y": AMBER,
    "F": PODS_SHADES[0],
    "L": PODS_SHADES[-1],
    **dict(zip("fEehmH", HURTS_SHADES, strict=True)),
    **dict(zip("VvUum", CHITIN_SHADES, strict=True)),
    **dict(zip("NnTt", BONE_SHADES, strict=True)),
}

STREAKS = (CYAN, BLUE, VIOLET, PINK, GREEN, ORANGE)
