"""For upgrades that must wait between one use and the next."""

from dataclasses import dataclass, field

from components import Progress, Seats
from systems.seats import current_ship
from systems.world import find, find_or_add, the


@dataclass(slots=True)
class Cooldowns:
    """For each upgrade, the tick from which it is ready again."""

    until: dict[str, int] = field(default_factory=dict)


def is_ready(entity: int | None = None) -> bool:
    """Of the upgrade whose code is running, on the current ship or on a thing of its own."""
    cooldowns = find(entity or current_ship(), Cooldowns) or Cooldowns()
    return the(Progress).ticks >= cooldowns.until.get(the(Seats).source, 0)


def use_if_ready(wait_ticks: int, entity: int | None = None) -> bool:
    """Whether it is ready. If so, it now has to wait."""
    if not is_ready(entity):
        return False
    cooldowns = find_or_add(entity or current_ship(), Cooldowns())
    cooldowns.until[the(Seats).source] = the(Progress).ticks + wait_ticks
    return True
