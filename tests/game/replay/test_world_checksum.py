"""The checksum that `mods check` compares covers the rules' state, and nothing else."""

from dataclasses import dataclass, field

import esper
import pytest

from components import Cave, EggPod, Position, Star, Tile
from game.simulation.world_checksum import world_checksum
from systems import carve, rng, the


@dataclass
class Moss:
    depth: object = 1
    drawn: int = field(default=0, compare=False)


def a_tile():
    entity, (tile, position) = min(esper.get_components(Tile, Position))
    return entity, tile, position


@pytest.mark.parametrize(
    "change",
    [
        lambda: setattr(a_tile()[1], "shape", a_tile()[1].shape ^ 1),
        lambda: setattr(a_tile()[2], "x", a_tile()[2].x + 1e-9),
        lambda: esper.add_component(a_tile()[0], Moss()),
        lambda: carve(12, 12, 200),
        lambda: setattr(esper.get_component(EggPod)[0][1], "root", (0.5, 0.5)),
        lambda: rng().random(),
    ],
    ids=["tile's shape", "tile's place", "mod's part on a tile", "rock", "pod", "generator"],
)
def test_any_change_to_the_rules_state_shows(start_run, change):
    start_run()
    before = world_checksum()
    change()
    assert world_checksum() != before


@pytest.mark.parametrize(
    ("one", "other"), [(1, 2), ([1, [2]], [1, [3]]), ({"a": 1}, {"a": 2}), (Moss(1), Moss(2))]
)
def test_a_field_of_a_mods_component_on_a_tile_counts(start_run, one, other):
    start_run()
    esper.add_component(a_tile()[0], moss := Moss(one))
    before = world_checksum()
    moss.depth = other
    assert world_checksum() != before


def test_ids_stars_and_uncompared_fields_do_not_count(start_run):
    def remade(entity):
        parts = esper.components_for_entity(entity)
        esper.delete_entity(entity, immediate=True)
        return esper.create_entity(*reversed(parts))

    start_run()
    esper.create_entity(moss := Moss())
    before = world_checksum()
    remade(esper.get_component(EggPod)[0][0])
    the(Cave).tiles[0] = remade(the(Cave).tiles[0])
    esper.get_component(Star)[0][1].x += 1
    moss.drawn += 1
    assert world_checksum() == before
