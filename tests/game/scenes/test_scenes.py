import numpy as np
import pytest

from components import CANVAS_WIDTH, DT
from game.interface.scenes import ending, opening
from game.interface.scenes.canvas import SKY, SoundCues
from game.interface.scenes.title import STEP_TIME, TitleScene
from resources.font import LARGE, has_glyph
from resources.pictures import Art, built_in
from resources.scenery import last_scenery
from systems import Frame
from systems.frame.comfort import Comfort

MENU_HEIGHT = 44
PLAIN, CALM, STARK = Comfort(), Comfort(reduced_motion=True), Comfort(high_contrast=True)


@pytest.fixture
def run(start_run):
    return start_run(seed="title").run


@pytest.fixture
def scene(request):
    if request.param == "title":
        run = request.getfixturevalue("run")
        return TitleScene(run.growth, run.level.pods)
    return {"opening": opening.OpeningScene, "ending": ending.EndingScene}[request.param]()


def scenes(*names):
    return pytest.mark.parametrize("scene", names, indirect=True)


def new_frame(comfort=PLAIN, painter=None):
    frame = Frame(Art(), last_scenery(SKY))
    frame.comfort, frame.painter = comfort, painter
    return frame


@pytest.fixture
def look(painter):
    def picture(scene, time, comfort=PLAIN):
        frame = new_frame(comfort, painter)
        scene.draw(frame, time)
        frame.finish()
        return painter.snapshot(1)

    return picture


def brightness(image):
    """From 0 to 255, indexed [y, x] from the bottom left."""
    return np.array(image.convert("L"), int)[::-1]


@pytest.mark.parametrize(
    ("scene", "start", "end"),
    [("title", 0, 6.5), ("opening", 1.5, 9.5), ("ending", 0.5, 9), ("ending", 12, 14.5)],
    indirect=["scene"],
)
def test_scene_does_not_flash(scene, start, end, look, flash_meter):
    flash_meter(look(scene, time) for time in np.arange(start, end, DT))


@pytest.mark.parametrize(
    ("scene", "times"),
    [("title", (1, 6)), ("opening", (1, 4, 7)), ("ending", (1, 5, 9, 13, 22))],
    indirect=["scene"],
)
def test_scene_moves_but_holds_still_under_reduced_motion(scene, times, look):
    for time in times:
        assert look(scene, time) != look(scene, time + 0.7)
        assert look(scene, time, CALM) == look(scene, time + 0.7, CALM)


@pytest.mark.parametrize(
    ("scene", "time"),
    [("title", 6), ("opening", 1.4), ("opening", 9), ("ending", 3), ("ending", 18)],
    indirect=["scene"],
)
def test_high_contrast_darkens_the_background_and_edges_subjects_in_white(scene, time, look):
    plain, stark = (brightness(look(scene, time, comfort))[44:170] for comfort in (PLAIN, STARK))
    assert np.median(stark) < np.median(plain) * 0.7
    assert ((stark > 235) & (plain < 128)).sum() > 200


@scenes("title", "opening", "ending")
def test_every_moment_draws_only_sprites_that_exist(scene):
    class StrictArt(Art):
        def __missing__(self, name):
            assert built_in(name)[0].image != built_in("unknown")[0].image, name
            return built_in(name)

    frame = Frame(StrictArt(), last_scenery(SKY))
    for time in [*np.arange(0, 30, 0.05), 86_400]:
        scene.draw(frame, time)
        frame.finish()


@scenes("title")
def test_title_shows_each_real_step_and_ends_on_the_cave_that_is_flown(scene, run):
    class Recorder:
        def backdrop(self, frame, rock, tile):
            shown.append(rock)

    shown = []
    frame = new_frame(painter=Recorder())
    for step in range(len(run.growth)):
        scene.draw(frame, (step + 0.5) * STEP_TIME)
    scene.draw(frame, 1000)
    assert len(run.growth) > 3
    assert np.array_equal(shown, [*run.growth, run.growth[-1]])


@scenes("title")
def test_title_keeps_the_menus_band_dark(scene, look):
    for time in np.arange(0, 9, 0.45):
        band = brightness(look(scene, time))[:MENU_HEIGHT]
        assert np.percentile(band, 99) < 70
        assert band.max() < 110


@scenes("title")
def test_scene_gives_a_run_its_own_sky_back(scene, run, painter):
    own, run.frame.painter = run.frame.scenery, painter
    scene.draw(run.frame, 1)
    assert run.frame.scenery is own


@pytest.mark.parametrize(
    ("lines", "length"),
    [(opening.WORDS, opening.OpeningScene.LENGTH), (ending.WORDS, ending.EndingScene.LENGTH)],
    ids=["opening", "ending"],
)
def test_words_fit_on_one_line_and_stay_long_enough_to_read(lines, length):
    ends = [start for start, _ in lines[1:]] + [length]
    for (start, words), end in zip(lines, ends, strict=True):
        assert LARGE.width(words) < CANVAS_WIDTH - 16
        assert all(map(has_glyph, words))
        assert len(words) / (end - start) < 15, "letters a second"


def test_sound_plays_once_and_not_when_it_is_skipped():
    soundtrack, frame = SoundCues((1, "shot"), (2, "warp"), (5, "hurt")), new_frame()
    for time in (0, 0.9, 1.0, 1.1, 4.9, 5.1, 5.2):
        soundtrack.play(frame, time)
    assert [name for name, *_ in frame.sounds] == ["shot", "hurt"]
