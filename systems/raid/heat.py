"""At top speed a turn adds no speed, so it heats the hull instead. Full heat costs a hit."""

from cmath import rect
from math import pi, sin

import esper

from components import Heat, Paid, Progress, RunStarted, Seats, Ship, ticks
from resources.palette import HURTS, INK, ORANGE, SLATE, WHITE
from resources.sound.tone import Tone
from systems.content import Registry
from systems.frame.frame import Frame
from systems.seats import ship_position, ships, stats
from systems.ship.wreck import hurt_ship
from systems.world import the

PER_TURN = 0.11
COOLING = 0.26
"""A second. A ship that turns less than about twice a second stays cool."""
WARM = 0.5
"""Below top speed, a ship that `runs_warm` heats up to here, which is safe."""
WARM_COOLING = 0.08
WARN_ABOVE = 0.65
WARNING_TICKS = ticks(1.0)
AFTER_A_HIT = 0.2
GAUGE_RADIUS = 14
GAUGE_DOTS = 12


def add_heat(event: RunStarted) -> None:
    for ship in ships():
        esper.add_component(ship, Heat())


def heat_up(paid: Paid) -> None:
    heat, numbers = the(Heat), stats()
    if heat.at_top_speed:
        heat.level = min(1.0, heat.level + PER_TURN * paid.cost * numbers.turn_heat)
    elif numbers.runs_warm and heat.level < WARM:
        heat.level = min(WARM, heat.level + PER_TURN * paid.cost)


class Heating(esper.Processor):
    needs = Heat

    def process(self, dt: float) -> None:
        for entity in the(Seats).flying:
            heat = esper.component_for_entity(entity, Heat)
            speed = esper.component_for_entity(entity, Ship).speed
            numbers = stats(entity)
            heat.at_top_speed = speed >= numbers.top_speed - numbers.heat_margin
            if heat.level >= 1 and heat.warned_ticks >= WARNING_TICKS:
                hurt_ship(cause="heat", ship=entity)
                heat.level = AFTER_A_HIT
            warm = numbers.runs_warm and heat.level <= WARM and not heat.at_top_speed
            heat.level = max(0.0, heat.level - (WARM_COOLING if warm else COOLING) * dt)
            heat.warned_ticks = heat.warned_ticks + 1 if heat.level > WARN_ABOVE else 0


class HeatGauge(esper.Processor):
    """A ring of dots round the ship fills with its heat, since that is where the player looks."""

    needs = Heat

    def __init__(self) -> None:
        self.warning: set[int] = set()

    def process(self, dt: float) -> None:
        frame, warning = the(Frame), set()
        for ship in the(Seats).flying if the(Progress).outcome == "running" else ():
            heat, (x, y) = esper.component_for_entity(ship, Heat), frame.place(ship_position(ship))
            if heat.level:
                _gauge(frame, complex(x, y), heat)
            if heat.warned_ticks:
                warning.add(ship)
                frame.world.glow(x, y, 18, ORANGE, 0.55 + 0.15 * sin(frame.motion_time * 9))
                frame.world.text("HOT: FLY STRAIGHT", x, y + GAUGE_RADIUS + 5, WHITE, "center")
        if warning - self.warning:
            frame.play("overheating")
        self.warning = warning


def _gauge(frame: Frame, centre: complex, heat: Heat) -> None:
    lit, alpha = HURTS if heat.warned_ticks else ORANGE, min(1.0, heat.level * 8)
    for dot in range(GAUGE_DOTS):
        at = centre + rect(GAUGE_RADIUS, pi / 2 - 2 * pi * dot / GAUGE_DOTS)
        color = lit if dot < heat.level * GAUGE_DOTS else SLATE
        frame.world.rect(at.real - 2, at.imag - 2, 4, 4, INK, alpha * 0.8)
        frame.world.rect(at.real - 1, at.imag - 1, 2, 2, color, alpha)


def setup(app: Registry) -> None:
    app.on(RunStarted, add_heat)
    app.on(Paid, heat_up)
    app.add_system(Heating, before="Wreck")
    app.add_system(HeatGauge, after="Gauges", phase="frame")
    hiss = Tone("noise", 3000, 0.7, volume=0.16, attack=0.2, floor=2000)
    app.add_sound("overheating", Tone("square", (880, 660, 880, 660), 0.5, 0.14, steps=True), hiss)
