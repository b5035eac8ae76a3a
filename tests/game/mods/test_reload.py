"""`play --watch`: a saved mod takes over the run, and a bad save changes nothing."""

import gc
import shutil
import sys
import time
from pathlib import Path

import esper
import pytest
from PIL import Image

from components import Input, Score, Ship, StarField, Tuning, Turned
from components.events import Listeners
from game.interface.hot_reload import Watcher
from game.start import Start
from resources import FOLDER
from resources.pictures import reread_sprites
from resources.scenery import scenery_for
from systems import the

FUEL = """
    from dataclasses import dataclass

    @dataclass(slots=True)
    class Fuel:
        litres: int

    class Fill(esper.Processor):
        def process(self, dt):
            the(Fuel).litres += 1
            the(Score).points = the(Fuel).litres

    def setup(app):
        app.on(RunStarted, lambda event: esper.create_entity(Fuel(0)))
        app.on(Turned, print)
        app.add_system(Fill)
"""


@pytest.fixture
def desk(watching, mod):
    desk = watching(mod(FUEL))
    assert desk.frames(5) == 5
    return desk


def test_a_save_changes_the_code_and_keeps_the_run_and_its_components(desk):
    desk.save(FUEL.replace("+= 1", "+= 9"))
    assert desk.frames(2) == 23
    assert desk.shell.session.run.progress.ticks == 7
    assert desk.notices == "Reloaded trial."


def test_a_new_field_takes_its_default(desk):
    desk.save(FUEL.replace(": int", ": int; rate: int = 4").replace("+= 1", "+= the(Fuel).rate"))
    assert desk.frames(1) == 9


@pytest.mark.parametrize(
    ("source", "reason"),
    [
        (FUEL.replace(": int", ": int; grade: int").replace("Fuel(0", "Fuel(0, 1"), "Fuel.grade"),
        (FUEL.replace("Fuel", "Petrol"), "Fuel is gone"),
        (FUEL.replace("Fuel(0)", "Fuel(0), Glow((1, 1, 1), 1)"), "when a run starts"),
        (FUEL + "        esper.create_entity(Glow((1, 1, 1), 1))", "makes in setup"),
    ],
)
def test_what_cannot_be_carried_over_restarts_the_run_and_says_why(desk, source, reason):
    desk.save(source)
    assert desk.frames(2) == 2
    assert "Restarted the run" in desk.notices and reason in desk.notices


@pytest.mark.parametrize(
    ("old", "new", "lost"),
    [
        ("+= 1", "+=", 0),
        ("app.add_system(Fill)", "1 / 0", 0),
        ("(Fill)", "(Fill, after='Nothing')", 0),
        ("+= 1", "+= typo", 1),
        ("(Fill)", "(Fill, phase='frame'); Fill.process = None", 1),
    ],
)
def test_a_bad_save_leaves_the_last_good_version_running_even_after_a_retry(desk, old, new, lost):
    desk.save(FUEL.replace(old, new))
    assert desk.frames(5) == 10 - lost
    assert "Mod trial failed at trial.py:" in desk.notices and "Reloaded" not in desk.notices
    desk.shell.play(Start("test"))
    assert desk.frames(3) == 3
    desk.save(FUEL.replace("+= 1", "+= 2"))
    assert desk.frames(1) == 5
    assert desk.notices == "Reloaded trial."


def test_two_bad_saves_in_a_pause_still_lead_back_to_the_good_version(desk):
    for typo in ("+= one", "+= other"):
        desk.save(FUEL.replace("+= 1", typo))
    assert desk.frames(5) == 9


def test_mending_a_mod_that_never_loaded_restarts_the_run_with_it(watching, mod):
    desk = watching(mod("def setup("))
    assert desk.frames(2) == 0
    desk.save(FUEL)
    assert desk.frames(2) == 2
    assert "was not running" in desk.notices


def test_nested_shared_and_plain_objects_are_carried_over(watching, mod):
    source = """
        from enum import Enum
        from typing import NamedTuple
        Mood = Enum("Mood", "CALM CROSS")

        class Point(NamedTuple):
            x: int
            mood: Mood

        class Nest:
            def __init__(self):
                self.parts = {"me": self, "points": [Point(1, Mood.CROSS)]}

        def setup(app):
            app.on(RunStarted, lambda event: esper.create_entity(Nest()))
    """
    desk = watching(mod(source))
    desk.save(source)
    module = sys.modules["warpbrood_mods.trial"]
    nest = the(module.Nest)
    assert desk.notices == "Reloaded trial."
    assert nest.parts == {"me": nest, "points": [(1, module.Mood.CROSS)]}
    assert type(nest.parts["points"][0]) is module.Point


@pytest.mark.parametrize(
    ("edit", "said"), [("= 2", "Reloaded"), ("= self.size = 1", "Tank.__init__ has changed")]
)
def test_a_plain_class_is_carried_over_unless_its_constructor_has_new_code(
    watching, mod, edit, said
):
    source = """
        class Tank:
            __slots__ = "litres", "size"
            def __init__(self):
                self.litres = 1

        def setup(app):
            app.on(RunStarted, lambda event: esper.create_entity(Tank()))
    """
    desk = watching(mod(source))
    desk.save(source.replace("= 1", edit))
    assert said in desk.notices
    assert the(sys.modules["warpbrood_mods.trial"].Tank).litres == 1


