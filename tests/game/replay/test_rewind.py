"""One key after a crash goes back three seconds, as practice."""

from pathlib import Path

import esper

from game.mods.mod import mod_at
from game.replay.files import read
from game.replay.library import BESTS, RECENT, listed
from game.replay.playback import Playback, verify
from game.simulation.world_checksum import world_checksum
from game.start import Start
from game.storage.scores import Board
from tests.game.replay.test_recording import choose_an_upgrade
from tests.game.replay.test_verify import FAILS


def checksum_at(replay, tick, mods=()):
    """By playing from the very beginning."""
    playback = Playback(replay, mods)
    while playback.tick < tick:
        playback.step()
    found = world_checksum()
    playback.close()
    return found


def rewind(game):
    game.until("Result")
    crashed = game.shell.session.recordings.ended
    game.tap("key:x")
    game.until("Countdown")
    return crashed


def test_it_lands_on_the_checksum_of_three_seconds_before_and_hands_the_ship_back(game):
    game.shell.play(Start("test"))
    game.fly_well(lambda: game.shell.session.run.progress.ticks > 400)
    crashed = rewind(game)
    tick = game.shell.session.run.progress.ticks
    assert tick == crashed.result.ticks - 180
    assert world_checksum() == checksum_at(crashed, tick)
    turns = game.shell.session.run.progress.turns
    game.until("Playing", seconds=2)
    game.do("left")
    assert game.shell.session.run.progress.turns == turns + 1
    assert "PRACTICE" in game.words()


def test_a_rewound_run_is_one_more_replay_marked_as_practice_and_does_not_rank(game):
    game.shell.play(Start("test"))
    game.fly_well(lambda: game.shell.session.run.progress.pods_destroyed)
    for _ in range(2):
        rewind(game)
        game.until("Playing")
        game.do("right")
    game.crash()
    replays = [read(Path(path)) for path in listed(RECENT, BESTS)]
    assert sorted(replay.assists.rewinds for replay in replays) == [0, 2]
    for replay in replays:
        verify(replay)
    assert len(game.scores.top(Board("classic"))) == 1


def test_in_a_raid_it_simulates_from_the_stages_record_and_never_leaves_the_stage(open_game, hurry):
    game = open_game([hurry])
    game.shell.play(Start("test", "raid"))
    choose_an_upgrade(game)
    choose_an_upgrade(game)
    crashed = rewind(game)
    tick = game.shell.session.run.progress.ticks
    assert (tick, world_checksum()) == (
        crashed.result.ticks - 180,
        checksum_at(crashed, tick, [hurry]),
    )
    game.crash()
    verify(game.shell.session.recordings.ended, [hurry])
    assert len(game.shell.session.recordings.ended.starts) == 3
    assert game.shell.player.raids.saved() == []


def test_a_crash_in_the_first_three_seconds_goes_back_to_the_start(open_game, write_mod):
    game = open_game([mod_at(write_mod("def setup(app): app.tune(ship_speed=900)"))])
    game.shell.play(Start("test"))
    rewind(game)
    assert game.shell.session.run.progress.ticks == 0


def test_the_work_is_done_behind_the_result_and_its_world_goes_with_a_retry(game):
    worlds = len(esper.list_worlds())
    game.shell.play(Start("test"))
    game.crash()
    for _ in range(1000):
        if not game.shell.session.rewound.background.done:
            game.frame()
    assert game.shell.session.rewound.background.done
    game.shell.retry()
    assert len(esper.list_worlds()) == worlds


def test_a_run_in_which_a_mod_failed_offers_no_rewind(open_game, write_mod):
    game = open_game([mod_at(write_mod(FAILS))])
    game.shell.play(Start("test"))
    game.crash()
    game.tap("key:x")
    assert game.at == "Result" and "REWIND" not in game.labels


def test_a_mod_that_never_flies_the_same_twice_cannot_rewind_and_says_so(open_game, write_mod):
    source = "import time\ndef setup(app): app.tune(ship_speed=48 + time.time_ns() % 10**9 / 1e9)"
    game = open_game([mod_at(write_mod(source))])
    game.shell.play(Start("test"))
    game.crash()
    game.tap("key:x")
    assert game.at == "Result"
    assert "Cannot rewind" in " ".join(game.shell.reporter.notices)
