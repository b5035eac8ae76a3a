"""The bar under the cards: three lines on whatever is chosen."""

from typing import NamedTuple

from components import Catalogue, Family, Hull, Scrap, Shop, Upgrade, Upgrades
from components.shop import BUY, LEAVE, REPAIR, REROLL, SELL
from game.interface.flight.loadout import bonuses_of, card_text, draw_pips, family_of, hue_of
from game.interface.shop.cards import completes_set, offered_text
from game.interface.widgets import (
    Box,
    Ui,
    caption,
    face_to_fit,
    fill,
    plate,
    prompts,
    width_of,
    write,
)
from game.interface.widgets.theme import GOLD, PINK, PLAIN, WHITE
from resources.font import LARGE, SMALL
from systems import family_count, stats, the, upgrade_level
from systems.raid.shop import prices

BAR = Box(3, 26, 314, 31)


class Details(NamedTuple):
    verb: str
    """What confirm would do."""
    headline: str
    more: str = ""
    upgrade: Upgrade | None = None


def details_of(choice: int, large_text: bool = False) -> Details:
    if choice == LEAVE:
        return Details("LAUNCH", "Fly on.", f"You keep your {the(Scrap).amount} scrap.")
    if choice == REROLL:
        return Details("REROLL", "Four other offers.", "Each reroll in a shop costs more.")
    if choice == REPAIR:
        hull = f"Your hull is {the(Hull).points} of {stats().hull}."
        return Details("REPAIR" * (the(Hull).points < stats().hull), "Mend one hit.", hull)
    rows = the(Catalogue).upgrades
    if choice >= SELL:
        upgrade = rows[the(Upgrades).names[choice - SELL]]
        level = upgrade_level(upgrade.name)
        more = f"{caption(upgrade.name)} {level}: {card_text(upgrade, level)}"
        return Details(f"SELL +{prices.sale_value(upgrade.name)}", upgrade.line, more, upgrade)
    if not (name := the(Shop).offers[choice - BUY]):
        return Details("", "Sold.", "A reroll fills the shelf again.")
    # A card may have room only for the small face.
    headline = offered_text(name) if large_text else rows[name].line
    return Details("BUY", headline, _other_level(rows[name]), rows[name])


def _other_level(upgrade: Upgrade) -> str:
    """The level after the one on offer; or if that is the last, the one that the ship has."""
    offered = upgrade_level(upgrade.name) + 1
    if not prices.has_room_for(upgrade.name):
        return "Every slot is taken: sell an upgrade first."
    if offered < min(upgrade.levels, len(upgrade.cards)):
        return f"Then level {offered + 1}: {card_text(upgrade, offered + 1)}"
    return f"You have: {card_text(upgrade, offered - 1)}" if offered > 1 else ""


def _shortfall(choice: int) -> int:
    """The scrap that the ship lacks for an offer."""
    name = the(Shop).offers[choice - BUY] if BUY <= choice < SELL else ""
    return max(0, prices.price_of(name) - the(Scrap).amount) if name else 0


def draw_details(ui: Ui, choice: int, prompt: bool) -> None:
    verb, headline, more, upgrade = details_of(choice, ui.options.large_text)
    family = family_of(upgrade) if upgrade else None
    plate(ui, BAR, hue_of(family), "chosen")
    fill(ui, BAR.inset(2), hue_of(family).deep)
    if ui.reporter.notices:
        return
    inside = BAR.inset(4, 3)
    face = face_to_fit(ui, headline, inside.width, LARGE, SMALL)
    write(ui, headline, inside.x, inside.top - 7, WHITE, face=face, room=inside.width)
    right = inside.right
    if short := _shortfall(choice):
        right -= write(ui, f"{short} SHORT", right, inside.y + 9, PINK.bright, "right", SMALL) + 3
    elif prompt and (verb or ui.device != "mouse"):
        does = {"confirm": verb} if verb else {"down": "TO LAUNCH"}
        right = prompts(ui, does, right, inside.y + 6, "right") - 3
    write(ui, more, inside.x, inside.y + 9, PLAIN, face=SMALL, room=right - inside.x)
    if upgrade and family:
        _set_line(ui, upgrade, family, inside)


def _set_line(ui: Ui, upgrade: Upgrade, family: Family, box: Box) -> None:
    """The set that it would complete, or else the next, or else the last."""
    count, hue, bonuses = family_count(family.name), hue_of(family), bonuses_of(family)
    if not bonuses:
        return
    _, size, bonus = next((each for each in bonuses if each.size > count), bonuses[-1])
    completes = completes_set(upgrade)
    ui.hud.sprite(family.icon, box.x + 3, box.y + 2, tint=hue.bright)
    x = box.x + 11 + draw_pips(ui, box.x + 9, box.y, count, size, hue, 4)
    state = "Completes" if completes else "You have" if count >= size else f"Set of {size},"
    text = f"{state} {caption(bonus.name)}: {bonus.line}"
    if width_of(ui, text, SMALL) > box.right - x:
        text = f"{'Completes' if completes else 'Set of'} {size}: {bonus.line}"
    write(
        ui, text, x, box.y, GOLD.bright if completes else hue.pale, face=SMALL, room=box.right - x
    )
