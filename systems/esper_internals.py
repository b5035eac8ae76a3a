"""Two of esper's functions, replaced for the whole process. Mods call them too."""

from collections.abc import Iterable
from operator import itemgetter
from typing import Any

import esper

from components import Ship

espers_delete = esper.delete_entity
espers_query = esper._get_components


def delete_entity(entity: int, immediate: bool = False) -> None:
    """esper's own, made harmless when repeated. The ship is never deleted: it is lost."""
    if entity in esper._entities:
        espers_delete(entity, immediate and not esper.has_component(entity, Ship))


def query(*kinds: type) -> Iterable[tuple[int, tuple[Any, ...]]]:
    """esper's rows in esper's order, with the loops in C. Each spawn makes every query anew."""
    if len(kinds) < 2:
        return espers_query(*kinds)
    fewest, *others = sorted([esper._components.get(kind, set()) for kind in kinds], key=len)
    entities = list(fewest)
    for other in others:
        entities = list(filter(other.__contains__, entities))
    rows = map(itemgetter(*kinds), map(esper._entities.__getitem__, entities))
    return zip(entities, rows, strict=True)


def patch_esper() -> None:
    esper.delete_entity = delete_entity
    esper._get_components = query


def every_entity() -> dict[int, dict[type, Any]]:
    """Each entity's components, by their types. Read it only."""
    return esper._entities


def entities_by_kind() -> dict[type, set[int]]:
    """The entities that have each type of component. Read it only."""
    return esper._components
