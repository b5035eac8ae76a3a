from itertools import permutations

import esper
import pytest

from components import (
    LEFT,
    Bullet,
    Cave,
    Crate,
    Door,
    Generator,
    Hull,
    Position,
    Ship,
    Upgrades,
    Wrecked,
    ticks,
)
from components.party import Braked, Knocked, Meddler, Round, RoundEnded, ShipOut
from components.terrain import Mirror, Portal
from game.modes.party import AGAINST_SHIPS
from game.start import Party, ShipStart
from systems import cast_ray, is_rock, raise_level, stats, the, upgrade_level
from systems.combat.impacts import blast
from systems.combat.striking import vulnerable_near
from systems.party import closing, crates, generators, knocking, rounds, wrecks
from systems.party.closing import Closing
from systems.party.crates import Holds, Supply
from systems.party.rounds import MOST_ROUNDS
from systems.world import call_as
from tests.systems.helpers import every
from tests.systems.party.conftest import MIDDLE


def test_ships_wait_for_the_countdown_and_no_press_counts(table):
    game = table()
    before = game.place(1), game.of(1, Ship).heading
    game.step(rounds.FIRST_COUNTDOWN_TICKS, [LEFT, LEFT])
    assert (game.place(1), game.of(1, Ship).heading) == before and not game.run.progress.shots
    game.step()
    assert game.match.phase == "flying" and game.place(1) != before[0]


def test_the_last_ship_flying_wins_and_the_next_round_is_flying_within_three_seconds(table):
    game = table(seats=3).go()
    game.wreck(1)
    assert game.match.phase == "flying"
    game.wreck(3)
    assert game.match.rounds == [Round(2, 3)]
    game.step(ticks(2.3))
    assert (game.match.number, game.match.phase) == (2, "flying") and not every(Wrecked)
    assert game.run.stage_start.party.rounds == (Round(2, 3),)


def test_the_winner_of_a_round_cannot_crash_after_it(table):
    game = table().go()
    game.wreck(1)
    game.put(2, 16, 92, heading=4, speed=60)
    game.step(30)
    assert game.of(2, Hull).points == 1


def test_a_match_is_a_race_to_its_target(table):
    game = table()
    for loser in (1, 2, 1):
        assert game.run.outcome == "running"
        game.go().wreck(loser)
        game.next_round()
    result = game.run.result()
    assert (result["outcome"], result["winner"]) == ("won", 2)
    assert result["rounds"] == [{"winner": seat, "ticks": 2} for seat in (2, 1, 2)]
    assert [end.last for end in game.events(RoundEnded)] == [False, False, True]


@pytest.mark.parametrize("seats", list(permutations((1, 2, 3), 2)))
def test_ships_that_crash_in_one_tick_draw_whatever_their_order(table, seats):
    game = table(seats=3).go()
    game.wreck(6 - sum(seats))
    for seat, gap in zip(seats, (0.1, 0.8), strict=True):
        game.put(seat, 11 + gap, 40 * seat, heading=4, speed=60)
    game.step()
    assert [one.winner for one in game.match.rounds] == [None]
    assert len(game.events(ShipOut)) == 3
    game.next_round()
    assert game.match.number == 2 and game.run.outcome == "running"


def test_draws_cannot_go_on_for_ever(table):
    game = table(party=Party(rounds=(Round(None, 1),) * (MOST_ROUNDS - 1))).go()
    game.wreck(1, 2)
    assert (game.run.outcome, game.match.winner) == ("crashed", None)


def test_each_seat_has_each_start_in_turn_and_two_begin_opposite(table):
    game, seen = table(party=Party(9)), set()
    for _ in range(4):
        (x, y), (far_x, far_y) = game.place(1), game.place(2)
        assert ((x + far_x) / 2, (y + far_y) / 2) == MIDDLE
        seen.add((x, y))
        game.go().wreck(1)
        game.next_round()
    assert len(seen) == 4


def test_a_hit_speeds_its_victim_up_and_knocks_it_along_the_shot(table):
    game = table().go()
    game.put(2, *MIDDLE)
    game.shoot(1, *MIDDLE, heading=2)
    game.step(knocking.KNOCK_TICKS)
    assert game.of(2, Ship).speed == pytest.approx(knocking.KNOCK_TURNS * stats().speed_per_turn)
    assert game.place(2)[1] > MIDDLE[1] + 4 and game.of(2, Hull).points == 1
    assert game.of(1, Ship).speed == 0


def test_a_faster_ship_is_knocked_further_and_a_volley_is_one_hit(table):
    game, moved = table(seats=3).go(), []
    for seat, speed in ((2, 42), (3, 90)):
        game.put(seat, 100, 92, speed=speed)
        game.shoot(1, 100, 92, heading=2)
        game.shoot(1, *game.place(seat), heading=2)
        game.step(knocking.KNOCK_TICKS)
        moved.append(game.place(seat)[1] - 92)
        game.put(seat, 250, 40 * seat)
    assert moved[1] > 2 * moved[0] and len(game.events(Knocked)) == 2


@pytest.mark.parametrize("kind", ["dart", "billiard"])
def test_a_knock_into_rock_puts_a_ship_out_and_names_who_did_it(table, kind):
    game = table(seats=3, kind=kind).go()
    game.put(2, 156, 13)
    game.shoot(3, 156, 13, heading=6)
    game.step(20)
    assert [(out.ship, out.by) for out in game.events(ShipOut)] == [(game.ship(2), game.ship(3))]


