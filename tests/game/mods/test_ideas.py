"""Mods that are not among the examples, written from the docs: what they need must stay."""

from pathlib import Path

import esper
import pytest
from PIL import Image

from components import (
    Boss,
    BossFight,
    Catalogue,
    Position,
    Progress,
    Ship,
    Upgrades,
)
from components.shop import LEAVE
from game.simulation.tick_driver import TickDriver
from systems import despawn, gain, lose, offer, ships, stats, teleport, the
from systems.raid.objectives import beacons
from systems.world import call_as

IDEAS = Path(__file__).with_name("ideas")


def test_a_mode_with_no_pods_is_flown_by_its_beacons_and_has_the_hud_to_itself(start_run):
    trial, shown = start_run(IDEAS / "race.py", mode="race"), []
    trial.run.frame.hud.text = lambda text, *_, **__: shown.append(text) or 0
    trial.draw()
    assert "GATE 1/6" in shown and not [text for text in shown if "PODS" in text or "PAR" in text]
    driver = TickDriver(trial.run, "expert")
    while the(trial.module().Gate).number == 1 and the(Progress).ticks < 900:
        driver.tick()
    assert the(trial.module().Gate).number == 2


def test_a_hazard_that_is_no_entity_can_end_the_run_under_its_own_name(start_run):
    trial = start_run(IDEAS / "lava.py")
    the(trial.module().Lava).level = 600
    trial.step()
    trial.draw()
    assert (trial.run.outcome, the(Progress).killed_by) == ("crashed", "lava")


def test_a_boss_may_have_a_move_of_its_own_and_an_arena_with_no_sky_table(start_run):
    trial = start_run(IDEAS / "hydra", mode="raid", stage=1, practice=True)
    [(_, (_, boss))] = esper.get_components(Boss, Position)
    [(ship, _)] = esper.get_component(Ship)
    the(Ship).speed, leaps = 0, []
    teleport(ship, boss.x - 70, boss.y)
    for _ in range(420):
        before = boss.x, boss.y
        trial.step()
        leaps.append(abs(boss.x - before[0]) + abs(boss.y - before[1]))
    trial.draw()
    assert max(leaps) > 5


def test_a_boss_of_two_bodies_has_three_phases_and_its_fall_is_stored(start_run):
    trial = start_run(IDEAS / "twin_stars", mode="raid", stage_name="twin stars")
    fight = the(BossFight)
    fight.entrance_ticks = fight.rest_ticks = 2
    while fight.state != "dying" and trial.ticks < 200:
        trial.step(2)
        fight.hits += fight.state == "fighting"
    trial.draw()
    assert (fight.phase, trial.run.loaded.member("twin_stars").store) == (2, {"beaten": True})


def test_a_boon_is_offered_before_the_shop_and_lasts_in_no_slot(start_run):
    trial = start_run(IDEAS / "curses", mode="raid", stage=3)
    assert "reach" not in the(Catalogue).offered
    for boss, _ in esper.get_component(BossFight):
        despawn(boss)
    trial.step(90)
    _, second = trial.run.offer
    trial.step(choice=2)
    for stop, choice in (("offer", 1), ("shop", LEAVE), ("map", 0)):
        assert trial.stop == stop
        trial.step(choice=choice)
    assert trial.run.stage_number == 4
    assert (the(Upgrades).names, the(Upgrades).bonuses) == ([], [second.name])
    lose(second.name)
    gain("vigour")
    assert (the(Upgrades).bonuses, stats().hull) == (["vigour"], 7)
    with pytest.raises(ValueError, match="did you mean vigour"):
        offer("vigor")
    with pytest.raises(TypeError, match="1 to 3 names"):
        offer(["calm", "reach"])


def test_an_offer_outside_a_raid_is_refused(arena):
    with pytest.raises(ValueError, match="in a Raid"):
        offer("lance")


def test_a_beacon_with_an_owner_leads_that_ship_alone(start_run):
    trial = start_run(IDEAS / "courier", mode="courier", players="person,person")
    (first, second), courier = ships(), trial.module()
    trial.step(181)
    teleport(second, *courier.MIDDLE)
    trial.step()
    goal = esper.component_for_entity(second, courier.Goal)
    assert call_as(second, lambda _: beacons(), None) == [(goal.x, goal.y)]
    assert call_as(first, lambda _: beacons(), None) == [courier.MIDDLE]


@pytest.mark.parametrize(
    ("call", "message"),
    [
        ('add_party_game("g", arena="gone.toml")', "gone.toml: "),
        ('add_party_game("g", arena="trial.toml")', "is no arena"),
        ('add_sector(Sector("s", "Bare."))', "needs a function"),
        ('add_upgrade(Upgrade("b", "", "pod", levels=2, boon=True))', "one level"),
    ],
)
def test_a_wrong_row_is_refused_on_its_line(start_run, write_mod, call, message):
    path = write_mod(f"from components import *\ndef setup(app):\n    app.{call}")
    path.with_suffix(".toml").write_text('version = 1\nmap = """\n...\n@.o\n...\n"""')
    failures = []
    start_run(path, on_failure=failures.append)
    assert "trial.py:3" in failures[0] and message in failures[0]


def test_a_name_that_a_failed_mod_would_have_added_tells_of_the_failure(start_run, write_mod):
    with pytest.raises(ValueError, match=r"no stage 'lair', and .*trial.py:2: Zero"):
        start_run(write_mod("def setup(app):\n    1 / 0"), stage="lair")


def test_shot_shows_a_mods_screen(warpbrood, tmp_path):
    mod = str(IDEAS / "curses")
    warpbrood("shot", "it.png", "--scale", "1", "--mod", mod, "--screen", "Curses")
    red, green, blue = Image.open(tmp_path / "it.png").getpixel((200, 170))
    assert blue > red > green, "its heading is violet"
