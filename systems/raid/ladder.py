"""The Raid's ladder: each alert adds one rule to those below it."""

from components import Alert, Boost, Catalogue, Creature, Destroyed, Stage
from systems.content import Registry
from systems.raid.shelling import spawn_shell
from systems.world import find, the

BURST_RADIUS = 20.0


def burst(kill: Destroyed) -> None:
    """A ship flies where it shoots, so it has to turn away from its own kill."""
    creature = find(kill.entity, Creature)
    bug = creature and the(Catalogue).bugs.get(creature.kind)
    if bug and not bug.fodder and bug.pack == 1 and the(Stage).job != "boss":
        spawn_shell(kill.x, kill.y, BURST_RADIUS)


def _boosting(rung: int, name: str, line: str, *boosts: Boost) -> Alert:
    return Alert(rung, name, line, boosts)


ALERTS = (
    _boosting(1, "roaming elites", "Any wave may bring an elite.", Boost("stray_elites", plus=0.5)),
    _boosting(
        2, "heavy turns", "Each turn adds a third more speed.", Boost("speed_per_turn", 4 / 3)
    ),
    _boosting(
        3,
        "spotters",
        "The hive shells wider circles, and sooner.",
        Boost("shelling_time", 0.75),
        Boost("shelling_spot", 1.3),
    ),
    _boosting(4, "short tempers", "Bugs attack half as often again.", Boost("bug_tempo", 1.5)),
    _boosting(
        5, "weak brakes", "A generator takes only 30% of added speed.", Boost("brake_share", 0.6)
    ),
    _boosting(6, "thin hull", "The hull takes two hits less.", Boost("hull", plus=-2)),
    Alert(7, "last words", "A shell falls where a big bug died.", on={Destroyed: burst}),
    _boosting(
        8, "running hot", "Turns heat the hull before top speed.", Boost("heat_margin", plus=15)
    ),
    _boosting(
        9,
        "lean times",
        "The shop's prices are half as high again.",
        Boost("price_share", 1.5),
        Boost("repair_price", 1.5),
    ),
    _boosting(10, "veterans", "Bosses take half as many hits again.", Boost("boss_health", 1.5)),
    _boosting(
        11,
        "no governor",
        "Base speed and top speed are both 15 higher.",
        Boost("ship_speed", plus=15),
        Boost("top_speed", plus=15),
    ),
    _boosting(12, "no rest", "A boss's death mends only one hit.", Boost("boss_mend", 0, 1)),
)


def setup(app: Registry) -> None:
    for alert in ALERTS:
        app.add_alert(alert)
