"""The one module that knows esper's private names. Check it whenever esper is upgraded."""

from collections.abc import Iterable
from itertools import islice
from operator import itemgetter
from typing import Any, TypeVar

import esper

from components import Seats, Ship

T = TypeVar("T")

espers_delete = esper.delete_entity
espers_query, espers_single_query = esper._get_components, esper._get_component


def every_entity() -> dict[int, dict[type, Any]]:
    """Each entity's components, by their types. Only read it."""
    return esper._entities


def entities_by_kind() -> dict[type, set[int]]:
    """The entities that have each type of component. Only read it."""
    return esper._components


def the(kind: type[T]) -> T:
    """The one component of its kind: `the(Score).points`. Of a ship's, the current ship's."""
    # A query would do, but each spawn empties esper's cache of them.
    entities = esper._components.get(kind, ())
    if len(entities) != 1:
        return _one_of_several(kind)
    [entity] = entities
    component: T = esper._entities[entity][kind]
    return component


def _one_of_several(kind: type[T]) -> T:
    if kind not in esper._components:
        raise LookupError(f"there is no {kind.__name__} yet: ask in a system or a listener")
    for _, seats in esper.get_component(Seats):
        if seats.ships and (own := find(seats.acting or seats.ships[0], kind)) is not None:
            return own
    return esper.get_component(kind)[0][1]


def find(entity: int | None, kind: type[T]) -> T | None:
    """An entity's component of a kind. None if it has none, if it is gone, or if it is None."""
    parts = esper._entities.get(entity)  # type: ignore[arg-type]
    if parts and kind in parts and entity not in esper._dead_entities:
        component: T = parts[kind]
        return component
    return None


def beside_any(kind: type[T], *others: type) -> list[T]:
    """The component of a kind of each entity that also has any of the others, in no order."""
    entities = set().union(*(esper._components.get(other, ()) for other in others))
    return [parts[kind] for parts in map(esper._entities.__getitem__, entities) if kind in parts]


def create_entities(rows: list[dict[type, Any]]) -> list[int]:
    """As `esper.create_entity` for each row would, in half the time. All have the same types."""
    entities = list(islice(esper._entity_count, len(rows)))
    for kind in rows[0] if rows else ():
        esper._components.setdefault(kind, set()).update(entities)
    esper._entities.update(zip(entities, rows, strict=True))
    esper.clear_cache()
    return entities


def added_processors() -> list[esper.Processor]:
    """Those given to `esper.add_processor`, which the game never runs."""
    return list(esper._processors)


def take_deleted() -> list[int]:
    """The entities that wait to be deleted, in order. esper then forgets that they do."""
    # esper.clear_dead_entities raises for ever once an entity has been deleted twice.
    deleted = sorted(esper._dead_entities)
    esper._dead_entities.clear()
    return deleted


def delete_entity(entity: int, immediate: bool = False) -> None:
    """esper's own, made harmless when repeated. A ship is left for `despawn`, which wrecks it."""
    if entity in esper._entities:
        espers_delete(entity, immediate and not esper.has_component(entity, Ship))


def query(*kinds: type) -> Iterable[tuple[int, tuple[Any, ...]]]:
    """esper's rows in esper's order, with the loops in C. Each spawn makes every query anew."""
    if len(kinds) < 2:
        return espers_query(*kinds)
    fewest, *others = sorted([esper._components.get(kind, set()) for kind in kinds], key=len)
    entities = list(fewest)
    for other in others:
        if not fewest <= other:
            entities = list(filter(other.__contains__, entities))
    rows = map(itemgetter(*kinds), map(esper._entities.__getitem__, entities))
    return zip(entities, rows, strict=True)


def single_query(component_type: type[T]) -> Iterable[tuple[int, T]]:
    """The same for one kind."""
    entities = esper._components.get(component_type, ())
    rows = map(itemgetter(component_type), map(esper._entities.__getitem__, entities))
    return zip(entities, rows, strict=True)


def replace_functions() -> None:
    """esper and mods then use this file's `delete_entity`, `query` and `single_query`."""
    esper.delete_entity = delete_entity
    esper._get_components, esper._get_component = query, single_query


def restore_functions() -> None:
    esper.delete_entity = espers_delete
    esper._get_components, esper._get_component = espers_query, espers_single_query
