"""The mods of a recorded run: what is noted of each, and finding them again by name."""

from codecs import BOM_UTF8
from collections.abc import Iterator, Sequence
from contextlib import suppress
from dataclasses import replace
from hashlib import blake2b

from game.mods.finding import known_mods
from game.mods.mod import Mod
from game.replay.format import Replay, ReplayError, UsedMod
from game.simulation.run import Run
from game.storage.settings import Settings

HASHED = (".py", ".json", ".toml")


def fingerprint(mod: Mod) -> str:
    """Of its code and its package's tables, however an editor or git has ended their lines."""
    files = [mod.file]
    if mod.is_package:
        files = [file for file in mod.file.parent.rglob("[!.]*") if file.suffix in HASHED]
    digest = blake2b(digest_size=8)
    for file in sorted(files, key=lambda file: file.as_posix()):
        with suppress(OSError):
            lines = mod.read(file).removeprefix(BOM_UTF8).splitlines()
            digest.update(b"\n".join(lines) + b"\0")
    return digest.hexdigest()


def mods_used(run: Run) -> tuple[UsedMod, ...]:
    """A mod that failed to load has left no trace in the run, and is not among them."""
    return tuple(
        UsedMod(
            member.mod.name,
            fingerprint(member.mod),
            {name: setting.value for name, setting in member.settings.items()},
        )
        for member in run.loaded.members[1:]
    )


def mods_for(replay: Replay, given: Sequence[Mod] = ()) -> list[Mod]:
    """The run's own mods with its settings, out of those given and those installed, on or off."""
    return [_found(used, given) for used in replay.mods]


def _found(used: UsedMod, given: Sequence[Mod]) -> Mod:
    problem = f"it needs the mod {used.name}, which is missing: install it, or give --mod PATH"
    for mod in _at_hand(given):
        if mod.name == used.name:
            mod = replace(mod, settings=used.settings)
            if fingerprint(mod) == used.hash:
                return mod
            problem = f"the mod {used.name} has changed since the run was recorded"
    raise ReplayError(problem)


def _at_hand(given: Sequence[Mod]) -> Iterator[Mod]:
    yield from given
    yield from known_mods(Settings()).values()
