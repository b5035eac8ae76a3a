"""A headline and a line under it, for a few seconds: a new sector, an upgrade, a power failure."""

from typing import NamedTuple

import esper

from components import (
    CANVAS_WIDTH,
    DT,
    BossFight,
    Bulkhead,
    Catalogue,
    Color,
    Gained,
    JobBegan,
    PowerFailed,
    Progress,
    ScrapPaid,
    Stage,
    StageCleared,
)
from resources.font import BOLD, HEADING
from resources.palette import INK, PAYS, RUST, STEEL, WHITE, YOURS
from systems.frame.canvas import Canvas
from systems.frame.frame import Frame
from systems.hud.minimap import WIDEST
from systems.hud.panel import MARGIN, Panel
from systems.raid.passage import LEAVE_AFTER
from systems.raid.scrap import bay_bonus, left_in_bay
from systems.raid.waves import is_bay_spent
from systems.world import the

MIDDLE = CANVAS_WIDTH // 2
WIDTH = CANVAS_WIDTH - 2 * (WIDEST + MARGIN + 1)
"""It stays clear of the minimap."""
TOP = 148
MOST_LINES = 3
SHOWN_FOR = 3.5
FADE_TIME = 0.4
FAINTEST = 0.5
"""Most come in the thick of a fight, and must still be read."""
POWER_FAILURE = "power failure"
DOOR_STARTS, DOOR_TAKES = 1.15, 1.15
"""In step with its sound."""


class Announcement(NamedTuple):
    born: float
    headline: str
    line: str
    color: Color


class Announcements:
    def __init__(self) -> None:
        self.panel = Panel(FAINTEST)
        self.latest: Announcement | None = None
        self.spent = False

    def draw(self, frame: Frame, dt: float) -> None:
        self._listen(frame)
        if not self.latest or the(Progress).outcome != "running":
            return
        born, headline, line, color = self.latest
        fading = min(1.0, (SHOWN_FOR - frame.time + born) / FADE_TIME)
        if fading <= 0:
            return

        hud, title = frame.hud, headline.upper()
        face = HEADING if HEADING.width(title) <= WIDTH else BOLD
        title, lines = face.shortened(title, WIDTH), hud.face.wrapped(line, WIDTH)[:MOST_LINES]
        width = max(face.width(title), *map(hud.face.width, lines))
        height = face.cap_height + 2 + len(lines) * hud.face.line_height
        alpha = self.panel.update(frame, dt, MIDDLE - width / 2, TOP - height, width, height)
        alpha, y = min(alpha, fading), TOP - face.cap_height
        hud.text(title, MIDDLE, y, color, "center", alpha=alpha, face=face)
        for row, part in enumerate(lines, 1):
            hud.text(part, MIDDLE, y - 2 - row * hud.face.line_height, WHITE, "center", alpha=alpha)
        if headline == POWER_FAILURE:
            _door(hud, y - 19, frame.time - born, alpha)

    def _listen(self, frame: Frame) -> None:
        now = frame.time
        for _, stage in esper.get_component(Stage):
            # A headline would hide a BossFight's entrance. Its bar names it.
            born = -SHOWN_FOR if esper.get_component(BossFight) else 0.0
            self.latest = self.latest or Announcement(born, stage.name, stage.idea, WHITE)
        for paid in frame.happened(ScrapPaid):
            if bonus := _clean_out_bonus(paid):
                self.latest = Announcement(now, "cleaned out", f"+{bonus} scrap", PAYS)
        was_spent, self.spent = self.spent, is_bay_spent()
        if self.spent and not was_spent:
            line = "The bugs that come now pay no score or scrap."
            self.latest = Announcement(now, "bay spent", line, WHITE)
        if frame.happened(PowerFailed) and esper.get_component(Bulkhead):
            self.latest = Announcement(now, POWER_FAILURE, "", YOURS)
        for began in frame.happened(JobBegan):
            self.latest = Announcement(now, began.job, the(Catalogue).jobs[began.job].line, WHITE)
        for gained in frame.happened(Gained):
            if gained.new and (row := the(Catalogue).upgrade_or_bonus(gained.name)):
                self.latest = Announcement(now, row.name, row.line, PAYS)
        if frame.happened(StageCleared):
            self.latest = Announcement(now - SHOWN_FOR + LEAVE_AFTER * DT, "clear", "", YOURS)


def _clean_out_bonus(paid: ScrapPaid) -> int:
    """The bonus, if this payment took the last of a bay's scrap. No other in a bay is so large."""
    if not (paid.at and esper.get_component(Bulkhead)) or left_in_bay(paid.at[0]):
        return 0
    bonus = bay_bonus(paid.at[0])
    return bonus if paid.amount >= bonus else 0


def _door(hud: Canvas, y: int, age: float, alpha: float) -> None:
    """The real door is far off, so a small one grinds open here."""
    opened = min(1.0, max(0.0, (age - DOOR_STARTS) / DOOR_TAKES))
    x, leaf = MIDDLE - 36, round(7 - 6 * opened)
    hud.rect(x - 1, y - 1, 14, 16, INK, alpha)
    hud.sprite("arrow", x + 6, y + 7, tint=YOURS, alpha=alpha)
    for bottom, edge in ((y, y + leaf - 1), (y + 14 - leaf, y + 14 - leaf)):
        hud.rect(x, bottom, 12, leaf, STEEL, alpha)
        hud.rect(x, edge, 12, 1, RUST, alpha)
    hud.text("DOOR OPEN" if opened == 1 else "DOOR OPENING", x + 17, y + 4, WHITE, alpha=alpha)
