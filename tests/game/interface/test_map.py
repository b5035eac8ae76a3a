"""The map's screens, and routes in saves, replays and ghosts."""

import pytest
from msgspec.structs import replace

from components import Hull, Stage
from game.mods.mod import mod_at
from game.replay.playback import Playback, verify
from game.replay.rewind import Rewind
from game.replay.track import Track
from game.simulation.run import Run
from game.start import Start
from systems import the
from tests.game.interface.driver import Driver, MouseDriver, PadDriver
from tests.game.interface.tour import clear_stage
from tests.game.replay.conftest import hurry  # noqa: F401

LONG_HIVE = """
    from components import Sector
    def setup(app):
        for number in range(12):
            attic = Sector(f"attic {number}", "", lambda *_: [], boss=[None, "warden"][number % 2])
            app.add_sector(attic, after="shuttle bay")
"""


def open_map(game, **start):
    game.shell.play(Start("moss", "raid", **start))
    clear_stage(game)
    launch(game)
    return game.shell.session.run


def launch(game):
    game.until("ShopScreen")
    game.wait(0.6)
    game.choose("LAUNCH")
    assert game.at == "ChoosingChamber"


def take(game, *sides):
    """Under a mod that clears each stage."""
    for side in sides:
        launch(game)
        game.wait(0.6)
        game.do(side)
        game.until("Playing")


@pytest.mark.parametrize("device", [Driver, PadDriver, MouseDriver])
def test_each_device_picks_the_right_chamber_and_the_ship_flies_there(game, device):
    game = device(game.shell)
    run = open_map(game)
    wanted = run.hive.ahead[1].sector
    game.wait(0.6)
    game.click("RIGHT") if device is MouseDriver else game.do("right")
    game.do("left")
    assert game.at == "ChoosingChamber"
    game.until("Countdown", seconds=1)
    assert run.sector == wanted


def test_a_press_that_was_meant_for_the_shop_picks_nothing(game):
    run = open_map(game)
    game.do("left", "right")
    game.wait(0.6)
    game.do("confirm")
    game.wait(1)
    assert (game.at, run.stage_number) == ("ChoosingChamber", 0)


def test_it_names_both_chambers_their_elites_and_rewards_and_every_boss(game):
    run = open_map(game)
    words = game.words().lower()
    for chamber in run.hive.ahead:
        assert all(one in words for one in (chamber.sector.name, chamber.sector.job))
        assert chamber.reward.label in words
        assert (run.catalogue.traits[chamber.elite].brief if chamber.elite else "no elite") in words
    assert all(sector.boss in words for sector in run.route if sector.boss)


def test_before_a_boss_it_says_how_to_beat_it_and_confirm_goes_on(game):
    run = open_map(game, stage=2)
    assert run.catalogue.bugs[run.route[3].boss].counter[:20] in game.words()
    game.wait(0.6)
    game.do("confirm")
    game.until("Countdown")
    assert the(Stage).job == "boss"


def test_the_page_reads_out_any_chamber_even_of_a_mods_long_hive(open_game, write_mod):
    game = open_game([mod_at(write_mod(LONG_HIVE))])
    game.shell.play(Start("moss", "raid"))
    game.do("pause")
    game.other("MAP")
    for row in game.shell.session.run.hive.rows[1:]:
        game.do("right", "down", "down", "down")
        assert row[-1].sector.name.upper() in game.words()


def test_a_route_is_saved_replayed_rewound_and_raced(open_game, hurry):  # noqa: F811
    game = open_game([hurry])
    game.shell.play(Start("moss", "raid"))
    take(game, "right", "left")
    session = game.shell.session
    third = session.run.stage_start
    assert third.picks == "RL" == session.player.raids.saved()[0].stage.picks
    game.crash()
    replay = session.recordings.ended
    verify(replay, [hurry])

    _, mods, tick = Rewind(replay, [hurry]).plan()
    playback = Playback(replay, mods, tick)
    assert playback.run.stage_start == third
    playback.run.close()

    for picks, drawn in (("RL", True), ("LR", True), ("LL", False), ("RR", False)):
        run = Run(replace(third, picks=picks, stage_name=""), [hurry])
        track = Track(replay, [hurry], run)
        while not (track.poses or track.background.done):
            track.keep_ahead(0, run)
        assert (bool(track.poses), track.problem) == (drawn, None)
        track.close()
        run.close()


def test_a_raid_that_was_left_at_the_map_continues_there(open_game, hurry):  # noqa: F811
    game = open_game([hurry])
    game.shell.play(Start("moss", "raid"))
    take(game, "right")
    launch(game)
    game.wait(0.6)
    ahead, hull = [one.sector.name for one in game.shell.session.run.hive.ahead], the(Hull).points
    game.do("pause")
    game.leave("TITLE")
    game.shell.router.continue_raid(game.shell.player.raids.saved()[0])
    game.until("ChoosingChamber")
    assert [one.sector.name for one in game.shell.session.run.hive.ahead] == ahead
    assert the(Hull).points == hull


def test_opening_and_closing_it_quickly_does_not_flash(game, painter, film, flash_meter):
    game.shell.play(Start("moss", "raid"))
    game.do("pause")
    game.shell.painter = painter

    def mash(frame):
        if frame % 7 == 0:
            game.shell.press(control := "key:escape" if frame % 14 else "key:tab")
            game.shell.release(control)

    flash_meter(film(game.shell, 72, mash))