def test_an_entity_made_in_setup_is_not_doubled_and_keeps_its_state(watching, mod):
    source = """
        class Tally:
            count = 0

        class Count(esper.Processor):
            def __init__(self):
                self.entity = esper.create_entity(Tally())

            def process(self, dt):
                esper.component_for_entity(self.entity, Tally).count += 1
                the(Score).points = sum(one.count + 100 for _, one in esper.get_component(Tally))

        def setup(app):
            app.add_system(Count)
    """
    desk = watching(mod(source))
    desk.frames(3)
    desk.save(source.replace("+= 1", "+= 10"))
    assert desk.frames(1) == 113


def test_a_mod_that_needs_the_saved_one_follows_it(watching, mod):
    gauge = """
        from warpbrood_mods.trial import Fill, Fuel
        NEEDS = ["trial"]

        class Gauge(esper.Processor):
            def process(self, dt):
                the(Score).points = -the(Fuel).litres

        def setup(app):
            app.add_system(Gauge, after=Fill)
    """
    desk = watching(mod(gauge, "gauge"), mod(FUEL))
    assert desk.frames(2) == -2
    desk.save(FUEL.replace("+= 1", "+= 10"))
    assert desk.frames(1) == -12


def test_numbers_sprites_stars_and_the_table_follow_a_save(watching, mod, tmp_path):
    source = """
        def setup(app):
            app.tune(bullet_speed=100)
            app.set_star_direction(0, 1)
            app.add_sprite("gem", "art/gem.txt")
            app.table.setdefault("gems", 0)
    """
    (tmp_path / "art").mkdir()
    (gem := tmp_path / "art/gem.txt").write_text("rr")
    desk = watching(mod(source))
    desk.shell.session.run.loaded.member("trial").table["gems"] = 3
    desk.save(source.replace("100", "200").replace("0, 1", "1, 0"))
    gem.write_text("rrrr")
    desk.watcher.apply({gem})
    assert (the(Tuning).bullet_speed, the(StarField).x) == (200, 1)
    assert desk.shell.session.run.frame.art["gem"][0].image.width == 6
    assert desk.shell.session.run.loaded.member("trial").table == {"gems": 3}


def test_200_reloads_leave_no_duplicate_and_no_garbage(desk):
    def reload(numbers):
        for number in numbers:
            desk.save(FUEL + f"    # {number}")
            desk.shell.session.run.step(Input())
            desk.watcher.poll()
            assert desk.notices == "Reloaded trial."
        return len(gc.get_objects()), sys.getallocatedblocks()

    def wiring():
        slots = [slot.system.__name__ for slot in desk.shell.session.run.loaded.slots]
        return slots, len(the(Listeners).by_type[Turned]), len(list(esper.get_entities()))

    the(Ship).speed = 0
    before = wiring()
    objects, blocks = reload(range(40))
    objects_after, blocks_after = reload(range(40, 200))
    assert wiring() == before
    assert the(Score).points == 205
    assert objects_after - objects < 160
    assert blocks_after - blocks < 160 * 10


def test_the_watcher_sees_a_file_renamed_into_a_package(watching, mod, tmp_path):
    mod(FUEL, "pack/deep/fuel")
    desk = watching(mod("from .deep.fuel import setup", "pack/__init__"), live=True)
    desk.frames(1)
    for _ in range(200):
        # The watch may not be up yet, so the editor saves until it is noticed.
        mod(FUEL.replace("+= 1", "+= 100"), "draft").replace(tmp_path / "pack/deep/fuel.py")
        time.sleep(0.1)
        desk.watcher.poll()
        if desk.notices:
            break
    assert desk.frames(1) == 101


def test_the_shader_the_table_and_the_images_reload_and_a_bad_one_changes_nothing(
    painted_shell, film, tmp_path, monkeypatch
):
    folder = shutil.copytree(FOLDER, tmp_path / "art", ignore=shutil.ignore_patterns("*.py*"))
    shell, watcher = painted_shell, Watcher(painted_shell)

    def after(name, edit):
        path = folder / name
        edit(path)
        watcher.apply({path})
        said = " ".join(shell.reporter.notices)
        shell.reporter.forget()
        shell.play(Start("test"))
        return film(shell, 1)[0].tobytes(), said

    def swap(old, new):
        return lambda path: path.write_text(path.read_text().replace(old, new))

    with monkeypatch.context() as patch:
        patch.setattr(Watcher, "_watch_new_folders", lambda self: None)
        for name, module in list(sys.modules.items()):
            if getattr(module, "__dict__", {}).get("FOLDER") is FOLDER and name != __name__:
                patch.setattr(module, "FOLDER", folder)
        shell.play(Start("test"))
        table = f"sky/{scenery_for('test').name}"
        pictures = [after(table, Path.touch)[0]]
        for name, edit in (
            (table, swap('background = "#0', 'background = "#7')),
            ("sky/clouds.png", Image.new("L", (8, 8), 200).save),
            ("shaders/nebula.frag", swap("= base", "= base.gbr")),
            ("sprites/ship.txt", swap("w", "r")),
        ):
            picture, said = after(name, edit)
            assert picture not in pictures and said.startswith("Reloaded"), name
            pictures.append(picture)
        for name in (
            table,
            "sky/clouds.png",
            "shaders/nebula.frag",
            "sprites/ship.txt",
        ):
            kept = (folder / name).read_bytes()
            picture, said = after(name, lambda path: path.write_text("half saved ["))
            assert picture == pictures[-1] and said.startswith("Not reloaded"), name
            (folder / name).write_bytes(kept)
    reread_sprites()
    shell.painter.reload()
