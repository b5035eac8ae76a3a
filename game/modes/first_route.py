"""The stages of the Raid's first edition, from stern to bow. Released, so they never change."""

from components import Sector
from resources import FOLDER
from resources.caves import recipes

SKY = FOLDER / "sky"


def _arena(name: str, idea: str, scenery: str, boss: str, music: str) -> Sector:
    return Sector(name, idea, recipes.arena, SKY / scenery, boss=boss, music=music)


SECTORS = (
    Sector(
        "shuttle bay",
        "A generator opens the door, and slows you down.",
        recipes.hangar,
        SKY / "shuttle_bay.toml",
        bugs={"hatchling": 4, "crawler": 5},
        hatching=False,
        music="bay",
    ),
    Sector(
        "hatchery",
        "Pods hatch if you linger.",
        recipes.cells,
        SKY / "hatchery.toml",
        pods=24,
        bugs={"hatchling": 3, "spitter": 7, "nurse": 3},
        music="hatchery",
    ),
    _arena("the warden", "Only its eyes can be hurt.", "hatchery.toml", "warden", "boss"),
    Sector(
        "engine ducts",
        "Armour faces forward. Mines do not care whom they hit.",
        recipes.ducts,
        SKY / "engine_ducts.toml",
        bugs={"beetle": 6, "mine": 6, "spitter": 4, "crawler": 3},
        music="ducts",
    ),
    Sector(
        "brood warrens",
        "Left, right shoots straight ahead, and cuts a web.",
        recipes.warrens,
        SKY / "brood_warrens.toml",
        bays=3,
        bugs={"weaver": 5, "burrower": 3, "crawler": 5, "hatchling": 3},
        music="warrens",
    ),
    _arena("the wyrm", "Dodge the head. Shoot the tail.", "brood_warrens.toml", "wyrm", "duel"),
    Sector(
        "queen's chamber",
        "All of her guard at once. Save the generator until you need it.",
        recipes.vaults,
        SKY / "queens_chamber.toml",
        bugs={"beetle": 4, "spitter": 6, "weaver": 3, "nurse": 2, "mine": 4, "burrower": 2},
        music="chamber",
    ),
    _arena("the queen", "Burst her egg sacs.", "queens_chamber.toml", "queen", "queen"),
)
