"""What the game and a run's mods offer to the menus and the command line, by name."""

from game.mods.play_rows import PartyGame, PilotKind
from game.simulation.run import Run


def pilots_in(run: Run) -> dict[str, PilotKind]:
    return {name: row for member in run.loaded.working for name, row in member.pilots.items()}


def party_games_in(run: Run) -> dict[str, PartyGame]:
    return {name: row for member in run.loaded.working for name, row in member.party_games.items()}
