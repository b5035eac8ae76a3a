"""The Wyrm, a boss of the second deck: its rows and its arena."""

from random import Random

from components import BossFight, BossHit, Bug, Level, Sector, ticks
from resources import FOLDER
from resources.caves import recipes
from resources.chance import below
from systems.bosses.arena import arena_level, boulder, octagon
from systems.bosses.fights.wyrm import PHASES, RADIUS, Wyrm, WyrmMoves, burst_gland
from systems.bosses.looks.wyrm import SOUNDS, WyrmLook
from systems.content import Registry


def arena(rng: Random) -> Level:
    """A bare pit that is lower than the Wyrm is long, with its burrow in the floor."""
    room, burrow = octagon(56, 32, 6), below(rng, 4) - 6
    return arena_level(room & ~boulder(room, burrow, -13, 2.2), (-19, -1), (burrow, -13))


BUG = Bug(
    "wyrm",
    "wyrm_whole",
    [
        Wyrm(),
        BossFight(
            tuple(phase.hits for phase in PHASES),
            entrance_ticks=ticks(4),
            death_ticks=ticks(4.6),
            size=24,
        ),
    ],
    worth=5000,
    radius=RADIUS,
    line="Walls you in, and coils round a ship that circles.",
    counter="Keep moving, and get to the flank that has the gland.",
)
STAGE = Sector(
    "the wyrm",
    "Get round to its gland. Never circle.",
    recipes.arena,
    FOLDER / "sky/brood_warrens.toml",
    boss="wyrm",
    music="duel",
    deck=1,
    level=arena,
)


def setup(app: Registry) -> None:
    app.add_bug(BUG)
    app.add_sector(STAGE)
    app.add_system(WyrmMoves, before="Movement")
    app.add_system(WyrmLook, before="Render", phase="frame")
    app.on(BossHit, burst_gland)
    for name, tones in SOUNDS.items():
        app.add_sound(name, *tones)
