"""A Raid's part of the HUD: hull, upgrades, the way so far, a boss's health, and announcements."""

import esper

from components import CANVAS_HEIGHT, CANVAS_WIDTH, BossFight, Bulkhead, Door, Hull, Scrap, Stage
from resources.font import BOLD
from resources.palette import PAYS, SILVER, WHITE
from systems.frame.frame import Frame
from systems.hud.announcements import Announcements
from systems.hud.boss_bar import BossBar, boss_health
from systems.hud.hud import TOP
from systems.hud.meter import meter
from systems.hud.panel import MARGIN, Panel
from systems.hud.upgrade_icons import UpgradeIcons
from systems.raid.scrap import bay_bonus, bay_limit, left_in_bay
from systems.raid.waves import is_bay_spent
from systems.seats import current_ship, ship_position, ships, stats
from systems.world import find, the

MIDDLE = CANVAS_WIDTH // 2
NAME_WIDTH = 140
GOAL_WIDTH = 170
DOOR_SPACING = 8
ADVICE_WIDTH, ADVICE_Y = 250, 15
HULL_SPACING = 9
HULL_IN_A_ROW = 7
MOST_HULL = 12
HULL_FAINTEST = 0.7
"""The hull matters most in a crowd, so it stays readable. Things show between its icons."""
SCRAP_WIDTH, BAY_BAR = 56, 34


class RaidHud(esper.Processor):
    def __init__(self) -> None:
        self.hull = Panel(HULL_FAINTEST)
        self.scrap, self.route, self.goal = Panel(), Panel(), Panel()
        self.boss_bar = BossBar()
        self.upgrades = UpgradeIcons()
        self.announcements = Announcements()

    def process(self, dt: float) -> None:
        frame = the(Frame)
        frame.hud.large = frame.comfort.large_text
        for _, stage in esper.get_component(Stage):
            if boss := boss_health():
                self.boss_bar.draw(frame, dt, boss)
                self._advice(frame, dt, stage)
            else:
                self._route(frame, dt, stage)
                self._goal(frame, dt, stage.goal)
        self._scrap(frame, dt, TOP - 17 - self._hulls(frame, dt))
        self.upgrades.draw(frame, dt)
        self.announcements.draw(frame, dt)
        frame.hud.large = False

    def _hulls(self, frame: Frame, dt: float) -> int:
        """Each ship begins a row, unless a single crash destroys it. Returns their height."""
        rows = []
        for ship in ships():
            points, most = esper.component_for_entity(ship, Hull).points, stats(ship).hull
            lost = [point >= points for point in range(min(most, MOST_HULL) if most > 1 else 0)]
            rows += [lost[n : n + HULL_IN_A_ROW] for n in range(0, len(lost), HULL_IN_A_ROW)]
        if not rows:
            return 0
        width, height = max(map(len, rows)) * HULL_SPACING, len(rows) * HULL_SPACING
        alpha = self.hull.update(frame, dt, MARGIN, TOP - 7 - height, width, height)
        for row, icons in enumerate(rows):
            for column, is_lost in enumerate(icons):
                x, y = MARGIN + 3.5 + column * HULL_SPACING, TOP - 11.5 - row * HULL_SPACING
                frame.hud.sprite("hull_icon", x, y, is_lost, alpha=alpha)
        return height

    def _scrap(self, frame: Frame, dt: float, y: int) -> None:
        """The ship's, over a bar of what kills can still earn in this bay, and its bonus."""
        if not (scrap := find(current_ship(), Scrap)):
            return
        hud, alpha = frame.hud, self.scrap.update(frame, dt, MARGIN, y - 10, SCRAP_WIDTH, 17)
        hud.sprite("scrap", MARGIN + 3.5, y + 3.5, alpha=alpha)
        hud.text(str(scrap.amount), MARGIN + 10, y, PAYS, alpha=alpha, face=BOLD)
        x, below = ship_position().x, y - 3 - hud.face.cap_height
        if not (esper.get_component(Bulkhead) and bay_limit(x)):
            return
        if is_bay_spent():
            hud.text("BAY SPENT", MARGIN, below, SILVER, alpha=alpha)
        elif left := left_in_bay(x):
            meter(hud, MARGIN, y - 6, BAY_BAR, left / bay_limit(x), PAYS, alpha=alpha)
            if bonus := bay_bonus(x):
                hud.text(f"+{bonus}", MARGIN + BAY_BAR + 3, below, PAYS, alpha=alpha)
        else:
            hud.text("ALL TAKEN", MARGIN, below, SILVER, alpha=alpha)

    def _route(self, frame: Frame, dt: float, stage: Stage) -> None:
        """The sector's name, and a mark for each of its doors."""
        hud = frame.hud
        doors, shut = len(esper.get_component(Bulkhead)), len(esper.get_component(Door))
        marks = doors * DOOR_SPACING + 2
        name = hud.face.shortened(f"{stage.sector}  {stage.name.upper()}", NAME_WIDTH - marks)
        width, height = hud.face.width(name) + marks, hud.face.cap_height
        x, y = MIDDLE - width // 2, CANVAS_HEIGHT - MARGIN - height
        alpha = self.route.update(frame, dt, x, y, width, height)
        x += hud.text(name, x, y, SILVER, alpha=alpha)
        for door in range(doors):
            icon = "door_icon" if door < doors - shut else "generator_icon"
            hud.sprite(icon, x + (door + 1) * DOOR_SPACING - 0.5, y + height / 2, alpha=alpha)

    def _advice(self, frame: Frame, dt: float, stage: Stage) -> None:
        """At the foot of a BossFight: the stage's goal, or its idea until the boss is first hit."""
        for _, fight in esper.get_component(BossFight)[:1]:
            face = frame.hud.face
            text = stage.goal.upper() or ("" if fight.hurt else stage.idea)
            if lines := text and face.wrapped(text, ADVICE_WIDTH)[:2]:
                width, height = max(map(face.width, lines)), len(lines) * face.line_height
                alpha = self.goal.update(frame, dt, MIDDLE - width / 2, ADVICE_Y, width, height)
                for row, line in enumerate(reversed(lines)):
                    y = ADVICE_Y + row * face.line_height
                    frame.hud.text(line, MIDDLE, y, WHITE, "center", alpha=alpha)

    def _goal(self, frame: Frame, dt: float, goal: str) -> None:
        if goal:
            face = frame.hud.face
            text = face.shortened(goal.upper(), GOAL_WIDTH)
            width, y = face.width(text), CANVAS_HEIGHT - MARGIN - 2 * face.cap_height - 5
            alpha = self.goal.update(frame, dt, MIDDLE - width / 2, y, width, face.cap_height)
            frame.hud.text(text, MIDDLE, y, WHITE, "center", alpha=alpha)
