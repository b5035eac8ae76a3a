"""Only the shot straight ahead will do against its web."""

from components import Attack, Bug, Chase
from resources.sound.tone import Tone
from systems.content import Registry

BUG = Bug(
    "weaver",
    "weaver",
    [Chase(26, distance=75), Attack(("web",), every=3.0, waited=2.5)],
    health=2,
    worth=250,
    radius=5,
    line="Strings a web across your path.",
    counter="Left-right: cutting one knot brings the web down.",
)
DEATH = (
    Tone("saw", (300, 900, 1700), 0.3, 0.2, fade=2, cutoff=(6000, 900), vibrato=(26, 1.5)),
    Tone("noise", (8000, 2000), 0.15, 0.3, fade=2),
)


def setup(app: Registry) -> None:
    app.add_bug(BUG)
    app.add_sound("kill_weaver", *DEATH)
