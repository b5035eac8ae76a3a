"""Waves of bugs come to wherever the ships are. Each builds up to a crest, and a lull follows.

A wave has fodder, which comes in formations, and roles, which are all the other kinds of bug.
"""

from dataclasses import dataclass, field

import esper

from components import (
    CANVAS_HEIGHT,
    CANVAS_WIDTH,
    Bug,
    Catalogue,
    Creature,
    Elite,
    Hive,
    Position,
    RunStarted,
    Seats,
    Stage,
    Tuning,
    ticks,
)
from resources.chance import pick, sample
from systems.bugs.fodder import spawn_formation
from systems.bugs.spawn import spawn_bug
from systems.bugs.stragglers import FromWave, clear_stragglers
from systems.bugs.toughness import HealthBars, toughen
from systems.content import Registry
from systems.parts.elites import any_trait, make_elite
from systems.raid import arrivals
from systems.raid.arrivals import Arrived, find_arrival
from systems.raid.decks import on_this_deck
from systems.raid.objectives import bay_span
from systems.raid.passage import is_over
from systems.raid.scrap import share_left_behind
from systems.seats import ship_position
from systems.world import call_as, emit, rng, the

LOOK_TICKS = ticks(0.25)
RISE_TICKS = ticks(9)
LULL_TICKS = ticks(2.5)
FIRST_SHARE = 0.6
"""A wave begins at this share of its crest's strength."""
ELITE_AFTER = ticks(3)
ELITE_TOUGHNESS = 3
ELITE_ROOM = 18.0
"""For its shell, or its followers."""
MOST_BUGS = 100
"""No more are sent while this many from waves are alive, whatever the pressure."""
SPARE_FODDER, SPARE_ELITE = "mite", "beetle"
CROWDS = (1.0, 0.85, 1.3, 1.75)
"""By a chamber's danger, what multiplies how many come."""
UNHUNTED = 1.5
"""So many times more come to a bay if none of the scrap of the one before it was taken."""


@dataclass(frozen=True)
class Strength:
    """Of a deck's waves, at a `bug_share` and a pressure of 1."""

    fodder: float
    """At a wave's crest, more is sent while there is less than this in view."""
    fodder_gap: float
    """The least time between two formations."""
    roles: float
    """The same, in packs of the other bugs."""
    role_gap: float
    """The least time between two of those."""
    kinds: int
    """How many roles a wave mixes."""
    toughness: int
    """Multiplies the health of each of those, so that a later deck asks for a build."""
    scoring: int
    """How many of the bugs sent to a bay are worth anything."""


DECKS = (
    Strength(5, fodder_gap=1.5, roles=1.3, role_gap=4.5, kinds=2, toughness=1, scoring=120),
    Strength(11, fodder_gap=1.0, roles=4.0, role_gap=2.8, kinds=3, toughness=3, scoring=220),
    Strength(17, fodder_gap=0.25, roles=9.0, role_gap=0.8, kinds=3, toughness=7, scoring=400),
)


@dataclass(slots=True)
class Waves:
    """One exists in each sector. Jobs turn it up and down."""

    natives: tuple[str, ...]
    pressure: float = 1.0
    """Multiplies how many come. At 0, none does."""
    danger: int = 0
    elite: str = ""
    """The trait of the chamber's elites. Each wave brings an elite, up to `danger` - 1 at once."""
    ticks: int = 0
    """Since this wave began."""
    roles: list[str] = field(default_factory=list)
    """This wave's, with the next to come first."""
    elite_due: bool = False
    fodder_wait: int = 0
    role_wait: float = 0.0
    sent: dict[float, int] = field(default_factory=dict)
    """How many bugs each bay has had, by its left edge."""


def begin_waves(event: RunStarted) -> None:
    for _, hive in esper.get_component(Hive):
        chamber, sector = hive.chamber, hive.chamber.sector
        if not sector.boss:
            natives = tuple(sector.natives or sector.bugs)
            esper.create_entity(Waves(natives, danger=chamber.danger, elite=chamber.elite))


class SendingWaves(esper.Processor):
    needs = Waves

    def process(self, dt: float) -> None:
        stage, waves = the(Stage), the(Waves)
        if is_over(stage) or stage.ticks % LOOK_TICKS:
            return
        clear_stragglers()
        force = waves.pressure * the(Tuning).bug_share * CROWDS[waves.danger]
        force *= 1 + UNHUNTED * share_left_behind(ship_position().x)
        if force <= 0:
            return
        strength = on_this_deck(DECKS)
        if not waves.ticks:
            _plan(waves, strength)
        if len(esper.get_component(FromWave)) < MOST_BUGS:
            _send(waves, strength, force)
        waves.ticks = (waves.ticks + LOOK_TICKS) % (RISE_TICKS + LULL_TICKS)


