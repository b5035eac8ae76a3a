"""What `--players`, `--mode dogfight` and `--mode swarm` ask for."""

import click
from msgspec.structs import replace

from components.level import Design
from game.cli.typed import was_typed
from game.levels.building import build
from game.modes import DOGFIGHT, SWARM, mode_named
from game.names import plain_name
from game.pilot import SKILLS
from game.start import MAX_SHIPS, Start
from game.suggest import nearest

PERSON, OPPONENT = "person", "steady"
OF_THE_RAID = "alert", "stage"


def match_start(start: Start, players: str | None, pilot: str, arena: Design | None) -> Start:
    """Every seat gets the record's ship. With no `players`, one pilot flies against seat 1."""
    if was_typed("mode") and not mode_named(start.mode).party:
        asking = "An arena" if arena else "--players"
        raise click.UsageError(f"{asking} is for a Party: use --mode dogfight or --mode swarm.")
    for option in filter(was_typed, OF_THE_RAID):
        raise click.UsageError(f"--{option} is for the Raid: leave it out of a Party.")
    if was_typed("difficulty") and start.mode != SWARM.name:
        raise click.UsageError(
            "--difficulty is for the Raid or a swarm: leave it out of a dogfight."
        )
    if players is None:
        names = [PERSON if pilot == "none" else pilot, OPPONENT]
    elif pilot == "none":
        names = _names(players)
    else:
        raise click.UsageError("--players says who flies each seat: leave --pilot out.")
    ships = tuple(
        replace(start.ships[0], color=seat, pilot="" if name == PERSON else name)
        for seat, name in enumerate(names)
    )
    mode = start.mode if was_typed("mode") else DOGFIGHT.name
    return replace(start, mode=mode, ships=ships, level=build(arena) if arena else None)


def _names(players: str) -> list[str]:
    names, known = [plain_name(name) for name in players.split(",")], [PERSON, *SKILLS]
    if not (2 <= len(names) <= MAX_SHIPS and all(names)):
        raise click.UsageError("--players takes two to four seats, such as person,expert.")
    for name in (name for name in names if name not in known):
        advice = nearest(name[:40], known)
        raise click.UsageError(
            f"--players: there is no player {name[:40]!r}: {advice}{'' if '?' in advice else '.'}"
        )
    return names
