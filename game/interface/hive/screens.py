"""The map between two stages, on which LEFT or RIGHT picks a chamber, and the map from Pause."""

from functools import partial

from game.interface.flight.stop import Stop
from game.interface.hive.cards import draw_card
from game.interface.hive.layout import PICTURE
from game.interface.hive.view import CARDS, WIDEST_CARD, MapView, card_boxes
from game.interface.navigation import Navigator
from game.interface.widgets import Overlay, Screen, Ui, key_cap, key_width, prompts
from game.progress.session import Session
from game.simulation.run import Run
from game.simulation.tick_driver import TickDriver
from systems import Frame
from systems.frame.easing import smoothstep

TRAVEL = 0.7
"""Seconds that the ship takes to the next chamber."""
SIDES = "left", "right"


class ChoosingChamber(Stop):
    notice_y = PICTURE.y

    def __init__(self, ui: Ui, go: Navigator, session: Session, driver: TickDriver) -> None:
        super().__init__(ui, go, session, driver)
        self.view = MapView(ui, driver.run)
        self.chambers = self.view.hive.ahead
        self.picked: int | None = None
        self.picked_at = 0.0

    def command(self, command: str) -> None:
        if self.picked is not None:
            return
        super().command(command)
        if len(self.chambers) == 1 and command in (*SIDES, "confirm"):
            self.pick(0)
        elif command in SIDES:
            self.pick(SIDES.index(command))

    def pick(self, side: int) -> None:
        if not self.guarded and self.picked is None:
            self.picked, self.picked_at = side, self.age
            self.ui.sound("map_boss" if self.chambers[side].sector.boss else "map_travel")

    def draw_stop(self) -> None:
        view, picked = self.view, self.picked
        share = min(1.0, (self.age - self.picked_at) / TRAVEL)
        view.draw_junction(picked, smoothstep(share))
        if picked is not None:
            view.draw_cards(self.chambers, self.chambers[picked], self._keys())
        elif view.pointed and view.pointed not in self.chambers:
            view.draw_cards([view.pointed])
        else:
            self._offer()
        if picked is not None and share == 1:
            self.choose(picked)

    def _offer(self) -> None:
        ui, lit, keys = self.ui, self.view.pointed, self._keys()
        nodes, boxes = self.view.picture.ahead, card_boxes(len(self.chambers))
        for side, (node, box) in enumerate(zip(nodes, boxes, strict=True)):
            ui.pointer.spot(node.box, partial(self.pick, side))
            ui.pointer.spot(box, partial(self.pick, side), label=SIDES[side].upper())
            if ui.device == "mouse" and box.holds(*ui.pointer.place):
                lit = self.chambers[side]
            if len(keys) > 1 and keys[side] and not (self.guarded or ui.reporter.notices):
                x = node.x - 12 - key_width(ui, keys[side])
                key_cap(ui, keys[side], x, node.y + (-15 if side else 5))
        self.view.draw_cards(self.chambers, lit, keys)

    def _keys(self) -> list[str]:
        commands = SIDES if len(self.chambers) > 1 else ("confirm",)
        return [] if self.ui.device == "mouse" else list(map(self.ui.label, commands))


class MapPage(Overlay):
    """The four directions go from chamber to chamber, to read each."""

    notice_y = PICTURE.y

    def __init__(self, parent: Screen, run: Run) -> None:
        super().__init__(parent)
        self.view = MapView(self.ui, run)
        self.row, self.lane = self.view.hive.row, self.view.hive.chamber.lane

    def command(self, command: str) -> None:
        super().command(command)
        rows, before = self.view.hive.rows, (self.row, self.lane)
        step = {"left": -1, "right": 1}.get(command, 0)
        self.row = max(0, min(len(rows) - 1, self.row + step))
        step = {"up": -1, "down": 1}.get(command, 0)
        self.lane = max(0, min(len(rows[self.row]) - 1, self.lane + step))
        if before != (self.row, self.lane):
            self.ui.sound("menu_move")

    def backdrop(self, dt: float) -> Frame:
        return self.ui.frame

    def draw(self) -> None:
        view = self.view
        chamber = view.pointed or view.hive.rows[self.row][self.lane]
        node = next(node for one, node in view.picture.chambers if one is chamber)
        view.draw_hive([node])
        view.picture.draw_ship()
        box = CARDS._replace(width=WIDEST_CARD).moved(y=-self.ui.slide(3))
        draw_card(self.ui, view.run.catalogue, chamber, box)
        prompts(self.ui, {"back": "BACK"}, (WIDEST_CARD + CARDS.right) // 2, CARDS.middle_y - 5)
