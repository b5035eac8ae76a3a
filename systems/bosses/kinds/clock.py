"""The Clock, a boss of the second deck: its rows and its arena."""

from random import Random

from components import TILE, BossFight, BossHit, Bug, Level, Sector, Turned, ticks
from resources import FOLDER
from resources.caves import recipes
from systems.bosses.arena import arena_level, boulder, octagon
from systems.bosses.fights.clock import (
    LONG,
    PHASES,
    RADIUS,
    Clock,
    ClockMoves,
    advance,
    shut_jewel,
)
from systems.bosses.looks.clock import SOUNDS, ClockLook
from systems.content import Registry


def arena(rng: Random) -> Level:
    """A round face, with no way past the end of a long arm."""
    room = octagon(40, 40, 0)
    return arena_level(room | ~boulder(room, 0, 0, LONG / TILE), ship=(-14, 6.5))


BUG = Bug(
    "clock",
    "clock_whole",
    [
        Clock(),
        BossFight(
            tuple(phase.hits for phase in PHASES),
            entrance_ticks=ticks(3.4),
            death_ticks=ticks(4.5),
            size=38,
        ),
    ],
    worth=5000,
    radius=RADIUS,
    line="Its arms move on each time that you turn.",
    counter="Follow an arm round to the jewel, and turn early when one is ahead.",
)
STAGE = Sector(
    "the clock",
    "Its arms move only when you turn.",
    recipes.arena,
    FOLDER / "sky/abyss.toml",
    boss="clock",
    music="boss",
    deck=1,
    level=arena,
)


def setup(app: Registry) -> None:
    app.add_bug(BUG)
    app.add_sector(STAGE)
    app.add_system(ClockMoves, before="Movement")
    app.add_system(ClockLook, before="Render", phase="frame")
    app.on(Turned, advance)
    app.on(BossHit, shut_jewel)
    for name, tones in SOUNDS.items():
        app.add_sound(name, *tones)
