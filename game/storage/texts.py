"""The player's own text in mods' settings and stores, by digest. A replay holds only the digest."""

import json
import re
from hashlib import blake2b
from pathlib import Path
from secrets import token_hex

from game.storage.files import writing
from game.storage.home import home

DIGEST = re.compile(r"[0-9a-f]{16,64}")
KEY_NAME = "0" * 16
"""The player's random key is kept under this name, which is too short to be a text's digest."""

_unwritten: dict[str, str] = {}
"""The texts that the folder would not take. A rewind still needs them."""


def keep_private(text: str) -> str:
    """Gives its digest, which is keyed, or a replay would let anyone test guesses at a password."""
    key = kept_text(KEY_NAME) or token_hex(16)
    digest = blake2b(f"{key} {text}".encode(errors="surrogatepass"), digest_size=16).hexdigest()
    try:
        keep_text(KEY_NAME, key)
        keep_text(digest, text)
    except OSError:
        _unwritten[digest] = text
    return digest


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
        return _unwritten.get(digest)
    return text if isinstance(text, str) else None


def _path(digest: str) -> Path:
    # A digest may come from someone else's replay, and must not name any other file.
    if not DIGEST.fullmatch(digest):
        raise ValueError(f"{digest[:70]!r} is not a digest")
    return home() / "mod-texts" / f"{digest}.json"
