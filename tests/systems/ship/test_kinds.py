import esper
import pytest

from components import (
    DT,
    HEADINGS,
    LEFT,
    RIGHT,
    Beacon,
    BossFight,
    Bounced,
    Bullet,
    Crashed,
    Danger,
    Fired,
    Firing,
    Heat,
    Hull,
    MirrorDrone,
    Opening,
    Ship,
    ShotJudged,
    Tuning,
    Turn,
    Turned,
    Velocity,
)
from game.pilot import SKILLS, Pilot
from game.start import ShipStart
from systems import content, ships, spawn_bug, teleport, the
from systems.bosses.fights.echo import Echo
from systems.draw.aim_lines import next_bounce
from systems.geometry import heading_of
from systems.parts.elites import make_elite
from systems.ship.turns import aim_lines
from systems.terrain.shots import trace_shot
from tests.systems.helpers import ARENA, MIDDLE, dummy, health, place_of, ship, step_until

KINDS = content.names_in(content.SHIPS)
EAST, NORTH_EAST, NORTH, SOUTH, SOUTH_EAST = 0, 1, 2, 6, 7


@pytest.fixture
def fly(start_run):
    return lambda *kinds: start_run(ARENA, ships=tuple(map(ShipStart, kinds)))


def turns_paid():
    return (the(Ship).speed - the(Tuning).ship_speed) / the(Tuning).speed_per_turn


def target_on(heading, distance, points=50):
    (x, y), (dx, dy) = place_of(ship()), HEADINGS[heading]
    return dummy(x + dx * distance, y + dy * distance, points)


@pytest.mark.parametrize(
    ("kind", "side", "heading", "shots"),
    [
        ("rook", LEFT, NORTH, [NORTH, NORTH_EAST]),
        ("rook", RIGHT, SOUTH, [SOUTH, SOUTH_EAST]),
        ("ratchet", LEFT, NORTH_EAST, [NORTH_EAST]),
        ("ratchet", RIGHT, SOUTH, [SOUTH]),
        ("skiff", LEFT, NORTH_EAST, [EAST]),
        ("twin", LEFT, NORTH_EAST, [NORTH_EAST, SOUTH_EAST]),
    ],
)
def test_a_turn_from_east_leads_and_fires_where_its_kind_says(fly, kind, side, heading, shots):
    trial = fly(kind)
    trial.step(turn=side)
    [turned], fired = trial.events(Turned), trial.events(Fired)
    assert (turned.heading, turned.aim) == (heading, shots[0])
    assert [heading_of(shot.vx, shot.vy) for shot in trial.events(Firing)] == shots
    assert all(shot.aimed for shot in fired)
    assert [shot.main for shot in fired] == [True, False][: len(shots)]


@pytest.mark.parametrize("kind", ["rook", "ratchet", "skiff", "twin"])
@pytest.mark.parametrize("distance", [90, 125])
def test_each_shot_hits_just_what_its_aim_line_shows(fly, kind, distance):
    trial = fly(kind)
    lines = aim_lines(ship(), LEFT)
    ways = [(line, *HEADINGS[line.heading]) for line in lines]
    targets = [dummy(line.x + dx * distance, line.y + dy * distance) for line, dx, dy in ways]
    shown = [trace_shot(*line[1:], gun_range=line.gun.range).target for line in lines]
    trial.step(30, turn=LEFT)
    assert [target if health(target) < 50 else None for target in targets] == shown
    assert distance > 100 or shown == targets


def test_rooks_main_shot_pierces_but_not_armour_and_its_diagonal_does_not(fly):
    trial = fly("rook")
    ahead = [target_on(NORTH, distance) for distance in (30, 50, 70, 90)]
    diagonal = [target_on(NORTH_EAST, distance) for distance in (40, 70)]
    esper.add_component(ahead[2], Opening(open=False))
    esper.add_component(diagonal[0], Opening(aimed=True, side=LEFT, headings=(NORTH_EAST,)))
    trial.step(30, turn=LEFT)
    assert list(map(health, ahead + diagonal)) == [49, 49, 50, 50, 49, 50]


@pytest.mark.parametrize(("side", "way", "damage", "cost"), [(LEFT, 1, 1, 0.6), (RIGHT, 6, 3, 2)])
def test_ratchet_is_light_to_the_left_and_heavy_to_the_right(fly, side, way, damage, cost):
    trial = fly("ratchet")
    target = target_on(way, 60)
    trial.step(20, turn=side)
    assert (50 - health(target), turns_paid()) == (damage, pytest.approx(cost))


@pytest.mark.parametrize("shot", ["hits", "misses", "glances", "is bent"])
def test_misers_turn_is_free_only_if_its_unbent_shot_wounds(fly, shot):
    trial = fly("miser")
    target = target_on(NORTH if shot in ("misses", "is bent") else NORTH_EAST, 80)
    esper.add_component(target, Opening(open=shot != "glances"))
    trial.step(turn=LEFT)
    assert turns_paid() == 0
    if shot == "is bent":
        esper.add_component(trial.events(Fired)[0].bullet, Velocity(0, 360))
    trial.step(30)
    assert (health(target) < 50) == (shot in ("hits", "is bent"))
    assert [judged.hit for judged in trial.events(ShotJudged)] == [shot == "hits"]
    assert turns_paid() == pytest.approx(0 if shot == "hits" else 1.4)


