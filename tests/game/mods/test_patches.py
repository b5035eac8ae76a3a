"""Reading and patching rows, and the Spawned event."""

import esper
import pytest

from components import (
    Attack,
    Boss,
    BossFight,
    Creature,
    Elite,
    Handling,
    Health,
    Input,
    Score,
    Spawned,
)
from game.simulation.stages.planning import stock_catalogue
from game.start import one_ship
from systems import despawn, find, ship_position, spawn_bug, stats, the

RAID = {"mode": "raid", "stage_name": "the lock"}
"""An arena is the quickest stage to lay out."""


@pytest.fixture
def patching(mod):
    """A mod whose setup is these lines, the first of them on line 3."""
    return lambda *lines, name="trial": mod("\n    ".join(["def setup(app):", *lines]), name)


def part(bug, kind):
    return next(one for one in bug.parts if isinstance(one, kind))


def test_two_mods_patches_combine_and_reach_a_later_mods_row(patching, fly):
    double = "app.patch_bug('*', health=lambda health: health * 2)"
    first = patching(
        double,
        "app.patch_bug('wasp', worth=7)",
        "app.patch_bug('spitter', Attack, every=0.5)",
        name="first",
    )
    second = patching(
        double,
        "app.add_bug(Bug('wasp', 'pod', health=3))",
        "app.patch_bug('spitter', Attack, reach=lambda reach: reach / 2)",
        "app.patch_bug('spitter', worth=lambda worth: worth / 3)",
    )
    run = fly(first, second)
    assert (run.catalogue.bugs["wasp"].health, run.catalogue.bugs["wasp"].worth) == (12, 7)
    spitter = spawn_bug("spitter", 0, 0)
    assert find(spitter, Health) == Health(8, 67)
    assert find(spitter, Attack) == Attack(("spit",), 0.5, 70, waited=1.2)


def test_every_kind_of_row_can_be_patched(patching, fly):
    path = patching(
        "app.patch_move('fan', speed=1)",
        "app.patch_ship('rook', Gun, damage=9)",
        "app.patch_trait('left', brief='port')",
        "app.patch_terrain('gates', line='Shut.')",
        "app.patch_job('cull', width=90)",
        "app.patch_family('spin', line='Round.')",
        "app.patch_upgrade(app.row(Family, 'spin').bonuses[0].name, line='Twice.')",
        "app.patch_alert(6, Boost, plus=-4)",
        "app.patch_sector('the lock', idea='Pick it.')",
        "app.patch_sector('brig', job='siege')",
        "app.patch_bug('lock', BossFight, phases=(1, 1, 1, 2))",
    )
    run = fly(path, alert=6, **RAID)
    rows = run.catalogue
    assert not run.failures
    assert {gun.damage for gun in rows.ships["rook"].handling.right.guns} == {9}
    assert (rows.moves["fan"].speed, rows.jobs["cull"].width) == (1, 90)
    assert (rows.traits["left"].brief, rows.terrains["gates"].line) == ("port", "Shut.")
    assert (rows.families["spin"].line, rows.families["spin"].bonuses[0].line) == (
        "Round.",
        "Twice.",
    )
    assert (stats().hull, run.stage.idea, the(BossFight).phases) == (1, "Pick it.", (1, 1, 1, 2))
    chambers = [one.sector for row in run.hive.rows for one in row]
    assert {one.job for one in chambers if one.name == "brig"} == {"siege"}


def test_a_patched_upgrade_keeps_its_code_and_runs_the_patchs_too(patching, fly):
    paid = "on={{Ticked: lambda event: add_score({})}}".format
    wage = patching(f"app.add_upgrade(Upgrade('wage', '', 'pod', {paid(1)}))", name="wage")
    rise = patching(f"app.patch_upgrade('wage', price=5, {paid(10)})")
    run = fly(rise, wage, ships=one_ship("wage"), ticks=2)
    assert (the(Score).points, run.catalogue.upgrades["wage"].price) == (22, 5)


def test_reading_shows_earlier_patches_and_never_changes_the_games_row(patching, fly):
    first = patching("app.patch_bug('spitter', health=6)", name="first")
    second = patching(
        "app.table['seen'] = app.rows(Bug)['spitter'].health, app.row(Alert, 6).name",
        "app.row(Bug, 'spitter').parts[0].every = 0",
        "app.patch_bug('spitter', parts=lambda parts: parts.clear() or [Chase(5)])",
    )
    assert fly(first, second).loaded.member("trial").table == {"seen": (6, "thin hull")}
    assert part(stock_catalogue().bugs["spitter"], Attack).every == 1.8


