"""A round counts down, is flown, and stays on the screen for a moment once it is decided."""

from collections.abc import Sequence

import esper

from components import Crashing, Input, Level, Progress, RunEnded, Ship, Velocity, ticks
from components.party import Match, Round, RoundEnded, RoundStarted, Seat
from resources.chance import below, seeded
from systems.content import Registry
from systems.physics.tracking import teleport
from systems.seats import ships
from systems.world import emit, the

FIRST_COUNTDOWN_TICKS = ticks(3)
COUNTDOWN_TICKS = ticks(1)
OVER_TICKS = ticks(1.2)


def begin_round(match: Match, level: Level, colors: Sequence[int]) -> None:
    """The seats move on by one start each round, so that no start is any seat's own."""
    match.ticks_left = FIRST_COUNTDOWN_TICKS if match.number == 1 else COUNTDOWN_TICKS
    esper.create_entity(match)
    starts = level.starts
    first = below(seeded(the(Progress).seed, "starts"), len(starts)) + match.number
    spacing = len(starts) // len(colors)
    for index, (ship, color) in enumerate(zip(ships(), colors, strict=True)):
        place, heading = starts[(first + index * spacing) % len(starts)]
        teleport(ship, *place)
        esper.component_for_entity(ship, Ship).heading = heading
        esper.add_component(ship, Seat(index + 1, color))


def is_flying() -> bool:
    return the(Match).phase == "flying"


def decide_round(winner: int | None, last: bool = False) -> None:
    match = the(Match)
    match.rounds.append(Round(winner, match.ticks if is_flying() else 0))
    match.phase, match.ticks, match.ticks_left, match.goal = "over", 0, OVER_TICKS, ""
    if winner and match.wins(winner) >= match.target:
        match.winner, last = winner, True
    emit(RoundEnded(winner, last))


class Rounds(esper.Processor):
    def process(self, dt: float) -> None:
        match = the(Match)
        if match.phase == "countdown" and not match.ticks_left:
            match.phase, match.ticks = "flying", 0
            emit(RoundStarted(match.number))
        match.ticks += 1
        match.ticks_left = max(0, match.ticks_left - 1)
        if match.phase == "countdown":
            for _, pressed in esper.get_component(Input):
                pressed.turn = 0


class Holding(esper.Processor):
    """The ships wait on their starts until the countdown is over."""

    def process(self, dt: float) -> None:
        if the(Match).phase == "countdown":
            for _, (_, velocity) in esper.get_components(Ship, Velocity):
                velocity.x = velocity.y = 0.0


def spare_unless_flying(crashing: Crashing) -> None:
    if not is_flying():
        crashing.cancel()


def close_round(event: RunEnded) -> None:
    """The swarm has won, or a mod has ended the run."""
    if the(Match).phase != "over":
        decide_round(None, last=True)


def setup(app: Registry) -> None:
    app.add_system(Rounds, before="Tracking")
    app.add_system(Holding, before="Movement")
    app.on(Crashing, spare_unless_flying)
    app.on(RunEnded, close_round)
