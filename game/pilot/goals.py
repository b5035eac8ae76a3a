"""Where a pilot makes for, and how freely it turns."""

import esper
import numpy as np

from components import (
    DT,
    HEADINGS,
    Beacon,
    Boss,
    BossFight,
    Catalogue,
    Cave,
    Crate,
    Creature,
    EggPod,
    Generator,
    Health,
    Heat,
    Opening,
    Position,
    Progress,
    Scrap,
    Ship,
    Stage,
    WeakPoint,
    WeakSpot,
    ticks,
)
from game.pilot.chart import Floats
from game.pilot.firing_lines import firing_places
from game.pilot.openings import wounding_shots
from game.pilot.sight import in_view
from game.pilot.styles import Style, style_now
from systems import current_ship, find, ship_position, stats, the
from systems.bugs.kinds.leech import SCRAPE_WITHIN, Leeched
from systems.geometry import Vector, length
from systems.physics.contact import sweep
from systems.raid.objectives import bay_span, objectives, places_of
from systems.raid.scrap import left_in_bay

PATIENCE = ticks(34)
"""It hunts for this long in a bay that has no job, while the bay holds any scrap."""
LONGEST_LEG = 18.0
"""It stops hunting once it flies so many pixels between two decisions."""
DARING = 0.75
"""It also stops once it has come this share of the way to top speed."""
RETHINK = ticks(0.4)
"""Between its choices of a place to shoot from."""
ROCK_RANGE = 120.0
"""How far it looks for rock on which to scrape a leech off."""
OVERDUE = ticks(50)
"""After so long in one stage, it begins to hurry."""
DOOR_HASTE, MOST_HASTE = 2.0, 4.0

# Costs, in pixels of route.
TURN_COST = 6.0
SPEED_COST = 20.0
"""Of each pixel a second that a turn adds, if that comes to more than TURN_COST."""
CAUTION = 2.0
"""At top speed a turn costs so many times more."""
WARM, HEAT_COST = 0.35, 1500.0
"""A turn costs this much more for the square of the heat above WARM."""
SPOT, LINGER = 44.0, ticks(2.5)
"""After so long within this of one place, it wants to be elsewhere."""
LINGER_COST = 2.0


