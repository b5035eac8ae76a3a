"""Rock is no cover from it, and its tunnels are new ways to fly."""

from components import Attack, Bug, Burrow, Chase
from resources.sound.tone import Tone
from systems.content import Registry

BUG = Bug(
    "burrower",
    "burrower",
    [Chase(24), Burrow(7), Attack(("charge",), every=3.0, reach=90, waited=2.0)],
    health=3,
    worth=350,
    radius=6,
    home="wall",
    line="Eats through rock, and charges.",
    counter="Use its tunnels.",
)
DEATH = (
    Tone("noise", (1400, 200), 0.55, 0.42, drive=2, tremolo=(12, 0.9)),
    Tone("saw", (190, 45), 0.5, 0.2, cutoff=1400, tremolo=(30, 0.7)),
)


def setup(app: Registry) -> None:
    app.add_bug(BUG)
    app.add_sound("kill_burrower", *DEATH)
