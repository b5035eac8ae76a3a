"""Each upgrade and bonus, in a scene that suits it."""

from itertools import pairwise

import pytest

from tests.systems.upgrades.scenes import all_scenes, measure

SCENES = all_scenes()


@pytest.mark.parametrize("name", SCENES)
def test_it_does_what_its_cards_say_and_is_better_at_each_level(name):
    scene = SCENES[name]
    figures = [measure(scene, level) for level in range(len(scene.figures))]
    assert figures == pytest.approx(scene.figures, abs=0.011)
    sign = -1 if scene.lower_is_better else 1
    assert all(sign * (after - before) > 0 for before, after in pairwise(figures))
