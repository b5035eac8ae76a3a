import esper
import pytest

from components import LEFT, Health, Hitbox, Opening, Position
from systems import ship_position
from systems.terrain.kinds.mirrors import spawn_mirror


@pytest.mark.parametrize(("target", "dies"), [((80, 0), True), ((20, 20), False)])
def test_only_a_shot_off_a_mirror_wounds_what_asks_for_one(hall, target, dies):
    at = ship_position()
    spawn_mirror(at.x + 40, at.y + 40, 0, 12)
    place = Position(at.x + target[0], at.y + target[1])
    prism = esper.create_entity(place, Hitbox(hits=()), Health(), Opening(mirrored=True))
    hall.step(40, LEFT)
    hall.draw()
    assert esper.entity_exists(prism) != dies
