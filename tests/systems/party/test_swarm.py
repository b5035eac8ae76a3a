import esper
import pytest

from components import BossFight, Creature, Health, Hitbox, Hull, Seats, Wrecked, ticks
from components.party import Knocked, Meddler, Revived, Round
from game.modes.party import boss_of
from game.start import Party, Start
from systems import raise_level, the, upgrade_level
from systems.party import reviving, swarm
from tests.systems.helpers import every
from tests.systems.party.conftest import MIDDLE

AT_THE_BOSS = Party(rounds=(Round(None, 1),) * (swarm.ROUNDS - 1))


def test_waves_come_once_the_countdown_is_over(table):
    game = table(mode="swarm")
    game.step(game.match.ticks_left)
    assert not every(Creature)
    game.go().step(ticks(1))
    assert every(Creature)


def test_holding_out_leads_on_with_every_ship_whole_and_its_upgrades_kept(table):
    game = table(mode="swarm").go()
    raise_level("lance", ship=game.ship(2))
    game.wreck(2)
    game.match.ticks = swarm.WAVE_TICKS - 1
    game.step()
    game.next_round()
    assert game.match.rounds == [Round(None, swarm.WAVE_TICKS)] and not every(Wrecked)
    assert upgrade_level("lance", game.ship(2)) and not upgrade_level("lance", game.ship(1))


def test_shots_pass_through_friends(table):
    game = table(mode="swarm").go()
    game.put(2, *MIDDLE)
    assert esper.entity_exists(game.shoot(1, *MIDDLE)) and not game.events(Knocked)


def test_flying_past_a_cooled_wreck_revives_it_and_it_cools_longer_the_next_time(table):
    game = table(mode="swarm").go()
    game.put(1, *MIDDLE)
    game.wreck(1)
    game.put(2, MIDDLE[0] + 10, MIDDLE[1])
    game.step()
    assert game.of(1, Wrecked)
    game.of(1, Meddler).cooling_ticks = 1
    game.put(2, MIDDLE[0] + reviving.REACH + 5, MIDDLE[1])
    game.step()
    assert game.of(1, Wrecked)
    game.put(2, MIDDLE[0] + 10, MIDDLE[1])
    game.step(2)
    assert game.events(Revived) == [Revived(game.ship(1), game.ship(2))]
    assert the(Seats).flying == the(Seats).ships and game.of(1, Hitbox)
    assert game.of(1, Hull).points == 1 and game.of(1, Hull).safe_ticks
    game.wreck(1)
    assert game.of(1, Meddler).cooling_ticks == 2 * 2 * reviving.COOLING_TICKS - 1


def test_the_match_is_lost_with_the_last_ship(table):
    game = table(mode="swarm").go()
    game.wreck(1)
    game.wreck(2)
    result = game.run.result()
    assert (result["outcome"], result["winner"]) == ("crashed", None)
    assert result["rounds"] == [{"winner": None, "ticks": 3}]


@pytest.mark.parametrize("name", ["warden", "wyrm"])
def test_the_last_round_is_a_boss_on_one_screen_and_its_death_wins(table, name):
    starts = (Start(str(seed), party=AT_THE_BOSS) for seed in range(20))
    seed = next(start.seed for start in starts if boss_of(start) == name)
    game = table(mode="swarm", seats=4, party=AT_THE_BOSS, seed=seed).go()
    [boss] = every(BossFight)
    assert game.match.arena == f"the {name}" and len(game.run.level.rows) == 23
    assert len({game.place(seat) for seat in range(1, 5)}) == 4 and not every(Wrecked)
    esper.component_for_entity(boss, Health).points = 0
    game.step()
    assert game.run.outcome == "won" and len(game.match.rounds) == swarm.ROUNDS


def test_easy_gives_a_ship_three_hits_where_normal_gives_one(table):
    hulls = [table(mode="swarm", difficulty=one).of(1, Hull).points for one in ("easy", "normal")]
    assert hulls == [3, 1]
