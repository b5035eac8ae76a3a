"""The end of a match: its last moment plays out, and then who won. Any turn starts a rematch."""

from math import sin

from components import Score, ShipKind
from components.party import Match, Seat
from game.input.bindings import MENU, action_of
from game.input.controls import SIDES
from game.interface.party.cards import hue_of, name_of_seat, portrait_of
from game.interface.party.flight import InMatch
from game.interface.widgets import (
    Box,
    Hue,
    footer,
    header,
    header_note,
    paragraph,
    plate,
    room_backdrop,
    write,
)
from game.interface.widgets.backdrops import stand
from game.interface.widgets.theme import BODY, DIM, GOLD, GREEN, NOTE, PINK, WHITE
from game.words import clock
from resources.font import BOLD
from resources.liveries import in_livery, livery
from systems import Frame, the
from systems.hud.party.race import LANE, draw_lane

SHOWN_AFTER = 1.5
GUARD = 0.8
"""Seconds for which the result is up before a press counts, since turns are still on their way."""
STAND = Box(3, BODY.y, 132, BODY.height)
TABLE = Box(138, BODY.y, 177, BODY.height)
CONFETTI = 48
FORMATION = {2: ((-24, 14), (22, -8)), 3: ((26, 2), (-22, 26), (-26, -20))}
FORMATION[4] = ((-28, 24), (30, 24), (-28, -16), (30, -16))


class MatchResult(InMatch):
    notice_y = NOTE.y
    shown = False

    @property
    def match(self) -> Match:
        assert self.driver.run.match
        return self.driver.run.match

    @property
    def hue(self) -> Hue:
        if self.match.versus and self.match.winner:
            return hue_of(self.seating.entrants[self.match.winner - 1])
        return GREEN if self.driver.run.outcome == "won" else PINK

    def ship_of(self, seat: int) -> ShipKind:
        """As the match ended: a mod that fails takes its ships with it."""
        run = self.driver.run
        return run.catalogue.ships[run.stage_start.ships[seat - 1].kind]

    def press(self, control: str) -> None:
        if self.action(control) in (*SIDES, "retry"):
            self.command("confirm")
        elif command := action_of(control, MENU):
            self.command(command)

    def command(self, command: str) -> None:
        if self.age < SHOWN_AFTER + GUARD:
            return
        if command == "confirm":
            self.ui.sound("launch")
            self.party.rematch(self.driver.run)
        elif command == "back":
            self.ui.sound("menu_back")
            self.party.leave()
        elif command == "other" and (replay := self.session.recordings.ended):
            self.go.watch(replay)

    def backdrop(self, dt: float) -> Frame:
        ui, frame = self.ui, self.driver.run.frame
        if self.age < SHOWN_AFTER:
            self.driver.advance(dt)
            frame.rumble = 0.0
            return frame
        if not self.shown:
            self.shown = True
            ui.fade.start()
            ui.sound("medal" if self.driver.run.outcome == "won" else "chain_lost")
        frame.mood.engine, frame.mood.muffled = 0.0, self.driver.run.outcome != "won"
        room_backdrop(ui, self.hue)
        return frame

    def draw(self) -> None:
        if not self.shown:
            return
        ui, match, won = self.ui, self.match, self.driver.run.outcome == "won"
        if match.versus and match.winner:
            heading = f"{name_of_seat(self.seating.entrants[match.winner - 1], match.winner)} WINS"
        else:
            heading = "NO WINNER" if match.versus else "SWARM BEATEN" if won else "OVERRUN"
        stand(ui, STAND, self.hue)
        self._draw_ships(match)
        if won:
            self._draw_confetti()
        header(ui, heading, self.hue)
        time = clock(self.driver.run.progress.ticks)
        header_note(ui, time)
        plate(ui, TABLE)
        self._draw_lanes(match, won)
        ready = self.age >= SHOWN_AFTER + GUARD
        does = {"confirm": "REMATCH", "other": "WATCH", "back": "SEATS"}
        footer(ui, "Anyone's left or right starts a rematch." * ready, does if ready else {})

    def _draw_ships(self, match: Match) -> None:
        """The winner's portrait, or the whole team."""
        ui, entrants = self.ui, self.seating.entrants
        x, y, light = STAND.middle_x, STAND.middle_y + 6, ui.fade.light
        if match.versus and match.winner:
            winner = entrants[match.winner - 1]
            picture, scale = portrait_of(ui, self.ship_of(match.winner), winner.color)
            ui.hud.picture(picture, x, y + ui.bob(2), scale, alpha=light)
            return
        for number, (entrant, (right, up)) in enumerate(
            zip(entrants, FORMATION[len(entrants)], strict=True), 1
        ):
            frames = ui.frame.art[self.ship_of(number).sprite]
            picture = in_livery(frames[1 % len(frames)], number, entrant.color, 1)
            bob = ui.bob(2, phase=number)
            ui.hud.picture(picture, x + right, y + up + bob, 2, alpha=light)

    def _draw_confetti(self) -> None:
        ui, entrants = self.ui, self.seating.entrants
        for piece in range(CONFETTI):
            fallen = (ui.time * (0.2 + piece % 5 * 0.03) + piece * 0.618) % 1
            x = STAND.x + piece * 47 % STAND.width + 3 * sin(ui.time * 2 + piece)
            others = livery(entrants[piece % len(entrants)].color).bright
            color = (self.hue.bright, GOLD.bright, others)[piece % 3]
            wide = int(ui.time * 4 + piece) % 2
            ui.hud.rect(x, BODY.top + 2 - fallen * BODY.height, 1 + wide, 2 - wide, color)

    def _draw_lanes(self, match: Match, won: bool) -> None:
        """In a dogfight the best comes first. A team has all come as far as each other."""
        ui, entrants = self.ui, self.seating.entrants
        seats = sorted(range(1, len(entrants) + 1), key=lambda seat: -match.wins(seat))
        top = TABLE.middle_y + 10 + len(seats) * (LANE + 2) // 2
        for row, number in enumerate(seats):
            entrant, y = entrants[number - 1], top - row * (LANE + 2) - LANE // 2
            place = match.wins(number) if match.versus else match.number - (not won)
            seat, width = Seat(number, entrant.color, self.ship_of(number).name), TABLE.width - 22
            draw_lane(ui.frame, seat, place, match.target, TABLE.x + 3, y, width)
            write(ui, str(place), TABLE.right - 9, y - 3, WHITE, "center", BOLD)
        if match.versus:
            words = "MATCHES WON: " + " - ".join(str(entrants[n - 1].matches_won) for n in seats)
        else:
            words = f"{the(Score).points:,} POINTS"
        paragraph(ui, words, Box(TABLE.x + 4, TABLE.y + 3, TABLE.width - 8, 13), DIM)
