"""A replay in words, for the terminal and the screens."""

from game.interface.screens.widgets import clock
from game.replay.format import Replay

OUTCOMES = {"won": "won", "crashed": "crashed", "running": "left"}


def printable(text: str) -> str:
    """A file's text can hold a terminal's control codes."""
    return "".join(letter if letter.isprintable() else " " for letter in text)


def sentence(text: str) -> str:
    return printable(f"{text[:1].upper()}{text[1:300].rstrip('.')}.")


def outcome(replay: Replay) -> str:
    result = replay.result
    how = "cut short" if replay.cut else OUTCOMES[result.outcome]
    return f"{how} at {clock(result.ticks)}"


def marks(replay: Replay) -> list[str]:
    """What sets it apart from a person's plain run."""
    assists = replay.assists
    notes = {
        f"{replay.pilot} pilot": replay.pilot != "none",
        replay.difficulty: replay.difficulty != "normal",
        "practice": assists.practice or assists.rewinds,
        f"speed {assists.speed:.0%}": assists.speed < 1,
        "mods: " + ", ".join(mod.name for mod in replay.mods): replay.mods,
    }
    return [note for note, applies in notes.items() if applies]


def summary(replay: Replay) -> str:
    result = replay.result
    parts = [
        f"{replay.mode} on seed {replay.seed[:40]!r}",
        f"{outcome(replay)} ({result.ticks} ticks)",
        f"score {result.score}",
        *marks(replay),
    ]
    ends = f"; the recording ends there because {replay.cut}" if replay.cut else ""
    return printable(", ".join(parts) + ends)
