"""It hits a ship that flies straight, so it costs a turn."""

from components import Attack, Bug
from resources.sound.tone import Tone
from systems.content import Registry

BUG = Bug(
    "spitter",
    "spitter",
    [Attack(("spit",), every=1.8, waited=1.2)],
    health=2,
    worth=200,
    radius=5,
    home="wall",
    line="Shoots at where you will be.",
    counter="Turn once its aim is fixed.",
)
DEATH = (
    Tone("sine", (520, 90, 240, 60), 0.3, 0.36, fm=(0.5, 2)),
    Tone("noise", (3000, 500), 0.4, 0.3, attack=0.02, fade=2, tremolo=(18, 0.6)),
)


def setup(app: Registry) -> None:
    app.add_bug(BUG)
    app.add_sound("kill_spitter", *DEATH)
