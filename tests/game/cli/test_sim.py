import json

import pytest

from game.modes import today

PROMISED = {
    *("seed", "mode", "outcome", "ticks", "score", "turns", "speed"),
    *("pods_destroyed", "pods_total", "checksum"),
}


@pytest.fixture
def sim(command):
    def run(*arguments):
        done = command("sim", "--json", *arguments)
        assert done.returncode == 0, done.stderr
        return json.loads(done.stdout)

    return run


def test_lost_run_prints_one_object_and_is_a_success(sim):
    result = sim("--seed", "a")
    assert result.keys() >= PROMISED
    assert (result["seed"], result["mode"], result["outcome"]) == ("a", "classic", "crashed")


@pytest.mark.parametrize("ticks", [0, 1, 45])
def test_sim_stops_at_the_tick_given(sim, ticks):
    result = sim("--ticks", ticks)
    assert (result["ticks"], result["outcome"]) == (ticks, "running")


def test_without_json_the_result_is_a_table(command):
    lines = command("sim", "--seed", "a", "--ticks", 5).stdout.splitlines()
    assert ["ticks", "5"] in [line.split() for line in lines]


@pytest.mark.parametrize(("ticks", "turns"), [(30, 0), (31, 1), (32, 2), (46, 3)])
def test_scripted_turn_is_taken_by_the_next_tick_and_others_queue(sim, ticks, turns):
    assert sim("--turns", "30L,30L,45R", "--ticks", ticks)["turns"] == turns


def test_options_may_be_typed_in_any_case_order_and_spacing(sim):
    clean = sim("--seed", "hive", "--mode", "classic", "--turns", "3L,9R", "--ticks", 20)
    assert clean == sim(
        "--seed", " HIVE ", "--mode", "Classic", "--turns", " 9 r, 3l,", "--ticks=20"
    )


def test_seed_that_the_clock_picked_gives_the_same_run_again(sim):
    first = sim("--ticks", 5)
    assert first["seed"] != sim("--ticks", 5)["seed"]
    assert first == sim("--ticks", 5, "--seed", first["seed"])


def test_daily_takes_the_date_for_its_seed(sim):
    dates = today(), sim("--mode", "daily", "--ticks", 0)["seed"], today()
    assert dates[1] in (dates[0], dates[2])


def test_pilot_flies_only_when_asked(sim):
    assert sim("--seed", "a", "--ticks", 400)["turns"] == 0
    assert sim("--seed", "a", "--ticks", 400, "--pilot", "casual")["turns"] > 0


def test_prints_of_a_mod_go_to_stderr(command, write_mod):
    chatty = write_mod("print('loading')\ndef setup(app): print('ready')")
    done = command("sim", "--json", "--ticks", 1, "--mod", chatty)
    assert json.loads(done.stdout)["mods"] == ["trial"]
    assert done.stderr.split() == ["loading", "ready"]


def test_no_mods_leaves_out_the_folder_but_not_those_named(sim, home, write_mod):
    (home / "mods").mkdir(parents=True)
    (home / "mods/quick.py").write_text("def setup(app): app.tune(ship_speed=70)")
    assert sim("--ticks", 1)["speed"] == 70
    named = write_mod("def setup(app): pass")
    assert sim("--ticks", 1, "--no-mods", "--mod", named)["mods"] == ["trial"]


def test_failed_mod_is_status_1_and_the_run_goes_on(command, write_mod):
    done = command("sim", "--json", "--ticks", 9, "--mod", write_mod("def setup(app): 1 / 0"))
    assert (done.returncode, json.loads(done.stdout)["ticks"]) == (1, 9)
    assert "trial" in done.stderr
