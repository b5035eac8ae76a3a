"""The sprites that stand for modes, endings, stages and the like, wherever they are shown."""

from collections.abc import Container

import esper

from components import Catalogue, Sector
from resources.pictures import has_sprite
from systems import Frame, the

BOSS_ICON = 34
"""The most pixels a side."""


def sprite_or(name: str, otherwise: str, of_mods: Container[str] = ()) -> str:
    """The sprite that is named after something. What a mod adds may have none."""
    name = name.replace(" ", "_").replace("'", "")
    return name if name in of_mods or has_sprite(name) else otherwise


def mods_sprites() -> Container[str]:
    """Those of the open run's mods."""
    return next((frame.art for _, frame in esper.get_component(Frame)), ())


def mode_icon(mode: str) -> str:
    return sprite_or(f"icon_{mode}", "icon_mods")


def ending_icon(outcome: str, medal: str | None) -> str:
    return sprite_or(f"icon_{medal or outcome}", "icon_left")


def ending_picture(outcome: str, medal: str | None) -> str:
    return sprite_or(f"ui_medal_{medal}", "ui_wreck" if outcome == "crashed" else "ui_ship")


def badge(achievement: str, of_mods: Container[str] = ()) -> str:
    return sprite_or(f"badge_{achievement}", "icon_achievements", of_mods)


def stage_icon(sector: Sector) -> str:
    if sector.boss:
        return sprite_or(
            f"ui_{sector.boss}", _own_sprite(sector.boss) or "boss_icon", mods_sprites()
        )
    return sprite_or(f"sector_{sector.name}", "icon_mods", mods_sprites())


def _own_sprite(boss: str) -> str | None:
    """If it is small enough to stand for the boss."""
    for _, catalogue in esper.get_component(Catalogue):
        bug = catalogue.bugs.get(boss)
        if bug and the(Frame).art[bug.sprite][0].longest_side <= BOSS_ICON:
            return bug.sprite
    return None


def entry_icon(catalogue: Catalogue, kind: str, name: str) -> str:
    """Of an entry in the codex."""
    match kind:
        case "bug":
            return catalogue.bugs[name].sprite
        case "boss":
            sector = catalogue.sectors[name]
            own = catalogue.bugs[sector.boss or ""].sprite
            return sprite_or(f"ui_{sector.boss}", own, mods_sprites())
        case "terrain":
            places = [one for one in catalogue.sectors.values() if one.terrain == name]
            return stage_icon(places[0]) if places else "icon_terrain"
        case "upgrade":
            return catalogue.upgrades[name].icon
        case "family":
            return catalogue.families[name].icon
        case "ship":
            return catalogue.ships[name].sprite
        case "job":
            return sprite_or(f"job_{name}", "icon_aim", mods_sprites())
    return sprite_or(f"badge_{name}", "icon_elite", mods_sprites())
