from contextlib import closing
from itertools import cycle
from random import Random

import numpy as np
import pytest
from msgspec.structs import replace

from components import Cave
from game.editor import grid
from game.editor.document import new_level
from game.editor.grid import Area
from game.input.pad import Pad
from game.interface.editor.controls import SELECTED
from game.interface.editor.viewport import MAP
from game.levels.codes import design_in
from game.levels.file import read_draft
from game.levels.legend import LEGEND
from game.levels.packs import own_pack
from game.modes.trial import trial_start
from game.simulation.run import Run
from resources.caves.tiles import cells_of
from systems import the
from tests.game.interface.driver import MouseDriver, PadDriver
from tests.game.interface.editing import Buttons, Mouse, build_a_level
from tests.game.interface.gallery import LONG_NOTICE
from tests.game.interface.legibility import Proofreader

LARGE = replace(new_level(), rows=grid.resized(new_level().rows, Area(0, 0, 128, 128), (1, 1)))


def with_parts(*parts):
    design = new_level()
    for picture, corner in parts:
        design = replace(design, rows=grid.pasted(design.rows, tuple(picture.split()), corner))
    return design


@pytest.fixture
def keys(game):
    return Buttons(game, "key")


@pytest.fixture
def mouse(game):
    return Mouse(MouseDriver(game.shell))


def test_the_keyboard_alone_builds_a_level_clears_it_and_copies_its_code(keys, game):
    copied = []
    game.shell.ui.copy = copied.append
    keys.open()
    build_a_level(keys)
    keys.command("code")
    assert not copied
    keys.command("fly")
    game.wait(0.2)
    game.do("left")
    game.until("Editor")
    keys.command("code")
    [path] = own_pack().files()
    assert design_in(*copied) == read_draft(path) and len(read_draft(path).line) == 1
    assert not game.shell.player.database.read("SELECT * FROM runs")


def test_a_level_that_is_only_looked_at_leaves_no_file(keys, game):
    keys.open()
    keys.command("right", "zoom in", "back")
    game.choose("LEAVE")
    assert game.at != "LevelMenu" and not own_pack().files()


def test_quitting_at_once_after_an_edit_saves_it_with_no_broken_line(keys, game):
    editor = keys.open(replace(new_level(), line=((130, 1),)))
    keys.go((23, 11))
    assert editor.document.design.line
    game.shell.press("key:space")
    game.shell.release("key:space")
    game.shell.session.closing.close()
    saved = read_draft(editor.document.file.path)
    assert saved.rows[11][23] == "#" and not saved.line


def test_one_key_flies_and_comes_back_with_the_path_and_a_crash_retries(keys, game):
    editor = keys.open()
    keys.command("fly")
    game.do("right")
    game.wait(3)
    assert "AGAIN" in game.words()
    game.do("left")
    game.wait(0.5)
    game.do("left")
    game.wait(0.2)
    keys.command("fly")
    trace = editor.document.line.trace
    assert game.at == "Editor" and len(trace.paths[0]) == 3 and len(trace.shots) == 1


def test_flying_an_unfinished_level_goes_to_what_is_wrong(keys, game):
    editor = keys.open(with_parts(("p", (5, 6))))
    keys.command("fly")
    assert game.at == "Editor" and editor.tools.cursor == (5, 6)
    assert "portal 1 has 1 (row 7, column 6)" in game.words()


@pytest.mark.parametrize("driver", [PadDriver, MouseDriver])
def test_a_pad_or_a_mouse_alone_sets_the_name_hint_sky_and_size(game, driver):
    game = driver(game.shell)
    hands = Mouse(game) if driver is MouseDriver else Buttons(game, "pad")
    document = hands.open().document
    hands.command("back")
    game.choose("NAME", "H", "I", "DONE", "HINT", "?", "DONE", "SKY", "FACING")
    game.choose("WIDTH", "9", "DONE", "WIDTH", "1", "2", "8", "DONE")
    design = read_draft(document.file.path)
    assert (design.name, design.hint, design.sky, design.facing) == ("HI", "?", "dusk", 7)
    assert design.rows == tuple(row.ljust(128, "#") for row in new_level().rows)
    document.tools.undo()
    assert document.design.rows == new_level().rows


def test_the_palette_offers_every_letter_of_the_legend(keys, game):
    tools, reached = keys.open().tools, set()
    keys.command("pieces")
    for item in game.shell.screen.menu.items:
        item.choose()
        for _ in range(8):
            reached.add(tools.letter)
            tools.vary()
    assert reached == set(LEGEND)


def test_holding_a_button_and_a_direction_draws_and_scrolls(keys, game):
    editor = keys.open(LARGE)
    keys.command(*["zoom in"] * 5)
    left = editor.view.origin[0]
    game.shell.press("pad:x")
    game.shell.press("pad:stickright")
    game.wait(3)
    game.shell.release("pad:x")
    assert editor.document.design.rows[64].endswith("." * 64)
    assert editor.view.origin[0] > left and MAP.holds(*editor.view.middle_of((127, 64)))


