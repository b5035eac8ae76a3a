"""The ship's hull, upgrades and sets, for screens that take the HUD away."""

from collections.abc import Sequence
from functools import lru_cache
from typing import NamedTuple

from components import SET_SIZES, Catalogue, Color, Damage, Family, Hull, Upgrade, Upgrades
from game.interface.widgets import Box, Hue, Ui, fill
from game.interface.widgets.theme import BLACK, GREY, WHITE
from game.simulation.run import Run
from systems import current_ship, family_count, find, the
from systems.hud.upgrade_icons import color_of, draw_icon
from systems.seats import stats

ICON_PITCH, HULL_PITCH = 16, 9


class SetBonus(NamedTuple):
    family: Family
    size: int
    """How many different upgrades of the family it takes."""
    bonus: Upgrade


class DamageShare(NamedTuple):
    row: Upgrade
    family: Family | None
    amount: int
    share: float


GUN = Upgrade("gun", "The ship's own shots, and formations that pop.", "hull_icon")


def damage_shares() -> list[DamageShare]:
    """What has done the ship's damage, the most first. An upgrade that was sold still counts."""
    catalogue, dealt = the(Catalogue), (find(current_ship(), Damage) or Damage()).by_source
    of_bonus = {one.name: each for each in catalogue.families.values() for one in each.bonuses}
    shares, total = [], max(1, sum(dealt.values()))
    for name, amount in sorted(dealt.items(), key=lambda pair: (-pair[1], pair[0])):
        if row := catalogue.upgrade_or_bonus(name) if name else GUN:
            family = of_bonus.get(name) or family_of(row)
            shares.append(DamageShare(row, family, amount, amount / total))
    return shares


def card_text(upgrade: Upgrade, level: int) -> str:
    """What a level does. A mod's upgrade may have no cards."""
    return upgrade.cards[level - 1] if level <= len(upgrade.cards) else upgrade.line


def family_of(upgrade: Upgrade) -> Family | None:
    return the(Catalogue).families.get(upgrade.family)


def families_owned() -> list[Family]:
    """Those of which the ship has any, the largest set first."""
    owned = [family for family in the(Catalogue).families.values() if family_count(family.name)]
    return sorted(owned, key=lambda family: -family_count(family.name))


def bonuses_of(family: Family) -> list[SetBonus]:
    return [SetBonus(family, *pair) for pair in zip(SET_SIZES, family.bonuses, strict=False)]


def hue_of(family: Family | None) -> Hue:
    return _shades(tuple(family.color)) if family else GREY


@lru_cache(maxsize=64)
def _shades(color: Color) -> Hue:
    def mixed(other: Color, share: float) -> Color:
        red, green, blue = (round(a + (b - a) * share) for a, b in zip(color, other, strict=True))
        return red, green, blue

    deep, dark, mid = (mixed(BLACK, share) for share in (0.88, 0.7, 0.3))
    return Hue(deep, dark, mid, mixed(WHITE, 0.2), mixed(WHITE, 0.75))


def draw_pips(ui: Ui, x: int, y: int, lit: int, count: int, hue: Hue, size: int = 2) -> int:
    """Levels, or a set's members: so many of `count` are white. Returns their width."""
    for number in range(count):
        pip = Box(x + number * (size + 2), y, size + 1, size)
        fill(ui, pip, WHITE if number < lit else hue.mid if size > 2 else hue.dark)
        if number >= lit and size > 2:
            fill(ui, pip.inset(1), hue.deep)
    return count * (size + 2)


def upgrades_of(run: Run) -> list[Upgrade]:
    return [run.catalogue.upgrades[name] for name in the(Upgrades).names]


def draw_upgrades(ui: Ui, upgrades: Sequence[Upgrade], box: Box) -> None:
    """Their icons, from the box's top left. They overlap if there is no room for them all."""
    rows = max(1, box.height // ICON_PITCH)
    across = max(box.width // ICON_PITCH, -(-len(upgrades) // rows))
    pitch = min(ICON_PITCH, (box.width - ICON_PITCH) / max(1, across - 1))
    for number, upgrade in enumerate(upgrades):
        row, column = divmod(number, across)
        x, y = box.x + 7 + round(column * pitch), box.top - 8 - row * ICON_PITCH
        draw_icon(ui.frame, ui.hud, upgrade.icon, x, y, color=color_of(upgrade))


def draw_hull(ui: Ui, right: int, y: int) -> None:
    most = min(stats().hull, 7)
    for point in range(most):
        x = right - 4 - (most - 1 - point) * HULL_PITCH
        ui.hud.sprite("hull_icon", x, y, frame=point >= the(Hull).points)
