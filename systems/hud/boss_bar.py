"""A boss's name, over a bar with one length for each phase."""

from typing import NamedTuple

import esper

from components import (
    CANVAS_HEIGHT,
    CANVAS_WIDTH,
    Boss,
    BossFight,
    Creature,
    Health,
    Hitbox,
    PartOf,
    Position,
    WeakPoint,
)
from resources.font import BOLD
from resources.palette import HURTS, HURTS_SHADES, INK, PINK, WHITE
from systems.bugs.bosses import full_health
from systems.frame.frame import Frame
from systems.hud.meter import slanted
from systems.hud.panel import HOLD, MARGIN, Panel

WIDTH = 132
GAP = 3
LIMBS = 8
"""A boss is drawn about this far beyond its hitboxes."""
LEFT = (CANVAS_WIDTH - WIDTH) // 2
NAME_Y = CANVAS_HEIGHT - MARGIN - BOLD.cap_height
BAR_Y = NAME_Y - 7
DRAIN = 0.35
"""Health just lost stays white, and drains at this many phases a second."""


class BossHealth(NamedTuple):
    name: str
    phases: int
    left: float
    """In phases. The one that is being fought counts by its share of health."""


def boss_health() -> BossHealth | None:
    """Of the first boss, if there is one."""
    for _, (boss, creature) in esper.get_components(Boss, Creature):
        return BossHealth(creature.kind, len(boss.phases), _phases_left(boss))
    for _, (fight, creature) in esper.get_components(BossFight, Creature):
        entered = fight.ticks / max(1, fight.entrance_ticks) if fight.state == "entering" else 1.0
        return BossHealth(creature.kind, len(fight.phases), fight.phases_left * entered)
    return None


class BossBar:
    def __init__(self) -> None:
        self.panel = Panel()
        self.draining = 0.0

    def draw(self, frame: Frame, dt: float, boss: BossHealth) -> None:
        hud, (name, phases, left) = frame.hud, boss
        self.draining = max(left, self.draining - DRAIN * dt)
        if _covers_a_boss(frame):
            self.panel.faint_until = frame.time + HOLD
        alpha = self.panel.update(frame, dt, LEFT, BAR_Y, WIDTH, 14)
        title = BOLD.shortened(f"THE {name.upper()}", WIDTH)
        hud.text(title, CANVAS_WIDTH // 2, NAME_Y, WHITE, "center", alpha=alpha, face=BOLD)

        length = WIDTH // max(1, phases) - GAP
        for number in range(phases):
            x = LEFT + number * (length + GAP)
            full, white = (length * min(1, max(0, n - number)) for n in (left, self.draining))
            hud.rect(x - 1, BAR_Y - 1, length + 3, 6, INK, alpha)
            for width, color in ((length, HURTS_SHADES[0]), (white, WHITE), (full, HURTS)):
                slanted(hud, x, BAR_Y, width, color, alpha)
            hud.rect(x + 1, BAR_Y + 3, full, 1, PINK, alpha)


def _covers_a_boss(frame: Frame) -> bool:
    """A panel fades over sprites by itself, but a BossFight's parts are drawn by its own look."""
    x, y = frame.left + CANVAS_WIDTH / 2, frame.bottom + (BAR_Y + CANVAS_HEIGHT) / 2
    for kind in (BossFight, PartOf):
        for _, (_, at, body) in esper.get_components(kind, Position, Hitbox):
            reach = body.radius + LIMBS
            if abs(at.x - x) < WIDTH / 2 + reach and abs(at.y - y) < 8 + reach:
                return True
    return False


def _phases_left(boss: Boss) -> float:
    left = len(boss.phases) - boss.phases_ended
    if boss.rest_ticks is not None or not left:
        return left
    phase = boss.phases[boss.phases_ended]
    health = sum(max(0, h.points) for _, (h, _) in esper.get_components(Health, WeakPoint))
    return left - 1 + min(1.0, health / (max(1, phase.weak_points) * full_health(phase)))
