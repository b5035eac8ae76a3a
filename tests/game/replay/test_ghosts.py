"""Ghosts fly beside the player, and never touch the rules."""

import esper
import pytest

from game.mods.finding import choose_mods
from game.mods.mod import mod_at
from game.replay.playback import verify
from game.start import Start
from game.storage.settings import Settings
from systems import ship_position

IMPORTS_LATE = """
    import esper

    class Mark:
        pass

    class Counts(esper.Processor):
        def process(self, dt):
            from warpbrood_mods.late import Mark
            assert esper.get_component(Mark)

    def setup(app):
        esper.create_entity(Mark())
        app.add_system(Counts)
"""


def ghost_of(game):
    return game.shell.session.rivals.ghost


def first_pod(game):
    game.fly_well(lambda: game.shell.session.run.progress.pods_destroyed)


def test_your_best_flies_its_own_line_on_its_own_seed(game):
    game.shell.play(Start("test"))
    assert ghost_of(game) is None
    first_pod(game)
    tick, place = game.shell.session.run.progress.ticks, (ship_position().x, ship_position().y)
    game.crash()

    game.shell.retry()
    first_pod(game)
    assert ghost_of(game).name == "YOUR BEST"
    assert ghost_of(game).track.poses[tick][:2] == place
    assert "LEVEL" in game.words()
    game.shell.retry("another")
    assert ghost_of(game) is None


@pytest.mark.parametrize(("shift", "words"), [(90, "-1.5 AHEAD"), (-30, "+0.5 BEHIND")])
def test_each_pod_shows_the_time_ahead_or_behind(game, flown, shift, words):
    game.shell.replays.race(flown, "FRIEND")
    game.do("confirm")
    first_pod(game)
    assert ghost_of(game).track.splits[0] == flown.kills[0]
    ghost_of(game).track.splits[0] = game.shell.session.run.progress.ticks + shift
    assert words in game.words()


def test_a_ghost_is_painted_and_adds_no_entity(painted_shell, film, flown):
    frames, entities = [], []
    for rival in ("off", "expert"):
        painted_shell.options.ghost = rival
        painted_shell.play(Start("test"))
        frames.append(film(painted_shell, 20)[-1])
        entities.append(list(esper.get_entities()))
    assert frames[0] != frames[1]
    assert entities[0] == entities[1]


def test_a_run_beside_the_expert_verifies_without_it_even_with_late_imports(open_game, write_mod):
    late = mod_at(write_mod(IMPORTS_LATE, "late"))
    game = open_game([late])
    game.shell.options.ghost = "expert"
    game.shell.play(Start("test"))
    game.crash()
    assert len(ghost_of(game).track.poses) > 20
    assert game.shell.session.run.failures == []
    verify(game.shell.session.recordings.ended, [late])


def test_in_a_raid_the_ghost_sets_out_with_you_in_each_stage(open_game, hurry, record):
    rival = record(Start("test", "raid"), mods=[hurry], ticks=200)
    game = open_game([hurry], pilot="casual")
    game.shell.replays.race(rival, "")
    game.do("confirm")
    while game.shell.session.run.stage_start.stage == 0:
        game.frame()
    game.frame()
    assert ghost_of(game).track.start.stage == 1
    x, y, _ = ghost_of(game).track.poses[0]
    assert (x, y) == pytest.approx((ship_position().x, ship_position().y), abs=3)


def test_a_ghost_from_another_cave_leaves_and_says_so(open_game, write_mod, flown):
    game = open_game([mod_at(write_mod("def setup(app): app.tune(cave_width=64)"))])
    game.shell.replays.race(flown, "")
    game.frame()
    assert "another cave" in " ".join(game.shell.reporter.notices)
    assert ghost_of(game).track.poses == []


def test_a_rivals_file_cannot_give_the_player_a_head_start(game, flown, edited):
    game.shell.replays.race(edited(flown, lambda file: file["stages"][0].update(score=9000)), "")
    assert game.shell.session.run.start == Start("test", edition=1)


def test_a_mode_that_a_mod_adds_is_raced_only_with_that_mod_on(game, record):
    timed = choose_mods(Settings(), ["time_attack"])
    game.shell.replays.race(record(Start("test", "time_attack"), mods=timed, ticks=1), "")
    assert game.at == "Title"
    assert "switch on the mod" in " ".join(game.shell.reporter.notices)
