"""What holds for every shipped level. `python -m benchmarks.levels` also searches each one."""

import numpy as np
import pytest

from benchmarks.levels.__main__ import LONGEST_CODE
from benchmarks.levels.arrays import LevelArrays
from benchmarks.levels.check import terrains_of
from benchmarks.levels.fleet import cleared
from benchmarks.levels.judging import blind_winners, clears, jittered, passes
from game.levels.building import fits_screen
from game.levels.codes import code_of
from game.levels.file import read_level
from game.modes.trial import WORLDS

PACKS = {name: list(map(read_level, sorted(folder.glob("*.toml")))) for name, folder, _ in WORLDS}
LEVELS = [level for levels in PACKS.values() for level in levels]

every_level = pytest.mark.parametrize("level", LEVELS, ids=lambda level: level.name)


def test_there_are_six_worlds_of_eight():
    assert [len(levels) for levels in PACKS.values()] == [8] * 6


def test_every_level_has_its_own_name_and_map_and_a_hint_of_one_line():
    assert len({level.name.lower() for level in LEVELS}) == len(LEVELS)
    assert len({level.rows for level in LEVELS}) == len(LEVELS)
    assert all(0 < len(level.hint) <= 70 for level in LEVELS)


def test_each_world_after_the_first_has_its_terrain_in_every_level():
    first, *others = PACKS
    assert terrains_of(PACKS[first][-1]) == ["brittle rock"]
    assert all(name in terrains_of(level) for name in others for level in PACKS[name])


def test_the_code_of_a_level_of_one_screen_is_short():
    assert max(len(code_of(level)) for level in LEVELS if fits_screen(level.rows)) <= LONGEST_CODE


@every_level
def test_its_line_clears_it_in_half_of_the_tries_with_mistimed_presses(level):
    assert passes(level, level.line)


@every_level
def test_no_blind_pilot_clears_it(level):
    assert not blind_winners(level)


@pytest.mark.parametrize(
    "level", [levels[2] for levels in PACKS.values()], ids=lambda level: level.name
)
def test_the_searchs_copy_of_the_rules_agrees_with_the_real_ones(level):
    """On the author's line, and on lines that are mistimed by five times the usual."""
    own = np.array(level.line)
    lines = own + 5 * (np.array(list(jittered(level.line))[:12]) - own)
    lines[:, :, 0] = np.sort(lines[:, :, 0].clip(0))
    lines[0] = own
    foretold = cleared(LevelArrays(level), lines[:, :, 0], lines[:, :, 1])
    flown = np.array([clears(level, line) for line in lines.tolist()])
    assert foretold[0] and (foretold != flown).sum() <= 2
