"""For tests of a boss in its own arena."""

import esper

from components import HEADINGS, LEFT, BossFight, Hull, Position, Ship, Tuning, WeakSpot
from systems import teleport, the
from tests.systems.helpers import every, place_of, ship, step_until


def start_duel(start_run, name, **start):
    """With the ship at rest, and the boss about to enter."""
    trial = start_run(mode="raid", edition=2, stage_name=name, alone=True, **start)
    the(Ship).speed = the(Tuning).speed_per_turn = 0
    return trial


def skip_to_fight(trial, phase=0):
    """The last phase is -1."""
    phase %= len(the(BossFight).phases)
    step_until(trial, lambda: the(BossFight).state == "fighting")
    while the(BossFight).phase < phase:
        end_phase(trial)
        step_until(trial, lambda: the(BossFight).state == "fighting")
    trial.step()
    return the(BossFight)


def end_phase(trial):
    fight = the(BossFight)
    fight.hits = fight.phases[fight.phase]
    trial.step()


def make_safe():
    the(Hull).safe_ticks = 100_000


def boss():
    return every(BossFight)[0]


def weak_spot():
    return every(WeakSpot)[0]


def put_ship(near, heading, distance):
    """So far from an entity or a place, along a heading."""
    x, y = place_of(near) if isinstance(near, int) else near
    teleport(ship(), x + HEADINGS[heading][0] * distance, y + HEADINGS[heading][1] * distance)
    return esper.component_for_entity(ship(), Position)


def turn_and_shoot(trial, target, heading, distance=55, ticks=12):
    """A turn's own shot, which flies along a heading at an entity or a place."""
    put_ship(target, heading, -distance)
    the(Ship).heading = (heading - LEFT) % len(HEADINGS)
    trial.step(ticks, turn=LEFT)