@pytest.mark.parametrize("at_top_speed", [False, True])
def test_billiard_bounces_off_rock_for_five_turns_speed_or_heat(start_run, at_top_speed):
    trial = start_run(mode="raid", stage_name="the lock", ships=(ShipStart("billiard"),))
    the(Ship).heading, the(Ship).speed = 4, the(Tuning).top_speed if at_top_speed else 48.0
    before = turns_paid()
    step_until(trial, lambda: trial.events(Bounced))
    assert the(Ship).heading != 4
    assert not trial.events(Crashed)
    assert turns_paid() - before == pytest.approx(0 if at_top_speed else 5)
    assert the(Heat).level == pytest.approx(0.55 * at_top_speed, abs=0.01)


@pytest.mark.parametrize("heading", range(len(HEADINGS)))
def test_billiard_leaves_rock_the_way_that_its_arrow_showed(start_run, heading):
    trial = start_run(ships=(ShipStart("billiard"),))
    the(Ship).heading, the(Hull).safe_ticks = heading, 1000
    step_until(trial, next_bounce)
    _, shown = next_bounce()
    step_until(trial, lambda: trial.events(Bounced))
    assert the(Ship).heading == shown


def test_billiard_still_crashes_on_a_target(fly):
    trial = fly("billiard")
    target_on(EAST, 20)
    trial.step(30)
    assert trial.run.outcome == "crashed"


def test_comet_passes_top_speed_heats_there_and_hits_harder(start_run):
    trial = start_run(mode="raid", stage_name="the lock", ships=(ShipStart("comet"),))
    damages = []
    for speed in (48.0, 70.0, the(Tuning).top_speed + 5):
        the(Ship).speed = speed
        trial.step()
        trial.step(turn=LEFT)
        damages.append(esper.component_for_entity(trial.events(Fired)[-1].bullet, Bullet).damage)
        assert the(Ship).speed > speed
        assert (the(Heat).level > 0) == (speed > the(Tuning).top_speed)
    assert damages == [1, 2, 4]


def test_twins_drone_dives_as_it_climbs_and_keeps_to_its_leash(fly):
    trial = fly("twin")
    drone = the(MirrorDrone)
    before = MIDDLE + drone.offset
    trial.step(20, turn=RIGHT)
    y = place_of(ship())[1]
    assert y + drone.offset - before == pytest.approx(MIDDLE - y)
    trial.step(90)
    assert drone.offset == drone.leash


def test_kinds_in_one_world_keep_their_own_rules(fly):
    trial = fly("miser", "twin", "dart", "rook")
    trial.step(turn=LEFT)
    trial.step(30)
    assert [esper.has_component(one, MirrorDrone) for one in ships()] == [False, True, False, False]
    assert [judged.ship for judged in trial.events(ShotJudged)] == ships()[:1]


def test_a_turn_with_no_gun_is_refused():
    with pytest.raises(ValueError, match="at least one Gun"):
        Turn(guns=())


@pytest.mark.parametrize("kind", KINDS)
def test_each_has_a_sprite_for_each_heading_and_a_portrait(fly, kind):
    trial = fly(kind)
    art = trial.run.frame.art
    assert len(art[trial.run.catalogue.ships[kind].sprite]) == len(HEADINGS)
    assert art[f"portrait_{kind}"][0].image.size == (128, 80)


@pytest.mark.parametrize(
    ("kind", "sounds"),
    [
        ("rook", {"rook_shot"}),
        ("ratchet", {"ratchet_light", "ratchet_heavy"}),
        ("miser", {"miser_free", "miser_miss"}),
        ("billiard", {"billiard_bounce"}),
        ("comet", {"comet_power"}),
    ],
)
def test_each_rule_is_heard(fly, kind, sounds):
    trial, heard = fly(kind), set()
    teleport(ship(), 450, MIDDLE)
    the(Hull).safe_ticks = 1000
    target_on(NORTH_EAST, 50)
    for tick in range(70):
        the(Ship).speed += 0.5
        trial.step(turn={0: LEFT, 10: RIGHT}.get(tick, 0))
        trial.run.pass_events_to_frame()
        trial.run.draw(DT)
        heard |= {name for name, *_ in trial.run.frame.sounds}
        trial.run.frame.finish()
    assert heard >= sounds


def test_echo_copies_the_skiffs_shot_and_not_its_heading(start_run):
    trial = start_run(mode="raid", stage_name="the echo", ships=(ShipStart("skiff"),))
    the(Hull).safe_ticks = 10_000
    step_until(trial, lambda: the(BossFight).state == "fighting")
    trial.step(turn=LEFT)
    for _ in range(10):
        trial.step(2, turn=LEFT)

    def shots():
        dangers = sorted(esper.get_component(Danger))
        return [one for _, one in dangers if one.cause == "your own shot"]

    step_until(trial, shots)
    trial.draw()
    first = next(moment for moment in the(Echo).flight if moment.turned)
    assert heading_of(shots()[0].dx, shots()[0].dy) == (first.heading - 1) % len(HEADINGS)


@pytest.mark.parametrize("kind", KINDS)
@pytest.mark.parametrize("trait", ["left", "right", "behind", "speed"])
def test_expert_beats_each_trait_that_asks_for_a_shot_with_each_bare_ship(fly, kind, trait):
    trial, pilot = fly(kind), Pilot(SKILLS["expert"], "test")
    the(Hull).safe_ticks = 10_000
    elite = spawn_bug("nurse", MIDDLE + 90, MIDDLE + 20)
    make_elite(elite, trait)
    esper.add_component(elite, Beacon())
    while health(elite) and trial.run.progress.ticks < 1800:
        trial.run.step(pilot.take())
    assert not health(elite)
