"""The Lock, a boss of the first deck: its rows and its arena."""

from random import Random

from components import BossFight, BossHit, Bug, Hit, Level, Sector
from resources import FOLDER
from resources.caves import recipes
from systems.bosses.arena import arena_level, octagon
from systems.bosses.fights import lock
from systems.bosses.looks.lock import SOUNDS, LockLook
from systems.content import Registry


def arena(rng: Random) -> Level:
    """A vault with a wall opposite each face, and room to fly round."""
    return arena_level(octagon(48, 36, 9), ship=(-14, -7))


BUG = Bug(
    "lock",
    "lock_whole",
    [lock.Lock(), BossFight(tuple(phase.hits for phase in lock.PHASES), size=42)],
    worth=3000,
    radius=lock.RADIUS,
    line="Lights one of its eight faces. A wrong shot locks the last again.",
    counter="Circle wide, and turn onto the lit face's line.",
)
STAGE = Sector(
    "the lock",
    "Shoot the lit face head-on, and no other.",
    recipes.arena,
    FOLDER / "sky/abyss.toml",
    boss="lock",
    music="duel",
    deck=0,
    level=arena,
)


def setup(app: Registry) -> None:
    app.add_bug(BUG)
    app.add_sector(STAGE)
    app.add_system(lock.LockMoves, before="Movement")
    app.add_system(LockLook, before="Render", phase="frame")
    app.on(BossHit, lock.open_face)
    app.on(Hit, lock.lock_again)
    for name, tones in SOUNDS.items():
        app.add_sound(name, *tones)
