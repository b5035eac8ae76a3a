"""It makes a stray shot matter, for good or ill."""

from components import Bug, Mine, Velocity
from resources.sound.tone import Tone
from systems.content import Registry

BUG = Bug(
    "mine",
    "mine",
    [Mine(30), Velocity(4, 3)],
    worth=100,
    pack=3,
    line="Goes off when shot or passed, and sets off its neighbours.",
    counter="Light it from afar, beside other bugs.",
)
DEATH = (
    Tone("noise", 9000, 0.45, 0.12, 0.08, fade=3, floor=3500, tremolo=(24, 1)),
    Tone("sine", (3200, 1800), 0.3, 0.07, 0.05, fm=(1.41, 2)),
)


def setup(app: Registry) -> None:
    app.add_bug(BUG)
    app.add_sound("kill_mine", *DEATH)
