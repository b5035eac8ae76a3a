"""A seat's card: who has it, their ship in their colour, and their two buttons."""

from functools import lru_cache
from math import sin

from components import ShipKind
from game.input.bindings import name_of
from game.input.pad import Pad
from game.input.seating import Entrant
from game.interface.widgets import (
    Box,
    Hue,
    Ui,
    baseline,
    caption,
    halo,
    key_cap,
    key_width,
    paragraph,
    plate,
    width_of,
    write,
)
from game.interface.widgets.plates import blueprint
from game.interface.widgets.theme import GOLD, GREY, WHITE
from resources.font import BOLD, SMALL
from resources.liveries import NAMES, emblem, in_livery, livery, recolored
from resources.pictures import Picture, built_in, has_sprite

WINDOW_HEIGHT, ROW = 64, 14
SHORT_NAMES = {
    **{"comma": ",", "period": ".", "slash": "/", "semicolon": ";", "apostrophe": "'"},
    **{"minus": "-", "equal": "=", "colon": ":", "exclamation": "!"},
    **{"bracketleft": "[", "bracketright": "]", "backslash": "\\", "grave": "`", "less": "<"},
    **{"stickleft": "LEFT", "stickright": "RIGHT", "pageup": "PGUP", "pagedown": "PGDN"},
}
LONGEST_NAME = 5


def hue_of(entrant: Entrant) -> Hue:
    return Hue(*livery(entrant.color))


def name_of_seat(entrant: Entrant, number: int) -> str:
    return f"{'PILOT' if entrant.pilot else 'PLAYER'} {number}"


def short_name(control: str, pad: Pad | None) -> str:
    device, _, name = control.partition(":")
    if device == "mouse":
        return f"{name[0].upper()}MB"
    return SHORT_NAMES.get(name) or name_of(control, pad).replace(" ", "")[:LONGEST_NAME]


def portrait_of(ui: Ui, kind: ShipKind, color: int) -> tuple[Picture, int]:
    """With the scale to draw it at. A mod's ship may have only its sprite."""
    name, art = f"portrait_{kind.name}", ui.frame.art
    painted = name in art or has_sprite(name)
    picture = art[name if painted else kind.sprite][0]
    return recolored(picture, color), 1 if painted else max(1, 48 // picture.longest_side)


def button_rows(box: Box) -> tuple[Box, Box]:
    """Where a card says what its left and its right change."""
    lower = Box(box.x + 3, box.y + 3, box.width - 6, ROW - 1)
    return lower.moved(y=ROW), lower


def draw_seat(
    ui: Ui, box: Box, entrant: Entrant, number: int, kind: ShipKind, held: set[str], slid: int
) -> None:
    """`held` are its buttons that are down, and `slid` how far its ship has yet to fly in."""
    hue = hue_of(entrant)
    plate(ui, box, hue, "chosen")
    ui.hud.picture(emblem(number, entrant.color), box.x + 9, box.top - 9)
    who = caption(entrant.pilot) or _device_of(entrant)
    write(ui, who, box.x + 19, box.top - 12, hue.pale, face=BOLD, room=box.width - 21)

    window = _window(box)
    blueprint(ui, window, hue)
    picture, scale = portrait_of(ui, kind, entrant.color)
    bob = round(1.4 * sin(ui.time * 1.7 + number))
    if scale == 1:
        picture, bob = _nose(picture, window.width - 2, window.height - 2, slid, bob), 0
    ui.hud.picture(picture, window.middle_x, window.middle_y + bob - 0.5, scale)
    sprite = ui.frame.art[kind.sprite]
    turned = sum(side for side, key in zip((1, -1), entrant.buttons, strict=True) if key in held)
    flown = in_livery(sprite[(2 + turned) % len(sprite)], number, entrant.color, 2 + turned)
    inset = Box(window.right - 23, window.y, 23, 23)
    plate(ui, inset, hue)
    ui.hud.picture(flown, inset.middle_x, inset.middle_y)

    if entrant.lacks_pad:
        paragraph(ui, "Press its pad", Box(box.x + 3, box.y + 3, box.width - 6, 26), GOLD.bright)
        return
    values = caption((entrant.pilot and "pilot") or NAMES[entrant.color]), caption(kind.name)
    for row, control, value in zip(button_rows(box), entrant.buttons, values, strict=True):
        left = row.x + 2
        if control:
            down = control in held
            name = short_name(control, entrant.pad)
            left += key_cap(ui, name, row.x + 1, row.y + 1 - down, hue if down else GREY) + 2
        face = ui.hud.face if width_of(ui, value) <= row.right - left else SMALL
        x, room = (left + row.right) // 2, row.right - left + 2
        write(ui, value, x, baseline(row, face), WHITE, "center", face, room)


def draw_free_seat(ui: Ui, box: Box, number: int, is_next: bool, left: str) -> None:
    """`left` names the first of a newcomer's two buttons, once it has been pressed."""
    inviting, window = is_next or bool(left), _window(box)
    hue = GOLD if inviting else GREY
    if inviting:
        halo(ui, box, hue)
    plate(ui, box, hue, "chosen" if left else "panel")
    ui.hud.picture(emblem(number, 0).silhouette, box.x + 9, box.top - 9, tint=hue.mid)
    write(ui, "JOIN" if inviting else "FREE", box.x + 19, box.top - 12, hue.bright, face=BOLD)
    blueprint(ui, window, hue)
    ship = _nose(built_in("portrait_dart")[0], window.width - 2, window.height - 2, 0, 0)
    ui.hud.picture(ship.silhouette, window.middle_x, window.middle_y - 0.5, tint=hue.deep)
    if not inviting:
        return
    words = "Now your right" if left else "Press your left"
    paragraph(ui, words, Box(box.x + 8, box.y + 3, box.width - 16, 26), WHITE)
    width, bob = key_width(ui, left or "?"), round(1 + sin(ui.time * 5))
    x, y = box.middle_x - (width + 17) // 2, window.middle_y - 5
    key_cap(ui, left or "?", x, y + bob * (not left), GOLD)
    key_cap(ui, "?", x + width + 6, y + bob * bool(left), GOLD if left else GREY)


def _window(card: Box) -> Box:
    return Box(card.x + 2, card.top - 17 - WINDOW_HEIGHT, card.width - 4, WINDOW_HEIGHT)


def _device_of(entrant: Entrant) -> str:
    device = entrant.buttons[0].partition(":")[0]
    return {"key": "KEYS", "mouse": "MOUSE"}.get(device, "PAD")


@lru_cache(maxsize=64)
def _nose(portrait: Picture, width: int, height: int, slid: int, up: int) -> Picture:
    """As much of a portrait as fits a window, from its front."""
    left, top, right, bottom = portrait.image.getbbox() or (0, 0, 1, 1)
    x = max((left + right - width) // 2, min(right - width + 2, left + 26)) + slid
    y = (top + bottom - height) // 2 + 3 + up
    return Picture(portrait.image.crop((x, y, x + width, y + height)))
