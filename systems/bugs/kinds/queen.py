"""The last boss, with nearly every move."""

from components import Boss, BossPhase, Bug, Chase
from systems.content import Registry

PHASES = (
    BossPhase(4, 28, ("fan", "lay", "spit"), every=1.4, spin=0.2),
    BossPhase(6, 20, ("web", "ring", "summon", "fan"), every=1.3, spin=-0.35),
    BossPhase(4, 28, ("mine", "fan", "charge", "spit"), every=1.2, spin=0.6),
    BossPhase(3, 32, ("ring", "charge", "fan", "summon"), every=0.9, spin=-0.9),
)
BUG = Bug(
    "queen",
    "queen",
    [Boss(PHASES, "egg_sac", spread=33), Chase(16, 70)],
    worth=10000,
    radius=20,
    line="Spits, lays, strings webs and charges.",
    counter="Burst her egg sacs, four times over.",
)


def setup(app: Registry) -> None:
    app.add_bug(BUG)
