"""A race through six gates, with no pods. Space is a short boost."""

from dataclasses import dataclass

import esper

from components import (
    HEADINGS,
    Beacon,
    Drift,
    Hit,
    Hitbox,
    Input,
    Position,
    Progress,
    RunStarted,
    Ship,
)
from game import App
from systems import Clearance, Frame, add_score, despawn, end_run, find, free_spot, the

GATES = 6


@dataclass
class Gate:
    number: int


class Boost(esper.Processor):
    def process(self, dt: float) -> None:
        drift, (x, y) = the(Drift), HEADINGS[the(Ship).heading]
        push = 60 * ("boost" in the(Input).actions)
        drift.x, drift.y = drift.x * 0.95 + x * push, drift.y * 0.95 + y * push


class Course(esper.Processor):
    def process(self, dt: float) -> None:
        frame = the(Frame)
        for _, (gate, at) in esper.get_components(Gate, Position):
            frame.world.ring(at.x, at.y, 16, (255, 226, 80))
            frame.hud.text(f"GATE {gate.number}/{GATES}", 160, 170, align="center")
        frame.hud.text(f"{frame.control('boost')} TO BOOST", 5, 16)


def open_gate(number: int) -> None:
    spot = free_spot(16, nearest=100, furthest=300) or free_spot(4, nearest=20)
    if spot:
        esper.create_entity(Gate(number), Beacon(), Position(*spot), Hitbox(16, "gate", ("ship",)))


def pass_gate(hit: Hit) -> None:
    if gate := find(hit.entity, Gate):
        despawn(hit.entity)
        if gate.number < GATES:
            open_gate(gate.number + 1)
        else:
            add_score(max(0, 10_000 - the(Progress).ticks))
            end_run("won")


def setup(app: App) -> None:
    if app.add_mode("race", "Six gates, against the clock."):
        app.tune(pods=0)
        app.add_action("boost", key="space", button="a")
        app.remove_system(Clearance)
        app.add_system(Boost, before="Steering")
        app.add_system(Course, phase="frame")
        app.on(RunStarted, lambda event: open_gate(1))
        app.on(Hit, pass_gate)
