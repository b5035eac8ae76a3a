"""The text values of mods' settings, by digest. A replay holds only the digest of such a value."""

import json
import re
from pathlib import Path

from game.storage.files import writing
from game.storage.home import home

DIGEST = re.compile(r"[0-9a-f]{16,64}")


def keep_text(digest: str, text: str) -> None:
    """In a file that only the player can read, since it may be a password. Raises OSError."""
    if kept_text(digest) != text:
        with writing(_path(digest), private=True) as file:
            file.write(json.dumps(text).encode())


def kept_text(digest: str) -> str | None:
    """None if this player's folder does not have it."""
    try:
        text = json.loads(_path(digest).read_bytes())
    except (OSError, ValueError):
        return None
    return text if isinstance(text, str) else None


def _path(digest: str) -> Path:
    # A digest may come from someone else's replay, and must not name any other file.
    if not DIGEST.fullmatch(digest):
        raise ValueError(f"{digest[:70]!r} is not a digest")
    return home() / "mod-texts" / f"{digest}.json"