def _natives(waves: Waves, fodder: bool) -> list[str]:
    bugs = the(Catalogue).bugs
    return [name for name in waves.natives if name in bugs and bugs[name].fodder == fodder]


def _plan(waves: Waves, strength: Strength) -> None:
    chance = rng()
    waves.roles = sample(chance, _natives(waves, fodder=False), strength.kinds)
    waves.elite_due = chance.random() < the(Tuning).stray_elites or bool(waves.elite)


def _send(waves: Waves, strength: Strength, force: float) -> None:
    flying, bugs = the(Seats).flying, the(Catalogue).bugs
    ship = pick(rng(), flying)
    in_view = _in_view(ship_position(ship))
    fodder = sum(bug.fodder for bug in in_view)
    # In hundredths of a pack, since whole numbers add up alike in any order.
    packs = sum(100 // bug.pack for bug in in_view if not bug.fodder) / 100
    rising = waves.ticks < RISE_TICKS
    level = force * (FIRST_SHARE + (1 - FIRST_SHARE) * waves.ticks / RISE_TICKS) if rising else 0

    waves.fodder_wait -= LOOK_TICKS
    if not in_view or (waves.fodder_wait <= 0 and fodder < strength.fodder * level):
        names = _natives(waves, fodder=True) or [SPARE_FODDER]
        name = pick(rng(), names)
        if name in bugs and _arrive(waves, strength, bugs[name], ship):
            waves.fodder_wait = ticks(strength.fodder_gap / CROWDS[waves.danger])

    waves.role_wait -= LOOK_TICKS * force
    if waves.roles and waves.role_wait <= 0 and packs < strength.roles * level:
        if _arrive(waves, strength, bugs[waves.roles[0]], ship):
            waves.role_wait = ticks(strength.role_gap)
        waves.roles.append(waves.roles.pop(0))

    if rising and _is_elite_due(waves):
        roles = map(bugs.__getitem__, _natives(waves, fodder=False))
        names = [bug.name for bug in roles if bug.pack == 1 and bug.home == "air"]
        name = pick(rng(), names) if names else SPARE_ELITE
        waves.elite_due = not _arrive(waves, strength, bugs[name], ship, elite=True)


def _in_view(ship: Position) -> list[Bug]:
    bugs = the(Catalogue).bugs
    return [
        bugs[creature.kind]
        for _, (creature, at) in esper.get_components(Creature, Position)
        if abs(at.x - ship.x) < CANVAS_WIDTH / 2
        and abs(at.y - ship.y) < CANVAS_HEIGHT / 2
        and creature.kind in bugs
    ]


def _arrive(waves: Waves, strength: Strength, bug: Bug, ship: int, elite: bool = False) -> bool:
    """Send a formation of fodder, or a pack of another bug. False if there is no room."""
    arrival = find_arrival(bug, ship, ELITE_ROOM if elite else 0.0)
    if arrival is None:
        return False
    bay, _ = call_as(ship, bay_span)
    worth = None if waves.sent.get(bay, 0) < strength.scoring else 0
    if bug.fodder:
        sent = spawn_formation(bug.name, arrival.x, arrival.y, arrival.heading, worth=worth)
    else:
        sent = [spawn_bug(bug.name, x, y, worth) for x, y in arrival.places]
    for entity in sent:
        esper.add_component(entity, FromWave())
        if not bug.fodder and bug.pack == 1:
            # An elite's trait turns most of a build's shots away already.
            toughen(
                entity, min(strength.toughness, ELITE_TOUGHNESS) if elite else strength.toughness
            )
    emit(Arrived(arrival.places))
    waves.sent[bay] = waves.sent.get(bay, 0) + len(sent)
    if elite:
        make_elite(sent[0], waves.elite or any_trait())
    return True


def is_bay_spent() -> bool:
    """Whether the bugs that now come to the ship's bay are worth nothing."""
    for _, waves in esper.get_component(Waves):
        most = on_this_deck(DECKS).scoring
        spent = [bay for bay, sent in waves.sent.items() if sent >= most]
        return bool(spent) and bay_span()[0] in spent
    return False


def _is_elite_due(waves: Waves) -> bool:
    room = len(esper.get_components(Elite, FromWave)) < max(1, waves.danger - 1)
    return waves.elite_due and waves.ticks >= ELITE_AFTER and room


def setup(app: Registry) -> None:
    app.on(RunStarted, begin_waves)
    app.add_system(SendingWaves, after="Alarm")
    app.add_system(HealthBars, after="Render", phase="frame")
    arrivals.setup(app)
