"""A Raid's part of the HUD: hull, upgrades, the way so far, a boss's health, and announcements."""

import esper

from components import (
    CANVAS_WIDTH,
    DT,
    Boss,
    Bulkhead,
    Catalogue,
    Color,
    Creature,
    Door,
    Gained,
    Health,
    Hull,
    PowerFailed,
    Progress,
    Stage,
    StageCleared,
    Upgrades,
    WeakPoint,
)
from resources.font import wrapped
from resources.palette import CYAN, INK, LIME, PINK, SILVER, STEEL, WHITE, YELLOW
from systems.bugs.bosses import full_health
from systems.frame.canvas import Canvas
from systems.frame.frame import Frame
from systems.hud.hud import MARGIN, TOP, meter
from systems.raid.passage import OFFER_AFTER
from systems.seats import stats
from systems.world import the

MIDDLE = CANVAS_WIDTH // 2
NEWS_TIME = 3.5
FADE_TIME = 0.4
BAR_WIDTH = 110
POWER_FAILURE = "power failure"
DOOR_STARTS, DOOR_TAKES = 1.15, 1.15
"""In step with its sound."""


class RaidHud(esper.Processor):
    def __init__(self) -> None:
        self.news: tuple[float, str, str, Color] | None = None
        """When it came, a headline, a line under that, and its colour."""

    def process(self, dt: float) -> None:
        frame = the(Frame)
        for _, stage in esper.get_component(Stage):
            self.news = self.news or (0.0, stage.name, stage.idea, WHITE)
            if not esper.get_component(Boss):
                _route(frame.hud, stage)
            for _, (boss, creature) in esper.get_components(Boss, Creature)[:1]:
                _boss_bar(frame.hud, boss, creature.kind)
        _hull(frame.hud)
        self._listen(frame)
        if self.news and the(Progress).outcome == "running":
            born, headline, line, color = self.news
            alpha = min(1.0, (NEWS_TIME - frame.time + born) / FADE_TIME)
            if alpha > 0:
                _announce(frame, headline, line, color, alpha)
                if headline == POWER_FAILURE:
                    _door(frame.hud, frame.time - born, alpha)

    def _listen(self, frame: Frame) -> None:
        now = frame.time
        if frame.happened(PowerFailed) and esper.get_component(Bulkhead):
            self.news = now, POWER_FAILURE, "", CYAN
        for gained in frame.happened(Gained):
            if gained.new:
                self.news = now, gained.name, the(Catalogue).upgrades[gained.name].line, YELLOW
        if frame.happened(StageCleared):
            self.news = now - NEWS_TIME + OFFER_AFTER * DT, "clear", "", LIME


def _hull(hud: Canvas) -> None:
    most, x = stats().hull, MARGIN + 3
    for point in range(min(most, 12) if most > 1 else 0):
        hud.sprite("hull_icon", x + point * 9, TOP - 12, int(point >= the(Hull).points))
    upgrades = the(Catalogue).upgrades
    for number, name in enumerate(the(Upgrades).names):
        row, column = divmod(number, 12)
        hud.sprite(upgrades[name].icon, MARGIN + 5 + column * 13, 20 + row * 13, alpha=0.75)


def _route(hud: Canvas, stage: Stage) -> None:
    """The sector's name, over a mark for each of its doors."""
    hud.text(f"{stage.sector}  {stage.name.upper()}", MIDDLE, TOP, SILVER, "center")
    doors, shut = len(esper.get_component(Bulkhead)), len(esper.get_component(Door))
    for door in range(doors):
        x = MIDDLE + (door - (doors - 1) / 2) * 10
        hud.sprite("door_icon" if door < doors - shut else "generator_icon", x, TOP - 7)


def _boss_bar(hud: Canvas, boss: Boss, name: str) -> None:
    """One length of the bar for each phase."""
    hud.text(f"THE {name.upper()}", MIDDLE, TOP, WHITE, "center")
    health = sum(max(0, h.points) for _, (h, _) in esper.get_components(Health, WeakPoint))
    width = BAR_WIDTH // len(boss.phases)
    for number, phase in enumerate(boss.phases):
        share = float(number >= boss.phases_ended)
        if number == boss.phases_ended and boss.rest_ticks is None:
            share = health / (phase.weak_points * full_health(phase))
        x = MIDDLE + BAR_WIDTH // 2 - (number + 1) * width
        meter(hud, x, TOP - 7, width - 3, share, PINK, height=3)


def _announce(frame: Frame, headline: str, line: str, color: Color, alpha: float) -> None:
    hud = frame.hud
    hud.text(headline.upper(), MIDDLE, 138, color, "center", 2, alpha)
    hud.large = frame.comfort.large_text
    for row, part in enumerate(wrapped(line.upper(), 230, large=hud.large)):
        hud.text(part, MIDDLE, 127 - row * 10, WHITE, "center", alpha=alpha)
    hud.large = False


def _door(hud: Canvas, age: float, alpha: float) -> None:
    """The door is far off, so a small one grinds open here."""
    opened = min(1.0, max(0.0, (age - DOOR_STARTS) / DOOR_TAKES))
    x, y, leaf = MIDDLE - 32, 118, round(7 - 6 * opened)
    hud.rect(x - 1, y - 1, 14, 16, INK, alpha)
    hud.sprite("arrow", x + 6, y + 7, tint=LIME, alpha=alpha)
    for bottom, edge in ((y, y + leaf - 1), (y + 14 - leaf, y + 14 - leaf)):
        hud.rect(x, bottom, 12, leaf, STEEL, alpha)
        hud.rect(x, edge, 12, 1, YELLOW, alpha)
    hud.text("DOOR OPEN" if opened == 1 else "DOOR OPENING", x + 17, y + 5, WHITE, alpha=alpha)
