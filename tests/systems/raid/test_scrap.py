import esper
import pytest

from components import (
    Bulkhead,
    Damage,
    Generator,
    Health,
    Input,
    PhaseEnded,
    Scrap,
    ScrapPaid,
    Wounding,
)
from game.start import ShipStart
from systems import despawn, emit, find, pay_scrap, ships, spawn_bug, the, wound
from systems.parts.elites import make_elite
from systems.raid import scrap
from systems.raid.waves import Waves
from tests.systems.helpers import clear_stage, doom, dummy, every, place_of, ship, shoot


@pytest.fixture
def quiet(start_run):
    """The first sector, with no waves."""

    def start(*mods, **fields):
        trial = start_run(*mods, mode="raid", **fields)
        the(Waves).pressure = 0
        return trial

    return start


def kill(trial, name="spitter", x=None, **bug):
    here, y = place_of(ship())
    entity = spawn_bug(name, x or here, y + 20, **bug)
    doom(entity)
    trial.step()


def in_a_row(count):
    """Targets that pay as pods do, straight ahead of the ship."""
    x, y = place_of(ship())
    row = [dummy(x + 40 + 12 * number, y, points=1) for number in range(count)]
    for target in row:
        find(target, Health).worth = 1
    return row


def test_a_kill_pays_at_once_and_what_can_come_without_end_pays_nothing(quiet):
    trial = quiet()
    kill(trial, worth=0)
    assert the(Scrap).amount == 0
    kill(trial)
    assert the(Scrap).amount == trial.result()["scrap"] == scrap.ROLE


def test_one_shot_that_kills_several_pays_more_than_a_shot_for_each(quiet):
    def paid(shots):
        trial = quiet()
        row = in_a_row(4)
        for bullet, target in zip(shots, row, strict=True):
            scrap.note_bullet(scrap.Wounded(bullet, target, 1, ""))
            doom(target)
            trial.step()
        return the(Scrap).amount + the(scrap.Earnings).fraction

    assert paid([901, 902, 903, 904]) == 4 * scrap.POD
    assert paid([901] * 4) == paid([901, None, None, None]) == 5.5 * scrap.POD


def test_a_bay_pays_its_bonus_once_and_runs_dry_and_a_generator_still_pays(quiet):
    trial, first_bay = quiet(), scrap.BAY_HOLDS[0] + scrap.CLEAN_OUT[0]
    for _ in range(40):
        kill(trial)
    assert the(Scrap).amount == first_bay
    doom(min(every(Generator)))
    trial.step()
    assert the(Scrap).amount == first_bay + scrap.GENERATOR
    for _ in range(40):
        kill(trial, x=min(map(place_of, every(Bulkhead)))[0] + 60)
    last_bay = scrap.BAY_HOLDS[0] * scrap.LAST_BAY_SHARE
    assert the(Scrap).amount == first_bay + scrap.GENERATOR + last_bay


def test_an_elite_and_a_boss_pay_well(quiet):
    trial = quiet()
    elite = spawn_bug("spitter", *place_of(ship()))
    make_elite(elite, "left")
    doom(elite)
    trial.step()
    emit(PhaseEnded(0, False, 0, 0))
    assert [paid.amount for paid in trial.run.events if isinstance(paid, ScrapPaid)] == [
        scrap.ELITE,
        scrap.BOSS_PHASE,
    ]


def test_scrap_goes_to_the_ship_that_made_the_kill(quiet):
    trial = quiet(ships=(ShipStart(), ShipStart(scrap=7)))
    x, y = place_of(ship())
    wound(spawn_bug("spitter", x + 40, y), 99, ship=ships()[1])
    trial.step()
    assert [find(each, Scrap).amount for each in ships()] == [0, 7 + int(scrap.ROLE)]
    assert scrap.ROLE >= 1


def test_nothing_pays_while_the_shop_is_open(quiet):
    trial = quiet()
    clear_stage(trial)
    before = the(Scrap).amount
    kill(trial)
    assert the(Scrap).amount == before


@pytest.mark.parametrize("fields", [{}, {"mode": "raid", "edition": 1}])
def test_classic_and_the_first_edition_have_no_scrap(start_run, fields):
    start_run(**fields)
    pay_scrap(50)
    assert not esper.get_component(Scrap) and not esper.get_component(Damage)


def test_coins_fly_to_the_ship_and_chime_as_they_arrive(quiet):
    trial, heard = quiet(), []
    frame = trial.run.frame
    frame.play = lambda name, *how, **more: heard.append(name)
    x, y = place_of(ship())
    pay_scrap(9, (x + 50, y))
    for waited in (30, 15):
        assert "scrap" not in heard
        for _ in range(waited):
            trial.draw()
            trial.run.listeners.log.clear()
    assert "scrap" in heard and the(Scrap).amount == 9


def test_damage_is_counted_by_source_with_no_overkill_and_goes_on_to_the_next_stage(quiet):
    trial = quiet(upgrades=["arc"])
    for pod in every(Health):
        if not find(pod, Generator):
            despawn(pod)
    first, _ = in_a_row(2)
    trial.run.listeners.by_type[Wounding].append((lambda hit: setattr(hit, "damage", 50), None))
    shoot(first)
    trial.step(30)
    assert the(Damage).by_source == {"": 1, "arc": 1}
    clear_stage(trial)
    amount = the(Scrap).amount
    while trial.run.stop:
        trial.run.step(Input(choice=0))
    assert trial.run.stage_start.stage == 1
    assert (trial.result()["damage"], the(Scrap).amount) == ({"": 1, "arc": 1}, amount)
