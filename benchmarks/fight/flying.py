"""Flies one stage of a Raid, and notes what happens in it."""

from collections import Counter
from contextlib import closing
from dataclasses import dataclass, field

import esper

from benchmarks.raid_runs import LONGEST_STAGE, listen
from components import (
    CANVAS_HEIGHT,
    CANVAS_WIDTH,
    DT,
    LEFT,
    RIGHT,
    BossFight,
    Crashed,
    Creature,
    Danger,
    Glob,
    Heat,
    Knot,
    Position,
    WeakSpot,
)
from components.terrain import Gate
from game.pilot import SKILLS, Pilot
from game.pilot.openings import shot_bit, wounding_shots
from game.simulation.run import Run
from systems import Camera, current_ship, find, stats
from systems.physics.queries import name_of
from systems.ship.turns import aim_lines
from systems.terrain.shots import trace_shot

LOOK_EVERY = 6
"""Ticks between two counts of what is on the screen."""
NOT_FROM_BUGS = "shelling", "the purge"
"""The Dangers that are no bug's attack."""


@dataclass
class Flight:
    seed: str
    stage: str
    job: str
    deck: int
    outcome: str = "running"
    ticks: int = 0
    kills: int = 0
    hits: Counter = field(default_factory=Counter)
    """By cause. A bug's begin with "bug"."""
    reached_top_speed: bool = False
    bugs: list = field(default_factory=list)
    """How many were on the screen at each look."""
    quiet: int = 0
    """The looks at a screen with no threat."""
    turns_on_spot: list = field(default_factory=list)
    moments_on_spot: list = field(default_factory=list)
    """Whether a turn would have hit a weak spot: to each side, at each look."""
    progress: float = 0.0
    """The share of a boss's hits that were landed."""


def fly(start, pilot, watch=lambda flight, run, turn: None):
    """Until the stage is cleared or lost. `watch` is called before each tick."""
    with closing(Run(start)) as run:
        stage, take = run.stage, Pilot(SKILLS[pilot], start.seed).take
        flight = Flight(start.seed, stage.name, stage.job, stage.deck)
        listen(run, Crashed, lambda crash: flight.hits.update([cause_of(crash)]))
        while (
            run.outcome == "running" and stage.cleared_ticks is None and stage.ticks < LONGEST_STAGE
        ):
            pressed = take()
            watch(flight, run, pressed.turn)
            run.step(pressed)
        flight.outcome = run.outcome if stage.cleared_ticks is None else "won"
        flight.ticks, flight.kills = stage.ticks, run.progress.kills
        flight.reached_top_speed = run.progress.top_speed >= stats().top_speed
        flight.progress = _progress()
        return flight


def fly_sector(start, pilot):
    camera = Camera()

    def watch(flight, run, turn):
        if run.stage.ticks % LOOK_EVERY == 0:
            camera.process(LOOK_EVERY * DT)
            flight.bugs.append(_on_screen(run.frame, Creature))
            flight.quiet += not (flight.bugs[-1] or _on_screen(run.frame, Glob, Danger))

    return fly(start, pilot, watch)


def fly_at_boss(start, pilot):
    def watch(flight, run, turn):
        if any(fight.state == "fighting" for _, fight in esper.get_component(BossFight)):
            if turn:
                flight.turns_on_spot.append(_is_on_spot(turn))
            if run.stage.ticks % LOOK_EVERY == 0:
                flight.moments_on_spot += map(_is_on_spot, (LEFT, RIGHT))

    return fly(start, pilot, watch)


def _on_screen(frame, *kinds):
    return sum(
        0 <= at.x - frame.left < CANVAS_WIDTH and 0 <= at.y - frame.bottom < CANVAS_HEIGHT
        for kind in kinds
        for _, (at, _) in esper.get_components(Position, kind)
    )


def _is_on_spot(side):
    """Whether that side's aim line ends on a weak spot that the shot would wound."""
    _, x, y, heading = aim_lines(current_ship(), side)[0]
    path = trace_shot(x, y, heading)
    if not find(path.target, WeakSpot):
        return False
    return bool(wounding_shots(path.target, path.mirrored) & shot_bit(side, path.heading))


def cause_of(crash):
    if crash.other is None:
        heat = find(crash.ship, Heat)
        return "heat" if heat and heat.level >= 1 else "rock"
    if find(crash.other, Gate):
        return "gate"
    if danger := find(crash.other, Danger):
        return danger.cause if danger.cause in NOT_FROM_BUGS else f"bug attack: {danger.cause}"
    if find(crash.other, Glob) or find(crash.other, Knot):
        return f"bug attack: {name_of(crash.other)}"
    return f"bug {name_of(crash.other)}" if find(crash.other, Creature) else name_of(crash.other)


def _progress():
    for _, fight in esper.get_component(BossFight):
        return min(1.0, (sum(fight.phases[: fight.phase]) + fight.hits) / sum(fight.phases))
    return 1.0
