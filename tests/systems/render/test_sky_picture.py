import esper
import numpy as np
import pytest
from msgspec.structs import replace
from PIL import Image

from components import Star, Tuning, Warp
from resources import FOLDER
from resources.scenery import IMAGES, read_scenery
from systems import spawn_bullet, teleport, the
from tests.systems.helpers import ARENA, MIDDLE, ship

OPEN_SKY = np.s_[30:120, 10:130]


@pytest.fixture
def nebula(studio, without, write_mod, tmp_path):
    """The picture of a table with these layers, and nothing in front of it."""

    def look(*layers):
        rows = ",".join(f'{{ tint = "#ff0000", {layer} }}' for layer in layers)
        (tmp_path / "sky.toml").write_text(f'background = "#806699"\nlayers = [{rows}]')
        sky = write_mod("def setup(app): app.set_scenery('sky.toml')")
        return studio.start(ARENA, sky, without("StarLines", "Lighting")).look()[OPEN_SKY]

    return look


def test_nebula_starts_from_its_background_colour(nebula):
    colour = nebula('image = "clouds", strength = 0').mean(axis=(0, 1))
    assert colour == pytest.approx([0x80, 0x66, 0x99], abs=4)


def test_layer_adds_its_tint_or_subtracts_it(nebula):
    plain = nebula('image = "clouds", strength = 0')
    added = nebula('image = "clouds", strength = 0.5') - plain
    taken = nebula('image = "clouds", strength = -0.5') - plain
    assert added[..., 0].mean() > 10
    assert taken[..., 0].mean() == pytest.approx(-added[..., 0].mean(), abs=2)
    assert not added[..., 1:].any()


@pytest.mark.parametrize(
    "other", ['"wisps"', '"stars"', '"clouds", scale = 2', '"clouds", offset = [0.3, 0.1]']
)
def test_layer_has_its_own_image_scale_and_offset(nebula, other):
    assert abs(nebula('image = "clouds"') - nebula(f"image = {other}"))[..., 0].mean() > 8


@pytest.mark.parametrize(("parallax", "shift"), [(0, 0), (0.25, 4), (0.5, 8)])
def test_layer_scrolls_with_the_player_at_its_parallax_speed(nebula, studio, parallax, shift):
    before = nebula(f'image = "clouds", parallax = {parallax}')
    teleport(ship(), MIDDLE + 16, MIDDLE)
    after = studio.look()[OPEN_SKY]
    errors = [abs(before[:, n : n + 100] - after[:, :100]).mean() for n in range(12)]
    assert np.argmin(errors) == shift


@pytest.mark.parametrize("table", sorted(FOLDER.rglob("sky/*.toml")), ids=lambda path: path.stem)
def test_most_layers_of_each_table_add_and_some_subtract(table):
    strengths = [layer.strength for layer in read_scenery(table).layers]
    assert 0 < sum(strength < 0 for strength in strengths) < len(strengths) / 2


@pytest.mark.parametrize("name", IMAGES)
def test_sky_images_tile(name):
    pixels = np.array(Image.open(FOLDER / f"sky/{name}.png").convert("L"), float)
    for image in (pixels, pixels.T):
        assert abs(image[0] - image[-1]).mean() <= abs(np.diff(image, axis=0)).mean(axis=1).max()


def lone_star(painted, warp):
    """The change that the fastest kind of star makes to the picture."""
    the(Warp).speed, the(Tuning).warp_recovery = warp, 0
    painted.frame.warp = warp
    stars = [star for _, star in esper.get_component(Star)]
    for star in stars:
        star.x, star.y, star.streak_ticks = 300, 170, 0
    bare = painted.look()
    fastest = max(stars, key=lambda star: star.speed)
    fastest.x, fastest.y = 60, 60
    return (painted.look() - bare)[OPEN_SKY].max(axis=2)


def test_star_is_a_line_so_speed_becomes_length(painted):
    full, half, failed = (np.count_nonzero(lone_star(painted, warp)) for warp in (1, 0.5, 0.02))
    assert full > 8
    assert half == pytest.approx(full / 2, abs=1.5)
    assert 1 <= failed <= 2


def test_no_star_is_nearly_as_bright_as_a_bullet(painted):
    star = lone_star(painted, 1).max()
    bare = painted.look()
    spawn_bullet(MIDDLE - 100, MIDDLE - 30, 0, 0)
    assert star < 0.5 * (painted.look() - bare).max()


def test_table_in_capitals_with_a_bom_and_crlf_reads_the_same(tmp_path):
    table, shouted = FOLDER / "sky/classic.toml", tmp_path / "sky.toml"
    shouted.write_text(table.read_text().upper(), "utf-8-sig", newline="\r\n")
    assert read_scenery(shouted) == read_scenery(table)


def test_the_ceiling_dims_only_what_is_brighter(nebula, studio):
    free = nebula('image = "clouds", strength = -0.5')
    studio.frame.scenery = replace(studio.frame.scenery, ceiling=0.42)
    lowered = (free - studio.look()[OPEN_SKY]).max(axis=-1)
    assert lowered[free[..., 0] > 120].mean() > 5
    assert not lowered[free[..., 0] < 60].any()


def test_the_nebula_follows_a_camera_that_a_mod_moves_after_the_stars(studio, write_mod):
    def look(after):
        mod = write_mod(f"""
import esper
from systems import Frame, the

class Nudge(esper.Processor):
    def process(self, dt):
        the(Frame).left += 40

def setup(app):
    app.add_system(Nudge, phase="frame", after="{after}")
""")
        return studio.start(ARENA, mod).look()

    assert (look("StarLines") == look("Camera")).all()
