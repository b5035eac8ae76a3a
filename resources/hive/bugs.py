"""The eight bugs and the three bosses. Whatever chases is slower than the ship's base speed."""

from components import Armour, Attack, Boss, BossPhase, Bug, Burrow, Chase, Crawl, Mine, Velocity

BUGS = (
    # It follows where you cannot shoot: loop round on it.
    Bug("hatchling", "hatchling", [Chase(34)], radius=3.5, worth=100, pack=2, glow=(220, 70, 130)),
    # It makes the walls unsafe to skim.
    Bug(
        "crawler",
        "crawler",
        [Crawl(20), Attack(("leap",), every=1.2, reach=95)],
        home="wall",
        glow=(220, 120, 30),
    ),
    # It hits a ship that flies straight: you must spend a turn.
    Bug(
        "spitter",
        "spitter",
        [Attack(("spit",), every=1.8, waited=1.2)],
        health=2,
        worth=200,
        radius=5,
        home="wall",
        glow=(220, 50, 70),
    ),
    # The shot straight ahead is no use: get round it.
    Bug("beetle", "beetle", [Armour(24, turn_time=0.8)], worth=300, radius=6, glow=(60, 110, 230)),
    # A stray shot matters, for good or ill.
    Bug("mine", "mine", [Mine(30), Velocity(4, 3)], worth=100, pack=3, glow=(220, 60, 40)),
    # Here only the shot straight ahead will do.
    Bug(
        "weaver",
        "weaver",
        [Chase(26, distance=75), Attack(("web",), every=3.0, waited=2.5)],
        health=2,
        worth=250,
        radius=5,
        glow=(150, 150, 220),
    ),
    # Rock is no cover, and its tunnels are new ways to fly.
    Bug(
        "burrower",
        "burrower",
        [Chase(24), Burrow(7), Attack(("charge",), every=3.0, reach=90, waited=2.0)],
        health=3,
        worth=350,
        radius=6,
        home="wall",
        glow=(210, 150, 50),
    ),
    # It runs and lays: hunt it now, or pay later.
    Bug(
        "nurse",
        "nurse",
        [Chase(22, distance=90), Attack(("lay",), every=2.5, waited=2.0)],
        health=3,
        worth=400,
        radius=6,
        glow=(140, 220, 110),
    ),
)

WARDEN = Boss(
    (
        BossPhase(3, 12, ("charge", "fan"), every=2.2, spin=0.5),
        BossPhase(4, 9, ("fan", "summon", "charge"), every=1.9, spin=-0.7),
        BossPhase(3, 11, ("charge", "ring", "fan"), every=1.5, spin=1.0),
    ),
    "eye",
    spread=24,
)
WYRM = Boss(
    (
        BossPhase(5, 20, ("charge", "spit"), every=1.8),
        BossPhase(6, 18, ("mine", "charge", "fan"), every=1.6),
        BossPhase(7, 16, ("charge", "charge", "ring"), every=1.2),
    ),
    "wyrm_tail",
    spread=12,
    tail=True,
)
QUEEN = Boss(
    (
        BossPhase(4, 28, ("fan", "lay", "spit"), every=1.4, spin=0.2),
        BossPhase(6, 20, ("web", "ring", "summon", "fan"), every=1.3, spin=-0.35),
        BossPhase(4, 28, ("mine", "fan", "charge", "spit"), every=1.2, spin=0.6),
        BossPhase(3, 32, ("ring", "charge", "fan", "summon"), every=0.9, spin=-0.9),
    ),
    "egg_sac",
    spread=33,
)

BOSSES = (
    Bug("warden", "warden", [WARDEN, Chase(20, 60)], worth=3000, radius=14, glow=(70, 110, 240)),
    Bug("wyrm", "wyrm", [WYRM, Chase(38)], worth=5000, radius=10, glow=(240, 130, 40)),
    Bug("queen", "queen", [QUEEN, Chase(16, 70)], worth=10000, radius=20, glow=(230, 60, 160)),
)
