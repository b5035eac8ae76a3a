"""Taking seats. Any two buttons take one, and then change its colour and its ship."""

from functools import partial

from components import ShipKind
from game.input.joining import Joining, Press
from game.input.pad import Pad
from game.input.seating import USUAL_BUTTONS, Entrant
from game.interface.party.cards import (
    button_rows,
    draw_free_seat,
    draw_seat,
    short_name,
)
from game.interface.party.controller import PartyController
from game.interface.party.game_page import GamePage, next_pilot, next_ship
from game.interface.widgets import (
    Box,
    Overlay,
    Screen,
    caption,
    ease_out,
    footer,
    header,
    header_note,
    meter,
    plate,
    side_by_side,
    write,
)
from game.interface.widgets.theme import BODY, PINK, VIOLET
from game.progress.unlocks import FIRST_SHIP, ship_order
from game.simulation.stages.planning import raid_catalogue
from game.start import MAX_SHIPS

COMMANDS = {
    **dict.fromkeys(("key:enter", "pad:start", "pad:a"), "confirm"),
    **dict.fromkeys(("key:escape", "pad:back", "pad:b"), "back"),
    **dict.fromkeys(("key:tab", "pad:x"), "other"),
}
"""No seat can have these."""
LEAVING_SHOWS, LEAVING_TIME = 0.4, 1.2
"""Seconds for which a button is held."""
FLY_IN_TIME, DESCRIBED_FOR = 0.3, 4.0
FIRST_BUTTONS = {
    "key": ("key:left", "key:right"),
    "pad": USUAL_BUTTONS,
    "mouse": ("mouse:left", "mouse:right"),
}
"""For someone who goes on without taking a seat."""


