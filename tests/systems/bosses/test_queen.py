import esper
import pytest
from PIL import Image

from components import (
    HEADINGS,
    LEFT,
    RIGHT,
    BossFight,
    Danger,
    Opening,
    Position,
    Ship,
    Shot,
    Stage,
    Velocity,
    WeakSpot,
)
from components.terrain import Mirror
from game.pilot import SKILLS, Pilot
from systems import is_rock, spawn_bug, the
from systems.bosses.fights.queen.hall import BREACH
from systems.bosses.fights.queen.state import BROOD, MORTAR, SCYTHES, THROAT, Queen
from systems.geometry import heading_of
from systems.parts.dangers import covers
from systems.parts.openings import admits_shot
from tests.systems.bosses.duel import (
    end_phase,
    make_safe,
    put_ship,
    skip_to_fight,
    start_duel,
    turn_and_shoot,
    weak_spot,
)
from tests.systems.helpers import every, place_of, ship, step_until
from tests.systems.studio import studio  # noqa: F401

EAST, WEST = 0, 4


@pytest.fixture
def duel(start_run):
    trial = start_duel(start_run, "the queen")
    make_safe()
    return trial


def is_open(spot):
    return esper.component_for_entity(spot, Opening).open


def until_open(duel, phase):
    fight = skip_to_fight(duel, phase)
    step_until(duel, lambda: any(map(is_open, every(WeakSpot))))
    return fight


def kill(duel):
    skip_to_fight(duel, SCYTHES)
    end_phase(duel)
    step_until(duel, lambda: not every(BossFight))


def shoot_at(duel, place, heading, side=LEFT, distance=30):
    put_ship(place, heading, -distance)
    the(Ship).heading = (heading - side) % len(HEADINGS)
    duel.step(7, turn=side)


def test_her_egg_is_hit_head_on_and_not_from_the_side_and_its_file_goes_with_it(duel):
    fight = until_open(duel, BROOD)
    duel.step(40)
    egg, file = weak_spot(), list(the(Queen).escort)
    way = esper.component_for_entity(egg, Velocity)
    heading = heading_of(way.x, way.y)
    shoot_at(duel, egg, (heading + 2) % 8, distance=20)
    assert fight.hits == 0
    shoot_at(duel, egg, (heading + 4) % 8)
    assert fight.hits == 1
    duel.step(60)
    assert not any(map(esper.entity_exists, file))


def test_her_throat_takes_one_heading_and_then_shuts(duel):
    fight = until_open(duel, THROAT)
    inwards = (heading_of(*the(Queen).facing) + 4) % 8
    shoot_at(duel, weak_spot(), (inwards + 1) % 8)
    assert fight.hits == 0
    shoot_at(duel, weak_spot(), inwards)
    assert fight.hits == 1
    assert not every(WeakSpot)


def test_her_belly_takes_a_shot_off_a_mirror_and_not_a_straight_one(duel):
    fight = until_open(duel, MORTAR)
    shoot_at(duel, weak_spot(), heading_of(*the(Queen).facing), distance=50)
    assert fight.hits == 0
    mirror = max(every(Mirror), key=place_of)
    lies = esper.component_for_entity(mirror, Mirror).heading
    (x, y), (home_x, home_y) = place_of(mirror), the(Queen).home
    heading = (2 * lies - heading_of(home_x - x, home_y - y)) % 8
    put_ship(mirror, heading, -70)
    duel.step(150)
    turn_and_shoot(duel, mirror, heading, distance=70, ticks=26)
    assert fight.hits == 1


@pytest.mark.parametrize(("hits", "side"), [(0, LEFT), (2, RIGHT)])
def test_each_scythe_takes_the_shot_of_a_turn_to_its_own_side(duel, hits, side):
    skip_to_fight(duel, SCYTHES).hits = hits
    fight = until_open(duel, SCYTHES)
    inwards = (heading_of(*the(Queen).facing) - 2 * side) % 8
    shoot_at(duel, weak_spot(), inwards, -side)
    assert fight.hits == hits
    shoot_at(duel, weak_spot(), inwards, side)
    assert fight.hits == hits + 1


