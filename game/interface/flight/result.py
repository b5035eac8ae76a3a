"""How the run went, and one key to go again."""

from functools import partial

from game.input.bindings import MENU, action_of
from game.interface.daily_line import share
from game.interface.flight import tips
from game.interface.flight.build import DAMAGE_TAB, BuildPage
from game.interface.flight.next_up import NextPage, next_up_after
from game.interface.flight.playing import InFlight
from game.interface.flight.summary import PICTURE, Summary
from game.interface.navigation import Navigator
from game.interface.widgets import Box, Item, Rows, TextEntry, Ui, fill, footer, plate
from game.interface.widgets.theme import BODY, GOLD, NOTE, SCREEN, WHITE
from game.names import clock_seed
from game.progress.session import Session
from game.progress.unlocks import EASY, FIRST_SHIP, NORMAL, raid_start
from game.simulation.tick_driver import TickDriver
from game.storage.scores import Entry
from systems import Frame

GUARD = {"crashed": 0.17, "won": 1.0}
"""Seconds for which a press is taken for a turn that was already on its way."""
DIM_AFTER, SHOWN_AFTER = 0.65, 0.85
REWIND_SLICE = 0.004
"""Seconds of each frame after a crash that go to a rewind, before anyone has asked for it."""
CHOICES = Box(BODY.right - 92, BODY.y, 92, 100)


def play_out(screen: InFlight, dt: float) -> Frame:
    """The last moments of a run that has ended, which fade to black by SHOWN_AFTER."""
    screen.driver.advance(dt)
    frame = screen.with_ghost()
    if screen.age > DIM_AFTER:
        fill(screen.ui, SCREEN, alpha=(screen.age - DIM_AFTER) / (SHOWN_AFTER - DIM_AFTER))
    return frame


class Result(InFlight):
    def __init__(self, ui: Ui, go: Navigator, session: Session, driver: TickDriver) -> None:
        super().__init__(ui, go, session, driver)
        self.scores = session.player.scores
        self.verdict = session.attempt.verdict if session.attempt else None
        self.summary = Summary(ui, driver.run, session.attempt)
        self.next_up = next_up_after(session.attempt)
        self.guard = GUARD[driver.run.outcome]
        self.turn_retries = driver.run.outcome == "crashed" and not driver.run.stage
        """Whether a turn retries. Not after a win or a Raid: a stray one would skip the summary."""
        self.announced = False
        self.menu = Rows(ui, self.items)

    def items(self) -> list[Item]:
        go, verdict, run = self.go, self.verdict, self.driver.run
        if run.mode.tutorial:
            easy = "Fly in, and kill the Queen. Start here: more hull, and a gentler hive."
            normal = "The hive at its full strength."
            items = [
                Item("EASY RAID", partial(self._first_raid, EASY), easy, "icon_raid"),
                Item("NORMAL RAID", partial(self._first_raid, NORMAL), normal, "icon_raid"),
                Item("TRAIN AGAIN", go.retry, "The same room.", "icon_retry"),
            ]
        else:
            again = "The same seed again." + " A turn retries too." * self.turn_retries
            again = self.next_up.nearest if self.next_up else again
            new = "NEW RAID" if run.stage else "NEW CAVE"
            items = [
                Item("RETRY", go.retry, self.summary.advice or again, "icon_retry"),
                Item(new, partial(self.command, "new"), "Another seed.", "icon_seed"),
            ]
        if self.next_up:
            note = "Three things to try, each in a new Raid."
            items.append(Item("WHAT NEXT", NextPage(self, go, self.next_up).open, note, "icon_won"))
        if self.summary.damage:
            note = "What did the damage, and the upgrades and sets that you had."
            items.append(Item("BUILD", self._show_build, note, "icon_build"))
        if self.session.can_rewind:
            note = "Go back three seconds and fly on, as practice."
            items.append(Item("REWIND", go.rewind, note, "icon_rewind"))
        if replay := self.session.recordings.ended:
            watch = partial(go.watch, replay)
            items.append(Item("WATCH", watch, "See this run again.", "icon_replays"))
        if verdict and verdict.place:
            entry, note = verdict.entry, "Sign this score, and those to come."
            ask = TextEntry(self, "INITIALS", partial(self._sign, entry), entry.initials, 3, note)
            items.append(Item("SIGN", ask.open, note, "icon_pen", entry.initials or "---"))
        if verdict and (first_try := self.scores.first_daily(verdict.entry.seed)):
            note = "Copy your first try of the day, to paste to friends."
            copy = partial(share, self.ui, self.scores, first_try)
            items.append(Item("SHARE", copy, note, "icon_share"))
        return [*items, Item("TITLE", go.title, "Back to the menu.", "icon_title")]

    def refresh(self) -> None:
        self.menu.refresh()

    def press(self, control: str) -> None:
        action, command = self.ui.action(control), action_of(control, MENU)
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
            self.go.retry()
        elif command == "rewind":
            self.go.rewind()
        elif command == "new":
            self.go.retry(clock_seed())
        elif command == "back":
            self.go.title()
        else:
            self.menu.command(command)

    def backdrop(self, dt: float) -> Frame:
        if rewind := self.session.rewind():
            rewind.background.work(REWIND_SLICE, self.session.run)
        if self.age >= SHOWN_AFTER:
            self.summary.draw_room()
            return self.ui.frame
        return play_out(self, dt)

    def draw(self) -> None:
        ui, item = self.ui, self.menu.item
        if self.age < SHOWN_AFTER:
            return
        if not self.announced:
            self.announced, self.fades_in, self.notice_y = True, True, NOTE.y
            ui.fade.start()
            for sound in self.summary.fanfares:
                ui.sound(sound)
        self.summary.draw(self.age - SHOWN_AFTER, with_picture=not self.next_up)
        if self.next_up:
            self.next_up.draw_list(ui, Box(BODY.x, PICTURE.y, 79, PICTURE.height))
        plate(ui, CHOICES)
        self.menu.draw(CHOICES.inset(2, 1), min(19, 98 // len(self.menu.items)))
        news = self.next_up.news if self.next_up else ""
        awards = "" if self.menu.index else news or self.summary.awards
        does = {"confirm": item.label}
        does |= {} if self.driver.run.mode.tutorial else {"new": "NEW SEED"}
        does |= {"rewind": "REWIND"} if self.session.can_rewind else {}
        footer(ui, awards or item.note, does | {"back": "TITLE"}, GOLD.bright if awards else WHITE)

    def _first_raid(self, rung: int) -> None:
        """Whoever has just been trained gets the Raid's tips, though another may have had them."""
        start = raid_start(clock_seed(), FIRST_SHIP, rung)
        self.scores.remember(tips.FACT, "")
        self.session.player.remember_choice(start)
        self.go.ready(start)

    def _show_build(self) -> None:
        BuildPage(self, self.driver.run, DAMAGE_TAB).open()

    def _sign(self, entry: Entry, text: str) -> None:
        initials = text.upper()[:3]
        self.scores.sign(entry, initials)
        self.scores.remember("initials", initials)
