"""Classic, and Daily: Classic on the seed of today's UTC date. Both stay at edition 1."""

from datetime import UTC, datetime

from game.modes.first_route import SECTORS
from game.modes.rows import Edition, Mode


def today() -> str:
    return datetime.now(UTC).date().isoformat()


# Released: nothing may be added to these lists, taken from them or moved in them.
# fmt: off
FIRST_EDITION = Edition(
    number=1,
    systems=(
        "Tracking", "Steering", "Spawning", "Waking", "Timers", "Attacking", "Chasing", "Crawling",
        "Lumbering", "Burrowing", "Upkeep", "Movement", "Bosses", "StarFlight", "Wrap", "WarpSpeed",
        "Collision", "Fuses", "Destruction", "Expiry", "Chain", "Clearance", "Wreck", "Alarm",
        "Passage",
    ),
    ships=("dart",),
    bugs=(
        "hatchling", "crawler", "spitter", "beetle", "mine", "weaver", "burrower", "nurse",
        "warden", "wyrm", "queen",
    ),
    upgrades=(
        "lance", "auger", "ricochet", "fork", "seeker", "boomerang", "warhead", "arc",
        "long barrel", "backhand", "trident", "capacitor", "zigzag", "pirouette", "flint",
        "afterburner", "depth charge", "overdrive", "trim", "plating", "bumper", "mender", "pulse",
        "satellite",
    ),
    sectors=SECTORS,
    later_rows=True,
)
# fmt: on

CLASSIC = Mode("classic", "One cave, one life. Destroy every pod.", (FIRST_EDITION,), medals=True)
DAILY = Mode(
    "daily",
    "Today's cave, the same for everyone.",
    (FIRST_EDITION,),
    medals=True,
    seed_today=today,
    on_other_seeds=CLASSIC.name,
)
