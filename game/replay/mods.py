"""The mods of a recorded run: what is noted of each, and finding them again by name."""

from codecs import BOM_UTF8
from collections.abc import Iterator, Sequence
from contextlib import suppress
from dataclasses import replace
from hashlib import blake2b

from game.mods.declared import Setting
from game.mods.finding import known_mods
from game.mods.mod import Mod
from game.replay.format import Replay, ReplayError, UsedMod
from game.replay.private_settings import concealed, is_private, kept_values
from game.replay.private_stores import lacks_text
from game.simulation.run import Run
from game.storage.settings import Settings

HASHED = (".py", ".json", ".toml")


def fingerprint(mod: Mod) -> str:
    """Of its code and its package's tables, however an editor or git has ended their lines."""
    digest = blake2b(digest_size=8)
    for file in mod.files(*HASHED):
        with suppress(OSError):
            lines = mod.read(file).removeprefix(BOM_UTF8).splitlines()
            digest.update(b"\n".join(lines) + b"\0")
    return digest.hexdigest()


def mods_used(run: Run) -> dict[str, tuple[str, dict[str, Setting]]]:
    """Each mod's fingerprint and settings, by name. One that failed to load is not among them."""
    return {
        member.mod.name: (fingerprint(member.mod), member.settings)
        for member in run.loaded.mod_members
    }


def mod_record(
    name: str, hash: str, settings: dict[str, Setting], conceals: bool = True
) -> UsedMod:
    """What a replay says of a mod."""
    plain = UsedMod(name, hash, {key: setting.value for key, setting in settings.items()})
    private = [key for key, setting in settings.items() if conceals and is_private(setting)]
    return concealed(plain, private)


def mods_for(replay: Replay, given: Sequence[Mod] = ()) -> list[Mod]:
    """The run's own mods with its settings, out of those given and those installed, on or off."""
    return [_found(used, given) for used in replay.mods]


def mods_among(replay: Replay, switched_on: Sequence[Mod]) -> list[Mod]:
    """The same, for when nobody has asked for this replay: a mod that is off stays off."""
    by_name = {mod.name: mod for mod in switched_on}
    for used in replay.mods:
        if used.name not in by_name:
            raise ReplayError(f"it needs the mod {used.name}, which is off")
    return [_as_recorded(by_name[used.name], used) for used in replay.mods]


def differences(replay: Replay, mods: Sequence[Mod]) -> list[str]:
    """How these mods may differ from the recorded ones, which would explain a run that strays."""
    found = []
    for used, mod in zip(replay.mods, mods, strict=False):
        if fingerprint(mod) != used.hash:
            found.append(f"the mod {used.name} has changed since the run was recorded")
        for name in sorted(used.private.keys() - kept_values(used)):
            found.append(f"its setting {used.name}.{name} is private, and yours was used instead")
    if any(map(lacks_text, (*replay.stages, *replay.new_stores.values()))):
        found.append("text in a mod's store is private, and stand-ins were used instead")
    return found


def _found(used: UsedMod, given: Sequence[Mod]) -> Mod:
    """The very code that the run had, if it is here, and else the first mod of that name."""
    edited = []
    for mod in _available(given):
        if mod.name == used.name:
            mod = _as_recorded(mod, used)
            if fingerprint(mod) == used.hash:
                return mod
            edited.append(mod)
    if not edited:
        raise ReplayError(
            f"it needs the mod {used.name}, which is missing: install it, or give --mod PATH"
        )
    return edited[0]


def _as_recorded(mod: Mod, used: UsedMod) -> Mod:
    local = {name: value for name, value in mod.settings.items() if name in used.private}
    return replace(mod, settings=local | used.settings | kept_values(used))


def _available(given: Sequence[Mod]) -> Iterator[Mod]:
    yield from given
    yield from known_mods(Settings()).values()
