"""The base game, which is the first mod. This file is its whole schedule."""

import systems
from components import Attacked, Crashing, Destroyed, Hit, PowerFailed, RunEnded, Wounding
from game import pilot
from game.modes import MODES, Edition, edition_of
from game.modes.party import add_party_games
from game.modes.trial import add_campaign
from game.mods.app import App
from resources.caves.automaton import automaton
from resources.scenery import scenery_for
from systems import content
from systems.bugs import attacking, bosses, contact, fuses, lumbering, moves, timers
from systems.combat import impacts, scoring
from systems.raid import passage, power
from systems.ship import wreck
from systems.sky import warp_speed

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


def setup(app: App, modded: bool = True) -> None:
    for mode in MODES.values():
        app.add_mode(mode.name, mode.description)
    add_party_games(app)
    pilot.setup(app)
    add_campaign(app)
    edition = edition_of(app.start)
    app.tune(**edition.numbers.get(app.start.difficulty, {}))
    app.set_cave(automaton)
    app.set_scenery(scenery_for(app.start.seed))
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
    app.on(Hit, edition.open_crate)
    app.on(Wounding, lumbering.deflect)
    app.on(Wounding, bosses.deflect_from_body)
    app.on(Wounding, fuses.light_when_wounded)
    app.on(Crashing, timers.spare_while_arming)
    app.on(Crashing, bosses.spare_from_weak_points)
    app.on(Crashing, passage.spare_once_cleared)
    app.on(Attacked, attacking.make_move)
    app.on(Destroyed, scoring.score_kill)
    app.on(Destroyed, power.cut_power)
    app.on(Destroyed, contact.cut_web)
    app.on(Destroyed, bosses.end_boss)
    app.on(PowerFailed, warp_speed.drop_out_of_warp)
    app.on(PowerFailed, power.slow_ships)
    app.on(RunEnded, scoring.score_clear)
    app.on(RunEnded, wreck.retire_ships)
    if app.start.practice:
        app.on(Crashing, wreck.spare_from_rock)

    _add_content(app, edition, modded)
    edition.setup(app)


def _add_content(app: App, edition: Edition, modded: bool) -> None:
    for move in moves.MOVES:
        app.add_move(move)
    if edition.content_for and app.start.level and not modded:
        ships = [(content.SHIPS, name) for name in edition.ships]
        for package, name in (*ships, *edition.content_for(app.start.level)):
            content.set_up(app, package, name)
        return
    own = {content.SHIPS: edition.ships, content.BUGS: edition.bugs}
    own[content.UPGRADES] = edition.upgrades
    for package, names in own.items():
        for name in names:
            content.set_up(app, package, name)
    for sector in edition.sectors:
        app.add_sector(sector)

    further = edition.files or _later_files(app, edition, modded)
    for package in content.PACKAGES:
        for name in further.get(package, ()):
            if name not in own.get(package, ()):
                content.set_up(app, package, name)


def _later_files(app: App, edition: Edition, modded: bool) -> content.Files:
    """Only a mod or a later ship can need a later row, so other runs are spared setting them up."""
    later_ship = any(ship.kind not in edition.ships for ship in app.start.ships)
    if not (edition.later_rows and (modded or later_ship)):
        return {}
    taken = {*edition.bugs, *(sector.name.replace("'", "") for sector in edition.sectors)}
    return {
        package: tuple(name for name in names if name not in taken)
        for package, names in content.every_file().items()
    }
