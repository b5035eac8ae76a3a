import esper
import pytest

from components import (
    DT,
    LEFT,
    Arced,
    Attacked,
    Boss,
    Crashed,
    Deflected,
    Destroyed,
    Door,
    EggPod,
    Gained,
    Generator,
    Health,
    Hit,
    HittingRock,
    Hull,
    Input,
    PhaseEnded,
    Position,
    PowerFailed,
    RunEnded,
    Ship,
    Stage,
    StageCleared,
    Warned,
    WeakPoint,
    Wounding,
)
from game.levels.building import build
from game.simulation.stages.planning import stock_catalogue
from game.start import Party, ShipStart
from resources.sound.bank import song_names
from systems import end_run, ship_position, teleport, the
from systems.bugs.moves import MOVES
from tests.game.levels.maps import design


def hear(trial, *events, turn=0, ticks=1):
    """The sounds of some ticks, and of some events besides."""
    run, heard = trial.run, []
    for tick in range(ticks):
        run.step(Input(0 if tick else turn))
        run.frame.events += [*run.events, *(() if tick else events)]
        run.draw(DT)
        heard += run.frame.sounds
        run.frame.finish()
    return heard


def names(heard):
    return [name for name, *_ in heard]


def kill(kind):
    entity, (_, health, _) = min(esper.get_components(kind, Health, Position))
    health.points = 0
    return entity


def test_a_quiet_tick_makes_no_sound_and_a_turn_fires_one_shot(start_run):
    trial = start_run()
    assert hear(trial) == []
    assert names(hear(trial, turn=LEFT)) == ["shot"]


def test_every_event_has_an_effect_of_its_own(start_run):
    trial = start_run()
    ship, x, y = esper.get_component(Ship)[0][0], ship_position().x, ship_position().y
    kinds = ("pod", "generator", "web", "weak_point", "beetle", "queen")
    events = [
        HittingRock(0, x, y),
        Wounding(0, 0, x, y, 1),
        Deflected(x, y),
        Arced(x, y, x, y),
        Hit(ship, None, x, y),
        Crashed(ship, None, x, y),
        RunEnded("won"),
        RunEnded("crashed"),
        PowerFailed(),
        Warned(0, x, y),
        PhaseEnded(0, False, x, y),
        PhaseEnded(0, True, x, y),
        StageCleared(),
        Gained("lance", True),
        *(Destroyed(0, x, y, kind) for kind in kinds),
        *(
            Attacked(0, how, x, y)
            for how in (*(move.name for move in MOVES), "blast", "a mod's own")
        ),
    ]
    effects = [names(hear(trial, event))[0] for event in events]
    assert len(set(effects)) == len(events)


def test_an_effect_is_panned_to_its_place_and_faint_far_off_the_screen(start_run):
    trial = start_run()
    x, y = ship_position().x, ship_position().y
    left, right, far = hear(trial, *(Warned(0, x + dx, y) for dx in (-120, 120, 600)))
    assert -1 < left[1] < -0.6 and 0.6 < right[1] < 1 == far[1]
    assert far[3] < 0.5 < right[3]


def test_kills_in_a_chain_climb_a_scale(start_run):
    trial, heard = start_run(), []
    for _ in range(8):
        kill(EggPod)
        heard += hear(trial)
    pitches = [pitch for name, _, pitch, _ in heard if name == "chain"]
    assert pitches == pytest.approx([2 ** (step / 12) for step in (0, 3, 5, 7, 10, 12, 15, 17)])
    assert names(heard).count("kill_pod") == 8
    assert names(heard)[-1] == "chain_full"


def test_the_music_and_the_engine_follow_the_speed(start_run):
    trial = start_run()
    hear(trial)
    slow = trial.run.frame.mood
    the(Ship).speed += 30
    hear(trial)
    fast = trial.run.frame.mood
    assert slow.music == fast.music == "classic"
    assert slow.pace == 0 and 0.3 < fast.pace < 1
    assert 0 < slow.engine < fast.engine


def test_each_place_has_a_song_of_its_own_and_every_song_is_played_somewhere(start_run):
    songs = {}
    for stage in stock_catalogue().sectors.values():
        trial = start_run(mode="raid", stage_name=stage.name)
        hear(trial)
        songs[stage.name] = trial.run.frame.mood.music
    of_places = [
        songs[name] for name, stage in trial.run.catalogue.sectors.items() if not stage.boss
    ]
    assert len(set(of_places)) == len(of_places)
    the(Stage).stop = "shop"
    hear(trial)
    songs["shop"] = trial.run.frame.mood.music
    for mode, fields in (
        ("trials", {"level": build(design("o.. ... .@."))}),
        ("dogfight", {"party": Party(2), "ships": (ShipStart(), ShipStart())}),
    ):
        trial = start_run(mode=mode, **fields)
        hear(trial)
        songs[mode] = trial.run.frame.mood.music
    assert sorted({*songs.values(), "classic", "title"}) == song_names()


def test_a_power_failure_is_a_blast_a_hush_a_rise_and_a_boom(start_run):
    trial = start_run(mode="raid", edition=1)
    the(Hull).safe_ticks, the(Ship).speed = 9999, 0.0
    hear(trial)
    kill(Generator)
    assert {"kill_generator", "power_down", "bolts"} <= set(names(hear(trial)))
    assert trial.run.frame.mood.power < 0.1
    story = [n for n in names(hear(trial, ticks=420)) if n.startswith(("heart", "warp"))]
    assert story == ["heartbeat"] * 3 + ["warp_rising", "warp"]
    assert trial.run.frame.mood.power == 1


def test_a_door_is_heard_once_as_it_is_seen_to_open(start_run):
    trial = start_run(mode="raid", edition=1)
    _, (_, door) = min(esper.get_components(Door, Position))
    assert "door" not in names(hear(trial))
    teleport(esper.get_component(Ship)[0][0], door.x - 40, door.y)
    the(Hull).safe_ticks = 9999
    kill(Generator)
    assert names(hear(trial, ticks=10)).count("door") == 1


def test_a_boss_roars_as_a_phase_begins_and_its_weak_points_burst(start_run):
    trial = start_run(mode="raid", edition=1, stage=7)
    the(Hull).safe_ticks, the(Boss).rest_ticks = 9999, 3
    assert names(hear(trial, ticks=9)).count("roar") == 1
    kill(WeakPoint)
    assert "kill_weak_point" in names(hear(trial))


def test_the_music_has_its_power_while_an_upgrade_is_chosen(start_run):
    trial = start_run(mode="raid", edition=1)
    kill(Generator)
    the(Stage).stop = "offer"
    hear(trial)
    mood = trial.run.frame.mood
    assert (mood.power, mood.engine, mood.muffled) == (1, 0, True)


def test_a_crash_stops_the_engine_and_the_music_which_comes_back_dull(start_run):
    trial = start_run()
    end_run("crashed")
    hear(trial)
    assert trial.run.frame.mood.power == trial.run.frame.mood.engine == 0
    hear(trial, ticks=120)
    assert trial.run.frame.mood.power == 1 and trial.run.frame.mood.muffled
