"""`warpbrood mods check`: what it visits, and what it finds there."""

import re
from functools import partial
from pathlib import Path

import pytest

from game.cli.checking import comparing, processes
from game.cli.checking.fly_tour import fly_tour
from game.cli.checking.mistakes import GROUPS
from game.cli.checking.source import Source
from game.cli.checking.tour import Tour
from game.mods.finding import choose_mods
from game.mods.mod import mod_at
from game.storage.settings import Settings

ROOT = Path(__file__).parents[3]
TICKING = """
    {} # Line 2.
    class Rule(esper.Processor):
        def process(self, dt):
            {}

    def setup(app):
        app.add_system(Rule, phase={!r})
"""


@pytest.fixture
def check(cli, monkeypatch):
    """In this process, and with only the visits of these kinds, since a tour takes seconds."""

    def fly_here(flights, source):
        mods = partial(choose_mods, Settings(), only_named=True)
        return [fly_tour(one, mods(one.paths), mods(one.paths), id) for one, _ in flights]

    def run(*words, mode="classic", kinds="flight", twice=False):
        def add_fewer(tour, *arguments, **keywords):
            add_mode(tour, *arguments, **keywords)
            tour.visits = [visit for visit in tour.visits if visit.kind in kinds.split()]

        monkeypatch.setattr(Tour, "add_mode", add_fewer)
        options = ["--mode", mode] * bool(mode) + ["--once"] * (not twice)
        return cli("mods", "check", *words, "--ticks", 12, *options)

    add_mode = Tour.add_mode
    monkeypatch.setattr(comparing, "fly_at_once", fly_here)
    return run


def found(result, severity):
    return re.findall(rf"^  {severity} +(.*)", result.stdout, re.MULTILINE)


@pytest.mark.parametrize(
    ("imports", "line", "phase", "finding"),
    [
        ("import random", "add_score(random.getrandbits(30))", "tick", "trial.py:2 imports random"),
        (
            "import time",
            "add_score(time.time_ns() % 9999 + id(self) % 7)",
            "tick",
            "trial.py:5 calls id()",
        ),
        ("", "rng().random()", "frame", "changes the rules' state; trial.py:4 has Rule"),
        ("", "the(Frame).hud.text('a', 1, 1)", "tick", "trial.py:5: it draws in a tick"),
        ("", "1 / 0", "frame", "trial.py:5: ZeroDivisionError"),
        ("", "end_run('crashed'); the(Velocity)", "tick", "trial.py:5: LookupError"),
        ("import absent", "pass", "tick", "trial.py:2: ModuleNotFoundError"),
    ],
)
def test_it_fails_a_mod_for_what_is_wrong(check, mod, imports, line, phase, finding):
    result = check(mod(TICKING.format(imports, line, phase)), twice=True)
    assert result.exit_code == 1 and finding in found(result, "PROBLEM")[0]
    assert result.stdout.endswith("FAILED\n")


def test_it_passes_the_runs_own_chance_and_gives_the_cost(check, mod):
    path = mod(TICKING.format("import time", "time.sleep(0.001); rng().random()", "tick"))
    result = check(path, twice=True)
    assert result.exit_code == 0 and "the same twice" in result.stdout
    assert float(re.search(r"([\d.]+) ms a tick", result.stdout)[1]) >= 1


def test_two_processes_show_a_loop_over_a_set(cli, mod):
    """These two words come in the same order under the first pair of seeds."""
    path = mod(TICKING.format("", "add_score(len(list({'a', 'bb'})[0]))", "tick"))
    assert processes.second_seed(Source([mod_at(path)])) != processes.SEEDS_TRIED[0]
    result = cli("mods", "check", path, "--mode", "trials")
    assert "so sort it; trial.py:5 has one" in found(result, "PROBLEM")[0]


def test_the_two_processes_have_different_dates(cli, mod):
    path = mod(TICKING.format("import datetime", "add_score(datetime.datetime.now().day)", "tick"))
    result = cli("mods", "check", path, "--mode", "trials")
    assert "trial.py:2 imports datetime" in found(result, "PROBLEM")[0]


@pytest.mark.parametrize(("phase", "warnings"), [("tick", 1), ("frame", 0)])
def test_it_warns_of_chance_that_is_too_rare_to_differ(check, mod, phase, warnings):
    result = check(mod(TICKING.format("import random", "random.random() < 1e-9", phase)))
    assert ["trial.py:2: a tick" in text for text in found(result, "warning")] == [True] * warnings


@pytest.mark.parametrize("change", ["setattr(the(Ship), 'speed', 9)", "app.store.update(a=1)"])
def test_a_pilot_may_only_look(check, mod, change):
    path = mod(f"def setup(app): app.add_pilot('cheat', lambda: {change} or 0)")
    assert (
        "trial.py:2: the pilot 'cheat' changes" in found(check(path, kinds="pilot"), "PROBLEM")[0]
    )


