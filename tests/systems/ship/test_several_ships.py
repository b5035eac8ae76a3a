"""Two ships in one world steer, fire, upgrade and crash apart."""

import esper
import pytest

from components import (
    HEADINGS,
    LEFT,
    RIGHT,
    Bullet,
    Crashed,
    Destroyed,
    Firing,
    Gun,
    Handling,
    Hull,
    Input,
    Owner,
    PowerFailed,
    Ship,
    Sprite,
    Turn,
    Turned,
    Upgrades,
    Velocity,
    Wrecked,
)
from game.pilot import SKILLS, Pilot
from game.start import ShipStart
from systems import (
    despawn,
    emit,
    find,
    fire,
    gain,
    hurt_ship,
    ships,
    spawn_bug,
    spawn_crate,
    spawn_glob,
    stats,
    teleport,
    the,
)
from systems.geometry import heading_of
from tests.systems.helpers import (
    ARENA,
    MIDDLE,
    clear_stage,
    dummy,
    every,
    health,
    place_of,
    step_until,
)

TWO = ShipStart(), ShipStart()
UPPER, LOWER = MIDDLE + 100, MIDDLE - 100


@pytest.fixture
def open_pair(start_run):
    """Both at rest with a hull of three, the first 200 pixels above the second."""

    def start(*mods):
        trial = start_run(ARENA, *mods, ships=TWO)
        for ship, y in zip(ships(), (UPPER, LOWER), strict=True):
            teleport(ship, MIDDLE, y)
            find(ship, Ship).speed, find(ship, Hull).points = 0, 3
        return trial

    return start


@pytest.fixture
def pair(open_pair):
    return open_pair()


def each(kind, field):
    return [getattr(find(ship, kind), field) for ship in ships()]


def test_they_start_apart_and_in_the_open(start_run):
    trial = start_run(ships=TWO * 2)
    assert len(set(map(place_of, ships()))) == 4
    trial.step(90)
    assert not trial.events(Crashed)


def test_each_steers_and_fires_by_its_own_input(pair):
    first, second = ships()
    pair.run.step(Input(LEFT), Input(RIGHT))
    pair.run.step(Input(), Input(RIGHT))
    assert each(Ship, "heading") == [1, 6]
    assert each(Ship, "speed") == pytest.approx([0.3, 0.6])
    assert [find(shot, Owner).ship for shot in sorted(every(Bullet))] == [first, second, second]


def test_more_inputs_than_seats_are_refused(pair):
    with pytest.raises(ValueError, match="3 inputs"):
        pair.run.step(Input(), Input(), Input())


@pytest.mark.parametrize(
    ("name", "places", "with_it", "without"),
    [
        ("lance", [(40, 0), (80, 0)], [1, 1], [1, 0]),
        ("seeker", [(90, 18)], [1], [0]),
        ("boomerang", [(-40, 0)], [1], [0]),
        ("long barrel", [(200, 0)], [1], [0]),
        ("overdrive", [(40, 0)], [2], [1]),
        ("fork", [(40, 0), (63, 30)], [1, 1], [1, 0]),
        ("satellite", [(0, 20)], [1], [0]),
    ],
)
def test_an_upgrade_serves_only_the_ship_that_has_it(pair, name, places, with_it, without):
    gain(name, ship=ships()[1])
    targets = [[dummy(MIDDLE + dx, y + dy) for dx, dy in places] for y in (UPPER, LOWER)]
    for ship in ships():
        fire(1, 0, ship=ship)
    pair.step(60)
    assert [[50 - health(one) for one in row] for row in targets] == [without, with_it]


def test_an_upgrade_that_both_have_acts_once_for_each(pair):
    for ship in ships():
        gain("boomerang", ship=ship)
        gain("mender", ship=ship)
        gain("plating", ship=ship)
        find(ship, Hull).points = 1
    emit(PowerFailed())
    assert each(Hull, "points") == [2, 2]


def test_a_system_of_an_upgrade_that_both_have_moves_each_ones_things_once(pair):
    for ship in ships():
        gain("boomerang", ship=ship)
        gain("satellite", ship=ship)
    shots = [fire(1, 0, ship=ship) for ship in ships()]
    pair.step(12)
    assert all(find(shot, Velocity).x > 0 for shot in shots)
    drones = sorted(set(every(Owner)) - set(shots))
    assert [round(place_of(drone)[1], -2) for drone in drones] == [400, 200]


