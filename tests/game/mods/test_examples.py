"""The mods that ship with the game."""

import re

import esper
import pytest

import systems
from components import (
    LEFT,
    RIGHT,
    Cave,
    Crate,
    Creature,
    Door,
    EggPod,
    Fired,
    Generator,
    Glob,
    Glow,
    Health,
    Position,
    Progress,
    Score,
    Ship,
    Velocity,
)
from game import App
from game.mods.finding import EXAMPLES
from game.simulation.tick_driver import TickDriver
from game.start import Start
from scripts import recipes
from systems import Canvas, add_rock, carve, is_rock, ship_position, spawn_bullet, spawn_pod, the

SOURCES = {path: path.read_text("utf-8") for path in sorted(EXAMPLES.rglob("*.py"))}
NAMES = [path.parent.name if path.stem == "__init__" else path.stem for path in SOURCES]


@pytest.fixture
def clearing(start_run):
    """A run whose ship stands still at (x, y), facing east, with nothing near it."""

    def start(*mods, **options):
        trial = start_run(*mods, **options)
        at = ship_position()
        carve(at.x, at.y, 200)
        for entity in systems.nearby(at.x, at.y, 220, Health):
            systems.despawn(entity)
        the(Ship).speed = 0
        return trial, at.x, at.y

    return start


def place(entity):
    return esper.component_for_entity(entity, Position)


def test_each_example_is_under_60_lines_and_uses_only_public_names():
    for path, text in SOURCES.items():
        assert len(text.splitlines()) < 60, path
        assert not re.search(r"(from|import) (game|systems|components|resources)\.", text), path


def test_together_the_examples_and_the_tutorial_make_every_call():
    methods = [
        name for kind in (*App.__mro__, Canvas) for name in vars(kind) if not name.startswith("_")
    ]
    functions = [name for name in systems.__all__ if name.islower()]
    text = "".join(SOURCES.values()) + recipes.TEXT
    unused = {name for name in methods + functions if not re.search(rf"\b{name}[(\[]", text)}
    for_the_games_screens = {"picture", "take", "put", "clear", "face"}
    assert unused <= for_the_games_screens


@pytest.mark.parametrize("mode", ["classic", "time_attack", "raid"])
def test_all_of_them_fly_and_draw_at_once_and_repeat_exactly(start_run, mode):
    def flown(drawing):
        trial = start_run(*NAMES, mode=mode)
        driver = TickDriver(trial.run, "expert")
        for tick in range(500):
            driver.tick()
            if drawing and tick % 5 == 0:
                trial.draw()
        systems.end_run("crashed")
        trial.step(5, action="flare")
        trial.draw()
        return trial.result()

    assert flown(drawing=True) == flown(drawing=False)


def test_a_well_pulls_the_ship_and_shots_but_not_the_stars(clearing):
    trial, x, y = clearing("gravity_wells", settings={"wells": 0})
    esper.create_entity(trial.module().Well(90), Position(x, y + 30))
    bullet = spawn_bullet(x - 40, y, 200, 0)
    trial.step(15)
    assert ship_position().y > y + 0.5 and place(bullet).y > y + 3


def test_wells_are_scattered_in_the_open(start_run):
    wells = esper.get_components(start_run("gravity_wells").module().Well, Position)
    assert len(wells) == 12 and not any(is_rock(at.x, at.y, 16) for _, (_, at) in wells)


def test_a_shot_comes_back_off_the_wall_and_its_kill_pays_a_bonus(clearing):
    trial, x, y = clearing("ricochet")
    for row in range(-24, 25, 8):
        add_rock(x + 44, y + row)
    spawn_pod(x - 30, y)
    systems.fire(1, 0)
    trial.step(25)
    assert len(trial.events(trial.module().BankShot)) == 1
    assert the(Score).points == 100 + trial.module().BONUS


def test_a_shot_digs_a_hole_that_closes_but_never_on_the_ship(clearing):
    trial, x, y = clearing("dig", settings={"heals_after": 2})
    add_rock(x + 80, y, 24)
    systems.fire(1, 0)
    trial.step(15)
    assert not is_rock(x + 60, y)
    systems.teleport(esper.get_component(Ship)[0][0], x + 58, y)
    trial.step(150)
    assert not is_rock(x + 60, y)
    systems.teleport(esper.get_component(Ship)[0][0], x, y)
    trial.step(190)
    assert is_rock(x + 60, y)


@pytest.mark.parametrize(("mods", "kills"), [(["homing"], 1), ([], 0)])
def test_a_homing_shot_hits_what_a_plain_one_misses(clearing, mods, kills):
    trial, x, y = clearing(*mods)
    spawn_pod(x + 80, y + 25)
    systems.fire(1, 0)
    trial.step(54)
    assert the(Progress).pods_destroyed == kills


