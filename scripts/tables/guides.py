"""The tables of docs/raid.md and docs/levels.md, which are for players."""

import components
from game.levels import limits
from game.levels.codes import MOST_PACKED
from game.levels.legend import LEGEND
from game.modes import RAID
from game.progress.unlocks import FEATS
from game.simulation.stages.planning import stock_catalogue
from scripts.tables.markdown import table
from systems.raid.rewards import REWARDS


def turn_words(turn):
    cost = f"costs {turn.cost:g}" + f", or {turn.miss_cost:g} on a miss" * bool(turn.miss_cost)
    return f"{45 * turn.angle}°, {cost}"


def feat_row(ship):
    feat = FEATS[ship]
    return ship, feat.advice, f"{feat.goal}{' in one Raid' * feat.in_one_raid}"


def guide_tables():
    """Each by the name of its marker."""
    catalogue = stock_catalogue()
    sectors = sorted(catalogue.sectors.values(), key=lambda one: (one.deck, one.terrain or ""))
    places = [one for one in sectors if not one.boss]
    bosses = {one.boss: one.deck + 1 for one in sectors if one.boss}
    bugs = [bug for bug in catalogue.bugs.values() if bug.name not in bosses]
    advice = "what it does", "what to do"
    tables = {
        "place": (
            ("terrain", "from deck", "its bugs"),
            [(one.name, one.terrain or "", one.deck + 1, ", ".join(one.natives)) for one in places],
        ),
        "boss": (
            ("deck", *advice),
            [
                (name, deck, catalogue.bugs[name].line, catalogue.bugs[name].counter)
                for name, deck in bosses.items()
            ],
        ),
        "bug": (
            advice,
            [
                (one.name, one.line, one.counter)
                for one in sorted(bugs, key=lambda one: not one.fodder)
            ],
        ),
        "trait": (advice, [(one.name, one.line, one.counter) for one in catalogue.traits.values()]),
        "ship": (
            ("its rule", "left turn", "right turn"),
            [
                (one.name, one.line, turn_words(one.handling.left), turn_words(one.handling.right))
                for one in catalogue.ships.values()
            ],
        ),
        "job": (advice[1:], [(one.name, one.line) for one in catalogue.jobs.values()]),
        "terrain": (advice[:1], [(one.name, one.line) for one in catalogue.terrains.values()]),
        "family": (
            ("how to fly it", *(f"with {size} of it" for size in components.SET_SIZES)),
            [
                (one.name, one.line, *(f"**{bonus.name}**: {bonus.line}" for bonus in one.bonuses))
                for one in catalogue.families.values()
            ],
        ),
        "upgrade": (
            ("family", "price", advice[0], "level 1", "level 2", "level 3"),
            [
                (one.name, one.family, one.price, one.line, *one.cards)
                for one in sorted(
                    catalogue.upgrades.values(), key=lambda one: (one.family, one.name)
                )
            ],
        ),
    }
    made = {
        f"{kind}_guide": table((kind, *headings), rows) for kind, (headings, rows) in tables.items()
    }
    alerts = [(one.rung, one.name, one.line) for one in catalogue.alerts.values()]
    rewards = [(danger, ", ".join(one.label for one in row)) for danger, row in REWARDS.items()]
    return made | {
        "feats": table(("ship", "its feat", "how many"), map(feat_row, FEATS)),
        "legend": legend(),
        "limits": level_limits(),
        "difficulty_guide": difficulties(),
        "alert_guide": table(("alert", "name", "its rule"), alerts),
        "reward_guide": table(("danger", "one of these rewards"), rewards),
    }


def difficulties():
    headings = "hull", "speed for each turn", "top speed", "bugs", "attacks", "hits on a boss"
    plain = "hull", "speed_per_turn", "top_speed"
    shares = "bug_share", "bug_tempo", "boss_health"
    rows = [
        (name, *(numbers[one] for one in plain), *(f"{numbers[one]:.0%}" for one in shares))
        for name, numbers in list(RAID.latest.numbers.items())[:2]
    ]
    return table(("difficulty", *headings), rows)


def legend():
    def letter(symbol):
        return "`" + symbol.letter.replace("|", "\\|") + "`"

    kinds = {symbol.kind: [] for symbol in LEGEND.values()}
    for symbol in LEGEND.values():
        name = symbol.name.removeprefix(f"{symbol.kind.removesuffix('s')}, ")
        kinds[symbol.kind].append(letter(symbol) + f" {name}" * (name != symbol.kind))
    return table(("what", "letters"), ((kind, "; ".join(own)) for kind, own in kinds.items()))


def level_limits():
    side, block = limits.MAX_SIDE, limits.MAX_BLOCK
    rows = {
        "a file, or the text round a code": f"{limits.MAX_BYTES:,} bytes",
        "the packed level in a code": f"{MOST_PACKED:,} bytes",
        "the map, in a file or unpacked": f"{side}x{side} cells",
        "pods": limits.MAX_PODS,
        "bugs": limits.MAX_BUGS,
        "an arena's crates": limits.MAX_CRATES,
        "pieces of terrain, generators and doors": limits.MAX_PIECES,
        "a brittle block or a door": f"{block}x{block} cells",
        "`name`, `hint`": f"{limits.MAX_NAME} and {limits.MAX_HINT} letters",
        "`line`": f"{limits.MAX_TURNS} turns, in {limits.MAX_LINE_TICKS:,} ticks",
    }
    return table(("of", "the most"), rows.items())
