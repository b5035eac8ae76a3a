"""Making a bug from its row in the catalogue."""

from copy import deepcopy

import esper

from components import (
    Arming,
    Asleep,
    Catalogue,
    Creature,
    EggPod,
    Glow,
    Health,
    Hitbox,
    Position,
    Spawned,
    Sprite,
    Tuning,
    Velocity,
)
from components.events import Listeners
from systems.world import emit, find, the

ANIMATION_FPS = 6


def spawn_bug(name: str, x: float, y: float, worth: int | None = None, asleep: bool = False) -> int:
    """A bug that cannot hurt for a second. Give `worth=0` to those that can come without end."""
    bugs = the(Catalogue).bugs
    if name not in bugs:
        raise ValueError(f"there is no bug {name!r}: use one of {', '.join(bugs)}")
    bug = bugs[name]
    parts = [Velocity(), *deepcopy(bug.parts)]
    kept = [part for part in parts if _holds_in_sleep(part)] if asleep else []
    entity = esper.create_entity(
        Creature(name),
        Position(x, y),
        Hitbox(bug.radius, hits=() if asleep else ("rock",)),
        Health(bug.health, bug.worth if worth is None else worth),
        Sprite(bug.sprite, fps=ANIMATION_FPS),
        Glow(bug.glow, radius=18 + 3 * bug.radius, pulse=0.25),
        *([Asleep(parts), *kept] if asleep else [Arming(), *parts]),
    )
    the(Listeners).new_bugs.append(entity)
    return entity


def _holds_in_sleep(part: object) -> bool:
    """Whether a sleeping bug keeps a part. A pod always counts, so EggPod is always kept."""
    return type(part) is EggPod or bool(getattr(part, "defence", 0) and the(Tuning).sleep_guard)


def announce_bugs() -> None:
    """Emit `Spawned` for each new bug, now that its wave has made it tough or elite.

    A bug that a listener spawns meanwhile is announced in the next tick.
    """
    listeners = the(Listeners)
    bugs, listeners.new_bugs = listeners.new_bugs, []
    for bug in bugs:
        if (creature := find(bug, Creature)) and (at := find(bug, Position)):
            emit(Spawned(bug, at.x, at.y, creature.kind))
