"""The shot straight ahead is no use against it."""

from components import Armour, Bug
from resources.sound.tone import Tone
from systems.content import Registry

BUG = Bug(
    "beetle",
    "beetle",
    [Armour(24, turn_time=0.8)],
    worth=300,
    radius=6,
    line="Turns its armour to face you.",
    counter="Shoot its side or its back.",
)
DEATH = (
    Tone("noise", (9000, 2500), 0.06, 0.4, drive=3),
    Tone("sine", 260, 0.35, 0.26, 0.03, fade=4, fm=(2.76, 5)),
    Tone("sine", (170, 50), 0.22, 0.34),
)


def setup(app: Registry) -> None:
    app.add_bug(BUG)
    app.add_sound("kill_beetle", *DEATH)
