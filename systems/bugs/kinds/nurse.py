"""It makes more work the longer it is left."""

from components import Attack, Bug, Chase
from resources.sound.tone import Tone
from systems.content import Registry

BUG = Bug(
    "nurse",
    "nurse",
    [Chase(22, distance=90), Attack(("lay",), every=2.5, waited=2.0)],
    health=3,
    worth=400,
    radius=6,
    line="Runs away, and lays pods.",
    counter="Hunt it first.",
)
DEATH = (
    Tone("triangle", (700, 980, 260), 0.5, 0.24, attack=0.02, vibrato=(11, 1.5)),
    Tone("sine", (200, 520) * 3, 0.3, 0.2, 0.12),
    Tone("noise", (4000, 600), 0.18, 0.28, fade=2),
)


def setup(app: Registry) -> None:
    app.add_bug(BUG)
    app.add_sound("kill_nurse", *DEATH)
