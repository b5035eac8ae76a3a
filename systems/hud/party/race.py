"""The score as a race: each win takes a ship one post nearer to the flag."""

import esper

from components import CANVAS_HEIGHT, CANVAS_WIDTH, TICK_RATE, Catalogue
from components.party import Match, Seat
from resources.font import BOLD
from resources.liveries import emblem, in_livery, livery
from resources.palette import INK, SLATE, WHITE
from systems.frame.frame import Frame
from systems.world import the

LANE = 19
WIDTH, HEADING_HEIGHT = 216, 18
SHOWN_AFTER, FADE_TIME = 0.16, 0.12
MOVE_AFTER, MOVE_TIME = 0.3, 0.35
"""Seconds of the rules since the round was decided."""
CHECK = 3
"""The side of a square of the chequered flag."""


class Race(esper.Processor):
    def __init__(self) -> None:
        self.moved = False

    def process(self, dt: float) -> None:
        frame, match = the(Frame), the(Match)
        since = match.ticks / TICK_RATE
        if not match.versus or match.phase != "over" or match.winner or since < SHOWN_AFTER:
            return
        hud, winner = frame.hud, match.rounds[-1].winner
        seats = sorted((seat for _, seat in esper.get_component(Seat)), key=lambda s: s.number)
        height = len(seats) * LANE + HEADING_HEIGHT + 4
        left, top = (CANVAS_WIDTH - WIDTH) // 2, (CANVAS_HEIGHT + height) // 2
        alpha = min(1.0, (since - SHOWN_AFTER) / FADE_TIME)
        color = livery(seats[winner - 1].color).bright if winner else WHITE
        hud.rect(left, top - height, WIDTH, height, INK, 0.92 * alpha)
        for y in (top, top - height):
            hud.rect(left, y, WIDTH, 1, color, alpha)
        words = verdict(match, seats)
        hud.text(words, CANVAS_WIDTH // 2, top - 13, color, "center", alpha=alpha, face=BOLD)

        moved = min(1.0, max(0.0, since - MOVE_AFTER) / MOVE_TIME)
        if moved and winner and not self.moved:
            self.moved = True
            frame.play("race_step", pitch=2 ** (match.wins(winner) / match.target / 2))
        behind = 0.0 if frame.comfort.reduced_motion else (1 - moved) ** 3
        for seat in seats:
            place = match.wins(seat.number) - behind * (seat.number == winner)
            y = top - HEADING_HEIGHT - (seat.number - 1) * LANE - LANE // 2
            draw_lane(frame, seat, place, match.target, left + 4, y, WIDTH - 10, alpha)


def verdict(match: Match, seats: list[Seat]) -> str:
    """What the last round did to the race."""
    if not (winner := match.rounds[-1].winner):
        return "A DRAW"
    wins, name = match.wins(winner), seats[winner - 1].name
    best = max(match.wins(other.number) for other in seats if other.number != winner)
    if wins == match.target - 1:
        return f"{name} NEEDS ONE MORE"
    news = {0: "DRAWS LEVEL", 1: "TAKES THE LEAD"}
    return f"{name} {news.get(wins - best, 'PULLS AWAY' if wins > best else 'CLOSES IN')}"


def draw_lane(
    frame: Frame,
    seat: Seat,
    place: float,
    target: int,
    left: int,
    y: int,
    width: int,
    alpha: float = 1.0,
) -> None:
    """A seat's emblem, its posts and the flag, and its ship at `place` wins."""
    hud, shades = frame.hud, livery(seat.color)
    hud.picture(emblem(seat.number, seat.color), left + 7, y, alpha=alpha)
    start, flag = left + 28, left + width - 3 * CHECK
    pitch = (flag - start) / target
    x = round(start + place * pitch)
    hud.rect(start, y, flag - start, 1, SLATE, alpha)
    hud.rect(start - 10, y - 1, x - start + 10, 3, shades.mid, alpha)
    hud.rect(start - 10, y, x - start + 10, 1, shades.pale, alpha)
    for post in range(target):
        shade = shades.bright if post <= place else SLATE
        hud.rect(round(start + post * pitch) - 1, y - 3, 3, 7, shade, alpha)
    for row in range(LANE // CHECK):
        for column in range(row % 2, 3, 2):
            hud.rect(flag + column * CHECK, y - 9 + row * CHECK, CHECK, CHECK, WHITE, alpha)
    ship = frame.art[the(Catalogue).ships[seat.kind].sprite][0]
    hud.picture(in_livery(ship, seat.number, seat.color, 0), x, y, alpha=alpha)
