"""The systems, and the calls that they share with mods. Importing this needs no GL library."""

from systems.audio.sounds import Sounds
from systems.audio.soundtrack import Soundtrack
from systems.bosses.arena import arena_level, boulder, octagon
from systems.bosses.body import (
    paced,
    place_part,
    spawn_armour,
    spawn_beam,
    spawn_weak_spot,
    start_move,
)
from systems.bugs.attacking import Attacking
from systems.bugs.bosses import Bosses
from systems.bugs.burrowing import Burrowing
from systems.bugs.chasing import Chasing
from systems.bugs.crawling import Crawling
from systems.bugs.fodder import spawn_formation
from systems.bugs.fuses import Fuses
from systems.bugs.lumbering import Lumbering
from systems.bugs.moves.volleys import spawn_glob
from systems.bugs.spawn import spawn_bug
from systems.bugs.timers import Timers
from systems.bugs.waking import Waking
from systems.builds.levels import by_level
from systems.combat.chain import Chain
from systems.combat.clearance import Clearance
from systems.combat.destruction import Destruction
from systems.combat.impacts import blast, wound
from systems.combat.rays import RayHit, cast_ray
from systems.combat.scoring import add_score
from systems.draw.aim_lines import AimLines
from systems.draw.blackout import Blackout
from systems.draw.bulkheads import Bulkheads, Cables
from systems.draw.camera import Camera
from systems.draw.debris import Debris
from systems.draw.fireballs import Fireballs
from systems.draw.jolts import Jolts
from systems.draw.lighting import Lighting
from systems.draw.lightning import Lightning
from systems.draw.popups import Popups
from systems.draw.render import Render
from systems.draw.stalks import Stalks
from systems.draw.star_lines import StarLines
from systems.draw.tells import Tells
from systems.draw.tracers import Tracers
from systems.draw.trail import Trail
from systems.frame.canvas import Canvas
from systems.frame.frame import Frame
from systems.frame.seats import seat_color
from systems.frame.shader import Shader
from systems.geometry import heading_of, length, rotated, scaled
from systems.hud.edge_marker import EdgeMarker
from systems.hud.gauges import Gauges
from systems.hud.hud import Hud
from systems.hud.minimap import Minimap
from systems.hud.raid_hud import RaidHud
from systems.parts.dangers import spawn_danger
from systems.parts.elites import make_elite
from systems.parts.goals import drop_shield, shield
from systems.party.respawning import respawn
from systems.party.rounds import end_round
from systems.physics.bounce import bounce
from systems.physics.collision import Collision
from systems.physics.despawning import despawn
from systems.physics.expiry import Expiry
from systems.physics.movement import Movement
from systems.physics.queries import free_spot, is_rock, nearby
from systems.physics.rock import add_rock, carve
from systems.physics.tracking import Tracking, teleport
from systems.raid.alarm import Alarm
from systems.raid.offer import offer
from systems.raid.passage import Passage
from systems.raid.scrap import pay_scrap
from systems.seats import (
    current_ship,
    family_count,
    nearest_ship,
    ship_position,
    ships,
    stats,
    to_ship,
    upgrade_level,
)
from systems.ship.gaining import Upkeep, gain, lose, raise_level
from systems.ship.spawning import Spawning, fire
from systems.ship.steering import Steering
from systems.ship.wreck import Wreck, hurt_ship
from systems.sky.star_flight import StarFlight
from systems.sky.warp_speed import WarpSpeed
from systems.sky.wrap import Wrap
from systems.spawn import (
    spawn_bullet,
    spawn_crate,
    spawn_door,
    spawn_explosion,
    spawn_generator,
    spawn_pod,
)
from systems.terrain.sites import scattered
from systems.world import emit, end_run, find, find_or_add, rng, the

__all__ = [
    "AimLines",
    "Alarm",
    "Attacking",
    "Blackout",
    "Bosses",
    "Bulkheads",
    "Burrowing",
    "Cables",
    "Camera",
    "Canvas",
    "Chain",
    "Chasing",
    "Clearance",
    "Collision",
    "Crawling",
    "Debris",
    "Destruction",
    "EdgeMarker",
    "Expiry",
    "Fireballs",
    "Frame",
    "Fuses",
    "Gauges",
    "Hud",
    "Jolts",
    "Lighting",
    "Lightning",
    "Lumbering",
    "Minimap",
    "Movement",
    "Passage",
    "Popups",
    "RaidHud",
    "RayHit",
    "Render",
    "Shader",
    "Sounds",
    "Soundtrack",
    "Spawning",
    "Stalks",
    "StarFlight",
    "StarLines",
    "Steering",
    "Tells",
    "Timers",
    "Tracers",
    "Tracking",
    "Trail",
    "Upkeep",
    "Waking",
    "WarpSpeed",
    "Wrap",
    "Wreck",
    "add_rock",
    "add_score",
    "arena_level",
    "blast",
    "boulder",
    "bounce",
    "by_level",
    "carve",
    "cast_ray",
    "current_ship",
    "despawn",
    "drop_shield",
    "emit",
    "end_round",
    "end_run",
    "family_count",
    "find",
    "find_or_add",
    "fire",
    "free_spot",
    "gain",
    "heading_of",
    "hurt_ship",
    "is_rock",
    "length",
    "lose",
    "make_elite",
    "nearby",
    "nearest_ship",
    "octagon",
    "offer",
    "paced",
    "pay_scrap",
    "place_part",
    "raise_level",
    "respawn",
    "rng",
    "rotated",
    "scaled",
    "scattered",
    "seat_color",
    "shield",
    "ship_position",
    "ships",
    "spawn_armour",
    "spawn_beam",
    "spawn_bug",
    "spawn_bullet",
    "spawn_crate",
    "spawn_danger",
    "spawn_door",
    "spawn_explosion",
    "spawn_formation",
    "spawn_generator",
    "spawn_glob",
    "spawn_pod",
    "spawn_weak_spot",
    "start_move",
    "stats",
    "teleport",
    "the",
    "to_ship",
    "upgrade_level",
    "wound",
]
