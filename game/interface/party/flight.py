"""A match in flight, paused, and counting back in."""

from functools import partial

from components import Crashed
from components.party import Knocked
from game.input.bindings import DEFAULTS
from game.input.controls import SIDES
from game.input.pad import Pad
from game.input.seating import Entrant
from game.interface.flight.paused import Paused
from game.interface.flight.playing import Counting, InFlight
from game.interface.navigation import Navigator
from game.interface.party.cards import hue_of, name_of_seat, short_name
from game.interface.party.controller import PartyController
from game.interface.widgets import (
    Box,
    Confirm,
    Item,
    Ui,
    key_cap,
    key_width,
    plate,
    write,
)
from game.interface.widgets.theme import GOLD, MIDDLE, WHITE
from game.progress.session import Session
from game.simulation.tick_driver import TickDriver
from resources.font import BOLD, HEADING, SMALL
from resources.liveries import emblem
from systems import Frame, ship_position

RUMBLES = {Knocked: 0.3, Crashed: 1.0}
PAUSE_GUARD = 0.5
"""Seconds in which turns that were on their way do nothing in the menu."""
SEAT_HEIGHT = 27


class InMatch(InFlight):
    def __init__(
        self, ui: Ui, go: Navigator, session: Session, driver: TickDriver, party: PartyController
    ) -> None:
        assert driver.run.match
        self.party, self.seating = party, party.seating
        super().__init__(ui, go, session, driver)

    def owner(self, control: str) -> Entrant | None:
        """Of the press that has just come. A pad that has no seat may get one."""
        if pad := self.ui.pad_of(control):
            self.seating.seat_pad(pad)
        return self.seating.owner(control, pad)

    def action(self, control: str) -> str | None:
        """A seat's own buttons come before the player's bindings."""
        if owner := self.owner(control):
            return owner.action_of(control, self.ui.keymap.bindings)
        return None if (action := self.ui.action(control)) in SIDES else action

    def with_ghost(self) -> Frame:
        return self.driver.run.frame

    def draw_buttons(self, entrant: Entrant, x: int, y: int) -> None:
        """A person's left and right, to each side of a place."""
        left, right = (short_name(each, entrant.pad) for each in entrant.buttons)
        key_cap(self.ui, left, x - 1 - key_width(self.ui, left), y, hue_of(entrant))
        key_cap(self.ui, right, x + 2, y, hue_of(entrant))


class MatchPlaying(InMatch):
    def __init__(
        self, ui: Ui, go: Navigator, session: Session, driver: TickDriver, party: PartyController
    ) -> None:
        super().__init__(ui, go, session, driver, party)
        if not driver.clock:
            party.tell_of_lost_keys()

    def press(self, control: str) -> None:
        action, owner = self.action(control), self.owner(control)
        if action == "pause":
            self.ui.sound("pause")
            self.interrupt()
        elif action and (action in SIDES or action not in DEFAULTS):
            # The key of a mod's action is the first keyboard's.
            keyboards = (each for each in self.seating.people if each.buttons[0].startswith("key"))
            pad = self.ui.pad_of(control)
            if owner := owner or (None if pad else next(keyboards, None)):
                controls = self.driver.seats[self.seating.entrants.index(owner)]
                controls.press(control, action, self.driver.clock, pad)

    def release(self, control: str, pad: Pad | None = None) -> None:
        for controls in self.driver.seats:
            controls.release(control, self.driver.clock, pad)

    def interrupt(self) -> None:
        for controls in self.driver.seats:
            controls.held.clear()
        self.go.pause(self.driver)

    def backdrop(self, dt: float) -> Frame:
        ui, driver = self.ui, self.driver
        driver.speed = ui.options.game_speed / 100
        for controls in driver.seats:
            controls.repeats = ui.options.key_repeat
        driver.advance(dt)
        self._rumble(driver.run.frame)
        if driver.run.outcome != "running":
            self.go.finish(driver)
        return driver.run.frame

    def draw(self) -> None:
        """Before the first round, each person's buttons stand under their ship."""
        run, match = self.driver.run, self.driver.run.match
        first = match and match.number == 1 and match.phase == "countdown"
        if first and not self.ui.reporter.notices:
            for entrant, ship in zip(self.seating.entrants, run.seats.ships, strict=True):
                if not entrant.pilot:
                    at = ship_position(ship)
                    x = min(max(round(at.x - run.frame.left), 44), 2 * MIDDLE - 44)
                    self.draw_buttons(entrant, x, max(12, round(at.y - run.frame.bottom) - 24))

    def _rumble(self, frame: Frame) -> None:
        """A pad feels only what happens to its own ship."""
        frame.rumble = 0.0
        pads = zip(self.driver.run.seats.ships, (e.pad for e in self.seating.entrants), strict=True)
        for ship, pad in pads:
            felt = [RUMBLES.get(type(e), 0) for e in frame.events if getattr(e, "ship", 0) == ship]
            if pad and any(felt):
                self.ui.rumbles[pad] = max(felt)


class MatchCountdown(InMatch, Counting):
    def draw(self) -> None:
        ui, count, match = self.ui, self.update_count(), self.driver.run.match
        # Between rounds, the match has a count of its own.
        if count <= 0 or (match and match.phase != "flying"):
            self.go.fly(self.driver)
        else:
            write(ui, str(count), MIDDLE, 130, WHITE, "center", HEADING)


class MatchPaused(InMatch, Paused):
    has_map = False

    def items(self) -> list[Item]:
        usual = {item.label: item for item in super().items()}
        rematch = partial(self.party.rematch, self.driver.run)
        leaving = (
            ("RESTART", rematch, "The same seats, from no wins.", "icon_retry"),
            ("SEATS", self.party.leave, "Change the players, or the game.", "icon_party"),
            ("TITLE", self.go.title, "This ends the match.", "icon_title"),
            ("QUIT", self.go.quit, "This ends the match.", "icon_quit"),
        )
        restart, *ways_out = (
            Item(label, Confirm(self, label, "This match ends here.", do).open, note, icon)
            for label, do, note, icon in leaving
        )
        return [usual["RESUME"], restart, usual["OPTIONS"], *ways_out]

    def press(self, control: str) -> None:
        waiting = [each for each in self.seating.people if not each.pad]
        owner = self.owner(control)
        if owner in waiting and owner and owner.pad and control != "pad:start":
            self.ui.sound("seat_taken")
        elif not (self.age < PAUSE_GUARD and self.action(control) in SIDES):
            super().press(control)

    def draw_status(self, box: Box) -> None:
        ui, match = self.ui, self.driver.run.match
        for number, entrant in enumerate(self.seating.entrants, 1):
            row = Box(box.x, box.top + 2 - number * (SEAT_HEIGHT + 1), box.width, SEAT_HEIGHT - 1)
            plate(ui, row, hue_of(entrant))
            ui.hud.picture(emblem(number, entrant.color), row.x + 10, row.middle_y)
            write(ui, name_of_seat(entrant, number), row.x + 21, row.top - 10, face=BOLD)
            if match and match.versus:
                write(
                    ui, str(match.wins(number)), row.right - 4, row.y + 6, WHITE, "right", HEADING
                )
            if entrant.lacks_pad or (
                entrant in self.seating.unplugged.values() and not entrant.pad
            ):
                write(ui, "PRESS ITS PAD", row.x + 21, row.y + 5, GOLD.bright, face=SMALL)
            elif not entrant.pilot:
                self.draw_buttons(entrant, row.x + 50, row.y + 2)