def test_stats_are_each_ships_own(pair):
    first, second = ships()
    gain("plating", ship=second)
    assert stats(second).hull == stats(first).hull + 1
    assert each(Hull, "points") == [3, 4]


def test_a_crate_gives_to_the_ship_that_touches_it(pair):
    spawn_crate(MIDDLE, LOWER)
    pair.step()
    assert list(map(len, each(Upgrades, "names"))) == [0, 1]


def test_a_kill_names_the_ship_that_made_it(pair):
    dummy(MIDDLE + 40, LOWER, points=1)
    fire(1, 0, ship=ships()[1])
    pair.step(20)
    assert [kill.ship for kill in pair.events(Destroyed)] == [ships()[1]]


def test_in_a_listener_the_ship_is_the_events_and_elsewhere_the_first(open_pair, write_mod):
    source = """
        from components import *
        from systems import *

        class Bare: ...

        def on_turn(event):
            the(Hull).points += 10
            emit(Bare())
            fire(0, 1)

        def on_bare(event):
            the(Hull).points += 100

        def setup(app):
            app.on(Turned, on_turn)
            app.on(Bare, on_bare)
    """
    trial = open_pair(write_mod(source))
    trial.run.step(Input(), Input(LEFT))
    assert each(Hull, "points") == [103, 13]
    assert {shot.y for shot in trial.run.events if isinstance(shot, Firing)} == {LOWER}
    assert the(Ship) is find(ships()[0], Ship)


@pytest.mark.parametrize("threat", ["hatchling", "spitter", "mine", "glob"])
def test_a_threat_goes_for_the_nearest_ship_and_hurts_it_alone(pair, threat):
    if threat == "glob":
        spawn_glob(MIDDLE + 30, LOWER, -60, 0)
    else:
        spawn_bug(threat, MIDDLE + (18 if threat == "mine" else 60), LOWER, asleep=True)
    step_until(pair, lambda: pair.events(Crashed))
    assert each(Hull, "points") == [3, 2]


@pytest.mark.parametrize("lose", [despawn, lambda ship: hurt_ship(damage=3, ship=ship)])
def test_one_is_wrecked_and_the_run_ends_only_with_the_last(pair, lose):
    first, second = ships()
    lose(first)
    pair.step()
    assert pair.run.outcome == "running"
    assert [bool(find(ship, Sprite)) for ship in ships()] == [False, True]
    assert every(Wrecked) == [first]

    pair.run.step(Input(LEFT), Input(LEFT))
    assert {event.ship for event in pair.run.events if isinstance(event, Turned | Firing)} == {
        second
    }
    bug = spawn_bug("hatchling", MIDDLE, UPPER - 30)
    pair.step(60)
    pair.draw()
    assert place_of(bug)[1] < UPPER - 40

    lose(second)
    pair.step()
    assert pair.run.outcome == "crashed"


def test_each_ships_upgrades_go_on_to_the_next_stage(start_run):
    seats = ShipStart(upgrades=("lance",)), ShipStart(upgrades=("trim",))
    trial = start_run(mode="raid", edition=1, ships=seats)
    find(ships()[1], Hull).safe_ticks = 10_000
    clear_stage(trial)
    chosen = trial.run.offer[1].name
    trial.run.step(Input(), Input(choice=1))
    assert each(Upgrades, "names") == [["lance"], list(dict.fromkeys(["trim", chosen]))]


def test_a_turn_is_its_ships_data(pair):
    esper.add_component(ships()[1], Handling(left=Turn(2, (Gun(-1),), cost=3)))
    pair.run.step(Input(LEFT), Input(LEFT))
    shots = [heading_of(one.vx, one.vy) for one in pair.run.events if isinstance(one, Firing)]
    assert (each(Ship, "heading"), shots) == ([1, 2], [1, 1])
    assert each(Ship, "speed") == pytest.approx([0.3, 0.9])


@pytest.mark.parametrize(
    ("handling", "way"), [(Handling(), 1), (Handling(left=Turn(1, (Gun(2),))), 3)]
)
def test_a_pilot_flies_its_own_seat_by_that_ships_turns(pair, handling, way):
    esper.add_component(ships()[1], handling)
    dx, dy = HEADINGS[way]
    target = dummy(MIDDLE + dx * 60, LOWER + dy * 60, points=1)
    pilot = Pilot(SKILLS["expert"], "test", seat=1)
    for _ in range(25):
        pair.run.step(Input(), pilot.take())
    assert not health(target)
