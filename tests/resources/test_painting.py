"""The library in scripts/art/kit/, and the command that runs it."""

import numpy as np
from click.testing import CliRunner

from resources.pictures import built_in, from_file
from scripts.art import __main__ as command
from scripts.art.kit.colors import BONE, FLESH, POD, WHITE
from scripts.art.kit.models import Paint, View, block, draw_model
from scripts.art.kit.shapes import box, circle
from scripts.art.kit.sheet import Sheet
from scripts.art.kit.textures import noise


def test_box_covers_exactly_its_pixels():
    assert np.argwhere(Sheet(9, 9).mask(box(2, 3, 2, 1))).tolist() == [[3, 2], [3, 3]]


def test_light_stays_above_and_to_the_left_however_a_part_is_turned():
    for angle, flip in ((0, False), (140, False), (0, True)):
        sheet = Sheet(31, 31)
        with sheet.at(15, 15, angle, flip=flip):
            sheet.solid(circle(0, 0, 13), BONE)
        assert sheet.rgba[9, 9, :3].sum() > sheet.rgba[21, 21, :3].sum() * 2


def test_both_sides_mirrors_about_the_current_origin():
    sheet = Sheet(21, 9)
    with sheet.at(12, 4, scale=2):
        for _ in sheet.both_sides():
            sheet.fill(circle(3, 1, 0.3), WHITE)
    assert np.argwhere(sheet.painted).tolist() == [[6, 6], [6, 18]]


def test_nearer_part_of_a_model_hides_the_other_in_either_order():
    high = block((-5, -5, 6), (5, 5, 9), Paint(POD))
    low = block((-9, -9, 0), (9, 9, 3), Paint(FLESH))
    for parts in ([high, low], [low, high]):
        sheet = Sheet(24, 24)
        draw_model(sheet, parts, View(12, 12))
        assert sheet.rgba[12, 12, :3].tolist() in POD.tolist()
        assert sheet.rgba[4, 12, :3].tolist() in FLESH.tolist()


def test_noise_has_no_seam_where_a_strip_repeats():
    values = noise(Sheet(100, 40), 12, seed=1, octaves=2)
    assert abs(values[:, 0] - values[:, -1]).max() <= abs(np.diff(values)).max()


def test_command_replaces_a_sprite_with_frames_that_the_game_reads(tmp_path, monkeypatch):
    folder = tmp_path / "sprites/scenes"
    folder.mkdir(parents=True)
    (folder / "title_mite@99.png").touch()
    monkeypatch.setattr(command, "FOLDER", tmp_path)
    assert CliRunner().invoke(command.main, ["title_mite"]).exit_code == 0
    [path] = folder.iterdir()
    painted = from_file(path, int(path.stem.partition("@")[2]))
    shipped = built_in("title_mite")
    assert [frame.image.size for frame in painted] == [frame.image.size for frame in shipped]
    assert painted[0].image != painted[1].image
    assert "no sprite" in CliRunner().invoke(command.main, ["nothing"]).output
