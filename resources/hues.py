"""A colour in five shades, as the menus and a Party's ships use it."""

from typing import NamedTuple

from components import Color


class Hue(NamedTuple):
    deep: Color
    dark: Color
    mid: Color
    bright: Color
    pale: Color


def parse_hue(shades: str) -> Hue:
    """From five colours in hex, the darkest first."""
    return Hue(*((red, green, blue) for red, green, blue in map(bytes.fromhex, shades.split())))
