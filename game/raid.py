"""Raid, set up as a mod would set up a mode."""

import systems
from game.app import App
from game.start import Difficulty
from resources.hive.bugs import BOSSES, BUGS
from resources.hive.sectors import SECTORS
from systems.upgrades import UPGRADES

NUMBERS: dict[Difficulty, dict[str, float]] = {
    "easy": {"hull": 5, "speed_per_turn": 0.2, "top_speed": 85, "bug_share": 0.6, "bug_tempo": 0.6},
    "normal": {"hull": 3, "top_speed": 110},
    "hard": {
        "hull": 3,
        "speed_per_turn": 0.4,
        "top_speed": 125,
        "bug_share": 1.5,
        "bug_tempo": 1.5,
    },
}


def setup(app: App) -> None:
    for bug in BUGS + BOSSES:
        app.add_bug(bug)
    for upgrade in UPGRADES:
        app.add_upgrade(upgrade)
    for sector in SECTORS:
        app.add_sector(sector)
    if app.add_mode("raid", "Five sectors, from the shuttle bay to the Queen."):
        app.tune(**NUMBERS[app.start.difficulty])
        app.remove_system(systems.Clearance)
