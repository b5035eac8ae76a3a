"""The base game, which is the first mod. This file is its whole schedule."""

import systems
from components import Attacked, Crashing, Destroyed, Hit, PowerFailed, RunEnded, Wounding
from game.modes import MODES, mode_named
from game.mods.app import App
from resources import FOLDER
from resources.caves.automaton import automaton
from resources.hive.bugs import BOSSES, BUGS
from systems.bugs import bosses, contact, fuses, lumbering, moves, timers
from systems.combat import impacts, scoring
from systems.raid import gaining, passage, power
from systems.ship import wreck
from systems.sky import warp_speed
from systems.upgrades import UPGRADES

TICK = (
    systems.Tracking,
    systems.Steering,
    systems.Spawning,
    systems.Waking,
    systems.Timers,
    systems.Attacking,
    systems.Chasing,
    systems.Crawling,
    systems.Lumbering,
    systems.Burrowing,
    systems.Upkeep,
    systems.Movement,
    systems.Bosses,
    systems.StarFlight,
    systems.Wrap,
    systems.WarpSpeed,
    systems.Collision,
    systems.Fuses,
    systems.Destruction,
    systems.Expiry,
    systems.Chain,
    systems.Clearance,
    systems.Wreck,
    systems.Alarm,
    systems.Passage,
)

FRAME = (
    systems.Jolts,
    systems.Camera,
    systems.Blackout,
    systems.StarLines,
    systems.Lighting,
    systems.Cables,
    systems.Bulkheads,
    systems.Stalks,
    systems.Tells,
    systems.Trail,
    systems.AimLines,
    systems.Tracers,
    systems.Fireballs,
    systems.Render,
    systems.Gauges,
    systems.Lightning,
    systems.Debris,
    systems.Popups,
    systems.EdgeMarker,
    systems.Minimap,
    systems.Hud,
    systems.RaidHud,
    systems.Sounds,
    systems.Soundtrack,
)


def setup(app: App) -> None:
    for mode in MODES.values():
        app.add_mode(mode.name, mode.description)
    edition = mode_named(app.start.mode).edition(app.start.edition)
    app.tune(**edition.numbers.get(app.start.difficulty, {}))
    app.set_cave(automaton)
    app.set_scenery(FOLDER / "sky/classic.toml")
    app.set_star_direction(-1, 0)

    for rule in TICK:
        app.add_system(rule)
        if rule.__name__ not in edition.systems:
            app.remove_system(rule)
    for drawing in FRAME:
        app.add_system(drawing, phase="frame")

    app.on(Hit, impacts.land_bullet)
    app.on(Hit, wreck.crash)
    app.on(Hit, contact.touch)
    app.on(Hit, gaining.open_crate)
    app.on(Wounding, lumbering.deflect)
    app.on(Wounding, bosses.shrug_off)
    app.on(Wounding, fuses.light_when_wounded)
    app.on(Crashing, timers.spare_while_arming)
    app.on(Crashing, bosses.spare_from_weak_points)
    app.on(Crashing, passage.spare_once_cleared)
    app.on(Attacked, moves.make_move)
    app.on(Destroyed, scoring.score_kill)
    app.on(Destroyed, power.cut_power)
    app.on(Destroyed, contact.cut_web)
    app.on(Destroyed, bosses.bury)
    app.on(PowerFailed, warp_speed.drop_out_of_warp)
    app.on(PowerFailed, power.jolt_ship)
    app.on(RunEnded, scoring.score_clear)
    app.on(RunEnded, wreck.retire_ship)
    if app.start.practice:
        app.on(Crashing, wreck.spare_from_rock)

    for bug in BUGS + BOSSES:
        app.add_bug(bug)
    for upgrade in UPGRADES:
        app.add_upgrade(upgrade)
    for sector in edition.sectors:
        app.add_sector(sector)
    edition.setup(app)
