"""`app.store`: who saves it, and that nothing is paid twice or lost."""

import shutil
from contextlib import closing

import pytest
from click.testing import CliRunner

from components import Input
from game.cli import warpbrood
from game.mods.mod import mod_at
from game.replay.files import decode, encode
from game.replay.format import ReplayError
from game.replay.playback import verify
from game.simulation.reloading import reload_mod
from game.start import Start
from game.storage import store_file
from game.storage.stores import Change, Stores

WAGES = """
    from components import *
    from systems import add_score, the

    def setup(app):
        app.store.setdefault("coins", 10)
        app.tune(hull=99, cave_width=48, cave_height=48, pods=4)
        app.tune(ship_speed=20 + app.store["coins"] % 7)

        def earn():
            app.store["coins"] += the(Progress).outcome == "running"
            MORE

        app.add_system(earn)
"""
SECRET = "hunter2 pässword"


@pytest.fixture
def wages(write_mod):
    """A mod that begins with 10 coins, and pays one a tick."""
    return lambda more="pass": mod_at(write_mod(WAGES.replace("MORE", more), "wages"))


def fly(game, ticks):
    for _ in range(ticks):
        game.shell.session.driver.tick()
        game.shell.session.write_stores()


def coins(game):
    return game.shell.player.stores.read("wages").get("coins")


def ticks(game):
    return game.shell.session.run.progress.ticks


def change(old, new):
    """As the mod's screen would, or another game."""
    with closing(Stores(print, on_disk=True)) as stores:
        stores.change("wages", Change(old, new))


def test_a_run_that_is_left_keeps_its_coins_and_a_retry_starts_from_them(open_game, wages):
    game = open_game([wages()])
    game.shell.play(Start("test"))
    fly(game, 70)
    assert coins(game) == 10 + 60
    first = game.shell.session.recordings.recorder.replay()
    game.shell.retry()
    assert game.shell.session.run.start.stores == {"wages": {"coins": 80}}
    fly(game, 5)
    second = decode(encode(game.shell.session.recordings.recorder.replay()))
    game.shell.close()
    assert store_file.read("wages") == {"coins": 85} and not second.practice
    verify(first, [wages()])
    verify(second, [wages()])


def test_nothing_but_a_persons_flight_writes(open_game, wages, home):
    mod = wages()
    game = open_game([mod], pilot="expert")
    game.shell.screen.age = 100
    game.wait(1.2)
    assert game.shell.screen.demo
    game.shell.play(Start("test"))
    fly(game, 70)
    game.shell.router.watch(game.shell.session.recordings.recorder.replay())
    game.wait(1.2)
    game.shell.close()
    game = open_game([mod])
    game.shell.ready(Start("test"))
    game.wait(0.2)
    game.shell.play(Start("test"), [(5, 1)])
    fly(game, 70)
    game.shell.close()
    assert CliRunner().invoke(warpbrood, f"sim --mod {mod.file} --ticks 70").exit_code == 0
    assert not (home / "stores").exists()


def test_a_rewind_takes_back_what_it_undoes(open_game, wages):
    game = open_game([wages("the(Hull).points *= the(Progress).ticks < 200")])
    game.shell.play(Start("test"))
    game.crash()
    assert coins(game) == 10 + 200
    game.choose("REWIND")
    game.until("Playing")
    fly(game, 30)
    game.do("pause")
    game.wait(1.2)
    assert coins(game) == 10 + ticks(game) < 100


def leave_and_continue(game, meanwhile):
    game.shell.title()
    coins(game)
    meanwhile()
    game.shell.router.continue_raid(game.shell.player.raids.saved()[0])
    game.until("Countdown")


def test_a_continued_raid_takes_the_saved_store_and_its_replay_verifies(open_game, wages):
    mod = wages("add_score(app.store['coins']); the(Hull).points *= the(Progress).ticks < 40")
    game = open_game([mod])
    game.shell.play(Start("test", "raid"))
    fly(game, 5)
    leave_and_continue(game, lambda: None)
    fly(game, 5)
    leave_and_continue(game, lambda: change({"coins": 20}, {"coins": 2, "name": SECRET}))
    fly(game, 5)
    leave_and_continue(game, lambda: None)
    game.crash()
    assert coins(game) == 2 + 30
    file = encode(game.shell.session.recordings.ended)
    assert b"hunter2" not in file and list(decode(file).new_stores) == [10]
    game.choose("REWIND")
    game.until("Playing")
    fly(game, 3)
    rewound, flown = decode(encode(game.shell.session.recordings.recorder.replay())), ticks(game)
    game.shell.close()
    assert store_file.read("wages") == {"coins": 2 + flown - 10, "name": SECRET}
    verify(decode(file), [mod])
    verify(rewound, [mod])
    with pytest.raises(ReplayError, match="new_stores are damaged"):
        verify(decode(file.replace(b'"10":{"stores"', b'"10":{"other"')), [mod])


def test_a_raid_that_is_continued_after_a_reset_starts_from_the_defaults(open_game, wages):
    game = open_game([wages()])
    game.shell.play(Start("test", "raid"))
    fly(game, 20)
    leave_and_continue(game, lambda: game.shell.player.stores.reset("wages"))
    fly(game, 5)
    game.shell.close()
    assert store_file.read("wages") == {"coins": 10 + 5}


