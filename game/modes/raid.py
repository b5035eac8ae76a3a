"""The Raid: sectors and bosses, one after another."""

from dataclasses import replace

from game.modes import classic
from game.modes.rows import Mode
from game.start import DIFFICULTIES

FIRST_NUMBERS = {
    # easy, normal, hard
    "hull": (5, 3, 3),
    "speed_per_turn": (0.15, 0.3, 0.4),
    "top_speed": (75, 110, 125),
    "bug_share": (0.6, 1, 1.4),
    "bug_tempo": (0.6, 1.2, 1.6),
    "boss_health": (0.5, 1.25, 1.4),
}

FIRST_EDITION = replace(
    classic.FIRST_EDITION,
    systems=tuple(name for name in classic.FIRST_EDITION.systems if name != "Clearance"),
    later_rows=False,
    numbers={
        difficulty: {name: row[column] for name, row in FIRST_NUMBERS.items()}
        for column, difficulty in enumerate(DIFFICULTIES)
    },
)

RAID = Mode(
    "raid",
    "Five sectors, from the shuttle bay to the Queen.",
    (FIRST_EDITION,),
    staged=True,
    graded=True,
    won="hive destroyed",
)
