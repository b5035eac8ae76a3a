"""The Queen, the last boss: her rows."""

from components import BossFight, BossHit, Bug, Crashing, Destroyed, Sector
from resources import FOLDER
from resources.caves import recipes
from systems.bosses.fights.queen import fight
from systems.bosses.fights.queen.hall import hall
from systems.bosses.fights.queen.last_flight import Collapsing, begin_last_flight
from systems.bosses.fights.queen.state import RADIUS, Queen
from systems.bosses.looks.last_flight import RUMBLE, BreakingHive
from systems.bosses.looks.queen import SOUNDS, QueenLook
from systems.content import Registry

FIGHT = BossFight(
    tuple(phase.hits for phase in fight.PHASES),
    fight.ENTRANCE_TICKS,
    fight.REST_TICKS,
    fight.DEATH_TICKS,
    size=52,
)
BUG = Bug(
    "queen",
    "queen_whole",
    [Queen(), FIGHT],
    worth=10000,
    radius=RADIUS,
    line="Lays, breathes fire, shells you and slashes.",
    counter="Each weak spot shows which shot it takes.",
)
STAGE = Sector(
    "the queen",
    "Kill her. Then get out.",
    recipes.arena,
    FOLDER / "sky/queens_chamber.toml",
    boss="queen",
    music="queen",
    deck=2,
    level=hall,
)


def setup(app: Registry) -> None:
    app.add_bug(BUG)
    app.add_sector(STAGE)
    app.add_system(fight.QueenMoves, before="Movement")
    app.add_system(Collapsing, before="Movement")
    app.add_system(QueenLook, before="Render", phase="frame")
    app.add_system(BreakingHive, before="Render", phase="frame")
    app.on(BossHit, fight.reel)
    app.on(Crashing, fight.spare_from_spot)
    app.on(Destroyed, begin_last_flight)
    for name, tones in (SOUNDS | {"rumble": RUMBLE}).items():
        app.add_sound(name, *tones)
