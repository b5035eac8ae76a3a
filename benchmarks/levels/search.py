"""Proposes lines, by a breadth-first search over the number of turns."""

from collections.abc import Iterator

import numpy as np

from benchmarks.levels.fleet import Fleet, cleared
from benchmarks.levels.judging import JITTER
from components import LEFT, RIGHT, ticks
from game.pilot.chart import UNIT_X, UNIT_Y

CELL = 3
"""Ships within a square of so many pixels count as one, if all else about them is the same."""
STRIDE = 3
"""The ticks between the places at which a turn is tried."""
LONGEST_LEG = ticks(15)
BEAM = 30_000
"""The most ships that fly on after each turn."""
MOST_RISK = 4
AIM_ERROR = 2.0
"""A shot that would meet something else from this many pixels to one side is a close shave."""
TABLE_BITS = 25
PROPOSALS = 60
ROUNDS, TRIES = (3, 3, 2, 2), 40
"""For centring a line: how far its presses are shifted in each round, and how many times."""


def proposals(level, most_turns, beam=BEAM) -> Iterator[list]:
    """For no turn, then for one and so on: lines that clear the level, the surest first."""
    rng, history = np.random.default_rng(0), []
    least_risk = np.full(1 << TABLE_BITS, MOST_RISK + 1, np.uint8)
    fleet = Fleet.at_start(level, 1)
    for turns in range(most_turns + 1):
        fleet.parent = np.arange(len(fleet))
        places, winners = _fly_straight(level, fleet, least_risk)
        order = np.argsort(winners.risk + 2 * rng.random(len(winners)))
        yield centred(level, [_line(history, one) for one in winners.parent[order[:PROPOSALS]]])
        if turns == most_turns:
            return
        fleet, sides = _turn_both_ways(level, places)
        kept = _best(level, fleet, least_risk, most_turns - turns - 1, beam, rng)
        if not len(fleet := fleet[kept]):
            return
        history.append((fleet.parent, fleet.tick, sides[kept]))


def centred(level, lines):
    """Lines of one length, each press moved to the middle of the ticks at which it works.

    Those that clear most often come first, and those that seldom do are dropped.
    """
    if not lines or not lines[0]:
        return lines[:1]
    rng = np.random.default_rng(0)
    presses, sides = np.array(lines, float).transpose(2, 0, 1)
    sides = sides.astype(int)
    for shift in ROUNDS:
        shifts = rng.integers(-shift, shift + 1, (len(presses), TRIES, presses.shape[1]))
        tries = np.sort(np.maximum(presses.round()[:, None] + shifts, 0)).astype(int)
        won = cleared(level, np.concatenate(tries), sides.repeat(TRIES, 0)).reshape(-1, TRIES, 1)
        wins = won.sum(axis=1)
        presses = ((tries * won).sum(axis=1) + presses) / (wins + 1)
        best = np.argsort(-wins[:, 0], kind="stable")
        best = best[wins[best, 0] >= TRIES * (0.25 if shift <= JITTER else 0.02)]
        if not len(best):
            return []
        presses, sides = presses[best], sides[best]
    rows = zip(presses.round().astype(int).tolist(), sides.tolist(), strict=True)
    return list(dict.fromkeys(tuple(zip(*row, strict=True)) for row in rows))


def _fly_straight(level, fleet, least_risk):
    """The places that the ships pass and none has reached as safely, and the ships that win."""
    places, winners = [], []
    key, grazed = np.full(len(fleet), -1), np.zeros(len(fleet), np.bool_)
    for _ in range(LONGEST_LEG // STRIDE):
        alive, won = np.ones(len(fleet), np.bool_), np.zeros(len(fleet), np.bool_)
        for _ in range(STRIDE):
            alive &= fleet.fly(level)
            won |= alive & fleet.has_won(level)
        winners.append(fleet[won])
        grazes = level.grazed.take(level.pixel(fleet.x, fleet.y), mode="clip") & fleet.left > 0
        fleet.risk = fleet.risk + (grazes & ~grazed)
        before, key = key, _key(level, fleet)
        new = alive & (fleet.risk < least_risk[key])
        least_risk[key[new]] = fleet.risk[new]
        places.append(fleet[new])
        alive &= ~won & (new | (key == before) | (fleet.left & level.pods == 0))
        fleet, key, grazed = fleet[alive], key[alive], (grazed | grazes)[alive]
        if not len(fleet):
            break
    return Fleet.joined(places), Fleet.joined(winners)


def _turn_both_ways(level, places):
    sides = np.repeat([LEFT, RIGHT], len(places))
    fleet = Fleet.joined([places, places])
    before = fleet.left.copy()
    thing = fleet.turn(level, slice(None), sides)
    hits = np.flatnonzero(thing)
    shots = fleet[hits]
    for aside in (-AIM_ERROR, AIM_ERROR):
        x, y = shots.x - UNIT_Y[shots.heading] * aside, shots.y + UNIT_X[shots.heading] * aside
        other, _ = level.shot(x, y, shots.heading, shots.turns, before[hits])
        fleet.risk[hits] += other != thing[hits]
    return fleet, sides


def _best(level, fleet, least_risk, turns_left, beam, rng):
    """Which ships fly on: each in a new state, with turns enough left, and no more than `beam`."""
    sets, which = np.unique(fleet.left, return_inverse=True)
    needed = np.array([_shots_needed(level, int(left)) for left in sets])[which]
    key = _key(level, fleet)
    kept = np.flatnonzero((needed <= turns_left) & (fleet.risk < least_risk[key]))
    kept = kept[np.unique(key[kept] * 16 + fleet.risk[kept], return_index=True)[1]]
    kept = kept[np.diff(key[kept], prepend=-1) != 0]
    if len(kept) > beam:
        # A rare set of things left is worth keeping, even if it is not the smallest.
        rarity = np.log(np.bincount(which[kept]).clip(1))[which[kept]]
        cost = 1.2 * needed[kept] + 0.7 * fleet.risk[kept] + 0.7 * rarity
        kept = kept[np.argpartition(cost - rng.gumbel(size=len(kept)), beam)[:beam]]
    return kept


def _shots_needed(level, left):
    """At least: one for each pod, unless shards can take it."""
    pods, shots = left & level.pods, 0
    for thing, broken in enumerate(level.breaks.tolist()):
        if left >> thing & 1 and (broken & left & level.pods).bit_count() > 1:
            shots += bool(pods & broken) and pods & broken == broken & left & level.pods
            pods &= ~broken
    return shots + pods.bit_count()


def _key(level, fleet):
    """A hash of each ship's state."""
    place = level.pixel(fleet.x / CELL, fleet.y / CELL) * 16 + fleet.heading * 2
    mixed = (fleet.left * 0x2545F4914F6CDD1D) >> 20
    return (mixed + place + fleet.turns % level.phases) & ((1 << TABLE_BITS) - 1)


def _line(history, ship):
    line = []
    for parents, presses, sides in reversed(history):
        line.append((int(presses[ship]), int(sides[ship])))
        ship = parents[ship]
    return tuple(line[::-1])
