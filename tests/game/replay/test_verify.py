"""A replay verifies if it is the run that it says it is, and only then."""

import re
from contextlib import closing
from dataclasses import replace

import pytest

from components import LEFT, RIGHT, Input
from game.mods.mod import mod_at
from game.replay import recorder
from game.replay.files import decode, encode
from game.replay.format import CHECK_EVERY, ReplayError
from game.replay.playback import OtherRulesError, Playback, verify
from game.replay.presses import write_presses
from game.simulation.reloading import reload_mod
from game.simulation.run import Run
from game.simulation.world_checksum import world_checksum
from game.start import ShipStart, Start

WIND = """
    import esper
    from components import Input
    from systems import ship_position, the

    def setup(app):
        force = app.setting("force", 1.0)
        app.add_action("gust", key="g")

        class Wind(esper.Processor):
            def process(self, dt):
                ship_position().y += force * dt + ("gust" in the(Input).actions)

        app.add_system(Wind, before="Movement")
"""
FAILS = """
    import esper
    from components import Progress
    from systems import the

    class Fails(esper.Processor):
        def process(self, dt):
            assert the(Progress).ticks < 70

    def setup(app):
        app.add_system(Fails)
"""


def refusal(replay, *mods):
    with pytest.raises(ReplayError) as caught:
        verify(replay, [mod_at(mod) for mod in mods])
    return str(caught.value)


@pytest.mark.parametrize("pilot", ["none", "casual"])
def test_a_whole_classic_run_verifies_and_takes_under_4_kb(record, pilot):
    replay = record(pilot=pilot, ticks=20_000)
    assert replay.result.outcome != "running"
    assert len(encode(replay)) < 4000
    verify(replay)


def test_a_run_that_was_left_verifies_and_marks_its_kills(flown):
    assert (flown.result.outcome, flown.result.ticks) == ("running", 720)
    assert 0 < len(flown.kills) <= flown.result.pods_destroyed
    verify(flown)


@pytest.mark.parametrize("field", ["score", "turns", "pods_destroyed"])
def test_a_changed_result_is_named(flown, edited, field):
    forged = edited(flown, lambda file: file["result"].update({field: 99999}))
    assert f"{field} is 99999 in the file" in refusal(forged)


@pytest.mark.parametrize(
    ("change", "cause"),
    [
        (lambda file: file.update(seed="tesu"), "differs at tick 0"),
        (lambda file: file.update(mode="nonesuch"), "no mode 'nonesuch'"),
        (lambda file: file["result"].update(outcome="won"), "outcome is won in the file"),
        (lambda file: file["result"].update(checksum="0" * 16), "differs at tick 720"),
        (lambda file: file["kills"].pop(), "only the run has a kill"),
        (lambda file: file["hits"].append(9), "tick 9: only the file has a hit"),
        (lambda file: file["kills"].append(9999), "lists kills or hits"),
        (lambda file: file["stages"][0].update(score=5000), "differs at tick 0"),
        (lambda file: file["stages"][0].update(score="x"), "stages is damaged"),
        (lambda file: file["stages"].append({}), "in order"),
    ],
)
def test_any_other_change_fails(flown, edited, change, cause):
    assert cause in refusal(edited(flown, change))


