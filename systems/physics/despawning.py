"""Removing entities, safely however often it is asked."""

import esper

from components import Cave, Door, Position, Ship, Tile
from systems.physics.rock import cell_at, set_cells
from systems.world import end_run, the


def despawn(entity: int) -> None:
    """Remove an entity now. A tile or a door opens; the ship is lost, and with it the run."""
    if not esper.entity_exists(entity):
        return
    if esper.has_component(entity, Ship):
        end_run("crashed")
        return
    tile = esper.try_components(entity, Tile, Position)
    door = esper.try_component(entity, Door)
    esper.delete_entity(entity, immediate=True)
    if door:
        set_cells(the(Cave), list(door.cells), rock=False)
    if tile:
        cave = the(Cave)
        set_cells(cave, [cell_at(cave, tile[1].x, tile[1].y)], rock=False)


def despawn_later(entity: int) -> None:
    """Take an entity out of play, but leave its components for this tick's other listeners."""
    if esper.entity_exists(entity):
        esper.delete_entity(entity)


def despawn_deleted() -> None:
    """Finish what `esper.delete_entity` began."""
    # esper.clear_dead_entities raises for ever once an entity has been deleted twice.
    deleted = sorted(esper._dead_entities)
    esper._dead_entities.clear()
    for entity in deleted:
        despawn(entity)
