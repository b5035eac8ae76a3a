"""Draws the open shop. What is chosen is named by its `Input.choice`."""

from components import Catalogue, Hull, Scrap, Shop, Upgrade, Upgrades
from components.shop import BUY, LEAVE, REPAIR, REROLL, SELL, SLOTS
from game.interface.flight.loadout import draw_pips, families_owned, family_of, hue_of
from game.interface.shop.cards import draw_card, draw_price, draw_sold, face_for
from game.interface.shop.details import draw_details
from game.interface.shop.keeper import Keeper
from game.interface.widgets import Box, Item, Ui, button, fill, halo, plate, write
from game.interface.widgets.plates import blit
from game.interface.widgets.theme import BLACK, BLUE, DIM, GOLD, GREY, PLAIN, SCREEN, WHITE
from resources.font import BOLD, LARGE, SMALL
from systems import family_count, stats, the, upgrade_level
from systems.raid.shop import prices

CARD, CARD_PITCH = Box(57, 61, 63, 100), 65
SERVICES = {REROLL: Box(3, 82, 50, 19), REPAIR: Box(3, 61, 50, 19)}
PURSE = Box(268, 166, 49, 12)
SHIP_BAR = Box(0, 0, SCREEN.width, 23)
SLOT, SLOT_PITCH = Box(40, 2, 17, 19), 19
SETS_X, SETS_ACROSS, SETS_PITCH = 198, 4, 16
LAUNCH = Box(262, 3, 56, 17)


def places() -> dict[int, Box]:
    """Where each choice stands, in the order in which RIGHT goes through them."""
    owned = len(the(Upgrades).names)
    # A mod or a practice run may give more upgrades than there are slots.
    pitch = SLOT_PITCH * (SLOTS - 1) / (max(owned, SLOTS) - 1)
    cards = {BUY + n: CARD.moved(n * CARD_PITCH) for n in range(len(the(Shop).offers))}
    slots = {SELL + n: SLOT.moved(round(n * pitch)) for n in range(owned)}
    return SERVICES | cards | {LEAVE: LAUNCH} | slots


def draw_shop(ui: Ui, keeper: Keeper, chosen: int, prompt: bool, dealt_at: float = 0.0) -> None:
    """The cards slide in from `dealt_at`, on the screen's clock."""
    fill(ui, SCREEN)
    if not ui.options.high_contrast:
        blit(ui, ui.frame.art["shop_wall"][0], SCREEN)
    keeper.draw(ui)
    plate(ui, PURSE, GOLD)
    ui.hud.sprite("scrap", PURSE.x + 7, PURSE.middle_y - 1)
    amount = f"{min(the(Scrap).amount, 99_999)}"
    write(ui, amount, PURSE.right - 3, PURSE.y + 2, GOLD.bright, "right", BOLD)
    _service(ui, REROLL, "REROLL", prices.reroll_price(), prices.can_reroll(), chosen)
    _service(ui, REPAIR, "REPAIR", prices.repair_price(), prices.can_repair(), chosen)

    offers, boxes, rows = the(Shop).offers, places(), the(Catalogue).upgrades
    face = face_for(ui, offers)
    for choice, name in sorted(enumerate(offers, BUY), key=lambda offer: offer[0] == chosen):
        box = boxes[choice].moved(y=-ui.slide(10, dealt_at + (choice - BUY) * 0.04))
        if name:
            draw_card(ui, rows[name], box, choice == chosen, face)
        else:
            draw_sold(ui, box, choice == chosen)
    draw_details(ui, chosen, prompt)

    plate(ui, SHIP_BAR.inset(-2, 0), GREY, "raised")
    _hull(ui)
    for empty in range(len(the(Upgrades).names), SLOTS):
        plate(ui, SLOT.moved(empty * SLOT_PITCH), GREY)
    for choice, name in enumerate(the(Upgrades).names, SELL):
        _slot(ui, rows[name], boxes[choice], choice == chosen)
    _sets(ui)
    button(ui, LAUNCH, Item("LAUNCH"), chosen == LEAVE)


def _service(ui: Ui, choice: int, label: str, price: int, allowed: bool, chosen: int) -> None:
    box, here = SERVICES[choice], choice == chosen
    if here:
        halo(ui, box)
    plate(ui, box, BLUE if here else GREY, "lit" if here else "raised")
    color = BLACK if here else PLAIN if allowed else DIM
    write(ui, label, box.middle_x + 1, box.top - 7, color, "center", SMALL, outline=not here)
    ui.hud.sprite(f"shop_{label.lower()}", box.x + 7, box.y + 5)
    draw_price(ui, Box(box.x + 14, box.y + 1, 35, 9), price, allowed)


def _hull(ui: Ui) -> None:
    write(ui, "HULL", 4, 14, DIM, face=SMALL)
    ui.hud.sprite("hull_icon", 7, 6)
    hull = f"{min(the(Hull).points, 99)}/{min(stats().hull, 99)}"
    write(ui, hull, 13, 3, WHITE, face=LARGE if len(hull) < 5 else SMALL)


def _slot(ui: Ui, upgrade: Upgrade, box: Box, chosen: bool) -> None:
    hue = hue_of(family_of(upgrade))
    if chosen:
        halo(ui, box, hue)
        fill(ui, box.inset(-2), WHITE)
    plate(ui, box, hue, "chosen")
    fill(ui, box.inset(1), hue.deep)
    ui.hud.sprite(upgrade.icon, box.middle_x, box.top - 8)
    draw_pips(ui, box.x + 3, box.y + 2, upgrade_level(upgrade.name), min(upgrade.levels, 3), hue)


def _sets(ui: Ui) -> None:
    """How many the ship has of each family. One that gives a bonus is gold."""
    for number, family in enumerate(families_owned()[: 2 * SETS_ACROSS]):
        column, row = divmod(number, 2)
        x, y, hue = SETS_X + column * SETS_PITCH, 16 - row * 10, hue_of(family)
        active = any(upgrade_level(bonus.name) for bonus in family.bonuses)
        ui.hud.sprite(family.icon, x, y, tint=hue.bright)
        count = str(min(9, family_count(family.name)))
        write(ui, count, x + 5, y - 3, GOLD.bright if active else PLAIN, face=LARGE)
