import esper
import numpy as np
import pytest

from components import Cave, EggPod, Glow, Position, Ship, Sprite, Tile, Velocity
from resources.caves.tiles import pixels_of
from resources.palette import LIME, WHITE, YELLOW, YOURS
from systems import add_rock, despawn, spawn_bullet, spawn_pod, teleport, the
from tests.systems.helpers import ARENA, MIDDLE, doom, every, place_of
from tests.systems.studio import changed, count

MINIMAP = np.s_[130:178, 240:318]
SCORE = np.s_[160:180, 0:70]


def test_rock_is_drawn_on_exactly_the_pixels_that_collide(studio, without, write_mod, tmp_path):
    (tmp_path / "sky.toml").write_text("""
        background = "#0000ff"
        layers = [{ image = "stars", tint = "#000000" }]
        rock = { edge = "#ff0000", veins = "#ff0000", shades = ["#ff0000", "#ff0000", "#ff0000", "#ff0000"] }
    """)  # noqa: E501
    sky = write_mod("def setup(app): app.set_scenery('sky.toml')")
    hidden = "StarLines", "Lighting", "Stalks", "AimLines", "Trail", "EdgeMarker", "Minimap", "Hud"
    hidden += ("Camera",)
    studio.start(sky, without(*hidden))
    for entity in every(Sprite):
        esper.remove_component(entity, Sprite)
    for x, y in [(300, 300), (701, 403), (170, 100)]:
        studio.frame.left, studio.frame.bottom = x - 160, y - 90
        rock = pixels_of(the(Cave))[y - 90 : y + 90, x - 160 : x + 160]
        assert 0.05 < rock.mean() < 0.95
        assert ((studio.look()[..., 0] > 100) == rock).all()


def test_despawning_tiles_opens_them_in_the_picture_and_the_minimap(studio, without):
    studio.start(ARENA, without("StarLines", "Camera", "Trail"))
    studio.frame.left, studio.frame.bottom = MIDDLE - 160, MIDDLE - 90
    spot, border = (MIDDLE + 60, MIDDLE), set(every(Tile))
    bare = studio.look(20)
    add_rock(*spot, 24)
    filled = studio.look(20)
    assert studio.around(changed(bare, filled), *spot, 8).mean() > 0.9
    assert changed(bare, filled)[MINIMAP].sum() > 8

    for tile in set(every(Tile)) - border:
        despawn(tile)
    opened = studio.look(20)
    assert not studio.around(changed(bare, opened), *spot, 28).any()
    assert not changed(bare, opened)[MINIMAP].any()


def test_whatever_has_a_position_and_a_sprite_is_drawn(studio, write_mod):
    studio.start(ARENA, write_mod("def setup(app): app.add_sprite('dot', 'yyy\\nyyy\\nyyy')"))
    esper.create_entity(Position(MIDDLE - 70, MIDDLE + 30), Sprite("dot"))
    assert count(studio.around(studio.look(), MIDDLE - 70, MIDDLE + 30, 1), YELLOW) == 9


def test_ship_is_drawn_facing_each_of_its_headings(painted):
    looks = set()
    for the(Ship).heading in range(8):
        looks.add((painted.around(painted.look(), MIDDLE, MIDDLE, 3) > 180).tobytes())
    assert len(looks) == 8


def test_pod_lights_the_rock_beside_it(painted):
    add_rock(MIDDLE - 100, MIDDLE, 20)
    dark = painted.look()
    spawn_pod(MIDDLE - 68, MIDDLE)
    assert painted.around(painted.look() - dark, MIDDLE - 85, MIDDLE, 3)[..., 1].mean() > 5


def test_light_with_no_sprite_is_drawn_where_it_has_got_to(studio, without):
    studio.start(ARENA, without("StarLines"))
    lamp = esper.create_entity(Position(MIDDLE - 130, MIDDLE), Velocity(120, 0), Glow(WHITE, 12))
    studio.look(30)
    studio.frame.blend = 0.25
    lit = studio.look()
    x, _ = place_of(lamp)
    despawn(lamp)
    columns = np.nonzero(changed(lit, studio.look()))[1]
    assert columns.mean() + studio.frame.left == pytest.approx(x, abs=4)


def test_two_faint_lines_show_where_the_left_and_the_right_shot_would_go(studio, without):
    bare = studio.start(ARENA, without("AimLines")).look()
    y, x = np.nonzero(changed(bare, studio.start(ARENA).look()))
    assert abs(abs(y - 90) - (x - 160)).max() <= 2
    assert min((y > 100).sum(), (y < 80).sum()) > 10


@pytest.mark.parametrize(("x", "y", "aimed"), [(50, 50, True), (50, -50, True), (50, 0, False)])
def test_line_that_would_hit_brightens_and_brackets_its_target(painted, x, y, aimed):
    faint = painted.look()
    spawn_pod(MIDDLE + x, MIDDLE + y)
    picture = painted.look()
    assert (count(painted.around(picture, MIDDLE + x, MIDDLE + y, 12), YOURS) >= 20) == aimed
    brighter = painted.around(picture - faint, MIDDLE + x / 2, MIDDLE + y / 2, 6)[..., 1]
    assert (brighter.max() > 80) == aimed


def test_hit_flashes_the_sprite(painted):
    spot = MIDDLE - 60, MIDDLE
    spawn_pod(*spot)
    assert count(painted.around(painted.look(1), *spot, 8), WHITE) < 10
    spawn_bullet(*spot, 0, 0)
    assert count(painted.around(painted.look(1), *spot, 8), WHITE) > 50


def test_kill_pops_up_its_points_and_starts_a_timer_that_shows(painted):
    spot = MIDDLE - 60, MIDDLE
    idle = count(painted.look()[SCORE], YELLOW)
    doom(spawn_pod(*spot))
    soon = painted.look(30)
    assert count(painted.around(soon, spot[0], spot[1] + 22, 12), YELLOW) > 20
    assert count(soon[SCORE], YELLOW) > count(painted.look(30)[SCORE], YELLOW) > idle


@pytest.mark.parametrize(("x", "y"), [(-200, 0), (200, 0), (0, 200), (-150, -150)])
def test_minimap_and_edge_marker_lead_to_what_is_left(studio, without, x, y):
    studio.start(ARENA, without("Hud"))
    teleport(*every(EggPod), MIDDLE + x, MIDDLE + y)
    picture = studio.look()
    way = complex(x, y) / abs(complex(x, y))

    def centre(part, colour):
        rows, columns = np.nonzero((part == colour).all(axis=-1))
        return complex(columns.mean(), rows.mean())

    on_map = centre(picture[MINIMAP], LIME) - centre(picture[MINIMAP], WHITE)
    picture[MINIMAP] = 0
    at_edge = centre(picture, LIME) - complex(160, 90)
    for offset in (on_map, at_edge):
        assert offset / abs(offset) == pytest.approx(way, abs=0.15)
    assert abs(at_edge) > 50


def test_seed_is_always_shown(studio):
    studio.start(ARENA)
    before = studio.look()
    studio.trial.run.progress.seed = "another"
    assert changed(before, studio.look()).sum() > 50
