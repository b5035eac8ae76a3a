"""The replays folder: bests/ for good, recent/ for a while, and the player's own beside them."""

import os
import re
from contextlib import suppress
from datetime import UTC, datetime, timedelta
from itertools import chain, count
from pathlib import Path

from msgspec.structs import replace

from game.replay.files import save
from game.replay.format import Replay
from game.replay.private_settings import concealed
from game.storage.files import first_free
from game.storage.home import home
from game.words import printable

RECENT, BESTS, SAVED = "recent", "bests", ""
MOST_RECENT = 50
TIME = "%Y%m%d-%H%M%S-%f"
OUR_NAME = re.compile(r"[0-9]{8}-[0-9]{6}-[0-9]{6}(-practice)?\.json")
"""When the run was last flown, in UTC. Only a file in recent/ with such a name is ever removed."""


def folder_path(name: str) -> Path:
    return home() / "replays" / name


def new_name(replay: Replay, when: datetime) -> str:
    """One that no other file has."""
    ending = "-practice.json" if replay.assists.rewinds else ".json"
    names = (f"{when + timedelta(microseconds=late):{TIME}}{ending}" for late in count())
    return next(name for name in names if not stored(name))


def store(replay: Replay, name: str, best: bool, supersedes: str = "") -> None:
    """Write it, and then remove the oldest of recent/, and an earlier part of the same run."""
    save(folder_path(BESTS if best else RECENT) / name, replay)
    names = (Path(path).name for path in listed(RECENT))
    others = [each for each in names if OUR_NAME.fullmatch(each) and each not in (name, supersedes)]
    unwanted = others[MOST_RECENT - (not best) :]
    for each in [*unwanted, *filter(OUR_NAME.fullmatch, [supersedes])]:
        with suppress(OSError):
            (folder_path(RECENT) / each).unlink()


def stored(name: str) -> Path | None:
    """Where the replay that was stored under a name is now."""
    paths = (folder_path(folder) / name for folder in (BESTS, RECENT, SAVED))
    return next(filter(os.path.isfile, paths), None) if OUR_NAME.fullmatch(name) else None


def title_of(path: Path) -> str:
    """What someone called it, for the screen, or "" if nobody has."""
    return "" if OUR_NAME.fullmatch(path.name) else printable(path.stem).upper()


def save_as(replay: Replay, title: str) -> Path:
    """A copy that is the player's own. It never replaces another."""
    if replay.version == 1:
        # Format 1 holds all text plainly, and does not say which of it is the player's own.
        mods = [
            concealed(mod, [name for name, value in mod.settings.items() if isinstance(value, str)])
            for mod in replay.mods
        ]
        replay = replace(replay, mods=tuple(mods))
    stem = "-".join(re.findall(r"\w+", title.lower()))[:60] or "replay"
    path = unused(folder_path(SAVED) / f"{stem}.json")
    save(path, replay)
    return path


def unused(path: Path) -> Path:
    """The path, with a number added if it is taken."""
    numbered = (path.with_stem(f"{path.stem}-{number}") for number in count(2))
    return first_free(chain([path], numbered))


def listed(*folders: str) -> list[str]:
    """The latest first. There may be thousands: no file is opened, and no Path made."""
    found = []
    for folder in map(folder_path, folders):
        with suppress(OSError), os.scandir(folder) as entries:
            for entry in entries:
                # Another copy of the game may have pruned it since the scan began.
                with suppress(OSError, ValueError):
                    if entry.name.lower().endswith(".json") and entry.is_file():
                        found.append((_time_of(entry), entry.path))
    return [path for _, path in sorted(found, reverse=True)]


def _time_of(entry: os.DirEntry[str]) -> str:
    """From its name if we named it, since copying a folder gives every file a new time."""
    if OUR_NAME.fullmatch(entry.name):
        return entry.name
    return f"{datetime.fromtimestamp(entry.stat().st_mtime, UTC):{TIME}}"
