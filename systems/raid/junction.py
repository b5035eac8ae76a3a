"""The last stop between two stages: the map, on which a chamber is picked."""

import esper

from components import Hive, Input, Junction, Leaving, Stage
from systems.world import the


def pick_chamber(leaving: Leaving) -> None:
    """Where there is one way on, LEFT and RIGHT both take it."""
    if not esper.get_component(Junction):
        esper.create_entity(Junction(the(Hive).ahead))
    elif (junction := the(Junction)).picked is None:
        for _, pressed in sorted(esper.get_component(Input), reverse=True):
            if pressed.choice in (0, 1):
                junction.picked = min(pressed.choice, len(junction.chambers) - 1)
    if the(Junction).picked is None:
        the(Stage).stop = "map"
        leaving.cancel()
