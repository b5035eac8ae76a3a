"""A replay as bytes and as a file. Reading one only ever makes data."""

import json
from collections.abc import Iterable
from pathlib import Path

import msgspec

from game.replay import format_1
from game.replay.format import VERSION, Replay, ReplayError
from game.storage.files import REPLAY, WriteError, writing

FORMAT = "warpbrood replay"
MAX_BYTES = 1_000_000


def encode(replay: Replay) -> bytes:
    """One field a line."""
    lines = [
        f'  "{name}": {json.dumps(value, separators=(",", ":"))}'
        for name, value in (msgspec.to_builtins(replay) | {"version": VERSION}).items()
        if value or name != "new_stores"
    ]
    data = ("{\n" + ",\n".join(lines) + "\n}\n").encode()
    if len(data) > MAX_BYTES:
        raise ReplayError("the replay would be over 1 MB")
    return data


def decode(data: bytes) -> Replay:
    if len(data) > MAX_BYTES:
        raise ReplayError("it is over 1 MB, which no replay is")
    if not data.strip():
        raise ReplayError("it is empty")
    try:
        document = json.loads(data)
    except (ValueError, RecursionError) as error:
        if FORMAT.encode() in data:
            raise ReplayError(f"it is damaged or cut off: {error}") from None
        document = None
    if not isinstance(document, dict) or document.get("format") != FORMAT:
        raise ReplayError(f'it is not a Warpbrood replay, which is JSON with "format": "{FORMAT}"')
    version = document.setdefault("version", None)
    if isinstance(version, int) and version > VERSION:
        raise ReplayError(
            f"it is in format {version}, and this game reads format {VERSION}: update Warpbrood"
        )
    try:
        document = format_1.upgraded(document) if version == 1 else document
        replay = msgspec.convert(document, Replay, str_keys=True)
        replay.validate()
    except (msgspec.ValidationError, ValueError) as error:
        raise ReplayError(f"it is damaged: {error}") from None
    return replay


def read(path: Path) -> Replay:
    try:
        with path.open("rb") as file:
            return decode(file.read(MAX_BYTES + 1))
    except OSError as error:
        raise ReplayError(f"it cannot be read: {error.strerror}") from None


def save(path: Path, replay: Replay, inputs: Iterable[Path] = ()) -> None:
    """Whole or not at all. It replaces only a replay, and none of the command's `inputs`."""
    try:
        with writing(path, REPLAY, inputs) as file:
            file.write(encode(replay))
    except WriteError as error:
        raise ReplayError(str(error)) from None
