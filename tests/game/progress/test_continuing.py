"""A Raid goes on from the tick where it was left."""

import json
from dataclasses import replace
from pathlib import Path

import msgspec
import pytest

from components import Hull, StageCleared
from game.mods.mod import mod_at
from game.replay.files import read
from game.replay.library import BESTS, RECENT, listed
from game.replay.playback import verify
from game.replay.words import summary
from game.simulation.world_checksum import world_checksum
from game.start import Start
from systems import Movement, the

RAID = Start("test", "raid")
PACED = "def setup(app): app.tune(hull=99, ship_speed=app.setting('speed', 40.0))\n"


def replays():
    return [read(Path(path)) for path in listed(RECENT, BESTS)]


def is_hit(game):
    return lambda: game.recordings.recorder.seats[0].hits


def test_it_goes_on_in_the_very_world_that_was_left_hit_and_all(launch):
    game = launch()
    game.start(RAID)
    whole = the(Hull).points
    game.until(is_hit(game))
    game.press("left")
    game.to_tick(game.run.progress.ticks + 7)
    left = game.run.progress.ticks, world_checksum()
    game.close()

    game = launch()
    game.go_on()
    assert (game.run.progress.ticks, world_checksum()) == left
    assert the(Hull).points == whole - 1 and not game.notices


def test_quitting_at_the_choice_keeps_the_cleared_stage_and_its_offer(launch, hurry):
    game = launch([hurry])
    game.start(Start(RAID.seed, "raid", edition=1))
    game.until(lambda: game.driver.waiting)
    offer = [upgrade.name for upgrade in game.run.offer]
    assert launch().player.raids.saved()[0].cleared, "a killed game would lose the stage"
    game.close()

    game = launch([hurry])
    game.start(Start("another Raid", "raid"))
    game.frame()
    (raid,) = [raid for raid in game.player.raids.saved() if raid.stage.seed == RAID.seed]
    assert game.continue_raid(raid).waiting
    game.choose(2)
    assert game.run.stage_start.ships[0].upgrades == (offer[2],)


def test_a_game_killed_at_the_map_continues_there(launch, hurry):
    killed = launch([hurry])
    killed.start(RAID)
    killed.until(lambda: killed.driver.waiting)
    killed.driver.choice = 0
    killed.frame()
    game = launch([hurry])
    assert game.go_on().waiting and game.run.stop == "map"


def test_a_killed_game_loses_five_seconds_at_most_and_no_hit(launch, write_mod):
    game, later = (launch([mod_at(write_mod(PACED))]) for _ in range(2))
    game.start(RAID)
    hits = game.recordings.recorder.seats[0].hits
    while len(hits) < 2:
        count = len(hits)
        game.frame(0.1)
        if len(hits) == count:
            game.player.database.write()  # Waits for the thread that stores.
        (saved,) = later.player.raids.saved()
        slowest_speed = 0.5
        assert game.run.progress.ticks - saved.ticks <= 5 * 60 * slowest_speed
        assert saved.ticks >= max(hits, default=0)
    later.go_on()
    assert the(Hull).points == 99 - 2


def test_control_c_inside_a_tick_goes_on_from_the_last_whole_one(launch, monkeypatch):
    def control_c(self, dt):
        raise KeyboardInterrupt

    game = launch()
    game.start(RAID)
    game.to_tick(30)
    with monkeypatch.context() as patch, pytest.raises(KeyboardInterrupt):
        patch.setattr(Movement, "process", control_c)
        game.frame()
    game.close()
    game = launch()
    game.go_on()
    assert (game.run.progress.ticks, game.notices) == (30, "")


def test_the_work_is_done_in_slices_and_leaves_the_open_run_alone(launch):
    game = launch()
    game.start(RAID)
    game.to_tick(20)
    game.open_run(Start("title", "training"))
    before, (raid,) = world_checksum(), game.player.raids.saved()
    work, shares = game.catch_up(raid), []
    while not work.background.done:
        work.background.work(0, game.run)
        shares.append(work.share)
    assert shares[:2] == [1 / 20, 2 / 20] and shares[-1] == 1 and world_checksum() == before
    flown = work.playback.run
    assert game.continue_raid(raid).run is flown


def test_a_raid_flown_in_three_sittings_has_one_whole_replay_and_one_score(launch, hurry):
    game = launch([hurry])
    game.start(RAID)
    for _ in range(2):
        game.press("left")
        game.choose()
        game.to_tick(game.run.progress.ticks + 5)
        game.close()
        game = launch([hurry])
        game.go_on()
    game.press("left")
    game.crash()
    (replay,) = replays()
    verify(replay, [hurry])
    assert (len(replay.starts), replay.result.turns, replay.practice) == (3, 3, False)
    player = launch().player
    assert (player.scores.totals()["runs"], player.raids.saved()) == (1, [])


