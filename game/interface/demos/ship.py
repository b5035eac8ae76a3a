"""A ship's turns: it flies in and turns left, and then flies in again and turns right."""

from typing import NamedTuple

import esper

from components import (
    DT,
    HEADINGS,
    LEFT,
    RIGHT,
    Bullet,
    EggPod,
    Health,
    Input,
    MirrorDrone,
    Ship,
    ShipKind,
    ticks,
)
from game.interface.demos.scene import Scene, room, start_in
from game.interface.widgets import Box, Ui, key_cap, outline, write
from game.interface.widgets.theme import BLUE, GREY, PLAIN, WHITE
from game.start import ShipStart
from resources.font import BOLD
from systems import current_ship, despawn, find, spawn_pod, stats, the
from systems.physics.tracking import teleport
from systems.ship.turns import aim_lines, speed_damage

TURN_AT, RUN_UP = -6 + 0j, 42
"""Where it turns, and how far it flies before that."""
NEAR, FAR, NEAR_ROCK = 25, 39, 13
"""How far away a shot's targets stand. Those of a shot across the tunnel are nearer."""
FAST = 1.8
"""Times its first speed, for a ship that speed makes stronger."""


class Pass(NamedTuple):
    side: int
    targets: bool = True
    after: float = 0.62
    """Seconds that it flies on for."""
    speed: float = 1.0


class ShipScene(Scene):
    """Any ship, a mod's too: the targets stand wherever its own aim lines lead."""

    still_at = 0.8

    def __init__(self, kind: ShipKind) -> None:
        super().__init__(start_in(room(28, 9, 0, TURN_AT - RUN_UP), ship=ShipStart(kind.name)))
        self.handling = handling = kind.handling
        self.passes = [Pass(LEFT), Pass(RIGHT)]
        if handling.left.miss_cost:
            self.passes.append(Pass(LEFT, targets=False, after=0.9))
        if handling.rock_cost is not None:
            self.passes.append(Pass(LEFT, targets=False, after=2.0))
        if handling.speed_per_damage:
            self.passes[1] = Pass(RIGHT, speed=FAST, after=0.45)
        self.seconds = 600.0
        self.number = self.turn_tick = self.end_tick = 0
        self.speed = self.drone_offset = 0.0
        self.pressed = 0
        """The side of this pass's turn, once it has been made."""
        self.added = 0.0
        """The speed that this pass has cost."""

    def take(self, tick: int) -> Input:
        if not tick:
            drone = find(current_ship(), MirrorDrone)
            self.number, self.drone_offset = -1, drone.offset if drone else 0.0
        if tick in (0, self.end_tick):
            self.number = (self.number + 1) % len(self.passes)
            self._fly_in(self.passes[self.number], tick)
        self.added = the(Ship).speed - self.speed
        if tick != self.turn_tick:
            return Input()
        self.pressed = self.passes[self.number].side
        return Input(self.pressed)

    def _fly_in(self, this: Pass, tick: int) -> None:
        entity, ship = current_ship(), the(Ship)
        for kind in (EggPod, Bullet):
            for left_over, _ in esper.get_component(kind):
                despawn(left_over)
        self.pressed, self.speed = 0, stats().ship_speed * this.speed
        ship.heading, ship.speed = 0, self.speed
        if drone := find(entity, MirrorDrone):
            drone.offset = self.drone_offset
        run_up = round(RUN_UP / max(1.0, self.speed) / DT)
        self.turn_tick, self.end_tick = tick + run_up, tick + run_up + ticks(this.after)
        at = self.centre + TURN_AT
        teleport(entity, at.real, at.imag)
        if this.targets:
            self._place_targets(entity, this.side)
        teleport(entity, at.real - run_up * DT * self.speed, at.imag)

    def _place_targets(self, ship: int, side: int) -> None:
        """Each takes all of its shot's damage."""
        for gun, x, y, heading in aim_lines(ship, side):
            dx, dy = HEADINGS[heading]
            reaches = (NEAR, NEAR_ROCK) if abs(dy) == 1 else (FAR, NEAR)
            for reach in reaches[: 1 + gun.pierces]:
                pod = spawn_pod(x + dx * reach, y + dy * reach, worth=0)
                esper.component_for_entity(pod, Health).points = gun.damage + speed_damage(ship)


def draw_keys(ui: Ui, scene: ShipScene, window: Box) -> None:
    """The two keys, and what the one that is down has done."""
    outline(ui.hud, window, BLUE.mid)
    for side, name, y in ((LEFT, "LEFT", window.top - 15), (RIGHT, "RIGHT", window.y + 4)):
        down = scene.pressed == side
        x = window.x + 8 + key_cap(ui, name, window.x + 4, y - down, BLUE if down else GREY)
        angle = f"{45 * scene.handling.towards(side).angle}°"
        write(ui, angle, x, y + 2, BLUE.bright if down else PLAIN, face=BOLD)
    if scene.pressed:
        y = window.y + 5 if scene.pressed == LEFT else window.top - 12
        write(ui, f"SPEED {scene.added:+.1f}", window.right - 4, y, WHITE, "right")