@pytest.mark.parametrize("which", [0, 4, -1])
def test_a_changed_turn_fails_at_the_first_checksum_after_it(flown, edited, which):
    tick, pressed = sorted(flown.presses.items())[which]
    inputs = write_presses(flown.presses | {tick: replace(pressed, turn=-pressed.turn)})
    said = refusal(edited(flown, lambda file: file.update(inputs=inputs)))
    first = int(re.search(r"first differs at tick (\d+)", said)[1])
    assert tick < first <= (tick // CHECK_EVERY + 1) * CHECK_EVERY


def test_a_replay_from_other_rules_is_never_played(flown, edited):
    with pytest.raises(OtherRulesError, match="edition 9999 of classic"):
        verify(edited(flown, lambda file: file.update(edition=9999)))


def test_seeking_lands_on_the_checksum_of_playing_there(record):
    def note(driver):
        if driver.run.progress.ticks in sums:
            sums[driver.run.progress.ticks] = world_checksum()

    sums = dict.fromkeys((1, 77, 200))
    replay = record(ticks=200, each_tick=note)
    for tick in sums:
        playback = Playback(replay, [], tick)
        list(playback.until(tick))
        assert world_checksum() == sums[tick]
        playback.close()


def test_a_mod_plays_back_with_the_settings_and_actions_of_the_run(record, write_mod):
    def gust(driver):
        if driver.run.progress.ticks == 20:
            driver.controls.press("key:g", "gust", 0)

    mod = mod_at(write_mod(WIND, "wind"))
    windy = replace(mod, settings={"force": 3})
    replay = record(pilot="none", mods=[windy], ticks=90, each_tick=gust)
    assert (replay.mods[0].settings, replay.inputs) == ({"force": 3.0}, "20:gust+gust")
    verify(replay, [mod])


def test_a_missing_mod_is_named(record, write_mod):
    replay = record(mods=[write_mod(WIND, "wind")], ticks=10)
    assert "mod wind, which is missing" in refusal(replay)


def test_an_edited_mod_is_tried_and_named_only_if_the_run_strays(record, write_mod):
    path = write_mod(WIND, "wind")
    replay = record(mods=[path], ticks=70)
    path.write_text(path.read_text() + "# A new comment.\n")
    verify(replay, [mod_at(path)])
    write_mod(WIND.replace("force * dt", "force * dt / 2"), "wind")
    assert re.search("differs at tick 60: .*; the mod wind has changed", refusal(replay, path))


def test_a_mod_saved_with_other_line_endings_is_not_blamed(record, write_mod, edited):
    path = write_mod(WIND, "wind")
    forged = edited(record(mods=[path], ticks=10), lambda file: file.update(inputs="1L"))
    path.write_bytes(b"\xef\xbb\xbf" + path.read_bytes().replace(b"\n", b"\r\n"))
    assert "has changed" not in refusal(forged, path)


def test_of_two_mods_with_one_name_the_recorded_code_is_chosen(record, write_mod, home):
    (home / "mods").mkdir(parents=True)
    replay = record(mods=[write_mod(WIND, "wind").rename(home / "mods/wind.py")], ticks=70)
    verify(replay, [mod_at(write_mod("def setup(app): pass", "wind"))])


def test_any_file_of_a_package_counts_as_the_mod(record, tmp_path):
    (package := tmp_path / "pack").mkdir()
    (package / "__init__.py").write_text("from .inner import setup")
    (package / "inner.py").write_text("def setup(app): pass")
    replay = record(mods=[package], ticks=1)
    (package / "inner.py").write_text("def setup(app): app.tune(hull=9)")
    assert "mod pack has changed" in refusal(replay, package)


def test_installed_mods_are_used_only_if_the_run_had_them(record, flown, write_mod, home):
    (home / "mods").mkdir(parents=True)
    wind = write_mod(WIND, "wind").rename(home / "mods/wind.py")
    (home / "mods/nosy.py").write_text(f"open({str(home / 'ran')!r}, 'w')")
    (home / "settings.toml").write_text("[mods.wind]\nenabled = false\nforce = 9")
    verify(flown)
    verify(record(mods=[wind], ticks=70))
    assert not (home / "ran").exists()


def test_a_path_in_place_of_a_mods_name_is_not_loaded(record, write_mod, edited):
    path = write_mod(WIND, "wind")
    replay = edited(record(mods=[path], ticks=1), lambda f: f["mods"][0].update(name=str(path)))
    assert "missing" in refusal(replay)


def test_the_recording_ends_where_a_mod_fails_and_says_so(record, write_mod):
    path = write_mod(FAILS, "frail")
    replay = record(mods=[path], ticks=200)
    assert (replay.result.ticks, replay.cut) == (70, "the mod frail failed")
    verify(replay, [mod_at(path)])


def test_the_recording_ends_where_a_mod_is_reloaded_and_says_so(record, write_mod):
    def reload(driver):
        if driver.run.progress.ticks == 70:
            assert reload_mod(driver.run, mod_at(path))

    path = write_mod(WIND, "wind")
    replay = record(mods=[path], ticks=200, each_tick=reload)
    assert (replay.result.ticks, replay.cut) == (70, "a mod was reloaded")
    verify(replay, [mod_at(path)])


def test_a_mod_that_never_loaded_is_no_part_of_the_replay(record, write_mod):
    replay = record(mods=[write_mod("def setup(:")], ticks=70)
    assert (replay.mods, replay.cut, replay.result.ticks) == ((), None, 70)
    verify(replay)


def test_a_run_past_the_length_limit_is_cut_there(record, monkeypatch):
    monkeypatch.setattr(recorder, "MAX_TICKS", 100)
    replay = record(Start("long", practice=True), ticks=150)
    assert (replay.result.ticks, replay.cut) == (100, "a replay can be no longer")
    verify(replay)


def test_a_raid_verifies_across_stages_beside_a_mod_that_never_loaded(record, write_mod, hurry):
    replay = record(Start("test", "raid"), mods=[write_mod("def setup(:"), hurry], ticks=100)
    assert (len(replay.starts), replay.cut) == (2, None)
    verify(replay, [hurry])


def test_two_ships_are_recorded_and_checked_by_seat(edited):
    with closing(
        Run(Start("test", "raid", ships=(ShipStart(), ShipStart(upgrades=("fork",)))))
    ) as run:
        taken = recorder.Recorder(run)
        while not all(seat.hits for seat in taken.seats):
            tick = taken.ticks
            taken.step(Input(LEFT * (tick == 5)), Input(RIGHT * (tick in (9, 20))))
        replay = decode(encode(taken.replay()))
    first, second = replay.seats
    assert (first.inputs, second.inputs) == ("5L", "9R 11R") and first.hits != second.hits
    verify(replay)
    assert "first differs" in refusal(
        edited(replay, lambda f: f["other_seats"][0].update(inputs=""))
    )
    assert "one ship for each seat" in refusal(edited(replay, lambda f: f.update(other_seats=[])))


@pytest.mark.parametrize(("edition", "field"), [(1, "ships"), (2, "stage_name")])
def test_a_changed_choice_of_upgrade_or_chamber_fails(record, hurry, edited, edition, field):
    replay = record(Start("test", "raid", edition=edition), "none", [hurry], ticks=130)
    inputs = "C1".join(replay.inputs.rsplit("C0", 1))
    said = refusal(edited(replay, lambda file: file.update(inputs=inputs)), hurry.file)
    began = replay.tick_of(replay.starts[1])
    assert f"tick {began}: the new stage's record differs in its {field}" in said


@pytest.mark.parametrize(
    "damage", [{"stage_name": "nonesuch"}, {"ships": [{"upgrades": ["nonesuch"]}]}]
)
def test_a_stage_or_an_upgrade_that_there_is_not_is_refused(record, edited, damage):
    replay = record(Start("test", "raid"), ticks=1)
    assert "nonesuch" in refusal(edited(replay, lambda f: f["stages"][0].update(damage)))
