"""Removing entities, safely however often it is asked."""

import esper

from components import Cave, Door, Hull, PartOf, Position, Seats, Ship, Tile
from systems.esper_internals import take_deleted
from systems.physics.rock import cell_at, set_cells
from systems.world import end_run, the


def despawn(entity: int) -> None:
    """Remove an entity now. A tile or a door opens; a ship is lost, and with the last the run."""
    if not esper.entity_exists(entity):
        return
    if esper.has_component(entity, Ship):
        if the(Seats).flying == [entity]:
            end_run("crashed")
        else:
            esper.component_for_entity(entity, Hull).points = 0
        return
    tile = esper.try_components(entity, Tile, Position)
    door = esper.try_component(entity, Door)
    esper.delete_entity(entity, immediate=True)
    if door:
        set_cells(the(Cave), list(door.cells), rock=False)
    if tile:
        cave = the(Cave)
        set_cells(cave, [cell_at(cave, tile[1].x, tile[1].y)], rock=False)


def despawn_parts(whole: int) -> None:
    """Remove all that is PartOf an entity."""
    for entity, part in sorted(esper.get_component(PartOf)):
        if part.whole == whole:
            despawn(entity)


def despawn_later(entity: int) -> None:
    """Take an entity out of play, but leave its components for this tick's other listeners."""
    if esper.entity_exists(entity):
        esper.delete_entity(entity)


def despawn_deleted() -> None:
    """Finish what `esper.delete_entity` began."""
    for entity in take_deleted():
        despawn(entity)
