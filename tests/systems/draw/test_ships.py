"""With several ships, each has its own trail and aim lines."""

import esper
import pytest

from components import Ship
from game.start import ShipStart
from systems import teleport
from systems.seats import ships
from tests.systems.helpers import ARENA, MIDDLE, place_of
from tests.systems.studio import changed


@pytest.mark.parametrize(("system", "offset"), [("Trail", (-26, 0)), ("AimLines", (9, 9))])
def test_it_is_drawn_for_each_ship_and_never_from_one_to_another(studio, without, system, offset):
    def look(*hidden):
        studio.start(ARENA, without(*hidden), ships=(ShipStart(),) * 4)
        for number, ship in enumerate(ships()):
            esper.component_for_entity(ship, Ship).speed = 48
            teleport(ship, MIDDLE, MIDDLE - 39 + 26 * number)
        return studio.look(50)

    drawn = changed(look(system), look())
    for x, y in map(place_of, ships()):
        assert studio.around(drawn, x + offset[0], y + offset[1], 2).any()
        assert not studio.around(drawn, x - 20, y + 13, 7).any()
