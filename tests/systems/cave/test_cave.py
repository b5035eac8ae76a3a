from itertools import combinations
from math import dist
from random import Random

import esper
import numpy as np
import pytest

from components import TILE, Cave, EggPod, Position, Tile, Tuning
from game.names import clean_seed, clock_seed
from resources.caves.automaton import automaton
from resources.caves.tiles import cells_of, drawings, pixels_of
from systems import add_rock, carve, despawn, is_rock, ship_position, the
from systems.cave.layout import lay_out
from tests.systems.cave.survey import faults
from tests.systems.helpers import MIDDLE, every, place_of

UP, RIGHT, DOWN, LEFT = 0b1000, 0b0100, 0b0010, 0b0001


def tiles():
    """Each tile's shape, by its centre."""
    return {(at.x, at.y): tile.shape for _, (tile, at) in esper.get_components(Tile, Position)}


def assert_tiles_match_the_rock():
    cells = cells_of(the(Cave))
    walled = np.pad(cells, 1, constant_values=True).astype(int).tolist()
    expected, pixels = {}, np.zeros_like(pixels_of(the(Cave)))
    for y, x in np.argwhere(cells).tolist():
        bits = walled[y + 2][x + 1], walled[y + 1][x + 2], walled[y][x + 1], walled[y + 1][x]
        shape = expected[(x + 0.5) * TILE, (y + 0.5) * TILE] = int("".join(map(str, bits)), 2)
        pixels[y * TILE : (y + 1) * TILE, x * TILE : (x + 1) * TILE] = drawings()[shape]
    assert tiles() == expected
    assert len(every(Tile)) == len(expected)
    assert (pixels_of(the(Cave)) == pixels).all()


@pytest.mark.parametrize(
    "seed", ["a", "2027-01-05", "", "\N{ROCKET} ../x", "9" * 1000], ids=range(5)
)
def test_spawn_is_clear_and_every_pod_has_a_firing_line_that_the_ship_can_reach(start_run, seed):
    start_run(seed=seed)
    assert list(faults()) == []


def test_survey_notices_a_walled_in_pod_and_a_blocked_spawn(start_run):
    start_run()
    add_rock(*place_of(every(EggPod)[0]), 24)
    add_rock(ship_position().x, ship_position().y + 30)
    found = " ".join(faults())
    assert "no firing line" in found
    assert "spawn is not clear" in found


def test_cave_is_noise_smoothed_into_chunks():
    first, *_, last = automaton(Random(1), 128, 128)
    noisy, smooth = ((grid[:, 2:] != grid[:, :-2]).mean() for grid in (first, last))
    assert last.shape == (128, 128)
    assert noisy > 0.45
    assert smooth < 0.15


def test_no_two_caves_are_alike(start_run):
    caves = [start_run(seed=f"seed {number}").run.growth[-1] for number in range(6)]
    assert min((one != other).mean() for one, other in combinations(caves, 2)) > 0.2


def test_case_and_surrounding_spaces_of_a_seed_do_not_count(start_run):
    assert (
        start_run(seed="  Große Höhle\t").result() == start_run(seed="grosse ho\u0308hle").result()
    )


def test_with_no_seed_the_clock_picks_one_that_can_be_typed_back(monkeypatch):
    seeds = set()
    for millisecond in range(1000):
        monkeypatch.setattr("time.time_ns", lambda now=millisecond: 1800 * 10**15 + now * 10**6)
        seeds.add(clock_seed())
    assert len(seeds) == 1000
    assert all(clean_seed(seed.upper()) == seed for seed in seeds)


def test_pods_grow_in_clutches_of_three_to_five_spread_over_the_cave(start_run):
    start_run()
    clutches = lay_out(automaton, "test", 128, 128, 32, 96).clutches
    assert {len(clutch) for clutch in clutches} <= {3, 4, 5}
    for clutch in clutches:
        assert max(dist((a.x, a.y), (b.x, b.y)) for a, b in combinations(clutch, 2)) < 110
    assert np.ptp([place_of(pod) for pod in every(EggPod)], axis=0).min() > 512


def test_size_of_the_cave_is_data(start_run, write_mod):
    start_run(write_mod("def setup(app): app.tune(cave_width=201, cave_height=64, pods=7)"))
    assert cells_of(the(Cave)).shape == (64, 201)
    assert the(Tuning).pods == 7
    assert list(faults()) == []


def test_each_rock_cell_is_a_tile_shaped_by_its_neighbours_up_right_down_left(start_run):
    start_run()
    assert_tiles_match_the_rock()


@pytest.mark.parametrize(
    ("shape", "open_corner"),
    [(UP | RIGHT, (0, 0)), (UP | LEFT, (0, -1)), (DOWN | RIGHT, (-1, 0)), (DOWN | LEFT, (-1, -1))],
)
def test_corners_are_triangles(shape, open_corner):
    solid = drawings()[shape] > 0
    assert solid.sum() == TILE * (TILE + 1) / 2
    assert not solid[open_corner]


def test_the_other_twelve_shapes_are_blocks_and_no_two_shapes_look_alike():
    shapes = drawings()[:16]
    assert sum(shape.all() for shape in shapes) == 12
    assert len({shape.tobytes() for shape in shapes}) == 16


def test_rock_can_be_carved_or_added_and_its_neighbours_retile(arena):
    rng = Random(4)
    for _ in range(120):
        change = rng.choice([add_rock, add_rock, carve])
        change(rng.uniform(-20, 530), rng.uniform(-20, 530), rng.choice([0, 9, 30]))
    assert len(tiles()) > 600
    assert_tiles_match_the_rock()


def test_carving_leaves_the_border(arena):
    border = tiles()
    carve(0, 0, 10_000)
    assert tiles() == border


@pytest.mark.parametrize("remove", [despawn, esper.delete_entity])
def test_despawn_on_a_tile_opens_it(parked, remove):
    spot = MIDDLE + 44, MIDDLE + 4
    add_rock(*spot, 12)
    remove(next(tile for tile in every(Tile) if place_of(tile) == spot))
    parked.step()
    assert not is_rock(*spot, 3)
    assert_tiles_match_the_rock()
