"""The Prism, a boss of the first deck: its rows and its arena."""

from random import Random

from components import BossFight, BossHit, Bug, Hit, Level, Sector
from components.terrain import TerrainMet
from resources import FOLDER
from resources.caves import recipes
from systems.bosses.arena import arena_level, octagon
from systems.bosses.body import add_wide_moves
from systems.bosses.fights import prism
from systems.bosses.looks.prism import SOUNDS, PrismLook
from systems.content import Registry
from systems.parts.opening_marks import OwnLook


def arena(rng: Random) -> Level:
    """A bare hall. The Prism brings its own mirrors."""
    return arena_level(octagon(50, 34, 7), ship=(-16, -5))


BUG = Bug(
    "prism",
    "prism_whole",
    [prism.Prism(), OwnLook(), BossFight(tuple(phase.hits for phase in prism.PHASES))],
    worth=3000,
    radius=prism.RADIUS,
    glow=(150, 90, 220),
    line="Throws a direct shot back at you, and fires off its mirrors.",
    counter="Shoot it off a mirror.",
)
STAGE = Sector(
    "the prism",
    "Only a shot off a mirror hurts it.",
    recipes.arena,
    FOLDER / "sky/glacier.toml",
    boss="prism",
    music="boss",
    deck=0,
    level=arena,
)


def setup(app: Registry) -> None:
    app.add_bug(BUG)
    app.add_sector(STAGE)
    add_wide_moves(app)
    app.add_system(prism.PrismMoves, before="Movement")
    app.add_system(PrismLook, before="Render", phase="frame")
    app.on(TerrainMet, prism.note_mirror)
    app.on(BossHit, prism.shut)
    app.on(Hit, prism.answer_shot)
    for name, tones in SOUNDS.items():
        app.add_sound(name, *tones)