class SeatsPage(Overlay):
    heading, hue = "PARTY", VIOLET

    def __init__(self, parent: Screen, party: PartyController) -> None:
        super().__init__(parent)
        self.party, self.lobby = party, party.lobby
        self.lobby.offer(party.session.run)
        ships = raid_catalogue(party.session.run.loaded.working_mod_members).ships
        self.kinds: dict[str, ShipKind] = {
            name: ships[name] for name in sorted(ships, key=ship_order)
        }
        for entrant in self.lobby.entrants:
            entrant.ship = entrant.ship if entrant.ship in ships else FIRST_SHIP
        self.joining = Joining()
        self.down: dict[tuple[Entrant, str], float] = {}
        """When each seat's button went down."""
        self.new_ship_at: dict[Entrant, float] = {}
        self.described, self.described_until = ships[FIRST_SHIP], 0.0
        """The ship that was last picked, whose line stands in the footer for a while."""

    def press(self, control: str) -> None:
        press, command = Press(control, self.ui.pad_of(control), self.age), COMMANDS.get(control)
        if owner := self.lobby.seating.owner(control, press.pad):
            self.joining.note_seated(press)
            self._change(owner, control)
        elif control == "mouse:right" and "mouse" not in self._devices_joining():
            command = "back"
        elif command != "back" and self._seats_a_pad(press):
            return
        elif not command:
            self.ui.sound("menu_move")
            if buttons := self.joining.take(press):
                self._greet(self.lobby.seat_person(buttons, press.pad))
        if command:
            self.command(command)

    def release(self, control: str, pad: Pad | None = None) -> None:
        if owner := self.lobby.seating.owner(control, pad):
            self.down.pop((owner, control), None)

    def interrupt(self) -> None:
        self.down.clear()

    def command(self, command: str) -> None:
        if command == "confirm":
            self._go_on()
        elif command == "other" and len(self.lobby.entrants) < MAX_SHIPS:
            self._greet(self.lobby.seat_pilot())
        elif command == "other":
            for entrant in [each for each in self.lobby.entrants if each.pilot]:
                self._leave(entrant)
        super().command(command)

    def back(self) -> None:
        self.lobby.save()
        super().back()

    def draw(self) -> None:
        ui, entrants = self.ui, self.lobby.entrants
        for (entrant, _), since in list(self.down.items()):
            if self.age - since > LEAVING_TIME and entrant in entrants:
                self._leave(entrant)
        header(ui, self.heading, self.hue)
        header_note(ui, "Two buttons each.", face=ui.hud.face)
        lefts = [short_name(left.control, left.pad) for left in self.joining.waiting(self.age)]
        for index, box in enumerate(side_by_side(BODY, MAX_SHIPS, gap=3)):
            box = box.moved(y=-ui.slide(3, index * 0.04))
            if index < len(entrants):
                self._draw_seat(box, entrants[index], index + 1)
            else:
                left = lefts.pop(0) if lefts else ""
                draw_free_seat(ui, box, index + 1, index == len(entrants), left)
        does = {"confirm": "GO ON", "other": "ADD A PILOT", "back": "BACK"}
        if len(self.lobby.seating.people) == MAX_SHIPS:
            del does["other"]
        elif len(entrants) == MAX_SHIPS:
            does["other"] = "NO PILOTS"
        footer(ui, self._note(), does)

    def _note(self) -> str:
        if len(self.lobby.entrants) == MAX_SHIPS and self.joining.waiting(self.age):
            full = len(self.lobby.seating.people) == MAX_SHIPS
            return "All four seats are taken." if full else "Now your right, for a pilot's seat."
        if self.age < self.described_until:
            return f"{caption(self.described.name)}: {self.described.line}"
        if self.lobby.seating.people:
            return "Your left picks a colour, and your right a ship. Hold either to leave."
        return "Take a seat with any two keys, a pad, or the mouse."

    def _draw_seat(self, box: Box, entrant: Entrant, number: int) -> None:
        ui = self.ui
        held = {key: self.age - at for (who, key), at in self.down.items() if who is entrant}
        flown = (self.age - self.new_ship_at.get(entrant, -FLY_IN_TIME)) / FLY_IN_TIME
        slid = 0 if ui.options.reduced_motion else round(24 * (1 - ease_out(flown)))
        draw_seat(ui, box, entrant, number, self.kinds[entrant.ship], set(held), slid)
        if (longest := max(held.values(), default=0)) > LEAVING_SHOWS:
            strip = Box(box.x + 2, box.y + 31, box.width - 4, 22)
            plate(ui, strip, PINK)
            write(ui, "LEAVING", strip.middle_x, strip.y + 12, PINK.bright, "center")
            share = (longest - LEAVING_SHOWS) / (LEAVING_TIME - LEAVING_SHOWS)
            meter(ui, Box(strip.x + 7, strip.y + 2, 56, 7), share, PINK, 8)
        if entrant.pilot:
            _, ship = button_rows(box)
            ui.pointer.spot(box, partial(self._next_skill, entrant), label=f"SEAT {number}")
            ui.pointer.spot(ship, partial(self._next_ship, entrant), label=f"SHIP {number}")

    def _devices_joining(self) -> set[str]:
        return {left.control.partition(":")[0] for left in self.joining.waiting(self.age)}

    def _seats_a_pad(self, press: Press) -> bool:
        """A pad that has no seat takes one that waits for it, or a new one with A alone."""
        if not press.pad:
            return False
        if self.joining.mirrors_a_seated_pad(press):
            return press.control in COMMANDS
        entrant = self.lobby.seating.seat_pad(press.pad)
        if not (entrant or press.control == "pad:a"):
            return False
        self.joining.note_seated(press)
        self._greet(entrant or self.lobby.seat_person(USUAL_BUTTONS, press.pad))
        return True

    def _greet(self, entrant: Entrant | None) -> None:
        if entrant:
            self.new_ship_at[entrant] = self.age
            self.ui.sound("seat_taken", 2 ** (self.lobby.entrants.index(entrant) / 6))
        else:
            self.ui.sound("menu_deny")

    def _change(self, entrant: Entrant, control: str) -> None:
        side = entrant.action_of(control, self.ui.keymap.bindings)
        if side == "left":
            self.lobby.next_color(entrant)
            self.ui.sound("menu_change")
        elif side == "right":
            self._next_ship(entrant)
        if side in ("left", "right"):
            self.down[entrant, control] = self.age

    def _next_ship(self, entrant: Entrant) -> None:
        next_ship(entrant, list(self.kinds))
        self.new_ship_at[entrant] = self.age
        self.described, self.described_until = self.kinds[entrant.ship], self.age + DESCRIBED_FOR
        self.ui.sound("menu_tab")

    def _next_skill(self, entrant: Entrant) -> None:
        next_pilot(entrant, list(self.lobby.pilots), 1)
        self.ui.sound("menu_change")

    def _leave(self, entrant: Entrant) -> None:
        self.lobby.entrants.remove(entrant)
        self.ui.sound("menu_back")

    def _go_on(self) -> None:
        """A seat whose pad never came is dropped. Someone alone gets a seat, and a pilot."""
        ui, lobby = self.ui, self.lobby
        lobby.entrants[:] = [each for each in lobby.entrants if not each.lacks_pad]
        if len(lobby.entrants) < 2 and not lobby.seating.people:
            lobby.seat_person(FIRST_BUTTONS[ui.device], ui.pad_in_use)
        if len(lobby.entrants) < 2:
            lobby.seat_pilot()
        self.down.clear()
        lobby.save()
        ui.sound("menu_confirm")
        GamePage(self, self.party, self.kinds).open()
