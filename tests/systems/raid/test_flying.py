"""Pilots in a Raid, and what its big moments look like."""

import json

import esper
import pytest

from components import (
    LEFT,
    RIGHT,
    Boss,
    Creature,
    Door,
    Generator,
    Health,
    Hull,
    Score,
    Ship,
    Tuning,
    WeakPoint,
)
from game.start import Start
from systems import despawn, spawn_bug, teleport, the, wound
from tests.systems.helpers import doom, every, place_of, ship


def test_the_expert_clears_a_sector_and_chooses_an_upgrade(warpbrood):
    arguments = "--mode raid --seed test --pilot expert --ticks 4500 --json"
    result = json.loads(warpbrood("sim", *arguments.split()).stdout)
    assert result["sector"] > 1
    assert result["generators_destroyed"] >= 2
    assert result["bosses_destroyed"] == 0
    assert result["upgrades"]


@pytest.mark.parametrize("sides", [(LEFT,), (LEFT, RIGHT)], ids=["holding", "alternating"])
def test_mindless_turning_farms_no_score(start_run, sides):
    trial = start_run(mode="raid", edition=1, stage=1)
    the(Hull).safe_ticks = 100_000
    there_is = sum(health.worth for _, health in esper.get_component(Health))
    for side in sides * (180 // len(sides)):
        trial.step(10, turn=side)
    left = sum(health.worth for _, health in esper.get_component(Health))
    assert the(Score).points <= (there_is - left) * the(Tuning).max_multiplier


def hover_by(entity):
    x, y = place_of(entity)
    teleport(ship(), x - 45, y)
    the(Ship).speed, the(Hull).points = 0, 99


def test_a_power_failure_does_not_flash(painted_shell, film, flash_meter):
    painted_shell.play(Start("test", "raid", edition=1))
    generator = min(every(Generator))
    hover_by(generator)
    flash_meter(film(painted_shell, 150, lambda number: number == 10 and doom(generator)))
    assert len(every(Door)) == 1


def test_a_chain_of_mines_does_not_flash(painted_shell, film, flash_meter):
    painted_shell.play(Start("test", "raid", edition=1, stage=3))
    hover_by(generator := min(every(Generator)))
    x, y = place_of(generator)
    for other in [generator, *every(Creature)]:
        despawn(other)
    mines = [spawn_bug("mine", x + number % 3 * 12, y + number // 3 * 12) for number in range(9)]
    wound(mines[0])
    flash_meter(film(painted_shell, 290))
    assert not any(map(esper.entity_exists, mines))


def test_the_death_of_the_queen_does_not_flash(painted_shell, film, flash_meter):
    painted_shell.play(Start("test", "raid", edition=1, stage=7))
    the(Boss).phases_ended, the(Boss).rest_ticks = 3, 1
    hover_by(every(Boss)[0])
    flash_meter(film(painted_shell, 240, lambda n: n == 10 and list(map(doom, every(WeakPoint)))))
    assert not every(Boss)
