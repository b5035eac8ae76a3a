"""Looks for lines that a level should not have: a shorter one, or one that needs no terrain."""

from itertools import combinations, islice

from msgspec.structs import replace

from benchmarks.levels.arrays import LevelArrays
from benchmarks.levels.judging import clears, passes
from benchmarks.levels.search import BEAM, proposals
from components.level import AIR, ROCK
from game.levels.legend import LEGEND

INERT = {
    "brittle rock": ROCK,
    "mirrors": AIR,
    "currents": AIR,
    "portals": AIR,
    "rails": AIR,
    "gates": None,
}
"""What each terrain's cells become. Gates stay, but never flip."""
JUDGED = 3
"""Of the proposals of one length that really clear, so many get the jitter test."""


def shortest(design, most_turns, flipping=True, beam=BEAM):
    """The shortest line found that passes the jitter test, or None. It never sees the author's."""
    for lines in proposals(LevelArrays(design, flipping), most_turns, beam):
        for line in islice((one for one in lines if clears(design, one, flipping)), JUDGED):
            if passes(design, line, flipping):
                return line
    return None


def trimmed(design):
    """The author's line less one press or two, if any such line passes. This sees bugs too."""
    for count in (2, 1):
        for line in combinations(design.line, max(0, len(design.line) - count)):
            if len(line) < len(design.line) and passes(design, line):
                return line
    return None


def terrains_of(design):
    kinds = {LEGEND[letter].kind for letter in "".join(design.rows)}
    return [terrain for terrain in INERT if terrain in kinds]


def line_without(design, terrain, beam=BEAM):
    """A line as short as the author's with one terrain inert, or None."""
    filler, flipping = INERT[terrain], terrain != "gates"
    table = {ord(one.letter): filler for one in LEGEND.values() if filler and one.kind == terrain}
    inert = replace(design, rows=tuple(row.translate(table) for row in design.rows))
    if passes(inert, design.line, flipping):
        return design.line
    return shortest(inert, len(design.line), flipping, beam)
