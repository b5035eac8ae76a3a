"""What is yours, what hurts, what pays and pods can be told apart, on real frames of every sky."""

from colorsys import rgb_to_hsv

import esper
import numpy as np
import pytest
from numpy.lib.stride_tricks import sliding_window_view

from components import Attack, Boss, Catalogue, Cave, Position, Sprite
from resources import FOLDER
from resources.caves.tiles import pixels_of
from resources.palette import HURTS, INK, PAYS, PODS, YOURS
from resources.scenery import SEEDED_LOOKS, read_scenery, scenery_for
from systems import add_rock, despawn, spawn_bug, spawn_bullet, spawn_glob, spawn_pod, the
from tests.flashes import LINEAR
from tests.systems.helpers import MIDDLE, every, place_of
from tests.systems.studio import changed

SKIES = pytest.mark.parametrize("sky", sorted(FOLDER.glob("sky/*.toml")), ids=lambda p: p.stem)
STANDS = [(MIDDLE + x, MIDDLE + y) for y in (46, -46) for x in (-114, -38, 38, 114)]
LUMINANCE = np.array([0.2126, 0.7152, 0.0722])
# Machado, Oliveira and Fernandes (2009), at full severity. They act on linear RGB.
VISIONS = {
    "grey": [LUMINANCE] * 3,
    "protanopia": [[0.152, 1.053, -0.205], [0.115, 0.786, 0.099], [-0.004, -0.048, 1.052]],
    "deuteranopia": [[0.367, 0.861, -0.228], [0.28, 0.673, 0.047], [-0.012, 0.043, 0.969]],
    "tritanopia": [[1.256, -0.077, -0.179], [-0.078, 0.931, 0.148], [0.005, 0.691, 0.304]],
}
TO_XYZ = np.array([[0.4339, 0.3762, 0.1899], LUMINANCE, [0.0178, 0.1095, 0.8727]])
"""Scaled so that white is (1, 1, 1)."""


def luminance(pixels):
    return LINEAR[pixels] @ LUMINANCE


def contrast(light, dark):
    return (light + 0.05) / (dark + 0.05)


def lab(linear):
    x, y, z = np.cbrt(TO_XYZ @ linear)
    return np.array([116 * y - 16, 500 * (x - y), 200 * (y - z)])


def elongation(mask):
    """Its length over its width."""
    narrow, long = np.linalg.eigvalsh(np.cov(np.nonzero(mask)))
    return np.sqrt(long / narrow)


def spawn_threat(name, x, y):
    if name == "spit":
        return spawn_glob(x, y, 0, 0)
    if name == "web":
        return esper.create_entity(Position(x, y), Sprite("web"))
    return spawn_pod(x, y) if name == "pod" else spawn_bug(name, x, y, asleep=True)


def every_threat(studio):
    """Their bodies, painted a screenful at a time, and what was behind the first screenful.

    The lights of that one stay on.
    """
    names, found, first = ["pod", "spit", "web", *the(Catalogue).bugs], {}, None
    for start in range(0, len(names), len(STANDS)):
        page = zip(names[start:], STANDS, strict=False)
        things = {name: spawn_threat(name, *place) for name, place in page}
        pixels, behind = bodies(studio, things)
        found |= pixels
        if first is None:
            first = behind
        else:
            for entity in things.values():
                despawn(entity)
    return found, first


