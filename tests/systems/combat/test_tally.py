"""What a run counts, and what its end leaves."""

from components import (
    LEFT,
    RIGHT,
    Bullet,
    Explosion,
    Hull,
    Position,
    Progress,
    Score,
    Ship,
    Wrecked,
    ticks,
)
from systems import (
    blast,
    end_run,
    find,
    fire,
    hurt_ship,
    spawn_bug,
    spawn_pod,
    the,
)
from tests.systems.helpers import MIDDLE, doom, every, place_of, ship, step_until


def test_turns_shots_hits_kills_and_the_top_speed_are_counted(hall):
    the(Ship).speed = 60
    the(Ship).heading = 7
    spawn_bug("spitter", MIDDLE + 60, MIDDLE)
    for side in (LEFT, RIGHT, LEFT):
        hall.step(4, turn=side)
    hall.step(10)
    now = the(Progress)
    assert (now.turns, now.shots, now.shots_landed, now.kills) == (3, 3, 2, 1)
    assert now.top_speed == the(Ship).speed > 60


def test_nothing_scores_after_the_end_and_no_shot_outlives_it(hall):
    fire(1, 0)
    end_run("won")
    doom(spawn_pod(100, 100))
    hall.step()
    assert (the(Score).points, the(Progress).pods_destroyed, every(Bullet)) == (0, 0, [])


def test_a_winner_flies_on_through_rock(arena):
    end_run("won")
    arena.step(ticks(7))
    assert place_of(ship())[0] > 512


def test_a_loser_explodes_once_and_lies_still(arena):
    step_until(arena, lambda: arena.run.outcome == "crashed")
    at = find(ship(), Position)
    assert (at.last_x, at.last_y) == (at.x, at.y)
    assert [place_of(blast) for blast in every(Explosion)] == [(at.x, at.y)]
    arena.step(2)
    assert len(every(Explosion)) == 1 and not find(ship(), Wrecked)


def test_a_blast_shows_a_fireball(hall):
    blast(100, 100, 20)
    assert list(map(place_of, every(Explosion))) == [(100, 100)]


def test_the_ship_is_safe_for_a_while_after_a_hit_and_then_is_not(hall):
    for wait in (0, 30, 70):
        hall.step(wait)
        hurt_ship()
    assert the(Hull).points == 1
