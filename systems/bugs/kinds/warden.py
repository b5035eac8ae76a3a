"""The first boss: a ring of eyes round an armoured body."""

from components import Boss, BossPhase, Bug, Chase
from systems.content import Registry

PHASES = (
    BossPhase(3, 12, ("charge", "fan"), every=2.2, spin=0.5),
    BossPhase(4, 9, ("fan", "summon", "charge"), every=1.9, spin=-0.7),
    BossPhase(3, 11, ("charge", "ring", "fan"), every=1.5, spin=1.0),
)
BUG = Bug(
    "warden",
    "warden",
    [Boss(PHASES, "eye", spread=24), Chase(20, 60)],
    worth=3000,
    radius=14,
    line="Charges, and spits in fans.",
    counter="Shoot the eyes that circle it.",
)


def setup(app: Registry) -> None:
    app.add_bug(BUG)
