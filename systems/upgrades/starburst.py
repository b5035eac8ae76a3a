"""A kill fires short shots all round."""

from components import Destroyed, Progress, Upgrade
from resources.palette import ICE
from resources.sound.tone import Tone
from systems.builds.levels import LEVELS, by_level
from systems.builds.shots import Tracer
from systems.builds.sprays import spray
from systems.content import Registry
from systems.geometry import NOTCHES, rotated
from systems.world import the

NAME = "starburst"
RAYS = (3, 4, 6)
REACH = (0.35, 0.45, 0.5)
RAY = Tracer(ICE, "starburst", tail=0.6, width=0.5)


def scatter(kill: Destroyed) -> None:
    # Each star is turned from the last, so that a chain of them covers new ground.
    first = the(Progress).kills * 5
    notches = range(first, first + NOTCHES, NOTCHES // by_level(NAME, RAYS))
    spray((kill.x, kill.y), [rotated(1, 0, n) for n in notches], RAY, by_level(NAME, REACH))


def setup(app: Registry) -> None:
    line = "A kill fires shots all round."
    cards = [f"A kill fires {rays} short shots all round." for rays in RAYS]
    app.add_upgrade(
        Upgrade(
            NAME,
            line,
            "up_starburst",
            {Destroyed: scatter},
            LEVELS,
            family="blast",
            price=45,
            cards=cards,
        )
    )
    app.add_sound(
        "starburst", Tone("triangle", (1760, 2637, 3520), 0.09, 0.1, steps=True, echo=0.3)
    )