STOPPING = "import signal; print('last words', flush=True); signal.raise_signal(signal.SIGTERM)"


def test_a_mod_that_kills_the_process_is_a_problem(cli, mod):
    result = cli("mods", "check", mod(STOPPING))
    assert found(result, "PROBLEM")[0].startswith("trial.py:2: it ended the game's process")
    assert "last words" in result.stderr


LATE_FAILURES = """
stage late: FAILED
    app.add_sector(Sector("late", "", lambda rng, width, height: [[False] * width] * height))
    app.on(RunStarted, lambda _: the(Stage).name == "late" and boom())

start shuttle bay: cleared, shop, FAILED
    app.on(Sold, boom)

job chore: FAILED
    app.add_job(Job("chore", "", boom))

bug gnat: spit, FAILED
    app.add_bug(Bug("gnat", "pod", [Attack("spit", 99)]))
    app.on(Destroyed, lambda kill: kill.kind[0] == "g" and boom())

bug big: fan, FAILED
    app.add_move(Move("pop", boom))
    phases = BossPhase(1, 9, ("fan",), 9), BossPhase(1, 9, ("pop",), 9)
    app.add_bug(Bug("big", "pod", [Boss(phases, "pod", 20)]))

bug nurse: lay, FAILED
    app.patch_bug("nurse", worth=7)
    app.on(Destroyed, lambda kill: the(Catalogue).bugs[kill.kind].worth == 7 and boom())

trait odd: FAILED
    app.add_trait(Trait("odd", "", "", boom))

upgrade gun: 3 levels, FAILED
    app.add_upgrade(Upgrade("gun", "", "pod", {Gained: lambda got: got.level == 3 and boom()}, 3))

family kin: gift, FAILED
    app.add_family(Family("kin", "", "pod", (1, 1, 1), [Upgrade("gift", "", "pod", {Fired: boom})]))

ship tub: FAILED
    app.add_ship(ShipKind("tub", "ship", rule=Upgrade("leak", "", "pod", {Crashed: boom})))

alert 13, worse: FAILED
    app.add_alert(Alert(13, "worse", "", on={PowerFailed: boom}))

pilot ace: FAILED
    app.add_pilot("ace", lambda: boom())

variant hard = True: FAILED
    app.setting("hard", False) and app.on(Turned, boom)
""".strip().split("\n\n")
"""Each is the line that the check should print, and the body of a `setup`."""


@pytest.mark.parametrize("case", LATE_FAILURES, ids=lambda case: case.partition(":")[0])
def test_it_meets_what_a_raid_would(check, mod, case):
    line, _, body = case.partition("\n")
    kind, _, story = line.partition(" ")
    result = check(mod(f"def boom(*_): 1 / 0\ndef setup(app):\n{body}"), mode="raid", kinds=kind)
    assert "trial.py:2: ZeroDivisionError" in found(result, "PROBLEM")[0]
    assert found(result, kind) == [story]


def test_it_touches_a_mods_things_wins_and_crashes(check, mod):
    path = mod("""
        class Gem: pass
        def drop(_):
            esper.create_entity(Gem(), Position(*free_spot()), Hitbox(4, "gem", hits=("ship",)))
        def setup(app):
            app.on(RunStarted, drop)
            app.on(Hit, lambda hit: find(hit.entity, Gem) and print("touched"))
            app.on(RunEnded, lambda end: print(end.outcome))
    """)
    result = check(path, kinds="ending")
    assert list(dict.fromkeys(result.stderr.split())) == ["touched", "won", "crashed"]
    assert result.stdout.endswith("found: nothing\nOK\n")


def test_it_visits_the_modes_of_several_mods_and_only_warns_of_others(check, mod):
    zen = mod("def setup(app):\n    if app.add_mode('zen'): app.on(Turned, lambda _: 1 / 0)", "zen")
    solo = mod("def setup(app): app.on(RunStarted, lambda _: ships()[1:] and {}[0])", "solo")
    result = check(zen, solo, mode=None, kinds="ending round")
    assert ["zen.py:3" in text for text in found(result, "PROBLEM")] == [True]
    assert ["solo.py:2" in text for text in found(result, "warning")] == [True]


def test_it_reads_a_pack_and_flies_each_line(check, mod, tmp_path):
    (tmp_path / "pack").mkdir()
    (tmp_path / "pack/1.toml").write_text(
        "version = 1\nname = 'Miss'\nline = '0L'\nmap = '''\n.....\n@...o\n.....\n'''"
    )
    (tmp_path / "pack/2.toml").write_text("map = ")
    result = check(mod("def setup(app): app.add_levels('p', 'pack')"), mode="trials", kinds="level")
    assert found(result, "warning") == ["the line of the level 'Miss' does not clear it"]
    assert "2.toml" in found(result, "PROBLEM")[0]


