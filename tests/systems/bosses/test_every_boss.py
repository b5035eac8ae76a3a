"""What holds for the bosses of the first two decks alike."""

import esper
import pytest
from PIL import Image

from components import BossFight, Danger, Hull, Position, Ship, Warned
from game.pilot import SKILLS, Pilot
from resources.pictures import built_in
from systems import Frame, the
from tests.systems.bosses.duel import (
    boss,
    end_phase,
    make_safe,
    put_ship,
    skip_to_fight,
    start_duel,
)
from tests.systems.helpers import place_of, ship
from tests.systems.studio import studio  # noqa: F401

FIRST = ["the warden", "the lock", "the prism"]
EVERY = pytest.mark.parametrize("name", [*FIRST, "the wyrm", "the echo", "the clock"])


def start(start_run, name, **more):
    return start_run(mode="raid", edition=2, stage_name=name, alone=True, **more)


@EVERY
def test_a_ship_that_only_watches_sees_all_of_the_entrance_unhurt(start_run, name):
    trial = start(start_run, name)
    hull = the(Hull).points
    while the(BossFight).state == "entering":
        trial.step()
        trial.draw()
        assert the(Frame).shows(*place_of(boss()), -the(BossFight).size)
        assert the(Frame).shows(*place_of(ship()), -20)
    assert the(Hull).points == hull


@EVERY
def test_every_danger_of_the_last_phase_warns_for_a_second_on_hard(start_run, name):
    trial = start_duel(start_run, name, difficulty="hard")
    make_safe()
    skip_to_fight(trial, phase=-1)
    put_ship(boss(), 0, 48)
    warnings, drawn = {}, set()
    for _ in range(400):
        trial.step()
        for entity, (danger, _) in esper.get_components(Danger, Position):
            warnings.setdefault(entity, danger.warning_ticks + 1)
            drawn |= {entity} if danger.drawn else set()
    assert min(warnings.values()) >= 60
    assert drawn <= {warned.entity for warned in trial.events(Warned)}


@pytest.mark.parametrize("name", FIRST)
def test_holding_left_with_a_strong_build_loses(start_run, name):
    trial = start(start_run, name, upgrades=["overdrive", "seeker", "ricochet", "plating"])
    pilot = Pilot(SKILLS["hold"], "test")
    while trial.run.outcome == "running":
        trial.run.step(pilot.take())
    assert trial.run.outcome == "crashed"


@EVERY
def test_its_death_takes_seconds_does_not_flash_and_wins(studio, flash_meter, name):  # noqa: F811
    trial = studio.start(mode="raid", edition=2, stage_name=name, alone=True).trial
    make_safe()
    the(Ship).speed = 0
    skip_to_fight(trial, phase=-1)
    put_ship(boss(), 4, 70)
    studio.wait(2)
    end_phase(trial)
    trial.step(the(BossFight).death_ticks - 60)
    studio.wait(15)
    flash_meter(Image.fromarray(studio.look(1).astype("uint8")) for _ in range(64))
    trial.step(90)
    assert trial.run.outcome == "won"


@EVERY
def test_the_raids_map_has_its_portrait(name):
    assert built_in(name.replace("the ", "ui_"))[0].image.size != built_in("unknown")[0].image.size
