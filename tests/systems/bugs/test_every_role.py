"""What holds for all of the roles."""

import esper
import pytest

from components import (
    LEFT,
    RIGHT,
    TICK_RATE,
    Attacked,
    Catalogue,
    Creature,
    Danger,
    Hull,
    Ship,
    Warned,
)
from game.start import ShipStart
from systems import find, ships, spawn_bug, teleport, the
from systems.parts.elites import make_elite
from tests.systems.helpers import ARENA, MIDDLE, doom, every, shoot
from tests.systems.studio import studio  # noqa: F401

ROLES = "sentry", "slug", "mantis", "mimic", "leech", "crystal", "shielder", "flea", "antlion"


@pytest.mark.parametrize("role", ROLES)
def test_it_warns_for_a_second_with_sounds_of_its_own(hall, role):
    bug = spawn_bug(role, MIDDLE + 60, MIDDLE + 40)
    spawn_bug("mine", MIDDLE + 60, MIDDLE + 90)
    the(Ship).speed, first, heard = 20, {}, set()
    if role == "crystal":
        shoot(bug)
    hall.run.frame.play = lambda name, *_, **__: heard.add(name)
    for tick in range(5 * TICK_RATE):
        hall.step()
        for event in hall.run.events:
            if isinstance(event, Warned | Attacked) and event.entity == bug:
                first.setdefault(type(event), tick)
                hall.draw()
        if Attacked in first:
            break
    assert first[Attacked] - first[Warned] >= TICK_RATE - 1
    assert {f"tell_{role}", f"attack_{hall.events(Attacked)[0].how}"} <= heard


@pytest.mark.parametrize("role", ROLES)
def test_elites_fight_four_ships_as_they_are_lost_and_leave_nothing_behind(start_run, role):
    trial = start_run(ARENA, ships=(ShipStart(),) * 4)
    for seat, ship in enumerate(ships()):
        teleport(ship, MIDDLE - 120, MIDDLE - 90 + 60 * seat)
        find(ship, Hull).points = 99
    for number, trait in enumerate(the(Catalogue).traits):
        make_elite(spawn_bug(role, MIDDLE - 20, MIDDLE - 100 + 40 * number), trait)
    bug = spawn_bug(role, MIDDLE, MIDDLE)
    shoot(bug, -1)
    for tick in range(10):
        if tick in (5, 7):
            find(ships()[tick // 7], Hull).points = 0
        trial.step(TICK_RATE // 3, turn=(LEFT, RIGHT)[tick % 2])
        trial.draw()
    assert trial.events(Attacked)
    while bugs := every(Creature):
        for bug in bugs:
            doom(bug)
        trial.step()
    assert not esper.get_component(Danger)


def test_all_of_them_at_once_do_not_flash(studio, flash_meter):  # noqa: F811
    studio.start(ARENA)
    the(Ship).speed, the(Hull).points = 60, 99
    for number, role in enumerate(ROLES):
        spawn_bug(role, MIDDLE + 40 + 14 * number, MIDDLE + 55 * (-1) ** number)
    studio.wait(100)
    images = []
    for tick in range(64):
        if tick % 10 == 0:
            studio.trial.step(turn=LEFT)
        studio.look(1)
        images.append(studio.painter.snapshot(1))
    assert every(Danger)
    flash_meter(images)