def test_two_games_that_continue_one_raid_each_keep_their_own_replay_and_save(launch):
    first = launch()
    first.start(RAID)
    first.until(lambda: first.run.progress.kills, steer=True)
    first.close()
    games = launch(), launch()
    (raid,) = games[0].player.raids.saved()
    for more, game in enumerate(games, 1):
        game.continue_raid(raid)
        game.to_tick(raid.ticks + more)
    for game in games:
        game.close()
    ends = [raid.ticks + 2, raid.ticks + 1]
    assert [replay.result.ticks for replay in replays()] == ends
    assert [saved.ticks for saved in launch().player.raids.saved()] == ends


def left_with(launch, mod):
    game = launch([mod])
    game.start(RAID)
    game.to_tick(70)
    game.close()


def test_it_keeps_its_own_settings_and_mods_and_survives_a_new_comment(launch, write_mod, hurry):
    path = write_mod(PACED, "paced")
    left_with(launch, replace(mod_at(path), settings={"speed": 20}))
    write_mod(PACED + "# A comment.", "paced")
    game = launch([mod_at(path), hurry])
    game.go_on()
    assert (game.run.progress.ticks, game.notices) == (70, "")
    assert [mod.name for mod in game.run.mods] == ["paced"]
    game.frame()
    game.close()
    # An edit can spoil earlier stages, which were not flown again, so their file stays.
    assert [replay.result.ticks for replay in replays()] == [71, 70]


def test_if_the_flight_strays_it_goes_on_from_the_stages_start_and_says_so(launch, hurry):
    game = launch([hurry])
    game.start(RAID)
    game.choose()
    stage = game.run.stage_start
    game.to_tick(stage.tally.ticks + 5)
    game.close()
    hurry.file.write_text(hurry.file.read_text().replace("hull=99", "hull=99, ship_speed=50"))

    game = launch([edited := mod_at(hurry.file)])
    game.go_on()
    assert (game.run.stage_start, game.run.progress.ticks) == (stage, stage.tally.ticks)
    assert "start of its stage" in game.notices and "mod hurry has changed" in game.notices
    game.frame()
    game.close()
    later, earlier = replays()
    verify(later, [edited])
    assert f"continued from {stage.stage_name}" in summary(later) and not later.practice
    assert len(earlier.starts) == 2


def test_a_mod_that_is_off_is_not_run_to_continue_and_the_save_stays(launch, write_mod):
    left_with(launch, mod_at(write_mod(PACED, "paced")))
    game = launch()
    assert game.go_on() is None and "switch on paced" in game.notices
    assert game.player.raids.saved()[0].ticks == 70


def test_a_save_names_its_stage_so_that_a_new_stage_before_it_changes_nothing(launch, hurry):
    game = launch([hurry])
    game.start(RAID)
    game.choose()
    name = game.run.stage.name
    game.close()
    with hurry.file.open("a") as file:
        file.write(
            "    from dataclasses import replace\n"
            "    from game.modes import RAID\n"
            "    first = RAID.edition(1).sectors[0]\n"
            "    app.add_sector(replace(first, name='annex', scenery=None), after=first.name)\n"
        )
    game = launch([mod_at(hurry.file)])
    game.go_on()
    assert (game.run.route[1].name, game.run.stage.name) == ("annex", name)


@pytest.mark.parametrize(
    ("change", "words"),
    [
        (lambda save: save["stage"].update(edition=99), "no edition 99 of raid"),
        (lambda save: save.update(version=99), "newer Warpbrood"),
    ],
)
def test_a_save_from_a_later_game_says_so_and_is_kept(launch, change, words):
    game = launch()
    game.start(RAID)
    game.frame()
    game.open_run(Start("title", "training"))
    change(save := json.loads(msgspec.json.encode(game.player.raids.saved()[0])))
    game.player.database.write(("UPDATE raids SET save = ?", (json.dumps(save).encode(),)))
    for raid in game.player.raids.saved():
        assert game.continue_raid(raid) is None
    assert words in game.notices
    assert len(game.player.database.read("SELECT * FROM raids")) == 1


def test_quitting_after_a_hit_does_not_make_the_stage_flawless(launch):
    game = launch()
    game.start(RAID)
    game.until(is_hit(game), 0.1)
    game.close()
    game = launch()
    game.go_on()
    game.run.frame.events.append(StageCleared())
    game.frame()
    assert "not a scratch" not in game.player.scores.achievements()
