"""A round counts down, is flown, and stays on the screen for a moment once it is decided."""

from collections.abc import Sequence
from dataclasses import dataclass

import esper

from components import Crashing, Input, Level, Progress, RunEnded, Ship, Stage, Velocity, ticks
from components.party import Match, Round, RoundEnded, RoundStarted, Seat
from resources.chance import below, seeded
from systems.content import Registry
from systems.geometry import Vector
from systems.physics.tracking import teleport
from systems.seats import ships
from systems.world import emit, end_run, find, the

FIRST_COUNTDOWN_TICKS = ticks(3)
COUNTDOWN_TICKS = ticks(1)
OVER_TICKS = ticks(1.2)
MOST_ROUNDS = 100
"""A match that is still not won then ends with no winner, so that draws cannot go on for ever."""


@dataclass(slots=True)
class Starts:
    """Where the arena's ships start: each a place and a heading."""

    starts: Sequence[tuple[Vector, int]]


def begin_round(match: Match, level: Level, seats: Sequence[Seat]) -> None:
    """The seats move on by one start each round, so that no start is any seat's own."""
    match.ticks_left = FIRST_COUNTDOWN_TICKS if match.number == 1 else COUNTDOWN_TICKS
    esper.create_entity(match, Starts(level.starts))
    starts = level.starts
    first = below(seeded(the(Progress).seed, "starts"), len(starts)) + match.number
    spacing = len(starts) // len(seats)
    for index, (ship, seat) in enumerate(zip(ships(), seats, strict=True)):
        place, heading = starts[(first + index * spacing) % len(starts)]
        teleport(ship, *place)
        esper.component_for_entity(ship, Ship).heading = heading
        esper.add_component(ship, seat)


def is_flying() -> bool:
    return the(Match).phase == "flying"


def end_round(winner: int | None = None) -> None:
    """In a Party, end the round: with this ship's win, or a draw. In a swarm it is cleared."""
    match, seat = the(Match), find(winner, Seat)
    if winner is not None and seat is None:
        raise ValueError(f"a round's winner is one of ships(), or None: {winner!r} is no ship")
    if not is_flying():
        return
    last = match.number >= (MOST_ROUNDS if match.versus else match.target)
    for _, stage in esper.get_component(Stage):
        stage.cleared_ticks = 0
    _decide_round(seat.number if seat and match.versus else None, last)
    if match.winner or last:
        end_run("won" if match.winner or not match.versus else "crashed")


def _decide_round(winner: int | None, last: bool = False) -> None:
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
        _decide_round(None, last=True)


def setup(app: Registry) -> None:
    app.add_system(Rounds, before="Tracking")
    app.add_system(Holding, before="Movement")
    app.on(Crashing, spare_unless_flying)
    app.on(RunEnded, close_round)
