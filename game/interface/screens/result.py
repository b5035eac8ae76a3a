"""How the run went, and one key to go again."""

from functools import partial
from typing import TYPE_CHECKING

from game.input.bindings import MENU, action_of
from game.interface.screens.daily_line import share
from game.interface.screens.menu import Item, Menu
from game.interface.screens.playing import InFlight
from game.interface.screens.summary import Summary
from game.interface.screens.text_entry import TextEntry
from game.interface.screens.widgets import FOOTER, footer, panel
from game.names import clock_seed
from game.simulation.tick_driver import TickDriver
from game.start import Start
from game.storage.scores import Entry
from resources.palette import WHITE, YELLOW
from systems import Canvas, Frame

if TYPE_CHECKING:
    from game.interface.shell import Shell

GUARD = {"crashed": 0.17, "won": 1.0}
"""Seconds for which a press is taken for a turn that was already on its way."""
PANEL_AFTER = 0.7
FADE_TIME = 0.25
LEFT, WIDTH, TOP = 24, 272, 172
MENU_WIDTH = 96


class Result(InFlight):
    def __init__(self, shell: "Shell", driver: TickDriver) -> None:
        super().__init__(shell, driver)
        self.verdict = shell.session.attempt.verdict if shell.session.attempt else None
        self.summary = Summary(driver.run, shell.session.attempt)
        self.guard = GUARD[driver.run.outcome]
        self.turn_retries = driver.run.outcome == "crashed" and not driver.run.stage
        """Not where a stray turn would throw away a medal's moment, or a Raid's summary."""
        self.announced = False
        self.menu = Menu(shell, self.items)

    def items(self) -> list[Item]:
        shell, verdict, start = self.shell, self.verdict, self.driver.run.start
        if start.mode == "training":
            classic = partial(shell.ready, Start(clock_seed()))
            first = [Item("FLY CLASSIC", classic, "Out there, the rock does not bounce.")]
            items = [*first, Item("TRAIN AGAIN", shell.retry, "The same room.")]
        else:
            again = "The same seed again." + " A turn retries too." * self.turn_retries
            new = "NEW RAID" if self.driver.run.stage else "NEW CAVE"
            items = [
                Item("RETRY", shell.retry, self.summary.advice or again),
                Item(new, partial(self.command, "new"), "Another seed."),
            ]
        if shell.session.can_rewind:
            note = "Go back three seconds and fly on, as practice."
            items.append(Item("REWIND", shell.replays.rewind, note))
        items.append(Item("WATCH", shell.replays.watch_last, "See this run again."))
        if verdict and verdict.place:
            entry, note = verdict.entry, "Sign this score, and those to come."
            sign = partial(self._sign, entry)
            ask = TextEntry(shell, self, "INITIALS", sign, entry.initials, 3, note).open
            items.append(Item("INITIALS", ask, note, entry.initials or "---"))
        if verdict and (first_try := shell.player.scores.first_daily(verdict.entry.seed)):
            note = "Copy your first try of the day, to paste to friends."
            items.append(Item("SHARE", partial(share, shell, first_try), note))
        return [*items, Item("TITLE", shell.title, "Back to the menu.")]

    def refresh(self) -> None:
        self.menu.refresh()

    def press(self, control: str) -> None:
        action, command = self.shell.action(control), action_of(control, MENU)
        if action == "rewind":
            self.command(action)
        if self.age < self.guard or action == "rewind":
            return
        if action in ("retry", "new"):
            self.command(action)
        elif action in ("left", "right") and command not in ("up", "down", "confirm"):
            if self.turn_retries and not self.menu.index and not self.held:
                self.command("retry")
        else:
            super().press(control)

    def command(self, command: str) -> None:
        if command == "retry":
            self.shell.retry()
        elif command == "rewind":
            self.shell.replays.rewind()
        elif command == "new":
            self.shell.retry(clock_seed())
        elif command == "back":
            self.shell.title()
        else:
            self.menu.command(command)

    def backdrop(self, dt: float) -> Frame:
        self.driver.advance(dt)
        frame = self.driver.run.frame
        if self.age > PANEL_AFTER + FADE_TIME / 2:
            frame.hud.take()
        return frame

    def draw(self, hud: Canvas) -> None:
        shown = (self.age - PANEL_AFTER) / FADE_TIME
        if shown > 0:
            panel(hud, LEFT, FOOTER + 6, WIDTH, TOP - FOOTER - 6, min(1.0, shown))
        if shown < 0.6:
            return
        if not self.announced:
            self.announced = True
            for sound in self.summary.fanfares:
                self.shell.sound(sound)
        time = 9.0 if self.shell.options.reduced_motion else self.age - PANEL_AFTER
        self.summary.draw(hud, LEFT + 8, TOP, WIDTH - 16, WIDTH - MENU_WIDTH - 22, time)
        self.menu.draw(hud, LEFT + WIDTH - MENU_WIDTH - 4, TOP - 47, MENU_WIDTH, 84)
        awards = "" if self.menu.index else self.summary.awards
        footer(hud, awards or self.menu.item.note, YELLOW if awards else WHITE)
        does = {"confirm": self.menu.item.label, "new": "NEW SEED"}
        does |= {"rewind": "REWIND"} if self.shell.session.can_rewind else {}
        self.prompt(hud, does | {"back": "TITLE"})

    def _sign(self, entry: Entry, text: str) -> None:
        initials, scores = text.upper()[:3], self.shell.player.scores
        scores.sign(entry, initials)
        scores.remember("initials", initials)
