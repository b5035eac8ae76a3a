"""Draws the whole hive: its chambers and bosses, the way so far, and the ways on."""

from cmath import phase
from collections.abc import Callable, Sequence
from functools import partial
from itertools import chain, pairwise
from math import pi, sin

from components import Chamber, Hive, Sector, Stage
from game.interface.hive.layout import BOSS, CHAMBER, PICTURE, QUEEN, Node, along, carved, nodes_of
from game.interface.symbols import mods_sprites, sprite_or, stage_icon
from game.interface.widgets import Ui, caption, write
from game.interface.widgets.plates import blit
from game.interface.widgets.theme import BLACK, BLUE, GREY, PINK, PLAIN, WHITE
from systems import the

FULL, PASSED = (255, 255, 255), (84, 88, 124)
"""The tints of what can still be reached, and of what cannot."""
STEPS = 12


def job_icon(chamber: Chamber) -> str:
    return sprite_or(f"job_{chamber.sector.job or 'sabotage'}", "icon_mods", mods_sprites())


class HivePicture:
    def __init__(self, ui: Ui, hive: Hive, ship: str) -> None:
        """`ship` is its sprite."""
        self.ui, self.hive, self.ship = ui, hive, ship
        self.deck = (
            hive.ahead[0] if hive.ahead and self._is_cleared(hive.row) else hive.chamber
        ).sector.deck
        self.nodes = nodes_of(hive.rows, self.deck)
        self.chambers = list(zip(chain(*hive.rows), chain(*self.nodes), strict=True))
        self.here = self.nodes[hive.row][hive.chamber.lane]
        self.ahead = [self.nodes[hive.row + 1][lane] for lane in hive.chamber.exits]
        self.reachable = {(hive.row, hive.chamber.lane)}
        for number, row in enumerate(hive.rows):
            for chamber in (one for one in row if (number, one.lane) in self.reachable):
                self.reachable |= {(number + 1, lane) for lane in chamber.exits}

    def draw(self, lit: Sequence[Node]) -> None:
        ui, hive = self.ui, self.hive
        blit(
            ui, carved(self.nodes, self.deck), PICTURE, PASSED if ui.options.high_contrast else FULL
        )
        self._ways()
        for node in lit:
            ui.hud.glow(node.x, node.y, node.radius + 14, BLUE.bright, 0.8 + sin(ui.time * 3) / 6)
            if node in self.ahead:
                self._trail(partial(along, self.here, node))
        for node in lit:
            ui.hud.disc(node.x, node.y, node.radius + 4, WHITE)
            ui.hud.disc(node.x, node.y, node.radius + 3, BLUE.dark)
        for number, (row, nodes) in enumerate(zip(hive.rows, self.nodes, strict=True)):
            for chamber, node in zip(row, nodes, strict=True):
                if chamber.sector.boss:
                    self._boss(chamber.sector, node, self._is_cleared(number))
                elif number <= hive.row and chamber is hive.path[number]:
                    self._flown(node)
                else:
                    self._chamber(chamber, node, (number, chamber.lane) in self.reachable)

    def _is_cleared(self, row: int) -> bool:
        return row < self.hive.row + (the(Stage).cleared_ticks is not None)

    def draw_ship(self, to: Node | None = None, share: float = 0.0) -> None:
        """In its chamber, or so far on its way to the next."""
        hud, at, heading = self.ui.hud, self.here.at, 0
        if to and share:
            self._trail(partial(along, self.here, to), share)
            at = along(self.here, to, share)
            heading = round(phase(along(self.here, to, share + 0.02) - at) * 4 / pi)
        hud.disc(at.real, at.imag, 6, BLUE.deep)
        hud.glow(at.real, at.imag, 14, BLUE.mid)
        hud.sprite(self.ship, round(at.real), round(at.imag), heading)

    def _ways(self) -> None:
        hive, hud = self.hive, self.ui.hud
        for number, lane in sorted(self.reachable):
            node = self.nodes[number][lane]
            for then in (self.nodes[number + 1][lane] for lane in node.exits):
                dots = round(abs(then.at - node.at) / 3)
                for dot in range(dots):
                    at = along(node, then, (dot + self.ui.time * 1.5 % 1) / dots)
                    hud.rect(round(at.real), round(at.imag), 1, 1, PLAIN)
        flown = [self.nodes[number][hive.path[number].lane] for number in range(hive.row + 1)]
        for start, end in pairwise([flown[0]._replace(x=0), *flown]):
            self._trail(partial(along, start, end))

    def _trail(self, way: Callable[[float], complex], share: float = 1.0) -> None:
        points = [way(share * step / STEPS) for step in range(STEPS + 1)]
        for up, color in ((-1, BLUE.mid), (1, BLUE.mid), (0, BLUE.pale)):
            for one, then in pairwise(points):
                self.ui.hud.line(one.real, one.imag + up, then.real, then.imag + up, color)

    def _chamber(self, chamber: Chamber, node: Node, reachable: bool) -> None:
        hud, tint = self.ui.hud, FULL if reachable else PASSED
        rim = "map_node" if node.radius == CHAMBER else "map_small_node"
        hud.sprite(rim, node.x, node.y, chamber.danger, tint=tint)
        hud.sprite(job_icon(chamber), node.x, node.y, tint=tint)
        if chamber.reward and reachable and node.radius == CHAMBER:
            hud.sprite(chamber.reward.icon, node.x + 7, node.y - 7)

    def _flown(self, node: Node) -> None:
        hud = self.ui.hud
        for inset, color in ((0, BLACK), (1, BLUE.bright), (2, BLUE.deep)):
            hud.disc(node.x, node.y, node.radius - inset, color)
        hud.sprite("map_tick", node.x, node.y)

    def _boss(self, sector: Sector, node: Node, beaten: bool) -> None:
        ui, hud = self.ui, self.ui.hud
        hue = BLUE if beaten else PINK
        if not beaten:
            hud.glow(node.x, node.y, node.radius + 12, PINK.mid, 0.6)
        for inset, color in ((-1, BLACK), (0, hue.mid), (1, hue.deep)):
            hud.disc(node.x, node.y, node.radius - inset, color)
        sprite = "map_queen" if node.radius == QUEEN else stage_icon(sector)
        hud.sprite(sprite, node.x, node.y, tint=GREY.bright if beaten else FULL)
        if beaten and node == self.here:
            return
        if beaten:
            self._flown(Node(node.x + 9, node.y - 11, 6, ()))
        y = node.y - node.radius - (13 if node.radius == BOSS else 11)
        name = caption(sector.boss or "")
        write(ui, name, node.x, y, PLAIN if beaten else PINK.pale, "center", room=44)
