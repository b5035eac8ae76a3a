"""The Echo, a boss of the second deck: its rows and its arena."""

from random import Random

from components import BossFight, BossHit, Bug, Level, Sector, ticks
from resources import FOLDER
from resources.caves import recipes
from resources.chance import below
from systems.bosses.arena import arena_level, boulder, octagon
from systems.bosses.fights.echo import PHASES, RADIUS, Echo, EchoMoves, flinch
from systems.bosses.looks.echo import SOUNDS, EchoLook
from systems.content import Registry


def arena(rng: Random) -> Level:
    """The same when turned half round, so that a twin's way is clear. Pillars stop shots."""
    room, x = octagon(50, 30, 5), 11 + below(rng, 3)
    rock = room | boulder(room, x, 0, 1.8) | boulder(room, -x, 0, 1.8)
    return arena_level(rock, ship=(-18, 4), boss=(-18, -4))


BUG = Bug(
    "echo",
    "echo_whole",
    [Echo(), BossFight(tuple(phase.hits for phase in PHASES), entrance_ticks=ticks(3.8), size=28)],
    worth=5000,
    radius=RADIUS,
    line="Flies your last ten turns, shots included.",
    counter="Fly long straights, and shoot it as it copies them.",
)
STAGE = Sector(
    "the echo",
    "It copies you. Straights open it.",
    recipes.arena,
    FOLDER / "sky/glacier.toml",
    boss="echo",
    music="duel",
    deck=1,
    level=arena,
)


def setup(app: Registry) -> None:
    app.add_bug(BUG)
    app.add_sector(STAGE)
    app.add_system(EchoMoves, before="Movement")
    app.add_system(EchoLook, before="Render", phase="frame")
    app.on(BossHit, flinch)
    for name, tones in SOUNDS.items():
        app.add_sound(name, *tones)
