"""With no pod in sight, an arrow at the edge of the screen points to the nearest."""

from cmath import phase
from math import sin, tau

import esper

from components import CANVAS_HEIGHT, CANVAS_WIDTH, EggPod, Position, Progress
from resources.palette import LIME
from systems.draw.frame import Frame
from systems.draw.minimap import TALLEST, WIDEST
from systems.world import the

CENTRE = complex(CANVAS_WIDTH, CANVAS_HEIGHT) / 2
ORBIT = CENTRE - complex(10, 24)
"""Half the width and height of the box that the arrow keeps to, inside the HUD."""
BESIDE_MINIMAP = CENTRE - complex(WIDEST + 12, TALLEST + 12)


class EdgeMarker(esper.Processor):
    def process(self, dt: float) -> None:
        frame = the(Frame)
        pods = [position for _, (_, position) in esper.get_components(EggPod, Position)]
        in_sight = any(frame.shows(pod.x, pod.y) for pod in pods)
        if in_sight or not pods or the(Progress).outcome != "running":
            return
        centre = complex(frame.left, frame.bottom) + CENTRE
        way = min((complex(pod.x, pod.y) - centre for pod in pods), key=abs)
        unit = way / abs(way)
        edge = way / max(abs(way.real) / ORBIT.real, abs(way.imag) / ORBIT.imag)
        if edge.real > BESIDE_MINIMAP.real and edge.imag > BESIDE_MINIMAP.imag:
            edge *= max(BESIDE_MINIMAP.real / edge.real, BESIDE_MINIMAP.imag / edge.imag)
        tip = CENTRE + edge + unit * sin(frame.time * 5) * 1.5
        icon = CENTRE + edge - unit * 9
        frame.hud.sprite("arrow", tip.real, tip.imag, round(phase(way) / tau * 8), tint=LIME)
        frame.hud.sprite("pod_icon", icon.real, icon.imag)