class Goals:
    def __init__(self, hunts: bool = True) -> None:
        self.hunts = hunts
        """If not, it makes straight for each generator."""
        self.style: Style | None = None
        self.last_side, self.turned_at = 0, 0
        self.generator: list[Vector] = []
        self.since = 0
        self.spared: list[int] = []
        """The generators, while it is not yet time for them."""
        self.targets: list[int] = []
        self.places: list[Vector] = []
        self.chosen_at = 0
        self.spot = 0.0, 0.0
        self.arrived = 0
        self.restless = False
        self.haste = 1.0
        """Multiplies the cost of the way still to go, so that shots on the way count for less."""

    def now(self, interval: int) -> list[Vector]:
        self._note_lingering()
        self.style = style_now()
        if find(current_ship(), Leeched) and (rock := _beside_rock()):
            return rock
        (kind, places), self.spared = objectives(), []
        self.haste = _haste(kind)
        if kind == "generator" and self.hunts and (prizes := self._prizes(places, interval)):
            self.spared, self.targets = _entities(Generator), []
            return prizes
        targets, tick = _targets(kind, places), the(Progress).ticks
        if targets != self.targets or tick - self.chosen_at >= RETHINK:
            self.targets, self.places, self.chosen_at = targets, firing_places(targets), tick
        return self.places or places

    def since_turn(self) -> float:
        return (the(Progress).ticks - self.turned_at) * DT

    def turn_cost(self) -> float:
        """A turn is a gain, if the target can be wounded only from a faster ship."""
        openings = [find(target, Opening) for target in self.targets]
        if any(opening and opening.least_speed > the(Ship).speed for opening in openings):
            return -TURN_COST
        heat = find(current_ship(), Heat)
        excess = max(0.0, heat.level - WARM) if heat and heat.at_top_speed else 0.0
        cost = max(TURN_COST, SPEED_COST * stats().speed_per_turn)
        if self.style and _speed_share() < 1:
            cost *= 1 - self.style.daring
        return cost * (1 + CAUTION * _speed_share()) + HEAT_COST * excess * excess

    def lingering(self, x: Floats, y: Floats) -> Floats | float:
        """The cost of ending a plan in the spot that the ship has been circling."""
        if not self.restless:
            return 0.0
        dx, dy = x - self.spot[0], y - self.spot[1]
        return LINGER_COST * np.maximum(1.5 * SPOT - np.sqrt(dx * dx + dy * dy), 0)

    def _note_lingering(self) -> None:
        ship, tick = ship_position(), the(Progress).ticks
        if length(ship.x - self.spot[0], ship.y - self.spot[1]) > SPOT:
            self.spot, self.arrived = (ship.x, ship.y), tick
        self.restless = tick - self.arrived > LINGER

    def _prizes(self, generator: list[Vector], interval: int) -> list[Vector]:
        """Until it is time for the generator: pods and crates, or else the bugs in view."""
        tick, (left, right), speed = the(Progress).ticks, bay_span(), the(Ship).speed
        if generator != self.generator:
            self.generator, self.since = generator, tick
        has_job = any(one.job for one in the(Catalogue).route if one.name == the(Stage).name)
        if has_job and len(esper.get_component(Generator)) == 1:
            return []
        daring = DARING + (1 - DARING) * (self.style.daring if self.style else 0)
        too_fast = speed * interval * DT > LONGEST_LEG or _speed_share() > daring
        if tick - self.since > PATIENCE or too_fast or generator[0][0] > right:
            return []
        prizes = places_of(Crate)
        paid = find(current_ship(), Scrap)
        if not paid or left_in_bay(ship_position().x):
            prizes += places_of(EggPod)
            if paid and not any(left < x < right for x, _ in prizes):
                prizes = [(at.x, at.y) for _, one, at, _ in in_view() if find(one, Creature)]
        return [at for at in prizes if left < at[0] < right]


def _haste(kind: str) -> float:
    """Waves never end, so a pilot that took every shot might never leave."""
    if kind in ("boss", "pod"):
        return 1.0
    overdue = max((stage.ticks / OVERDUE for _, stage in esper.get_component(Stage)), default=0.0)
    return max(DOOR_HASTE if kind == "door" else 1.0, min(overdue * overdue, MOST_HASTE))


def _beside_rock() -> list[Vector]:
    """Places all round at which rock would scrape a leech off."""
    ship, places = ship_position(), []
    for dx, dy in HEADINGS:
        dx, dy = dx * ROCK_RANGE, dy * ROCK_RANGE
        if stop := sweep(the(Cave), ship.x, ship.y, dx, dy, SCRAPE_WITHIN / 2):
            places.append((ship.x + dx * stop, ship.y + dy * stop))
    return places


def _speed_share() -> float:
    """How far the ship has come from its first speed to its top speed."""
    numbers = stats()
    added = the(Ship).speed - numbers.ship_speed
    return max(0.0, added / max(1.0, numbers.top_speed - numbers.ship_speed))


def _targets(kind: str, places: list[Vector]) -> list[int]:
    """What to line up a shot at. Pods and doors need no run-up, and it flies straight for them."""
    if kind == "boss":
        spots = _entities(WeakPoint) + _entities(WeakSpot)
        bare = [spot for spot in spots if wounding_shots(spot, mirrored=True)]
        return bare or _entities(Boss) + _entities(BossFight)
    if kind == "beacon":
        return [one for one in _entities(Beacon) if find(one, Health) and not find(one, EggPod)]
    if kind != "generator":
        return []
    generators = esper.get_components(Generator, Position)
    due = [entity for entity, (_, at) in generators if (at.x, at.y) in places]
    if any(map(wounding_shots, due)):
        return due
    seen = [entity for _, entity, _, _ in sorted(in_view())]
    if due[0] not in seen:
        return due
    # It is shielded, so there is time to fight.
    return [entity for entity in seen if wounding_shots(entity)][:1] or due


def _entities(kind: type) -> list[int]:
    return sorted(entity for entity, _ in esper.get_components(Position, kind))
