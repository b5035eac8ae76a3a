"""The content files that the Raid's second edition has, and the Party's first. It is closed."""

# fmt: off
FILES = {
    "systems.parts": (
        "banking", "dangers", "elites", "flashes", "formations", "goals", "grazing", "maneuvers",
        "misses", "opening marks", "openings", "plain bosses", "shelter", "shot chains",
        "spit stopping", "stunning", "tell sounds", "traps", "weak spots",
    ),
    "systems.ship.kinds": (
        "billiard", "comet", "dart", "miser", "ratchet", "rook", "skiff", "twin",
    ),
    "systems.bugs.kinds": (
        "antlion", "beetle", "burrower", "crawler", "crystal", "flea", "hatchling", "leech",
        "locust", "mantis", "midge", "mimic", "mine", "mite", "nurse", "queen", "sentry",
        "shielder", "slug", "spitter", "warden", "weaver", "wyrm",
    ),
    "systems.bugs.traits": (
        "behind", "leader", "left", "right", "speed", "splitting",
    ),
    "systems.upgrades": (
        "afterburner", "arc", "auger", "backhand", "backstop", "bolas", "boomerang", "buckler",
        "bumper", "capacitor", "carom", "depth charge", "domino", "eddy", "falcon", "feint",
        "firedamp", "fishtail", "flint", "flywheel", "fork", "gravel", "gyroscope", "haymaker",
        "howitzer", "lance", "lasso", "limpet", "long barrel", "matador", "mender", "overdrive",
        "parry", "pirouette", "plating", "prospector", "prow", "pulse", "rampage", "rangefinder",
        "repeater", "ricochet", "ripcord", "roller", "salvo", "satellite", "seeker", "shrapnel",
        "sling", "slingshot", "sonic boom", "spotter", "starburst", "thunderclap", "torch",
        "tremor", "trident", "trim", "tripwire", "vent", "warhead", "whetstone", "wrecking ball",
        "zigzag",
    ),
    "systems.terrain.kinds": (
        "brittle rock", "currents", "gates", "mirrors", "portals", "rails",
    ),
    "systems.jobs": (
        "cull", "escape", "hunt", "sabotage", "siege",
    ),
    "systems.places": (
        "brig", "brood warrens", "crystal mine", "engine ducts", "freight yard", "hatchery",
        "queens chamber", "shuttle bay", "warp core",
    ),
    "systems.bosses.kinds": (
        "clock", "echo", "lock", "prism", "queen", "warden", "wyrm",
    ),
    "systems.families": (
        "bank", "blast", "escort", "graze", "redline", "spin", "straight", "zigzag",
    ),
}
# fmt: on
