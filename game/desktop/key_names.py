"""What a key is called in a binding, whatever the layout and the lock keys.

A key is named for the Latin letter or the sign that it types. Where it types neither, as on a
Russian layout, it has the name of the key in its place on a US keyboard.
"""

from typing import NamedTuple

from pyglet.window import key

from game.input.bindings import CONTROLS


class Key(NamedTuple):
    code: object
    """The same for a key's press and its release."""
    symbol: int | None
    """pyglet's, for what it types on this layout."""
    place: str | None = None
    """Its name on a US keyboard, if it is one of the typing keys or on the number pad."""


def places(rows: dict[int, str]) -> dict[int, str]:
    """Names by code, from rows of names by the code of the first. A dash skips a code."""
    return {
        code: name
        for first, names in rows.items()
        for code, name in enumerate(names.split(), first)
        if name != "-"
    }


PC_PLACES = places(
    {
        2: "1 2 3 4 5 6 7 8 9 0 minus equal",
        16: "q w e r t y u i o p bracketleft bracketright",
        30: "a s d f g h j k l semicolon apostrophe grave",
        43: "backslash z x c v b n m comma period slash",
        71: "num_7 num_8 num_9 - num_4 num_5 num_6 - num_1 num_2 num_3 num_0 num_decimal",
        86: "less",
    }
)
"""By scan code, which Windows and Linux share."""

MOVED_SIGNS = {
    "q": ("slash", "semicolon"),
    "w": ("apostrophe",),
    "slash": ("period",),
    "apostrophe": ("comma",),
    "grave": ("semicolon",),
    "bracketleft": ("bracketright",),
    "bracketright": ("bracketleft",),
}
"""Signs that the Russian, Greek and Hebrew layouts have in these places. Such a key keeps the name
of its place."""
RENAMED = {"return": "enter", "num_enter": "enter", "quoteleft": "grave"}


def name_of_key(pressed: Key) -> str | None:
    typed = key.symbol_string(pressed.symbol).lower().lstrip("_") if pressed.symbol else None
    typed, place = RENAMED.get(typed or "", typed), pressed.place
    if place is None:
        return typed
    # A French layout types digits only with Shift, and a number pad only with Num Lock.
    is_number = place.isdigit() or place.startswith("num_")
    if is_number or typed not in CONTROLS["key"] or typed in MOVED_SIGNS.get(place, ()):
        return place
    return typed
