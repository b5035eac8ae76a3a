"""The base game, which is the first mod. This file is its whole schedule."""

import systems
from components import Destroyed, Hit, PowerFailed, RunEnded
from game.app import App
from resources import FOLDER
from resources.caves.automaton import automaton
from systems import impacts, power, scoring, warp_speed, wreck

TICK = (
    systems.Tracking,
    systems.Steering,
    systems.Spawning,
    systems.Movement,
    systems.StarFlight,
    systems.Wrap,
    systems.WarpSpeed,
    systems.Collision,
    systems.Destruction,
    systems.Expiry,
    systems.Chain,
    systems.Clearance,
    systems.Wreck,
)

FRAME = (
    systems.Jolts,
    systems.Camera,
    systems.StarLines,
    systems.Lighting,
    systems.Stalks,
    systems.Trail,
    systems.AimLines,
    systems.Tracers,
    systems.Fireballs,
    systems.Render,
    systems.Debris,
    systems.Popups,
    systems.EdgeMarker,
    systems.Minimap,
    systems.Hud,
)


def setup(app: App) -> None:
    app.add_mode("classic", "One cave, one life. Destroy every pod.")
    app.set_cave(automaton)
    app.set_scenery(FOLDER / "sky/classic.toml")
    app.set_star_direction(-1, 0)

    for rule in TICK:
        app.add_system(rule)
    for drawing in FRAME:
        app.add_system(drawing, phase="frame")

    app.on(Hit, impacts.land_bullet)
    app.on(Hit, wreck.crash)
    app.on(Destroyed, scoring.score_kill)
    app.on(Destroyed, power.cut_power)
    app.on(PowerFailed, warp_speed.drop_out_of_warp)
    app.on(RunEnded, scoring.score_clear)
    app.on(RunEnded, wreck.retire_ship)
