"""Each ship's number beside it, the count before a round, and what is said as a swarm's ends."""

from math import ceil

import esper

from components import CANVAS_WIDTH, HEADINGS, TICK_RATE, Position, Progress, Ship, Wrecked
from components.party import Match, Seat
from resources.font import BOLD, HEADING, LARGE, SMALL
from resources.liveries import emblem, livery
from resources.palette import ICE, INK, WHITE
from systems.builds.drawing import draw_arrowhead
from systems.frame.frame import Frame
from systems.world import find, the

MIDDLE = CANVAS_WIDTH // 2
EMBLEM_TICKS = 50
"""A ship keeps its large number for this long into a round."""
GO_TICKS = 24
IDEA_WIDTH = 170
IDEA_TICKS = 4 * TICK_RATE


class SeatNumbers(esper.Processor):
    def process(self, dt: float) -> None:
        frame, match = the(Frame), the(Match)
        counting = match.phase == "countdown"
        large = counting or (match.phase == "flying" and match.ticks < EMBLEM_TICKS)
        for entity, (seat, ship, at) in esper.get_components(Seat, Ship, Position):
            (x, y), color = frame.place(at), livery(seat.color).bright
            if large:
                frame.world.picture(emblem(seat.number, seat.color), x, y + 17)
            else:
                alpha = 0.6 if find(entity, Wrecked) else 1.0
                place = round(x), round(y) + 11
                frame.world.text(str(seat.number), *place, color, "center", 1, alpha, SMALL)
            if counting:
                way = complex(*HEADINGS[ship.heading])
                for ahead in (16, 21, 26):
                    draw_arrowhead(complex(x, y) + way * ahead, way, color)


class Callouts(esper.Processor):
    def __init__(self) -> None:
        self.count = 0

    def process(self, dt: float) -> None:
        frame, match = the(Frame), the(Match)
        count = ceil(match.ticks_left / TICK_RATE) if match.phase == "countdown" else 0
        if count != self.count:
            frame.play("count" if count else "go")
        self.count = count
        if count:
            _draw_callout(
                frame, str(count) if match.number == 1 else "READY", match.arena, match.idea
            )
        elif match.phase == "flying" and match.ticks < GO_TICKS:
            alpha = 1 - match.ticks / GO_TICKS
            frame.hud.text("GO", MIDDLE, 96, WHITE, "center", alpha=alpha, face=HEADING)
        elif match.phase == "over" and not match.versus and the(Progress).outcome == "running":
            _draw_callout(frame, "CLEARED", f"{match.target - match.number} to go", "")
        if match.phase == "flying" and match.number > 1 and not match.goal:
            _keep_idea(frame, match)


def _keep_idea(frame: Frame, match: Match) -> None:
    """A later round's count is too short to read it in, so it stays a while, on the lower rock."""
    if match.ticks < IDEA_TICKS and match.versus:
        idea = SMALL.shortened(match.idea, CANVAS_WIDTH - 4)
        frame.hud.text(idea, MIDDLE, 2, WHITE, "center", face=SMALL)


def _draw_callout(frame: Frame, heading: str, name: str, idea: str) -> None:
    hud = frame.hud
    face = LARGE if frame.comfort.large_text else SMALL
    name, lines = BOLD.shortened(name.upper(), IDEA_WIDTH), face.wrapped(idea, IDEA_WIDTH)[:2]
    width = max(HEADING.width(heading), BOLD.width(name), *map(face.width, lines)) + 12
    below = face.line_height * len(lines) * bool(idea)
    hud.rect(MIDDLE - width // 2, 80 - below, width, 35 + below, INK, 0.55)
    hud.text(heading, MIDDLE, 96, WHITE, "center", face=HEADING)
    hud.text(name, MIDDLE, 84, ICE, "center", face=BOLD)
    for row, line in enumerate(lines, 1):
        hud.text(line, MIDDLE, 83 - row * face.line_height, WHITE, "center", face=face)
