"""With what comes next out of sight, an arrow at the edge of the screen points to it."""

from cmath import phase
from math import sin, tau

import esper

from components import CANVAS_HEIGHT, CANVAS_WIDTH, Progress
from resources.palette import HURTS, PAYS, PODS, WHITE, YOURS
from systems.frame.frame import Frame
from systems.hud.minimap import TALLEST, WIDEST
from systems.hud.upgrade_icons import SPACING, columns, upgrades_held
from systems.raid.objectives import objectives
from systems.world import the

CENTRE = complex(CANVAS_WIDTH, CANVAS_HEIGHT) / 2
ORBIT = CENTRE - complex(10, 30)
"""Half the width and height of the box that the arrow keeps to, inside the HUD."""
BESIDE_MINIMAP = CENTRE - complex(WIDEST + 12, TALLEST + 12)
TINTS = {"beacon": WHITE, "pod": PODS, "generator": PAYS, "door": YOURS, "boss": HURTS}


class EdgeMarker(esper.Processor):
    def process(self, dt: float) -> None:
        frame = the(Frame)
        kind, places = objectives()
        in_sight = any(frame.shows(*place) for place in places)
        if in_sight or not places or the(Progress).outcome != "running":
            return
        centre = complex(frame.left, frame.bottom) + CENTRE
        way = min((complex(*place) - centre for place in places), key=abs)
        unit = way / abs(way)
        edge = way / max(abs(way.real) / ORBIT.real, abs(way.imag) / ORBIT.imag)
        if edge.real > BESIDE_MINIMAP.real and edge.imag > BESIDE_MINIMAP.imag:
            edge *= max(BESIDE_MINIMAP.real / edge.real, BESIDE_MINIMAP.imag / edge.imag)
        edge -= max(0.0, edge.real - ORBIT.real + SPACING * columns(len(upgrades_held())))
        tip = CENTRE + edge + unit * sin(frame.motion_time * 5) * 1.5
        icon = CENTRE + edge - unit * 10
        frame.hud.sprite("arrow", tip.real, tip.imag, round(phase(way) / tau * 8), tint=TINTS[kind])
        frame.hud.sprite(f"{kind}_icon", icon.real, icon.imag)