def bodies(studio, things):
    """The pixels of each thing inside its outline, and a frame of what is behind them all."""
    shown = studio.look()
    reach = {name: studio.frame.figures[e].picture.longest_side // 2 for name, e in things.items()}
    for entity in every(Sprite):
        esper.remove_component(entity, Sprite)
    behind = studio.look()
    inside = changed(shown, behind) & (shown != INK).any(axis=-1)
    found = {}
    for name, entity in things.items():
        box = (*place_of(entity), reach[name])
        found[name] = studio.around(shown, *box) * studio.around(inside, *box)[..., None]
    return found, behind


@SKIES
def test_threats_stand_out_three_to_one_from_the_brightest_patch_behind_them(still, sky):
    """Behind them is lit rock, or a patch the size of a glob from anywhere in ten views of sky."""
    studio = still(also=["Camera"])
    frame = studio.frame
    frame.scenery, frame.left, frame.bottom = read_scenery(sky), MIDDLE - 160, MIDDLE - 90
    for x, y in STANDS[:4]:
        add_rock(x, y - 26, 20)
    found, behind = every_threat(studio)
    rock = pixels_of(the(Cave))[MIDDLE - 90 : MIDDLE + 90, MIDDLE - 160 : MIDDLE + 160]

    brightest = luminance(behind)[rock].mean()
    for step in range(10):
        frame.travelled = step * 1700, step * 1100
        patches = sliding_window_view(luminance(studio.look()) * ~rock, 7, axis=0).mean(axis=-1)
        brightest = max(brightest, sliding_window_view(patches, 7, axis=1).mean(axis=-1).max())
    ratios = {
        name: contrast(luminance(pixels[pixels.any(axis=-1)]).mean(), brightest)
        for name, pixels in found.items()
    }
    assert {name: ratio for name, ratio in ratios.items() if ratio < 3} == {}


@SKIES
def test_the_rocks_edge_and_a_warning_stand_out_three_to_one_from_the_sky(still, sky):
    studio = still()
    studio.frame.scenery = scenery = read_scenery(sky)
    bug = spawn_bug("spitter", MIDDLE - 130, MIDDLE + 50)
    bare = studio.look()
    attack = esper.component_for_entity(bug, Attack)
    attack.warning_ticks, attack.aim_x, attack.aim_y = 30, MIDDLE, MIDDLE + 50
    lane = np.s_[130:150, 70:130]
    warned, behind = luminance(studio.look()[lane]), luminance(bare[lane])
    assert contrast(warned.max(axis=0), behind.mean(axis=0)).min() >= 3

    edge = luminance(np.array(list(bytes.fromhex(scenery.rock.edge[1:]))))
    assert contrast(edge, np.percentile(luminance(bare), 90)) >= 3


@SKIES
def test_threats_differ_from_your_shots_in_grey_and_to_the_colour_blind(still, sky):
    """By shape in every kind of sight, and by colour too wherever there is any."""
    studio = still(also=["Camera"])
    frame = studio.frame
    frame.scenery, frame.left, frame.bottom = read_scenery(sky), MIDDLE - 160, MIDDLE - 90
    bare, bullet = studio.look(), spawn_bullet(MIDDLE + 40, MIDDLE, 360, 0)
    fired = studio.look(8)
    shot = studio.around(fired * changed(bare, fired)[..., None], *place_of(bullet), 30)
    despawn(bullet)
    found, behind = every_threat(studio)
    del found["pod"]

    for vision, matrix in VISIONS.items():
        sky_light = np.median((LINEAR[behind] @ np.transpose(matrix)).clip(0, 1) @ LUMINANCE)

        def seen(pixels, matrix=matrix, sky_light=sky_light):
            linear = (LINEAR[pixels] @ np.transpose(matrix)).clip(0, 1)
            mask = contrast(linear @ LUMINANCE, sky_light) >= 2
            return elongation(mask), lab(linear[mask].mean(axis=0))

        shot_shape, shot_colour = seen(shot)
        for name, pixels in found.items():
            shape, colour = seen(pixels)
            assert shot_shape > 2 * shape, (vision, name)
            assert vision == "grey" or np.linalg.norm(colour - shot_colour) > 15, (vision, name)


def meaning(pixel):
    """The colour of the code that a pixel has, or None if it is pale, dark or another hue."""
    hue, saturation, value = rgb_to_hsv(*pixel[:3] / 255)
    for color in (YOURS, HURTS, PAYS, PODS):
        off = abs((hue - rgb_to_hsv(*color)[0] + 0.5) % 1 - 0.5)
        near = off < (0.05 if color == PAYS else 0.11)
        if near and pixel[3] and saturation > 0.4 and value > 0.6:
            return color
    return None


def test_each_sprite_in_flight_has_its_own_colour_of_the_code_and_no_other(painted):
    bugs = the(Catalogue).bugs.values()
    weak_points = [part.sprite for bug in bugs for part in bug.parts if isinstance(part, Boss)]
    code = {
        YOURS: ["ship", "bomb", "ember", "satellite"],
        HURTS: ["spit", "web", "warning", *(bug.sprite for bug in bugs)],
        PAYS: ["crate"],
        PODS: ["pod", *weak_points],
    }
    for color, names in code.items():
        for name in names:
            pixels = np.array([p.image for p in painted.frame.art[name]]).reshape(-1, 4)
            assert set(map(meaning, np.unique(pixels, axis=0))) - {None} == {color}, name


def test_a_crowd_of_bugs_does_not_drown_itself_in_its_own_glow(still):
    studio = still()
    for number in range(60):
        place = MIDDLE - 100 + number % 10 * 6, MIDDLE + number // 10 * 6
        esper.remove_component(spawn_bug("hatchling", *place, asleep=True), Sprite)
    lone = spawn_bug("hatchling", MIDDLE - 70, MIDDLE + 15, asleep=True)
    found, behind = bodies(studio, {"bug": lone})
    body = found["bug"][found["bug"].any(axis=-1)]
    glow = studio.around(behind, *place_of(lone), 8)
    assert contrast(luminance(body).mean(), luminance(glow).mean()) >= 3


@pytest.mark.parametrize("mode", ["classic", "daily"])
def test_a_seed_chooses_its_sky_and_rock_from_at_least_six_looks(start_run, mode):
    seeds = {scenery_for(f"seed {number}"): f"seed {number}" for number in range(100)}
    assert len(seeds) == len(SEEDED_LOOKS)
    looks = [start_run(seed=seed, mode=mode).run.frame.scenery for seed in seeds.values()]
    assert min(len({look.layers for look in looks}), len({look.rock for look in looks})) >= 6
