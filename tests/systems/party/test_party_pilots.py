import pytest

from components import Hull, Input, ticks
from components.party import Braked, Knocked, Meddler, Revived, ShipOut
from game.pilot import SKILLS, Pilot
from game.start import ShipStart
from systems import content, upgrade_level
from systems.party import closing, crates
from systems.party.crates import Holds
from systems.raid.waves import Waves
from systems.world import the
from tests.systems.party.conftest import MIDDLE


def fly(game, seconds, until=lambda: False):
    """A pilot has seat 1. True if it happens in time."""
    pilot = Pilot(SKILLS["expert"], "test")
    for _ in range(ticks(seconds)):
        game.run.step(pilot.take(), Input())
        game.log += game.run.events
        if until():
            return True
    return False


@pytest.mark.parametrize("kind", content.names_in(content.SHIPS))
def test_a_pilot_hunts_the_other_ship_in_every_kind(table, kind):
    game = table(ships=(ShipStart(kind), ShipStart())).go()
    game.put(1, 60, 60, speed=42)
    game.put(2, *MIDDLE)
    assert fly(game, 5, lambda: game.events(Knocked))
    assert [knock.ship for knock in game.events(Knocked)] == [game.ship(2)]


def test_a_fast_pilot_shoots_a_generator(table):
    game = table(things={(19, 11): "g"}).go()
    game.put(1, 60, 60, speed=75)
    assert fly(game, 4, lambda: game.events(Braked))


def test_a_pilot_takes_a_crate(table):
    game = table(things={(19, 11): "_"}).go()
    game.step(crates.FIRST_TICKS)
    name = the(Holds).upgrade
    game.put(1, 90, 60, speed=42)
    game.put(2, 290, 150)
    assert fly(game, 4, lambda: upgrade_level(name))


def test_a_pilot_leaves_the_ring_that_is_marked(table):
    game = table().go()
    game.put(1, 30, 70, heading=2, speed=42)
    game.put(2, 100, 92)
    game.of(2, Hull).points = 9
    game.match.ticks = closing.FIRST_TICKS + 3 * closing.RING_TICKS - 1
    fly(game, 2.1)
    assert game.ship(1) not in [out.ship for out in game.events(ShipOut)]


def test_a_pilot_that_is_out_shoots_when_its_line_shows_a_hit(table):
    game = table(seats=3).go()
    game.put(1, 100, 60)
    game.wreck(1)
    game.put(2, 132, 90)
    game.of(1, Meddler).reload_ticks = 0
    assert fly(game, 1, lambda: game.events(Knocked))


def test_a_pilot_revives_a_wreck(table):
    game = table(mode="swarm", difficulty="easy").go()
    the(Waves).pressure = 0
    game.put(2, *MIDDLE)
    game.wreck(2)
    game.put(1, 60, 60, speed=48)
    assert fly(game, 6, lambda: game.events(Revived))
