"""On the rock round an arena: each seat's wins or hull and its upgrades, and the round's goal."""

import esper

from components import CANVAS_HEIGHT, CANVAS_WIDTH, Catalogue, Hull, Upgrades, Wrecked
from components.party import Match, Seat
from resources.font import SMALL
from resources.liveries import emblem, livery
from resources.palette import INK, SILVER, SLATE, WHITE
from systems.frame.frame import Frame
from systems.hud.boss_bar import BossBar, boss_health
from systems.hud.panel import Panel
from systems.seats import ships, stats
from systems.world import find, the

MIDDLE = CANVAS_WIDTH // 2
PIPS_WIDTH, MOST_PIPS = 50, 15
MOST_ICONS, ICON_SIZE = 4, 9
GOAL_WIDTH = 150


class Scoreboard(esper.Processor):
    """Seats 1 and 2 have the top corners, and 3 and 4 the bottom ones."""

    def __init__(self) -> None:
        self.panels = [Panel() for _ in range(4)]
        self.boss_bar = BossBar()

    def process(self, dt: float) -> None:
        frame, match = the(Frame), the(Match)
        hud = frame.hud
        for ship in ships():
            self._corner(frame, dt, match, ship)
        hud.large = frame.comfort.large_text
        if boss := boss_health():
            self.boss_bar.draw(frame, dt, boss)
        else:
            length = f"FIRST TO {match.target}" if match.versus else f"OF {match.target}"
            words = f"ROUND {match.number}{':' * match.versus} {length}"
            hud.text(words, MIDDLE, CANVAS_HEIGHT - 2 - hud.face.cap_height, SILVER, "center")
        if match.phase == "flying" and match.goal:
            face = hud.face if hud.face.width(match.goal.upper()) <= GOAL_WIDTH else SMALL
            goal = face.shortened(match.goal.upper(), GOAL_WIDTH)
            hud.text(goal, MIDDLE, 2, WHITE, "center", face=face)
        hud.large = False

    def _corner(self, frame: Frame, dt: float, match: Match, ship: int) -> None:
        hud, seat = frame.hud, esper.component_for_entity(ship, Seat)
        row, on_right = divmod(seat.number - 1, 2)
        x, inward = (CANVAS_WIDTH - 9, -1) if on_right else (8, 1)
        y, edge = (7, 2) if row else (CANVAS_HEIGHT - 8, CANVAS_HEIGHT - 7)
        alpha = self.panels[seat.number - 1].update(frame, dt, x - 2, y - 2, 4, 4)
        hud.picture(emblem(seat.number, seat.color), x, y, alpha=alpha)
        if find(ship, Wrecked):
            hud.line(x - 6, y - 6, x + 6, y + 6, WHITE)
            hud.line(x - 5, y - 6, x + 7, y + 6, INK)

        hull = esper.component_for_entity(ship, Hull).points
        lit, pips = (match.wins(seat.number), match.target) if match.versus else (hull, 0)
        pips = min(MOST_PIPS, pips or stats(ship).hull)
        pitch = min(7, PIPS_WIDTH // max(1, pips))
        x += inward * 10
        for pip in range(pips):
            left = x + inward * pip * pitch - on_right * (pitch - 3)
            hud.rect(left - 1, edge - 1, pitch, 7, INK)
            color = livery(seat.color).bright if pip < lit else SLATE
            hud.rect(left, edge, pitch - 2, 5 if pip < lit else 2, color)

        x += inward * (pips * pitch + ICON_SIZE // 2 + 1)
        rows = the(Catalogue).upgrades
        for name in esper.component_for_entity(ship, Upgrades).names[-MOST_ICONS:]:
            icon = frame.art[rows[name].icon][0]
            hud.picture(icon, x, edge + 2, min(1.0, ICON_SIZE / icon.longest_side), alpha=alpha)
            x += inward * ICON_SIZE
