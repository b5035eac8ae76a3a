from itertools import combinations

import esper
import numpy as np
import pytest

from components import Catalogue, Cave, Health, Hitbox, Position, Sprite
from resources import FOLDER
from resources.caves.tiles import pixels_of
from resources.looks import death_of, look_of
from resources.palette import LETTERS
from resources.pictures import Art
from systems import add_rock, carve, hurt_ship, spawn_bug, spawn_explosion, spawn_pod, teleport, the
from systems.esper_internals import every_entity
from systems.frame.comfort import Comfort
from systems.frame.effects import SHAPE, Shape
from tests.systems.helpers import ARENA, MIDDLE, doom, ship
from tests.systems.studio import changed, count

SPOT = MIDDLE - 70, MIDDLE
LOOKS = sorted(FOLDER.glob("sprites/**/*.look.toml"))
BLOCK = "def setup(app): app.add_sprite({name!r}, '\\n'.join(['o' * 12] * 12))"


def thing(sprite):
    return esper.create_entity(Position(*SPOT), Sprite(sprite), Hitbox(4, hits=()), Health())


def test_no_two_kinds_of_thing_die_alike(still):
    studio = still(also=["Lighting", "Fireballs"])
    sprites = [bug.sprite for bug in the(Catalogue).bugs.values()] + ["pod", "generator", "eye"]
    looks = {}
    for sprite in sprites:
        bare = studio.look(110)
        entity = thing(sprite)
        studio.look()
        doom(entity)
        added = studio.look(9)[changed(bare, studio.look())]
        looks[sprite] = np.histogramdd(added, bins=4, range=[(0, 256)] * 3)[0].ravel()
    for one, other in combinations(sprites, 2):
        shared = np.minimum(looks[one], looks[other]).sum()
        assert shared < 0.85 * max(looks[one].sum(), looks[other].sum()), (one, other)


@pytest.mark.parametrize("name", ["block", "pod"])
def test_a_mods_thing_breaks_into_its_own_pieces_in_its_own_colour(still, write_mod, name):
    studio = still(write_mod(BLOCK.format(name=name)), also=["Fireballs"])
    bare, entity = studio.look(), thing(name)
    studio.look(1)
    doom(entity)
    assert count(studio.look(14), LETTERS["o"]) > 20

    late = studio.look(24)
    rows, columns = np.nonzero(changed(bare, late) & (late[..., 0] > 2 * late[..., 2]))
    assert len(rows) > 100
    assert min(np.ptp(rows), np.ptp(columns)) > 24
    assert not changed(bare, studio.look(90)).any()


def test_a_kill_stains_only_the_rock_and_the_stain_goes_with_it(still):
    studio = still(also=["Camera"])
    studio.frame.left, studio.frame.bottom = MIDDLE - 160, MIDDLE - 90
    empty = studio.look()
    add_rock(SPOT[0], SPOT[1] - 36, 26)
    rock = pixels_of(the(Cave))[MIDDLE - 90 : MIDDLE + 90, MIDDLE - 160 : MIDDLE + 160].copy()
    clean = studio.look()
    doom(spawn_pod(*SPOT))
    stain = changed(clean, studio.look(300))
    assert stain.sum() > 30
    assert not (stain & ~rock).any()
    carve(SPOT[0], SPOT[1] - 36, 40)
    assert not changed(empty, studio.look()).any()


def test_a_wrecked_ship_flies_apart(still):
    studio = still()
    studio.look(1)
    hurt_ship(damage=9)
    studio.look(12)
    assert (studio.frame.effects.bursts.particles[:, SHAPE] == Shape.PIECE).sum() > 4


def test_an_explosion_that_is_no_death_is_a_cloud(still):
    studio = still()
    bare = studio.look()
    spawn_explosion(*SPOT)
    assert (studio.around(studio.look(8) - bare, *SPOT, 8).max(axis=-1) > 100).mean() > 0.5


def test_particles_are_bounded_and_never_entities(start_run):
    def slaughter(drawn):
        trial = start_run(ARENA)
        add_rock(SPOT[0], SPOT[1] - 30, 20)
        teleport(ship(), MIDDLE - 100, MIDDLE + 60)
        for _ in range(20):
            for _ in range(15):
                doom(spawn_bug("weaver", *SPOT))
            trial.step()
            if drawn:
                trial.draw()
        return trial.run.frame.effects, len(list(every_entity()))

    effects, entities = slaughter(drawn=True)
    assert all(0.9 * batch.most < len(batch.particles) <= batch.most for batch in effects.batches)
    assert entities == slaughter(drawn=False)[1]


def test_reduced_motion_keeps_a_death_close(still):
    def spread(comfort):
        studio = still(also=["Fireballs"], comfort=comfort)
        bare = studio.look()
        doom(thing("pod"))
        return np.ptp(np.nonzero(changed(bare, studio.look(24)))[1])

    assert spread(Comfort(reduced_motion=True)) < 0.6 * spread(Comfort())


@pytest.mark.parametrize("table", LOOKS, ids=lambda p: p.name)
def test_each_look_can_be_read_and_fits_its_sprite(table):
    art, sprite = Art(), table.name.split(".")[0]
    assert art[sprite][0].image != art["no such sprite"][0].image
    assert death_of(art, sprite).bursts
    if turning := look_of(art, sprite).turning:
        assert len(art[turning]) == 8 * len(art[sprite])