@pytest.mark.parametrize("start", [{}, {"mode": "raid", "edition": 1, "stage": 2}])
def test_a_patch_of_what_only_a_later_edition_has_is_passed_over(patching, fly, start):
    path = patching(
        "app.patch_alert(3, line='x')",
        "app.patch_family('spin', line='x')",
        "app.patch_bug('mite', health=2)",
        "app.patch_bug('warden', BossFight, rest_ticks=1)",
        "app.patch_sector('hatchery', terrain='gates')",
        "app.patch_bug('warden', BossPhase, health=1)",
    )
    run = fly(path, **start)
    assert not run.failures
    assert {one.health for one in part(run.catalogue.bugs["warden"], Boss).phases} == {1}


@pytest.mark.parametrize(
    ("line", "cause"),
    [
        ("app.patch_bug('spiter', health=5)", "no bug 'spiter': did you mean 'spitter'?"),
        ("app.patch_family('spinn', line='')", "did you mean 'spin'?"),
        ("app.patch_bug('spitter', helth=5)", "no field 'helth': did you mean 'health'?"),
        ("app.patch_bug('spitter', Attack, evry=5)", "did you mean 'every'?"),
        ("app.patch_bug('spitter', Chase, speed=5)", "'spitter' has no Chase"),
        ("app.patch_bug('spitter', Chase(5), speed=5)", "by its class"),
        ("app.patch_bug('spitter', health='5')", "Bug.health"),
        ("app.patch_bug('spitter', health=lambda health: None)", "Bug.health"),
        ("app.patch_bug('spitter', health=lambda health: health / 0)", "ZeroDivisionError"),
        ("app.patch_bug('spitter', name='spatter')", "cannot change a row's name"),
        ("app.patch_bug('lock', BossFight, phases=(1,))", "4 phases"),
        ("app.patch_sector('brig', natives=['myte'])", "did you mean 'mite'?"),
        ("app.patch_job('cull', width=5)", "40 to 400"),
        ("app.patch_alert('thin hull', line='')", "by its rung"),
        ("app.row(Upgrade, 'lanse')", "did you mean 'lance'?"),
        ("app.rows('bugs')", "by class"),
    ],
)
def test_a_mistake_fails_the_mod_on_its_line_with_all_its_patches(patching, fly, line, cause):
    run = fly(patching("app.patch_bug('nurse', health=77)", line), mode="training")
    [failure] = run.failures
    assert (failure.line, cause in failure.cause) == (4, True), failure
    assert run.catalogue.bugs["nurse"].health != 77


def test_a_mod_that_fails_in_flight_takes_its_patches_with_it(patching, fly):
    path = patching(
        "app.patch_bug('spitter', health=9)",
        "app.patch_ship('dart', Turn, angle=2)",
        "app.on(Turned, lambda event: 1 / 0)",
    )
    run = fly(path, mode="training")
    assert the(Handling).left.angle == 2
    run.step(Input(turn=1))
    assert (run.catalogue.bugs["spitter"].health, the(Handling).left.angle) == (2, 1)


def test_a_reload_takes_up_a_patch_and_refuses_a_misspelt_one(watching, mod):
    source = "def setup(app):\n    app.patch_bug('{}', health=app.row(Bug, 'spitter').health + {})"
    desk = watching(mod(source.format("spitter", 1)))
    desk.save(source.format("spitter", 5))
    assert desk.shell.session.run.catalogue.bugs["spitter"].health == 7
    desk.save(source.format("spiter", 9))
    desk.frames(1)
    assert desk.shell.session.run.catalogue.bugs["spitter"].health == 7
    assert "did you mean 'spitter'?" in desk.notices


def test_spawned_follows_run_started_for_the_bugs_that_a_stage_begins_with(start_run):
    trial = start_run(mode="raid", edition=1)
    kinds = [type(event).__name__ for event in trial.run.events]
    bugs = [(entity, one.kind) for entity, one in sorted(esper.get_component(Creature))]
    assert kinds == ["RunStarted", *["Spawned"] * len(bugs)] and bugs
    assert [(one.entity, one.kind) for one in trial.events(Spawned)] == bugs


def test_spawned_comes_once_the_bug_is_finished_and_not_if_it_is_gone(start_run, patching):
    note = "lambda new: app.table.update({new.kind: bool(find(new.entity, Elite))})"
    trial = start_run(patching(f"app.on(Spawned, {note})"))
    at = ship_position()
    despawn(spawn_bug("mine", at.x, at.y + 30))
    esper.add_component(spawn_bug("nurse", at.x, at.y - 30), Elite("left"))
    trial.step(2)
    assert trial.run.loaded.member("trial").table == {"nurse": True}
    assert len(trial.events(Spawned)) == 1
