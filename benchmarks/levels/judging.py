"""Flies lines and blind pilots on the real rules. Nothing else decides whether a line counts."""

from random import Random

import esper

from components import ticks
from components.terrain import Gate
from game.input.script import Script
from game.pilot import SKILLS, Pilot
from game.simulation.lines import unseen_run

JITTER = 2
"""A press is early or late by up to so many ticks."""
TRIES, NEEDED = 100, 50
COAST = ticks(5)
"""Longer than any shot flies."""
BLIND_PILOTS = "hold", "mash"
BLIND_TIME = ticks(60)


def clears(design, line, flipping=True):
    """With `flipping` off, the gates stay as they start."""
    script, last = Script(line), max((tick for tick, _ in line), default=0) + COAST
    with unseen_run(design) as run:
        while run.outcome == "running" and run.progress.ticks < last:
            pressed = script.take(run.progress.ticks)
            if pressed.turn and not flipping:
                for _, gate in esper.get_component(Gate):
                    gate.shut = not gate.shut  # The turn flips it back.
            run.step(pressed)
        return run.outcome == "won"


def jittered(line):
    """The same TRIES copies every time, with each press shifted by itself."""
    rng = Random(0)
    for _ in range(TRIES):
        shifted = [
            (max(0, tick + int(rng.random() * (2 * JITTER + 1)) - JITTER), side)
            for tick, side in line
        ]
        yield sorted(shifted, key=lambda turn: turn[0])


def jittered_clears(design, line):
    return sum(clears(design, one) for one in jittered(line))


def passes(design, line, flipping=True):
    """Whether it clears as it is, and in NEEDED jittered tries. It stops once that is known."""
    if not clears(design, line, flipping):
        return False
    won = 0
    for tried, one in enumerate(jittered(line), 1):
        won += clears(design, one, flipping)
        if won == NEEDED or tried - won > TRIES - NEEDED:
            break
    return won == NEEDED


def blind_winners(design):
    """The names of the blind pilots that clear it."""
    winners = []
    for name in BLIND_PILOTS:
        with unseen_run(design) as run:
            pilot = Pilot(SKILLS[name], run.start.seed)
            while run.outcome == "running" and run.progress.ticks < BLIND_TIME:
                run.step(pilot.take())
            winners += [name] * (run.outcome == "won")
    return winners
