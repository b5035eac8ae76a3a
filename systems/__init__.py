"""The systems, and the calls that they share with mods. Importing this needs no GL library."""

from systems.bounce import bounce
from systems.chain import Chain
from systems.clearance import Clearance
from systems.collision import Collision
from systems.despawning import despawn
from systems.destruction import Destruction
from systems.draw.aim_lines import AimLines
from systems.draw.camera import Camera
from systems.draw.canvas import Canvas
from systems.draw.debris import Debris
from systems.draw.edge_marker import EdgeMarker
from systems.draw.fireballs import Fireballs
from systems.draw.frame import Frame
from systems.draw.hud import Hud
from systems.draw.jolts import Jolts
from systems.draw.lighting import Lighting
from systems.draw.minimap import Minimap
from systems.draw.popups import Popups
from systems.draw.render import Render
from systems.draw.stalks import Stalks
from systems.draw.star_lines import StarLines
from systems.draw.tracers import Tracers
from systems.draw.trail import Trail
from systems.expiry import Expiry
from systems.movement import Movement
from systems.queries import RayHit, cast_ray, free_spot, is_rock, nearby
from systems.rock import add_rock, carve
from systems.scoring import add_score
from systems.spawn import spawn_bullet, spawn_explosion, spawn_pod
from systems.spawning import Spawning
from systems.star_flight import StarFlight
from systems.steering import Steering
from systems.tracking import Tracking, teleport
from systems.warp_speed import WarpSpeed
from systems.world import emit, end_run, rng, ship_position, the
from systems.wrap import Wrap
from systems.wreck import Wreck

__all__ = [
    "AimLines",
    "Camera",
    "Canvas",
    "Chain",
    "Clearance",
    "Collision",
    "Debris",
    "Destruction",
    "EdgeMarker",
    "Expiry",
    "Fireballs",
    "Frame",
    "Hud",
    "Jolts",
    "Lighting",
    "Minimap",
    "Movement",
    "Popups",
    "RayHit",
    "Render",
    "Spawning",
    "Stalks",
    "StarFlight",
    "StarLines",
    "Steering",
    "Tracers",
    "Tracking",
    "Trail",
    "WarpSpeed",
    "Wrap",
    "Wreck",
    "add_rock",
    "add_score",
    "bounce",
    "carve",
    "cast_ray",
    "despawn",
    "emit",
    "end_run",
    "free_spot",
    "is_rock",
    "nearby",
    "rng",
    "ship_position",
    "spawn_bullet",
    "spawn_explosion",
    "spawn_pod",
    "teleport",
    "the",
]
