"""The replays folder: bests/ for good, recent/ for a while, and the player's own beside them."""

import os
import re
from contextlib import suppress
from itertools import count
from pathlib import Path

from game.replay.files import save
from game.replay.format import Replay
from game.replay.words import printable
from game.storage.home import home

RECENT, BESTS, SAVED = "recent", "bests", ""
MOST_RECENT = 50
OUR_NAME = re.compile(r"[0-9]{8}-[0-9]{6}-[0-9]{6}(-practice)?\.json")
"""Only a file in recent/ that still has the name that we gave it is ever removed."""


def shelf(name: str) -> Path:
    return home() / "replays" / name


def store(replay: Replay, best: bool) -> str:
    """Gives its name. A Raid that is continued, or a practice rewound again, keeps one file."""
    name = f"{replay.date:%Y%m%d-%H%M%S-%f}{'-practice' if replay.assists.rewinds else ''}.json"
    save(shelf(BESTS if best else RECENT) / name, replay)
    recent = map(Path, listed(RECENT))
    others = [path for path in recent if OUR_NAME.fullmatch(path.name) and path.name != name]
    for path in [shelf(RECENT) / name] if best else others[MOST_RECENT - 1 :]:
        with suppress(OSError):
            path.unlink()
    return name


def stored(name: str) -> Path | None:
    """Where the replay that `store` named is now."""
    paths = (shelf(folder) / name for folder in (BESTS, RECENT, SAVED))
    return next(filter(os.path.isfile, paths), None) if OUR_NAME.fullmatch(name) else None


def title_of(path: Path) -> str:
    """What someone called it, for the screen, or "" if nobody has."""
    return "" if OUR_NAME.fullmatch(path.name) else printable(path.stem).upper()


def save_as(replay: Replay, title: str) -> Path:
    """A copy that is the player's own. It never replaces another."""
    stem = "-".join(re.findall(r"\w+", title.lower()))[:60] or "replay"
    path = unused(shelf(SAVED) / f"{stem}.json")
    save(path, replay)
    return path


def unused(path: Path) -> Path:
    """The path, with a number added if it is taken."""
    names = (path.with_stem(f"{path.stem}-{number}") for number in count(2))
    return (
        next(name for name in names if not os.path.lexists(name)) if os.path.lexists(path) else path
    )


def listed(*folders: str) -> list[str]:
    """The latest first. There may be thousands: no file is opened, and no Path made."""
    found = []
    for folder in map(shelf, folders):
        with suppress(OSError), os.scandir(folder) as entries:
            for entry in entries:
                # Another copy of the game may have pruned it since the scan began.
                with suppress(OSError):
                    if entry.name.lower().endswith(".json") and entry.is_file():
                        found.append((entry.stat().st_mtime_ns, entry.path))
    return [path for _, path in sorted(found, reverse=True)]
