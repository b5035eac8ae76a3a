"""Puts every mod's systems in one order."""

from collections.abc import Hashable
from dataclasses import dataclass, field
from graphlib import CycleError, TopologicalSorter
from heapq import heappop, heappush
from itertools import pairwise

import esper

from components import Upgrade
from game.mods.declared import Declared, Phase, Placement, System, SystemRef
from game.mods.failure import ModError
from game.mods.functions import source_of
from game.mods.mod import Where
from game.suggest import nearest

_latest_order: dict[object, list[int]] = {}


@dataclass(slots=True)
class Slot:
    """A system in the schedule, and the time that it has taken."""

    system: System
    owner: Declared
    phase: Phase
    upgrade: Upgrade | None = None
    instance: esper.Processor | None = None
    seconds: float = 0.0
    calls: int = 0
    needs: type | None = field(init=False)
    """A component without which it has nothing to do. A subclass does not inherit it."""

    def __post_init__(self) -> None:
        needs = vars(self.system).get("needs")
        self.needs = needs if isinstance(needs, type) else None


class OrderError(ModError):
    def __init__(self, owner: Declared, where: Where, message: str) -> None:
        super().__init__(message, where)
        self.owner = owner


def arrange(mods: list[Declared]) -> list[Slot]:
    """The schedule. The systems of a mod that has failed keep their places, but do not run."""
    index = _Index(mods)
    slots = {
        place: Slot(place.system, owner, place.phase, place.upgrade)
        for place, owner in index.owners.items()
    }
    slots = {place: slot for place, slot in slots.items() if _works(slot.owner, slot.phase)}
    replaced: dict[Placement, Declared] = {}
    removed = set()
    for owner in mods:
        for swap in owner.swaps:
            place = index.find(swap.old, owner, swap.where)
            if not _works(owner, place.phase):
                continue
            if swap.new is None:
                removed.add(place)
            elif replaced.setdefault(place, owner) is owner:
                slots[place] = Slot(swap.new, owner, place.phase, place.upgrade)
            else:
                message = (
                    f"{place.system.__name__} is already replaced by {replaced[place].mod.name}"
                )
                raise OrderError(owner, swap.where, message)
    # The game's own order is settled first, so that no mod's anchors can change it.
    order = _own_order(mods[0])
    if any(mod.placements for mod in mods[1:]):
        order = _ordered(index, order)
    return [slots[place] for place in order if place in slots and place not in removed]


def _own_order(base: Declared) -> list[Placement]:
    """The latest is kept, since every stage of a Raid has the same."""
    places = base.placements
    wishes = tuple((p.system, p.phase, p.before, p.after, p.upgrade is None) for p in places)
    if wishes not in _latest_order:
        listed = [place for place in places if not place.before + place.after]
        _latest_order.clear()
        _latest_order[wishes] = list(map(places.index, _ordered(_Index([base]), listed)))
    return [places[number] for number in _latest_order[wishes]]


def _works(owner: Declared, phase: Phase) -> bool:
    return not owner.failed and not (phase == "frame" and owner.drawing_failed)


class _Index:
    """Finds a system's place by its class or function, name or "mod.Name"; a replacement's too."""

    def __init__(self, mods: list[Declared]) -> None:
        self.base = mods[0]
        self.owners: dict[Placement, Declared] = {}
        self.places: dict[SystemRef, Placement] = {}
        for owner in mods:
            for place in owner.placements:
                if source_of(place.system) in self.places:
                    raise OrderError(owner, place.where, f"{place.system.__name__} is added twice")
                self.owners[place] = owner
                self._name(place.system, owner, place)
        for owner in mods:
            for swap in owner.swaps:
                if swap.new:
                    self._name(swap.new, owner, self.find(swap.old, owner, swap.where))

    def find(self, system: SystemRef, owner: Declared, where: Where) -> Placement:
        for key in (system if isinstance(system, Hashable) else "", _full_name(system)):
            if key in self.places:
                return self.places[key]
        name = getattr(system, "__name__", str(system))
        known = [key for key in self.places if isinstance(key, str) and "." not in key]
        raise OrderError(owner, where, f"there is no system {name}: {nearest(name, known)}")

    def anchors(
        self, place: Placement, systems: tuple[SystemRef, ...], free: Phase
    ) -> list[Placement]:
        """Every tick system runs before every frame system, so anchors in `free` are dropped."""
        owner = self.owners[place]
        anchors = [self.find(system, owner, place.where) for system in systems]
        for anchor in anchors:
            if anchor.phase not in (place.phase, free):
                name, phase = anchor.system.__name__, anchor.phase
                message = f'{name} is a {phase} system: pass phase="{phase}"'
                raise OrderError(owner, place.where, message)
        return [anchor for anchor in anchors if anchor.phase == place.phase]

    def _name(self, system: System, owner: Declared, place: Placement) -> None:
        name = system.__name__
        for key in (source_of(system), _full_name(system), name, f"{owner.mod.name}.{name}"):
            self.places.setdefault(key, place)


def _full_name(system: object) -> str:
    """The same for a class or a function, and for the new one that a reload makes of it."""
    kind = type(system) if isinstance(system, esper.Processor) else system
    return f"{getattr(kind, '__module__', '')}.{getattr(kind, '__qualname__', '')}"


def _ordered(index: _Index, fixed: list[Placement]) -> list[Placement]:
    """Keeps `fixed` in order and every `before` and `after`, with each system by its anchor."""
    places = list(index.owners)
    numbers = {place: number for number, place in enumerate(places)}
    befores = {place: index.anchors(place, place.before, "frame") for place in places}
    afters = {place: index.anchors(place, place.after, "tick") for place in places}

    sorter: TopologicalSorter[Placement] = TopologicalSorter()
    for place in places:
        sorter.add(place, *afters[place])
        for later in befores[place]:
            sorter.add(later, place)
    for phase in ("tick", "frame"):
        for earlier, later in pairwise(place for place in fixed if place.phase == phase):
            sorter.add(later, earlier)
    try:
        sorter.prepare()
    except CycleError as error:
        newest = max(error.args[1], key=places.index)
        names = " before ".join(place.system.__name__ for place in error.args[1])
        raise OrderError(
            index.owners[newest], newest.where, f"the order is a circle: {names}"
        ) from None

    keys: dict[Placement, tuple[tuple[int, int], ...]] = {}

    def sort_key(place: Placement) -> tuple[tuple[int, int], ...]:
        """Sorts a system straight after or before its anchor, and there by when it was added."""
        if place not in keys:
            # A first value, which ends the recursion if its anchors name it in turn.
            keys[place] = (0, numbers[place]), (0, 0)
            side, closest = (1, max) if afters[place] else (-1, min)
            # A mod's system comes nearer to its anchor than the game's content does. But the
            # game's upgrades are part of Upkeep, and nothing comes between them and it.
            last = index.owners[place] is index.base and (side > 0 or place.upgrade)
            rank = numbers[place] + (len(places) if last else 0)
            if anchors := afters[place] or befores[place]:
                anchor = closest(map(sort_key, anchors))
                keys[place] = *anchor[:-1], (side, rank), (0, 0)
        return keys[place]

    ready: list[tuple[object, int]] = []
    order = []
    while sorter.is_active():
        for place in sorter.get_ready():
            heappush(ready, (sort_key(place), numbers[place]))
        order.append(places[heappop(ready)[1]])
        sorter.done(order[-1])
    return order
