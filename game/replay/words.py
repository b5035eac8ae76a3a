"""A replay in words, for the terminal and the screens."""

from game.modes import mode_named
from game.replay.format import Replay
from game.words import clock, printable

OUTCOMES = {"won": "won", "crashed": "crashed", "running": "left"}


def outcome(replay: Replay) -> str:
    result = replay.result
    how = "cut short" if replay.cut else OUTCOMES[result.outcome]
    if how == "won" and result.winner:
        how = f"won by seat {result.winner}"
    return f"{'practice ' * replay.practice}{how} at {clock(result.ticks)}"


def is_match(replay: Replay) -> bool:
    return mode_named(replay.mode).party


def game_name(replay: Replay) -> str:
    """Its mode, or a mod's Party game."""
    match replay.stages[0]:
        case {"party": {"game": str(name)}} if name:
            return printable(name[:40])
    return replay.mode


def players(replay: Replay) -> str:
    """As `--players` has them."""
    return ", ".join("person" if seat.pilot == "none" else seat.pilot for seat in replay.seats)


def level_name(replay: Replay) -> str:
    """That of its Trial, or "" if it is none."""
    match None if is_match(replay) else replay.level:
        case {"design": dict(design)}:
            return printable(str(design.get("name", "Untitled"))[:60])
    return ""


def first_stage(replay: Replay) -> str:
    """Format 1 gives only a position on the route, where a mod may have put a stage of its own."""
    record, mode = replay.stages[0], mode_named(replay.mode)
    route = [sector.name for sector in mode.editions[0].sectors if not replay.mods]
    position = record.get("stage", 0)
    if name := record.get("stage_name"):
        return str(name)[:40]
    if not (mode.staged and isinstance(position, int)):
        return "a head start"
    return route[position] if 0 <= position < len(route) else f"stage {position + 1}"


def marks(replay: Replay) -> list[str]:
    """What sets it apart from a person's plain run."""
    assists, latest = replay.assists, mode_named(replay.mode).latest.number
    began = "continued" if replay.continued else "practice"
    notes = {
        f"seats: {players(replay)}": is_match(replay),
        f"{replay.pilot} pilot": replay.pilot != "none" and not is_match(replay),
        replay.difficulty: replay.difficulty != "normal",
        f"alert {replay.alert}": replay.alert,
        f"edition {replay.edition}": replay.edition != latest,
        f"{len(replay.seats)} ships": replay.other_seats and not is_match(replay),
        "practice": replay.practice and (replay.continued or not replay.head_start),
        f"{began} from {first_stage(replay)}": replay.head_start,
        f"speed {assists.speed:.0%}": assists.speed < 1,
        "mods: " + ", ".join(mod.name for mod in replay.mods): replay.mods,
    }
    return [note for note, applies in notes.items() if applies]


def summary(replay: Replay) -> str:
    result, name = replay.result, level_name(replay)
    parts = [
        f"trial {name!r}" if name else f"{game_name(replay)} on seed {replay.seed[:40]!r}",
        f"{outcome(replay)} ({result.ticks} ticks)",
        f"score {result.score}",
        *marks(replay),
    ]
    ends = f"; the recording ends there because {replay.cut}" if replay.cut else ""
    return printable(", ".join(parts) + ends)
