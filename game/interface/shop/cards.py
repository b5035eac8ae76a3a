"""An offer's card: its family, picture, name, numbers, level and price."""

from components import Catalogue, Color, Upgrade
from game.interface.flight.loadout import bonuses_of, card_text, family_of, hue_of
from game.interface.shop.icons import enlarged
from game.interface.widgets import (
    Box,
    Hue,
    Ui,
    caption,
    face_to_fit,
    fill,
    halo,
    plate,
    write,
)
from game.interface.widgets.text import at_most, lines_of
from game.interface.widgets.theme import BLACK, DIM, GOLD, GREY, PLAIN, WHITE
from resources.font import BOLD, LARGE, SMALL, Face
from systems import family_count, the, upgrade_level
from systems.raid.shop import prices

LIFT = 3
TITLE_HEIGHT, PICTURE_HEIGHT, NAME_HEIGHT, FOOT_HEIGHT = 10, 39, 10, 13
TEXT_WIDTH = 59
PITCHES = {LARGE: 9, SMALL: 7}
MOST_LINES = {LARGE: 3, SMALL: 4}
MOST_CHEVRONS = 3


def offered_text(name: str) -> str:
    return card_text(the(Catalogue).upgrades[name], upgrade_level(name) + 1)


def face_for(ui: Ui, offers: list[str]) -> Face:
    """All of the cards share one: the larger, if each has room for it."""
    texts = [offered_text(name) for name in offers if name]
    words = [word for text in texts for word in text.split()]
    fits = all(len(lines_of(ui, text, TEXT_WIDTH, LARGE)) <= MOST_LINES[LARGE] for text in texts)
    return LARGE if fits and all(LARGE.width(word) <= TEXT_WIDTH for word in words) else SMALL


def completes_set(upgrade: Upgrade) -> bool:
    family, count = family_of(upgrade), family_count(upgrade.family) + 1
    sizes = [each.size for each in bonuses_of(family)] if family else []
    return count in sizes and not upgrade_level(upgrade.name)


def draw_sold(ui: Ui, box: Box, chosen: bool) -> None:
    plate(ui, box, GREY, "chosen" if chosen else "panel")
    write(ui, "SOLD", box.middle_x, box.middle_y - 3, WHITE if chosen else DIM, "center", BOLD)


def draw_frame(ui: Ui, box: Box, hue: Hue, chosen: bool) -> tuple[Box, Box]:
    """An empty card. Returns where it stands, and the strip for its title."""
    if chosen:
        box = box.moved(y=LIFT)
        halo(ui, box, hue)
        fill(ui, box.inset(-2, 0), WHITE)
        fill(ui, box.inset(0, -2), WHITE)
        fill(ui, box.inset(-1), WHITE)
    plate(ui, box, hue, "chosen")
    fill(ui, box.inset(1), hue.deep)
    title = Box(box.x + 1, box.top - TITLE_HEIGHT, box.width - 2, TITLE_HEIGHT - 1)
    fill(ui, title, hue.mid)
    return box, title


def draw_card(ui: Ui, upgrade: Upgrade, box: Box, chosen: bool, face: Face) -> None:
    family, level = family_of(upgrade), upgrade_level(upgrade.name)
    hue = hue_of(family)
    box, title = draw_frame(ui, box, hue, chosen)
    words = caption(family.name) if family else "SALVAGE"
    x = title.middle_x + 5 * bool(family)
    width = write(ui, words, x, title.y + 2, WHITE, "center", SMALL, 48)
    if family:
        ui.hud.sprite(family.icon, x - width // 2 - 7, title.y + 4)

    picture = Box(box.x + 3, title.y - PICTURE_HEIGHT, box.width - 6, PICTURE_HEIGHT)
    draw_picture(ui, upgrade.icon, picture, hue, chosen)
    _ribbon(ui, upgrade, picture)
    y = picture.y - NAME_HEIGHT + 2
    name = caption(upgrade.name)
    name_face = face_to_fit(ui, name, TEXT_WIDTH, LARGE, SMALL)
    write(ui, name, box.middle_x, y, hue.bright, "center", name_face, TEXT_WIDTH)
    text = Box(box.x + 2, box.y + FOOT_HEIGHT, TEXT_WIDTH, y - 2 - box.y - FOOT_HEIGHT)
    color = WHITE if chosen else PLAIN
    draw_words(ui, offered_text(upgrade.name), text, face, color, MOST_LINES[face])
    draw_levels(ui, box, level, min(upgrade.levels, MOST_CHEVRONS), hue)
    tag = Box(box.right - 37, box.y + 2, 35, 10)
    if prices.has_room_for(upgrade.name):
        draw_price(ui, tag, prices.price_of(upgrade.name), prices.can_buy(upgrade.name))
    else:
        write(ui, "NO SLOT", tag.right - 1, tag.y + 2, DIM, "right", SMALL)


def draw_levels(ui: Ui, card: Box, level: int, levels: int, hue: Hue) -> None:
    """A chevron for each, with the next in white."""
    pitch = 6 if levels <= MOST_CHEVRONS else 5
    for number in range(levels):
        tint = hue.bright if number < level else WHITE if number == level else hue.dark
        ui.hud.sprite("level_chevron", card.x + 6 + number * pitch, card.y + 7, tint=tint)


def draw_price(ui: Ui, box: Box, price: int, can_pay: bool, coin: str = "scrap") -> None:
    """Dark on gold if the ship can pay it, and otherwise grey."""
    plate(ui, box, GOLD if can_pay else GREY, "lit" if can_pay else "raised")
    color, y = BLACK if can_pay else DIM, box.y + (box.height - 7) // 2
    words, x = (str(price), box.middle_x + 4) if price else ("FREE", box.middle_x + 1)
    if price:
        ui.hud.sprite(coin, box.x + 6, y + 3, alpha=1 if can_pay else 0.45)
    face = BOLD if can_pay and price < 100 else LARGE
    write(ui, words, x, y, color, "center", face, box.width - 7, outline=False)


def draw_picture(ui: Ui, icon: str, box: Box, hue: Hue, chosen: bool) -> None:
    time = ui.time if chosen else 0.0
    if not ui.options.high_contrast:
        tint = hue.bright if chosen else hue.mid
        ui.hud.sprite("shop_rays", box.middle_x, box.middle_y, int(time * 6), tint=tint, alpha=0.7)
    bob = (0, 1, 0, -1)[int(time * 3) % 4]
    ui.hud.picture(enlarged(ui.frame.art[icon][0]), box.middle_x, box.middle_y + bob)


def _ribbon(ui: Ui, upgrade: Upgrade, box: Box) -> None:
    level = upgrade_level(upgrade.name)
    if ribbon := "SET" if completes_set(upgrade) else f"LV {level + 1}" if level else "":
        tag = Box(box.x - 1, box.top - 9, SMALL.width(ribbon) + 4, 8)
        fill(ui, tag, WHITE if level else GOLD.bright)
        write(ui, ribbon, tag.x + 2, tag.y + 1, BLACK, face=SMALL, outline=False)


def draw_words(ui: Ui, text: str, box: Box, face: Face, color: Color, most: int) -> None:
    """In at most so many lines."""
    lines = lines_of(ui, text, box.width, face)
    lines = at_most(lines, most)
    y = box.middle_y + ((len(lines) - 1) * PITCHES[face] - face.cap_height) // 2 + 1
    for number, line in enumerate(lines):
        at = y - number * PITCHES[face]
        write(ui, line, box.middle_x, at, color, "center", face, box.width, outline=False)
