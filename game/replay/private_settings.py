"""Keeps the player's own text, which may be a password, out of the replays that they share."""

from msgspec.structs import replace

from game.mods.declared import Setting
from game.replay.format import UsedMod
from game.storage.texts import keep_private, kept_text


def is_private(setting: Setting) -> bool:
    """Numbers, switches, and text that the mod itself offers say nothing about the player."""
    declared = setting.default, *setting.choices
    return isinstance(setting.value, str) and setting.value not in declared


def concealed(mod: UsedMod, names: list[str]) -> UsedMod:
    """With these settings as digests, whose values are kept in the player's folder."""
    plain = {name: value for name, value in mod.settings.items() if name not in names}
    private = {name: keep_private(str(mod.settings[name])) for name in names}
    return replace(mod, settings=plain, private=mod.private | private)


def kept_values(mod: UsedMod) -> dict[str, str]:
    """Those of its private settings that this player's folder has."""
    texts = {name: kept_text(digest) for name, digest in mod.private.items()}
    return {name: text for name, text in texts.items() if text is not None}
