"""The game's modes, as rows. Ask a row what a mode does, and never compare its name."""

from game.modes.classic import CLASSIC, DAILY, today
from game.modes.party import DOGFIGHT, SWARM
from game.modes.raid import RAID
from game.modes.rows import Edition, Mode
from game.modes.training import TRAINING
from game.modes.trial import TRIALS
from game.start import Start

__all__ = [
    "CLASSIC",
    "DAILY",
    "DOGFIGHT",
    "MODES",
    "RAID",
    "SWARM",
    "TRAINING",
    "TRIALS",
    "Edition",
    "Mode",
    "edition_of",
    "mode_named",
    "today",
]

MODES = {mode.name: mode for mode in (CLASSIC, DAILY, RAID, TRIALS, TRAINING, DOGFIGHT, SWARM)}


def mode_named(name: str) -> Mode:
    """Any other name is a mod's mode, which starts from Classic's rules."""
    return MODES.get(name) or Mode(name, "", CLASSIC.editions, graded=True)


def edition_of(start: Start) -> Edition:
    """The rules that a record asks for. Raises ValueError if this game lacks them."""
    return mode_named(start.mode).edition(start.edition)