def test_it_flies_with_the_store_that_the_screens_leave(check, mod):
    path = mod("""
        from game import Button
        def setup(app):
            app.add_screen("shop", lambda screen: [Button("BUY", lambda: app.store.update(got=0))])
            app.on(Turned, lambda _: 1 / app.store.get("got", 1))
    """)
    result = check(path, kinds="flight screen")
    assert "trial.py:5: ZeroDivisionError" in found(result, "PROBLEM")[0]
    assert found(result, "screen") == ["shop: all pressed, FAILED"]


def test_it_compiles_shaders(check, mod, tmp_path, painter, monkeypatch):
    monkeypatch.setattr("game.scripting.pictures._painter", lambda: painter)
    (tmp_path / "bad.glsl").write_text("vec3 shade(vec2 uv) {\n    return oops;\n}")
    result = check(mod("def setup(app): app.add_shader('bad.glsl')"), kinds="shader")
    assert "bad.glsl:2" in found(result, "PROBLEM")[0]


def test_it_asks_achievements(check, mod):
    path = mod("def setup(app): app.add_achievement('a', '', lambda _: 1 / 0)")
    assert "trial.py:2: ZeroDivisionError" in found(check(path), "PROBLEM")[0]


def test_it_names_each_silent_slip_on_its_line(check, mod):
    path = mod("""
        class Gem: pass
        def begin(event):
            esper.create_entity(Position(9, 9), Sprite("pd" + "o"), Gem())
            esper.create_entity(*[Velocity])
        def rare(event):
            Hitbox(6, "targte", hits=("player",))
            the(Frame).play("bonuce")
            "dsah" in the(Input).actions
        def setup(app):
            app.on(RunStarted, begin)
            app.on(Sold, rare)
            app.on(Position, print)
            app.on(Gem, print)
            app.add_bug(Bug("gnat", "spiter", [Attack(("spitt",), 1)]))
            app.add_sector(Sector("lair", "", lambda *_: [], boss="gnat"))
            app.add_system(lambda: 0, before=Render)
            app.add_action("dash", key="a")
    """)
    expected = [
        "4: there is no sprite 'pdo': did you mean 'pod'?",
        "5: Velocity is a class",
        "7: nothing hits the group 'targte': did you mean 'target'?",
        "7: there is no group 'player': did you mean 'ship'?",
        "8: there is no sound 'bonuce': did you mean 'bounce'?",
        "9: there is no action 'dsah': did you mean 'dash'?",
        "13: Position is a component and not an event",
        "14: Gem is a component and not an event",
        "15: there is no move 'spitt': did you mean 'spit'?",
        "15: there is no sprite 'spiter': did you mean 'spitter'?",
        "16: the boss 'gnat' has no Boss part",
        "17: <lambda> is a tick system and Render is a frame system",
        "18: DASH has the key",
    ]
    result = check(path)
    warnings = [text.removeprefix("trial.py:") for text in found(result, "warning")]
    assert [text[: len(start)] for text, start in zip(warnings, expected, strict=True)] == expected
    assert result.exit_code == 0 and check(path, "--strict").exit_code == 1


def test_a_move_that_a_mod_makes_itself_is_no_slip(check):
    assert found(check("hopper"), "warning") == []


def test_it_knows_each_group_that_the_game_has():
    source = "".join(path.read_text("utf-8") for path in Path(ROOT, "systems").rglob("*.py"))
    assert {"rock", "target", *re.findall(r'Hitbox\([^"\n]*, "(\w+)"', source)} == set(GROUPS)


def test_it_notes_a_system_that_setup_forgot(check, mod):
    result = check(
        mod(TICKING.format("", "pass", "tick").replace("app.add_system(Rule, ", "dict("))
    )
    assert found(result, "note") == ["Rule is never used: should setup add it?"]


def test_it_notes_what_it_could_not_reach(check, mod):
    path = mod("""
        class Rare: pass
        def idle(): pass
        def setup(app):
            app.add_system(idle, needs=Rare)
            app.on(Sold, print)
    """)
    notes = found(check(path, mode=None), "note")
    assert notes == ["idle never ran, so it was not tried", "no Sold came, so print was not tried"]


def test_it_says_when_there_is_no_such_file_or_mode(check):
    gone, misspelt = check("gone.py"), check("radar", mode="riad")
    assert gone.exit_code == 1 and "no mod file gone.py" in gone.stderr
    assert misspelt.exit_code == 2 and "did you mean 'raid'?" in misspelt.stderr
