"""Effects and songs by name: those that mods added, then the game's."""

from collections.abc import Iterable
from dataclasses import dataclass, field
from functools import cache, lru_cache
from pathlib import Path

import msgspec

from resources import FOLDER
from resources.sound.effects import EFFECTS
from resources.sound.song import Song, read_song
from resources.sound.tone import Effect, Tone
from resources.sound.wav import decode_wav

MUSIC = FOLDER / "sound" / "music"
MOST_TONES = 16
MAX_WAV_BYTES = 8_000_000
MAX_SONG_BYTES = 100_000


@dataclass
class Bank:
    """The fields hold only what mods added."""

    effects: dict[str, Effect] = field(default_factory=dict)
    songs: dict[str, Song] = field(default_factory=dict)

    def effect(self, name: str) -> Effect | None:
        return self.effects.get(name) or EFFECTS.get(name)

    def song(self, name: str) -> Song | None:
        if name in self.songs or name not in song_names():
            return self.songs.get(name)
        # Not kept: the notes of all of them would hold 10 MB.
        return read_song.__wrapped__((MUSIC / f"{name}.toml").read_text("utf-8-sig"))

    def add_effect(self, name: str, source: tuple[object, ...]) -> None:
        """From one WAV file's path, or from Tones. Raises ValueError or OSError."""
        match source:
            case (Path() as path,):
                try:
                    self.effects[name] = _recording(_read(path, MAX_WAV_BYTES))
                except ValueError as error:
                    raise ValueError(f"{path.name}: {error}") from None
            case _ if 0 < len(source) <= MOST_TONES and all(type(x) is Tone for x in source):
                tones = msgspec.convert(msgspec.to_builtins(source), tuple[Tone, ...])
                self.effects[name] = Effect(tones)
            case _:
                raise ValueError(f"a sound is one WAV file, or from 1 to {MOST_TONES} Tones")

    def add_song(self, name: str, path: Path) -> None:
        try:
            self.songs[name] = read_song(_read(path, MAX_SONG_BYTES).decode("utf-8-sig"))
        except UnicodeError:
            raise ValueError(f"{path.name} is not UTF-8 text: save it as UTF-8") from None
        except (ValueError, msgspec.MsgspecError) as error:
            raise ValueError(f"{path.name}: {error}") from None


def combined(banks: Iterable[Bank]) -> Bank:
    """Where two use a name, the later wins."""
    whole = Bank()
    for bank in banks:
        whole.effects |= bank.effects
        whole.songs |= bank.songs
    return whole


@cache
def song_names() -> list[str]:
    return sorted(path.stem for path in MUSIC.glob("*.toml"))


def _read(path: Path, limit: int) -> bytes:
    if path.stat().st_size > limit:
        raise ValueError(f"it is over {limit / 1e6:g} MB")
    return path.read_bytes()


@lru_cache(maxsize=64)
def _recording(file: bytes) -> Effect:
    """Mods are set up again at every retry, which has no time to check a file twice."""
    decode_wav(file)
    return Effect(file)