def test_a_raid_that_goes_on_from_the_start_of_its_stage_keeps_the_store(open_game, wages, home):
    change({}, {"coins": 3, "name": SECRET})
    game = open_game([wages()])
    game.shell.play(Start("test", "raid"))
    fly(game, 20)
    leave_and_continue(game, lambda: shutil.rmtree(home / "mod-texts"))
    fly(game, 5)
    game.shell.close()
    assert store_file.read("wages") == {"coins": 3 + 20 + 5, "name": SECRET}


def test_a_save_that_fails_under_watch_leaves_the_store_alone(open_game, wages):
    mod = wages()
    game = open_game([mod])
    game.shell.play(Start("test"))
    fly(game, 5)
    mod.file.write_text("def setup(app): app.store.clear(); 1 / 0")
    assert not reload_mod(game.shell.session.run, mod_at(mod.file))
    fly(game, 5)
    game.shell.title()
    assert coins(game) == 10 + 10


def test_a_rewind_keeps_private_text_in_a_folder_that_cannot_take_it(open_game, wages, home):
    change({}, {"name": SECRET})
    (home / "mod-texts").touch()
    game = open_game([wages("the(Hull).points *= the(Progress).ticks < 9")])
    game.shell.play(Start("test"))
    game.crash()
    game.choose("REWIND")
    game.until("Playing")
    assert game.shell.session.run.loaded.member("wages").store["name"] == SECRET


def test_a_fast_display_does_not_write_more_often(open_game, wages):
    game = open_game([wages()])
    game.shell.play(Start("test"))
    for _ in range(70):
        fly(game, 1)
        game.shell.session.write_stores()
    assert coins(game) == 10 + 60


@pytest.mark.parametrize(
    ("mistake", "cause"),
    [
        ("app.store['x'] = {1}", "no set"),
        ("app.store['x'] = {1: 2}", "use str(1)"),
        ("app.store.setdefault('x', []).append(object())", "no object"),
        ("app.store['x'] = ['long' * 99] * 99", "16,000 bytes"),
        ("1 / 0", "ZeroDivisionError"),
    ],
)
def test_a_mod_that_fails_keeps_its_last_good_store(open_game, wages, mistake, cause):
    game = open_game([wages(f"if the(Progress).ticks == 70: {mistake}")])
    game.shell.play(Start("test"))
    fly(game, 125)
    [failure] = game.shell.session.run.failures
    assert cause in failure.cause and failure.line == 12
    game.shell.close()
    assert store_file.read("wages") == {"coins": 70}


def test_the_store_goes_from_stage_to_stage_and_its_text_stays_out_of_the_replay(
    open_game, wages, home
):
    mod = wages("if the(Progress).ticks == 2: the(Stage).cleared_ticks = 0")
    private = {"name": SECRET, SECRET: [SECRET, "1234"], "coins_2": "lance"}
    change({}, {"coins": 3, **private})
    game = open_game([mod], pilot="expert")
    game.shell.play(Start("test", "raid", edition=1))
    while game.shell.session.run.stage_start.stage == 0:
        fly(game, 1)
    began = ticks(game)
    fly(game, 5)
    file = encode(game.shell.session.recordings.recorder.replay())
    assert b"hunter2" not in file and b'"1234"' not in file and b'"coins_2":"lance"' in file
    assert decode(file).starts[1].stores == {"wages": {"coins": 3 + began, **private}}
    verify(decode(file), [mod])
    shutil.rmtree(home / "mod-texts")
    verify(decode(file), [mod])
    with pytest.raises(ReplayError, match=r"first differs.*store is private"):
        verify(decode(file.replace(b'"coins":3,', b'"coins":4,')), [mod])


def test_a_store_outlasts_its_mod_being_off_until_it_is_reset(open_game, home):
    with closing(Stores(print, on_disk=True)) as stores:
        stores.change("outfitter", Change({}, {"coins": 9}))
        stores.change("echo", Change({}, {"coins": 9}))
    game = open_game()
    assert "starts afresh" in CliRunner().invoke(warpbrood, "mods reset Echo").stdout
    game.choose("MODS", "RESET ITS PROGRESS", "RESET")
    assert "RESET ITS PROGRESS" not in game.labels
    kept = sorted(path.name for path in (home / "stores").glob("*.json"))
    assert kept == ["echo.reset-1.json", "outfitter.reset-1.json"]


def test_an_upgrade_that_the_store_no_longer_gives_is_left_behind(start_run, write_mod):
    path = write_mod(
        """
        from components import *
        from systems import gain, the

        def setup(app):
            def leave(turn):
                gain("relic")
                app.store["sold"] = True
                the(Stage).cleared_ticks = 0

            if not app.store.get("sold"):
                app.add_upgrade(Upgrade("relic", "", "pod"))
                app.tune(hull=99)
                app.on(Turned, leave)
        """,
        "pawn",
    )
    trial = start_run(path, mode="raid", edition=1)
    trial.step(turn=1)
    while trial.run.stage_start.stage == 0:
        trial.run.step(Input(choice=0 if trial.run.stop else None))
    assert "relic" not in trial.run.stage_start.ships[0].upgrades
