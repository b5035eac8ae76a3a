"""The systems, and the calls that they share with mods. Importing this needs no GL library."""

from systems.bounce import bounce
from systems.bugs.attacking import Attacking
from systems.bugs.birth import spawn_bug
from systems.bugs.bosses import Bosses
from systems.bugs.burrowing import Burrowing
from systems.bugs.chasing import Chasing
from systems.bugs.crawling import Crawling
from systems.bugs.fuses import Fuses
from systems.bugs.lumbering import Lumbering
from systems.bugs.moves import spawn_glob
from systems.bugs.timers import Timers
from systems.bugs.waking import Waking
from systems.chain import Chain
from systems.clearance import Clearance
from systems.collision import Collision
from systems.despawning import despawn
from systems.destruction import Destruction
from systems.draw.aim_lines import AimLines
from systems.draw.blackout import Blackout
from systems.draw.bulkheads import Bulkheads, Cables
from systems.draw.camera import Camera
from systems.draw.canvas import Canvas
from systems.draw.debris import Debris
from systems.draw.edge_marker import EdgeMarker
from systems.draw.fireballs import Fireballs
from systems.draw.frame import Frame
from systems.draw.gauges import Gauges
from systems.draw.hud import Hud
from systems.draw.jolts import Jolts
from systems.draw.lighting import Lighting
from systems.draw.lightning import Lightning
from systems.draw.minimap import Minimap
from systems.draw.popups import Popups
from systems.draw.raid_hud import RaidHud
from systems.draw.render import Render
from systems.draw.sounds import Sounds
from systems.draw.soundtrack import Soundtrack
from systems.draw.stalks import Stalks
from systems.draw.star_lines import StarLines
from systems.draw.tells import Tells
from systems.draw.tracers import Tracers
from systems.draw.trail import Trail
from systems.expiry import Expiry
from systems.impacts import blast, wound
from systems.movement import Movement
from systems.queries import RayHit, cast_ray, free_spot, is_rock, nearby
from systems.raid.alarm import Alarm
from systems.raid.gaining import Upkeep, gain
from systems.raid.passage import Passage
from systems.rock import add_rock, carve
from systems.scoring import add_score
from systems.spawn import (
    spawn_bullet,
    spawn_crate,
    spawn_door,
    spawn_explosion,
    spawn_generator,
    spawn_pod,
)
from systems.spawning import Spawning, fire
from systems.star_flight import StarFlight
from systems.steering import Steering
from systems.tracking import Tracking, teleport
from systems.warp_speed import WarpSpeed
from systems.world import emit, end_run, find, rng, ship_position, the
from systems.wrap import Wrap
from systems.wreck import Wreck, hurt_ship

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
    "blast",
    "bounce",
    "carve",
    "cast_ray",
    "despawn",
    "emit",
    "end_run",
    "find",
    "fire",
    "free_spot",
    "gain",
    "hurt_ship",
    "is_rock",
    "nearby",
    "rng",
    "ship_position",
    "spawn_bug",
    "spawn_bullet",
    "spawn_crate",
    "spawn_door",
    "spawn_explosion",
    "spawn_generator",
    "spawn_glob",
    "spawn_pod",
    "teleport",
    "the",
    "wound",
]
