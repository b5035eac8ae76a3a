"""The second boss: its weak points trail behind it."""

from components import Boss, BossPhase, Bug, Chase
from systems.content import Registry

PHASES = (
    BossPhase(5, 20, ("charge", "spit"), every=1.8),
    BossPhase(6, 18, ("mine", "charge", "fan"), every=1.6),
    BossPhase(7, 16, ("charge", "charge", "ring"), every=1.2),
)
BUG = Bug(
    "wyrm",
    "wyrm",
    [Boss(PHASES, "wyrm_tail", spread=12, tail=True), Chase(38)],
    worth=5000,
    radius=10,
    line="Chases you, charges, and drops mines.",
    counter="Dodge the head, and shoot the tail.",
)


def setup(app: Registry) -> None:
    app.add_bug(BUG)
