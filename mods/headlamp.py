"""The cave is dark and the map is out. Fly by your headlamp, and drop flares."""

from cmath import rect

import esper

from components import HEADINGS, Glow, Input, Lifetime, Position, Ship, Sprite, ticks
from game import App
from systems import Frame, Minimap, Render, cast_ray, ship_position, the

BEAM, LAMPLIGHT = 130, (255, 226, 170)
FLARE_TIME = ticks(6)


class Flare:
    """It burns where it was dropped, and only one burns at a time."""


class Flares(esper.Processor):
    def process(self, dt: float) -> None:
        if "flare" in the(Input).actions and not esper.get_component(Flare):
            ship, parts = ship_position(), (Sprite("flare", fps=8), Glow((255, 110, 90), 8))
            esper.create_entity(Flare(), Position(ship.x, ship.y), Lifetime(FLARE_TIME), *parts)
        for _, (_, glow, life) in esper.get_components(Flare, Glow, Lifetime):
            glow.radius = min(220, 8 * (FLARE_TIME - life.ticks), 2 * life.ticks)


class Lamp(esper.Processor):
    def __init__(self) -> None:
        self.aim = 1 + 0j

    def process(self, dt: float) -> None:
        frame = the(Frame)
        frame.ambient *= 0.1
        if not esper.get_component(Flare):
            frame.hud.text(f"{frame.control('flare')}: FLARE", 315, 170, LAMPLIGHT, "right")
        for _, (ship, position, _) in esper.get_components(Ship, Position, Sprite):
            # The beam swings round, since one that jumped with each turn would flash.
            self.aim += (complex(*HEADINGS[ship.heading]) - self.aim) * min(1, 7 * dt)
            x, y = frame.place(position)
            for ray in range(-3, 4):
                way = self.aim / (abs(self.aim) or 1) * rect(1, ray * 0.14)
                hit = cast_ray(x, y, way.real * BEAM, way.imag * BEAM)
                for far in range(14, int(hit.distance + 12 if hit else BEAM), 12):
                    spot = x + way.real * far, y + way.imag * far
                    frame.lights.glow(*spot, 10 + far / 7, LAMPLIGHT, 0.3 - abs(ray) * 0.07)
                    frame.world.glow(*spot, 10 + far / 7, LAMPLIGHT, 0.05 * (1 - far / BEAM))


def setup(app: App) -> None:
    app.add_sprite("flare", ".y. .o.\nywy owo\n.r. .r.")
    app.add_action("flare", key="space", button="a")
    app.set_scenery("headlamp.toml")
    app.remove_system(Minimap)
    app.add_system(Flares)
    app.add_system(Lamp, before=Render, phase="frame")
