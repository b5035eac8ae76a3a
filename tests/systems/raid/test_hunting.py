"""Why a player hunts, and why a later deck asks for a build."""

import esper

from components import Bulkhead, Catalogue, Creature, Generator, Health, Hull, Ship, ticks
from systems import find, teleport, the, wound
from systems.bugs.stragglers import FromWave
from systems.bugs.toughness import Tough
from systems.raid import waves
from systems.raid.scrap import Earnings
from tests.systems.helpers import doom, every, health, place_of, ship


def at_rest(start_run, **start):
    trial = start_run(mode="raid", **start)
    the(Ship).speed, the(Hull).safe_ticks = 0, 10**6
    return trial


def test_no_blast_takes_the_first_generator(start_run):
    at_rest(start_run)
    first = min(every(Generator), key=place_of)
    whole = health(first)
    wound(first, 50)
    assert health(first) == whole


def test_what_is_left_unhunted_swells_the_next_bays_waves(start_run):
    def sent(cleaned_out):
        trial = at_rest(start_run, stage=4)
        if cleaned_out:
            the(Earnings).left[0] = 0.0
        doom(min(every(Generator), key=place_of))
        x, y = min(map(place_of, every(Bulkhead)))
        teleport(ship(), x + 50, y)
        trial.step(ticks(6))
        return len(every(FromWave))

    assert sent(cleaned_out=False) > sent(cleaned_out=True) > 0


def test_the_last_decks_big_bugs_are_tough_and_its_fodder_is_not(start_run):
    trial = at_rest(start_run, stage=8)
    trial.step(ticks(2.5))
    times = {}
    for bug, (creature, points, _) in esper.get_components(Creature, Health, FromWave):
        row = the(Catalogue).bugs[creature.kind]
        times[row.fodder or row.pack > 1] = points.points // row.health, bool(find(bug, Tough))
    assert times == {True: (1, False), False: (waves.DECKS[2].toughness, True)}
