"""A sprite that plays once."""

import esper
import pytest

from components import Position, Sprite
from systems import ship_position

FUSE = "def setup(app): [app.add_sprite(name, 'w  y  r  k') for name in ('fuse', 'other')]"


def test_it_begins_as_it_appears_or_is_renamed_and_stays_on_its_last_frame(start_run, mod):
    trial = start_run(mod(FUSE))
    frame = trial.run.frame

    def shown_after(frames):
        for _ in range(frames):
            trial.draw()
        return list(frame.art[sprite.name]).index(frame.figures[fuse].picture)

    frame.time = 7.3
    sprite, at = Sprite("fuse", fps=11, once=True), Position(ship_position().x, ship_position().y)
    fuse = esper.create_entity(sprite, at)
    assert [shown_after(frames) for frames in (1, 6, 6, 6, 6, 6)] == [0, 1, 2, 3, 3, 3]
    sprite.name = "other"
    assert shown_after(1) == 0

    at.x += 2000
    esper.add_component(fuse, Sprite("other", fps=60, once=True))
    for _ in range(5):
        trial.draw()
    at.x -= 2000
    assert shown_after(1) == 3


def test_it_needs_a_speed():
    with pytest.raises(ValueError, match="fps"):
        Sprite("fuse", once=True)
