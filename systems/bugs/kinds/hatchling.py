"""It follows where you cannot shoot."""

from components import Bug, Chase
from resources.sound.tone import Tone
from systems.content import Registry

BUG = Bug(
    "hatchling",
    "hatchling",
    [Chase(34)],
    radius=3.5,
    worth=100,
    pack=2,
    line="Follows you, more slowly than you fly.",
    counter="Loop round on it.",
)
DEATH = (
    Tone("saw", (1500, 2100, 500), 0.14, 0.15, cutoff=5000, vibrato=(45, 2)),
    Tone("noise", (7000, 1500), 0.12, 0.3, fade=2),
)


def setup(app: Registry) -> None:
    app.add_bug(BUG)
    app.add_sound("kill_hatchling", *DEATH)
