"""A new mode: pods grow back, and each kill buys time. Score all you can before it runs out."""

from dataclasses import dataclass

import esper

from components import Destroyed, EggPod, Position, Progress, RunStarted, ticks
from game import App
from systems import Clearance, Frame, despawn, end_run, ship_position, spawn_pod, the

REGROWTH = ticks(10)


@dataclass
class Clock:
    ticks: int


@dataclass
class Bud:
    root: tuple[float, float] | None
    ticks: int = REGROWTH


class Countdown(esper.Processor):
    def process(self, dt: float) -> None:
        clock, ship = the(Clock), ship_position()
        clock.ticks -= the(Progress).outcome == "running"
        if clock.ticks <= 0:
            end_run("won")
        for entity, (bud, at) in esper.get_components(Bud, Position):
            bud.ticks = max(0, bud.ticks - 1)
            if not bud.ticks and max(abs(at.x - ship.x), abs(at.y - ship.y)) > 48:
                spawn_pod(at.x, at.y, bud.root)
                despawn(entity)


class Dial(esper.Processor):
    def process(self, dt: float) -> None:
        frame, left = the(Frame), the(Clock).ticks / 60
        frame.hud.text(f"{left:04.1f}", 142, 154, (255, 226 if left > 10 else 56, 80), scale=2)
        for _, (bud, at) in esper.get_components(Bud, Position):
            frame.world.sprite("pod", at.x, at.y, scale=1 - 0.7 * bud.ticks / REGROWTH, alpha=0.45)


def replant(event: Destroyed) -> None:
    if pod := esper.try_component(event.entity, EggPod):
        esper.create_entity(Bud(pod.root), Position(event.x, event.y))
        # The longer the run, the less a kill buys, so that every run ends.
        the(Clock).ticks += max(0, ticks(1.5) - the(Progress).ticks // 80)


def setup(app: App) -> None:
    seconds = app.setting("seconds", 45, "On the clock at the start.")
    if app.add_mode("time_attack", "Pods grow back, and each kill buys time."):
        app.replace_system(Clearance, Countdown)
        app.add_system(Dial, phase="frame")
        app.on(RunStarted, lambda event: esper.create_entity(Clock(ticks(seconds))))
        app.on(Destroyed, replant)