def test_the_wheel_zooms_about_the_mouse_and_the_map_and_its_bars_can_be_dragged(mouse):
    view = mouse.open(LARGE).view
    mouse.game.tap(*["mouse:up"] * 2)
    mouse.point(100, 60)
    cell = view.cell_at(100, 60)
    mouse.game.tap(*["mouse:up"] * 3)
    assert view.tile == 8 and abs(complex(*view.cell_at(100, 60)) - complex(*cell)) < 1.5
    cell = view.cell_at(100, 60)
    mouse.button("middle", True)
    mouse.point(180, 100)
    mouse.button("middle", False)
    assert view.cell_at(180, 100) == cell
    mouse.point(MAP.x + 2, MAP.y + 1)
    mouse.game.tap("mouse:left")
    assert view.cell_at(MAP.x, 60)[0] <= 0 and not mouse.editor.document.history.past


def test_what_is_shown_after_edits_is_what_is_flown(keys, game):
    parts = ("%%% %%.", (12, 8)), ("dd dd", (20, 3)), ("g", (16, 6)), ("--- >>> 666", (22, 12))
    design, shell = with_parts(*parts, ("p...p", (10, 17)), ("o", (20, 19))), game.shell
    shell.options.reduced_motion = True
    editor = keys.open(with_parts(("%% !! qq mo", (12, 9))))
    editor.document.history.push(design)
    game.frame()
    shown = the(Cave).pixels, sorted((f.sprite, f.x, f.y) for f in shell.ui.frame.figures.values())
    with closing(Run(trial_start(design))) as run:
        run.draw(0.0)
        figures = sorted((one.sprite, one.x, one.y) for one in run.frame.figures.values())
        assert shown == (the(Cave).pixels, figures) and len(figures) == 4


def test_at_full_zoom_the_rock_is_painted_as_in_flight(keys, game, painter):
    shell, corner = game.shell, np.s_[18:48, 30:100]
    shell.options.reduced_motion, shell.painter = True, painter
    editor = keys.open(replace(new_level(), sky="glacier"))
    keys.command("zoom in")
    editor.preview.draw(editor.document.design, editor.view, False, 0.0).finish()
    shown, (left, bottom) = np.asarray(painter.snapshot(1)), editor.view.origin
    keys.command("fly")
    frame = shell.session.run.frame
    frame.left, frame.bottom = left, bottom
    painter.backdrop(frame, cells_of(the(Cave)))
    frame.finish()
    assert np.array_equal(shown[corner], np.asarray(painter.snapshot(1))[corner])


@pytest.mark.parametrize("letter", "o%dp-m")
def test_a_fill_far_past_the_limits_is_sketched_and_named(keys, game, letter):
    editor = keys.open(LARGE)
    keys.command(*["zoom in"] * 5)
    rows = grid.swapped(LARGE.rows, "#", letter)
    editor.document.change(rows=tuple(row.replace("--", "-/") for row in rows))
    game.frame()
    assert editor.document.problem.cell and letter in editor.preview.sketched
    assert len(editor.preview.spawned) < 10


@pytest.mark.parametrize("large", [False, True])
def test_every_state_is_legible_on_every_device(keys, game, monkeypatch, large):
    reader, faults, shell = Proofreader(monkeypatch), set(), game.shell
    shell.options.large_text, shell.ui.pad = large, Pad(1, "playstation")
    tools = keys.open(with_parts(("d", (9, 9)))).tools

    def states():
        for letter in "#@p;1i":
            yield tools.choose(letter)
        keys.use("select")
        yield keys.command("draw", "right")
        yield keys.command("draw")
        yield keys.command("copy")
        keys.command("back", "back", "pieces")
        for label in game.labels:
            yield game.go_to(label)
        game.do("back", "back")
        for label in game.labels:
            yield game.go_to(label)
        for label, count in (("SKY", 13), ("FACING", 8), ("KEEP", 5)):
            for _ in range(count):
                yield game.choose(label)

    for _ in states():
        shell.screen.age += 1
        shell.ui.fade.finish()
        devices = ("pad", "mouse", "key") if game.at == "Editor" else ("key",)
        for shell.ui.device in devices:
            shell.reporter.notices = {LONG_NOTICE: 1.0} if shell.ui.device == "mouse" else {}
            faults |= set(reader.faults(game))
    assert not faults, "\n".join(sorted(faults))


@pytest.mark.parametrize("presses", ["z y", "f f"])
def test_quick_presses_do_not_flash(keys, game, painter, film, flash_meter, presses):
    keys.open()
    keys.command("fill", "draw", "undo")
    game.shell.painter, presses = painter, cycle(presses.split())

    def mash(frame):
        if frame % 7 == 0:
            game.shell.press(control := f"key:{next(presses)}")
            game.shell.release(control)

    flash_meter(film(game.shell, 64, mash))


def test_random_input_raises_nothing_and_the_file_is_always_the_level(keys, game):
    rng, shell, down = Random(3), game.shell, set()
    document = keys.open().document
    controls = [each for group in SELECTED.values() for each in group]
    controls += ["mouse:left", "key:space"] * 12
    for _ in range(300):
        if game.at != "Editor" and rng.random() < 0.5:
            game.tap("key:escape")
        control = rng.choice(sorted(down) if down and rng.random() < 0.45 else controls)
        (shell.release if control in down else shell.press)(control)
        down ^= {control}
        if rng.random() < 0.3:
            shell.point(rng.uniform(-9, 330), rng.uniform(-9, 190))
        game.frame(0.05)
    shell.session.closing.close()
    assert len(document.history.past) > 4 and read_draft(document.file.path) == document.design
