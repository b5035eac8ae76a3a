"""Songs: a TOML file of chords and patterns, read as a list of notes."""

import re
from collections.abc import Collection, Iterator
from dataclasses import dataclass
from functools import lru_cache
from itertools import cycle
from typing import Annotated, NamedTuple

import msgspec

from resources.sound.band import DRUMS, INSTRUMENTS, PARTS, PATTERNS

VERSION = 1
LETTERS = {"c": 0, "d": 2, "e": 4, "f": 5, "g": 7, "a": 9, "b": 11}
CHORDS = {"": (0, 4, 7), "m": (0, 3, 7), "dim": (0, 3, 6), "sus": (0, 5, 7)}
DIVISIONS = (1, 2, 3, 4, 6, 8, 12, 16)
MOST_BARS = 256
MOST_SOUNDS = 600


class Sound(NamedTuple):
    """A drum's letter and no pitch, or an instrument, a MIDI note and how many bars it is held."""

    instrument: str
    pitch: int | None = None
    held: float = 0.0


class Note(NamedTuple):
    bar: float
    part: str
    sound: Sound


@dataclass(frozen=True)
class Song:
    tempo: float
    key: int
    """Semitones from A, between -5 and 6."""
    bars: int
    climax: int
    """The bar from which it goes on after a power failure."""
    notes: tuple[Note, ...]


class _File(msgspec.Struct, forbid_unknown_fields=True):
    tempo: Annotated[float, msgspec.Meta(ge=60, le=240)]
    key: str
    form: str
    sections: dict[str, dict[str, str]]
    climax: str = ""
    instruments: dict[str, str] = {}
    patterns: dict[str, str] = {}
    version: int = VERSION


@lru_cache(maxsize=16)
def read_song(text: str) -> Song:
    """Letter case makes no difference. Raises ValueError, with the place of the mistake."""
    table = msgspec.toml.decode(text.lower())
    if isinstance(version := table.get("version"), int) and version > VERSION:
        raise ValueError("it is from a newer Warpbrood")
    file = msgspec.convert(table, _File, strict=False)
    _known("part", [*file.instruments, *file.patterns], PARTS)
    _known("instrument", [name.strip() for name in file.instruments.values()], INSTRUMENTS)
    form = file.form.split() or [""]
    climax = file.climax.strip() or form[0]
    _known("section", form, file.sections)
    _known("section", [climax], dict.fromkeys(form))
    notes: list[Note] = []
    starts = [0]
    for name in form:
        try:
            bars, section = _section(file, name, starts[-1])
        except ValueError as error:
            raise ValueError(f"in the section {name}, {error}") from None
        notes += section
        starts.append(starts[-1] + bars)
    if not 0 < len({note.sound for note in notes}) <= MOST_SOUNDS:
        raise ValueError(f"a song has from 1 to {MOST_SOUNDS} different notes")
    key = (_chord(file.key.strip())[0] - LETTERS["a"] + 5) % 12 - 5
    notes.sort(key=lambda note: note.bar)
    return Song(file.tempo, key, starts[-1], starts[form.index(climax)], tuple(notes))


def _section(file: _File, name: str, start: int) -> tuple[int, list[Note]]:
    """Its length in bars, and its notes."""
    patterns = PATTERNS | file.patterns | file.sections[name]
    chords = [_chord(word) for word in patterns.pop("chords", "").replace("|", " ").split()]
    _known("part", list(patterns), PARTS)
    if not chords:
        raise ValueError("there are no chords")
    if start + len(chords) > MOST_BARS:
        raise ValueError(f"the song grows past {MOST_BARS} bars")
    patterns.setdefault("double", patterns.get("lead", "."))
    notes = []
    for part, pattern in patterns.items():
        instrument = file.instruments.get(part, PARTS[part].instrument).strip()
        try:
            played = _play(pattern, chords, part, instrument)
            notes += [Note(start + bar, part, sound) for bar, sound in played]
        except ValueError as error:
            raise ValueError(f"{part}: {error}") from None
    return len(chords), notes


def _known(kind: str, names: list[str], known: Collection[str]) -> None:
    for name in names:
        if name not in known:
            raise ValueError(f"there is no {kind} {name!r}: use one of {', '.join(known)}")


def _play(
    pattern: str, chords: list[list[int]], part: str, instrument: str
) -> Iterator[tuple[float, Sound]]:
    for bar, held, word in _words(pattern, len(chords)):
        if instrument == "drums":
            _known("drum", list(word), DRUMS)
            yield from ((bar, Sound(letter)) for letter in dict.fromkeys(word))
        else:
            for pitch in _pitches(word, chords[int(bar)], PARTS[part].octave):
                yield bar, Sound(instrument, pitch - 12 * (part == "double"), round(held, 4))


def _words(pattern: str, bars: int) -> list[tuple[float, float, str]]:
    """Each word's start and length, in bars. The pattern repeats to fill them."""
    lines = [line.split() for line in re.split(r"[|\n]", pattern) if line.strip()] or [["."]]
    if len(lines) > bars and pattern not in PATTERNS.values():
        raise ValueError(f"it has {len(lines)} bars, and there are {bars} chords")
    words = [(0.0, 0.0, ".")]
    for bar, line in zip(range(bars), cycle(lines)):
        if len(line) not in DIVISIONS:
            raise ValueError(f"bar {bar + 1} has {len(line)} steps: use one of {DIVISIONS}")
        for step, word in enumerate(line):
            start, held, word = words.pop() if word == "-" else (bar + step / len(line), 0.0, word)
            words.append((start, held + 1 / len(line), word))
    return [entry for entry in words if entry[2] != "."]


def _pitches(word: str, chord: list[int], octave: int) -> list[int]:
    low = 12 * (octave + 1)
    if word == "*":
        return [low + note % 12 for note in chord]
    if re.fullmatch("[0-9]", word):
        octaves, degree = divmod(int(word) - 1, len(chord))
        return [low + chord[degree] + 12 * octaves]
    if match := re.fullmatch("([a-g][#b]?)([1-7])", word):
        return [_semitone(match[1]) + 12 * (int(match[2]) + 1)]
    raise ValueError(f"{word!r} is not a note such as c#5, a digit, '*', '-' or '.'")


def _chord(word: str) -> list[int]:
    if match := re.fullmatch("([a-g][#b]?)(m|dim|sus|)", word):
        return [_semitone(match[1]) % 12 + step for step in CHORDS[match[2]]]
    raise ValueError(f"{word!r} is not a chord such as C, F#m, Bdim or Asus")


def _semitone(name: str) -> int:
    return LETTERS[name[0]] + {"": 0, "#": 1, "b": -1}[name[1:]]
