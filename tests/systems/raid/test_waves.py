"""The director: what it sends, when and where."""

from itertools import pairwise
from math import dist
from statistics import mean

import esper
import pytest

from components import (
    HEADINGS,
    Arming,
    Bulkhead,
    Catalogue,
    Creature,
    Elite,
    Health,
    Hitbox,
    Hull,
    Position,
    Ship,
    Stage,
    Tuning,
    ticks,
)
from game.start import ShipStart
from systems import despawn, find, is_rock, ships, spawn_bug, teleport, the
from systems.bugs.stragglers import FromWave
from systems.raid import waves
from systems.raid.scrap import Earnings
from systems.raid.waves import Waves
from tests.systems.helpers import ARENA, MIDDLE, every, place_of, ship

NATIVES = "midge", "locust", "hatchling", "beetle", "nurse", "weaver"
WAVE = waves.RISE_TICKS + waves.LULL_TICKS
DIRECTED = """
    from systems.raid import waves
    def setup(app):
        waves.setup(app)
        app.remove_system("Passage")
"""


@pytest.fixture
def direct(start_run, write_mod):
    """Waves in the open arena, at a ship that is at rest and safe."""

    def start(deck=0, natives=NATIVES, **options):
        trial = start_run(ARENA, write_mod(DIRECTED))
        esper.create_entity(Stage("arena", "", 1, True, deck=deck), Waves(natives, **options))
        esper.create_entity(Earnings())
        the(Ship).speed, the(Hull).safe_ticks = 0, 10**6
        return trial

    return start


def send(seconds, stay=120):
    """Runs the director alone. A bug stays for so many ticks. Gives (tick, kind, worth, elite)."""
    born, sent = {}, []
    for tick in range(0, ticks(seconds), waves.LOOK_TICKS):
        waves.SendingWaves().process(0)
        for bug in sorted(every(Creature)):
            if bug not in born:
                born[bug] = tick
                kind, worth = find(bug, Creature).kind, find(bug, Health).worth
                sent.append((tick, kind, worth, bool(find(bug, Elite))))
            elif tick - born[bug] >= stay:
                despawn(bug)
    return sent


