"""Pause: the menu on one side of the ship, and how the run stands on the other."""

from collections.abc import Callable
from functools import partial
from math import ceil

from components import Score
from game.input.bindings import MENU, action_of
from game.interface.flight.build import BuildPage
from game.interface.flight.loadout import ICON_PITCH, draw_hull, draw_upgrades, upgrades_of
from game.interface.flight.playing import InFlight
from game.interface.navigation import Navigator, leave_run
from game.interface.widgets import (
    Box,
    Confirm,
    Item,
    Rows,
    Ui,
    caption,
    figures,
    footer,
    header,
    header_note,
    plate,
    write,
)
from game.interface.widgets.theme import BLUE, BODY, DIM, HEADER, NOTE
from game.progress.session import Session
from game.simulation.tick_driver import TickDriver
from game.words import clock
from systems import Frame, the

CHOICES = Box(BODY.x, BODY.y, 112, BODY.height)
STATUS = Box(BODY.right - 104, BODY.y, 104, BODY.height)


class Paused(InFlight):
    idle = True
    music = "paused"
    fades_in = True
    notice_y = NOTE.y

    def __init__(self, ui: Ui, go: Navigator, session: Session, driver: TickDriver) -> None:
        super().__init__(ui, go, session, driver)
        self.menu = Rows(ui, self.items)

    @property
    def saved(self) -> bool:
        return bool(self.session.attempt and self.session.attempt.saved)

    @property
    def has_map(self) -> bool:
        return bool(self.driver.run.edition.hive) and not self.driver.run.start.alone

    def items(self) -> list[Item]:
        go, page = self.go, self.go.open_page
        leaving = "You can continue from this moment." if self.saved else "This ends the run."
        tutorial = self.driver.run.mode.tutorial
        skip = Item("SKIP TRAINING", go.title, "How to play has it, for later.", "icon_title")
        title = Item("TITLE", partial(self._leave, "LEAVE", go.title), leaving, "icon_title")
        build = Item("BUILD", self._show_build, "Your upgrades, sets and damage.", "icon_build")
        return [
            Item("RESUME", self.resume, "After a short count.", "icon_replays"),
            *([skip] if tutorial else []),
            *([build] if self.driver.run.stage else []),
            Item("RESTART", self._restart, "The same seed, from the very beginning.", "icon_retry"),
            Item(
                "OPTIONS", partial(page, "options"), "Sound, picture and controls.", "icon_options"
            ),
            Item(
                "CODEX", partial(page, "codex"), "What you have met, and its counter.", "icon_codex"
            ),
            Item(
                "HOW TO PLAY",
                partial(page, "how to play"),
                "The rules, briefly.",
                "icon_how_to_play",
            ),
            *([] if tutorial else [title]),
            Item("QUIT", partial(self._leave, "QUIT", go.quit), leaving, "icon_quit"),
        ]

    def resume(self) -> None:
        self.go.fly(self.driver, "count")

    def press(self, control: str) -> None:
        steers = action_of(control, MENU) in ("up", "down", "confirm") and control != "pad:start"
        if self.ui.action(control) == "pause" and not steers:
            self.resume()
        else:
            super().press(control)

    def command(self, command: str) -> None:
        if command == "back":
            self.resume()
        elif command == "other" and self.has_map:
            self.ui.sound("menu_confirm")
            self.go.open_page("map")
            return
        self.menu.command(command)

    def backdrop(self, dt: float) -> Frame:
        frame = super().backdrop(dt)
        frame.hud.clear()
        return frame

    def draw(self) -> None:
        ui, run = self.ui, self.driver.run
        left = header(ui, "PAUSED", BLUE) + 10
        where = caption(run.stage.name if run.stage else run.start.mode)
        header_note(ui, where, HEADER.right - left - 7)
        choices = CHOICES.moved(-ui.slide(4))
        plate(ui, choices)
        self.menu.draw(choices.inset(2), 108 // len(self.menu.items))
        self.draw_status(STATUS.moved(ui.slide(4)))
        shortcut = {"other": "MAP"} if self.has_map else {}
        footer(ui, self.menu.item.note, {"confirm": "CHOOSE", **shortcut, "back": "RESUME"})

    def draw_status(self, box: Box) -> None:
        ui, progress, upgrades = self.ui, self.driver.run.progress, upgrades_of(self.driver.run)
        rows = {
            "SCORE": f"{the(Score).points:,}",
            "TIME": clock(progress.ticks),
            "TURNS": progress.turns,
            "SEED": progress.seed[:30].upper(),
        }
        height = 12 * (len(rows) + 1) + 6 + ICON_PITCH * min(2, ceil(len(upgrades) / 6))
        plate(ui, Box(box.x, box.top - height, box.width, height))
        inside = box.inset(5, 3)
        write(ui, "HULL", inside.x, inside.top - 10, DIM)
        draw_hull(ui, inside.right, inside.top - 7)
        figures(ui, rows, inside.moved(y=-12))
        draw_upgrades(ui, upgrades, Box(inside.x - 1, inside.top - 93, inside.width + 2, 32))

    def _show_build(self) -> None:
        BuildPage(self, self.driver.run).open()

    def _restart(self) -> None:
        if self.saved:
            cost = "You leave this Raid for a new one, from the first sector."
            Confirm(self, "RESTART", cost, self.go.retry).open()
        else:
            self._leave("RESTART", self.go.retry)

    def _leave(self, verb: str, do: Callable[[], object]) -> None:
        leave_run(self, self.session, verb, do)