def test_the_fourth_kill_drops_a_shield_that_takes_one_crash(clearing):
    trial, x, y = clearing("shield")
    for _ in range(4):
        systems.wound(spawn_pod(x, y + 100))
    trial.step()
    [(_, (_, at))] = esper.get_components(trial.module().Pickup, Position)
    systems.teleport(esper.get_component(Ship)[0][0], at.x, at.y)
    trial.step()
    assert [played[0] for played in trial.run.frame.sounds] == ["shield"]
    add_rock(at.x + 40, at.y, 20)
    the(Ship).speed = 60
    trial.step(40)
    assert trial.run.outcome == "running" and the(Ship).heading != 0
    assert not esper.get_component(trial.module().Shield)
    trial.step(1500)
    assert trial.run.outcome == "crashed"


def test_time_attack_regrows_pods_buys_time_and_ends_on_the_clock(clearing):
    trial, x, y = clearing("time_attack", mode="time_attack", settings={"seconds": 10})
    systems.wound(spawn_pod(x + 100, y))
    trial.step(605)
    assert trial.run.outcome == "running" and systems.nearby(x + 100, y, 1, EggPod)
    trial.step(90)
    assert trial.run.outcome == "won"


def test_time_attack_leaves_classic_alone(start_run):
    assert start_run("time_attack").result() == start_run().result()


def test_one_flare_burns_at_a_time(clearing):
    trial, _, _ = clearing("headlamp")
    trial.step(40, action="flare")
    trial.step(1, action="flare")
    [(_, (_, glow))] = esper.get_components(trial.module().Flare, Glow)
    assert glow.radius > 200


def test_the_headlamp_lights_what_is_ahead_and_leaves_the_rest_dark(start_run, painted_shell, film):
    def brightness(image, box):
        return image.crop(box).convert("L").resize((1, 1), 4).getpixel((0, 0))

    painted_shell.session.mods = start_run("headlamp").run.mods
    painted_shell.play(Start("test"))
    image = film(painted_shell, 2)[-1]
    assert brightness(image, (195, 80, 235, 100)) > 3 * brightness(image, (20, 40, 70, 120))


@pytest.mark.parametrize("seed", "ab")
def test_the_maze_has_straight_walls_and_all_its_pods(start_run, seed):
    trial = start_run("maze", seed=seed)
    assert trial.result()["pods_total"] == 32
    assert bytes([0] + [1] * 15 + [1]) in the(Cave).solid
    assert 0.2 < sum(the(Cave).solid) / len(the(Cave).solid) < 0.4


def test_the_radar_counts_down_to_an_impact_and_changes_no_rule(clearing, start_run):
    assert start_run("radar").result() == start_run().result()
    trial, x, y = clearing("radar")
    add_rock(x + 52, y + 4), add_rock(x + 52, y - 4)
    the(Velocity).x, shown = 48, []
    trial.run.frame.hud.text = lambda text, *_, **__: shown.append(text) or 0
    trial.draw()
    assert "IMPACT 1.0" in shown


def test_a_hopper_moves_only_when_the_ship_turns_and_then_stomps(clearing):
    trial, x, y = clearing("hopper")
    hopper = systems.spawn_bug("hopper", x - 60, y)
    trial.step(90)
    assert place(hopper).x == x - 60
    for side in (LEFT, RIGHT) * 2:
        trial.step(turn=side)
    assert x - 31 < place(hopper).x < x - 10
    trial.step(95)
    assert the(Progress).killed_by == "hopper" and len(esper.get_component(Glob)) == 4


def test_hoppers_live_in_the_shuttle_bay(start_run):
    start_run("hopper", mode="raid")
    assert "hopper" in [creature.kind for _, creature in esper.get_component(Creature)]


@pytest.mark.parametrize(("owned", "shots"), [(True, 2), (False, 1)])
def test_with_echo_each_turn_fires_again(clearing, owned, shots):
    trial, _, _ = clearing("echo", settings={"from_the_start": owned})
    trial.step(45, turn=LEFT)
    assert len(trial.events(Fired)) == shots
    assert "echo" in trial.run.catalogue.upgrades


@pytest.mark.parametrize("edition", [1, 2])
def test_the_ice_hold_is_second_and_its_vault_opens_with_its_own_generator(start_run, edition):
    trial = start_run("ice_hold", mode="raid", edition=edition, stage=1)
    assert [sector.name for sector in trial.run.route[:2]] == ["shuttle bay", "ice hold"]
    circuit = trial.module().VAULT_CIRCUIT
    doors = [
        at for _, (door, at) in esper.get_components(Door, Position) if door.circuit == circuit
    ]
    assert systems.nearby((doors[0].x + doors[1].x) / 2, doors[0].y, 1, Crate)
    assert all(is_rock(door.x, door.y) for door in doors)
    [generator] = [
        entity for entity, one in esper.get_component(Generator) if one.circuit == circuit
    ]
    systems.wound(generator, 99)
    trial.step()
    assert not any(is_rock(door.x, door.y, 12) for door in doors)
    assert len(esper.get_component(Door)) == 1