def test_every_danger_warns_for_a_second_on_hard(start_run):
    duel, warnings = start_duel(start_run, "the queen", difficulty="hard"), {}
    make_safe()
    for phase in (THROAT, MORTAR, SCYTHES):
        skip_to_fight(duel, phase)
        for _ in range(150):
            duel.step()
            for entity, danger in esper.get_component(Danger):
                warnings.setdefault(entity, (danger.cause, danger.warning_ticks + 1))
    assert len({cause for cause, _ in warnings.values()}) == 3
    assert min(warning for _, warning in warnings.values()) >= 60


def test_her_death_opens_the_tunnel_and_only_flying_out_of_it_wins(duel):
    duel.step()
    x, y = the(Queen).home
    assert is_rock(x + BREACH, y)
    kill(duel)
    duel.step(60)
    assert the(Stage).cleared_ticks is None
    the(Ship).speed, the(Ship).heading = 90, EAST
    put_ship((x + BREACH, y), WEST, 30)
    pilot = Pilot(SKILLS["casual"], "test")
    while duel.run.outcome == "running" and the(Stage).ticks < 3000:
        duel.run.step(pilot.take())
    assert duel.run.outcome == "won"
    assert not the(Stage).goal


def test_the_purge_catches_a_ship_that_stays_in_her_hall(duel):
    kill(duel)
    [(_, (wall, at))] = esper.get_components(Danger, Position)
    assert step_until(duel, lambda: covers(wall, at, *place_of(ship()), 0)) > 60


def test_a_shot_that_an_upgrade_added_does_not_wound_her(duel):
    until_open(duel, BROOD)
    opening = esper.component_for_entity(weak_spot(), Opening)
    assert admits_shot(opening, Shot(LEFT, 50, aimed=True), opening.headings[0])
    assert not admits_shot(opening, Shot(LEFT, 50, aimed=False), opening.headings[0])


def test_in_a_mods_plain_arena_her_death_clears_the_stage(start_run, write_mod):
    mod = write_mod(
        "from components import Sector\n"
        "from resources.caves.recipes import arena\n"
        "def setup(app):\n"
        "    app.add_sector(Sector('lair', '', arena, boss='queen'))\n"
    )
    duel = start_run(mod, mode="raid", edition=2, stage_name="lair", alone=True)
    make_safe()
    the(Ship).speed = 0
    for phase in (BROOD, THROAT, MORTAR, SCYTHES):
        until_open(duel, phase)
        assert not is_rock(*place_of(weak_spot()))
    kill(duel)
    duel.step(90)
    assert duel.run.outcome == "won"


def test_two_of_her_can_be_spawned_in_a_sector(start_run):
    duel = start_duel(start_run, "shuttle bay")
    make_safe()
    queens = [spawn_bug("queen", 200 + 90 * number, 150) for number in range(2)]
    for queen in queens:
        fight = esper.component_for_entity(queen, BossFight)
        fight.entrance_ticks = fight.rest_ticks = 1
    for _ in range(4):
        duel.step(70)
        duel.draw()
        for _, fight in esper.get_component(BossFight):
            fight.hits = fight.phases[fight.phase]
    step_until(duel, lambda: not every(BossFight))
    assert not duel.run.failures


def test_her_last_charge_and_the_breaking_hive_do_not_flash(studio, flash_meter):  # noqa: F811
    trial = studio.start(mode="raid", edition=2, stage_name="the queen", alone=True).trial
    make_safe()
    the(Ship).speed = 0
    skip_to_fight(trial, SCYTHES)
    put_ship(the(Queen).home, EAST, 170)
    end_phase(trial)
    trial.step(260)
    studio.wait(50)
    flash_meter(Image.fromarray(studio.look(1).astype("uint8")) for _ in range(64))
