"""The sprites that stand for modes, endings and achievements, wherever they are shown."""

from resources.pictures import has_sprite


def sprite_or(name: str, otherwise: str) -> str:
    """The sprite that is named after something. What a mod adds may have none."""
    name = name.replace(" ", "_").replace("'", "")
    return name if has_sprite(name) else otherwise


def mode_icon(mode: str) -> str:
    return sprite_or(f"icon_{mode}", "icon_mods")


def ending_icon(outcome: str, medal: str | None) -> str:
    return sprite_or(f"icon_{medal or outcome}", "icon_left")


def ending_picture(outcome: str, medal: str | None) -> str:
    return sprite_or(f"ui_medal_{medal}", "ui_wreck" if outcome == "crashed" else "ui_ship")


def badge(achievement: str) -> str:
    return sprite_or(f"badge_{achievement}", "icon_achievements")
