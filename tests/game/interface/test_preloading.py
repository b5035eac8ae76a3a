from game.interface.preloading import Preloading
from game.levels.packs import own_folder
from game.start import Start
from resources import pictures


def test_it_works_in_menus_and_not_in_flight_and_passes_over_a_bad_level(game):
    own_folder().mkdir(parents=True)
    (own_folder() / "bad.toml").write_text("map = 3")
    preloading = Preloading(game.shell.ui)
    steps = preloading.steps
    preloading.steps = counted = iter([None])
    game.shell.play(Start("preloading"))
    game.wait(0.5)
    preloading.work()
    assert counted.__length_hint__() == 1
    game.shell.title()
    game.wait(0.5)
    preloading.work()
    assert counted.__length_hint__() == 0
    assert len(list(steps)) > 500


def test_only_the_oldest_large_sprites_are_forgotten(monkeypatch):
    monkeypatch.setattr(pictures, "_read", {})
    monkeypatch.setattr(pictures, "_large", {})
    names = "crate", "map_hive", "echo_wing", "wyrm_skull"
    before = list(map(pictures.built_in, names))
    pictures.forget_large_sprites()
    kept = [pictures.built_in(name) is frames for name, frames in zip(names, before, strict=True)]
    assert kept == [True, False, True, True]