def test_a_wave_mixes_fodder_with_some_of_the_roles_and_a_breath_follows(direct):
    direct(deck=1)
    sent, bugs, mixes = send(8 * WAVE / 60, stay=ticks(4)), the(Catalogue).bugs, set()
    for wave in range(8):
        kinds = {kind for tick, kind, *_ in sent if tick // WAVE == wave}
        roles = frozenset(kind for kind in kinds if not bugs[kind].fodder)
        assert 2 <= len(roles) <= 3
        assert kinds - roles
        mixes.add(roles)
    assert len(mixes) > 2
    assert all(tick % WAVE < waves.RISE_TICKS for tick, kind, *_ in sent if not bugs[kind].fodder)
    times = sorted({tick for tick, *_ in sent})
    for before, tick in pairwise(times):
        screen_was_empty = tick - before > ticks(4)
        assert tick % WAVE < waves.RISE_TICKS or screen_was_empty


def test_a_wave_rises(direct):
    direct(deck=2)
    crowds = []
    for _ in range(waves.RISE_TICKS // waves.LOOK_TICKS):
        waves.SendingWaves().process(0)
        crowds.append(len(every(Creature)))
    assert mean(crowds[-6:]) > 1.5 * mean(crowds[:6])


def test_decks_pressure_and_difficulty_each_bring_more_and_only_some_chambers_elites(direct):
    def sent(share=1, **options):
        direct(**options)
        the(Tuning).bug_share = share
        return send(60, stay=ticks(5))

    first, third = sent(), sent(deck=2)
    assert len(third) > 1.3 * len(first)
    assert len(sent(pressure=2)) > 1.3 * len(first)
    assert len(sent(share=2)) > 1.3 * len(first)
    assert not sent(pressure=0)
    assert len(sent(danger=3)) > 1.1 * len(sent(danger=1))
    assert not any(elite for *_, elite in first + third)
    assert any(elite for *_, elite in sent(danger=2, elite="left"))


def test_no_wave_comes_once_the_stage_is_cleared(direct):
    direct()
    the(Stage).cleared_ticks = 0
    assert not send(5)


def test_a_bay_holds_only_so_much_that_scores_and_the_next_holds_its_own(direct):
    direct()
    for x in (MIDDLE + 60, 2 * MIDDLE):
        esper.create_entity(Bulkhead(0, ()), Position(x, MIDDLE))
    teleport(ship(), MIDDLE - 80, MIDDLE)
    scores = [bool(worth) for _, _, worth, _ in send(120, stay=1)]
    assert scores == sorted(scores, reverse=True)
    assert 50 < sum(scores) < len(scores) / 2
    teleport(ship(), MIDDLE + 150, MIDDLE)
    assert any(worth for _, _, worth, _ in send(3, stay=1))


def test_stragglers_are_cleared_and_other_bugs_are_not(direct):
    direct()
    teleport(ship(), 60, 60)
    resident = spawn_bug("spitter", 30, 30)
    send(5, stay=10**6)
    stragglers = every(FromWave)
    teleport(ship(), 460, 460)
    send(0.25)
    assert stragglers
    assert not any(map(esper.entity_exists, stragglers))
    assert esper.entity_exists(resident)


def test_the_count_is_bounded_whatever_the_pressure(direct):
    direct(pressure=1000)
    send(60, stay=10**6)
    assert 60 < len(every(Creature)) < waves.MOST_BUGS + 20


def test_a_mods_place_gets_mites_and_its_own_bugs(start_run, write_mod):
    source = """
        from components import Sector
        def cave(rng, width, height): yield [[False] * width] * height
        def setup(app): app.add_sector(Sector("attic", "", cave, bugs={"weaver": 1}))
    """
    start_run(write_mod(source), mode="raid", edition=2, stage_name="attic", alone=True)
    for bug in every(Creature):
        despawn(bug)
    assert {kind for _, kind, *_ in send(10)} == {"mite", "weaver"}


@pytest.mark.parametrize(
    ("place", "seats"), [("shuttle bay", 1), ("brood warrens", 2), ("warp core", 4)]
)
def test_bugs_arrive_armed_in_view_in_the_ships_bay_and_out_of_its_way(start_run, place, seats):
    start_run(mode="raid", edition=2, stage_name=place, alone=True, ships=(ShipStart(),) * seats)
    door = min(place_of(bulkhead) for bulkhead in every(Bulkhead))
    spots = [
        (x, y) for x in range(40, 1000, 37) for y in range(30, 400, 41) if not is_rock(x, y, 12)
    ]
    count = 0
    for number, (x, y) in enumerate(spots[:: len(spots) // 40]):
        for seat, entity in enumerate(ships()):
            teleport(entity, x, y + seat)
            find(entity, Ship).heading = (number + seat) % len(HEADINGS)
        for bug in every(Creature):
            despawn(bug)
        send(1, stay=10**6)
        for bug in every(Creature):
            count += 1
            bug_x, bug_y = place_of(bug)
            assert find(bug, Arming).ticks >= ticks(1)
            assert not is_rock(bug_x, bug_y, find(bug, Hitbox).radius)
            assert (bug_x < door[0]) == (x < door[0])
            assert abs(bug_x - x) < 160
            assert abs(bug_y - y) < 90
            for entity in ships():
                (at_x, at_y), (dx, dy) = place_of(entity), HEADINGS[find(entity, Ship).heading]
                way = [(at_x + dx * far, at_y + dy * far) for far in range(0, 130, 4)]
                assert dist(place_of(bug), (at_x, at_y)) > 40
                assert min(dist(place_of(bug), ahead) for ahead in way) > 12
    assert count > 60
