"""Raid, set up as a mod would set up a mode."""

import systems
from game.mods.app import App
from game.start import DIFFICULTIES
from resources.hive.bugs import BOSSES, BUGS
from resources.hive.sectors import SECTORS
from systems.upgrades import UPGRADES

NUMBERS = {
    # easy, normal, hard
    "hull": (5, 3, 3),
    "speed_per_turn": (0.15, 0.3, 0.4),
    "top_speed": (75, 110, 125),
    "bug_share": (0.6, 1, 1.4),
    "bug_tempo": (0.6, 1.2, 1.6),
    "boss_health": (0.5, 1.25, 1.4),
}


def setup(app: App) -> None:
    for bug in BUGS + BOSSES:
        app.add_bug(bug)
    for upgrade in UPGRADES:
        app.add_upgrade(upgrade)
    for sector in SECTORS:
        app.add_sector(sector)
    if app.add_mode("raid", "Five sectors, from the shuttle bay to the Queen."):
        column = DIFFICULTIES.index(app.start.difficulty)
        app.tune(**{name: row[column] for name, row in NUMBERS.items()})
        app.remove_system(systems.Clearance)
