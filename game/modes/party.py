"""The Party's two games, for two to four ships on one screen. Each round is a stage."""

from collections.abc import Iterable
from dataclasses import replace

from components import Catalogue, Level, RunStarted
from components.party import Match, Seat
from game.levels.arenas import stock_arenas
from game.levels.building import build
from game.modes import raid
from game.modes.party_looks import set_up_looks
from game.modes.rows import Mode, and_new_content
from game.modes.trial import sky_file
from game.mods.app import App
from game.start import Start
from game.suggest import nearest
from resources.chance import pick, sample, seeded
from systems import content, the
from systems.bosses.pits import PITS
from systems.party import (
    closing,
    crates,
    dogfight,
    generators,
    knocking,
    respawning,
    reviving,
    rounds,
    swarm,
    wrecks,
)
from systems.raid import heat, shelling, waves
from systems.terrain import doors

DOGFIGHT_NUMBERS = {"ship_speed": 43, "speed_per_turn": 0.35, "top_speed": 150, "brake_share": 0.75}
SWARM_NUMBERS: dict[str, tuple[float, ...]] = {
    # easy, normal, hard
    "hull": (3, 1),
    "speed_per_turn": (0.4, 0.6, 0.9),
    "top_speed": (85, 105, 120),
    "brake_share": (0.75,),
}
SWARM_BY_SHIPS: dict[str, tuple[float, float, float]] = {
    # For two ships, three and four.
    "bug_share": (1.1, 1.8, 2.8),
    "bug_tempo": (0.9, 1.4, 2.0),
    "boss_health": (0.7, 1.1, 1.7),
}
# fmt: off
AGAINST_SHIPS = (
    "afterburner", "backhand", "boomerang", "bumper", "capacitor", "carom", "depth charge",
    "falcon", "fishtail", "haymaker", "long barrel", "overdrive", "pirouette", "plating",
    "ricochet", "salvo", "satellite", "seeker", "shrapnel", "thunderclap", "trident",
    "trim", "tripwire", "wrecking ball", "zigzag",
)
# fmt: on
"""The game's upgrades that a dogfight's crates hold. The others need kills, spit or scrap."""
NEED_A_RAID = "mender", "prospector"


def arena_for(start: Start) -> Level:
    """A match goes through its arenas in an order that its seed picks, and then round again."""
    if len(start.ships) == 1:
        raise ValueError(f"{start.mode} takes two to four ships")
    if start.level:
        if not start.level.starts:
            raise ValueError(f"{start.mode} needs an arena, which is a level with four starts")
        return start.level
    arenas, chance = stock_arenas(), seeded(start.seed, "arenas")
    names = list(start.party.arenas or arenas)
    for name in (name for name in names if name not in arenas):
        raise ValueError(f"there is no arena {name[:60]!r}: {nearest(name[:60], arenas)}")
    order = sample(chance, names, len(names))
    return build(arenas[order[len(start.party.rounds) % len(order)]])


def boss_of(start: Start) -> str | None:
    """That of this round of a swarm, if it has one."""
    if len(start.party.rounds) < swarm.ROUNDS - 1:
        return None
    return pick(seeded(start.seed, "boss"), list(PITS))


def swarm_arena_for(start: Start) -> Level:
    arena, boss = arena_for(start), boss_of(start)
    return PITS[boss]() if boss else arena


def _set_up_match(app: App, level: Level, match: Match, left_out: Iterable[str]) -> None:
    def begin(event: RunStarted) -> None:
        ships = enumerate(app.start.ships, 1)
        seats = [Seat(number, one.color, one.kind, bool(one.pilot)) for number, one in ships]
        rounds.begin_round(match, level, seats)
        unwanted = set(left_out)
        held = [name for name in the(Catalogue).offered if name not in unwanted]
        crates.stock_round(level.crates, held)

    app.on(RunStarted, begin)
    app.tune(sleep_guard=1)
    for rules in (rounds, wrecks, respawning, generators, crates, doors, heat):
        rules.setup(app)
    if level.design:
        app.set_scenery(sky_file(level.design.sky))
    set_up_looks(app)


def _match(start: Start, level: Level, versus: bool, target: int) -> Match:
    name, idea = (level.design.name, level.design.hint) if level.design else ("", "")
    earlier = list(start.party.rounds)
    return Match(versus, target, len(earlier) + 1, name, idea, earlier)


def set_up_dogfight(app: App) -> None:
    start, level = app.start, arena_for(app.start)
    left_out = set(content.names_in(content.UPGRADES)).difference(AGAINST_SHIPS)
    _set_up_match(app, level, _match(start, level, True, start.party.target), left_out)
    app.tune(**DOGFIGHT_NUMBERS)
    app.replace_system("Wreck", dogfight.DogfightWreck)
    app.add_system(dogfight.LastShipFlying, after="Outs")
    knocking.setup(app)
    closing.setup(app)


def set_up_swarm(app: App) -> None:
    start, level, boss = app.start, swarm_arena_for(app.start), boss_of(app.start)
    match = _match(start, level, False, swarm.ROUNDS)
    _set_up_match(app, level, match, NEED_A_RAID)

    def begin(event: RunStarted) -> None:
        if boss:
            stage = the(Catalogue).sectors[f"the {boss}"]
            match.arena, match.idea = stage.name, stage.idea
        swarm.stock_round(level, boss)

    app.on(RunStarted, begin)
    if boss:
        app.set_scenery(sky_file("dusk"))
    column = len(start.ships) - 2
    app.tune(**{name: row[column] for name, row in SWARM_BY_SHIPS.items()})
    content.set_up_families(app, SWARM.edition(start.edition).files)
    for rules in (swarm, reviving, shelling, waves):
        rules.setup(app)


_EDITION = replace(
    raid.SECOND_EDITION,
    number=1,
    systems=tuple(name for name in raid.SECOND_EDITION.systems if name != "Passage"),
    hard_alert=0,
    keeps_hull=False,
    open_crate=crates.open_crate,
    numbers={},
)

DOGFIGHT = Mode(
    "dogfight",
    "Last ship flying. Knock the others into the rock.",
    and_new_content(replace(_EDITION, arena=arena_for, setup=set_up_dogfight)),
    party=True,
)
SWARM = Mode(
    "swarm",
    "Together against the waves, and then a boss.",
    and_new_content(
        replace(
            _EDITION,
            arena=swarm_arena_for,
            numbers=raid.by_difficulty(SWARM_NUMBERS),
            setup=set_up_swarm,
        ),
    ),
    party=True,
)


def add_party_games(app: App) -> None:
    """Their rules are their modes' editions, so that a mod's game can start from either."""
    app.add_party_game(DOGFIGHT.name, DOGFIGHT.description, rules="dogfight")
    app.add_party_game(SWARM.name, SWARM.description, rules="swarm")
