"""The one module that knows esper's private names. Check it whenever esper is upgraded."""

from collections.abc import Iterable
from operator import itemgetter
from typing import Any, TypeVar

import esper

from components import Ship

T = TypeVar("T")

espers_delete = esper.delete_entity
espers_query = esper._get_components


def every_entity() -> dict[int, dict[type, Any]]:
    """Each entity's components, by their types. Only read it."""
    return esper._entities


def entities_by_kind() -> dict[type, set[int]]:
    """The entities that have each type of component. Only read it."""
    return esper._components


def only(kind: type[T]) -> T | None:
    """The component of a kind, if there is just one. It needs no query, which a spawn undoes."""
    entities = esper._components.get(kind, ())
    if len(entities) != 1:
        return None
    [entity] = entities
    component: T = esper._entities[entity][kind]
    return component


def beside_any(kind: type[T], *others: type) -> list[T]:
    """The component of a kind of each entity that also has any of the others, in no order."""
    entities = set().union(*(esper._components.get(other, ()) for other in others))
    return [parts[kind] for parts in map(esper._entities.__getitem__, entities) if kind in parts]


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


def replace_functions() -> None:
    """esper then uses `delete_entity` and `query` in place of its own, and so do mods."""
    esper.delete_entity, esper._get_components = delete_entity, query


def restore_functions() -> None:
    esper.delete_entity, esper._get_components = espers_delete, espers_query
