"""The Warden, a boss of the first deck: its rows and its arena."""

from random import Random

from components import (
    TILE,
    BossFight,
    BossHit,
    Bug,
    Hit,
    Level,
    Sector,
    ticks,
)
from resources import FOLDER
from resources.caves import recipes
from resources.chance import below
from systems.bosses.arena import arena_level, boulder, octagon
from systems.bosses.body import add_wide_moves
from systems.bosses.fights.warden import (
    CAGE_RADIUS,
    PHASES,
    RADIUS,
    Warden,
    WardenMoves,
    pull_free,
    stop_at_ship,
)
from systems.bosses.looks.warden import SOUNDS, WardenLook
from systems.content import Registry


def arena(rng: Random) -> Level:
    """A long hall with two pillars, and a cage of rock in the middle."""
    room = octagon(54, 34, 6)
    rock = room | (boulder(room, 0, 0, CAGE_RADIUS / TILE) & ~boulder(room, 0, 0, 3.8))
    for x in (-14, 14):
        rock |= boulder(room, x, below(rng, 4), 2.3)
    return arena_level(rock, ship=(-17, -9))


BUG = Bug(
    "warden",
    "warden_whole",
    [Warden(), BossFight(tuple(phase.hits for phase in PHASES), entrance_ticks=ticks(3.8))],
    worth=3000,
    radius=RADIUS,
    line="Keeps its armour towards you, and charges.",
    counter="Let it charge into rock, then shoot its back.",
)
STAGE = Sector(
    "the warden",
    "Dodge its charge. Shoot its back.",
    recipes.arena,
    FOLDER / "sky/dusk.toml",
    boss="warden",
    music="boss",
    deck=0,
    level=arena,
)


def setup(app: Registry) -> None:
    app.add_bug(BUG)
    app.add_sector(STAGE)
    add_wide_moves(app)
    app.add_system(WardenMoves, before="Movement")
    app.add_system(WardenLook, before="Render", phase="frame")
    app.on(BossHit, pull_free)
    app.on(Hit, stop_at_ship)
    for name, tones in SOUNDS.items():
        app.add_sound(name, *tones)
