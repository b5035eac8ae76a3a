"""A replay as bytes and as a file. Reading one only ever makes data."""

import json
import os
from collections.abc import Iterator
from contextlib import contextmanager
from pathlib import Path
from typing import BinaryIO
from uuid import uuid4

import msgspec

from game.replay.format import VERSION, Replay, ReplayError

FORMAT = "warpbrood replay"
MAX_BYTES = 1_000_000


def encode(replay: Replay) -> bytes:
    """One field a line."""
    lines = [
        f'  "{name}": {json.dumps(value, separators=(",", ":"))}'
        for name, value in msgspec.to_builtins(replay).items()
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
        return msgspec.convert(document, Replay)
    except msgspec.ValidationError as error:
        raise ReplayError(f"it is damaged: {error}") from None


def read(path: Path) -> Replay:
    try:
        with path.open("rb") as file:
            return decode(file.read(MAX_BYTES + 1))
    except OSError as error:
        raise ReplayError(f"it cannot be read: {error.strerror}") from None


def save(path: Path, replay: Replay) -> None:
    with writing(path) as file:
        file.write(encode(replay))


@contextmanager
def writing(path: Path) -> Iterator[BinaryIO]:
    """The file appears whole or not at all, and its folder is made if need be."""
    try:
        target = path.resolve()
        if target.exists() and not target.is_file():
            raise ReplayError(f"cannot write {path}: it is not an ordinary file")
        target.parent.mkdir(parents=True, exist_ok=True)
        draft = target.with_name(f".draft-{uuid4().hex}")
        try:
            with draft.open("wb") as file:
                yield file
                file.flush()
                os.fsync(file.fileno())
            draft.replace(target)
        finally:
            draft.unlink(missing_ok=True)
    except OSError as error:
        raise ReplayError(f"cannot write {path}: {error.strerror}") from None
