"""A seat's card: who has it, their ship in their colour, and their two buttons."""

from functools import lru_cache
from math import sin

from PIL import Image, ImageOps

from components import ShipKind
from components.party import seat_name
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
from game.interface.widgets.silhouettes import NORTH, portrait
from game.interface.widgets.theme import GOLD, GREY, WHITE
from resources.font import BOLD, SMALL
from resources.liveries import NAMES, emblem, in_livery, livery, recolored
from resources.pictures import Picture, built_in, outlined

WINDOW_HEIGHT, ROW = 64, 14
SHORT_NAMES = {
    **{"comma": ",", "period": ".", "slash": "/", "semicolon": ";", "apostrophe": "'"},
    **{
        "minus": "-",
        "equal": "=",
        "colon": ":",
        "exclamation": "!",
        "lshift": "LSH",
        "rshift": "RSH",
    },
    **{"bracketleft": "[", "bracketright": "]", "backslash": "\\", "grave": "`", "less": "<"},
    **{"stickleft": "LEFT", "stickright": "RIGHT", "pageup": "PGUP", "pagedown": "PGDN"},
}
LONGEST_NAME = 5


def hue_of(entrant: Entrant) -> Hue:
    return livery(entrant.color)


def name_of_seat(entrant: Entrant, number: int) -> str:
    return seat_name(number, bool(entrant.pilot))


def short_name(control: str, pad: Pad | None) -> str:
    device, _, name = control.partition(":")
    if device == "mouse":
        return f"{name[0].upper()}MB"
    return SHORT_NAMES.get(name) or name_of(control, pad).replace(" ", "")[:LONGEST_NAME]


def portrait_of(ui: Ui, kind: ShipKind, color: int) -> tuple[Picture, int]:
    """In a seat's colour, with the scale to draw it at."""
    picture, scale = portrait(ui, kind, 48)
    return recolored(picture, color), scale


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
    bob = ui.bob(phase=number)
    ui.hud.glow(window.middle_x, window.middle_y + 5, 30, hue.mid, 0.5)
    if scale == 1:
        _draw_portrait(ui, _shrunk(picture, window.width - 4), window, slid, 6 + bob)
    else:
        ui.hud.picture(picture, window.middle_x, window.middle_y + 6 + bob, scale)
    sprite = ui.frame.art[kind.sprite]
    turned = sum(side for side, key in zip((1, -1), entrant.buttons, strict=True) if key in held)
    heading = NORTH + turned
    flown = in_livery(sprite[heading % len(sprite)], number, entrant.color, heading)
    ui.hud.picture(flown, window.right - 11, window.y + 10)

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
    ship = _shrunk(built_in("portrait_dart")[0], window.width - 4).silhouette
    ui.hud.picture(ship, window.middle_x, window.middle_y + 6, tint=hue.mid, alpha=0.8)
    if not inviting:
        return
    words = "Now your right key" if left else "Press your left key"
    paragraph(ui, words, Box(box.x + 8, box.y + 3, box.width - 16, 26), WHITE)
    width, bob = key_width(ui, left or "?"), round(1 + sin(ui.time * 5))
    x, y = box.middle_x - (width + 17) // 2, window.y + 4
    key_cap(ui, left or "?", x, y + bob * (not left), GOLD)
    key_cap(ui, "?", x + width + 6, y + bob * bool(left), GOLD if left else GREY)


def _window(card: Box) -> Box:
    return Box(card.x + 2, card.top - 17 - WINDOW_HEIGHT, card.width - 4, WINDOW_HEIGHT)


def _device_of(entrant: Entrant) -> str:
    device = entrant.buttons[0].partition(":")[0]
    return {"key": "KEYS", "mouse": "MOUSE"}.get(device, "PAD")


def _draw_portrait(ui: Ui, picture: Picture, window: Box, left: int, up: int) -> None:
    ui.hud.picture(_cut(picture, window.width - 2, left), window.middle_x, window.middle_y + up)


@lru_cache(maxsize=64)
def _shrunk(portrait: Picture, width: int) -> Picture:
    """In its own colours, so that it stays crisp."""
    whole = portrait.image.crop(portrait.image.getbbox())
    small = ImageOps.contain(whole, (width - 2, WINDOW_HEIGHT - 16), Image.Resampling.BOX)
    colors = whole.convert("RGB").quantize(32)
    image = small.convert("RGB").quantize(palette=colors, dither=Image.Dither.NONE).convert("RGBA")
    image.putalpha(small.getchannel("A").point(lambda alpha: 255 * (alpha > 110)))
    return Picture(outlined(image))


@lru_cache(maxsize=64)
def _cut(picture: Picture, width: int, left: int) -> Picture:
    """What a window shows of a picture that is so far to the left of its middle."""
    x = (picture.image.width - width) // 2 + left
    return Picture(picture.image.crop((x, 0, x + width, picture.image.height)))