def test_a_ship_is_a_target_for_all_weapons_but_its_own(table):
    game = table().go()
    game.put(1, 100, 92)
    game.put(2, 130, 92)
    assert cast_ray(100, 92, 60, 0).distance == pytest.approx(23)
    assert call_as(game.ship(2), cast_ray, 130, 92, 60, 0) is None
    assert len(vulnerable_near(115, 92, 40)) == 1
    assert esper.entity_exists(game.shoot(1, 100, 92, heading=2))
    blast(115, 92, 40, ship=game.ship(1))
    assert every(knocking.Knock) == [game.ship(2)]


def test_ships_that_touch_knock_each_other_apart(table):
    game = table().go()
    game.put(1, 150, 92)
    game.put(2, 156, 92)
    game.step(20)
    assert game.place(1)[0] < 148 and game.place(2)[0] > 158 and not every(Wrecked)


def test_the_arena_marks_a_ring_before_it_fills_and_crushes_what_is_in_it(table):
    things = {(2, 11): "g", (2, 9): "p", (19, 8): "p", **{(x, 13): "-" for x in range(1, 9)}}
    game = table(seats=3, things=things).go()
    game.put(1, 20, 60)
    game.put(2, 140, 92)
    game.put(3, 170, 92)
    game.of(1, Hull).points = 3
    game.match.ticks = closing.FIRST_TICKS - 1
    game.step(closing.WARNING_TICKS)
    assert the(Closing).marked and not is_rock(20, 60) and not every(Wrecked)
    game.step(2)
    assert is_rock(20, 60) and every(Wrecked) == [game.ship(1)]
    assert not is_rock(*game.place(1)) and not every(Generator) and not every(Portal)
    [(_, (mirror, at))] = esper.get_components(Mirror, Position)
    assert (at.x - mirror.half_length, at.x + mirror.half_length) == (24, 72)


def test_the_last_ring_leaves_no_air_well_within_90_seconds(table):
    game = table().go()
    game.match.ticks = closing.FIRST_TICKS + (closing.RINGS - 1) * closing.RING_TICKS - 1
    game.step(closing.WARNING_TICKS + 1)
    assert all(the(Cave).solid) and game.match.rounds[0].ticks < ticks(50)


def test_a_generator_brakes_only_whoever_shoots_it_and_then_recharges(table):
    game = table(things={(19, 11): "g", (19, 2): "d"}).go()
    for seat in (1, 2):
        game.put(seat, 40, 40 * seat, speed=83)
    game.shoot(2, *MIDDLE)
    assert [game.of(seat, Ship).speed for seat in (1, 2)] == [83, 53] and not every(Door)
    game.of(1, Ship).speed = game.of(2, Ship).speed = 0
    game.shoot(1, *MIDDLE)
    game.step(generators.RECHARGE_TICKS)
    game.shoot(1, *MIDDLE)
    assert [one.ship for one in game.events(Braked)] == [game.ship(2), game.ship(1)]


def test_a_crate_gives_what_it_shows_or_its_next_level_for_one_round(table):
    game = table(things={(19, 11): "_"}).go()
    assert set(the(Supply).upgrades) < set(AGAINST_SHIPS)
    game.step(crates.FIRST_TICKS)
    name = the(Holds).upgrade
    raise_level(name, ship=game.ship(2))
    game.put(2, *MIDDLE)
    game.step()
    assert [upgrade_level(name, game.ship(seat)) for seat in (1, 2)] == [0, 2]
    assert not every(Crate)
    game.wreck(1)
    game.next_round()
    assert not game.of(2, Upgrades).names


def test_a_wreck_steers_and_fires_one_plain_shot_when_it_has_reloaded(table):
    game = table(ships=(ShipStart(upgrades=("trident",)),) * 3).go()
    game.put(1, *MIDDLE)
    game.wreck(1)
    game.step(turns=[LEFT])
    assert game.of(1, Ship).heading == 1 and not every(Bullet)
    game.step(wrecks.RELOAD_TICKS)
    x, y = game.place(1)
    assert x > MIDDLE[0] + 20 and y > MIDDLE[1] + 20
    game.put(2, x, y + 30)
    game.step(turns=[LEFT])
    assert len(every(Bullet)) == 1 and game.of(1, Meddler).reload_ticks
    game.step(6)
    assert [(one.ship, one.by) for one in game.events(Knocked)] == [(game.ship(2), game.ship(1))]


def test_a_mod_runs_in_each_round_keeps_its_table_and_fills_crates(table, write_mod):
    mod = write_mod(
        """
        from components import Upgrade
        from components.party import RoundEnded

        def setup(app):
            app.add_upgrade(Upgrade("luck", "Nothing.", "crate"))
            app.on(RoundEnded, lambda end: app.table.update(last=end.winner))
        """
    )
    with pytest.MonkeyPatch.context() as patch:
        patch.setattr(crates, "KINDS_A_ROUND", 99)
        game = table(mod).go()
    assert set(the(Supply).upgrades) == {*AGAINST_SHIPS, "luck"}
    game.wreck(1)
    game.next_round()
    assert game.run.stage_start.tables == {"trial": {"last": 2}}
